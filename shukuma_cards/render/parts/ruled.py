"""Ruled tables to write in: score lines, logs and scoresheets."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from shukuma_cards.render.layout.blocks import (
    Block,
    column_width,
    columns_in,
    gap,
    repeated,
    side_by_side,
)
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.pen import CENTRE, Pen
from shukuma_cards.render.layout.style import LEAST_WRITING_PITCH, Style
from shukuma_cards.render.layout.type import Type

# In points.
_HEADING_PAD_ACROSS, _LARGE_HEADING_PAD, _HEADING_PAD_DOWN = 6, 11, 4
_CELL_PAD, _LINES_SLACK = 2, 2
_NARROW_START = 22

_WORD_COLUMN_EMS, _NARROW_WORD_EMS = 7, 5


class Column(NamedTuple):
    heading: str
    width: float
    """The least that it needs."""
    stretch: float = 0


class ColumnSize(NamedTuple):
    least: float
    """In points."""
    stretch: float = 0
    """Its share of any spare width, against the other columns' shares."""


_START = ColumnSize(least=26, stretch=0.05)
_WORD = ColumnSize(least=63, stretch=1)
_POINTS = ColumnSize(least=28, stretch=0.08)
_TOTAL = ColumnSize(least=30, stretch=0.1)


def column(style: Style, key: str, least: float, stretch: float = 0) -> Column:
    heading = style.say(key)
    pad = _LARGE_HEADING_PAD if style.has_large_type else _HEADING_PAD_ACROSS
    return Column(heading, max(least, style.label.width(heading) + pad), stretch)


def play_columns(style: Style, *, total: bool = True) -> list[Column]:
    columns = [
        column(style, "sheet.start", *_START),
        column(
            style, "sheet.word", max(_WORD.least, style.body.size * _WORD_COLUMN_EMS), _WORD.stretch
        ),
        column(style, "sheet.points", *_POINTS),
        column(style, "sheet.total", *_TOTAL),
    ]
    return columns if total else columns[:-1]


def least_width(columns: Sequence[Column]) -> float:
    return sum(each.width for each in columns)


def header_height(style: Style) -> float:
    return style.label.leading + _HEADING_PAD_DOWN


def rows_in(style: Style, height: float, pitch: float = 0) -> int:
    return max(0, int((height - header_height(style) - 1) // (pitch or style.pitch)))


def ruled(
    style: Style,
    width: float,
    height: float,
    columns: Sequence[Column],
    rows: int,
    filled: Sequence[Sequence[str]] = (),
    examples: int = 0,
    hand: Type | None = None,
) -> Block:
    """The rows share the height. The first few may be examples, which are shaded.

    `hand` is the type of what a player is supposed to have written.
    """
    spare = (width - least_width(columns)) / sum(each.stretch for each in columns)
    edges = [0.0]
    for each in columns:
        edges.append(edges[-1] + each.width + spare * each.stretch)
    spans = list(pairwise(edges))
    top = header_height(style)
    pitch = (height - 1 - top) / rows
    plain = hand or style.body.coloured(style.small.colour)

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.box(x, y, width, top + examples * pitch, style.fill("panel"))
        for (left, right), each in zip(spans, columns, strict=True):
            down = y + style.label.baseline(top)
            pen.text(x + (left + right) / 2, down, each.heading, style.label, CENTRE)
        for edge in edges[1:-1]:
            pen.line(style.rule, (x + edge, y + top), (x + edge, y + height - 1))
        for row in range(rows + 1):
            stroke = style.rule if row else style.medium_rule
            pen.line(stroke, (x, y + top + row * pitch), (x + width, y + top + row * pitch))
        for row, cells in enumerate(filled):
            for (left, right), cell in zip(spans, cells, strict=False):
                lettering = plain.fitted(cell, right - left - _CELL_PAD, style.least)
                down = y + top + row * pitch + lettering.baseline(pitch)
                pen.text(x + (left + right) / 2, down, cell, lettering, CENTRE)

    return Block(height, draw)


class Ruling(NamedTuple):
    """Runs of lines to score on, side by side."""

    style: Style
    width: float
    across: int
    gutter: float
    columns: list[Column]
    pitch: float

    @property
    def fits(self) -> bool:
        return columns_in(self.width, least_width(self.columns), self.gutter) >= self.across

    def height_for(self, lines: int) -> float:
        return (
            header_height(self.style) + math.ceil(lines / self.across) * self.pitch + _LINES_SLACK
        )

    def lines_in(self, height: float) -> int:
        return self.across * rows_in(self.style, height, self.pitch)

    def filling(self, height: float) -> Block:
        if not (rows := rows_in(self.style, height, self.pitch)):
            return gap(0)
        width = column_width(self.width, self.across, self.gutter)
        run = _empty_run(self.style, width, height, tuple(self.columns), rows)
        return side_by_side([run] * self.across, width + self.gutter)


@lru_cache(maxsize=32)
def _empty_run(
    style: Style, width: float, height: float, columns: tuple[Column, ...], rows: int
) -> Block:
    return repeated(ruled(style, width, height, columns, rows))


@lru_cache(maxsize=16)
def rulings(style: Style, width: float) -> list[Ruling]:
    """From the roomiest to the closest, for a page that must hold a number of lines."""
    kept = None if style.template.card.points else 2
    full, brief = play_columns(style)[:kept], play_columns(style, total=False)[:kept]
    usual = first_that_fits(
        (
            Ruling(style, width, across, style.wide_gap, columns, style.pitch)
            for across, columns in [(2, full), (2, brief), (1, full)]
        ),
        lambda ruling: ruling.fits,
    )
    close = usual._replace(pitch=LEAST_WRITING_PITCH)
    narrow = [
        column(style, "sheet.start", _NARROW_START),
        column(style, "sheet.word", style.body.size * _NARROW_WORD_EMS, _WORD.stretch),
        column(style, "sheet.points", 0),
    ]
    more = close._replace(across=usual.across + 1, gutter=style.medium_gap)
    tried = (more._replace(columns=columns) for columns in (narrow[:kept], narrow[:-1]))
    crowded = [*islice((ruling for ruling in tried if ruling.fits), 1)]
    if close.pitch >= usual.pitch:
        return [usual, *crowded]
    return [usual, close, *(each._replace(pitch=usual.pitch) for each in crowded), *crowded]


def ruling_for(style: Style, width: float, height: float, lines: int) -> Ruling:
    """The roomiest that gives so many lines; or, if none does, the usual one."""
    choices = rulings(style, width)
    return next((each for each in choices if each.lines_in(height) >= lines), choices[0])
