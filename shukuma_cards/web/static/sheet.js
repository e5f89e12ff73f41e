// Typing one sheet, with the board beside it.

import { drawBoard } from "/board/board.js";
import { bestRoute, routeFrom, startsOf, TILE_NAMED } from "/board/grid.js";
import { say, setUpActs } from "./acts.js";
import { call, element, inThisTab, queue, setText } from "./calls.js";
import { mayGoOn, offers, parted, spaced } from "./completion.js";
import { outboxFor } from "./outbox.js";

const EVERY = 2_000; // Milliseconds.
const ALL = {};
const [sheet, line, list, lines, error, company] = [
  "sheet",
  "line",
  "words",
  "lines",
  "line-error",
  "company",
].map((id) => document.getElementById(id));
const { tiles } = sheet.dataset;
const afresh = sheet.querySelector("[data-do=afresh]");
const board = drawBoard(document.getElementById("board"), tiles, { label: "The board" });
const inTurn = queue();
const outbox = outboxFor(line, inTurn, deliver);
const state = { version: Number(sheet.dataset.version), plays: [], words: {} };
let offered = [];
let chosen = -1;
let replacing = null; // What the next line takes the place of: ALL, or one line.

function showPlay([start, word, verdict] = ["", "", "ok"]) {
  const fromThere = TILE_NAMED.has(start) && routeFrom(tiles, word, TILE_NAMED.get(start));
  const route = fromThere || bestRoute(tiles, word, startsOf(tiles, word));
  board.showRoute(route ?? [], word, verdict === "ok" ? "" : "refused");
}

function showOffers() {
  const typed = parted(line.value);
  offered = typed && !mayGoOn(line.value) ? offers(state.words, tiles, typed) : [];
  list.replaceChildren(
    ...offered.map((word, at) => {
      const item = element("li", { id: `word-${at}`, onclick: () => choose(at) });
      item.append(element("kbd", {}, at + 1), word);
      item.setAttribute("role", "option");
      item.setAttribute("aria-selected", at === chosen);
      return item;
    }),
  );
  list.hidden = offered.length === 0;
  line.setAttribute("aria-expanded", !list.hidden);
  line.setAttribute("aria-activedescendant", chosen < 0 ? "" : `word-${chosen}`);
  if (!typed) return showPlay(state.plays.at(-1));
  const [tile, word] = [TILE_NAMED.get(typed.start), offered[chosen] ?? typed.letters];
  const route = routeFrom(tiles, word, tile);
  board.showRoute(
    route ?? [tile],
    route ? word : "",
    route || !list.hidden || !word ? "" : "refused",
  );
}

function show(answer) {
  if (!("version" in answer)) return;
  Object.assign(state, { version: answer.version, plays: answer.plays });
  if (lines.shown !== answer.lines)
    Object.assign(lines, { innerHTML: answer.lines, shown: answer.lines });
  const [hasLines, isBlank] = [answer.plays.length > 0, !answer.is_handed_in];
  sheet.querySelector("[data-do=empty]").hidden = hasLines;
  sheet.querySelector("[data-do=clear]").hidden = isBlank;
  afresh.hidden = !hasLines;
  if (!line.value) showPlay(answer.plays.at(-1));
}

function replace(what) {
  replacing = what;
  afresh.setAttribute("aria-pressed", what === ALL);
  sheet.classList.toggle("replacing", what === ALL);
  const effect =
    what === ALL
      ? "The next line replaces all of those below."
      : `Correct line ${what?.at + 1}, or empty the box to remove it, and press Enter.`;
  setText(document.getElementById("replacing"), what ? `${effect} Esc cancels.` : "");
}

function edit(at) {
  if (line.value.trim() && !replacing?.was) return sayUnsaved("edit");
  outbox.stopRetyping();
  const was = state.plays[at].slice(0, 2).join(" ").trim();
  replace({ at, was });
  line.value = was;
  line.select();
  line.focus();
}

function cancel() {
  [line.value, chosen] = ["", -1];
  replace(null);
  showOffers();
}

