// From what a player types to a word and its starts, as game/letters.py and grid.py read them.

const TYPED_REF = /^(?:([A-Z])0*(\d{1,2})|0*(\d{1,2})([A-Z]))$/;
const UNSPLIT = { Œ: "OE", Æ: "AE", Ø: "O", Ł: "L", Đ: "D", Ð: "D", Þ: "TH", ẞ: "SS", Ħ: "H" };
const UNWRITTEN = /[\p{M}\p{Cf}\-‐‑–'’‘ʼʻ`.&!¡¿]/gu;

/** `STAR B9 E14` is two finds, and `rock pool` is one word. The word is empty if there is none. */
export function typedFinds(text) {
  const parts = text
    .normalize("NFKD")
    .toUpperCase()
    .split(/[\s,;]+/);
  const refs = parts.map((part) => TYPED_REF.exec(part));
  const word = [...parts.filter((_, at) => !refs[at]).join("")]
    .map((letter) => UNSPLIT[letter] ?? letter)
    .join("")
    .replace(UNWRITTEN, "")
    .replace(/[?_]/g, "*");
  return {
    word: /^[A-Z*]+$/.test(word) ? word : "",
    starts: refs.filter(Boolean).map((ref) => (ref[1] ?? ref[4]) + (ref[2] ?? ref[3])),
  };
}
