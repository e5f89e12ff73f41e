// What was typed and did not reach the record. A typist who is reading the paper has run on by
// then, so it stays on show, even after a reload, until it is typed again or left out.

import { element, inThisTab } from "./calls.js";

/** The up arrow in the empty `box` brings back the first. */
export function unsavedFrom(box) {
  const place = document.getElementById("unsaved");
  const shelved = `unsaved/${location.pathname}${location.search}`;
  const kept = inThisTab.get(shelved) ?? [];

  function take(at, { toBox }) {
    box.focus();
    if (toBox && box.value.trim()) return;
    const [{ typed }] = kept.splice(at, 1);
    if (toBox) box.value = typed;
    box.dispatchEvent(new Event("input"));
    show();
  }

  function itemFor({ typed, why }, at) {
    const button = (text, toBox) => {
      const onclick = () => take(at, { toBox });
      const ariaLabel = `${text}: ${typed}`;
      return element("button", { type: "button", className: "small", onclick, ariaLabel }, text);
    };
    const what = element("span", {}, element("strong", {}, typed), element("small", {}, why));
    return element("li", {}, what, button("Retype", true), button("Leave out", false));
  }

  function show() {
    inThisTab.set(shelved, kept);
    place.hidden = kept.length === 0;
    place.querySelector("ul").replaceChildren(...kept.map(itemFor));
  }

  box.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" || box.value || !kept.length) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    take(0, { toBox: true });
  });
  show();
  return {
    isEmpty: () => kept.length === 0,
    add(typed, { error, isCutOff }) {
      const why = isCutOff ? "Shukuma did not answer." : error.replace("Not saved: ", "");
      kept.push({ typed, why });
      show();
    },
  };
}
