"""A trie as three arrays, built without a Python loop over words.

Nodes are numbered breadth first, so a node's children are consecutive, and the child for a
letter is `first + bitwise_count(mask & (bit - 1))`.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shukuma_cards.words.sorted_words import Words, letters_of

Places = NDArray[np.intp]


class Trie(NamedTuple):
    mask: NDArray[np.uint32]
    """A bit for each letter that can come next."""
    first: NDArray[np.intp]
    word: NDArray[np.int32]
    """The position of the word that ends here, or -1."""

    def children(
        self, nodes: Places, bits: NDArray[np.uint32], on_letter: Places, on_blank: Places
    ) -> tuple[Places, Places]:
        """A letter leads to one child, and a blank to every child. Gives whose each is, too."""
        mask, first = self.mask.take(nodes), self.first.take(nodes)
        one = (first + np.bitwise_count(mask & (bits - np.uint32(1)))).take(on_letter)
        counts = np.bitwise_count(mask.take(on_blank)).astype(np.intp)
        every = (first.take(on_blank) - (counts.cumsum() - counts)).repeat(counts)
        every += np.arange(len(every))
        return np.concatenate([one, every]), np.concatenate([on_letter, on_blank.repeat(counts)])


def build_trie(words: Words) -> Trie:
    letters, width = letters_of(words).ravel(), words.itemsize
    going, letter = np.arange(len(words)), letters[::width]
    parent = np.zeros(len(words), dtype=np.intp)  # Counted within the level above.
    masks, firsts, ends = [], [], [np.full(1, -1, dtype=np.int32)]
    nodes = 1
    for depth in range(width):
        if not len(going):
            break
        is_new = np.ones(len(going), dtype=bool)
        is_new[1:] = (parent[1:] != parent[:-1]) | (letter[1:] != letter[:-1])
        new = np.flatnonzero(is_new)
        above = len(ends[-1])
        bits = np.uint32(1) << (letter.take(new) - ord("A"))
        masks.append(np.bincount(parent.take(new), bits, above).astype(np.uint32))
        children = np.bitwise_count(masks[-1]).astype(np.intp)
        firsts.append(nodes + children.cumsum() - children)
        nodes += len(new)
        node = is_new.astype(np.intp).cumsum() - 1
        letter = letters.take(going * width + depth + 1) if depth + 1 < width else letter * 0
        whole, longer = np.flatnonzero(letter == 0), np.flatnonzero(letter != 0)
        ends.append(np.full(len(new), -1, dtype=np.int32))
        ends[-1][node.take(whole)] = going.take(whole)
        going, parent, letter = going.take(longer), node.take(longer), letter.take(longer)
    masks.append(np.zeros(len(ends[-1]), dtype=np.uint32))
    firsts.append(np.zeros(len(ends[-1]), dtype=np.intp))
    return Trie(np.concatenate(masks), np.concatenate(firsts), np.concatenate(ends))
