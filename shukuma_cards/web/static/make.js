// A page with one form, which remembers what was typed in it.

import { fillForm, readForm, setUpBoxes, setUpUpload } from "./boxes.js";
import { call, inThisBrowser, setText } from "./calls.js";
import { setUpJob } from "./job.js";
import { refresh } from "./live.js";
import { setUpPreview } from "./preview.js";

const FRESH_NUMBERS = 999_999;
const form = document.querySelector("form.job");
const [panel, reroller, opened] = ["preview", "reroll", "opened"].map((id) =>
  document.getElementById(id),
);
let facts = {};
let isMaking = true; // Or else it is only saving a recipe.

const changed = () => form.dispatchEvent(new Event("input"));

function remember() {
  inThisBrowser.set(`form/${form.id}`, { values: readForm(form, { hiddenToo: true }), facts });
}

function reroll() {
  facts.rolled = String(1 + Math.floor(Math.random() * FRESH_NUMBERS));
  form.elements[form.dataset.reroll].value = facts.rolled;
}

function show(draft) {
  facts = draft.facts ?? {};
  fillForm(form, draft.values ?? {});
  form.querySelector(".made").replaceChildren();
  // With a number to count from, what is made is what the preview showed. Once it has been made,
  // the next visit wants other puzzles.
  const { start, seed, is_fixed: fixed } = form.elements;
  if (start && !fixed?.value && (start.value ? start.value === facts.spent : !seed.value)) reroll();
  if (reroller) reroller.hidden = Boolean(fixed?.value);
  if (opened) setText(opened, facts.said ?? "");
  changed();
}

async function reopen(file) {
  if (facts.isUnsaved && !confirm("Replace what is in the form? It has not been saved.")) return;
  const answer = await call(`/recipe?${new URLSearchParams({ file })}`);
  setText(document.getElementById("reopening-error"), answer.error ?? "");
  document.querySelector(".reopen").open = Boolean(answer.error);
  if (answer.error) return;
  show({ values: answer.values, facts: { said: answer.said } });
  form.elements.title.focus();
}

setUpBoxes(form);
setUpJob(form, () => {
  Object.assign(facts, { spent: isMaking && facts.rolled, isUnsaved: false });
  remember();
  if (opened) refresh(); // The lists of recipes and of earlier books.
});
if (panel) setUpPreview(form, panel);
form.addEventListener("input", ({ isTrusted }) => {
  facts.isUnsaved ||= isTrusted;
  remember();
});
form.addEventListener("submit", ({ submitter }) => {
  isMaking = !submitter?.dataset.address;
});
form.addEventListener("click", ({ target }) => {
  if (!target.dataset.toScore) return;
  inThisBrowser.set("form/class", { values: JSON.parse(target.dataset.toScore) });
  location.assign("/make/class");
});
reroller?.addEventListener("click", () => {
  if (form.elements.cards) form.elements.cards.value = "";
  reroll();
  changed();
});
document.getElementById("afresh").addEventListener("click", () => {
  if (confirm("Empty this form? The files that you have made are kept.")) show({});
});
show(inThisBrowser.get(`form/${form.id}`) ?? {});

if (opened) {
  const wanted = new URLSearchParams(location.search).get("open");
  setUpUpload(document.getElementById("reopening"), reopen);
  document.getElementById("reopen").addEventListener("click", () => {
    const { value } = document.getElementById("recipes");
    if (value) reopen(value);
  });
  if (wanted) {
    history.replaceState(null, "", location.pathname); // A reload must not undo later changes.
    reopen(wanted);
  }
}
