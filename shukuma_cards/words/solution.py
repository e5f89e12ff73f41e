"""A solved card. Words stay in arrays until somebody asks to see them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.game.grid import REFS
from shukuma_cards.game.rules import SHORTEST_WORD
from shukuma_cards.words.lexicon import Lexicon, for_board
from shukuma_cards.words.solver import BATCH, Finds, find_words
from shukuma_cards.words.sorted_words import among


class Solution:
    """The arrays hold a value for each word, in alphabetical order."""

    def __init__(self, card: Card, lexicon: Lexicon, finds: Finds, min_length: int) -> None:
        self.card, self.lexicon, self._finds = card, lexicon, finds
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

    @property
    def finds(self) -> Finds:
        """A row for each start of each word."""
        return self._finds

    def answers(
        self,
        only: NDArray[np.bool_] | None = None,
        most: int | None = None,
        *,
        fewest_blanks: bool = False,
    ) -> list[Answer]:
        """Longest first; then, if asked, those with fewest blanks; then alphabetical."""
        return self._answers(self._longest_first(only, fewest_blanks=fewest_blanks)[:most])

    def best_starts(self, only: NDArray[np.bool_]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Places in the lexicon, and the tiles from which those words need their fewest blanks."""
        finds, counts = self._finds, np.diff(self._edges)
        wanted = only.repeat(counts) & (finds.blanks == self.blanks.repeat(counts))
        return finds.word[wanted], finds.start[wanted]

    def best(self, only: NDArray[np.bool_], most: int, but: Collection[str] = ()) -> list[Answer]:
        """The longest. Where words have families, one from each, and none from those of `but`."""
        families = self.lexicon.families
        taken = {families.get(word, word) for word in but}
        queue = self._longest_first(only, fewest_blanks=bool(families))
        chosen: list[tuple[int, int]] = []
        words = self.lexicon.words[self.places[queue]].tolist()
        for at, word in zip(queue.tolist(), map(bytes.decode, words), strict=True):
            if len(chosen) == most:
                break
            if (family := families.get(word, word)) not in taken:
                taken.add(family)
                chosen.append((-len(word), at))
        return self._answers(np.array([at for _, at in sorted(chosen)], dtype=np.intp))

    def best_repeat(self, most_finds: int) -> Answer | None:
        """The word that scores most when it is found from every start that counts. 0 is no cap."""
        finds = np.minimum(np.diff(self._edges), most_finds or len(REFS))
        repeats = (self.long_enough & (finds > 1)).nonzero()[0]
        doublings = (self.lengths + finds)[repeats]
        best = repeats[np.lexsort([self.blanks[repeats], -doublings])[:1]]
        return next(iter(self._answers(best)), None)

    def _longest_first(
        self, only: NDArray[np.bool_] | None, *, fewest_blanks: bool = False
    ) -> NDArray[np.intp]:
        chosen = (self.long_enough if only is None else self.long_enough & only).nonzero()[0]
        ties = [self.blanks[chosen]] if fewest_blanks else []
        return chosen[np.lexsort([*ties, -self.lengths[chosen]])]

    def answers_for(self, words: Collection[str]) -> list[Answer]:
        """Those of these words that are on the card."""
        return self.answers(among(self.lexicon.words[self.places], words))

    def _answers(self, chosen: NDArray[np.intp]) -> list[Answer]:
        answers = []
        words = self.lexicon.words[self.places[chosen]].tolist()
        spans = zip(self._edges[chosen].tolist(), self._edges[chosen + 1].tolist(), strict=True)
        for word, (first, end) in zip(words, spans, strict=True):
            starts = self._finds.start[first:end].tolist()
            blanks, best = min(zip(self._finds.blanks[first:end].tolist(), starts, strict=True))
            refs = tuple([REFS[start] for start in starts])
            answers.append(Answer(word.decode(), refs, blanks, self.card.tiles, (best,)))
        return answers


def solve_cards(
    cards: Iterable[Card],
    lexicon: Lexicon,
    min_length: int = SHORTEST_WORD,
    *,
    listing: bool = True,
    most_blanks: int | None = None,
) -> Iterator[Solution]:
    """Solve in batches, lazily and in order."""
    remaining = iter(cards)
    while batch := list(islice(remaining, BATCH)):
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
