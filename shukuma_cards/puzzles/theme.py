"""Chosen words, hidden on a board that is made for them."""

from collections.abc import Sequence
from typing import NamedTuple

from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import normal_seed
from shukuma_cards.puzzles.hiding import hide_words


class ThemePuzzle(NamedTuple):
    card: Card
    answers: list[Answer]
    """Where each of the card's words lies."""


def theme_puzzle(words: Sequence[str], seed: str) -> ThemePuzzle:
    return ThemePuzzle(*hide_words(words, normal_seed(seed)))
