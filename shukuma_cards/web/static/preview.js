// The pages beside a form, and its lists as they were read. Both follow the form.

import { readForm, showError, showReadings } from "./boxes.js";
import { call, element, noticeItems, setText } from "./calls.js";

const PAUSE_IN_TYPING = 120; // Milliseconds.
const WIDTH_STEP = 200; // So that the browser can use a picture again.

function viewer(panel) {
  const [pages, pager] = [panel.querySelector(".pages"), panel.querySelector(".pager")];
  const slider = pager.querySelector("input");
  let preview = { spreads: [] };
  let landmark = null;
  let turns = 0;

  function pictureOf({ at, page, width, height }, share) {
    const wanted = Math.min(pages.clientWidth / share, (innerHeight * width) / height);
    const across = Math.ceil((wanted * Math.max(devicePixelRatio, 1.5)) / WIDTH_STEP) * WIDTH_STEP;
    const href = `${preview.pictures}${at}.png`;
    const image = element("img", {
      src: `${href}?width=${across}`,
      alt: `Page ${page}, full size`,
    });
    return element("a", { href, target: "_blank" }, image);
  }

  async function turnTo(wanted) {
    const [turn, at] = [++turns, Math.max(0, Math.min(wanted, preview.spreads.length - 1))];
    const spread = preview.spreads[at] ?? [];
    Object.assign(slider, { max: preview.spreads.length - 1, value: at });
    const share = getComputedStyle(pages).flexDirection === "row" ? spread.length : 1;
    const links = spread.map((page) => pictureOf(page, share));
    // The old pages stay until the new are ready, so that nothing flickers.
    await Promise.allSettled(links.map((link) => link.firstChild.decode()));
    if (turn !== turns) return;
    const where = `${at + 1} of ${preview.spreads.length}`;
    pages.replaceChildren(...links);
    pager.hidden = preview.spreads.length < 2;
    setText(pager.querySelector(".where"), spread[0]?.name ?? where);
    slider.setAttribute("aria-valuetext", spread[0]?.name ?? where);
  }

  function spreadOf(name) {
    const page = new Map(preview.landmarks).get(name);
    return preview.spreads.findIndex((spread) => spread.some(({ at }) => at === page));
  }

  function go(at, name = null) {
    landmark = name;
    turnTo(at);
  }

  slider.addEventListener("input", () => go(slider.valueAsNumber));
  for (const button of pager.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => go(slider.valueAsNumber + Number(button.dataset.step)));
  }

  return async (answer) => {
    panel.classList.toggle("stale", Boolean(answer.error));
    panel.querySelector(".notices").replaceChildren(...noticeItems(answer.notices));
    const caption = answer.error ? `No preview yet. ${answer.error}` : answer.said;
    setText(panel.querySelector(".caption"), caption);
    if (answer.error) return;
    preview = answer;
    const marks = panel.querySelector(".landmarks");
    for (const [name] of marks.children.length ? [] : (answer.landmarks ?? [])) {
      const onclick = () => go(spreadOf(name), name);
      marks.append(element("button", { type: "button", className: "small", onclick }, name));
    }
    await turnTo(landmark ? spreadOf(landmark) : slider.valueAsNumber);
  };
}

/** Without a panel, only the lists are shown. */
export function setUpPreview(form, panel) {
  const show = panel && viewer(panel);
  let timer = null;
  let asked = 0;
  let isSent = false; // Then what the job says of the form stands.

  async function update(number) {
    const answer = await call(`${form.dataset.address}/preview`, readForm(form));
    if (number !== asked) return;
    // An earlier request overtook this one, and cancelled it.
    if (!(answer.lists || answer.error)) return update(number);
    showReadings(form, answer.lists);
    if (!isSent) showError(form, answer.isCutOff ? {} : answer);
    await show?.(answer);
    if (number === asked) panel?.setAttribute("aria-busy", "false");
  }

  form.addEventListener("submit", () => {
    isSent = true;
  });
  form.addEventListener("input", ({ target }) => {
    isSent = false;
    const isTyped = target.matches("textarea, input:not([type])");
    panel?.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(update, isTyped ? PAUSE_IN_TYPING : 0, ++asked);
  });
}
