// A port of referee/referee.py and referee/game.py, for one player. The tests hold it to them.
// Points are BigInts, since a word with many starts doubles past what a number keeps exactly.

import { BLANK, REFS, startsOf, TILE_NAMED } from "./grid.js";

/** From the text that play_data.py writes, to each word's marks. */
function listedWords(text) {
  const words = new Map();
  let word = "";
  for (const [, shared, rest, marks] of text.matchAll(/(\d+)([A-Z]+)([a-z]*)/g)) {
    word = word.slice(0, Number(shared)) + rest;
    words.set(word, marks);
  }
  return words;
}

export function wordScore(length, finds = 1) {
  return 1n << BigInt(length + finds - 1);
}

export function fitsPattern(word, pattern) {
  const fits = (letter, at) => letter === BLANK || letter === word[at];
  return word.length === pattern.length && [...pattern].every(fits);
}

/** What is true of a word on a board, whenever it is played. */
export class Referee {
  constructor({ tiles, words, irregular }) {
    this.tiles = tiles;
    this.words = listedWords(words);
    this.irregular = irregular;
    this.traced = new Map();
  }

  isMarked(word, mark) {
    return this.words.get(word)?.includes(mark) ?? false;
  }

  starts(word) {
    if (!this.traced.has(word)) {
      const refs = startsOf(this.tiles, word).map((tile) => REFS[tile]);
      this.traced.set(word, refs);
    }
    return this.traced.get(word);
  }

  pluralPartners(word) {
    const partners = [...(this.irregular[word] ?? [])];
    if (this.isMarked(word, "s")) partners.push(`${word}S`);
    if (word.endsWith("S") && this.isMarked(word.slice(0, -1), "s")) {
      partners.push(word.slice(0, -1));
    }
    return partners;
  }

  /** The listed words that LE*TER could mean: well-known ones first, and then nouns. */
  readings(written) {
    const doubt = (word) => 2 * !this.isMarked(word, "k") + !this.isMarked(word, "p");
    return [...this.words.keys()]
      .filter((word) => fitsPattern(word, written) && !this.isMarked(word, "u"))
      .sort((one, other) => doubt(one) - doubt(other));
  }

  masked(word) {
    return this.isMarked(word, "m") ? word[0].padEnd(word.length, "-") : word;
  }

  refusal(start, word, shortest) {
    if (word.length < shortest) return ["too_short", "reasons.too_short", { shortest }];
    const starts = this.starts(word);
    if (!starts.length) return ["not_on_board", "reasons.not_on_board"];
    if (start && !starts.includes(start)) {
      const isTile = (this.tiles[TILE_NAMED.get(start)] ?? " ") !== " ";
      return ["wrong_start", isTile ? "reasons.not_from" : "reasons.no_tile", { start }];
    }
    return this.words.has(word) ? null : ["unknown_word"];
  }
}

/** One player's judged lines. */
export class Sheet {
  constructor(referee, rules) {
    this.referee = referee;
    this.rules = rules;
    this.plays = [];
    this.score = 0n;
    this.finds = new Map();
    this.turnWord = "";
    this.turnFinds = 0;
  }

  get hasReachedLimit() {
    const reached = { words: this.finds.size, score: this.score }[this.rules.variation];
    return reached >= this.rules.limit;
  }

  get longest() {
    const longer = (best, word) => (word.length > best.length ? word : best);
    return [...this.finds.keys()].reduce(longer, "");
  }

  /** The reason is a key in the wording, and its values. */
  play(start, written) {
    const word = this.meaning(start, written);
    if (word !== this.turnWord) [this.turnWord, this.turnFinds] = [word, 0];
    const [verdict, ...reason] = this.refusal(start, word) ?? ["ok"];
    let points = 0n;
    if (verdict === "ok") {
      this.turnFinds += 1;
      this.finds.set(word, [...(this.finds.get(word) ?? []), start]);
      points = wordScore(word.length, Math.max(1, this.turnFinds - 1));
      this.score += points;
    }
    this.plays.push({ start, word, verdict, points, reason });
    return this.plays[this.plays.length - 1];
  }

  /** A blank written as `*` is the letter that serves the player best. */
  meaning(start, written) {
    if (!written.includes(BLANK)) return written;
    const starts = this.referee.starts(written);
    if (!starts.length || (start && !starts.includes(start))) return written;
    const readings = this.referee.readings(written);
    if (readings.includes(this.turnWord)) return this.turnWord;
    return readings.find((word) => !this.refusal(start, word)) ?? readings[0] ?? written;
  }

  refusal(start, word) {
    const { variation, limit, minLength } = this.rules;
    if (this.hasReachedLimit && (variation === "score" || !this.finds.has(word))) {
      return ["over_limit", "reasons.over_limit", { limit }];
    }
    const refusal = this.referee.refusal(start, word, minLength);
    if (refusal) return refusal;
    const repetition = this.repetition(start, word);
    if (repetition) return ["already_played", ...repetition];
    const isBarred = this.referee.pluralPartners(word).some((each) => this.finds.has(each));
    return isBarred ? ["plural", "reasons.plural"] : null;
  }

  repetition(start, word) {
    const used = this.finds.get(word) ?? [];
    const finds = this.rules.maxFinds;
    if (used.length && !start) return ["reasons.repeat_needs_start"];
    if (used.includes(start)) return ["reasons.same_start", { start }];
    if (used.length >= this.referee.starts(word).length) return ["reasons.no_further_start"];
    return finds && finds <= used.length ? ["reasons.too_many_finds", { finds }] : null;
  }
}
