// Tracing a route with a mouse, a pen or a finger: in one drag, or a tap to a tile.

import { NEIGHBOURS } from "./grid.js";

// A drag takes only the middle of a tile, so that cutting a corner picks up no neighbour.
const DRAG_REACH = 0.82;
// A quick drag reports few places, so those between are tried at steps of so many pixels.
const DRAG_STEP = 4;

/** `onChange` is told each new route, and `onEnd` that the player has finished one. */
export function listenForTraces(board, { isAllowed, onChange, onEnd }) {
  let route = [];
  let press = null;

  const last = () => route[route.length - 1];
  const isNext = (tile) => NEIGHBOURS[last()]?.includes(tile) && !route.includes(tile);

  function change(changed, isTap) {
    route = changed;
    onChange(route, isTap);
  }

  function dragOver(tile) {
    if (tile === route[route.length - 2]) change(route.slice(0, -1), false);
    else if (isNext(tile)) change([...route, tile], false);
    else return;
    press.hasDragged = true;
  }

  board.svg.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button || !isAllowed()) return;
    const tile = board.tileAt(event.clientX, event.clientY);
    if (tile === null) return change([], false);
    board.svg.setPointerCapture(event.pointerId);
    press = { x: event.clientX, y: event.clientY, isOnLast: tile === last(), hasDragged: false };
    const kept = route.includes(tile) ? route.indexOf(tile) : isNext(tile) ? route.length : 0;
    change([...route.slice(0, kept), tile], false);
  });

  board.svg.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    const steps = Math.ceil(Math.hypot(across, down) / DRAG_STEP);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      dragOver(board.tileAt(press.x + across * share, press.y + down * share, DRAG_REACH));
    }
    [press.x, press.y] = [event.clientX, event.clientY];
  });

  board.svg.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    const isFinished = press.hasDragged || press.isOnLast;
    press = null;
    if (!isFinished) change(route, true);
    else if (route.length > 1) onEnd();
    else change([], false);
  });

  board.svg.addEventListener("pointercancel", () => {
    press = null;
  });
  // The click that follows a touch would land on whatever the trace has just opened.
  board.svg.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  return {
    get route() {
      return route;
    },
    drop() {
      [route, press] = [[], null];
    },
  };
}
