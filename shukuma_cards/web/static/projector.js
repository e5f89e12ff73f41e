// The wall: its clock, and its tables in turn.

import { keepLive } from "./live.js";

const EACH_TABLE = 10_000; // Milliseconds.
const hold = document.getElementById("hold");
let showing = 0;

function show(step) {
  const slides = [...document.querySelectorAll(".slide")];
  showing = (showing + step) % (slides.length || 1);
  for (const [at, slide] of slides.entries()) slide.classList.toggle("showing", at === showing);
}

const isHeld = () => hold.getAttribute("aria-pressed") === "true";
hold.addEventListener("click", () => hold.setAttribute("aria-pressed", !isHeld()));
document.getElementById("next").addEventListener("click", () => show(1));
document.getElementById("fill").addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
});
document.addEventListener("refreshed", () => show(0));
setInterval(() => isHeld() || show(1), EACH_TABLE);
show(0);
keepLive();
