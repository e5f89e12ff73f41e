"""A page of the published game in a book, and any that face it to write on."""

import math
from functools import partial
from typing import NamedTuple

from shukuma_cards.game.grade import WORDS_FOR_TOP_TARGET, Grade
from shukuma_cards.puzzles.cards import Puzzle
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    gap,
    no_room,
    placed,
    reused,
    stack,
)
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.pages.card_page import BoardLayout, over_lines
from shukuma_cards.render.parts.board import centred_board, smallest_tile, tile_to_fit
from shukuma_cards.render.parts.leaf import Leaf, Puzzles, plain_leaf
from shukuma_cards.render.parts.names import WIDEST_BOOK_PAGE, page_reference
from shukuma_cards.render.parts.puzzle_page import puzzle_foot, puzzle_head
from shukuma_cards.render.parts.ruled import ruling_for, rulings
from shukuma_cards.render.parts.rules_summary import grade_strip, ladder_strip
from shukuma_cards.render.parts.stand_ins import ANY_CARD, any_answer
from shukuma_cards.render.parts.to_find import words_to_find
from shukuma_cards.render.parts.writing_lines import lines_needed

_LEAST_TILE_OVER_LINES, _LEAST_TILE_FACING_LINES = 2.8, 1.55  # In least type sizes.
_FEW_LINES = 12

_USUAL = Puzzle(ANY_CARD, Grade("medium", (888, 1_888, 8_888)), list(map(any_answer, (8, 10, 12))))


class _Left(NamedTuple):
    """What stands with the board, when the lines face it. The rest goes above them."""

    instruction: bool
    to_find: bool
    targets: bool
    roomy_boxes: bool = False


_LEFTS = (
    _Left(instruction=True, to_find=True, targets=True),
    _Left(instruction=True, to_find=True, targets=False),
    _Left(instruction=True, to_find=False, targets=False),
    _Left(instruction=False, to_find=False, targets=True),
)
_FOR_LARGE_HANDS = (
    _Left(instruction=True, to_find=False, targets=True, roomy_boxes=True),
    _Left(instruction=True, to_find=False, targets=False, roomy_boxes=True),
)
_BARE = _Left(instruction=False, to_find=False, targets=False)


class _Page:
    def __init__(self, frame: Frame, terms: Terms, puzzle: Puzzle, place: int) -> None:
        style = frame.style
        self._frame, self._terms, self._puzzle, self._place = frame, terms, puzzle, place
        self.needed = lines_needed(style, terms.rules, has_targets=True)
        to = page_reference(style, "page.see_answers", f"answer-{place}")
        self._foot = puzzle_foot(frame, puzzle.card, [to])
        self._to_find = words_to_find(style, puzzle.to_find, frame.width)

    def _head(self, *, instruction: bool = True) -> Block:
        style = self._frame.style
        text = style.say("book.instruction") if instruction else ""
        if style.has_large_type:  # The board needs the room.
            text = text.partition("\n")[0]
        return puzzle_head(self._frame, self._place, text, None)

    def _beside(self, blocks: list[Block]) -> Frame:
        """The room that these leave for the board."""
        taken = stack([*blocks, gap(1)], self._frame.style.small_gap).height + self._foot.height
        return self._frame._replace(height=self._frame.height - taken)

    def _footed(self, body: Block) -> Block:
        return placed([(0, 0, body), (0, self._frame.height - self._foot.height, self._foot)])

    def alone(self, lines: int) -> BoardLayout:
        frame, style, head = self._frame, self._frame.style, self._head()
        room = self._beside([head, self._to_find])
        grid, size = over_lines(room, self._puzzle, self._terms, lines)
        top = stack([head, grid, self._to_find], style.small_gap)
        spare = (frame.height - top.height - self._foot.height - style.space) * bool(lines)
        ruled = ruling_for(style, frame.width, spare, lines).filling(spare)
        return BoardLayout(self._footed(stack([top, ruled], style.space)), size)

    def _notes(self, left: _Left, *, on_left: bool, brief: bool = False) -> list[Block]:
        targets = grade_strip(self._frame.style, self._frame.width, self._puzzle.grade, brief=brief)
        to_find = self._to_find
        if left.roomy_boxes and not (on_left or brief):
            style, width = self._frame.style, self._frame.width
            to_find = words_to_find(style, self._puzzle.to_find, width, roomy=True)
        notes = ((to_find, left.to_find), (targets, left.targets))
        return [block for block, is_left in notes if is_left == on_left]

    def left(self, left: _Left) -> BoardLayout:
        head, notes = self._head(instruction=left.instruction), self._notes(left, on_left=True)
        room = self._beside([head, *notes])
        grid = centred_board(self._frame, self._puzzle.card.tiles, room.height)
        body = stack([head, grid, *notes], room.style.small_gap)
        return BoardLayout(self._footed(body), tile_to_fit(room.style, room.width, room.height))

    def right(self, left: _Left) -> tuple[Block, int]:
        """With the number of its lines. Only large print keeps the ladder at their expense."""
        frame, style = self._frame, self._frame.style
        ladder = [ladder_strip(style, frame.width, self._terms.rules.min_length)]
        usual, ladder = rulings(style, frame.width)[0], ladder * style.template.card.ladder
        full, brief = (self._notes(left, on_left=False, brief=each) for each in (False, True))
        tries = ([*full, *ladder], [*brief, *ladder] if style.has_large_type else full)
        top = first_that_fits(
            (
                stack(
                    [*blocks, gap(1)], style.tight_gap if style.has_large_type else style.small_gap
                )
                for blocks in tries
            ),
            lambda top: usual.lines_in(frame.height - top.height) >= self.needed,
        )
        room = (frame.height - top.height) * bool(self.needed)
        ruling = ruling_for(style, frame.width, room, self.needed)
        return stack([top, ruling.filling(room)]), ruling.lines_in(room)


