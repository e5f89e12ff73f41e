// A page with one form, which remembers what was typed in it.

import { fillForm, readForm, setUpBoxes, setUpUpload } from "./boxes.js";
import { call, inThisBrowser, setText } from "./calls.js";
import { setUpJob } from "./job.js";
import { setUpPreview } from "./preview.js";

const FRESH_NUMBERS = 999_999;
const form = document.querySelector("form.job");
const [panel, reroller, opened] = ["preview", "reroll", "opened"].map((id) =>
  document.getElementById(id),
);
let recipe = {};

const changed = () => form.dispatchEvent(new Event("input"));

function reroll() {
  form.elements[form.dataset.reroll].value = 1 + Math.floor(Math.random() * FRESH_NUMBERS);
}

function show(draft) {
  recipe = draft.recipe ?? {};
  fillForm(form, draft.values ?? {});
  // With a number to count from, what is made is what the preview showed.
  const { start, seed } = form.elements;
  if (start && !recipe.isFixed && !start.value && !seed.value) reroll();
  if (reroller) reroller.hidden = Boolean(recipe.isFixed);
  if (opened) setText(opened, recipe.said ?? "");
  changed();
}

async function reopen(file) {
  const answer = await call(`/recipe?${new URLSearchParams({ file })}`);
  setText(document.getElementById("reopening-error"), answer.error ?? "");
  document.querySelector(".reopen").open = Boolean(answer.error);
  if (answer.error) return;
  show({ values: answer.values, recipe: { said: answer.said, isFixed: answer.is_fixed } });
  form.elements.title.focus();
}

setUpBoxes(form);
setUpJob(form);
if (panel) setUpPreview(form, panel);
form.addEventListener("input", () => {
  inThisBrowser.set(`form/${form.id}`, { values: readForm(form, { hiddenToo: true }), recipe });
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
