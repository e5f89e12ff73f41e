"""The published game in a book: its puzzle page and its answer cell."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from shukuma_cards.game.answer import Answer
from shukuma_cards.puzzles.cards import Puzzle
from shukuma_cards.puzzles.shukuma import SolvedCard
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    anchor,
    as_many_as_fit,
    columns_in,
    gap,
    keep_with_next,
    paragraph,
    placed,
    reused,
    shifted,
    side_by_side,
    stack,
)
from shukuma_cards.render.layout.pen import RIGHT
from shukuma_cards.render.pages.card_page import book_puzzle_body
from shukuma_cards.render.pages.how_to_play import how_to_play_pages
from shukuma_cards.render.pages.kinds import BookPages
from shukuma_cards.render.parts.answers import entry
from shukuma_cards.render.parts.board import (
    BOARD_HEIGHT,
    BOARD_WIDTH,
    board,
    rounded_tile,
    smallest_tile,
)
from shukuma_cards.render.parts.furniture import (
    card_name,
    cell_head,
    head,
    page_reference,
    seed_note,
)
from shukuma_cards.render.parts.leaf import Leaf, Puzzles, plain_leaf
from shukuma_cards.render.parts.ruled import score_lines
from shukuma_cards.render.parts.rules_summary import ladder_strip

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
    style = frame.style

    # Large print on a small page leaves no room to write under the board.
    facing = style.template.card.lines and frame.height < style.least * _SHORTEST_PAGE_WITH_LINES

    def body(place: int, puzzles: Puzzles) -> Block:
        puzzle, name = puzzles[place], style.say("book.puzzle", place=place)
        top = head(frame, name, card_name(style, puzzle.card), seed_note(style, puzzle.card))
        rest = frame._replace(height=frame.height - top.height)
        below = book_puzzle_body(rest, Puzzle(puzzle.card, puzzle.grade), terms, facing=facing)
        return stack([anchor(f"puzzle-{place}", name, 1), top, below])

    ladder = stack([ladder_strip(style, frame.width, terms.rules.min_length), gap(style.space)])
    lines = reused(stack([ladder, score_lines(style, frame.width, frame.height - ladder.height)]))
    leaves = []
    for place in places:
        to = page_reference(style, "page.see_answers", f"answer-{place}")
        leaves.append(Leaf(partial(body, place), title, cross_reference=to))
        leaves += [plain_leaf(lines, style.say("book.puzzle", place=place))] * facing
    return leaves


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
    back = page_reference(style, "book.see_puzzle", f"puzzle-{place}")
    top = cell_head(frame, style.say("book.puzzle", place=place), f"answer-{place}", back)
    height, beside = frame.height - top.height, _has_room_beside(frame)
    board_width = frame.width * _BOARD_BESIDE_LISTS
    size = min(board_width / BOARD_WIDTH, height / BOARD_HEIGHT) if beside else 0
    size = max(smallest_tile(style), rounded_tile(size))
    grid = board(style, tiles, size, solved.longest[0] if solved.longest else None)
    if beside:
        left = BOARD_WIDTH * size + style.space
        lists = _lists(Frame(style, frame.width - left, height), solved)
        return stack([top, placed([(0, 0, grid), (left, 0, lists)])])
    lists = _lists(Frame(style, frame.width, height - grid.height - style.narrow_gap), solved)
    centred = shifted(grid, (frame.width - BOARD_WIDTH * size) / 2)
    return stack([top, centred, gap(style.narrow_gap), lists])


def _lists(frame: Frame, solved: SolvedCard) -> Block:
    style, tiles = frame.style, solved.card.tiles
    if frame.width >= style.least * _NARROWEST_PAIR_OF_LISTS:
        space = style.wide_gap
        wide = (frame.width - space) * _LONGEST_WORDS_LIST
        longest = _list(frame._replace(width=wide), "longest", tiles, solved.longest)
        narrow = frame._replace(width=frame.width - wide - space)
        return side_by_side(
            [longest, _list(narrow, "no_blank", tiles, solved.no_blank)], wide + space
        )
    first = _list(frame._replace(height=frame.height / 2 - 1), "longest", tiles, solved.longest)
    rest = frame._replace(height=frame.height - first.height - _GAP_BETWEEN_LISTS)
    return stack([first, _list(rest, "no_blank", tiles, solved.no_blank)], _GAP_BETWEEN_LISTS)


def _list(frame: Frame, name: str, tiles: str, answers: Sequence[Answer]) -> Block:
    style, width = frame.style, frame.width
    lettering = style.body.sized(style.small.size)

    def line(answer: Answer) -> Block:
        points = f"{answer.points:,}"
        room = width - lettering.width(points) - _GAP_BEFORE_SCORE
        word = entry(style, lettering, tiles, answer, room)
        figure = paragraph(points, style.small, width, RIGHT)
        return Block(word.height, placed([(0, 0, word), (0, -_SCORE_LIFT, figure)]).draw)

    heading = keep_with_next(paragraph(style.say(f"key.{name}"), style.label, width))
    return stack(as_many_as_fit(chain([heading], map(line, answers)), frame.height))


IN_BOOKS = BookPages(
    puzzle_leaves=puzzle_leaves,
    answer_shape=answer_shape,
    answer_cell=answer_cell,
    answer_note="key.legend",
    section_text=lambda style, difficulty: style.say(f"book.{difficulty}"),
    how_to_play=how_to_play_pages,
    starts_on_left=True,  # So that any page to write on faces its own puzzle.
    is_logged=True,
)
