"""The shipped word list.

Each line of an edition is five digits and then a word, in alphabetical order. The first four
digits are for gb, us, ca and au: the smallest vocabulary that holds the word (0 everyday,
1 standard, 2 full, 3 none), plus 4 if it is a name. The fifth is 1 if adding S makes its plural.
"""

import gzip
import hashlib
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shukuma_cards import limits
from shukuma_cards.words.choice import SPELLINGS
from shukuma_cards.words.sorted_words import Words, position

_DATA = Path(__file__).parent / "data"
_DIGITS, _WIDTH = 5, limits.WORD_LENGTH


class Embedded:
    def __init__(self, edition: str) -> None:
        self._edition = edition
        # Array operations here, since every command waits for this before it can start.
        data = np.frombuffer(self._text() + bytes(_WIDTH), dtype=np.uint8)
        ends = (data == ord("\n")).nonzero()[0]
        starts = np.concatenate([[0], ends[:-1] + 1]) + _DIGITS
        starts, lengths = (each[ends - starts <= _WIDTH] for each in (starts, ends - starts))
        self._digits = _slices(data, starts - _DIGITS, _DIGITS) - ord("0")
        letters = _slices(data, starts, _WIDTH)
        letters *= np.tri(_WIDTH + 1, _WIDTH, -1, dtype=np.uint8).take(lengths, axis=0)
        self.words: Words = letters.view(f"S{_WIDTH}").ravel()

    def _text(self) -> bytes:
        return gzip.decompress((_DATA / f"{self._edition}.txt.gz").read_bytes())

    def _pairs(self) -> bytes:
        return (_DATA / f"{self._edition}-plurals.txt").read_bytes()

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(self._text() + self._pairs()).hexdigest()

    def select(self, spelling: str, vocabulary: int, names: bool) -> NDArray[np.bool_]:
        columns = range(4) if spelling == "any" else [list(SPELLINGS).index(spelling)]
        chosen = np.zeros(len(self.words), dtype=bool)
        for column in columns:
            digits = self._digits[:, column]
            chosen |= (digits & 3) <= vocabulary
            if names:
                chosen |= digits >= 4
        return chosen

    def is_name(self, word: str) -> bool:
        """It may be an ordinary word too, as ROSE is."""
        found = position(self.words, word)
        return found is not None and bool(self._digits[found, :4].max() >= 4)

    def plural_partners(self, word: str) -> frozenset[str]:
        """The singulars and plurals, one letter away, that playing this word bars."""
        partners = set(self._irregular.get(word, ()))
        if self._takes_s(word):
            partners.add(word + "S")
        if word.endswith("S") and self._takes_s(word[:-1]):
            partners.add(word[:-1])
        return frozenset(partners)

    def _takes_s(self, word: str) -> bool:
        found = position(self.words, word)
        return found is not None and bool(self._digits[found, 4])

    @cached_property
    def _irregular(self) -> dict[str, list[str]]:
        partners: dict[str, list[str]] = {}
        for line in self._pairs().decode().splitlines():
            one, many = line.split()
            partners.setdefault(one, []).append(many)
            partners.setdefault(many, []).append(one)
        return partners


def _slices(data: NDArray[np.uint8], starts: NDArray[np.intp], width: int) -> NDArray[np.uint8]:
    """A row of so many bytes from each start, each copied as one item."""
    windows = np.ndarray((len(data) - width + 1,), f"V{width}", data, strides=(1,))
    return windows[starts].view(np.uint8).reshape(-1, width)


@cache
def embedded(edition: str) -> Embedded:
    return Embedded(edition)
