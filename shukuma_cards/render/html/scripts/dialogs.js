// The questions that the page asks. Each calls back only if it is answered.

import { byId, element, fill } from "./elements.js";
import { hasClock } from "./game.js";
import { BLANK } from "./grid.js";
import { SHARED } from "./unpacking.js";
import { lettered, say } from "./wording.js";

function opened(name, onSubmit) {
  const dialog = byId(`${name}_dialog`);
  dialog.querySelector(".cancel").onclick = () => dialog.close();
  dialog.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    onSubmit();
  };
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

export function askToFinish(onYes) {
  opened("finish", onYes);
}

/** A letter for each blank in turn. */
export function askForLetters(faces, onWord) {
  let word = faces;
  const draw = () => {
    const asked = word.indexOf(BLANK);
    const box = (letter, at) =>
      element(
        `span.box${faces[at] === BLANK ? ".on-blank" : ""}${at === asked ? ".asked" : ""}`,
        {},
        at === asked ? "?" : lettered(letter),
      );
    fill("spelt", element("span.boxes", { "aria-live": "polite" }, [...word].map(box)));
  };
  const choose = (letter) => {
    word = word.replace(BLANK, letter);
    if (word.includes(BLANK)) return draw();
    dialog.close();
    onWord(word);
  };
  draw();
  const dialog = opened("blank");
  byId("letters").onclick = ({ target }) => target.value && choose(target.value);
  dialog.onkeydown = (event) => {
    // Its buttons keep the keyboard for a moment after it closes.
    if (!dialog.open) return;
    if (!/^[a-z]$/i.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    choose(event.key.toUpperCase());
  };
}

/** Where only the answers count, there is nothing to vary but the clock. */
export function askForVariation({ saved, puzzle }, onChoice) {
  const variations = puzzle.isOpen ? Object.keys(SHARED.usualLimits) : ["standard", "time"];
  const limit = byId("limit");
  let variation;
  const pick = (picked) => {
    variation = picked;
    const earlier = [saved, SHARED.rules].find((each) => each.variation === picked);
    limit.value = earlier?.limit ?? SHARED.usualLimits[picked];
    limit.max = SHARED.highestLimits[picked] ?? 0;
    limit.disabled = picked === "standard";
    const unit = picked === "score" ? "card.points" : "play.words";
    byId("limit_name").textContent = say(hasClock(picked) ? "play.minutes" : unit);
    byId("limit_row").classList.toggle("idle", limit.disabled);
  };
  const option = (value) => {
    const radio = element("input", {
      type: "radio",
      name: "variation",
      value,
      onchange: () => pick(value),
    });
    radio.checked = radio.autofocus = value === saved.variation;
    return element("label", {}, radio, say(`play.name_${value}`));
  };
  fill("variations", variations.map(option));
  pick(saved.variation);
  byId("clears").hidden = !saved.lines.length;
  opened("new_game", () => onChoice({ variation, limit: Number(limit.value) }));
}
