"""The answers at the back of a book, several to a page."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from shukuma_cards.books.edition import Contents
from shukuma_cards.game.answer import Answer
from shukuma_cards.puzzles.shukuma import Key
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    as_many_as_fit,
    columns_in,
    framed,
    gap,
    keep_with_next,
    paragraph,
    placed,
    shifted,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.pen import RIGHT
from shukuma_cards.render.parts.answers import entry
from shukuma_cards.render.parts.board import (
    BOARD_HEIGHT,
    BOARD_WIDTH,
    board,
    smallest_tile,
)
from shukuma_cards.render.parts.furniture import (
    cell_head,
    grid_of,
    gutter,
    page_reference,
)
from shukuma_cards.render.parts.leaf import Leaf


def answer_leaves(
    frame: Frame,
    places: Sequence[int],
    shape: Callable[[Frame], tuple[int, int]],
    cell: Callable[[int, Frame], Block],
    opening: Block,
) -> list[Leaf]:
    """`shape` gives how many cells go across and down; `cell` makes one for a place."""
    title = frame.style.say("key.title")

    def body(top: Block, room: Frame, on_page: Sequence[int]) -> Block:
        cells = [partial(cell, place) for place in on_page]
        return framed(frame, [top, grid_of(room, *shape(room), cells)], gap(0))

    leaves: list[Leaf] = []
    done = 0
    while done < len(places):
        top = gap(0) if leaves else opening
        room = frame._replace(height=frame.height - top.height)
        count = math.prod(shape(room))
        on_page = places[done : done + count]
        made = partial(body, top, room, on_page) if on_page else partial(shifted, top)
        leaves.append(Leaf(made, "" if top.height else title))
        done += count
    return leaves


def answer_shape(frame: Frame) -> tuple[int, int]:
    least = frame.style.least
    if frame.height < least * 19:
        return 1, 0
    across = columns_in(frame.width, least * 35, gutter(frame.style))
    if not _has_room_beside(frame):
        return 1, 1
    return across, max(
        1, min(4, round(frame.height / (least * 21.5)), int(frame.height / least / 18))
    )


def _has_room_beside(frame: Frame) -> bool:
    return frame.width >= BOARD_WIDTH * smallest_tile(frame.style) + frame.style.least * 13


def answer_cell(contents: Contents, place: int, frame: Frame) -> Block:
    """The longest word traced, and beside or beneath it as many of the best as fit."""
    style, key = frame.style, contents.keys[place]
    tiles = key.card.tiles
    back = page_reference(style, "book.see_puzzle", f"puzzle-{place}")
    top = cell_head(frame, style.say("book.puzzle", place=place), f"answer-{place}", back)
    height, beside = frame.height - top.height, _has_room_beside(frame)
    size = min(frame.width * 0.45 / BOARD_WIDTH, height / BOARD_HEIGHT) if beside else 0
    size = max(smallest_tile(style), math.floor(size * 4) / 4)
    grid = board(style, tiles, size, key.longest[0] if key.longest else None)
    if beside:
        left = BOARD_WIDTH * size + style.space
        lists = _lists(Frame(style, frame.width - left, height), key)
        return stack([top, placed([(0, 0, grid), (left, 0, lists)])])
    lists = _lists(Frame(style, frame.width, height - grid.height - style.space / 2), key)
    centred = shifted(grid, (frame.width - BOARD_WIDTH * size) / 2)
    return stack([top, centred, gap(style.space / 2), lists])


def _lists(frame: Frame, key: Key) -> Block:
    style, tiles = frame.style, key.card.tiles
    if frame.width >= style.least * 29:
        space = gutter(style)
        wide = (frame.width - space) * 0.56
        longest = _list(frame._replace(width=wide), "longest", tiles, key.longest)
        narrow = frame._replace(width=frame.width - wide - space)
        return side_by_side([longest, _list(narrow, "no_blank", tiles, key.no_blank)], wide + space)
    first = _list(frame._replace(height=frame.height / 2 - 1), "longest", tiles, key.longest)
    rest = frame._replace(height=frame.height - first.height - 2)
    return stack([first, _list(rest, "no_blank", tiles, key.no_blank)], 2)


def _list(frame: Frame, name: str, tiles: str, answers: Sequence[Answer]) -> Block:
    style, width = frame.style, frame.width
    lettering = style.body.sized(style.small.size)

    def line(answer: Answer) -> Block:
        points = f"{answer.points:,}"
        word = entry(style, lettering, tiles, answer, width - lettering.width(points) - 2)
        figure = paragraph(points, style.small, width, RIGHT)
        return Block(word.height, placed([(0, 0, word), (0, -0.2, figure)]).draw)

    heading = keep_with_next(paragraph(style.say(f"key.{name}"), style.label, width))
    return stack(as_many_as_fit(chain([heading], map(line, answers)), frame.height))
