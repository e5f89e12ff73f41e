"""The pages of a book on which a reader keeps their scores."""

from collections.abc import Sequence
from functools import partial

from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    column_width,
    columns_in,
    side_by_side,
    stack,
)
from shukuma_cards.render.parts.furniture import (
    gutter,
)
from shukuma_cards.render.parts.leaf import Leaf, Puzzles, chapter_head
from shukuma_cards.render.parts.ruled import (
    column,
    least_width,
    rows_in,
    ruled,
)


def log_leaves(frame: Frame, places: Sequence[int]) -> list[Leaf]:
    style, title = frame.style, frame.style.say("book.log")
    columns = [
        column(style, "book.log_puzzle", 0),
        column(style, "page.date", 36, 0.5),
        column(style, "sheet.longest", 56, 1),
        column(style, "sheet.score", 32, 0.3),
    ]
    across = min(2, columns_in(frame.width, least_width(columns), gutter(style)))
    width = column_width(frame.width, across, gutter(style))
    top = chapter_head(frame, "log", title)
    rows = rows_in(style, frame.height - top.height)

    def body(first: int, _: Puzzles) -> Block:
        runs = (places[at : at + rows] for at in range(first, first + rows * across, rows))
        tables = (
            ruled(style, width, frame.height - top.height, columns, rows, [[str(p)] for p in run])
            for run in runs
        )
        return stack([top, side_by_side(tables, width + gutter(style))])

    return [Leaf(partial(body, first)) for first in range(0, len(places), rows * across)]
