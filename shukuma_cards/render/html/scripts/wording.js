// The template's phrases.

import { SHARED } from "./unpacking.js";

export function figure(value) {
  return value.toLocaleString("en-GB");
}

export function say(key, values = {}) {
  return SHARED.wording[key].replace(/\{(\w+)\}/g, (_, name) => figure(values[name]));
}

/** In the case of the tiles. */
export function lettered(word) {
  return SHARED.lowerCase ? word.toLowerCase() : word;
}
