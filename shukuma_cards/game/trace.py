"""Tracing one word on a board. A `*` in the word must fall on a blank."""

from collections import Counter
from collections.abc import Sequence

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.bag import ALPHABET, BLANK
from shukuma_cards.game.grid import NEIGHBOURS, Route
from shukuma_cards.game.sizes import on_grid
from shukuma_cards.messages import quoted

_ON_TILES = frozenset(ALPHABET + BLANK)


def route_from(tiles: str, word: str, start: int, blanks: int = limits.BLANKS) -> Route | None:
    """The first route, in board order, that spells the word on at most this many blanks."""
    if not word:
        return ()
    route: list[int] = []
    faces, untried = on_grid(tiles), [iter((start,))]
    for _ in range(2 * limits.TRACE_STEPS):  # A step on, and a step back.
        letter = word[len(route)]
        for tile in untried[-1]:
            face = faces[tile]
            if (blanks > 0 if face == BLANK else face == letter) and tile not in route:
                route.append(tile)
                if len(route) == len(word):
                    return tuple(route)
                blanks -= face == BLANK
                untried.append(iter(NEIGHBOURS[tile]))
                break
        else:
            if not route:
                return None
            blanks += faces[route.pop()] == BLANK
            untried.pop()
    raise ShukumaError(
        f"Tracing {quoted(word)} passed the budget of {limits.TRACE_STEPS:,} steps. "
        "Use a board with more varied letters."
    )


def starts_of(tiles: str, word: str) -> tuple[int, ...]:
    """Every tile from which the word can be traced, in board order."""
    if not word or not _ON_TILES.issuperset(word) or _lacks_tiles(tiles, word):
        return ()
    return tuple(
        tile
        for tile, face in enumerate(on_grid(tiles))
        if face in (word[0], BLANK) and route_from(tiles, word, tile)
    )


def best_route(tiles: str, word: str, starts: Sequence[int]) -> Route:
    """The route with fewest blanks from any of these starts; empty if there is none."""
    for blanks in range(limits.BLANKS + 1):
        for start in starts:
            if route := route_from(tiles, word, start, blanks):
                return route
    return ()


def _lacks_tiles(tiles: str, word: str) -> bool:
    # Only long words can make the search costly enough for counting to pay.
    if len(word) < 10:
        return False
    return (Counter(word) - Counter(tiles.replace(BLANK, ""))).total() > tiles.count(BLANK)
