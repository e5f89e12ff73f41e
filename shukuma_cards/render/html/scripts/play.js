// The play page: it opens a puzzle, and connects the page's controls to it.

import { byId, element, fill } from "./elements.js";
import { downloadSheet } from "./sheet.js";
import { recalled, remember, whenAnotherTabStores } from "./storage.js";
import { howToTrace, Table } from "./table.js";
import { SHARED, unpacked } from "./unpacking.js";
import { say } from "./wording.js";

const TICK = 250;
const BLOCKS = [...document.querySelectorAll("script.puzzle")];
const KEYS = BLOCKS.map((block) => block.dataset.key);
const PLACE_KEY = `place:${KEYS[0]}:${KEYS.length}`;
const chooser = byId("chooser");
const LABELS = [...(chooser?.options ?? [])].map((option) => option.text);
let table;

function markFinished() {
  for (const [at, name] of LABELS.entries()) {
    chooser.options[at].text = recalled(KEYS[at])?.ending ? say("play.done", { name }) : name;
  }
}

function howToPlay({ puzzle, sought }) {
  const isListed = sought.some((each) => table.game.isOnShow(each));
  const typing = say(isListed ? "play.how_to_type_listed" : "play.how_to_type");
  const paragraphs = [`${howToTrace(puzzle)} ${typing}`, ...puzzle.rules.split("\n")];
  return paragraphs.filter(Boolean).map((text) => element("p", {}, text));
}

function openPuzzle(place) {
  const puzzle = { ...unpacked(BLOCKS[place]), key: KEYS[place] };
  const next = () => {
    openPuzzle(place + 1);
    scrollTo(0, 0);
    chooser.focus();
  };
  table = new Table(puzzle, { onSaved: markFinished, next: BLOCKS[place + 1] && next });
  document.title = [puzzle.title, puzzle.name].filter(Boolean).join(" · ");
  fill("title", puzzle.title);
  fill("seed", puzzle.seed);
  fill("rules", howToPlay(table.game));
  if (chooser) chooser.selectedIndex = place;
  byId("unsaved").hidden = remember(PLACE_KEY, place);
}

function onSubmit(id, action) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

/** A letter goes to the word wherever it is typed, so a mouse and a keyboard can take turns. */
function onKey(event) {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const isElsewhere = target.closest("dialog[open], select, #player");
  if (ctrlKey || metaKey || altKey || isElsewhere || !table.game.isOn) return;
  if (key === "Escape") table.clear();
  else if (/^([a-z*?]|Backspace)$/i.test(key)) byId("word").focus();
  else if (key === "Enter" && target === document.body) {
    event.preventDefault(); // Or it would go on to press the first letter offered for a blank.
    table.submit();
  }
}

byId("hint").onclick = () => table.hint();
byId("undo").onclick = () => table.undo();
byId("finish").onclick = () => table.finish();
byId("new_game").onclick = () => table.newGame();
byId("start").onclick = () => table.start();
byId("previous").onclick = () => table.step(-1);
byId("next").onclick = () => table.step(1);
byId("word").oninput = () => table.typed();
byId("player").oninput = ({ target }) => {
  table.game.saved.player = target.value;
  table.save();
};
onSubmit("entry", () => table.submit());
onSubmit("hand_in", () => downloadSheet(table.game));
chooser?.addEventListener("change", () => openPuzzle(chooser.selectedIndex));
document.addEventListener("keydown", onKey);
document.body.classList.toggle("lower-case", SHARED.lowerCase);
document.querySelector("main").hidden = false;

const lastPlace = recalled(PLACE_KEY);
openPuzzle(Number.isInteger(lastPlace) && BLOCKS[lastPlace] ? lastPlace : 0);
markFinished();
setInterval(() => table.tick(), TICK);
whenAnotherTabStores((key) => {
  if (key === table.game.puzzle.key) openPuzzle(chooser?.selectedIndex ?? 0);
});
