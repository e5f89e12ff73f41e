"""A themed board: as a puzzle, with any starts marked, and as an answer, with every route."""

from functools import lru_cache
from itertools import pairwise

from shukuma_cards.game.answer import route_of
from shukuma_cards.game.sizes import on_grid, size_of
from shukuma_cards.puzzles.theme_puzzle import ThemePuzzle
from shukuma_cards.render.layout.blocks import Block, Frame, shifted, stack
from shukuma_cards.render.layout.colour import WHITE
from shukuma_cards.render.layout.pen import Draw, Pen, Stroke
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Type
from shukuma_cards.render.parts.board import (
    CENTRES,
    as_on_tiles,
    board,
    centred_with_labels,
    extent,
    letter,
    smallest_tile,
    tile_to_fit,
)
from shukuma_cards.render.parts.routes import RouteFigure, in_rows, smallest_step, step_within
from shukuma_cards.render.parts.theme_list import shown

_LARGEST_TILE = 68  # In points.
_STEP = 1.5  # From one tile of a route to the next, in body sizes.
_SCALES = (1.9, 1.5, 1.25, 1.1)  # From the most wanted.
_MOST_SHARED = 0.15  # As a share of the words' letters.

# In tile widths.
_LETTER, _BAND, _START_RADIUS, _LINK = 0.52, 0.64, 0.39, 0.075
_CORNER_RADIUS = 0.4
_LINK_INSET = 0.32  # From a tile's centre, to keep clear of its letter.
_START_ROUND_LETTER = 0.6  # In ems.


def tile_for(frame: Frame, puzzle: ThemePuzzle) -> float:
    """That of the largest labelled board that the frame holds."""
    fitting = tile_to_fit(frame.style, frame.width, frame.height, size_of(puzzle.card.tiles))
    return min(_LARGEST_TILE, fitting)


def puzzle_board(frame: Frame, puzzle: ThemePuzzle) -> Block:
    size = max(smallest_tile(frame.style), tile_for(frame, puzzle))
    starts = {route_of(each)[0] for each in puzzle.answers} if puzzle.difficulty == "easy" else ()
    bare = board(frame.style, puzzle.card.tiles, size, shaded=sorted(starts))
    return _centred(frame, puzzle, bare, size)


def is_tangled(puzzle: ThemePuzzle) -> bool:
    """Where routes cross or run together, one board can't show them all."""
    if puzzle.difficulty:
        return puzzle.difficulty == "hard"
    tiles = [tile for answer in puzzle.answers for tile in route_of(answer)]
    return len(tiles) - len(set(tiles)) > len(tiles) * _MOST_SHARED


class RouteRows:
    """Each word drawn by itself."""

    def __init__(self, frame: Frame, puzzle: ThemePuzzle) -> None:
        self._frame, (style, width, _) = frame, frame
        self._figures = [
            RouteFigure(style, puzzle.card.tiles, answer, "", width, text=shown(style, entry.text))
            for entry, answer in zip(puzzle.theme.entries, puzzle.answers, strict=True)
        ]
        self._least = max(
            smallest_step(style), style.body.size * _STEP * (not style.has_large_type)
        )

    def closest(self) -> list[Block]:
        """Out of order, the tall ones can share a row."""
        return self._rows(sorted(self._figures, key=lambda each: -each.shape_height(1)), 1)

    def within(self, height: float) -> list[Block]:
        """As large as fits."""
        layouts = (self._rows(self._figures, scale) for scale in _SCALES)
        return (
            next((rows for rows in layouts if stack(rows).height <= height), None) or self.closest()
        )

    def _rows(self, figures: list[RouteFigure], scale: float) -> list[Block]:
        style, width, _ = self._frame
        step = step_within(width, scale * self._least)
        rows = in_rows(style, figures, step, width, evenly=figures is self._figures)
        return [shifted(row, down=style.narrow_gap * scale) for row in rows]


def solved_board(frame: Frame, puzzle: ThemePuzzle) -> Block:
    """Bands show where the words lie, and links show which way each goes."""
    style, grid = frame.style, size_of(puzzle.card.tiles)
    size = max(smallest_tile(style), tile_for(frame, puzzle))
    letters = as_on_tiles(style, on_grid(puzzle.card.tiles))
    routes = [route_of(answer) for answer in puzzle.answers]
    starts, used = {route[0] for route in routes}, {tile for route in routes for tile in route}
    wide, tall = (side * size for side in extent(grid))
    edge = style.stroke("rule", style.thin_line)
    layers = [(edge.colour, size * _BAND + 2 * edge.width), (style.colours["panel"], size * _BAND)]

    def draw(pen: Pen, x: float, y: float) -> None:
        centres = [(x + across * size, y + down * size) for across, down in CENTRES]
        pen.box(x, y, wide, tall, None, edge, size * _CORNER_RADIUS)
        for route in routes:
            for colour, width in layers:
                pen.line(Stroke(colour, width), *[centres[tile] for tile in route])
                pen.circle(*centres[route[-1]], width / 2, colour)
        for tile, after in (step for route in routes for step in pairwise(route)):
            way = (
                CENTRES[after][0] - CENTRES[tile][0],
                round(CENTRES[after][1] - CENTRES[tile][1], 3),
            )
            pen.repeat(_link(style, size, *way), *centres[tile])
        for tile in grid.tiles:
            pen.repeat(
                _face(style, size, letters[tile], tile in used, tile in starts), *centres[tile]
            )

    return _centred(frame, puzzle, Block(tall, draw), size)


@lru_cache(maxsize=64)
def _link(style: Style, size: float, across: float, down: float) -> Draw:
    stroke = style.stroke("accent", size * _LINK)
    inset = min(_LINK_INSET * _lettering(style, size).size / (size * _LETTER), _START_RADIUS)
    ends = [(across * size * share, down * size * share) for share in (inset, 1 - inset)]
    return lambda pen, x, y: pen.line(stroke, *((x + a, y + b) for a, b in ends))


@lru_cache(maxsize=512)
def _face(style: Style, size: float, face: str, is_used: bool, is_start: bool) -> Draw:
    lettering = _lettering(style, size)
    radius = max(size * _START_RADIUS, lettering.size * _START_ROUND_LETTER)
    if not is_used:
        lettering = style.light_tile.sized(lettering.size).coloured(style.small.colour)

    def draw(pen: Pen, x: float, y: float) -> None:
        if is_start:
            pen.circle(x, y, radius, style.colours["accent"])
        letter(pen, x, y, face, lettering.coloured(WHITE) if is_start else lettering)

    return draw


def _lettering(style: Style, size: float) -> Type:
    return style.tile.sized(max(style.least, size * _LETTER))


def _centred(frame: Frame, puzzle: ThemePuzzle, bare: Block, size: float) -> Block:
    return centred_with_labels(frame, bare, size_of(puzzle.card.tiles), size)
