"""Themed puzzles in a book. They are made first, so their pages are planned to fit them."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from shukuma_cards.errors import blaming
from shukuma_cards.game.rules import Rules
from shukuma_cards.look.rule_text import reminder
from shukuma_cards.messages import quoted
from shukuma_cards.puzzles.cover_word import cover_word
from shukuma_cards.puzzles.theme_puzzle import ThemePuzzle
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    flow,
    framed,
    gap,
    mentioning,
    paragraph,
    stack,
)
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.pages.how_to_find import how_to_find_pages
from shukuma_cards.render.pages.kinds import AnswerRun, BookPages
from shukuma_cards.render.pages.theme_answers import ThemeAnswers
from shukuma_cards.render.pages.theme_page import ThemePage, spaced, theme_page
from shukuma_cards.render.parts.featured import Featured, featured_board
from shukuma_cards.render.parts.furniture import subhead
from shukuma_cards.render.parts.leaf import BLANK_LEAF, Leaf, Puzzles, plain_leaf
from shukuma_cards.render.parts.names import page_reference
from shukuma_cards.render.parts.puzzle_page import titled_head
from shukuma_cards.render.parts.theme_list import SCALES, instruction, shown, title_of, word_rows
from shukuma_cards.words.choice import WordChoice


class _ThemeBook:
    def __init__(self, puzzles: Puzzles, terms: Terms) -> None:
        self._puzzles, self._terms = puzzles, terms
        # A book of another length is planned with a few puzzles in many places.
        self._first = {id(puzzle): place for place, puzzle in reversed([*puzzles.items()])}
        self._answers = ThemeAnswers(dict(puzzles))
        # A plan is tried with several gutters, and then drawn.
        self._page, self.is_spread = cache(self._laid_out), cache(self._needs_spreads)

    def _known(self, place: int) -> int:
        return self._first[id(self._puzzles[place])]

    def title_at(self, style: Style, place: int) -> str:
        return title_of(style.template, self._puzzles[place].theme)

    def answers(self, frame: Frame, places: Sequence[int]) -> Iterator[AnswerRun]:
        return self._answers.runs(frame, places, list(map(self._known, places)))

    def _laid_out(self, frame: Frame, place: int) -> tuple[Block, ThemePage]:
        style, puzzle = frame.style, self._puzzles[place]
        text = instruction(style, puzzle)
        if self._terms.rules != Rules():
            text += "\n" + reminder(style.template, self._terms)

        def under(instruction: str) -> tuple[Block, ThemePage]:
            top = titled_head(
                frame, place, self.title_at(style, place), instruction, puzzle.difficulty
            )
            return top, theme_page(frame._replace(height=frame.height - top.height), puzzle)

        # Beneath a very long title in large print, the board matters more.
        return first_that_fits(map(under, (text, "")), lambda each: each[1].holds_board)

    def _needs_spreads(self, frame: Frame) -> bool:
        return not all(self._page(frame, place)[1].fits for place in self._first.values())

    def leaves(self, frame: Frame, terms: Terms, places: range, title: str) -> list[Leaf]:
        known = list(map(self._known, places))
        leaves = {place: self._leaves(frame, place) for place in set(known)}
        return [leaf for place in known for leaf in leaves[place]]

    def _leaves(self, frame: Frame, place: int) -> list[Leaf]:
        style, (top, page) = frame.style, self._page(frame, place)
        to = page_reference(style, "page.see_answers", f"answer-{place}")
        if not self.is_spread(frame):
            return [Leaf(lambda _: framed(frame, [top, page.whole()], gap(0)), cross_reference=to)]
        title, name = self.title_at(style, place), style.say("book.puzzle", place=place)
        with blaming(f"Theme {quoted(title)}"):
            leaves = [
                plain_leaf(framed(frame, [top, page.board_alone()], gap(0)))._replace(
                    cross_reference=to
                )
            ]
            leaves += [plain_leaf(body, name) for body in _facing(frame, page.puzzle, title)]
        return leaves + [BLANK_LEAF] * (len(leaves) % 2)


def _facing(frame: Frame, puzzle: ThemePuzzle, title: str) -> list[Block]:
    style = frame.style
    top = stack([subhead(style, title, frame.width), gap(style.narrow_gap)])
    room = frame.height - top.height
    lists = (word_rows(style, puzzle.theme, frame.width, scale) for scale in SCALES)
    rows = first_that_fits(lists, lambda rows: stack(rows).height <= room)
    return [stack([top, spaced(page, room - stack(page).height)]) for page in flow(rows, room)]


def featured(style: Style, puzzles: Puzzles, wanted: str) -> Featured | None:
    candidates = ((at, answer) for at, each in puzzles.items() for answer in each.answers)
    if not (chosen := cover_word(candidates, wanted)):
        return None
    place, answer = chosen
    puzzle: ThemePuzzle = puzzles[place]
    entries = sorted(puzzle.theme.entries, key=lambda entry: entry.word != answer.word)

    def listing(frame: Frame) -> list[Block]:
        return [
            mentioning(paragraph(text, frame.style.text, frame.width), entry.text, entry.clue)
            for entry in entries
            for text in [entry.clue or shown(style, entry.text)]
        ]

    caption = style.say("cover.theme_sample", place=place, word=entries[0].text)
    title = title_of(style.template, puzzle.theme)
    return featured_board(style, puzzle.card.tiles, answer, caption, title, listing)


def _fitted_to(puzzles: Puzzles, terms: Terms) -> BookPages:
    book = _ThemeBook(puzzles, terms)
    has_clues = any(each.theme.has_clues for each in puzzles.values())
    return BookPages(
        puzzle_leaves=book.leaves,
        answers=book.answers,
        answer_note="theme.legend",
        back="theme.back",
        hook="cover.theme_hook",
        featured=featured,
        section_name="theme.section",
        is_named_when_alone=False,
        section_text=lambda style, difficulty: style.say(f"theme.{difficulty}"),
        how_to=("theme.how_to", partial(how_to_find_pages, has_clues=has_clues)),
        starts_on_left=book.is_spread,
        title_at=book.title_at,
        fitted_to=_fitted_to,
    )


IN_BOOKS = _fitted_to({}, Terms(Rules(), WordChoice()))
