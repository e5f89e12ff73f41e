"""Our list or the user's, under one choice of options: a lexicon for each purpose."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import PurePath

import numpy as np

from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import Advice, Field
from shukuma_cards.notices import notify
from shukuma_cards.phrases import Phrase
from shukuma_cards.words.blocked import blocked_words, masked_in_place
from shukuma_cards.words.choice import WordChoice, spelling_name, vocabulary_name
from shukuma_cards.words.embedded import embedded
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.sorted_words import Words, among, sorted_words


class WordList:
    def __init__(
        self,
        choice: WordChoice,
        own: Collection[str] | None = None,
        rude: Mapping[str, str] | None = None,
    ) -> None:
        """`rude` says where in their file the user's blocked words are."""
        self.choice, self._blocked, self._rude = choice, blocked_words(), rude
        self._own = None if own is None else sorted_words(own)
        if choice.fingerprint not in (None, choice.fingerprint and self.fingerprint):
            raise ShukumaError(
                f"The word list {choice.file or choice.edition} has changed since this file was "
                "made. Put back the list as it was then."
            )

    @cached_property
    def fingerprint(self) -> str:
        if self._own is None:
            return embedded(self.choice.edition).fingerprint
        lines = self._own.tolist()
        # A seal can't otherwise tell whose plurals apply, or that our names were asked for.
        if not self.choice.is_first_edition:
            lines.append(embedded(self.choice.edition).fingerprint.encode())
            lines += [b"names"] * self.choice.adds_our_names
        return hashlib.sha256(b"\n".join(lines)).hexdigest()

    @property
    def stamped(self) -> WordChoice:
        """The choice with its list's fingerprint, as editions and events store it."""
        return replace(self.choice, fingerprint=self.fingerprint)

    def with_choice(self, choice: WordChoice, blocked: frozenset[str] | None = None) -> "WordList":
        """The same words with other options, without reading them again."""
        other = WordList(replace(choice, fingerprint=None))
        other.choice, other._own, other._blocked = choice, self._own, blocked or self._blocked
        return other

    @cached_property
    def printing(self) -> Lexicon:
        """For the words that the program itself picks out to show."""
        return self._fit_to_show(self.choice.printed_vocabulary or "standard")

    @cached_property
    def grading(self) -> Lexicon:
        """The same, for a job that shows none of them, and so has nothing to warn of."""
        return self.with_choice(self.choice).printing if self._rude else self.printing

    @cached_property
    def listing(self) -> Lexicon:
        """For counting or listing all that is on a board."""
        return self._fit_to_show("standard")

    @cached_property
    def judging(self) -> Lexicon:
        lexicon = self._lexicon("full", names=self.choice.proper_names is not False)
        return lexicon.with_words(self.choice.allow).without(self.choice.deny)

    def _fit_to_show(self, usual: str) -> Lexicon:
        choice = self.choice
        unwanted = set(choice.deny)
        if not choice.is_first_edition:
            plurals = (many for one in choice.deny for many in self._plurals_of(one))
            unwanted |= set(plurals) - set(choice.allow)
        lexicon = self._lexicon(usual, names=bool(choice.proper_names))
        if choice.unfiltered:  # Showing them does not make a card any easier.
            clean = ~among(lexicon.words, self._blocked)
            lexicon = replace(lexicon, well_known=lexicon.well_known & clean)
        else:
            unwanted |= self._blocked
            self._note_rude_words()
        return lexicon.with_words(choice.allow).without(unwanted)

    def _plurals_of(self, word: str) -> set[str]:
        return embedded(self.choice.edition).plurals_of(word)

    def _note_rude_words(self) -> None:
        if self._rude:
            notify(
                f"Not shown, as they may offend: {masked_in_place(self._rude)}.",
                Advice(" To show them, add ", Field("unfiltered"), "."),
            )

    def _lexicon(self, usual: str, *, names: bool) -> Lexicon:
        choice = self.choice
        if self._own is not None:
            return self._own_lexicon(self._own)
        ours, vocabulary = embedded(choice.edition), choice.vocabulary or usual
        chosen = ours.select(choice.spelling, vocabulary)
        if names:
            chosen |= ours.names(choice.spelling)
        places = chosen.nonzero()[0]
        words = ours.words_at(places)
        well_known = ours.select(choice.spelling, choice.well_known_vocabulary).take(places)
        source = "SCOWL" if choice.is_first_edition else Phrase("English", "lists.language")
        level, spelt = vocabulary_name(vocabulary), spelling_name(choice.spelling)
        english = f"{source} {choice.edition}, {level} vocabulary, {spelt} spelling"
        facts = {"source": source, "edition": choice.edition, "vocabulary": level}
        name = Phrase(english, "lists.ours", spelling=spelt, **facts)
        if names:
            name = Phrase(f"{name}, with names", "lists.with_names", list=name)
        return Lexicon(words, well_known, choice, vocabulary, name)

    def _own_lexicon(self, words: Words) -> Lexicon:
        choice, name = self.choice, PurePath(self.choice.file or "own list").name
        lexicon = Lexicon(words, np.ones(len(words), dtype=bool), choice, None, name)
        if not choice.adds_our_names:
            return lexicon
        ours = embedded(choice.edition)
        names = np.setdiff1d(ours.words[ours.names("any")], words, assume_unique=True)
        english = f"{name}, with names from {choice.edition}"
        name = Phrase(english, "lists.with_our_names", list=name, edition=choice.edition)
        return replace(lexicon.joined_by(names), name=name)
