"""Difficulty and targets, from the words that a person might see. See docs/rules.md."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal
from shukuma_cards.game.grade import DIFFICULTIES, WORDS_FOR_TOP_TARGET, Grade
from shukuma_cards.game.rules import Rules
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.solution import Solution, solve_cards

Thirds = tuple[int, int]

# The ease that splits the cards into thirds, by edition and by the vocabulary that it rests on.
# Each was measured by tools/calibrate.py when its edition was made, and then stays.
_THIRDS = {
    ("en-1", "everyday"): (26_460, 34_130),
    ("en-2", "familiar"): (22_032, 28_052),
    ("en-2", "children"): (9_772, 12_132),
}
_REFERENCE_CARDS = 192
# For each target: how many words are found in 20 minutes, and from what share of the longest.
_PLAYERS = ((12, 1.0), (16, 1 / 3), (WORDS_FOR_TOP_TARGET, 1 / 10))


def ease(solution: Solution) -> int:
    return int((1 << solution.lengths[solution.findable]).sum())


@lru_cache(maxsize=4)
def thirds(lexicon: Lexicon) -> Thirds:
    """A user's list has no fixed scale, so it is measured on reference cards."""
    choice = lexicon.choice
    if choice.file is None:
        return _THIRDS[choice.edition, choice.well_known_vocabulary]
    return measured_thirds(lexicon, _REFERENCE_CARDS)


def calibration_cards(count: int) -> Iterator[Card]:
    return (deal(number + 1, "calibration") for number in range(count))


def measured_thirds(lexicon: Lexicon, cards: int) -> Thirds:
    eases = sorted(map(ease, solve_cards(calibration_cards(cards), lexicon)))
    return eases[len(eases) // 3], eases[2 * len(eases) // 3]


def difficulty(solution: Solution, scale: Thirds) -> str:
    offered = ease(solution)
    return DIFFICULTIES[sum(offered <= bound for bound in scale)]


def grade(solution: Solution, scale: Thirds, rules: Rules) -> Grade:
    points = 1 << np.sort(solution.lengths[solution.findable & solution.long_enough])[::-1]
    most = min(len(points), rules.limit) if rules.variation == "words" else len(points)
    targets = []
    for words, share in _PLAYERS:
        found = min(words, most)
        pool = points[: max(found, round(share * len(points)))]
        targets.append(_rounded_down(int(pool.sum() / len(pool) * found)) if found else 0)
    return Grade(difficulty(solution, scale), (targets[0], targets[1], targets[2]))


def _rounded_down(points: int) -> int:
    step = 100 if points >= 2_000 else 50 if points >= 500 else 10 if points >= 50 else 1
    return points - points % step
