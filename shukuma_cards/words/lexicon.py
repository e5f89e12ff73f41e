"""The words that count for one purpose, ready to look up and to solve with."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

import numpy as np
from numpy.typing import NDArray

from shukuma_cards.words.blocked import blocked_words
from shukuma_cards.words.choice import EDITED, WordChoice
from shukuma_cards.words.embedded import embedded
from shukuma_cards.words.sorted_words import Words, among, position, sorted_words
from shukuma_cards.words.trie import Trie, build_trie


@dataclass(frozen=True, eq=False)
class Lexicon:
    words: Words
    well_known: NDArray[np.bool_]
    """Which words difficulty and targets rest on. In a user's list, all do."""
    choice: WordChoice
    vocabulary: str | None
    """None for a user's list."""
    name: str

    def __contains__(self, word: str) -> bool:
        return position(self.words, word) is not None

    @cached_property
    def trie(self) -> Trie:
        return build_trie(self.words)

    @cached_property
    def lengths(self) -> NDArray[np.int64]:
        return np.strings.str_len(self.words).astype(np.int64)

    def prepare(self) -> None:
        """Before workers start, so that what solving needs is built once and not by each."""
        _ = self.trie, self.lengths

    @property
    def families(self) -> Mapping[str, str]:
        """The head of each word's family. The wider vocabularies have none."""
        return embedded(self.choice.edition).families if self.vocabulary in EDITED else {}

    def family_numbers(self, places: NDArray[np.int64]) -> NDArray[np.int64]:
        """Of the words at these places. Numbers are far quicker to compare than heads."""
        return self._numbered[1].take(places) if self.families else places

    def family_number(self, word: str) -> int | None:
        if not self.families:
            return position(self.words, word)
        return self._numbered[0].get(self.families.get(word, word))

    @cached_property
    def _numbered(self) -> tuple[dict[str, int], NDArray[np.int64]]:
        """By head, and by place."""
        words, by_head = b" ".join(self.words.tolist()).decode().split(), dict[str, int]()
        numbers = map(by_head.setdefault, map(self.families.get, words, words), count())
        return by_head, np.fromiter(numbers, np.int64)

    def plural_partners(self, word: str) -> frozenset[str]:
        return embedded(self.choice.edition).plural_partners(word)

    def other_spellings(self, word: str) -> list[str]:
        """Those that have this word, if ours does not."""
        ours = embedded(self.choice.edition)
        spellings = ours.spellings_of(word, self.vocabulary) if self.vocabulary else []
        return [] if self.choice.spelling in ("any", *spellings) else spellings

    def with_words(self, extra: Collection[str]) -> "Lexicon":
        return self.joined_by(sorted_words([word for word in set(extra) if word not in self]))

    def joined_by(self, new: Words) -> "Lexicon":
        """They are sorted, and none is here already."""
        if not len(new):
            return self
        words = self.words.astype(np.result_type(self.words, new))
        places = words.searchsorted(new)
        well_known = np.insert(self.well_known, places, False)
        return replace(self, words=np.insert(words, places, new), well_known=well_known)

    def without(self, unwanted: Collection[str]) -> "Lexicon":
        return self.those(~among(self.words, unwanted))

    def those(self, wanted: NDArray[np.bool_]) -> "Lexicon":
        if wanted.all():
            return self
        places = wanted.nonzero()[0]
        return replace(self, words=self.words.take(places), well_known=self.well_known.take(places))


def for_board(lexicon: Lexicon, words: Collection[str], *, listing: bool) -> Lexicon:
    """The lexicon with a board file's own words."""
    extra = set(words) - set(lexicon.choice.deny)
    if listing and not lexicon.choice.unfiltered:
        extra -= blocked_words()
    return lexicon.with_words(extra)
