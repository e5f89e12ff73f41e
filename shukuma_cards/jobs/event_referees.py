"""The judges' table: a referee for each round, challenges, and the rulings that they go by."""

from dataclasses import replace
from functools import lru_cache

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.events import ruled_words
from shukuma_cards.game.names import storable
from shukuma_cards.jobs.event_records import EventRecords
from shukuma_cards.jobs.options import CardChoice, RuleOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.rulings import write_with_rulings
from shukuma_cards.jobs.source import open_source
from shukuma_cards.referee.completions import completions
from shukuma_cards.referee.game import judge_word
from shukuma_cards.referee.live import turn_lines
from shukuma_cards.referee.plays import Play
from shukuma_cards.referee.referee import Referee
from shukuma_cards.referee.results import printable


class Referees:
    def __init__(self, records: EventRecords, word_file: str | None) -> None:
        self._path, self._event = records.path, records.event
        self._source = open_source(
            CardChoice(cards=(str(records.path),)), RuleOptions(), WordOptions(word_file=word_file)
        )
        self._list, self.words = self._source.word_list(), self._source.terms.words
        self._referees: dict[int, Referee] = {}
        self._completions = lru_cache(8)(completions)

    def of(self, number: int) -> Referee:
        """A judge at another desk may have ruled on a word since the last call."""
        if (ruled := ruled_words(self._path, self._event)) != self.words:
            self.words, self._referees = ruled, {}
            self._list = self._list.with_choice(ruled)
        if number not in self._referees:
            card = self._event.card(number)
            self._referees[number] = Referee(card, self._list.judging, self._event.rules)
        return self._referees[number]

    def shown(self, word: str) -> str:
        return printable(word, self.words)

    def completions(self, number: int) -> dict[str, list[str]]:
        return self._completions(self.of(number))

    def challenge(self, typed: str, number: int) -> Play:
        """Of a word, with or without its start. It is masked if it is offensive."""
        referee, line = self.of(number), turn_lines("", storable(typed))[0]
        play = judge_word(referee.card, referee.lexicon, referee.rules, line.word, line.start)
        return replace(play, word=self.shown(play.word))

    @job
    def rule(self, word: str, *, allows: bool) -> Outcome[None]:
        if not word:
            raise ShukumaError("Give the word too.")
        ruling = WordOptions(allow=(word,)) if allows else WordOptions(deny=(word,))
        write_with_rulings(self._source, ruling)
        return Outcome(None)
