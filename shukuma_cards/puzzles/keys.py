"""Choosing the words that a card asks for, and that its key shows."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from shukuma_cards.game.answer import Answer
from shukuma_cards.game.rules import Rules
from shukuma_cards.words.families import are_akin, family_of
from shukuma_cards.words.packed import PackedAnswers
from shukuma_cards.words.solution import Solution

_RIVALS = 6  # Enough to find one from another family.


def three_to_find(solution: Solution) -> list[Answer]:
    """The longest well-known words with no blank, one, and more, from different families."""
    found: dict[str, int] = {}
    for kind in _by_blanks(solution):
        best = solution.longest_first(kind & solution.well_known, fewest_blanks=True)[:_RIVALS]
        places = dict(zip(solution.words_at(best), best.tolist(), strict=True))
        taken = set(map(family_of, found))
        if rivals := [word for word in places if family_of(word) not in taken]:
            longest = [word for word in rivals if len(word) == len(rivals[0])]
            unlike = (word for word in longest if not any(are_akin(word, each) for each in found))
            word = next(unlike, longest[0])
            found[word] = places[word]
    return solution.answers_at(np.array([*found.values()], dtype=np.intp))


def key_lists(
    solution: Solution, to_find: Sequence[Answer], most: Sequence[int] | None
) -> dict[str, PackedAnswers]:
    """With so many in each list, or with every word. People find words with few blanks."""
    if most is None:
        return {"longest": solution.packed(solution.longest_first())}
    wanted = zip(_by_blanks(solution), most, strict=True)
    lists = map(solution.packed, solution.best_lists(wanted, [each.word for each in to_find]))
    return dict(zip(("no_blank", "one_blank", "more_blanks"), lists, strict=True))


def capped(repeat: Answer | None, rules: Rules) -> Answer | None:
    if not repeat or rules.max_finds == 1:
        return None
    return replace(repeat, starts=repeat.starts[: rules.max_finds or None])


def _by_blanks(solution: Solution) -> list[NDArray[np.bool_]]:
    return [solution.blanks == 0, solution.blanks == 1, solution.blanks > 1]
