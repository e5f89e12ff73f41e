"""One step of the dynamic programme over the numbers 1 to 13.

The idea is that of van Rijn, Takes and Vis (arXiv:1604.07553): all that the lower numbers leave
to the higher is which runs are still open, and whether each is 1, 2 or at least 3 tiles long.
"""

from collections.abc import Sequence
from typing import NamedTuple

from shukuma_cards.rummy.tiles import COLOURS, SHORTEST_MELD


class Runs(NamedTuple):
    """One colour's open runs, by length."""

    ones: int = 0
    twos: int = 0
    whole: int = 0

    @property
    def short(self) -> int:
        return self.ones + self.twos

    def extended(self, tiles: int) -> "Runs":
        """Short runs must grow. Growing a whole run is never worse than starting a new one."""
        grown = min(self.whole, tiles - self.short)
        return Runs(tiles - self.short - grown, self.ones, self.twos + grown)


def groups_in(by_colour: Sequence[int], jokers: int = 0) -> int | None:
    """How many groups these tiles of one number make, using them all; None if they can't."""
    tiles = sum(by_colour) + jokers
    groups = max(*by_colour, -(-tiles // len(COLOURS)))
    return groups if groups * SHORTEST_MELD <= tiles else None
