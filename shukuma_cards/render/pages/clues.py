"""Clue puzzles in a book: their pages, hints and answers."""

from functools import lru_cache, partial

from shukuma_cards.puzzles.clue_puzzle import CluePuzzle
from shukuma_cards.puzzles.cover_word import cover_word
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    framed,
    mentioning,
    no_room,
    paragraph,
    stack,
)
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.pages.clue_page import on_one_page, on_two_pages, takes_one_page
from shukuma_cards.render.pages.how_to_solve import how_to_solve_pages
from shukuma_cards.render.pages.kinds import BookPages, Hints, all_alike
from shukuma_cards.render.parts.cells import answer_head
from shukuma_cards.render.parts.clue_answers import (
    hint_cell,
    hint_height,
    labelled_answers,
    routes_within,
)
from shukuma_cards.render.parts.clue_list import shows_points
from shukuma_cards.render.parts.featured import Featured, featured_board
from shukuma_cards.render.parts.leaf import Cell, Leaf, Puzzles
from shukuma_cards.render.parts.names import WIDEST_BOOK_PAGE, page_reference
from shukuma_cards.render.parts.puzzle_page import puzzle_foot, puzzle_head

# In squares of the style's unit.
_ANSWER_AREA, _LEAST_ANSWER_AREA = 1_250, 760
_SHORTEST_ANSWER = 25  # In units.
_MOST_ANSWERS_DOWN = 4


def _head(frame: Frame, place: int, difficulty: str) -> Block:
    return puzzle_head(frame, place, frame.style.say("clues.instruction"), difficulty)


@lru_cache(maxsize=8)
def _is_a_spread(frame: Frame) -> bool:
    top = _head(frame, WIDEST_BOOK_PAGE, "medium")
    return not takes_one_page(frame._replace(height=frame.height - top.height))


def puzzle_leaves(frame: Frame, terms: Terms, places: range, title: str) -> list[Leaf]:
    style, is_spread = frame.style, _is_a_spread(frame)

    @lru_cache(maxsize=1)  # The two pages of a spread are drawn in turn.
    def sides(place: int, puzzle: CluePuzzle) -> list[Block]:
        hints = page_reference(style, "clues.see_hints", f"hint-{place}")
        answers = page_reference(style, "page.see_answers", f"answer-{place}")
        foot = puzzle_foot(frame, puzzle.card, [answers] if is_spread else [hints, answers])
        top = _head(frame, place, puzzle.difficulty)

        def under(top: Block) -> Frame:
            return frame._replace(height=frame.height - top.height - foot.height)

        if not is_spread:
            return [framed(frame, [top, on_one_page(under(top), puzzle)], foot)]
        if not (pages := on_two_pages(under(top), puzzle, frame.height)):
            top = puzzle_head(frame, place, "", puzzle.difficulty)  # The clues matter more.
            pages = on_two_pages(under(top), puzzle, frame.height)
        if not pages:
            raise no_room()
        return [framed(frame, [top, pages[0]], foot), pages[1]]

    def body(place: int, side: int, puzzles: Puzzles) -> Block:
        return sides(place, puzzles[place])[side]

    leaves = []
    for place in places:
        leaves.append(Leaf(partial(body, place, 0)))
        if is_spread:
            to = page_reference(style, "clues.see_hints", f"hint-{place}")
            name = style.say("book.puzzle", place=place)
            leaves.append(Leaf(partial(body, place, 1), name, cross_reference=to))
    return leaves


def _area(frame: Frame) -> float:
    return frame.width * frame.height / frame.style.unit**2


def answer_shape(frame: Frame) -> tuple[int, int]:
    possible = int(frame.height / frame.style.unit / _SHORTEST_ANSWER)
    return 1, min(_MOST_ANSWERS_DOWN, possible, max(1, int(_area(frame) / _ANSWER_AREA)))


def answer_cells(frame: Frame) -> list[Cell]:
    """Large print on a small page takes two."""
    parts = 1 if _area(frame) >= _LEAST_ANSWER_AREA else 2
    return [partial(_answer_cell, part, parts) for part in range(parts)]


def _answer_cell(part: int, parts: int, puzzle: CluePuzzle, place: int, frame: Frame) -> Block:
    style, answers = frame.style, labelled_answers(frame.style, puzzle)
    perfect = style.say("clues.perfect", points=puzzle.points)
    top = answer_head(
        frame, place, perfect if shows_points(style, frame.width) else "", goes_on=part > 0
    )
    first, end = (-(-len(answers) * edge // parts) for edge in (part, part + 1))
    rest = frame._replace(height=frame.height - top.height)
    return stack([top, routes_within(rest, puzzle.card.tiles, answers[first:end])])


def featured(style: Style, puzzles: Puzzles, wanted: str) -> Featured | None:
    candidates = ((at, clue.answer) for at, each in puzzles.items() for clue in each.clues)
    if not (chosen := cover_word(candidates, wanted)):
        return None
    place, answer = chosen
    puzzle: CluePuzzle = puzzles[place]
    solved, *others = sorted(puzzle.clues, key=lambda clue: clue.answer != answer)

    def listing(frame: Frame) -> list[Block]:
        texts = [f"{solved.text}: {answer.word}"]
        texts += [f"{clue.text} ({len(clue.answer.word)})" for clue in others]
        return [
            mentioning(paragraph(text, frame.style.text, frame.width), clue.answer.word, clue.text)
            for text, clue in zip(texts, [solved, *others], strict=True)
        ]

    caption = style.say("cover.clue_sample", place=place, word=answer.word)
    title = style.say("book.puzzle", place=place)
    return featured_board(style, puzzle.card.tiles, answer, caption, title, listing)


IN_BOOKS = BookPages(
    featured=featured,
    hook="cover.clue_hook",
    puzzle_leaves=puzzle_leaves,
    answers=all_alike(answer_shape, answer_cells),
    answer_note="clues.legend",
    hints=Hints("clues.hints_note", hint_height, hint_cell),
    back="clues.back",
    section_name="clues.section",
    is_named_when_alone=False,
    section_text=lambda style, difficulty: style.say(f"clues.{difficulty}"),
    how_to=("clues.how_to", how_to_solve_pages),
    starts_on_left=_is_a_spread,
)
