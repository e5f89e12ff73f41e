"""The board game, to print and cut out: the tiles, a mat to lay them on, and a leaflet."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.answer import Answer
from shukuma_cards.game.bag import BAG, BLANK
from shukuma_cards.game.deal import deal
from shukuma_cards.game.grid import PLACES, REFS, ROWS, TILE_NAMED
from shukuma_cards.messages import Field
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    framed,
    gap,
    paragraph,
    placed,
    prose,
    shifted,
    stack,
)
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.pen import CENTRE, Pen
from shukuma_cards.render.layout.style import MM, Style
from shukuma_cards.render.layout.type import Type
from shukuma_cards.render.pages.handout import Handout, PageSetup
from shukuma_cards.render.parts.board import labelled_board, labelled_width, letter, tile_to_fit
from shukuma_cards.render.parts.furniture import foot, head, subhead
from shukuma_cards.render.parts.paging import paged
from shukuma_cards.render.parts.rules_summary import rules_in_full

_MAT_EASE = 1.02  # Hand-cut tiles need a little more room than they measure.
_EXAMPLE = (6, "WATERED", "C2")

# In tile widths. A bar under each letter shows which way up it goes.
_LETTER_SIZE, _LETTER_CENTRE = 0.55, 0.43
_BAR_LEFT, _BAR_TOP, _BAR_WIDTH, _BAR_HEIGHT = 0.33, 0.84, 0.34, 0.04
_MAT_REF_SIZE = 0.22

_EXAMPLE_SHARE = 0.6  # Of the leaflet's width.
_SMALLEST_EXAMPLE_TILE = 2  # In least type sizes.
_WIDEST_PIECE = 88  # A stand-in, to measure the head before the mat's pieces are counted.


def tiles_pdf(setup: PageSetup, terms: Terms, millimetres: float) -> bytes:
    frame = setup.frame()
    title = setup.title or frame.style.say("page.title")
    bottom = foot(frame, frame.style.say("page.credit"))
    size = millimetres * MM
    pages = [
        *_tile_sheets(frame, title, bottom, size),
        *_mat_sheets(frame, title, bottom, size * _MAT_EASE),
        *_leaflet(frame, title, bottom, terms),
    ]
    return Handout(setup, title).add(frame, pages).finish()


def _top(frame: Frame, title: str, name: str, note: str) -> Block:
    style = frame.style
    lines = [
        head(frame, title, name, emblem=True),
        paragraph(note, style.text, frame.width),
        gap(1),
    ]
    return stack(lines, style.small_gap)


def _fitting(room: float, size: float) -> int:
    if room < size:
        raise ShukumaError(
            "Tiles of that size don't fit this paper. Lower ", Field("tile_size"), "."
        )
    return int(room // size)


def _tile_sheets(frame: Frame, title: str, bottom: Block, size: float) -> Iterator[Block]:
    style = frame.style
    top = _top(frame, title, style.say("tiles.title"), style.say("tiles.cut"))
    across = _fitting(frame.width - 1, size)
    per_sheet = across * _fitting(frame.height - top.height - bottom.height - 1, size)
    faces = sorted(BAG, key=lambda face: face == BLANK)
    for first in range(0, len(faces), per_sheet):
        grid = _tiles(style, faces[first : first + per_sheet], across, size)
        yield framed(frame, [top, shifted(grid, (frame.width - across * size) / 2)], bottom)


def _tiles(style: Style, faces: Sequence[str], across: int, size: float) -> Block:
    rows = [faces[at : at + across] for at in range(0, len(faces), across)]
    lettering = style.tile.sized(max(style.least, size * _LETTER_SIZE))
    cut = style.stroke("edge", style.thin_line)

    def draw(pen: Pen, x: float, y: float) -> None:
        for (down, row), at in product(enumerate(rows), range(across)):
            if at < len(row):
                left, top = x + at * size, y + down * size
                pen.box(left, top, size, size, style.fill("blank" if row[at] == BLANK else "tile"))
                letter(pen, left + size / 2, top + size * _LETTER_CENTRE, row[at], lettering)
                bar = left + size * _BAR_LEFT, top + size * _BAR_TOP
                pen.box(*bar, size * _BAR_WIDTH, size * _BAR_HEIGHT, style.colours["accent"])
        # One straight cut parts each pair of rows, and each pair of columns.
        for down in range(len(rows) + 1):
            length = len(rows[max(0, down - 1)]) * size
            pen.line(cut, (x, y + down * size), (x + length, y + down * size))
        for at in range(len(rows[0]) + 1):
            length = sum(len(row) >= at for row in rows) * size
            pen.line(cut, (x + at * size, y), (x + at * size, y + length))

    return Block(len(rows) * size, draw)


def _mat_sheets(frame: Frame, title: str, bottom: Block, size: float) -> Iterator[Block]:
    """Square tiles in staggered rows touch six others, just as hexagons do."""
    say, widest = frame.style.say, len(ROWS[1])
    longest_name = say("tiles.piece", piece=_WIDEST_PIECE, pieces=_WIDEST_PIECE)
    room = frame.height - _top(frame, title, longest_name, say("tiles.join")).height
    down = _evenly(len(ROWS), _fitting(room - bottom.height - 1, size))
    whole = widest * size <= frame.width
    across = widest if whole else _evenly(widest, _fitting(frame.width - size / 2, size))
    pieces = [
        piece
        for row, at in product(range(0, len(ROWS), down), range(0, widest, across))
        if (piece := [tile for tiles in ROWS[row : row + down] for tile in tiles[at : at + across]])
    ]
    for number, piece in enumerate(pieces, 1):
        name, note = say("tiles.mat"), ""
        if len(pieces) > 1:
            name, note = say("tiles.piece", piece=number, pieces=len(pieces)), say("tiles.join")
        yield framed(frame, [_top(frame, title, name, note), _mat(frame, piece, size)], bottom)


def _evenly(count: int, most: int) -> int:
    return math.ceil(count / math.ceil(count / most))


def _mat(frame: Frame, piece: Sequence[int], size: float) -> Block:
    style = frame.style
    lettering = style.small.sized(max(style.least, size * _MAT_REF_SIZE))
    rows, columns = zip(*(PLACES[tile] for tile in piece), strict=True)
    indent = (frame.width - ((max(columns) - min(columns)) / 2 + 1) * size) / 2

    def draw(pen: Pen, x: float, y: float) -> None:
        for tile, row, column in zip(piece, rows, columns, strict=True):
            left, top = x + indent + (column - min(columns)) * size / 2, y + (row - rows[0]) * size
            pen.box(left, top, size, size, None, style.stroke("edge", style.medium_line))
            pen.text(left + size / 2, top + lettering.baseline(size), REFS[tile], lettering, CENTRE)

    return Block((rows[-1] - rows[0] + 1) * size, draw)


def _leaflet(frame: Frame, title: str, bottom: Block, terms: Terms) -> Iterator[Block]:
    style, width, say = frame.style, frame.width, frame.style.say
    top = _top(frame, title, say("tiles.leaflet"), "")
    room = frame.height - top.height - bottom.height
    bag = ", ".join(f"{face}×{count}" for face, count in Counter(BAG).items())

    def set_in(lettering: Type) -> list[Block]:
        steps = {
            step: [
                subhead(style, say(f"tiles.{step}_heading"), width),
                *prose(text, lettering, width),
            ]
            for step in ("set_up", "begin", "end")
            for text in [say(f"tiles.{step}")]
        }
        rules = rules_in_full(style, terms, lettering, width)
        blocks = [*steps["set_up"], *steps["begin"], *rules, *steps["end"]]
        blocks += prose(f"{say('tiles.bag')}: {bag}", style.small, width)
        return blocks

    blocks = first_that_fits(
        map(set_in, (style.reading, style.text)), lambda text: stack(text).height <= room
    )
    example = _example(frame, terms, room - stack(blocks).height - style.space)
    return paged(frame, top, [*blocks, gap(style.space), example], bottom)


def _example(frame: Frame, terms: Terms, room: float) -> Block:
    """Only where there is room for it."""
    style, (number, word, start) = frame.style, _EXAMPLE
    size = tile_to_fit(style, frame.width * _EXAMPLE_SHARE, room - 1)
    if size < style.least * _SMALLEST_EXAMPLE_TILE or len(word) < terms.rules.min_length:
        return gap(0)
    tiles = deal(number).tiles
    answer = Answer(word, (start,), 0, tiles, (TILE_NAMED[start],))
    left = labelled_width(style, size) + style.wide_gap
    text = style.say("tiles.example", word=word, start=start, points=answer.points)
    caption = paragraph(text, style.reading, frame.width - left)
    grid = labelled_board(style, tiles, size, answer)
    return placed([(0, 0, grid), (left, max(0, grid.height - caption.height) / 2, caption)])
