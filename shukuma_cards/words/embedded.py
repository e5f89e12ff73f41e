"""The shipped word list.

Each line of an edition is some digits and then a word, in alphabetical order. The first four
digits are for gb, us, ca and au: the smallest vocabulary that holds the word (0 everyday,
1 standard, 2 full, 3 none), plus 4 if it is a name. The fifth is 1 if adding S makes its plural.
After en-1 there is a sixth: 0 children, 1 familiar, 2 neither.
"""

import hashlib
import re
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shukuma_cards import limits
from shukuma_cards.words.choice import EDITED, FIRST_EDITION, SPELLINGS, VOCABULARIES
from shukuma_cards.words.data_files import DATA, read_data
from shukuma_cards.words.sorted_words import Words, position

_WIDTH = limits.WORD_LENGTH
_COUNTRIES = list(SPELLINGS)[:4]
_NAME = 4
_CHUNK = 4_096  # Words at once, since fresh memory is slow to touch.
_TAKES_S, _EDITED = 4, 5  # Columns.


class Embedded:
    def __init__(self, edition: str, folder: Path = DATA) -> None:
        self._edition, self._folder, self._is_first = edition, folder, edition == FIRST_EDITION
        digits = 5 if self._is_first else 6
        # Array operations here, since every command waits for this before it can start.
        self._data = data = np.frombuffer(self._read(".txt.gz") + bytes(_WIDTH), dtype=np.uint8)
        ends = (data == ord("\n")).nonzero()[0].astype(np.int32)
        lengths = np.diff(ends, prepend=np.int32(-1)) - (digits + 1)
        fits = lengths <= _WIDTH
        self._starts, self._lengths = (ends - lengths)[fits], lengths[fits]
        self._digits = _slices(data, self._starts - digits, digits) - ord("0")

    @cached_property
    def words(self) -> Words:
        return self.words_at(np.arange(len(self._starts)))

    def words_at(self, places: NDArray[np.intp]) -> Words:
        """Most jobs want only a sixth of them."""
        letters = _slices(self._data, self._starts.take(places), _WIDTH)
        kept, lengths = np.tri(_WIDTH + 1, _WIDTH, -1, dtype=np.uint8), self._lengths.take(places)
        for at in range(0, len(letters), _CHUNK):
            letters[at : at + _CHUNK] *= kept.take(lengths[at : at + _CHUNK], axis=0)
        return letters.view(f"S{_WIDTH}").ravel()

    def _read(self, ending: str) -> bytes:
        return read_data(self._edition + ending, self._folder)

    def _lines(self, ending: str) -> list[list[str]]:
        return [line.split() for line in self._read(ending).decode().splitlines()]

    @cached_property
    def fingerprint(self) -> str:
        endings = ["-plurals.txt"]
        endings += [] if self._is_first else ["-other-plurals.txt", "-families.txt.gz"]
        digest = hashlib.sha256(self._data[:-_WIDTH].data)
        digest.update(b"".join(map(self._read, endings)))
        return digest.hexdigest()

    def select(self, spelling: str, vocabulary: str) -> NDArray[np.bool_]:
        return _selected(self._digits, spelling, vocabulary)

    def holds(self, words: Words, vocabulary: str) -> NDArray[np.bool_]:
        """For each word, whether it is in the vocabulary, in any spelling."""
        ours = self.words_at(self.select("any", vocabulary).nonzero()[0])
        held: NDArray[np.bool_] = ours[ours.searchsorted(words).clip(max=len(ours) - 1)] == words
        return held

    def names(self, spelling: str) -> NDArray[np.bool_]:
        chosen = np.zeros(len(self._digits), dtype=bool)
        for digits in _columns(self._digits, spelling):
            chosen |= digits >= _NAME
        return chosen

    def is_name(self, word: str) -> bool:
        """It may be an ordinary word too, as ROSE is."""
        found = position(self.words, word)
        return found is not None and bool(self._digits[found, :4].max() >= _NAME)

    def spellings_of(self, word: str, vocabulary: str) -> list[str]:
        """Those in which this vocabulary has it."""
        found = position(self.words, word)
        digits = self._digits[:0] if found is None else self._digits[found : found + 1]
        return [each for each in _COUNTRIES if _selected(digits, each, vocabulary).any()]

    @cached_property
    def families(self) -> dict[str, str]:
        """The head of each familiar word's family, unless the word stands alone."""
        return {word: family[0] for family in self._lines("-families.txt.gz") for word in family}

    def plural_partners(self, word: str) -> frozenset[str]:
        """The singulars and plurals, one letter away, that playing this word bars."""
        partners = set(self._irregular.get(word, ()))
        if self._takes_s(word):
            partners.add(word + "S")
        if word.endswith("S") and self._takes_s(word[:-1]):
            partners.add(word[:-1])
        return frozenset(partners)

    def plurals_of(self, word: str) -> set[str]:
        """However many letters away. Some are guesses, which may not be words."""
        plurals = {many for one, many in self._all_irregular if one == word}
        # HEROES is the plural of HERO, but TOES is that of TOE.
        if re.search("([SXZ]|[CS]H)$", word) or (word[-1] == "O" and not self._takes_s(word + "E")):
            plurals.add(word + "ES")
        if re.search("([^AEIOU]|QU)Y$", word):
            plurals.add(word[:-1] + "IES")
        # HIS is not the plural of HI; but of a word that we don't know, nothing else is likely.
        is_kin = self.families.get(word + "S", "") == self.families.get(word)
        if is_kin or self._takes_s(word) or position(self.words, word + "S") is None:
            plurals.add(word + "S")
        return plurals

    def _takes_s(self, word: str) -> bool:
        found = position(self.words, word)
        return found is not None and bool(self._digits[found, _TAKES_S])

    @cached_property
    def _irregular(self) -> dict[str, list[str]]:
        partners: dict[str, list[str]] = {}
        for one, many in self._lines("-plurals.txt"):
            partners.setdefault(one, []).append(many)
            partners.setdefault(many, []).append(one)
        return partners

    @cached_property
    def _all_irregular(self) -> list[list[str]]:
        return self._lines("-plurals.txt") + self._lines("-other-plurals.txt")


def _selected(digits: NDArray[np.uint8], spelling: str, vocabulary: str) -> NDArray[np.bool_]:
    size = VOCABULARIES.index(vocabulary)
    chosen = np.zeros(len(digits), dtype=bool)
    for column in _columns(digits, spelling):
        chosen |= (column & 3) <= max(size - len(EDITED), 0)
    if vocabulary in EDITED:
        chosen &= digits[:, _EDITED] <= size
    return chosen


def _columns(digits: NDArray[np.uint8], spelling: str) -> list[NDArray[np.uint8]]:
    return [digits[:, at] for at, country in enumerate(_COUNTRIES) if spelling in (country, "any")]


def _slices(data: NDArray[np.uint8], starts: NDArray[np.int32], width: int) -> NDArray[np.uint8]:
    """A row of so many bytes from each start, each copied as one item."""
    windows = np.ndarray((len(data) - width + 1,), f"V{width}", data, strides=(1,))
    return windows[starts].view(np.uint8).reshape(-1, width)


@cache
def embedded(edition: str) -> Embedded:
    return Embedded(edition)
