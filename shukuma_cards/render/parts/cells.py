"""Several puzzles or answers on a page: their boxes, and the heading of each."""

from collections.abc import Callable, Sequence

from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    anchor,
    column_width,
    columns_in,
    framed,
    gap,
    one_line,
    paragraph,
    placed,
    reference,
    rule,
    stack,
)
from shukuma_cards.render.layout.pen import RIGHT, Reference
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.layout.type import Type
from shukuma_cards.render.parts.names import WIDEST_BOOK_PAGE, page_reference

_CELL_TITLE = 1.1  # In body sizes.
_GAP_UNDER_CELL_HEAD = 2  # In points.
_GRID_ROW_GAP = 0.7  # In wide gaps.


def cell_head(frame: Frame, title: str, name: str, to: Reference | None) -> Block:
    """The heading of one of several puzzles or answers on a page."""
    style, width = frame.style, frame.width
    lettering = _cell_type(style)
    link = reference(to, style.small, width) if to else gap(0)
    room = width - (style.small.width(to.worded(WIDEST_BOOK_PAGE)) + style.space if to else 0)
    crowded = lettering.width(title) > room
    text = paragraph(title, lettering, width)
    drop = text.height if crowded else lettering.baseline() - style.small.baseline()
    line = placed([(0, 0, text), (0, drop, link)])
    underline = rule(style.medium_rule, width, style.rule_height)
    return stack([anchor(name), line, underline, gap(_GAP_UNDER_CELL_HEAD)])


def answer_head(frame: Frame, place: int, note: str = "", *, goes_on: bool = False) -> Block:
    """The note stands before the page number, if there is room."""
    style, back = frame.style, page_reference(frame.style, "book.see_puzzle", f"puzzle-{place}")
    title = style.say("book.puzzle", place=place)
    top = cell_head(frame, title, f"answer-{place}", None if goes_on else back)
    right = frame.width - style.small.width(back.worded(WIDEST_BOOK_PAGE)) - style.wide_gap
    if not note or _cell_type(style).width(title) + style.space + style.small.width(note) > right:
        return top
    drop = _cell_type(style).baseline() - style.small.baseline()
    return placed([(0, 0, top), (right, drop, one_line(note, style.small, RIGHT))])


def _cell_type(style: Style) -> Type:
    return style.title.sized(max(style.least, style.body.size * _CELL_TITLE))


def rows_of(frame: Frame, height: float) -> int:
    """How many boxes of this height `grid_of` can fit down the frame."""
    return columns_in(frame.height, height, frame.style.wide_gap * _GRID_ROW_GAP)


def box_in_grid(frame: Frame, across: int, down: int) -> Frame:
    space = frame.style.wide_gap
    height = column_width(frame.height, down, space * _GRID_ROW_GAP)
    return Frame(frame.style, column_width(frame.width, across, space), height)


def grid_of(
    frame: Frame, across: int, down: int, cells: Sequence[Callable[[Frame], Block]]
) -> Block:
    """Equal boxes in reading order, each filled by its own function."""
    space, box = frame.style.wide_gap, box_in_grid(frame, across, down)
    return placed(
        (
            at % across * (box.width + space),
            at // across * (box.height + space * _GRID_ROW_GAP),
            framed(box, [cell(box)], gap(0)),
        )
        for at, cell in enumerate(cells)
    )
