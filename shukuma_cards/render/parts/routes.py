"""An answer as the shape of its route, and several of them arranged in rows."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from shukuma_cards.game.answer import Answer, first_ref, route_of
from shukuma_cards.game.bag import BLANK
from shukuma_cards.game.sizes import on_grid
from shukuma_cards.render.layout.blocks import Block, paragraph, placed, shifted, stack
from shukuma_cards.render.layout.colour import WHITE
from shukuma_cards.render.layout.pen import CENTRE, Draw, Pen, Point
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.parts.answers import underline_blanks
from shukuma_cards.render.parts.board import (
    BOARD_WIDTH,
    CENTRES,
    TILE_HEIGHT,
    as_on_tiles,
    hexagon,
    letter,
)

# In steps from one tile to the next. The tiles are smaller, so that the links show between them.
_TILE, _LETTER, _LINK = 0.78, 0.5, 0.2
_BAR, _BAR_INSET = 0.15, 0.33
_RING = 0.13  # Round a first tile that is a blank.

# In least type sizes.
_SMALLEST_STEP, _SMALLEST_LARGE_PRINT_STEP, _CLOSEST_STEP = 1.85, 1.6, 1.42
_SMALLEST_TILE = 1.3

_CAPTION_GAP = 0.35  # In ems.
_BETWEEN_FIGURES = 0.8  # In steps. Any closer, and two would read as one.


def smallest_step(style: Style) -> float:
    return style.least * (_SMALLEST_LARGE_PRINT_STEP if style.has_large_type else _SMALLEST_STEP)


def step_within(width: float, step: float) -> float:
    """Small enough for a route from one side of the board to the other."""
    return min(step, width / BOARD_WIDTH)


def closest_step(style: Style) -> float:
    """A last resort, at which the tiles touch."""
    return style.least * _CLOSEST_STEP


class RouteFigure:
    """Its caption is the label, the word and its start, and then any note.

    The text is the word as it was typed, for a route that has no blank.
    """

    def __init__(
        self,
        style: Style,
        tiles: str,
        answer: Answer,
        label: str,
        widest: float,
        note: str = "",
        *,
        text: str = "",
    ) -> None:
        self._style, self._tiles, self._word, self._route = (
            style,
            on_grid(tiles),
            as_on_tiles(style, answer.word),
            route_of(answer),
        )
        acrosses, downs = ([CENTRES[tile][axis] for tile in self._route] for axis in (0, 1))
        self._left, self._top = min(acrosses), min(downs)
        self._wide, self._tall = (
            max(acrosses) - self._left + 1,
            max(downs) - self._top + TILE_HEIGHT,
        )
        self._answer = answer.word
        self._caption_width, self._caption = _caption(
            style, tiles, answer, label, widest, text or answer.word
        )
        if note:
            width = max(self._caption_width, min(widest, style.small.width(note)))
            line = shifted(self._caption, (width - self._caption_width) / 2)
            self._caption = stack([line, paragraph(note, style.small, width + 1, CENTRE)])
            self._caption_width = width

    def width(self, step: float) -> float:
        return max(self._wide * step, self._caption_width)

    def shape_height(self, step: float) -> float:
        return self._tall * step

    def block(self, step: float) -> Block:
        """Centred on its left edge."""
        down = self.shape_height(step) + self._style.tight_gap / 2

        def draw(pen: Pen, x: float, y: float) -> None:
            pen.mention(self._answer)
            self._caption.draw(pen, x - self._caption_width / 2, y + down)
            x -= (self._left + (self._wide - 1) / 2) * step
            y -= (self._top - TILE_HEIGHT / 2) * step
            centres = [(x + CENTRES[t][0] * step, y + CENTRES[t][1] * step) for t in self._route]
            pen.line(self._style.stroke("accent", step * _LINK), *centres)
            for centre, tile, face in zip(centres, self._route, self._word, strict=True):
                look = tile == self._route[0], self._tiles[tile] == BLANK
                pen.repeat(_tile(self._style, step, face, *look), *centre)
            if step < self._style.least * _SMALLEST_STEP:  # The tiles all but hide their links.
                for here, there in pairwise(centres):
                    pen.line(self._style.stroke("accent", step * _BAR), *_between(here, there))

        return Block(down + self._caption.height, draw)


def _between(here: Point, there: Point) -> list[Point]:
    """Clear of the letter on each."""
    (x, y), (next_x, next_y) = here, there
    return [(x + (next_x - x) * at, y + (next_y - y) * at) for at in (_BAR_INSET, 1 - _BAR_INSET)]


@lru_cache(maxsize=512)
def _tile(style: Style, step: float, face: str, is_first: bool, is_blank: bool) -> Draw:
    is_filled = is_first and not is_blank
    fill = style.colours["accent" if is_filled else "blank" if is_blank else "tile"]
    edge = style.stroke("accent", step * _RING if is_first and is_blank else style.light_line)
    lettering = style.tile.sized(max(style.least, step * _LETTER))

    def draw(pen: Pen, x: float, y: float) -> None:
        hexagon(pen, (x, y), max(step * _TILE, style.least * _SMALLEST_TILE), fill, edge, 0)
        letter(pen, x, y, face, lettering.coloured(WHITE) if is_filled else lettering)

    return draw


def _caption(
    style: Style, tiles: str, answer: Answer, label: str, widest: float, word: str
) -> tuple[float, Block]:
    start, lettering = first_ref(answer), style.body
    space, bold = lettering.size * _CAPTION_GAP, style.strong
    indent = bold.width(label) + space if label else 0
    after = indent + lettering.width(word) + space
    if after + lettering.width(start) > widest:
        text = f"{label} {word} {start}"
        width = max(map(lettering.width, lettering.wrap(text, widest)))
        return width, paragraph(text, lettering, width + 1, CENTRE)

    def draw(pen: Pen, x: float, y: float) -> None:
        y += lettering.baseline()
        pen.text(x, y, label, bold)
        pen.text(x + indent, y, word, lettering)
        underline_blanks(pen, style, (x + indent, y), lettering, word, tiles, route_of(answer))
        pen.text(x + after, y, start, lettering.coloured(style.small.colour))

    return after + lettering.width(start), Block(lettering.leading, draw)


def in_rows(
    style: Style, figures: Sequence[RouteFigure], step: float, width: float, *, evenly: bool = True
) -> list[Block]:
    """In order, in as few rows as will hold them."""

    def packed(most: int) -> list[list[RouteFigure]]:
        rows: list[list[RouteFigure]] = []
        room = 0.0
        for figure in figures:
            if not rows or figure.width(step) > room or len(rows[-1]) == most:
                rows.append([])
                room = width
            rows[-1].append(figure)
            room -= figure.width(step) + max(style.space, evenly * step * _BETWEEN_FIGURES)
        return rows

    rows = packed(len(figures))
    even = packed(math.ceil(len(figures) / max(1, len(rows))))
    return [_row(row, step, width) for row in (even if evenly and len(even) == len(rows) else rows)]


def _row(figures: list[RouteFigure], step: float, width: float) -> Block:
    """The captions share a line."""
    widths = [figure.width(step) for figure in figures]
    spare, tallest = (
        max(0, width - sum(widths)) / len(widths),
        max(f.shape_height(step) for f in figures),
    )
    across, parts = 0.0, []
    for figure, wide in zip(figures, widths, strict=True):
        parts.append(
            (across + (wide + spare) / 2, tallest - figure.shape_height(step), figure.block(step))
        )
        across += wide + spare
    return placed(parts)
