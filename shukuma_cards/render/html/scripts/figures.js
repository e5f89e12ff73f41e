// The score, the count of words and the clock.

import { byId, element, fill } from "./elements.js";
import { figure, say } from "./wording.js";

const LAST_SECONDS = 60;

export function aimOf({ saved: { variation, limit }, hasPoints, puzzle }) {
  const isFinding = variation === "time" && !puzzle.isOpen && !hasPoints;
  return say(isFinding ? "play.aim_in_time" : `play.aim_${variation}`, { limit });
}

export function drawClock(game) {
  const clock = byId("clock");
  if (!clock) return;
  const seconds = Math.ceil(game.timeLeft / 1000);
  clock.textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  clock.classList.toggle("late", game.isOn && seconds < LAST_SECONDS);
}

export function drawFigures(game) {
  const { sheet, saved, sought } = game;
  const pair = (id, name, value) =>
    element("div", {}, element("dt", {}, name), element("dd", { id }, value));
  const outOf = (count, all) => [
    figure(count),
    " ",
    element("small", {}, say("play.out_of", { all })),
  ];
  const limited = (variation, count) =>
    saved.variation === variation ? outOf(count, saved.limit) : figure(count);
  const found = outOf(sought.length - game.unfound.length, sought.length);
  const hasWords = game.isHunt || ["words", "score"].includes(saved.variation);
  fill(
    "figures",
    game.hasPoints && pair("score", say("sheet.score"), limited("score", sheet.score)),
    !game.isHunt && pair("found", say("play.found"), found),
    saved.variation === "longest"
      ? pair("longest", say("sheet.longest"), figure(sheet.longest.length))
      : hasWords && pair("words", say("play.words"), limited("words", sheet.finds.size)),
    pair("hints", say("play.hints"), figure(saved.hints)),
    game.timeLeft !== null && !saved.ending && pair("clock", say("play.clock")),
  );
  drawClock(game);
}
