"""A book's contents: its sections, and any puzzles that have titles."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    as_many_as_fit,
    column_width,
    columns_in,
    flow,
    gap,
    keep_with_next,
    no_room,
    one_line,
    paragraph,
    placed,
    reference,
    rule,
    shifted,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.pen import CENTRE, RIGHT, Pen, Reference
from shukuma_cards.render.layout.type import Type
from shukuma_cards.render.parts.board import TILE_HEIGHT, hexagon
from shukuma_cards.render.parts.filling import Pages, best_filled, bordered_leaves
from shukuma_cards.render.parts.leaf import Leaf, chapter_head, plain_leaf
from shukuma_cards.render.parts.ornament import over_border
from shukuma_cards.render.parts.rules_summary import pips, pips_width

_TITLE_TYPE = 1.15  # In body sizes, if that is less than the reading size.
_MOST_COLUMNS, _FEWEST_ROWS = 3, 3

# An entry with room to describe itself, in reading sizes.
_HEADING, _PAGE_TILE, _WIDEST_PAD = 1.45, 2.9, 2.2
_WIDEST_LINE = 36  # In ems. On a wider page the type grows.
_PAGE_NUMBER = 0.38  # In widths of its tile.


class Listed(NamedTuple):
    anchor: str
    title: str
    remark: str = ""
    puzzles: Sequence[tuple[int, str]] = ()
    """Each one's place and title."""
    about: str = ""
    difficulty: str | None = None


class _Spacing(NamedTuple):
    """Of the puzzles' titles."""

    scale: float
    narrowest: float
    """A column, in ems."""
    between: float
    """Its lines, in ems."""


_SPACINGS = (
    _Spacing(1, 13, 0),
    _Spacing(1, 13, 0.25),
    _Spacing(0.88, 12, 0),
    _Spacing(1.15, 13, 0.35),
    _Spacing(1.15, 13, 0.7),
    _Spacing(1.3, 15, 0.9),
    _Spacing(1.15, 30, 0.45),
    _Spacing(1.3, 30, 1),
)


def contents_pages(frame: Frame, entries: Sequence[Listed]) -> list[Leaf]:
    title = frame.style.say("book.contents")
    if body := described_contents(frame, entries):
        return [plain_leaf(body)]
    return bordered_leaves(frame, best_filled(frame, _settings(frame, entries)), title)


def _settings(frame: Frame, entries: Sequence[Listed]) -> Iterator[Pages]:
    usual, *others = _SPACINGS
    yield list(flow(_brief(frame, entries, usual), frame.height))
    for spacing in others if any(entry.puzzles for entry in entries) else ():
        with suppress(ShukumaError):  # A long title may not fit in larger type.
            yield list(flow(_brief(frame, entries, spacing), frame.height))


def described_contents(frame: Frame, entries: Sequence[Listed]) -> Block | None:
    """Spread over the frame, unless it can't hold them or they have puzzles to list."""
    if any(entry.puzzles for entry in entries):
        return None
    style, head = frame.style, chapter_head(frame, "contents", frame.style.say("book.contents"))
    em = max(style.reading.size, frame.width / _WIDEST_LINE)
    for is_full in (True, False):
        rows = [_described(frame, entry, em, is_full=is_full) for entry in entries]
        pad = (frame.height - head.height - stack(rows).height) / (2 * len(rows)) - 1
        if pad >= style.tight_gap:
            pad, line = min(pad, em * _WIDEST_PAD), rule(style.rule, frame.width, 1)
            padded = (stack([gap(pad), row, gap(pad), line]) for row in rows)
            return over_border(frame, stack([head, shifted(stack(padded), down=-style.narrow_gap)]))
    return None


