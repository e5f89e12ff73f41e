"""The published game in a book, and its answers."""

from functools import partial
from itertools import chain

from shukuma_cards.game.answer import Answer, first_ref
from shukuma_cards.puzzles.cards import Answers
from shukuma_cards.puzzles.cover_word import cover_word
from shukuma_cards.puzzles.shukuma import SolvedCard
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    gap,
    mentioning,
    paragraph,
    stack,
)
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.pages.how_to_play import how_to_play_pages
from shukuma_cards.render.pages.hunt_page import puzzle_leaves
from shukuma_cards.render.pages.kinds import BookPages, all_alike
from shukuma_cards.render.parts.cells import answer_head
from shukuma_cards.render.parts.featured import Featured, featured_board, plain_listing
from shukuma_cards.render.parts.key_parts import facts, traced_rows, word_columns
from shukuma_cards.render.parts.leaf import Cell, Puzzles

# In the style's units.
_SHORTEST_ANSWER, _USUAL_ANSWER_HEIGHT = 24, 33
_SHORTEST_PAGE_WITH_WHOLE_ANSWER = 38
_MOST_ANSWERS_DOWN = 2
_FEWEST_LINES_OF_WORDS = 3
_STEPS_ALONE = (1.6, 1.3, 1)  # In smallest steps.
_MOST_FOR_ROUTES = 0.75  # As a share of an answer's height.


def answer_shape(frame: Frame) -> tuple[int, int]:
    height = frame.height / frame.style.unit
    wanted = max(1, min(_MOST_ANSWERS_DOWN, round(height / _USUAL_ANSWER_HEIGHT)))
    return 1, min(wanted, int(height / _SHORTEST_ANSWER))


def answer_cells(frame: Frame) -> list[Cell]:
    """Large print on a small page takes one for the routes, and another for the words."""
    if frame.height >= frame.style.unit * _SHORTEST_PAGE_WITH_WHOLE_ANSWER:
        return [partial(_answer_cell, routes=True, words=True)]
    return [partial(_answer_cell, routes=each, words=not each) for each in (True, False)]


def _answer_cell(
    solved: SolvedCard, place: int, frame: Frame, *, routes: bool, words: bool
) -> Block:
    style, tiles, answers = frame.style, solved.card.tiles, solved.answers
    blocks = [answer_head(frame, place, goes_on=not routes)]
    if routes:
        room = (frame.height - blocks[0].height) * (_MOST_FOR_ROUTES if words else 1)
        scales = (1,) if words else _STEPS_ALONE
        drawn = (
            stack(traced_rows(frame, tiles, answers.traced, s), style.tight_gap) for s in scales
        )
        listed = (
            mentioning(paragraph(f"{first_ref(a)} {a.word}", style.body, frame.width), a.word)
            for a in answers.traced
        )
        layouts = chain(drawn, map(stack, [listed]))
        blocks += [gap(1), first_that_fits(layouts, lambda block: block.height < room - 1)]
    if words:
        lettering = style.body.sized(style.small.size)
        said = paragraph(facts(style, answers), lettering, frame.width)
        if answers.repeat and style.template.wording["key"]["repeat"]:
            said = mentioning(said, answers.repeat.word)
        blocks += [gap(style.tight_gap), said, gap(style.tight_gap)]
        rest = frame._replace(height=frame.height - stack(blocks).height)
        if rest.height >= _FEWEST_LINES_OF_WORDS * style.body.leading:
            blocks.append(word_columns(rest, tiles, answers, by_points=False))
    return stack(blocks)


def featured(style: Style, puzzles: Puzzles, wanted: str) -> Featured | None:
    """Unless it is asked for, none of the three to find is given away."""

    def words(answers: Answers) -> list[Answer]:
        every = [*chain(*answers.lists.values(), answers.to_find)]
        return every if wanted else answers.lists.get("no_blank") or every

    candidates = ((at, each) for at, solved in puzzles.items() for each in words(solved.answers))
    if not (chosen := cover_word(candidates, wanted)):
        return None
    (place, answer), say, parts = chosen, style.say, style.template.card
    card, grade, answers = puzzles[place]
    longest = max(len(each.word) for each in [answer, *answers.traced])
    lines = [say("cover.scores", word=answer.word, points=answer.points) * parts.points]
    lines += [say("cover.longest", letters=longest) * (longest > len(answer.word))]
    if parts.targets and grade and any(grade.targets):
        lines.append(say("cover.target", points=grade.targets[-1]))
    caption = say("cover.sample", place=place, word=answer.word)
    title = say("book.puzzle", place=place)
    return featured_board(style, card.tiles, answer, caption, title, plain_listing(*lines))


IN_BOOKS = BookPages(
    featured=featured,
    puzzle_leaves=puzzle_leaves,
    answers=all_alike(answer_shape, answer_cells),
    answer_note="key.book_legend",
    section_text=lambda style, difficulty: style.say(f"book.{difficulty}"),
    how_to=("book.how_to_play", how_to_play_pages),
    starts_on_left=lambda frame: True,  # So that any page to write on faces its own puzzle.
    is_logged=True,
)
