"""The published game as release 1.0.0 paged it, so that a reprint still fits its cover."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from shukuma_cards.game.answer import Answer
from shukuma_cards.puzzles.shukuma import SolvedCard
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    as_many_as_fit,
    columns_in,
    gap,
    keep_with_next,
    paragraph,
    placed,
    shifted,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.pen import RIGHT
from shukuma_cards.render.pages import shukuma
from shukuma_cards.render.pages.how_to_play_layout_1 import how_to_play_pages
from shukuma_cards.render.pages.hunt_page import fixed_leaves
from shukuma_cards.render.pages.kinds import all_alike
from shukuma_cards.render.parts.answers import EntryColumn
from shukuma_cards.render.parts.board import (
    BOARD_HEIGHT,
    BOARD_WIDTH,
    board,
    rounded_tile,
    smallest_tile,
)
from shukuma_cards.render.parts.cells import answer_head
from shukuma_cards.render.parts.leaf import Leaf

# In least type sizes.
_SHORTEST_PAGE_WITH_LINES = 39
_SHORTEST_PAGE_WITH_ANSWER = 19
_NARROWEST_ANSWER, _SHORTEST_ANSWER, _USUAL_ANSWER_HEIGHT = 35, 18, 21.5
_NARROWEST_LIST, _NARROWEST_PAIR_OF_LISTS = 13, 29

_MOST_ANSWERS_DOWN = 4

# As shares of the width that there is.
_BOARD_BESIDE_LISTS = 0.45
_LONGEST_WORDS_LIST = 0.56

# In points.
_GAP_BETWEEN_LISTS = 2
_GAP_BEFORE_SCORE, _SCORE_LIFT = 2, 0.2


def puzzle_leaves(frame: Frame, terms: Terms, places: range, title: str) -> list[Leaf]:
    is_short = frame.height < frame.style.least * _SHORTEST_PAGE_WITH_LINES
    return fixed_leaves(frame, terms, places, facing=is_short and frame.style.template.card.lines)


def answer_shape(frame: Frame) -> tuple[int, int]:
    least = frame.style.least
    if frame.height < least * _SHORTEST_PAGE_WITH_ANSWER:
        return 1, 0
    across = columns_in(frame.width, least * _NARROWEST_ANSWER, frame.style.wide_gap)
    if not _has_room_beside(frame):
        return 1, 1
    wanted = round(frame.height / (least * _USUAL_ANSWER_HEIGHT))
    possible = int(frame.height / least / _SHORTEST_ANSWER)
    return across, max(1, min(_MOST_ANSWERS_DOWN, wanted, possible))


def _has_room_beside(frame: Frame) -> bool:
    style = frame.style
    return frame.width >= BOARD_WIDTH * smallest_tile(style) + style.least * _NARROWEST_LIST


def answer_cell(solved: SolvedCard, place: int, frame: Frame) -> Block:
    """The longest word traced, and beside or beneath it as many of the best as fit."""
    style, tiles = frame.style, solved.card.tiles
    top = answer_head(frame, place)
    height, beside = frame.height - top.height, _has_room_beside(frame)
    board_width = frame.width * _BOARD_BESIDE_LISTS
    size = min(board_width / BOARD_WIDTH, height / BOARD_HEIGHT) if beside else 0
    size = max(smallest_tile(style), rounded_tile(size))
    grid = board(style, tiles, size, next(iter(_longest(solved)), None))
    if beside:
        left = BOARD_WIDTH * size + style.space
        lists = _lists(Frame(style, frame.width - left, height), solved)
        return stack([top, placed([(0, 0, grid), (left, 0, lists)])])
    lists = _lists(Frame(style, frame.width, height - grid.height - style.narrow_gap), solved)
    centred = shifted(grid, (frame.width - BOARD_WIDTH * size) / 2)
    return stack([top, centred, gap(style.narrow_gap), lists])


def _longest(solved: SolvedCard) -> list[Answer]:
    """Answers that were found afresh are in other lists."""
    answers = solved.answers
    every = chain(answers.to_find, *answers.lists.values())
    return answers.lists.get("longest") or sorted(every, key=lambda each: -len(each.word))


def _lists(frame: Frame, solved: SolvedCard) -> Block:
    style, tiles = frame.style, solved.card.tiles
    plain = [each for each in solved.answers.to_find if not each.blanks]
    no_blank = plain + solved.answers.lists.get("no_blank", [])
    if frame.width >= style.least * _NARROWEST_PAIR_OF_LISTS:
        space = style.wide_gap
        wide = (frame.width - space) * _LONGEST_WORDS_LIST
        longest = _list(frame._replace(width=wide), "longest", tiles, _longest(solved))
        narrow = frame._replace(width=frame.width - wide - space)
        return side_by_side([longest, _list(narrow, "no_blank", tiles, no_blank)], wide + space)
    first = _list(frame._replace(height=frame.height / 2 - 1), "longest", tiles, _longest(solved))
    rest = frame._replace(height=frame.height - first.height - _GAP_BETWEEN_LISTS)
    return stack([first, _list(rest, "no_blank", tiles, no_blank)], _GAP_BETWEEN_LISTS)


def _list(frame: Frame, name: str, tiles: str, answers: Sequence[Answer]) -> Block:
    style, width = frame.style, frame.width
    lettering = style.body.sized(style.small.size)

    def line(answer: Answer) -> Block:
        points = f"{answer.points:,}"
        room = width - lettering.width(points) - _GAP_BEFORE_SCORE
        word = EntryColumn(style, lettering, tiles, room).entry(answer)
        figure = paragraph(points, style.small, width, RIGHT)
        return Block(word.height, placed([(0, 0, word), (0, -_SCORE_LIFT, figure)]).draw)

    heading = keep_with_next(paragraph(style.say(f"key.{name}"), style.label, width))
    return stack(as_many_as_fit(chain([heading], map(line, answers)), frame.height))


IN_BOOKS = replace(
    shukuma.IN_BOOKS,
    puzzle_leaves=puzzle_leaves,
    answers=all_alike(answer_shape, lambda frame: [answer_cell]),
    answer_note="key.legend",
    how_to=("book.how_to_play", how_to_play_pages),
)
