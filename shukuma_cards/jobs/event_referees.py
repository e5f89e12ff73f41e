"""A referee for each round of an event, kept up to date with the judges' rulings."""

from shukuma_cards.files.events import ruled_words
from shukuma_cards.jobs.event_records import EventRecords
from shukuma_cards.jobs.options import CardChoice, RuleOptions, WordOptions
from shukuma_cards.jobs.source import open_source
from shukuma_cards.referee.referee import Referee


class Referees:
    def __init__(self, records: EventRecords, word_file: str | None) -> None:
        self._path, self._event = records.path, records.event
        self.source = open_source(
            CardChoice(cards=(str(records.path),)), RuleOptions(), WordOptions(word_file=word_file)
        )
        self._list, self.words = self.source.word_list(), self.source.terms.words
        self._referees: dict[int, Referee] = {}

    def of(self, number: int) -> Referee:
        """A judge at another desk may have ruled on a word since the last call."""
        if (ruled := ruled_words(self._path, self._event)) != self.words:
            self.words, self._referees = ruled, {}
            self._list = self._list.with_choice(ruled)
        if number not in self._referees:
            card = self._event.card(number)
            self._referees[number] = Referee(card, self._list.judging, self._event.rules)
        return self._referees[number]
