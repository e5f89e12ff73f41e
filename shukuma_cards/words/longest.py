"""How long the longest word that the judge would accept is."""

from collections.abc import Sequence
from functools import lru_cache

from shukuma_cards import limits
from shukuma_cards.game.card import Card
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.solution import solve_cards

# The fewer the words, the quicker the search, but each range of lengths needs its own trie.
_NEARLY_ALWAYS_BEATEN, _SELDOM_BEATEN = 9, 12


def longest_lengths(cards: Sequence[Card], known: Sequence[int], judging: Lexicon) -> list[int]:
    """It looks only for words that would beat the longest that is known on each card."""
    longest = list(known)

    def look(places: list[int], over: int, most: int) -> None:
        found = solve_cards(
            (cards[at] for at in places), _of_lengths(judging, over, most), listing=False
        )
        for at, solution in zip(places, found, strict=True):
            longest[at] = int(solution.lengths.max(initial=longest[at]))

    to_beat = [min(max(length, _NEARLY_ALWAYS_BEATEN), _SELDOM_BEATEN) for length in longest]
    for length in set(to_beat):
        look([at for at, each in enumerate(to_beat) if each == length], length, limits.WORD_LENGTH)
    for at, length in enumerate(longest):
        if length < _NEARLY_ALWAYS_BEATEN:
            look([at], length, _NEARLY_ALWAYS_BEATEN)
    return longest


@lru_cache(maxsize=16)
def _of_lengths(judging: Lexicon, over: int, most: int) -> Lexicon:
    return judging.those((judging.lengths > over) & (judging.lengths <= most))
