// What was typed and has not reached the record. A typist who is reading the paper has run on by
// then, so it stays on show, even after a reload, until it is saved or left out.

import { element, inThisTab } from "./calls.js";

/** Each item has what was `typed`, and `why` if it failed. `onLeftOut` is given any so dropped. */
export function unsavedFrom(box, onLeftOut = () => {}) {
  const place = document.getElementById("unsaved");
  const shelved = `unsaved/${location.pathname}${location.search}`;
  const items = inThisTab.get(shelved) ?? [];
  let retyping = null;

  function retype(item) {
    box.focus();
    if (box.value.trim()) return;
    [retyping, box.value] = [item, item.typed];
    box.dispatchEvent(new Event("input"));
    show();
  }

  function leaveOut(item) {
    if (item === retyping) box.value = "";
    drop(item);
    box.focus();
    onLeftOut(item);
  }

  function drop(item) {
    items.splice(items.indexOf(item), 1);
    if (item === retyping) retyping = null;
    show();
  }

  function rowFor(item) {
    const button = (text, act) => {
      const [onclick, ariaLabel] = [() => act(item), `${text}: ${item.typed}`];
      return element("button", { type: "button", className: "small", onclick, ariaLabel }, text);
    };
    const note = item === retyping ? "The box above replaces this. Esc cancels." : item.why;
    const what = element("span", {}, element("strong", {}, item.typed));
    what.append(element("small", {}, note ?? "It waits for the line above."));
    const buttons = item.why ? [button("Retype", retype), button("Leave out", leaveOut)] : [];
    return element("li", {}, what, ...buttons);
  }

  function show() {
    inThisTab.set(shelved, items);
    place.hidden = !items.some(({ why }) => why);
    place.querySelector("ul").replaceChildren(...items.map(rowFor));
  }

  /** The item that the box stands for, if any. It then stands for none. */
  function release() {
    const item = retyping;
    retyping = null;
    show();
    return item;
  }

  function fail(item, { error, isCutOff }) {
    const why = isCutOff ? "Shukuma did not answer." : error.replace("Not saved: ", "");
    Object.assign(item, { why, isCutOff });
    if (!items.includes(item)) items.push(item);
    show();
  }

  box.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && release()) box.value = "";
    if (event.key !== "ArrowUp" || box.value || !items[0]?.why) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    retype(items[0]);
  });
  show();
  return { items, show, drop, fail, release };
}
