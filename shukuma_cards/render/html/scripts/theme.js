// A themed puzzle: its list, or the clues to it, or only how many words there are.

import { boxesFor, lettersKnown } from "./boxes.js";
import { element, unseen } from "./elements.js";
import { BLANK, REFS } from "./grid.js";
import { SHARED } from "./unpacking.js";
import { lettered, say } from "./wording.js";

function themeText(game, sought) {
  const known = lettersKnown(game, sought);
  if (game.isOnShow(sought) || known === sought.word) {
    // A list in capitals would not match tiles in lower case.
    const { text } = sought;
    return element("span.entry", {}, text === text.toUpperCase() ? lettered(text) : text);
  }
  return element(
    "span.entry.unknown",
    {},
    known ? `${lettered(known)}…` : unseen(say("play.hidden_word")),
  );
}

export const THEME_VIEW = {
  heading: (game) =>
    say(SHARED.isListed ? "card.hidden_list" : "card.hidden_count", { count: game.sought.length }),
  about: ({ puzzle, sought }) =>
    [
      SHARED.isListed && sought.some(({ clue }) => clue) ? say("theme.solve") : "",
      say(`play.about_${puzzle.difficulty ?? "medium"}`),
      puzzle.tiles.includes(BLANK) ? say("theme.stars") : "",
    ].join(" "),
  prompt: (game) =>
    say(game.sought.some((each) => game.isOnShow(each)) ? "play.type_listed" : "play.type_word"),
  hasStepper: () => SHARED.isListed,

  row(game, sought) {
    const line = game.lineOf(sought.word);
    const isPlaced = line || game.saved.ending || game.shownOf(sought);
    const start = element("span.start", {}, isPlaced && REFS[(line ?? sought).route[0]]);
    if (!sought.clue || !SHARED.isListed) return [start, " ", themeText(game, sought)];
    const clue = element("span.clue", {}, sought.clue);
    return [start, " ", element("span.clued", {}, clue, boxesFor(game, sought))];
  },
};
