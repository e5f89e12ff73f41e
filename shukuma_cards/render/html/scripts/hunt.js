// The open hunt: three words to find, and scores to aim for.

import { boxesFor } from "./boxes.js";
import { element } from "./elements.js";
import { BLANK, REFS } from "./grid.js";
import { wordScore } from "./referee.js";
import { SHARED } from "./unpacking.js";
import { figure, say } from "./wording.js";

/** They count each word once, and the three to find are extra. */
export function targetsOf(game) {
  const { variation, limit } = game.saved;
  const { targets } = game.puzzle;
  if (!targets.length || !SHARED.parts.targets) return null;
  const goals = targets[Math.min(variation === "words" ? limit : Infinity, targets.length) - 1];
  const words = [...game.sheet.finds.keys()].filter(
    (found) => !game.sought.some(({ word }) => word === found),
  );
  const points = words.reduce((sum, word) => sum + wordScore(word.length), 0n);
  const steps = goals.map((goal, at) => ({ goal, name: say(`card.target_${at + 1}`) }));
  const reached = steps.filter(({ goal }) => points >= goal).pop();
  return goals[0] ? { points, steps, reached } : null;
}

function targetsPanel(game) {
  const targets = targetsOf(game);
  if (!targets) return null;
  const { points, steps } = targets;
  const step = ({ goal, name }, at) => {
    const from = steps[at - 1]?.goal ?? 0;
    const value = points >= goal ? 1 : Math.max(0, (Number(points) - from) / (goal - from || 1));
    return element(
      points >= goal ? "li.met" : "li",
      {},
      element("progress", { value, "aria-label": name }),
      element("span", {}, name, " ", element("b", {}, figure(goal))),
    );
  };
  const extra = game.sought.length ? say("play.extra") : "";
  return element(
    "section",
    {},
    element("h2", {}, say("card.targets"), " ", element("small", {}, say("card.targets_note"))),
    element("ol.targets", {}, steps.map(step)),
    element("p.note", {}, say("play.so_far", { points }), " ", extra),
  );
}

export const HUNT_VIEW = {
  heading: () => say("card.to_find"),
  about: () => say("card.to_find_note"),
  prompt: () => say("play.type_word"),
  hasStepper: () => false,
  more: targetsPanel,

  row(game, sought) {
    const count = game.faces(sought.route).split(BLANK).length - 1;
    const blanks = say(["card.no_blank", "card.one_blank"][count] ?? "card.blanks", { count });
    return [
      element("span.given", {}, element("b", {}, REFS[sought.route[0]]), " ", blanks),
      boxesFor(game, sought),
    ];
  },
};
