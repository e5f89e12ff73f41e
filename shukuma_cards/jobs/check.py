"""Judge one word."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.game.card import Card
from shukuma_cards.game.grid import Route
from shukuma_cards.jobs.options import CardChoice, RuleOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.rulings import write_with_rulings
from shukuma_cards.jobs.source import open_source
from shukuma_cards.progress import Track, untracked
from shukuma_cards.referee.game import judge_word, route_played
from shukuma_cards.referee.plays import Play
from shukuma_cards.referee.results import printable


@dataclass(frozen=True, kw_only=True)
class CheckRequest:
    choice: CardChoice
    word: str
    at: str = ""
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()


class Checked(NamedTuple):
    card: Card
    play: Play
    shown: str
    """The word, masked if it is offensive."""
    rulings_file: Path | None
    """Where a ruling was recorded."""

    @property
    def route(self) -> Route:
        return route_played(self.card, self.play)


@job
def check_word(request: CheckRequest, track: Track = untracked) -> Outcome[Checked]:
    source = open_source(request.choice, request.rules, request.words)
    card, (rules, words) = source.only_card(), source.terms
    play = judge_word(card, source.word_list().judging, rules, request.word, request.at)
    rulings_file = write_with_rulings(source, request.words)
    return Outcome(Checked(card, play, printable(play.word, words), rulings_file))
