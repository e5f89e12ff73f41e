"""The words that begin at each tile, in the order that a typist is likeliest to want them."""

import numpy as np

from shukuma_cards.game.grid import REFS
from shukuma_cards.referee.referee import Referee
from shukuma_cards.words.blocked import blocked_words
from shukuma_cards.words.solution import solve_card

_WORTH_WRITING, _LIKELIEST_LENGTH = 4, 6  # In letters.
_AS_RARE_AS_BLANKS = 3  # An unfamiliar word is as seldom found as one that needs so many.


def completions(referee: Referee) -> dict[str, list[str]]:
    """A board's own words come first, and offensive ones never come."""
    card, lexicon = referee.card, referee.lexicon
    words, starts, blanks = solve_card(card, lexicon, listing=False).finds
    lengths = lexicon.lengths[words]
    rarity = _AS_RARE_AS_BLANKS * ~lexicon.well_known[words] + blanks + (lengths < _WORTH_WRITING)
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
