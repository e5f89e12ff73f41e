"""The words that begin at each tile, in the order that a typist is likeliest to want them."""

import numpy as np

from shukuma_cards.game.grid import REFS
from shukuma_cards.referee.referee import Referee
from shukuma_cards.words.blocked import blocked_words
from shukuma_cards.words.solution import solve_card

_LIKELIEST_LENGTH = 5  # Shorter words are hardly worth writing down, and longer ones are rare.


def completions(referee: Referee) -> dict[str, list[str]]:
    """A board's own words come first, and offensive ones never come."""
    card, lexicon = referee.card, referee.lexicon
    words, starts, blanks = solve_card(card, lexicon, listing=False).finds
    lengths = lexicon.lengths[words]
    rarity = 2 * ~lexicon.well_known[words] + blanks + (blanks > 1) + (lengths < 3)
    order = np.lexsort([abs(lengths - _LIKELIEST_LENGTH), rarity])
    order = order[lengths[order] >= referee.rules.min_length]
    found: dict[str, list[str]] = {}
    for word, start in zip(
        lexicon.words[words[order]].tolist(), starts[order].tolist(), strict=True
    ):
        if (text := word.decode()) not in blocked_words():
            found.setdefault(REFS[start], []).append(text)
    return {
        ref: sorted(some, key=lambda word: word not in card.words) for ref, some in found.items()
    }
