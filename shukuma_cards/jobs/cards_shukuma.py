"""Cards of the published game, for the cards job."""

from collections.abc import Iterator

from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import numbers_from
from shukuma_cards.game.rules import SHORTEST_WORD
from shukuma_cards.jobs.card_request import CardsRequest, Dealt, screened
from shukuma_cards.jobs.no_effect import asks_for_workers, no_effect, those_set
from shukuma_cards.jobs.source import Source
from shukuma_cards.messages import Field
from shukuma_cards.parallel import usable_cores
from shukuma_cards.progress import Track
from shukuma_cards.puzzles.cards import Puzzle
from shukuma_cards.puzzles.choosing import fresh_cards
from shukuma_cards.puzzles.described import hunt_described
from shukuma_cards.puzzles.solving import SolvedRun, puzzles_of
from shukuma_cards.render.pages.key_page import hunt_pages
from shukuma_cards.render.pages.kinds import CardPages
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.survey import survey


def pages(key: str) -> CardPages:
    return hunt_pages(full_keys=key == "full")


def dealt(request: CardsRequest, source: Source, key: str, track: Track) -> Dealt:
    _note_idle_options(request, source, key)
    word_list = source.word_list()
    if key == "none":
        lexicon = word_list.grading
    else:
        lexicon = word_list.listing if key == "full" else word_list.printing
    cards = _chosen(request, source, lexicon, track)
    if key == "top" and not any(card.words for card in cards):
        request.words.note_nothing_to_unfilter(source.terms.words)
    rules, solved = source.terms.rules, None
    if key != "none" and request.is_printed:
        solved = SolvedRun(cards, lexicon, word_list.judging, rules, full=key == "full")

    def puzzles(*, graded: bool) -> Iterator[Puzzle]:
        if source.event or not graded:
            return map(Puzzle, cards)
        return solved.puzzles() if solved else puzzles_of(cards, lexicon, rules)

    return Dealt(
        cards,
        puzzles(graded=not request.printing.board_only),
        solved.keys() if solved else (),
        map(hunt_described, puzzles(graded=True)),
    )


def _note_idle_options(request: CardsRequest, source: Source, key: str) -> None:
    printing, words = request.printing, request.words
    no_effect(those_set(clues=request.clues), "with ", Field("kind", "shukuma"))
    if not request.difficulty:
        no_effect(asks_for_workers(request.processes), "without ", Field("difficulty"))
    if key == "none":
        # The others decide a card's grade, or are stated in its rules, where it has those.
        idle = words.given("allow", "unfiltered")
        if words.vocabulary != "children":
            idle = words.given("vocabulary") | idle
        if (words.proper_names and not source.terms.words.adds_our_names) or printing.board_only:
            idle |= words.given("proper_names")
        if not request.difficulty and (printing.board_only or source.event):
            idle |= words.given() if printing.board_only else words.given("deny", "vocabulary")
        no_effect(idle, "when no answers are printed")


def _chosen(request: CardsRequest, source: Source, lexicon: Lexicon, track: Track) -> list[Card]:
    difficulty, processes = request.difficulty, request.processes or usable_cores()
    if not request.choice.cards:
        count, numbers = request.count or 1, numbers_from(request.start)
        return fresh_cards(source.seed, count, difficulty, lexicon, processes, track, numbers)
    cards = list(source.cards())
    if difficulty:
        rows = track(
            survey(cards, "", lexicon, SHORTEST_WORD, processes), len(cards), "Grading cards"
        )
        cards = [c for c, row in zip(cards, rows, strict=True) if row.difficulty == difficulty]
        if not cards:
            raise ShukumaError(
                f"None of these cards is {difficulty}. Give more numbers, or use ",
                Field("count"),
                ".",
            )
    return screened(cards, request.skip_rude)