def _described(frame: Frame, entry: Listed, em: float, *, is_full: bool) -> Block:
    style = frame.style
    size = max(em * _PAGE_TILE, style.least / _PAGE_NUMBER) * (is_full or not style.has_large_type)
    figures = style.strong.sized(max(style.least, size * _PAGE_NUMBER))
    wide = size or figures.width("888")
    room = frame.width - wide - style.wide_gap
    display = style.title.sized(em * _HEADING).fitted(entry.title, room, style.heading.size)
    title = paragraph(entry.title, display, room)
    if (
        entry.difficulty
        and (left := display.width(entry.title) + style.space) + pips_width(style) < room
    ):
        marks = pips(style, entry.difficulty)
        title = placed([(0, 0, title), (left, (title.height - marks.height) / 2, marks)])
    top = stack([title, paragraph(entry.remark, style.text.sized(em), room)])
    about = paragraph(entry.about * is_full, style.aside.sized(em), room)
    height = max(top.height + about.height, size * TILE_HEIGHT)

    def tile(pen: Pen, x: float, y: float) -> None:
        if size:
            hexagon(
                pen,
                (x + size / 2, y + height / 2),
                size - 2,
                style.fill("panel"),
                style.medium_rule,
                0,
            )

    number = reference(Reference(entry.anchor), figures, wide, CENTRE)
    down = (height - top.height - about.height) / 2
    return placed(
        [
            (0, down, top),
            (frame.width - wide, 0, Block(height, tile)),
            (frame.width - wide, (height - number.height) / 2, number),
            (0, down + top.height, about),
        ]
    )


def _brief(frame: Frame, entries: Sequence[Listed], spacing: _Spacing) -> list[Block]:
    style, width = frame.style, frame.width
    bold = style.title.sized(style.reading.size * max(1, spacing.scale))
    figures = style.strong.sized(bold.size)
    room = width - figures.width("8888") - style.space
    is_long = style.has_large_type or any(entry.puzzles for entry in entries)
    between = style.space if is_long else style.double_gap
    ruled = rule(style.rule, width, between + 2 * spacing.between * bold.size)
    blocks = [chapter_head(frame, "contents", style.say("book.contents"))]
    for name, heading, remark, puzzles, *_ in entries:
        remark = "" if puzzles else remark
        text = stack([paragraph(heading, bold, room), paragraph(remark, style.body, room)])
        row = placed([(0, 0, text), (0, 0, reference(Reference(name), figures, width))])
        if puzzles:
            *_, last_page = flow([*blocks, row], frame.height)
            titles = _titles(frame, puzzles, spacing, row, stack(last_page).height)
            blocks += [keep_with_next(row), *titles]
            blocks += [ruled] if _has_room(frame, blocks, ruled) else []
        else:
            blocks.append(stack([row, ruled]))
    return blocks


def _has_room(frame: Frame, blocks: list[Block], more: Block) -> bool:
    *_, last_page = flow(blocks, frame.height)
    return stack([*last_page, more]).height <= frame.height


def _titles(
    frame: Frame,
    puzzles: Sequence[tuple[int, str]],
    spacing: _Spacing,
    heading: Block,
    taken: float,
) -> Iterator[Block]:
    """A block for each page that they are on, to be read down its columns."""
    style = frame.style
    size = min(style.reading.size, style.body.size * _TITLE_TYPE) * spacing.scale
    lettering = style.reading.sized(max(style.least, size))
    across = columns_in(frame.width, lettering.size * spacing.narrowest, style.double_gap)
    across = min(_MOST_COLUMNS, across)
    width = column_width(frame.width, across, style.double_gap)
    indent = style.strong.sized(lettering.size).width("8" * max(2, len(str(puzzles[-1][0]))))
    lines = [_line(frame._replace(width=width), lettering, indent, *each) for each in puzzles]
    lines = [shifted(line, down=lettering.size * spacing.between) for line in lines]
    room = frame.height - taken
    if room < max(_FEWEST_ROWS * lettering.leading, lines[0].height):
        room = frame.height - heading.height
    while lines:
        columns, rest = [], lines
        down = math.ceil(len(lines) / across)
        for _ in range(across):
            columns.append(as_many_as_fit(rest[:down], room))
            rest = rest[len(columns[-1]) :]
        if len(rest) == len(lines):
            raise no_room()
        yield side_by_side(map(stack, columns), width + style.double_gap)
        lines, room = rest, frame.height


def _line(frame: Frame, lettering: Type, indent: float, place: int, title: str) -> Block:
    style = frame.style
    figures = style.body.sized(lettering.size)
    left = indent + style.narrow_gap
    text = paragraph(title, lettering, frame.width - left - figures.width("888") - style.tight_gap)
    number = one_line(str(place), style.strong.sized(lettering.size), RIGHT)
    page = reference(Reference(f"puzzle-{place}"), figures, frame.width)
    return placed([(indent, 0, number), (left, 0, text), (0, 0, page)])
