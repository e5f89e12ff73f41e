"""List every word on some cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.jobs.options import CardChoice, RuleOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.source import open_source
from shukuma_cards.progress import Track, untracked
from shukuma_cards.words.solution import solve_cards


@dataclass(frozen=True, kw_only=True)
class SolveRequest:
    choice: CardChoice
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()


class Solved(NamedTuple):
    list_name: str
    cards: Iterator[tuple[Card, list[Answer]]]
    """Each is solved as it is taken."""


@job
def list_words(request: SolveRequest, track: Track = untracked) -> Outcome[Solved]:
    source = open_source(request.choice, request.rules, request.words)
    lexicon = source.word_list().listing
    solutions = solve_cards(source.cards(), lexicon, source.terms.rules.min_length)
    cards = ((each.card, each.answers()) for each in track(solutions, len(source), "Solving"))
    return Outcome(Solved(lexicon.name, cards))
