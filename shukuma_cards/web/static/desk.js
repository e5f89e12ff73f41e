// The grid of players and rounds, with its column of claims.

import { drawBoard } from "/board/board.js";
import { routeFrom, TILE_NAMED } from "/board/grid.js";
import { say, setUpActs } from "./acts.js";
import { call, inThisTab, queue, setText } from "./calls.js";
import { forgetAsking, isRedrawing, keepLive, refresh } from "./live.js";
import { unsavedFrom } from "./unsaved.js";

const [grid, find] = ["grid", "find"].map((id) => document.getElementById(id));
const inTurn = queue();

// The round stays as it opened, even when another begins.
const address = new URL(location);
address.searchParams.set("round", document.querySelector(".desk").dataset.round);
history.replaceState(null, "", address);
const unsaved = unsavedFrom(find);

async function saveClaim(box) {
  const typed = box.value.trim();
  if (typed === box.defaultValue) return;
  const error = box.nextElementSibling;
  if (!typed) {
    box.value = box.defaultValue;
    setText(error, box.value && "To remove a claim, open the sheet and clear it.");
    box.removeAttribute("aria-invalid");
    return;
  }
  const answer = await call(box.dataset.address, { typed, version: Number(box.dataset.version) });
  forgetAsking();
  if ("version" in answer) box.dataset.version = answer.version;
  setText(error, answer.error ?? "");
  box.setAttribute("aria-invalid", Boolean(answer.error));
  box.refused = answer.error && box.value;
  if (answer.error) return;
  box.defaultValue = typed;
  if (box.value.trim() === typed) box.value = typed;
  say(answer);
  refresh();
}

grid.addEventListener("keydown", (event) => {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  const boxes = [...grid.querySelectorAll("input")];
  if (!step || !boxes.includes(event.target)) return;
  event.preventDefault();
  if (event.key === "Enter") inTurn(() => saveClaim(event.target));
  boxes[boxes.indexOf(event.target) + step]?.focus();
});
grid.addEventListener("focusin", ({ target }) => target.select?.());
// Leaving a box saves it too, but a claim that was refused goes again only by Enter.
grid.addEventListener("change", ({ target }) => {
  if (isRedrawing()) return; // Its row was moved or renamed, and the typist has not done.
  inTurn(() => target.refused !== target.value && saveClaim(target));
});

function showChallenge({ verdict = "", tiles, word, start }) {
  const place = document.getElementById("board");
  document.getElementById("verdict").innerHTML = verdict;
  place.replaceChildren();
  const route = tiles && start && routeFrom(tiles, word, TILE_NAMED.get(start));
  if (route) drawBoard(place, tiles, { label: `${word}, from ${start}` }).showRoute(route, word);
  if (verdict) (route ? place : place.previousElementSibling).scrollIntoView({ block: "nearest" });
}

function keepRefused(typed, answer) {
  if (/\S[\s:=]+\S*\d/.test(typed)) {
    unsaved.fail({ typed }, answer); // It has a claim in it.
    setText(find.form.querySelector(".error"), "");
  } else if (!find.value) {
    find.value = typed;
    find.select(); // So that the next thing typed does not run on from it.
  }
}

find.form.addEventListener("submit", () => {
  const retyped = unsaved.release();
  if (retyped) unsaved.drop(retyped);
});
setUpActs(inTurn, (form, answer, { typed }) => {
  if (form === find.form && answer.error) keepRefused(typed, answer);
  if (form.id === "challenge" || form.closest("#verdict")) showChallenge(answer);
  if (!answer.go) refresh();
});
say(inThisTab.get("said") ?? {});
inThisTab.set("said", null);
keepLive();
find.focus();
