"""A solved card. Words stay in arrays until somebody asks to see them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from shukuma_cards import limits
from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.game.grid import REFS
from shukuma_cards.game.rules import SHORTEST_WORD
from shukuma_cards.words.frontier import BATCH
from shukuma_cards.words.lexicon import Lexicon, for_board
from shukuma_cards.words.packed import END_OF_STARTS, PackedAnswers
from shukuma_cards.words.solver import Finds, find_words
from shukuma_cards.words.sorted_words import among

_TILE_BITS = 7
_BLANK_COUNTS = limits.BLANKS + 1

Chosen = NDArray[np.intp]
"""Some of a solution's words, by their positions in its arrays."""


class Solution:
    """The arrays hold a value for each word, in alphabetical order."""

    def __init__(self, card: Card, lexicon: Lexicon, finds: Finds, min_length: int) -> None:
        self.card, self.lexicon, self.finds = card, lexicon, finds
        opens = np.ones(len(finds.word) + 1, dtype=bool)
        opens[1:-1] = finds.word[1:] != finds.word[:-1]
        self._edges = opens.nonzero()[0]
        self.places = finds.word.take(self._edges[:-1])
        """Each word's place in the lexicon."""
        self.lengths = lexicon.lengths.take(self.places)
        self.blanks = np.minimum.reduceat(finds.blanks, self._edges[:-1])
        self.long_enough = self.lengths >= min_length
        self.well_known = lexicon.well_known.take(self.places)
        self.findable: NDArray[np.bool_] = self.well_known & (self.blanks <= 1)
        """Words that a person might see: well-known ones that need at most one blank."""

    def answers(
        self,
        only: NDArray[np.bool_] | None = None,
        most: int | None = None,
        *,
        fewest_blanks: bool = False,
    ) -> list[Answer]:
        return self.answers_at(self.longest_first(only, fewest_blanks=fewest_blanks)[:most])

    def answers_for(self, words: Collection[str]) -> list[Answer]:
        """Those of these words that are on the card."""
        return self.answers(among(self.lexicon.words[self.places], words))

    def best(self, only: NDArray[np.bool_], most: int, but: Collection[str] = ()) -> list[Answer]:
        return self.answers_at(self.best_lists([(only, most)], but)[0])

    def best_lists(
        self, wanted: Iterable[tuple[NDArray[np.bool_], int]], but: Collection[str] = ()
    ) -> list[Chosen]:
        """So many of the longest of each sort.

        Where words have families, all the lists together have one from each, and none from
        those of `but`.
        """
        lexicon, lists = self.lexicon, []
        families, taken = lexicon.family_numbers(self.places), set(map(lexicon.family_number, but))
        for only, most in wanted:
            queue = self.longest_first(only, fewest_blanks=bool(lexicon.families))
            kept: list[int] = []
            for at, family in zip(queue.data, families.take(queue).data, strict=True):
                if len(kept) == most:
                    break
                if family not in taken:
                    taken.add(family)
                    kept.append(at)
            chosen = np.array(kept, dtype=np.intp)
            lists.append(chosen.take(np.lexsort([chosen, -self.lengths.take(chosen)])))
        return lists

    def best_repeat(self, most_finds: int) -> Answer | None:
        """The word that scores most when it is found from every start that counts. 0 is no cap."""
        finds = np.minimum(self._start_counts, most_finds or len(REFS))
        merit = (self.lengths + finds) * _BLANK_COUNTS - self.blanks
        merit *= self.long_enough & (finds > 1)
        return self.answers_at(merit.argmax(0, keepdims=True))[0] if merit.any() else None

    def best_starts(self, only: NDArray[np.bool_]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Places in the lexicon, and the tiles from which those words need their fewest blanks."""
        finds, counts = self.finds, self._start_counts
        wanted = only.repeat(counts) & (finds.blanks == self.blanks.repeat(counts))
        return finds.word[wanted], finds.start[wanted]

    def longest_first(
        self, only: NDArray[np.bool_] | None = None, *, fewest_blanks: bool = False
    ) -> Chosen:
        """Then, if asked, those with fewest blanks; then alphabetical."""
        chosen = (self.long_enough if only is None else self.long_enough & only).nonzero()[0]
        rank = (limits.WORD_LENGTH - self.lengths.take(chosen)) * _BLANK_COUNTS
        if fewest_blanks:
            rank += self.blanks.take(chosen)
        return chosen.take(rank.astype(np.uint8).argsort(kind="stable"))  # Bytes sort quickest.

    def words_at(self, chosen: Chosen) -> list[str]:
        return self._spelt(chosen).decode().split()

    def answers_at(self, chosen: Chosen) -> list[Answer]:
        return self.packed(chosen).unpacked(self.card.tiles)

    def packed(self, chosen: Chosen) -> PackedAnswers:
        # One find too many is taken for each word, to make room for the mark that ends it.
        counts = self._start_counts.take(chosen) + 1
        ends = counts.cumsum()
        rows = (self._edges.take(chosen) - ends + counts).repeat(counts)
        rows += np.arange(len(rows))
        starts = self.finds.start.take(rows, mode="clip").astype(np.uint8)
        starts[ends - 1] = END_OF_STARTS
        ranks = self.finds.blanks.take(rows, mode="clip") << _TILE_BITS | starts
        ranks[ends - 1] = _BLANK_COUNTS << _TILE_BITS
        blanks, best = np.divmod(np.minimum.reduceat(ranks, ends - counts), 1 << _TILE_BITS)
        return PackedAnswers(
            self._spelt(chosen), starts.tobytes(), bytes(blanks.tolist()), bytes(best.tolist())
        )

    def _spelt(self, chosen: Chosen) -> bytes:
        return b" ".join(self.lexicon.words.take(self.places.take(chosen)).tolist())

    @cached_property
    def _start_counts(self) -> NDArray[np.intp]:
        return self._edges[1:] - self._edges[:-1]


def solve_cards(
    cards: Iterable[Card],
    lexicon: Lexicon,
    min_length: int = SHORTEST_WORD,
    *,
    listing: bool = True,
    most_blanks: int | None = None,
) -> Iterator[Solution]:
    """Solve in batches, lazily and in order."""
    # With few blanks a board has few routes, so more boards fit in the processor's cache.
    remaining, at_once = iter(cards), BATCH if most_blanks is None else 2 * BATCH
    while batch := list(islice(remaining, at_once)):
        groups: Sequence[list[Card]] = [batch]
        if any(card.words for card in batch):
            groups = [[card] for card in batch]
        for group in groups:
            words = for_board(lexicon, group[0].words, listing=listing)
            found = find_words([card.tiles for card in group], words.trie, most_blanks)
            for card, finds in zip(group, found, strict=True):
                yield Solution(card, words, finds, min_length)


def solve_card(
    card: Card, lexicon: Lexicon, min_length: int = SHORTEST_WORD, *, listing: bool = True
) -> Solution:
    return next(solve_cards([card], lexicon, min_length, listing=listing))
