"""A card's page: as large a board as leaves room for its rules and some lines to write on."""

from collections.abc import Iterator, Sequence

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

_LEAST_LINES = 4


def card_bodies(
    frame: Frame, puzzle: Puzzle, terms: Terms, notes: Sequence[Block], *, lines: bool = True
) -> Iterator[Block]:
    """One body that fills the frame; or, when the notes would squeeze the board, several."""
    style, room = frame.style, frame.height - frame.style.space
    lines = lines and style.template.card.lines
    for_notes = stack([*notes, gap(1)], style.space).height
    for_lines = _lines_height(style, _LEAST_LINES) if lines else 0
    top, size = _board_and_figures(frame, puzzle, terms, room - for_notes - for_lines)
    widest = tile_to_fit(style, frame.width, frame.height)
    if size < max(smallest_tile(style), widest * (0.8 if style.large_print and lines else 0.55)):
        top, size = _board_and_figures(frame, puzzle, terms, room)
    if size < max(smallest_tile(style), widest * 0.8 * style.large_print):
        notes = [*_strips(frame, puzzle, terms), *notes]
        top = centred_board(frame, puzzle.card.tiles, room)
    spaced = [shifted(block, down=style.space * 0.8) for block in (top, *notes)]
    written_on = False
    for page in flow(spaced, frame.height):
        left = frame.height - stack(page).height - style.space
        if lines and left >= _lines_height(style, 2):
            page += [gap(style.space), score_lines(style, frame.width, left)]
            written_on = True
        yield stack(page)
    if lines and not written_on:
        yield shifted(score_lines(style, frame.width, room), down=style.space)


def book_puzzle_body(frame: Frame, puzzle: Puzzle, terms: Terms, *, facing: bool) -> Block:
    """Always one page, for a book's plan is fixed before its cards are known.

    With a facing page to write on, the board has this one to itself.
    """
    style = frame.style
    room = frame.height - 1.5 * style.space
    lined = style.template.card.lines and not facing
    for lines, ladder in ((6, True), (4, True), (4, False), (3, False), (0, False)):
        height = room - _lines_height(style, lines) * lined
        top, size = _board_and_figures(frame, puzzle, terms, height, ladder and not facing)
        if size >= max(smallest_tile(style), 0.76 * tile_to_fit(style, frame.width, room)):
            break
    writing = score_lines(style, frame.width, (room - top.height) * lined)
    return framed(frame, [gap(style.space / 2), top, gap(style.space), writing], gap(0))


def _lines_height(style: Style, count: int) -> float:
    return header_height(style) + count * style.pitch + style.space + 2


def _strips(frame: Frame, puzzle: Puzzle, terms: Terms, ladder: bool = True) -> list[Block]:
    style = frame.style
    strips = [grade_strip(style, frame.width, puzzle.grade)]
    if ladder and style.template.card.ladder:
        strips.append(ladder_strip(style, frame.width, terms.rules.min_length))
    return strips


def _board_and_figures(
    frame: Frame, puzzle: Puzzle, terms: Terms, height: float, ladder: bool = True
) -> tuple[Block, float]:
    """The figures go beside the board or beneath it, whichever leaves the tiles larger."""
    style, width, shortest = frame.style, frame.width, terms.rules.min_length
    below = stack([gap(0.01), *_strips(frame, puzzle, terms, ladder)], style.space * 0.6)
    size = tile_to_fit(style, width, height - below.height)

    panel_width = sidebar_width(style)
    beside = tile_to_fit(style, width - panel_width - style.space * 0.8, height)
    if beside >= size * 0.86 and beside >= smallest_tile(style) and not style.large_print:
        grid = labelled_board(style, puzzle.card.tiles, beside)
        inset = style.label.leading
        panel = sidebar(style, puzzle.grade, shortest, grid.height - 2 * inset)
        if 0 < panel.height <= grid.height - inset:
            left = (width - panel_width - style.space * 0.8 - labelled_width(style, beside)) / 2
            return placed([(left, 0, grid), (width - panel_width, inset, panel)]), beside
    return stack([centred_board(frame, puzzle.card.tiles, height - below.height), below]), size