def puzzle_leaves(frame: Frame, terms: Terms, places: range, title: str) -> list[Leaf]:
    """On as many pages as the lines need."""
    style, usual = frame.style, _Page(frame, terms, _USUAL, WIDEST_BOOK_PAGE)
    least = _LEAST_TILE_OVER_LINES if usual.needed else _LEAST_TILE_FACING_LINES
    if usual.alone(usual.needed).tile_size >= style.least * least:
        return _alone(frame, terms, places, usual.needed)
    shape = _shape(frame, usual)
    # Further pages of lines come in pairs, so that each board stays on the left.
    ruling, lacking = rulings(style, frame.width)[0], usual.needed - usual.right(shape)[1]
    pairs = math.ceil(lacking / (2 * ruling.lines_in(frame.height)))
    return _facing(frame, terms, places, shape, 2 * pairs)


def fixed_leaves(frame: Frame, terms: Terms, places: range, *, facing: bool) -> list[Leaf]:
    """On one page or on two, with as many lines as that leaves room for."""
    usual = _Page(frame, terms, _USUAL, WIDEST_BOOK_PAGE)
    if facing:
        return _facing(frame, terms, places, _shape(frame, usual), 0)
    most = min(usual.needed, WORDS_FOR_TOP_TARGET)
    tries = [(lines, _LEAST_TILE_OVER_LINES) for lines in range(most, _FEW_LINES, -1)]
    tries += [(lines, _LEAST_TILE_FACING_LINES) for lines in range(min(most, _FEW_LINES), -1, -1)]
    lines, _ = first_that_fits(
        tries, lambda tried: usual.alone(tried[0]).tile_size >= frame.style.least * tried[1]
    )
    return _alone(frame, terms, places, lines)


def _page(frame: Frame, terms: Terms, place: int, puzzles: Puzzles) -> _Page:
    card, grade, answers = puzzles[place]
    return _Page(frame, terms, Puzzle(card, grade, answers.to_find), place)


def _legible(frame: Frame, layout: BoardLayout) -> Block:
    if layout.tile_size < smallest_tile(frame.style):
        raise no_room()
    return layout.block


def _alone(frame: Frame, terms: Terms, places: range, lines: int) -> list[Leaf]:
    def body(place: int, puzzles: Puzzles) -> Block:
        return _legible(frame, _page(frame, terms, place, puzzles).alone(lines))

    return [Leaf(partial(body, place)) for place in places]


def _shape(frame: Frame, usual: _Page) -> _Left:
    largest = tile_to_fit(frame.style, frame.width, frame.height)
    fair = min(frame.style.least * _LEAST_TILE_FACING_LINES, largest)
    roomy = [each for each in _LEFTS if usual.left(each).tile_size >= fair]
    roomy = roomy or [_BARE]
    if frame.style.has_large_type and frame.style.template.card.to_find:
        for each in _FOR_LARGE_HANDS:
            if usual.left(each).tile_size >= fair and usual.right(each)[1] >= usual.needed:
                return each
    return next((each for each in roomy if usual.right(each)[1] >= usual.needed), roomy[0])


def _facing(frame: Frame, terms: Terms, places: range, shape: _Left, further: int) -> list[Leaf]:
    lines = reused(rulings(frame.style, frame.width)[0].filling(frame.height))

    def left_of(page: _Page) -> tuple[_Left, BoardLayout]:
        """Longer words to find than usual may have to go over the lines."""
        tries = ((each, page.left(each)) for each in (shape, *_LEFTS[2:], _BARE))
        return first_that_fits(tries, lambda each: each[1].tile_size >= smallest_tile(frame.style))

    def left(place: int, puzzles: Puzzles) -> Block:
        return _legible(frame, left_of(_page(frame, terms, place, puzzles))[1])

    def right(place: int, puzzles: Puzzles) -> Block:
        page = _page(frame, terms, place, puzzles)
        return page.right(left_of(page)[0])[0]

    leaves = []
    for place in places:
        name = frame.style.say("book.puzzle", place=place)
        leaves += [Leaf(partial(left, place)), Leaf(partial(right, place), name)]
        leaves += [plain_leaf(lines, name)] * further
    return leaves
