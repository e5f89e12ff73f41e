// One player's game of one puzzle. All of it follows from `saved`, which is what gets stored.

import { BLANK, bestRoute, REFS, routeFrom, routeWithin, TILE_NAMED } from "./grid.js";
import { fitsPattern, Referee, Sheet } from "./referee.js";
import { SHARED } from "./unpacking.js";

const MINUTE = 60_000;
const ENDINGS = ["", "ended", "solved", "all_done", "time_up", "score_reached"];

export function hasClock(variation) {
  return variation === "time" || variation === "longest";
}

function freshState({ variation, limit }, player = "") {
  return { variation, limit, player, lines: [], shown: {}, hints: 0, began: 0, ending: "" };
}

/** Anything may be in a browser's storage. */
function isSoundState(saved) {
  const isLine = ({ word, route }) =>
    /^[A-Z]+$/.test(word) && route.length === word.length && route.every((tile) => REFS[tile]);
  try {
    return (
      Object.keys(SHARED.usualLimits).includes(saved.variation) &&
      [saved.limit, saved.hints, saved.began, ...Object.values(saved.shown)].every(
        Number.isInteger,
      ) &&
      typeof saved.player === "string" &&
      ENDINGS.includes(saved.ending) &&
      saved.lines.every(isLine)
    );
  } catch {
    return false;
  }
}

export class Game {
  constructor(puzzle, saved) {
    this.puzzle = puzzle;
    this.referee = new Referee(puzzle);
    this.isHunt = puzzle.kind === "shukuma";
    this.sought = this.isHunt && !SHARED.parts.to_find ? [] : puzzle.sought;
    this.saved = isSoundState(saved) ? saved : freshState(SHARED.rules);
    this.sheet = this.replayed();
  }

  restart(choice) {
    this.saved = freshState(choice, this.saved.player);
    this.sheet = this.replayed();
  }

  replayed() {
    const { variation, limit, lines } = this.saved;
    const sheet = new Sheet(this.referee, { ...SHARED.rules, variation, limit });
    for (const { route, word } of lines) sheet.play(REFS[route[0]], word);
    return sheet;
  }

  get isWaiting() {
    return hasClock(this.saved.variation) && !this.saved.began;
  }

  get isOn() {
    return !this.isWaiting && !this.saved.ending;
  }

  get hasPoints() {
    const isScored = this.puzzle.isOpen || this.puzzle.kind === "clues";
    return (isScored && SHARED.parts.points) || this.saved.variation === "score";
  }

  /** In milliseconds, or null with no clock. It runs by the wall, so closing the page is no pause. */
  get timeLeft() {
    const { variation, limit, began } = this.saved;
    if (!hasClock(variation)) return null;
    const gone = began ? Math.max(0, Date.now() - began) : 0;
    return Math.max(0, limit * MINUTE - gone);
  }

  lineOf(word) {
    return this.saved.lines.find((line) => line.word === word);
  }

  get unfound() {
    return this.sought.filter(({ word }) => !this.lineOf(word));
  }

  /** Whether the puzzle prints it, so that the task is to say where it lies. */
  isOnShow({ text, clue }) {
    return Boolean(text) && !clue && SHARED.isListed;
  }

  isStartGiven(sought) {
    const isLastWord = this.puzzle.kind === "clues" && !sought.clue;
    if (this.isHunt) return this.sought.includes(sought);
    return this.puzzle.difficulty === "easy" && !isLastWord;
  }

  /** As the player may see it. A list's own words were chosen, so they are never masked. */
  spelt(word) {
    const asked = this.sought.find((each) => each.word === word);
    return asked ? (asked.text || word).toUpperCase() : this.referee.masked(word);
  }

  faces(route) {
    return route.map((tile) => this.puzzle.tiles[tile]).join("");
  }

