"""A clue puzzle's board and clues, on one page or on two."""

from itertools import product

from shukuma_cards.puzzles.clue_puzzle import Clue, CluePuzzle
from shukuma_cards.render.layout.blocks import Block, Frame, flow, gap, no_room, shifted, stack
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.parts.board import centred_board, smallest_tile, tile_to_fit
from shukuma_cards.render.parts.clue_list import ClueList, clue_type
from shukuma_cards.render.parts.paging import under_heading
from shukuma_cards.render.parts.stand_ins import ANY_CARD, any_answer

_BOXES = (2.0, 1.8, 1.6, 1.35)  # In ems of a clue, from the most wanted.
_CRAMPED_BOX = 1.15  # For large print on the smallest pages.
_SMALLEST_BOX, _SMALLEST_CHILDS_BOX = 15, 19  # In points. Nobody could write in less.
_FAIR_TILE = 4.9  # In least type sizes; or, if it is less, the next.
_FAIR_BOARD = 0.86  # As a share of the largest that the page could hold.
_LEAST_TILE_OVER_CLUES = 2.3  # In least type sizes.
_BOARD_STEP = 10  # In points.
_WIDEST_ROW_GAP = 0.6  # In ems of a clue.

_USUAL = CluePuzzle(
    ANY_CARD,
    "medium",
    (Clue("A clue that is a little over the usual", any_answer(8)),) * 8,
    any_answer(8),
)
"""A stand-in, so that all of a run have the same number of pages."""


def takes_one_page(frame: Frame) -> bool:
    clues = _list(frame, _USUAL, _BOXES[-1])
    return (
        _tile_over(frame, [clues.headings, *clues.rows])
        >= frame.style.least * _LEAST_TILE_OVER_CLUES
    )


def on_one_page(frame: Frame, puzzle: CluePuzzle) -> Block:
    fair = _FAIR_BOARD * tile_to_fit(frame.style, frame.width, frame.height)
    fair = min(fair, _FAIR_TILE * frame.style.least)
    clues = first_that_fits(
        (_list(frame, puzzle, box) for box in _BOXES),
        lambda clues: _tile_over(frame, [clues.headings, *clues.rows]) >= fair,
    )
    return _board_over(frame, puzzle, [clues.headings, *clues.rows])


def on_two_pages(frame: Frame, puzzle: CluePuzzle, second: float) -> tuple[Block, Block] | None:
    """The clues face the board, but for any that their page, of this height, can't hold."""
    lists = [_list(frame, puzzle, box) for box in (*_BOXES, _CRAMPED_BOX)]
    for cut, clues in product(range(len(puzzle.clues)), lists):
        under = [clues.headings, *clues.rows[:cut]] if cut else []
        facing = [clues.headings, *clues.rows[cut:]]
        if stack(facing).height <= second and _tile_over(frame, under) >= smallest_tile(
            frame.style
        ):
            return _board_over(frame, puzzle, under), _spread(
                frame._replace(height=second), facing, 2
            )
    return None


def on_many_pages(frame: Frame, puzzle: CluePuzzle, top: Block) -> list[Block]:
    style, clues = frame.style, _list(frame, puzzle, _BOXES[-1])
    grid = centred_board(frame, puzzle.card.tiles, frame.height - top.height - style.space)
    rows = (shifted(row, down=style.small_gap) for row in clues.rows)
    blocks = [top, shifted(grid, down=style.space), *under_heading(clues.headings, rows)]
    return list(map(stack, flow(blocks, frame.height)))


def _list(frame: Frame, puzzle: CluePuzzle, box: float) -> ClueList:
    is_for_children = frame.style.template.is_for_children
    size = max(
        _SMALLEST_CHILDS_BOX if is_for_children else _SMALLEST_BOX,
        round(box * clue_type(frame.style, frame.width).size),
    )
    return ClueList(frame.style, puzzle, frame.width, size)


def _tile_over(frame: Frame, rows: list[Block]) -> float:
    return tile_to_fit(frame.style, frame.width, _board_room(frame, rows))


def _board_room(frame: Frame, rows: list[Block]) -> float:
    return frame.height - sum(row.height for row in rows) - 2 * frame.style.small_gap


def _board_over(frame: Frame, puzzle: CluePuzzle, rows: list[Block]) -> Block:
    style = frame.style
    if _tile_over(frame, rows) < smallest_tile(style):
        raise no_room()
    # In few sizes, so that facing boards often match, and their grids are stored once.
    room = _board_room(frame, rows) // _BOARD_STEP * _BOARD_STEP
    grid = shifted(centred_board(frame, puzzle.card.tiles, room), down=style.small_gap)
    rest = frame._replace(height=frame.height - grid.height - style.tight_gap)
    return stack([grid, gap(style.tight_gap), _spread(rest, rows)])


def _spread(frame: Frame, rows: list[Block], loosest: int = 1) -> Block:
    """The first is the headings, which stay close to the next."""
    spare = max(0, frame.height - sum(row.height for row in rows)) / max(1, len(rows) - 2)
    spacing = min(spare, loosest * _WIDEST_ROW_GAP * clue_type(frame.style, frame.width).size)
    return stack([*rows[:1], stack(rows[1:], spacing)])
