"""Pouring blocks over loose pages, under a head and over a foot."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    column_width,
    flow,
    framed,
    gap,
    keep_with_next,
    side_by_side,
    stack,
)

_FEWEST_LINES_UNDER_OPENING = 8


def paged(
    frame: Frame,
    top: Block | Callable[[list[Block]], Block],
    blocks: Iterable[Block],
    bottom: Block,
    *,
    columns: int = 1,
    opening: Block | None = None,
) -> Iterator[Block]:
    """Flow blocks over as many pages as they take.

    The top may depend on what its page holds. The opening spans the first page's columns.
    """
    top_of = top if callable(top) else lambda _: top
    room = frame.height - top_of([]).height - bottom.height
    opening = opening or gap(0)
    least_room = _FEWEST_LINES_UNDER_OPENING * frame.style.body.leading
    if opening.height and room - opening.height < least_room:
        yield framed(frame, [top_of([]), opening], bottom)
        opening = gap(0)
    poured = flow(blocks, room, [room - opening.height] * columns)
    pitch = column_width(frame.width, columns, frame.style.wide_gap) + frame.style.wide_gap
    while (page := list(islice(poured, columns))) or opening.height:
        held = [block for column in page for block in column]
        yield framed(frame, [top_of(held), opening, side_by_side(map(stack, page), pitch)], bottom)
        opening = gap(0)


def under_heading(
    heading: Block, blocks: Iterable[Block], again: Block | None = None
) -> Iterator[Block]:
    """The heading, and blocks that repeat it, or another, wherever they open a column."""
    yield keep_with_next(heading)
    for block in blocks:
        yield Block(block.height, block.draw, block.keeps_with_next, again or heading, block.word)
