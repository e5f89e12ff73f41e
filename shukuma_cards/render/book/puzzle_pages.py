"""The body of a book: section openers, puzzles, the score log and the answers."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from shukuma_cards.editions.book import Contents
from shukuma_cards.editions.puzzle import Key, Terms
from shukuma_cards.editions.recipe import Section
from shukuma_cards.game.answer import Answer
from shukuma_cards.render.answers import entry
from shukuma_cards.render.blocks import (
    Block,
    Frame,
    anchor,
    as_many_as_fit,
    column_width,
    columns_in,
    framed,
    gap,
    kept,
    paragraph,
    placed,
    prose,
    reused,
    shifted,
    side_by_side,
    stack,
)
from shukuma_cards.render.board import (
    BOARD_HEIGHT,
    BOARD_WIDTH,
    board,
    smallest_tile,
    word_in_tiles,
)
from shukuma_cards.render.book.leaf import Leaf, chapter_head
from shukuma_cards.render.card_page import book_puzzle_body
from shukuma_cards.render.furniture import (
    card_name,
    cell_head,
    grid_of,
    gutter,
    head,
    see,
    seed_note,
)
from shukuma_cards.render.pen import CENTRE, RIGHT
from shukuma_cards.render.ruled import column, least_width, rows_in, ruled, score_lines
from shukuma_cards.render.rules import ladder_strip, pips, pips_width, reading_type
from shukuma_cards.render.style import Style


def section_title(style: Style, section: Section) -> str:
    level = style.say(f"card.{section.difficulty}") if section.difficulty else ""
    if section.kind == "rummy":
        level = ": ".join(filter(None, [style.say("rummy.section"), level]))
    return section.title or level or style.say("book.section")


def span_of(style: Style, places: range) -> str:
    if len(places) == 1:
        return style.say("book.puzzle", place=places[0])
    return style.say("book.puzzles", first=places[0], last=places[-1])


def opener(
    frame: Frame, section: Section, places: range, extra: Sequence[Block] = ()
) -> list[Block]:
    style, width, title = frame.style, frame.width, section_title(frame.style, section)
    level, text = section.difficulty, section.text
    if text is None:
        text = style.say(f"book.{level}") if level and section.kind == "shukuma" else ""
    if title.isascii() and title.isalpha() and len(title) <= 10:
        name = word_in_tiles(style, title.upper(), width, width / 6)
    else:
        name = paragraph(title, style.title.fitted(title, width, style.least, 3), width, CENTRE)
    blocks = [
        stack([anchor(f"section-{places[0]}", title), name]),
        gap(style.space * 2),
        paragraph(span_of(style, places), style.heading, width, CENTRE),
        gap(style.space),
        shifted(pips(style, level), (width - pips_width(style)) / 2) if level else gap(0),
        gap(style.space),
        *(shifted(b, width * 0.1) for b in prose(text, reading_type(style), width * 0.8, CENTRE)),
        *extra,
    ]
    blocks[0] = shifted(blocks[0], down=max(0, frame.height - stack(blocks).height) * 0.38)
    return blocks


def puzzle_leaves(
    frame: Frame, terms: Terms, contents: Contents, places: range, title: str
) -> list[Leaf]:
    style = frame.style

    # Large print on a small page leaves no room to write under the board.
    facing = style.template.card.lines and frame.height < style.least * 39

    def body(place: int) -> Block:
        puzzle, name = contents.puzzles[place], style.say("book.puzzle", place=place)
        top = head(frame, name, card_name(style, puzzle.card), seed_note(style, puzzle.card))
        rest = frame._replace(height=frame.height - top.height)
        below = book_puzzle_body(rest, puzzle, terms, facing=facing)
        return stack([anchor(f"puzzle-{place}", name, 1), top, below])

    ladder = stack([ladder_strip(style, frame.width, terms.rules.min_length), gap(style.space)])
    lines = reused(stack([ladder, score_lines(style, frame.width, frame.height - ladder.height)]))
    leaves = []
    for place in places:
        to = see(style, "page.see_answers", f"answer-{place}")
        leaves.append(Leaf(partial(body, place), title, see=to))
        leaves += [Leaf(lambda: lines, style.say("book.puzzle", place=place))] * facing
    return leaves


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

    def body(first: int) -> Block:
        runs = (places[at : at + rows] for at in range(first, first + rows * across, rows))
        tables = (
            ruled(style, width, frame.height - top.height, columns, rows, [[str(p)] for p in run])
            for run in runs
        )
        return stack([top, side_by_side(tables, width + gutter(style))])

    return [Leaf(partial(body, first)) for first in range(0, len(places), rows * across)]


def answer_leaves(
    frame: Frame,
    places: Sequence[int],
    shape: Callable[[Frame], tuple[int, int]],
    cell: Callable[[int, Frame], Block],
    opening: Block,
) -> list[Leaf]:
    """`shape` gives how many cells go across and down; `cell` makes one for a place."""
    title = frame.style.say("key.title")

    def body(top: Block, room: Frame, some: Sequence[int]) -> Block:
        cells = [partial(cell, place) for place in some]
        return framed(frame, [top, grid_of(room, *shape(room), cells)], gap(0))

    leaves: list[Leaf] = []
    done = 0
    while done < len(places):
        top = gap(0) if leaves else opening
        room = frame._replace(height=frame.height - top.height)
        count = math.prod(shape(room))
        some = places[done : done + count]
        made = partial(body, top, room, some) if some else partial(shifted, top)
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
    back = see(style, "book.see_puzzle", f"puzzle-{place}")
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
    kind = style.body.sized(style.small.size)

    def line(answer: Answer) -> Block:
        points = f"{answer.points:,}"
        word = entry(style, kind, tiles, answer, width - kind.width(points) - 2)
        figure = paragraph(points, style.small, width, RIGHT)
        return Block(word.height, placed([(0, 0, word), (0, -0.2, figure)]).draw)

    heading = kept(paragraph(style.say(f"key.{name}"), style.label, width))
    return stack(as_many_as_fit(chain([heading], map(line, answers)), frame.height))