  /** Those that the puzzle asks for, and that the route spells. In a hunt, the player must say. */
  answersAlong(route) {
    const faces = this.faces(route);
    const hasOneBlank = faces.split(BLANK).length === 2;
    const isAllowed = ({ clue }) => this.puzzle.kind !== "clues" || !clue || hasOneBlank;
    const fits = (each) => !this.isHunt && fitsPattern(each.word, faces) && isAllowed(each);
    return this.sought.filter(fits).map(({ word }) => word);
  }

  /** Puts a find on the sheet, or gives a `refusal`: a verdict, a key in the wording, its values. */
  enter(start, written, traced = null) {
    // A refused try is judged on a copy, so that it breaks no run of doublings.
    const play = this.replayed().play(start, written);
    const asked = this.sought.find(({ word }) => word === play.word);
    const refusal = this.refusalOf(play, asked);
    if (refusal) return { refusal };
    const route = traced ?? this.routeFor(start, written, asked);
    this.saved.lines.push({ word: play.word, route });
    this.sheet = this.replayed();
    this.saved.ending = this.endingReached();
    return { play, route };
  }

  refusalOf({ start, word, verdict, reason }, asked) {
    const { kind, tiles, isOpen } = this.puzzle;
    const isWanted = asked && !this.lineOf(word);
    if (!isOpen && !isWanted) {
      const stranger = kind === "clues" ? "play.not_an_answer" : "play.not_hidden";
      return ["", asked ? "play.already_found" : stranger];
    }
    if (isWanted && !start && this.isOnShow(asked)) return ["", "play.needs_start"];
    // As in referee/marking.py, the rule on plurals does not undo a word that a list asks for.
    const stands = verdict === "ok" || (verdict === "plural" && isWanted && !this.isHunt);
    if (!stands) return [verdict, ...reason];
    const needsOneBlank = kind === "clues" && asked.clue && start;
    const hasMore = needsOneBlank && !routeWithin(tiles, word, TILE_NAMED.get(start), 1);
    return hasMore ? ["", "play.one_blank"] : null;
  }

  routeFor(start, written, asked) {
    const { tiles } = this.puzzle;
    if (asked?.word === written && [REFS[asked.route[0]], ""].includes(start)) return asked.route;
    return start ? routeFrom(tiles, written, TILE_NAMED.get(start)) : this.routeOf(written);
  }

  routeOf(word) {
    const starts = this.referee.starts(word).map((ref) => TILE_NAMED.get(ref));
    return bestRoute(this.puzzle.tiles, word, starts);
  }

  endingReached() {
    if (this.saved.variation === "score" && this.sheet.hasReachedLimit) return "score_reached";
    if (this.puzzle.isOpen || this.unfound.length) return "";
    return this.puzzle.kind === "clues" ? "solved" : "all_done";
  }

  undo() {
    const line = this.saved.lines.pop();
    this.sheet = this.replayed();
    return line;
  }

  /** The best that the player lacks: a list with no blank, and a list with one. */
  get missed() {
    const isLacked = (family) => !family.some((word) => this.sheet.finds.has(word));
    return this.puzzle.missed.map((families) => families.filter(isLacked).map(([word]) => word));
  }

  /** What a hint should be about: the chosen word, unless that is beyond help. */
  toHintAt(chosen) {
    const isOpenTo = (word) => !this.isHunt || !this.sheet.refusal("", word);
    const asked = this.unfound.filter(({ word }) => isOpenTo(word));
    if (asked.length) return asked.includes(chosen) ? chosen : asked[0];
    const word = this.missed.flat().find(isOpenTo);
    return word ? { word, route: this.routeOf(word) } : null;
  }

  /** How many of its tiles hints have given away. */
  shownOf({ word }) {
    return this.saved.shown[word] ?? 0;
  }

  hint(sought) {
    const known = Math.max(this.shownOf(sought), this.isStartGiven(sought) ? 1 : 0);
    if (known >= sought.word.length) return;
    this.saved.shown[sought.word] = known + 1;
    this.saved.hints += 1;
  }
}
