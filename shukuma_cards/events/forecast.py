"""Whether a search for balanced cards is worth finishing, by how closely its first cards lie.

It uses only whole numbers and exactly rounded arithmetic, so every machine decides alike.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import comb, sqrt

import numpy as np
from numpy.typing import NDArray

from shukuma_cards.words.survey import Figures

_CROWDED = 20  # Cards with enough neighbours to go by.


def sets_expected(
    rows: Sequence[Figures], cards: int, tolerance: float, growth: Fraction
) -> Fraction:
    """About how many balanced sets there will be, once there are `growth` times as many rows.

    Sets are too rare to count, but pairs are not. So we count sets at a wider reach, and thin
    each member by the share of pairs that are still neighbours at the true one. Sets overlap, so
    the chance of finding any is less than this.
    """
    lengths = {row.longest for row in rows}
    spreads = [_spreads([row for row in rows if row.longest == each]) for each in lengths]

    def neighbours(reach: float) -> list[int]:
        return [int(count) - 1 for group in spreads for count in (group <= reach).sum(axis=1)]

    reach = true_reach = sqrt(tolerance)  # Either way from a card in the middle.
    wide = close = neighbours(reach)
    while sum(count >= cards - 1 for count in wide) < _CROWDED and reach < 10:
        reach += max(0.005, (reach - 1) / 4)
        wide = neighbours(reach)
    # Luck may have hidden a pair, unless the true reach is far too short to have held one.
    shrink = (Fraction(true_reach) - 1) / (Fraction(reach) - 1) if reach > 1 else Fraction(1)
    thinning = (sum(close) + min(Fraction(2), sum(wide) * shrink**2)) / Fraction(max(1, sum(wide)))
    # A set need not be centred on one of its cards, which gives it more ways to fit.
    sets = cards**2 * sum(comb(count, cards - 1) for count in wide)
    return sets * thinning ** (cards - 1) * growth**cards


def _spreads(rows: Sequence[Figures]) -> NDArray[np.float64]:
    """For each two cards, the tolerance that they need."""
    spreads = np.ones((len(rows), len(rows)))
    for figures in np.array([(r.words, r.points, r.plain_points) for r in rows], float).T:
        figures = np.maximum(figures, 0.01)  # Nought is level only with nought.
        np.maximum(spreads, figures[:, None] / figures, out=spreads)
    return np.maximum(spreads, spreads.T)
