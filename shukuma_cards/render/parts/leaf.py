"""A page of a book, before it is drawn."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    anchor,
    flow,
    gap,
    keep_with_next,
    paragraph,
    rule,
    stack,
)
from shukuma_cards.render.layout.pen import Reference


class Leaf(NamedTuple):
    body: Callable[[], Block]
    """Made only when drawn, so that pages can be counted before any card is chosen."""
    running_head: str = ""
    numbered: bool = True
    cross_reference: Reference | None = None


BLANK_LEAF = Leaf(partial(gap, 0), numbered=False)


def chapter_head(frame: Frame, name: str, title: str) -> Block:
    style = frame.style
    heading = paragraph(title, style.title.fitted(title, frame.width, style.least), frame.width)
    ruled = rule(style.heavy_rule, frame.width, 5)
    return keep_with_next(stack([anchor(name, title), heading, ruled, gap(style.space)]))


def flowed(frame: Frame, blocks: Iterable[Block], title: str) -> list[Leaf]:
    """The first page has its own heading, and so no running head."""
    pages = enumerate(flow(blocks, frame.height))
    return [Leaf(partial(stack, page), title if at else "") for at, page in pages]
