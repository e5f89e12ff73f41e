"""Ruled tables to write in: score lines, logs and scoresheets."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from shukuma_cards.render.layout.blocks import Block, column_width, columns_in, gap, side_by_side
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.pen import CENTRE, Pen
from shukuma_cards.render.layout.style import Style

# In points.
_HEADING_PAD_ACROSS, _HEADING_PAD_DOWN = 6, 4
_CELL_PAD = 2

_WORD_COLUMN_EMS = 7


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
    return Column(heading, max(least, style.label.width(heading) + _HEADING_PAD_ACROSS), stretch)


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


def rows_in(style: Style, height: float) -> int:
    return max(0, int((height - header_height(style) - 1) // style.pitch))


def ruled(
    style: Style,
    width: float,
    height: float,
    columns: Sequence[Column],
    rows: int,
    filled: Sequence[Sequence[str]] = (),
    examples: int = 0,
) -> Block:
    """The rows share the height. The first few may be examples, which are shaded."""
    spare = (width - least_width(columns)) / sum(each.stretch for each in columns)
    edges = [0.0]
    for each in columns:
        edges.append(edges[-1] + each.width + spare * each.stretch)
    spans = list(pairwise(edges))
    top = header_height(style)
    pitch = (height - 1 - top) / rows
    plain = style.body.coloured(style.small.colour)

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


def score_lines(style: Style, width: float, height: float) -> Block:
    """As many lines as fit, in two runs if dropping the running total makes room for that."""
    rows = rows_in(style, height)
    if not rows:
        return gap(0)
    full, brief = play_columns(style), play_columns(style, total=False)

    def fits(layout: tuple[int, list[Column]]) -> bool:
        across, columns = layout
        return columns_in(width, least_width(columns), style.wide_gap) >= across

    across, columns = first_that_fits([(2, full), (2, brief), (1, full)], fits)
    run_width = column_width(width, across, style.wide_gap)
    run = ruled(style, run_width, height, columns, rows)
    return side_by_side([run] * across, run_width + style.wide_gap)
