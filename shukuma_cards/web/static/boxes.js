// A form's boxes: reading and filling them, and showing those that apply.

import { call, element, setText } from "./calls.js";
import { fillSections, readSections, setUpSections, showSectionThemes } from "./sections.js";

const boxesOf = (form) => [...form.querySelectorAll("[data-box]")];
const isShowing = (box) => !box.hidden && !box.closest("details[hidden]");

function valuesIn(box) {
  const { box: name, kind } = box.dataset;
  const controls = [...box.querySelectorAll("[name]")];
  if (kind === "sections") return { [name]: readSections(box) };
  if (kind === "tick") return { [name]: controls[0].checked };
  if (kind === "files") return { [name]: controls.filter((x) => x.checked).map((x) => x.value) };
  return Object.fromEntries(controls.map((control) => [control.name, control.value]));
}

export function readForm(form, { hiddenToo = false } = {}) {
  const boxes = boxesOf(form).filter((box) => hiddenToo || isShowing(box));
  return Object.assign({}, ...boxes.map(valuesIn));
}

/** Whatever the values leave out goes back to how the form opened. */
export function fillForm(form, values) {
  form.reset();
  for (const box of boxesOf(form)) {
    const { box: name, kind } = box.dataset;
    if (kind === "sections") fillSections(box, values[name] ?? []);
    if (kind === "files") offerFiles(box, values[name] ?? []);
    for (const control of box.querySelectorAll("[name]")) fill(control, kind, values[control.name]);
    showUpload(box);
  }
  showWhatApplies(form);
}

function fill(control, kind, value) {
  if (kind === "files") control.checked = value?.includes(control.value);
  else if (kind === "tick") control.checked = Boolean(value);
  else if (control.type === "hidden") control.value = value ?? control.dataset.usual ?? "";
  else if (value !== undefined) control.value = value;
  if (control.selectedIndex === -1) control.selectedIndex = 0;
}

// A recipe may name one that is not in the folder's list.
function offerFiles(box, names) {
  const offered = [...box.querySelectorAll("[name]")].map((control) => control.value);
  for (const value of names.filter((name) => !offered.includes(name))) {
    const tick = element("input", { type: "checkbox", name: box.dataset.box, value });
    box.querySelector("fieldset").append(element("label", { className: "tick" }, tick, value));
  }
}

export function showWhatApplies(form) {
  const values = readForm(form, { hiddenToo: true });
  const sectionKinds = (values.sections ?? []).map((each) => (each.themes ? "theme" : each.kind));
  const holds = (condition) => {
    const [name, wanted] = condition.split("=");
    const value = values[`${name}_file`] || values[name];
    const text = String((Array.isArray(value) ? value.length : value) || "").trim();
    if (!(name in values)) return true;
    if (wanted === undefined) return text !== "";
    return [text, ...(name === "kind" ? sectionKinds : [])].some((x) =>
      wanted.split("|").includes(x),
    );
  };
  for (const part of form.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").filter(Boolean).every(holds);
  }
  showSectionThemes(form);
}

function showUpload(box) {
  const upload = box.querySelector(".upload");
  if (!upload) return;
  const name = upload.querySelector("[type=hidden]").value;
  const [pasted, found] = [box.querySelector("textarea"), box.querySelector(".found")];
  if (found) found.value = name;
  if (found?.selectedIndex === -1) found.value = "";
  upload.querySelector(".uploaded").hidden = !name || Boolean(found?.value);
  upload.querySelector(".file").textContent = name.split("/").pop();
  // What was pasted is only put aside, and comes back if the file is removed.
  if (pasted) pasted.hidden = Boolean(name);
}

/** `done` is given the name under which the file was kept. */
export function setUpUpload(box, done) {
  const upload = box.querySelector(".upload");
  const chooser = upload.querySelector("[type=file]");
  chooser.addEventListener("input", (event) => event.stopPropagation());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files;
    if (!file) return;
    const { address, most, tooLarge } = upload.dataset;
    const answer =
      file.size > Number(most)
        ? { error: `'${file.name}' ${tooLarge}` }
        : await call(`${address}?${new URLSearchParams({ name: file.name })}`, file, "PUT");
    chooser.value = "";
    setText(box.querySelector(".error"), answer.error ?? "");
    if (answer.name) done(answer.name);
  });
}

export function setUpBoxes(form) {
  for (const box of boxesOf(form).filter((each) => each.querySelector(".upload"))) {
    const take = (name) => {
      box.querySelector(".upload [type=hidden]").value = name;
      showUpload(box);
      form.dispatchEvent(new Event("input"));
    };
    setUpUpload(box, take);
    box.querySelector(".found")?.addEventListener("input", (event) => take(event.target.value));
    box.querySelector(".uploaded button").addEventListener("click", () => {
      take("");
      box.querySelector("[type=file]").focus();
    });
  }
  for (const box of form.querySelectorAll("[data-kind=sections]")) setUpSections(box, form);
  form.addEventListener("input", () => showWhatApplies(form));
  showWhatApplies(form);
  form.classList.add("ready");
}

/** Beside its box if it has one, which is unfolded. An answer with no error clears the last. */
export function showError(form, { error = "", box: name }, { takesFocus = false } = {}) {
  const box = boxesOf(form).find((x) => x.dataset.box === name && x.querySelector(".error"));
  const place =
    box && isShowing(box) ? box.querySelector(".error") : form.querySelector(".error.whole");
  for (const each of form.querySelectorAll(".error")) setText(each, each === place ? error : "");
  for (const each of form.querySelectorAll("[aria-invalid]")) each.removeAttribute("aria-invalid");
  if (!error || !box?.contains(place)) return;
  const controls = box.querySelectorAll("input:not([type=hidden]), select, textarea");
  const control = [...controls].find((each) => !each.hidden);
  if (box.dataset.kind !== "sections") control?.setAttribute("aria-invalid", "true");
  box.closest("details")?.setAttribute("open", "");
  if (!takesFocus) return;
  control?.focus();
  place.scrollIntoView({ block: "center" });
}

export function showReadings(form, lists = {}) {
  for (const place of form.querySelectorAll(".reading")) {
    const html = lists[place.closest("[data-box]").dataset.box] ?? "";
    // Left alone if it is the same, so that it stays where it was scrolled to.
    if (place.shown !== html) Object.assign(place, { innerHTML: html, shown: html });
  }
}
