"""Printable Shukuma word puzzles. The names in `__all__` are the whole public API."""

from shukuma_cards.api import Score, judge, score, solve, write_book, write_pdf
from shukuma_cards.errors import ShukumaError, ShukumaWarning
from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal
from shukuma_cards.referee.plays import Play

__all__ = [
    "Answer",
    "Card",
    "Play",
    "Score",
    "ShukumaError",
    "ShukumaWarning",
    "deal",
    "judge",
    "score",
    "solve",
    "write_book",
    "write_pdf",
]
__version__ = "1.0.0"
