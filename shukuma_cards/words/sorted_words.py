"""Words as one sorted array of bytes: a tenth of the memory of a set, and ready for the trie."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.bytes_]


def sorted_words(words: Collection[str]) -> Words:
    return np.array(sorted(words), dtype=np.bytes_)


def letters_of(words: Words) -> NDArray[np.uint8]:
    """A row a word, padded with zeros."""
    return words.view(np.uint8).reshape(len(words), words.itemsize)


def position(words: Words, word: str) -> int | None:
    if not word.isascii() or len(word) > words.itemsize:
        return None
    # A key of another width would make NumPy copy the whole array to match it.
    key = np.array(word, dtype=words.dtype)
    found = int(words.searchsorted(key))
    return found if found < len(words) and words[found] == word.encode() else None


def among(words: Words, others: Collection[str]) -> NDArray[np.bool_]:
    """For each word, whether it is one of the others."""
    marks = np.zeros(len(words), dtype=bool)
    widest = words.itemsize
    keys = np.array([other.encode() for other in others if len(other) <= widest], words.dtype)
    if len(words):
        found = words.searchsorted(keys).clip(max=len(words) - 1)
        marks[found[words[found] == keys]] = True
    return marks
