"""A card's page: as large a board as leaves room for its rules and enough lines to write on."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from shukuma_cards.game.sizes import size_of
from shukuma_cards.puzzles.cards import Puzzle
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    gap,
    placed,
    shifted,
    stack,
)
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.parts.board import (
    centred_board,
    labelled_board,
    labelled_width,
    smallest_tile,
    tile_to_fit,
)
from shukuma_cards.render.parts.ruled import rulings
from shukuma_cards.render.parts.rules_summary import (
    grade_strip,
    ladder_strip,
    rules_blocks,
    sidebar,
    sidebar_width,
)
from shukuma_cards.render.parts.to_find import words_to_find
from shukuma_cards.render.parts.writing_lines import lines_needed, with_lines

# As shares of the largest board that the page could hold.
_FAIR_BOARD, _LEAST_LARGE_PRINT_BOARD = 0.74, 0.8
_NARROWEST_BESIDE_BOARD = 13  # In ems.
_LEAST_TILE_OVER_LINES, _SMALL_TILE, _FAIR_TILE = 2.2, 3.2, 4.5  # In least type sizes.
_LEAST_BOARD_BESIDE_SIDEBAR = 0.86  # As a share of the board with its figures beneath.

_SLIVER = 0.01  # A stack puts no gap after a block of no height.


class BoardLayout(NamedTuple):
    block: Block
    tile_size: float


def card_bodies(frame: Frame, puzzle: Puzzle, terms: Terms, lines: bool) -> Iterator[Block]:
    """One body that fills the frame; or, when notes and lines would squeeze the board, several."""
    style, room = frame.style, frame.height - frame.style.space
    needed = lines * lines_needed(style, terms.rules, has_targets=bool(puzzle.grade))
    rules = rules_blocks(style, terms, frame.width) if style.template.card.rules else []
    to_find = words_to_find(style, puzzle.to_find, frame.width)
    notes = [to_find] if to_find.height else []
    top, notes = _board_and_notes(frame._replace(height=room), puzzle, terms, needed, notes, rules)
    yield from with_lines(frame, [shifted(x, down=style.medium_gap) for x in (top, *notes)], needed)


def _board_and_notes(
    frame: Frame, puzzle: Puzzle, terms: Terms, lines: int, notes: list[Block], rules: list[Block]
) -> tuple[Block, list[Block]]:
    """The board gives way to the notes, and then to the lines, until it would be too small."""
    style, widest = frame.style, tile_to_fit(frame.style, frame.width, frame.height)

    def over(blocks: list[Block]) -> Frame:
        taken = stack([gap(_SLIVER), *blocks], style.medium_gap).height
        return frame._replace(height=frame.height - taken)

    least = max(smallest_tile(style), widest * _LEAST_LARGE_PRINT_BOARD * style.has_large_type)
    enough = min(widest, max(least, style.least * _LEAST_TILE_OVER_LINES))
    crowded = over_lines(over(notes + rules), puzzle, terms, lines)
    if lines and rules and crowded.tile_size < style.least * _SMALL_TILE:
        room = over(notes).height - rulings(style, frame.width)[-1].height_for(lines) - style.space
        beside = _beside_rules(frame._replace(height=room), puzzle, terms)
        if beside and beside.tile_size > max(enough, crowded.tile_size):
            return beside.block, notes
    heights = over(notes + rules).height, frame.height
    top, size = first_that_fits(
        chain([crowded], (_board_and_figures(frame, puzzle, terms, tall) for tall in heights)),
        lambda layout: layout.tile_size >= enough,
    )
    if size >= least:
        return top, notes + rules
    grid = centred_board(frame, puzzle.card.tiles, frame.height)
    return grid, [*_strips(frame, puzzle, terms), *notes, *rules]


def _beside_rules(frame: Frame, puzzle: Puzzle, terms: Terms) -> BoardLayout | None:
    """For half a sheet, where the lines leave no room for the rules beneath."""
    style, narrowest = frame.style, frame.style.body.size * _NARROWEST_BESIDE_BOARD
    shape = size_of(puzzle.card.tiles)
    largest = tile_to_fit(style, frame.width - narrowest - style.medium_gap, frame.height, shape)
    for size in range(int(largest), int(smallest_tile(style)), -1):
        left = labelled_width(style, size, shape) + style.medium_gap
        side = frame._replace(width=frame.width - left)
        column = stack(
            [*_strips(side, puzzle, terms), *rules_blocks(style, terms, side.width)],
            style.tight_gap,
        )
        if column.height <= frame.height:
            grid = labelled_board(style, puzzle.card.tiles, size)
            return BoardLayout(placed([(0, 0, grid), (left, 0, column)]), size)
    return None


def over_lines(frame: Frame, puzzle: Puzzle, terms: Terms, lines: int) -> BoardLayout:
    """The board that leaves room for so many, which close up sooner than make it small."""
    style = frame.style
    fair = min(_FAIR_TILE * style.least, _FAIR_BOARD * tile_to_fit(style, frame.width, frame.width))
    heights = [ruling.height_for(lines) + style.space for ruling in rulings(style, frame.width)]
    return first_that_fits(
        (
            _board_and_figures(frame, puzzle, terms, frame.height - tall)
            for tall in (heights if lines else [0])
        ),
        lambda layout: layout.tile_size >= fair,
    )


def _strips(frame: Frame, puzzle: Puzzle, terms: Terms) -> list[Block]:
    style = frame.style
    blocks = [grade_strip(style, frame.width, puzzle.grade)]
    if style.template.card.ladder:
        blocks.append(ladder_strip(style, frame.width, terms.rules.min_length))
    return blocks


def _board_and_figures(frame: Frame, puzzle: Puzzle, terms: Terms, height: float) -> BoardLayout:
    """The figures go beside the board or beneath it, whichever leaves the tiles larger."""
    style, width, shortest = frame.style, frame.width, terms.rules.min_length
    below = stack([gap(_SLIVER), *_strips(frame, puzzle, terms)], style.small_gap)
    shape = size_of(puzzle.card.tiles)
    size = tile_to_fit(style, width, height - below.height, shape)

    panel_width = sidebar_width(style)
    beside = tile_to_fit(style, width - panel_width - style.medium_gap, height, shape)
    least_beside = max(size * _LEAST_BOARD_BESIDE_SIDEBAR, smallest_tile(style))
    if beside >= least_beside and not style.has_large_type:
        grid = labelled_board(style, puzzle.card.tiles, beside)
        inset = style.label.leading
        panel = sidebar(style, puzzle.grade, shortest, grid.height - 2 * inset)
        if 0 < panel.height <= grid.height - inset:
            left = (
                width - panel_width - style.medium_gap - labelled_width(style, beside, shape)
            ) / 2
            both = placed([(left, 0, grid), (width - panel_width, inset, panel)])
            return BoardLayout(both, beside)
    grid = centred_board(frame, puzzle.card.tiles, height - below.height)
    return BoardLayout(stack([grid, below]), size)
