"""A card's page: as large a board as leaves room for its rules and some lines to write on."""

from collections.abc import Iterator, Sequence
from itertools import starmap
from typing import NamedTuple

from shukuma_cards.puzzles.cards import Puzzle
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    flow,
    framed,
    gap,
    placed,
    shifted,
    stack,
)
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.parts.board import (
    centred_board,
    labelled_board,
    labelled_width,
    smallest_tile,
    tile_to_fit,
)
from shukuma_cards.render.parts.ruled import header_height, score_lines
from shukuma_cards.render.parts.rules_summary import (
    grade_strip,
    ladder_strip,
    sidebar,
    sidebar_width,
)

# In lines to write on.
_LEAST_LINES = 4
_FEWEST_LINES_WORTH_RULING = 2

# The least that a board may shrink to, as a share of the largest that its page could hold.
_LEAST_CARD_BOARD = 0.55
_LEAST_LARGE_PRINT_BOARD = 0.8
_LEAST_BOOK_BOARD = 0.76

_LEAST_BOARD_BESIDE_SIDEBAR = 0.86  # As a share of the board with its figures beneath.

# In points.
_LINES_SLACK = 2
_SLIVER = 0.01  # A stack puts no gap after a block of no height.

# What a book's page gives up for its board, in turn: lines to write on, and the ladder.
_BOOK_LINES_AND_LADDER = ((6, True), (4, True), (4, False), (3, False), (0, False))


class _BoardLayout(NamedTuple):
    block: Block
    tile_size: float


def card_bodies(
    frame: Frame, puzzle: Puzzle, terms: Terms, notes: Sequence[Block], *, lines: bool = True
) -> Iterator[Block]:
    """One body that fills the frame; or, when the notes would squeeze the board, several."""
    style, room = frame.style, frame.height - frame.style.space
    lines = lines and style.template.card.lines
    for_notes = stack([*notes, gap(1)], style.space).height
    for_lines = _lines_height(style, _LEAST_LINES) if lines else 0
    widest = tile_to_fit(style, frame.width, frame.height)
    share = _LEAST_LARGE_PRINT_BOARD if style.large_print and lines else _LEAST_CARD_BOARD
    least_tile = max(smallest_tile(style), widest * share)
    heights = (room - for_notes - for_lines, room)
    top, size = first_that_fits(
        (_board_and_figures(frame, puzzle, terms, height) for height in heights),
        lambda layout: layout.tile_size >= least_tile,
    )
    if size < max(smallest_tile(style), widest * _LEAST_LARGE_PRINT_BOARD * style.large_print):
        notes = [*_strips(frame, puzzle, terms), *notes]
        top = centred_board(frame, puzzle.card.tiles, room)
    spaced = [shifted(block, down=style.medium_gap) for block in (top, *notes)]
    written_on = False
    for page in flow(spaced, frame.height):
        spare = frame.height - stack(page).height - style.space
        if lines and spare >= _lines_height(style, _FEWEST_LINES_WORTH_RULING):
            page += [gap(style.space), score_lines(style, frame.width, spare)]
            written_on = True
        yield stack(page)
    if lines and not written_on:
        yield shifted(score_lines(style, frame.width, room), down=style.space)


def book_puzzle_body(frame: Frame, puzzle: Puzzle, terms: Terms, *, facing: bool) -> Block:
    """Always one page, for a book's plan is fixed before its cards are known.

    With a facing page to write on, the board has this one to itself.
    """
    style = frame.style
    room = frame.height - style.wide_gap
    lined = style.template.card.lines and not facing
    least_tile = max(
        smallest_tile(style), _LEAST_BOOK_BOARD * tile_to_fit(style, frame.width, room)
    )

    def leaving_room_for(lines: int, ladder: bool) -> _BoardLayout:
        height = room - _lines_height(style, lines) * lined
        return _board_and_figures(frame, puzzle, terms, height, ladder and not facing)

    top, _ = first_that_fits(
        starmap(leaving_room_for, _BOOK_LINES_AND_LADDER),
        lambda layout: layout.tile_size >= least_tile,
    )
    writing = score_lines(style, frame.width, (room - top.height) * lined)
    return framed(frame, [gap(style.narrow_gap), top, gap(style.space), writing], gap(0))


def _lines_height(style: Style, count: int) -> float:
    return header_height(style) + count * style.pitch + style.space + _LINES_SLACK


def _strips(frame: Frame, puzzle: Puzzle, terms: Terms, ladder: bool = True) -> list[Block]:
    style = frame.style
    strips = [grade_strip(style, frame.width, puzzle.grade)]
    if ladder and style.template.card.ladder:
        strips.append(ladder_strip(style, frame.width, terms.rules.min_length))
    return strips


def _board_and_figures(
    frame: Frame, puzzle: Puzzle, terms: Terms, height: float, ladder: bool = True
) -> _BoardLayout:
    """The figures go beside the board or beneath it, whichever leaves the tiles larger."""
    style, width, shortest = frame.style, frame.width, terms.rules.min_length
    below = stack([gap(_SLIVER), *_strips(frame, puzzle, terms, ladder)], style.small_gap)
    size = tile_to_fit(style, width, height - below.height)

    panel_width = sidebar_width(style)
    beside = tile_to_fit(style, width - panel_width - style.medium_gap, height)
    least_beside = max(size * _LEAST_BOARD_BESIDE_SIDEBAR, smallest_tile(style))
    if beside >= least_beside and not style.large_print:
        grid = labelled_board(style, puzzle.card.tiles, beside)
        inset = style.label.leading
        panel = sidebar(style, puzzle.grade, shortest, grid.height - 2 * inset)
        if 0 < panel.height <= grid.height - inset:
            left = (width - panel_width - style.medium_gap - labelled_width(style, beside)) / 2
            both = placed([(left, 0, grid), (width - panel_width, inset, panel)])
            return _BoardLayout(both, beside)
    grid = centred_board(frame, puzzle.card.tiles, height - below.height)
    return _BoardLayout(stack([grid, below]), size)
