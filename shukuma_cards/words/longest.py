"""How long the longest word that the judge would accept is."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from shukuma_cards import limits
from shukuma_cards.game.card import Card
from shukuma_cards.game.trace import route_from
from shukuma_cards.words.frontier import BATCH
from shukuma_cards.words.leads import leads
from shukuma_cards.words.lexicon import Lexicon, for_board
from shukuma_cards.words.solution import solve_cards

# The fewer the words, the quicker the search, but each range of lengths needs its own trie.
_NEARLY_ALWAYS_BEATEN, _SELDOM_BEATEN = 9, 11


def longest_lengths(cards: Sequence[Card], known: Sequence[int], judging: Lexicon) -> list[int]:
    """It looks only for words that would beat the longest that is known on each card."""
    longest = list(known)

    def look(places: list[int], over: int, most: int) -> None:
        found = _longest_over(over, [cards[at] for at in places], _of_lengths(judging, over, most))
        for at, length in zip(places, found, strict=True):
            longest[at] = max(longest[at], length)

    alike = defaultdict(list)
    for at, card in enumerate(cards):
        alike[min(max(longest[at], _NEARLY_ALWAYS_BEATEN), _SELDOM_BEATEN), card.words].append(at)
    for (to_beat, _), places in alike.items():
        for first in range(0, len(places), BATCH):
            look(places[first : first + BATCH], to_beat, limits.WORD_LENGTH)
    for at, length in enumerate(longest):
        if length < _NEARLY_ALWAYS_BEATEN:
            look([at], length, _NEARLY_ALWAYS_BEATEN)
    return longest


def _longest_over(over: int, cards: Sequence[Card], lexicon: Lexicon) -> list[int]:
    """The cards all have the same words of their own."""
    words, longest = for_board(lexicon, cards[0].words, listing=False), [0] * len(cards)
    if (found := leads([card.tiles for card in cards], words.trie, over)) is None:
        return [int(x.lengths.max(initial=0)) for x in solve_cards(cards, lexicon, listing=False)]
    for board, place, end in found:
        word = words.words[place].decode()
        if len(word) > longest[board] and route_from(cards[board].tiles, word[::-1], end):
            longest[board] = len(word)
    return longest


@lru_cache(maxsize=16)
def _of_lengths(judging: Lexicon, over: int, most: int) -> Lexicon:
    if over > _NEARLY_ALWAYS_BEATEN:  # It is quicker to pick from fewer.
        judging = _of_lengths(judging, over - 1, most)
    return judging.those((judging.lengths > over) & (judging.lengths <= most))
