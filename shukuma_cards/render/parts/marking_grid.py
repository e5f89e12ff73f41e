"""A class's marks as a grid: a row for each pupil, and a column for each hidden word."""

import math
from collections.abc import Callable, Iterator, Sequence

from shukuma_cards.referee.marking import Mark, Marking
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    gap,
    one_line,
    paragraph,
    placed,
    stack,
    text_lines,
)
from shukuma_cards.render.layout.pen import CENTRE, RIGHT, Pen
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.parts.furniture import subhead
from shukuma_cards.render.parts.paging import under_heading

# In body sizes.
_NARROWEST_COLUMN, _WIDEST_COLUMN, _ROW_HEIGHT = 1.6, 7, 2
_TICK, _TICK_WEIGHT = ((-0.42, 0.02), (-0.12, 0.36), (0.44, -0.4)), 0.16

_WIDEST_NAMES = 0.28  # As a share of the page's width.
_TALLEST_HEADING = 0.3  # As a share of its height.


def marking_blocks(frame: Frame, marking: Marking) -> Iterator[Block]:
    """Words that would not fit across go in further grids."""
    style, count = frame.style, len(marking.words)
    names = [pupil.name for pupil in marking.pupils] + [style.say("results.found_by")]
    left = min(frame.width * _WIDEST_NAMES, max(map(style.strong.width, names)) + style.space)
    left = max(left, min(frame.width / 2, max(map(style.strong.widest_piece, names)) + style.space))
    total = (
        style.strong.width(style.say("results.found_of", found=count, count=count)) + style.space
    )
    room = frame.width - left - total
    grids = math.ceil(count / max(1, room // (style.body.size * _NARROWEST_COLUMN)))
    yield subhead(style, style.say("results.found"), frame.width)
    yield from text_lines(style.say("results.legend"), style.small, frame.width)
    for grid in range(grids):
        columns = range(count * grid // grids, count * (grid + 1) // grids)
        pitch = min(room / len(columns), style.body.size * _WIDEST_COLUMN)
        yield gap(style.space)
        yield from _Grid(frame, marking, columns, left, pitch).blocks()
    slips = [
        f"{pupil.name}: {mark.written} ({word})"
        for pupil in marking.pupils
        for word, mark in zip(marking.words, pupil.marks, strict=True)
        if mark.finding == "misspelt"
    ]
    if slips:
        yield gap(style.space)
        text = style.say("results.misspellings", slips="; ".join(slips))
        yield from text_lines(text, style.body, frame.width)


class _Grid:
    def __init__(
        self, frame: Frame, marking: Marking, columns: range, left: float, pitch: float
    ) -> None:
        self._frame, self._marking, self._columns = frame, marking, columns
        self._left, self._pitch = left, pitch

    def blocks(self) -> Iterator[Block]:
        style, marking, count = self._frame.style, self._marking, len(self._marking.words)
        rows = [
            self._row(
                pupil.name,
                [_mark(style, pupil.marks[at]) for at in self._columns],
                style.say("results.found_of", found=pupil.found, count=count)
                * (count - 1 in self._columns),
            )
            for pupil in marking.pupils
        ]
        found_by = marking.found_by
        totals = [_figure(style, str(found_by[at])) for at in self._columns]
        rows.append(self._row(style.say("results.found_by"), totals, "", is_shaded=True))
        top, title = self._heading(), style.say("results.found")
        again = subhead(style, style.say("results.continued", title=title), self._frame.width)
        return under_heading(top, rows, stack([again, top]))

    def _heading(self) -> Block:
        frame, style = self._frame, self._frame.style
        words = [self._marking.words[at] for at in self._columns]
        tallest = frame.height * _TALLEST_HEADING
        lettering = style.strong.fitted(max(words, key=style.strong.width), tallest, style.least)
        height = max(map(lettering.width, words)) + style.narrow_gap

        def draw(pen: Pen, x: float, y: float) -> None:
            for at, word in enumerate(words):
                with pen.turned(x + self._left + (at + 1 / 2) * self._pitch, y):
                    pen.text(
                        height - style.narrow_gap, lettering.cap_height / 2, word, lettering, RIGHT
                    )
            pen.line(style.medium_rule, (x, y + height), (x + frame.width, y + height))

        return Block(height, draw)

    def _row(
        self,
        name: str,
        cells: Sequence[Callable[[float], Block]],
        total: str,
        *,
        is_shaded: bool = False,
    ) -> Block:
        style, width = self._frame.style, self._frame.width
        named = paragraph(name, style.strong if is_shaded else style.body, self._left - 2)
        height = max(style.body.size * _ROW_HEIGHT, named.height + 2)
        edges = [self._left + at * self._pitch for at in range(len(cells) + 1)]

        def draw(pen: Pen, x: float, y: float) -> None:
            pen.box(x, y, width, height, style.fill("panel") if is_shaded else None)
            pen.line(style.rule, (x, y + height), (x + width, y + height))
            for edge in edges:
                pen.line(style.rule, (x + edge, y), (x + edge, y + height))

        parts = [(0.0, 0.0, Block(height, draw)), (0, (height - named.height) / 2, named)]
        parts += [
            (at + self._pitch / 2, 0, cell(height)) for at, cell in zip(edges, cells, strict=False)
        ]
        return placed([*parts, (width, 0, one_line(total, style.strong, RIGHT, height))])


def _figure(style: Style, text: str) -> Callable[[float], Block]:
    return lambda height: one_line(text, style.body, CENTRE, height)


def _mark(style: Style, mark: Mark) -> Callable[[float], Block]:
    if mark.finding != "found":
        return _figure(
            style, "" if mark.finding == "missed" else style.say(f"results.{mark.finding}")
        )
    size = style.body.size
    stroke = style.stroke("accent", size * _TICK_WEIGHT)

    def tick(pen: Pen, x: float, y: float) -> None:
        pen.line(stroke, *((x + across * size, y + down * size) for across, down in _TICK))

    return lambda height: placed([(0, height / 2, Block(0, tick))])
