// How the game went, and the best words that were missed.

import { byId, element, fill } from "./elements.js";
import { BLANK } from "./grid.js";
import { targetsOf } from "./hunt.js";
import { lettered, say } from "./wording.js";

const MISSED_IN_A_LIST = 6;

/** With its letters on blanks underlined, as a key prints it. */
export function wordButton(game, { word, route }, key, show) {
  const faces = game.faces(route);
  const spelt = game.spelt(word);
  const letters = [...lettered(spelt)].map((letter, at) =>
    faces[at] === BLANK && spelt.length === word.length ? element("u", {}, letter) : letter,
  );
  return element("button.word", { "data-key": key, onclick: () => show({ word, route }) }, letters);
}

function summaryOf(game) {
  const { sheet, sought, saved, puzzle } = game;
  const [count, all] = [sought.length - game.unfound.length, sought.length];
  const longest = lettered(game.spelt(sheet.longest));
  const reached = targetsOf(game)?.reached;
  return [
    puzzle.kind === "clues" && say("play.summary_last", { word: lettered(sought[all - 1].word) }),
    game.hasPoints && say("play.summary_points", { points: sheet.score }),
    !game.isHunt && say("play.summary_found", { count, all }),
    puzzle.isOpen && say("play.summary_words", { count: sheet.finds.size }),
    puzzle.isOpen && longest && say("play.summary_longest", { word: longest }),
    reached && say("play.reached", { target: reached.name }),
    saved.hints ? say("play.summary_hints", { count: saved.hints }) : say("play.no_hints"),
  ];
}

function missedLists(game, show) {
  const names = [say("key.no_blank"), say("key.one_blank")];
  const routed = (word) => ({ word, route: game.routeOf(word) });
  const lists = [
    [game.isHunt && say("card.to_find"), game.unfound],
    ...game.missed.map((words, at) => [names[at], words.slice(0, MISSED_IN_A_LIST).map(routed)]),
  ].filter(([, finds]) => finds.length);
  const item = (find) => element("li", {}, wordButton(game, find, find.word, show));
  if (!lists.length) return null;
  return [
    element("h3", {}, say("play.missed")),
    element("p.note", {}, say("play.missed_note")),
    lists.map(([name, finds]) => [
      name && element("h4", {}, name),
      element("ul.missed", {}, finds.map(item)),
    ]),
  ];
}

export function drawEnding(game, { show, again, next }) {
  // At the end, handing in the sheet is the next thing to do.
  const handIn = byId("hand_in");
  byId("sheet").append(handIn);
  byId("sheet").hidden = Boolean(game.saved.ending) && !game.puzzle.isOpen;
  if (!game.saved.ending) return fill("ending");
  const summary = summaryOf(game).filter(Boolean);
  fill(
    "ending",
    element("h2", { tabindex: -1, "data-key": "title" }, say(`play.${game.saved.ending}`)),
    element(
      "p.summary",
      {},
      summary.map((each) => [element("span", {}, each), " "]),
    ),
    missedLists(game, show),
    handIn,
    element(
      "div.buttons",
      {},
      element("button", { "data-key": "again", onclick: again }, say("play.again")),
      next &&
        element("button.main", { "data-key": "next", onclick: next }, say("play.next_puzzle")),
    ),
  );
}
