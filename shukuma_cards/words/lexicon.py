"""The words that count, for listing them and for judging them."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath

import numpy as np
from numpy.typing import NDArray

from shukuma_cards.errors import ShukumaError
from shukuma_cards.words.blocked import blocked_words
from shukuma_cards.words.choice import SPELLINGS, VOCABULARIES, WordChoice
from shukuma_cards.words.embedded import embedded
from shukuma_cards.words.sorted_words import Words, among, position, sorted_words
from shukuma_cards.words.trie import Trie, build_trie


@dataclass(frozen=True, eq=False)
class Lexicon:
    words: Words
    everyday: NDArray[np.bool_]
    """Which words difficulty and targets rest on. In a user's list, all do."""
    choice: WordChoice
    name: str

    def __contains__(self, word: str) -> bool:
        return position(self.words, word) is not None

    @cached_property
    def trie(self) -> Trie:
        return build_trie(self.words)

    @cached_property
    def lengths(self) -> NDArray[np.int64]:
        return np.strings.str_len(self.words).astype(np.int64)

    def plural_partners(self, word: str) -> frozenset[str]:
        return embedded(self.choice.edition).plural_partners(word)

    def with_words(self, extra: Collection[str]) -> "Lexicon":
        new = sorted_words([word for word in set(extra) if word not in self])
        if not len(new):
            return self
        words = self.words.astype(np.result_type(self.words, new))
        places = words.searchsorted(new)
        everyday = np.insert(self.everyday, places, False)
        return replace(self, words=np.insert(words, places, new), everyday=everyday)

    def without(self, unwanted: Collection[str]) -> "Lexicon":
        wanted = ~among(self.words, unwanted)
        return replace(self, words=self.words[wanted], everyday=self.everyday[wanted])


class WordList:
    """Our list or the user's, under one choice of options."""

    def __init__(self, choice: WordChoice, own: Collection[str] | None = None) -> None:
        self.choice, self._blocked = choice, blocked_words()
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
        return hashlib.sha256(b"\n".join(self._own.tolist())).hexdigest()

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
    def listing(self) -> Lexicon:
        return self._lexicon("standard", names=False, filtered=not self.choice.unfiltered)

    @cached_property
    def judging(self) -> Lexicon:
        return self._lexicon("full", names=True, filtered=False)

    def _lexicon(self, vocabulary: str, *, names: bool, filtered: bool) -> Lexicon:
        choice = self.choice
        if self._own is not None:
            words, everyday = self._own, np.ones(len(self._own), dtype=bool)
            name = PurePath(choice.file or "own list").name
        else:
            vocabulary = choice.vocabulary or vocabulary
            names = names if choice.proper_names is None else choice.proper_names
            ours = embedded(choice.edition)
            chosen = ours.select(choice.spelling, VOCABULARIES.index(vocabulary), names)
            words, everyday = ours.words[chosen], ours.select(choice.spelling, 0, False)[chosen]
            name = (
                f"SCOWL {choice.edition}, {vocabulary} vocabulary, "
                f"{SPELLINGS[choice.spelling]} spelling{', with names' if names else ''}"
            )
        clean, allowed = ~among(words, self._blocked), set(choice.allow)
        if filtered:
            lexicon = Lexicon(words[clean], everyday[clean], choice, name)
            allowed -= self._blocked
        else:
            lexicon = Lexicon(words, everyday & clean, choice, name)
        lexicon = lexicon.with_words(allowed)
        return lexicon.without(choice.deny) if choice.deny else lexicon


def for_board(lexicon: Lexicon, words: Collection[str], *, listing: bool) -> Lexicon:
    """The lexicon with a board file's own words."""
    extra = set(words) - set(lexicon.choice.deny)
    if listing and not lexicon.choice.unfiltered:
        extra -= blocked_words()
    return lexicon.with_words(extra)
