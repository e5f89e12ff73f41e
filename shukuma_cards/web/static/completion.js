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

/** After B1 a digit could as well be the end of B11, so nothing is offered yet. */
export function mayGoOn(typed) {
  return /^\s*[a-k]1$/i.test(typed);
}

/** As the server reads it, which wants a space after the start. */
export function spaced(typed) {
  return typed.trim().replace(/^([a-z]\d{1,2})(?=[^\d\s,/])/i, "$1 ");
}
