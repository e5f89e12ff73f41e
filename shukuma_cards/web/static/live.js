// Keeping a page up to date with what others enter, without disturbing whoever is typing on it.

import { call, setText } from "./calls.js";

const EVERY = 2_000; // Milliseconds.
const TICK = 200;
let asked = 0;
let isBusy = false;

export const isRedrawing = () => isBusy;

function bringUpToDate(old, now) {
  if (old.isEqualNode(now) || old.dataset?.kept !== undefined) return;
  if (old.nodeName !== now.nodeName || old.nodeType !== Node.ELEMENT_NODE) {
    old.replaceWith(now);
    return;
  }
  // A box that is in use keeps its version too, so that a clash is noticed when it is saved.
  if (old.nodeName === "INPUT" && old.type !== "hidden") {
    if (old === document.activeElement || old.value !== old.defaultValue) return;
    old.value = now.value;
  }
  for (const { name } of [...old.attributes])
    if (!now.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of now.attributes) old.setAttribute(name, value);
  if (now.querySelector(":scope > [data-key]")) matchByKey(old, now);
  else matchByPlace(old, now);
}

// A row that is being typed in must stay its own player's, whoever comes or goes above it.
function matchByKey(old, now) {
  const news = new Map([...now.children].map((each) => [each.dataset.key, each]));
  for (const each of [...old.children]) if (!news.has(each.dataset.key)) each.remove();
  const olds = new Map([...old.children].map((each) => [each.dataset.key, each]));
  for (const [at, [key, each]] of [...news].entries()) {
    const row = olds.get(key) ?? each;
    if (old.children[at] !== row) old.insertBefore(row, old.children[at] ?? null);
    bringUpToDate(row, each);
  }
}

function matchByPlace(old, now) {
  const [olds, news] = [[...old.childNodes], [...now.childNodes]];
  for (const [at, each] of news.entries()) {
    if (at < olds.length) bringUpToDate(olds[at], each);
    else old.append(each);
  }
  for (const each of olds.slice(news.length)) each.remove();
}

function tick() {
  for (const clock of document.querySelectorAll(".clock")) {
    const { left, running } = clock.dataset;
    if (clock.told !== left) Object.assign(clock, { told: left, since: performance.now() });
    const gone = running === "true" ? (performance.now() - clock.since) / 1_000 : 0;
    const seconds = Math.max(0, Math.ceil(left - gone));
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    setText(clock, seconds ? time : "Time is up");
    clock.classList.toggle("long", clock.textContent.length > "00:00".length);
  }
}

/** An answer that was on its way before a change would put the old state back. */
export function forgetAsking() {
  asked++;
}

export async function refresh() {
  const number = ++asked;
  const answer = await call(location.href);
  if (!answer.page || number !== asked) return;
  const page = new DOMParser().parseFromString(answer.page, "text/html");
  isBusy = true;
  for (const old of document.querySelectorAll("[data-live]")) {
    const now = page.getElementById(old.id);
    if (now) bringUpToDate(old, now);
  }
  isBusy = false;
  tick();
  document.dispatchEvent(new Event("refreshed"));
}

export function keepLive() {
  const again = () =>
    setTimeout(() => (document.hidden ? again() : refresh().finally(again)), EVERY);
  again();
  tick();
  setInterval(tick, TICK);
}
