// A clue puzzle: each answer gives the letter on its blank to the last word.

import { boxesFor, lettersKnown } from "./boxes.js";
import { element } from "./elements.js";
import { BLANK, REFS } from "./grid.js";
import { lettered, say } from "./wording.js";

function blankLetter(game, sought) {
  return lettersKnown(game, sought)[game.faces(sought.route).indexOf(BLANK)];
}

function givenWithClue(game, { route }) {
  const start = REFS[route[0]];
  return {
    easy: element("b", {}, start),
    medium: [say("clues.row"), " ", element("b", {}, start[0])],
  }[game.puzzle.difficulty];
}

function lastWordRow(game, last) {
  const told = lettersKnown(game, last);
  const known = [...last.word].map((_, at) => told[at] ?? blankLetter(game, game.sought[at]));
  const hasBlanks = game.faces(last.route).includes(BLANK);
  const note = say(hasBlanks ? "clues.last_word_blanks" : "clues.last_word_note");
  return [
    element(
      "span.clue",
      {},
      element("strong", {}, say("clues.last_word")),
      " ",
      element("small", {}, note),
    ),
    element("span.answer.last", {}, boxesFor(game, last, known)),
  ];
}

export const CLUES_VIEW = {
  heading: () => say("play.clues"),
  about: () => say("play.about_clues"),
  prompt: () => say("play.type_answer"),
  hasStepper: () => true,

  row(game, sought) {
    if (!sought.clue) return lastWordRow(game, sought);
    const number = element("b", {}, `${game.sought.indexOf(sought) + 1}`);
    const letter = lettered(blankLetter(game, sought) ?? "");
    return [
      element("span.clue", {}, number, " ", element("span", {}, sought.clue)),
      element(
        "span.answer",
        {},
        element("span.given", {}, givenWithClue(game, sought)),
        boxesFor(game, sought),
        element("span.hexagon", { "aria-hidden": true }, letter),
      ),
    ];
  },
};
