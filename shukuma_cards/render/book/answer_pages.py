"""The hints and answers at the back of a book, several to a page."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from shukuma_cards.render.layout.blocks import Block, Frame, framed, gap, no_room
from shukuma_cards.render.parts.cells import grid_of
from shukuma_cards.render.parts.leaf import Cell, Leaf, Puzzles, plain_leaf
from shukuma_cards.render.parts.ornament import over_border


def answer_leaves(
    frame: Frame,
    places: Sequence[int],
    shape: Callable[[Frame], tuple[int, int]],
    cells: Sequence[Cell],
    opening: Block,
    title: str,
) -> list[Leaf]:
    """`shape` gives how many cells go across and down. Each place fills each of `cells`."""
    wanted = list(product(places, cells))

    def body(top: Block, room: Frame, on_page: list[tuple[int, Cell]], puzzles: Puzzles) -> Block:
        filled = [partial(cell, puzzles[place], place) for place, cell in on_page]
        return framed(frame, [top, grid_of(room, *shape(room), filled)], gap(0))

    leaves: list[Leaf] = []
    done = 0
    while done < len(wanted):
        top = gap(0) if leaves else opening
        room = frame._replace(height=frame.height - top.height)
        count = math.prod(shape(room))
        if leaves and not count:
            raise no_room()
        on_page = wanted[done : done + count]
        leaf = Leaf(partial(body, top, room, on_page), "" if top.height else title)
        leaves.append(leaf if on_page else plain_leaf(over_border(frame, top)))
        done += count
    return leaves
