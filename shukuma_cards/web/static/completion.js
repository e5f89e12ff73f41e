// What a half-typed line means, and the words to offer for it.

import { TILE_NAMED } from "/board/grid.js";

const OFFERED = 9;

/** The start and the letters after it, if the line is no more than those. */
export function parted(typed) {
  const [, start, letters] = /^\s*([A-K]\d{1,2})\s*([A-Z*]*)$/.exec(typed.toUpperCase()) ?? [];
  return TILE_NAMED.has(start) ? { start, letters } : null;
}

/** The start's own letter may be left out. Those that need it left out come second. */
export function offers(words, tiles, { start, letters }) {
  const [all, first] = [words[start] ?? [], tiles[TILE_NAMED.get(start)]];
  const beginning = (text) => all.filter((word) => word.startsWith(text));
  return [...new Set([...beginning(letters), ...beginning(first + letters)])].slice(0, OFFERED);
}

/** A digit chooses a word, unless it could be more of the start, as in B1 and B11. */
export function choosesBy(typed, digit) {
  return /^[1-9]$/.test(digit) && !TILE_NAMED.has((typed + digit).trim().toUpperCase());
}

/** As the server reads it, which wants a space after the start. */
export function spaced(typed) {
  return typed.trim().replace(/^([a-z]\d{1,2})(?=[^\d\s,/])/i, "$1 ");
}
