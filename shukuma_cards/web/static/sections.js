// The editor of a book's sections.

const LEVELS = ["easy", "medium", "hard"];
const rowsOf = (box) => [...box.querySelector(".sections").children];
const partsOf = (row) => [...row.querySelectorAll("[data-key]")];

export function readSections(box) {
  return rowsOf(box).map((row) =>
    Object.fromEntries(
      partsOf(row)
        .filter((part) => !part.parentElement.hidden)
        .map((part) => [part.dataset.key, part.value]),
    ),
  );
}

export function fillSections(box, sections) {
  box.querySelector(".sections").replaceChildren(...sections.map((each) => rowFor(box, each)));
  renumber(box);
}

/** Only a themed section has themes to name. */
export function showSectionThemes(form) {
  for (const row of form.querySelectorAll(".sections > li")) {
    const [kind, themes] = ["kind", "themes"].map((x) => row.querySelector(`[data-key=${x}]`));
    const usual = themes.value ? "theme" : form.elements.kind.value;
    themes.parentElement.hidden = (kind.value || usual) !== "theme";
  }
}

function rowFor(box, section) {
  const row = box.querySelector("template").content.firstElementChild.cloneNode(true);
  for (const part of partsOf(row)) part.value = section[part.dataset.key] ?? "";
  return row;
}

function renumber(box) {
  const rows = rowsOf(box);
  for (const [at, row] of rows.entries())
    row.querySelector("legend").textContent = `Section ${at + 1}`;
  box.querySelector(".no-sections").hidden = rows.length > 0;
  box.querySelector(":scope > .hint:not(.no-sections)").hidden = rows.length === 0;
  box.querySelector(".add-section").textContent = rows.length
    ? "Add a section"
    : "Edit the sections";
}

// The book as it stood, so that the preview does not change until a section does.
function firstSections(form) {
  const { count, difficulty } = form.elements;
  const total = Number(count.value) || Number(count.placeholder);
  const levels = difficulty.value ? [difficulty.value] : LEVELS;
  const edge = (at) => Math.ceil((at * total) / levels.length);
  count.value = "";
  return levels
    .map((level, at) => ({ difficulty: level, count: edge(at + 1) - edge(at) }))
    .filter((section) => section.count > 0);
}

export function setUpSections(box, form) {
  const [list, adder] = [box.querySelector(".sections"), box.querySelector(".add-section")];
  const changed = () => {
    renumber(box);
    form.dispatchEvent(new Event("input"));
  };
  const usualCount = form.elements.count.placeholder;
  form.addEventListener("input", () => {
    const total = readSections(box).reduce((sum, { count }) => sum + Number(count || NaN), 0);
    form.elements.count.placeholder = list.children.length ? total || "" : usualCount;
  });
  adder.addEventListener("click", () => {
    const more = list.children.length ? [{ count: 10 }] : firstSections(form);
    const rows = more.map((section) => rowFor(box, section));
    list.append(...rows);
    changed();
    rows[0]?.querySelector("input").focus();
  });
  list.addEventListener("click", ({ target }) => {
    const [move, row] = [target.dataset.move, target.closest("li")];
    if (!move) return;
    if (move === "out") row.remove();
    else if (move === "1") row.nextElementSibling?.after(row);
    else row.previousElementSibling?.before(row);
    changed();
    (move === "out" ? adder : target).focus();
  });
  renumber(box);
}
