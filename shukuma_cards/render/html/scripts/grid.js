// The 104 places of the board, and tracing a word on them: a port of game/grid.py and trace.py.
// `tiles` always has 104 characters. A space is no tile, and a `*` in a word must fall on a blank.

export const BLANK = "*";
export const ROW_NAMES = "ABCDEFGHIJK";
export const PLACES = [...ROW_NAMES].flatMap((_, row) =>
  Array.from({ length: 9 + (row % 2) }, (_, at) => [row, 2 - (row % 2) + 2 * at]),
);
export const REFS = PLACES.map(([row, column]) => ROW_NAMES[row] + column);
export const TILE_NAMED = new Map(REFS.map((ref, tile) => [ref, tile]));
export const NEIGHBOURS = PLACES.map(([row, column]) =>
  PLACES.flatMap(([otherRow, otherColumn], tile) => {
    const down = Math.abs(otherRow - row);
    return down < 2 && down + Math.abs(otherColumn - column) === 2 ? [tile] : [];
  }),
);

const MOST_BLANKS = 6;
// A board of one letter has more routes than could ever be tried.
const MOST_STEPS = 200_000;

/** The first route, in board order, that spells the word on at most so many blanks. */
export function routeWithin(tiles, word, start, blanks) {
  const route = [];
  let steps = 0;
  const extend = (choices, spare) => {
    if (route.length === word.length) return true;
    if (++steps > MOST_STEPS) return false;
    for (const tile of choices) {
      const isBlank = tiles[tile] === BLANK;
      if ((isBlank ? spare > 0 : tiles[tile] === word[route.length]) && !route.includes(tile)) {
        route.push(tile);
        if (extend(NEIGHBOURS[tile], spare - isBlank)) return true;
        route.pop();
      }
    }
    return false;
  };
  return /^[A-Z*]+$/.test(word) && extend([start], blanks) ? route : null;
}

/** The route with the fewest blanks from any of these tiles, or null. */
export function bestRoute(tiles, word, starts) {
  for (let blanks = 0; blanks <= MOST_BLANKS; blanks++) {
    for (const start of starts) {
      const route = routeWithin(tiles, word, start, blanks);
      if (route) return route;
    }
  }
  return null;
}

export function routeFrom(tiles, word, start) {
  return bestRoute(tiles, word, [start]);
}

/** Every tile from which the word can be traced, in board order. */
export function startsOf(tiles, word) {
  return [...REFS.keys()].filter((tile) => routeWithin(tiles, word, tile, MOST_BLANKS));
}
