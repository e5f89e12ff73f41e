"""The answers at the back of a book, several to a page."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from shukuma_cards.render.layout.blocks import Block, Frame, framed, gap
from shukuma_cards.render.parts.furniture import grid_of
from shukuma_cards.render.parts.leaf import Cell, Leaf, Puzzles, plain_leaf


def answer_leaves(
    frame: Frame,
    places: Sequence[int],
    shape: Callable[[Frame], tuple[int, int]],
    cell: Cell,
    opening: Block,
) -> list[Leaf]:
    """`shape` gives how many cells go across and down; `cell` makes one for a place."""
    title = frame.style.say("key.title")

    def body(top: Block, room: Frame, on_page: Sequence[int], puzzles: Puzzles) -> Block:
        cells = [partial(cell, puzzles[place], place) for place in on_page]
        return framed(frame, [top, grid_of(room, *shape(room), cells)], gap(0))

    leaves: list[Leaf] = []
    done = 0
    while done < len(places):
        top = gap(0) if leaves else opening
        room = frame._replace(height=frame.height - top.height)
        count = math.prod(shape(room))
        on_page = places[done : done + count]
        leaf = Leaf(partial(body, top, room, on_page), "" if top.height else title)
        leaves.append(leaf if on_page else plain_leaf(top))
        done += count
    return leaves
