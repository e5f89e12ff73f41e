"""A word on a practice board, to show an event's players how one is traced."""

from collections.abc import Collection
from itertools import count, islice
from typing import NamedTuple

from shukuma_cards.game.answer import Answer
from shukuma_cards.puzzles.choosing import clean_cards
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.solution import solve_card

_SEED = "practice"
_BOARDS_TRIED = 8
_FAIR_LENGTH = 7


class Example(NamedTuple):
    tiles: str
    answer: Answer


def example_for(lexicon: Lexicon, min_length: int, but: Collection[int]) -> Example | None:
    """On no board with one of these numbers, in case an event has been given the same seed."""
    for card in islice(clean_cards((n for n in count(1) if n not in but), _SEED), _BOARDS_TRIED):
        solution = solve_card(card, lexicon, min_length)
        fair = solution.lengths <= max(min_length, _FAIR_LENGTH)
        for wanted in (fair & solution.well_known & (solution.blanks == 0), fair):
            for answer in solution.best(wanted & solution.long_enough, 1):
                return Example(card.tiles, answer)
    return None