async function change(action, typed = "", more = {}) {
  const answer = await call(`/desk/sheet/${action}${location.search}`, {
    ...more,
    typed,
    version: state.version,
  });
  show(answer);
  setText(error, answer.error ?? "");
  // The desk says that a sheet is finished, since that is the typist's cue to type there.
  if (!answer.error && action !== "finish") say(answer);
  return answer;
}

async function deliver({ action, typed, at, was }) {
  const answer = await change(action, typed, { at, was });
  setText(error, ""); // The list of unsaved lines says it.
  if (answer.error) return answer;
  const [start, word, verdict] = answer.plays.at(at ?? -1) ?? [];
  const heard = `${start} ${word} ${verdict === "ok" ? "counts" : "is refused"}`;
  if (was && !line.value) showPlay(answer.plays[at]);
  if (word && typed)
    document.getElementById("said").append(element("span", { className: "unseen" }, heard));
  return answer;
}

function send(typed) {
  const action = replacing === ALL ? "afresh" : replacing ? "correct" : "line";
  outbox.send({ action, typed: typed.toUpperCase(), ...replacing });
  cancel();
}

function choose(at) {
  send(`${parted(line.value).start} ${offered[at]}`);
  line.focus();
}

function sayUnsaved(deed) {
  const remedy = line.value.trim() ? "Press Enter to save it" : "Retype it or leave it out";
  setText(error, `A line is not saved. ${remedy}, and then ${deed}.`);
}

function undo() {
  if (replacing) return cancel();
  return outbox.isStuck() ? sayUnsaved("undo") : change("undo");
}

async function finish() {
  if (!outbox.isEmpty() || line.value.trim()) return sayUnsaved("finish");
  const answer = await change("finish");
  if (answer.error) return;
  inThisTab.set("said", answer);
  location.assign(document.getElementById("back").href);
}

async function look() {
  const answer = await call(`/desk/sheet/lines${location.search}`);
  if (!("version" in answer)) return;
  if (answer.version !== state.version) {
    say({ notices: ["Somebody else has changed this sheet. Their change is shown below."] });
  }
  setText(company, answer.others ? "Somebody else has this sheet open too." : "");
  show(answer);
  outbox.resume();
}

async function fetchWords() {
  const words = await call(`/desk/words${location.search}`);
  if (!words.error) state.words = words;
  if (line.value) showOffers();
}

const DEEDS = {
  finish,
  undo,
  clear: () => change("clear"),
  empty: async () => (await change("line", "pass")).error || finish(),
  afresh: () => replace(replacing === ALL ? null : ALL),
};

line.addEventListener("input", () => {
  chosen = -1;
  showOffers();
});
line.addEventListener("beforeinput", (event) => {
  const at = Number(event.data) - 1;
  if (!offered[at] || line.selectionStart < line.value.length) return;
  event.preventDefault();
  choose(at);
});
line.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && offered.length) {
    chosen = ((chosen + 1 + step + offered.length + 1) % (offered.length + 1)) - 1;
  } else if (event.key === "Escape") {
    cancel();
  } else if (event.key === "z" && (event.ctrlKey || event.metaKey) && !line.value) {
    inTurn(DEEDS.undo);
  } else return;
  event.preventDefault();
  showOffers();
});
document.getElementById("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  if (chosen >= 0) choose(chosen);
  else if (line.value.trim() || replacing?.was) send(spaced(line.value));
  else inTurn(finish);
});
sheet.addEventListener("click", ({ target }) => {
  const row = target.closest("[data-at]");
  if (row) showPlay(state.plays[row.dataset.at]);
  if ("corrects" in target.dataset) edit(Number(row.dataset.at));
  if (!target.dataset.do) return;
  inTurn(DEEDS[target.dataset.do]);
  line.focus();
});
setUpActs(inTurn, () => {
  inTurn(look);
  fetchWords();
  line.focus();
});

const again = () => inTurn(look).finally(() => setTimeout(again, EVERY));
again();
line.focus();
fetchWords().then(() => sheet.setAttribute("data-ready", ""));
