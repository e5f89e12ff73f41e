// What the puzzle asks for, beside the board. A phone also has the chosen one above the board.

import { CLUES_VIEW } from "./clues.js";
import { byId, element, fill, unseen } from "./elements.js";
import { HUNT_VIEW } from "./hunt.js";
import { THEME_VIEW } from "./theme.js";
import { SHARED } from "./unpacking.js";
import { say } from "./wording.js";

const GRADES = ["easy", "medium", "hard"];

export function viewOf(game) {
  return { shukuma: HUNT_VIEW, clues: CLUES_VIEW, theme: THEME_VIEW }[game.puzzle.kind];
}

function gradeBadge({ difficulty }) {
  if (!difficulty || !SHARED.parts.difficulty) return null;
  const pip = (_, at) => element(at <= GRADES.indexOf(difficulty) ? "i.on" : "i");
  return element("p.grade", {}, say(`card.${difficulty}`), GRADES.map(pip));
}

export function drawTasks(game, chosen, choose) {
  const view = viewOf(game);
  const row = (name, sought, properties) => {
    const isFound = game.lineOf(sought.word);
    const parts = [view.row(game, sought), isFound && unseen(say("play.found"))];
    return element(`${name}.task${isFound ? ".done" : ""}`, properties, parts);
  };
  const item = (sought, at) => {
    const properties = { "data-key": at, "aria-current": sought === chosen };
    return element(
      "li",
      {},
      row("button", sought, { ...properties, onclick: () => choose(sought) }),
    );
  };
  const list = element(
    "section",
    {},
    element("div.heading", {}, element("h2", {}, view.heading(game)), gradeBadge(game.puzzle)),
    element("p.note", {}, view.about(game)),
    element("ul.tasks", {}, game.sought.map(item)),
  );
  fill("tasks", game.sought.length > 0 && list, view.more?.(game));
  byId("stepper").hidden = !view.hasStepper() || !chosen;
  fill("current", chosen && view.hasStepper() && row("div", chosen, {}));
}
