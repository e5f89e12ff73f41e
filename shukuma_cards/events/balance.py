"""Finding cards that offer the same, for the rounds of an event."""

from collections.abc import Sequence
from contextlib import closing
from fractions import Fraction
from itertools import count, islice

import numpy as np
from numpy.typing import NDArray

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.forecast import sets_expected
from shukuma_cards.messages import Field, Message, counted
from shukuma_cards.progress import Track
from shukuma_cards.puzzles.choosing import clean_cards
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.survey import Figures, survey

_WIDER = (1.05, 1.1, 1.15, 1.2, 1.3, 1.5, 2, 3, 10)
_FORECAST_AT = 2_000  # Candidates, which take a few seconds.
_LEAST_HOPE = Fraction(1, 5)  # Balanced sets expected by the search's bound.


def most_candidates(cards: int) -> int:
    return max(10_000, 800 * cards)


def balanced_cards(
    seed: str,
    cards: int,
    tolerance: float,
    difficulty: str | None,
    lexicon: Lexicon,
    min_length: int,
    processes: int,
    track: Track,
) -> list[Figures]:
    """The search pauses to look at fixed counts, so its result can't depend on the processes."""
    bound, next_look = most_candidates(cards), 64 * cards
    candidates = islice(clean_cards(count(1), seed), bound)
    seen: list[Figures] = []
    tried = 0
    with closing(survey(candidates, seed, lexicon, min_length, processes)) as rows:
        for tried, row in enumerate(track(rows, bound, "Balancing cards"), 1):
            if row.words and difficulty in (None, row.difficulty):
                seen.append(row)
            if tried in (next_look, bound):
                next_look += next_look // 2
                if len(best := largest_balanced(seen, tolerance, cards)) >= cards:
                    return best[:cards]
            if tried == _FORECAST_AT and _is_hopeless(seen, cards, tolerance):
                break
    raise _too_tight(seen, tried, cards, tolerance)


def _is_hopeless(seen: Sequence[Figures], cards: int, tolerance: float) -> bool:
    if len(largest_balanced(seen, tolerance, cards)) >= cards:
        return False
    growth = Fraction(most_candidates(cards), _FORECAST_AT)
    # A short list may leave too few cards with words to go by, and is quick to search.
    return len(seen) > 2 * cards and sets_expected(seen, cards, tolerance, growth) < _LEAST_HOPE


def _too_tight(seen: Sequence[Figures], tried: int, cards: int, tolerance: float) -> ShukumaError:
    best = largest_balanced(seen, tolerance, cards)
    wider = (t for t in _WIDER if t > tolerance and len(largest_balanced(seen, t, cards)) >= cards)
    enough = next(wider, None)
    wider_would_do = Message(Field("tolerance", str(enough)), " would have been enough")
    why = "More are unlikely to help. " if tried < most_candidates(cards) else ""
    return ShukumaError(
        f"Among {tried:,} candidates, the largest set within a tolerance of {tolerance:g} has "
        f"{counted(len(best), 'card')}, and the event needs {cards}. {why}",
        wider_would_do if enough else "Try a longer word list",
        "; or play fewer rounds.",
    )


def largest_balanced(rows: Sequence[Figures], tolerance: float, enough: int) -> list[Figures]:
    """The most cards that share a longest word and are within the tolerance on all three figures.

    It stops at the first set that is large enough.
    """
    best: list[Figures] = []
    for longest in sorted({row.longest for row in rows}, reverse=True):
        group = sorted((row for row in rows if row.longest == longest), key=lambda row: row.words)
        words, points, plain = np.array([(r.words, r.points, r.plain_points) for r in group]).T
        ends = words.searchsorted(words * tolerance, side="right")
        # Each card in turn is the one with fewest words. Few others can be in a set with it.
        for first, end in enumerate(ends.tolist()):
            if end - first <= len(best):
                continue
            near = _near(points[first:end], tolerance) & _near(plain[first:end], tolerance)
            members = first + near.nonzero()[0]
            if len(members) <= len(best):
                continue
            by_points, by_plain = (_above(each[members], tolerance) for each in (points, plain))
            sizes = by_points.astype(np.float32) @ by_plain.T.astype(np.float32)
            if sizes.max() > len(best):
                poorest, plainest = np.unravel_index(sizes.argmax(), sizes.shape)
                best = [group[at] for at in members[by_points[poorest] & by_plain[plainest]]]
                if len(best) >= enough:
                    return sorted(best)
    return sorted(best)


def _near(figures: NDArray[np.int64], tolerance: float) -> NDArray[np.bool_]:
    anchor = int(figures[0])
    return (figures <= anchor * tolerance) & (figures * tolerance >= anchor)


def _above(figures: NDArray[np.int64], tolerance: float) -> NDArray[np.bool_]:
    """Row i marks the cards that may join a set whose poorest is card i."""
    least = figures[:, None]
    within: NDArray[np.bool_] = (figures >= least) & (figures <= least * tolerance)
    return within
