// A box for each letter of a word, as on a printed card.

import { element, unseen } from "./elements.js";
import { BLANK } from "./grid.js";
import { lettered, say } from "./wording.js";

/** All its letters once it is found or the game is over, and till then those that hints gave. */
export function lettersKnown(game, sought) {
  const isTold = game.lineOf(sought.word) || game.saved.ending;
  return sought.word.slice(0, isTold ? undefined : game.shownOf(sought));
}

export function boxesFor(game, sought, known = [...lettersKnown(game, sought)]) {
  const { word, lengths } = sought;
  const line = game.lineOf(word);
  const faces = game.faces((line ?? sought).route);
  const breaks = lengths.map((_, at) => lengths.slice(0, at).reduce((sum, each) => sum + each, 0));
  const boxes = [...word].map((_, at) => {
    const isBlank = line && faces[at] === BLANK;
    const kinds = `${isBlank ? ".on-blank" : ""}${at && breaks.includes(at) ? ".apart" : ""}`;
    return element(`span.box${kinds}`, {}, lettered(known[at] ?? ""));
  });
  const [count, letters] = [word.length, [...word].map((_, at) => known[at] ?? "?").join("")];
  const begun = letters.replace(/\?+$/, "");
  const spoken = say(begun ? "play.boxes_begun" : "play.boxes", { count, letters: begun });
  return [
    element("span.boxes", { "aria-hidden": true }, boxes),
    unseen(letters === word ? word : spoken),
  ];
}
