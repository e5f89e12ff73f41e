// The board as a picture, with a route on it. board.css has its colours.

import { BLANK, PLACES, REFS, ROW_NAMES } from "./grid.js";

// In the picture's own units. A tile is two columns wide.
const COLUMN = 20;
const ROW = COLUMN * Math.sqrt(3);
const RADIUS = 21.4;
const SIDE_MARGIN = 12;
const TOP_MARGIN = 38;

function shape(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

function centreOf(tile) {
  const [row, column] = PLACES[tile];
  return [column * COLUMN, row * ROW];
}

function roundedHexagon(radius) {
  const corner = (at) => [Math.sin, Math.cos].map((wave) => radius * wave((at * Math.PI) / 3));
  const near = (at, next) =>
    corner(at).map((from, axis) => from * 0.85 + corner(next)[axis] * 0.15);
  const spelt = (place) => place.map((each) => each.toFixed(2)).join(" ");
  const bends = [0, 1, 2, 3, 4, 5].map(
    (at) => `${spelt(near(at, at - 1))}Q${spelt(corner(at))} ${spelt(near(at, at + 1))}`,
  );
  return `M${bends.join("L")}Z`;
}

function linkBetween(tile, next) {
  const [from, to] = [centreOf(tile), centreOf(next)];
  const along = (share) => from.map((start, axis) => start + (to[axis] - start) * share);
  const [[x1, y1], [x2, y2]] = [along(0.4), along(0.6)];
  return shape("line", { x1, y1, x2, y2 });
}

function linksAlong(route) {
  return route.slice(1).map((tile, at) => linkBetween(route[at], tile));
}

function edgeLabels(rows, columns) {
  const labels = shape("g", { class: "labels" });
  for (let column = 1; column <= columns; column++) {
    for (const y of [-27, (rows - 1) * ROW + 34]) {
      labels.append(shape("text", { x: column * COLUMN, y }, column));
    }
  }
  for (let row = 0; row < rows; row++) {
    for (const x of [-SIDE_MARGIN / 2, (columns + 1) * COLUMN + SIDE_MARGIN / 2]) {
      labels.append(shape("text", { x, y: row * ROW + 3.5 }, ROW_NAMES[row]));
    }
  }
  return labels;
}

/** Replaces what the container holds. */
export function drawBoard(container, tiles, { lowerCase = false, label = "" } = {}) {
  const present = [...REFS.keys()].filter((tile) => tiles[tile] !== " ");
  const rows = Math.max(...present.map((tile) => PLACES[tile][0])) + 1;
  const columns = Math.max(...present.map((tile) => PLACES[tile][1]));
  const outline = roundedHexagon(RADIUS);
  const groups = new Map(
    present.map((tile) => [
      tile,
      shape(
        "g",
        {
          class: tiles[tile] === BLANK ? "tile blank" : "tile",
          transform: `translate(${centreOf(tile)})`,
          "data-ref": REFS[tile],
        },
        shape("path", { d: outline }),
        shape("text", {}),
      ),
    ]),
  );
  const links = shape("g", { class: "links" });
  const trails = shape("g", { class: "trails" });
  const width = (columns + 1) * COLUMN + 2 * SIDE_MARGIN;
  const svg = shape(
    "svg",
    {
      class: "board",
      viewBox: [-SIDE_MARGIN, -TOP_MARGIN, width, (rows - 1) * ROW + 2 * TOP_MARGIN].join(" "),
      role: "img",
      "aria-label": label,
    },
    edgeLabels(rows, columns),
    ...groups.values(),
    trails,
    links,
  );

  function mark(name, chosen) {
    for (const [tile, group] of groups) group.classList.toggle(name, chosen.includes(tile));
  }

  function showRoute(route, word = "", state = "") {
    mark("on-route", route);
    mark("first", route.slice(0, 1));
    for (const [tile, { lastChild: text }] of groups) {
      const face = (tiles[tile] === BLANK && word[route.indexOf(tile)]) || tiles[tile];
      const shown = lowerCase ? face.toLowerCase() : face;
      if (text.textContent === shown) continue;
      text.textContent = shown;
      // A star hangs high in its line, and small letters sit low in theirs.
      text.setAttribute("y", face === BLANK ? 13 : lowerCase ? 6 : 7.3);
      text.classList.toggle("star", face === BLANK);
    }
    links.replaceChildren(...linksAlong(route));
    svg.dataset.state = state;
  }

  /** Routes that stay, more faintly, whichever one is shown. */
  function showTrails(routes) {
    mark("on-trail", routes.flat());
    trails.replaceChildren(...routes.flatMap(linksAlong));
  }

  /** The tile under a place on the screen, if that is within this share of its width. */
  function tileAt(clientX, clientY, share = 1.16) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
    const distance = (tile) => Math.hypot(centreOf(tile)[0] - x, centreOf(tile)[1] - y);
    const nearest = present.reduce((best, tile) => (distance(tile) < distance(best) ? tile : best));
    return distance(nearest) <= COLUMN * share ? nearest : null;
  }

  showRoute([]);
  container.replaceChildren(svg);
  return { svg, showRoute, showTrails, mark, tileAt };
}
