"""Tile rummy in a book."""

from collections.abc import Callable
from functools import partial
from itertools import chain, cycle

from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.grid import PLACES, ROWS
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import Block, Frame, no_room, paragraph, stack
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.pages.how_to_meld import EXAMPLE, how_to_meld_pages
from shukuma_cards.render.pages.kinds import BookPages, all_alike
from shukuma_cards.render.parts.cells import answer_head, cell_head, grid_of
from shukuma_cards.render.parts.featured import Featured
from shukuma_cards.render.parts.leaf import Leaf, Puzzles, plain_leaf
from shukuma_cards.render.parts.names import WIDEST_BOOK_PAGE, page_reference
from shukuma_cards.render.parts.rummy_positions import (
    cells_in,
    centred_position,
    empty_tiles,
    finished_table,
    large_meld,
    position,
    position_to_solve,
    puzzle_name,
    puzzles_down,
)
from shukuma_cards.rummy.puzzles import RummyPuzzle
from shukuma_cards.rummy.tiles import is_run

_COVER_MELD = 4  # In tiles.


def puzzle_leaves(frame: Frame, terms: Terms, places: range, title: str) -> list[Leaf]:
    if down := puzzles_down(frame, _puzzle_heading(frame)):
        return _in_rows(frame, places, title, down)
    lines = plain_leaf(empty_tiles(frame), title)
    return [
        leaf
        for place in places
        for leaf in [*close_leaves(frame, terms, range(place, place + 1), title), lines]
    ]


def close_leaves(frame: Frame, terms: Terms, places: range, title: str) -> list[Leaf]:
    """With no room kept for the answers."""
    if not (down := cells_in(frame, _puzzle_heading(frame), with_rack=True)[1]):
        raise no_room()
    return _in_rows(frame, places, title, down, position)


def _in_rows(
    frame: Frame,
    places: range,
    title: str,
    down: int,
    tiles: Callable[[Frame, RummyPuzzle], Block] = position_to_solve,
) -> list[Leaf]:
    style = frame.style

    def cell(puzzle: RummyPuzzle, place: int, box: Frame) -> Block:
        to = page_reference(style, "page.see_answers", f"answer-{place}")
        name = paragraph(puzzle_name(style, puzzle), style.small, box.width)
        top = stack(
            [cell_head(box, style.say("book.puzzle", place=place), f"puzzle-{place}", to), name]
        )
        return stack([top, tiles(box._replace(height=box.height - top.height), puzzle)])

    def body(on_page: range, puzzles: Puzzles) -> Block:
        return grid_of(frame, 1, down, [partial(cell, puzzles[place], place) for place in on_page])

    return [
        Leaf(partial(body, places[at : at + down]), title) for at in range(0, len(places), down)
    ]


def _puzzle_heading(frame: Frame) -> float:
    return _heading(frame) + frame.style.small.leading


def answer_shape(frame: Frame) -> tuple[int, int]:
    return cells_in(frame, _heading(frame), with_rack=False)


def answer_cell(puzzle: RummyPuzzle, place: int, frame: Frame) -> Block:
    top = answer_head(frame, place)
    room = frame._replace(height=frame.height - top.height)
    return stack([top, finished_table(room, puzzle)])


def _heading(frame: Frame) -> float:
    to = page_reference(frame.style, "page.see_answers", "")
    return cell_head(frame, frame.style.say("book.puzzle", place=WIDEST_BOOK_PAGE), "", to).height


def featured(style: Style, puzzles: Puzzles, wanted: str) -> Featured | None:
    """One meld of a solution stands for the word, among the puzzle's other tiles."""
    if wanted:
        return None
    place, meld = min(
        ((at, meld) for at, each in puzzles.items() for meld in each.solution),
        key=lambda pair: (abs(len(pair[1]) - _COVER_MELD), not is_run(pair[1])),
    )
    puzzle: RummyPuzzle = puzzles[place]
    # Taken a column at a time, so that no other meld lies along a row.
    spots = sorted(PLACES, key=lambda spot: spot[::-1])
    faces = dict(zip(spots, cycle(chain(*puzzle.table, puzzle.rack)), strict=False))
    route = [PLACES[tile] for tile in ROWS[len(ROWS) // 2][1 : 1 + len(meld)]]
    faces |= zip(route, meld, strict=False)

    def sample(frame: Frame) -> Block | None:
        try:
            return centred_position(frame, puzzle)
        except ShukumaError:
            return None

    return Featured(faces, route, "", sample, style.say("cover.rummy_sample", place=place))


IN_BOOKS = BookPages(
    featured=featured,
    hook="cover.rummy_hook",
    puzzle_leaves=puzzle_leaves,
    answers=all_alike(answer_shape, lambda frame: [answer_cell]),
    back="rummy.back",
    answer_note="rummy.key",
    subtitle="book.subtitle_with_rummy",
    subtitle_when_alone="rummy.subtitle",
    emblem=lambda frame: large_meld(frame, EXAMPLE.solution[-1]),
    section_name="rummy.section",
    is_named_when_alone=False,
    section_text=lambda style, difficulty: style.say(f"rummy.{difficulty}"),
    how_to=("rummy.how_to", how_to_meld_pages),
    starts_on_left=lambda frame: not puzzles_down(frame, _puzzle_heading(frame)),
)
