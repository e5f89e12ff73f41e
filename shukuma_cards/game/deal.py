"""Deal version 1. Frozen: a seed and a number name the same board for ever."""

import hashlib
import unicodedata
from collections.abc import Iterator
from numbers import Integral
from typing import SupportsIndex

from shukuma_cards import limits
from shukuma_cards.arguments import as_text
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.bag import BAG
from shukuma_cards.game.card import Card

_HIGHEST_FRESH_NUMBER = 999_999
_POSITIONS = [str(position).encode() for position in range(len(BAG))]


def normal_seed(seed: str) -> str:
    seed = " ".join(unicodedata.normalize("NFKC", seed).casefold().split())
    if any(unicodedata.category(character) == "Cs" for character in seed):
        raise ShukumaError("The seed holds bytes that are not text. Type it again.")
    return seed


def require_game_number(number: object) -> int:
    """As a plain int, though it may come as one of NumPy's."""
    whole = int(number) if isinstance(number, Integral) and not isinstance(number, bool) else 0
    if not 1 <= whole <= limits.GAME_NUMBER:
        raise ShukumaError(
            f"A game number is a whole number from 1 to the limit of {limits.GAME_NUMBER:,}."
        )
    return whole


def numbers_from(start: int | None) -> Iterator[int]:
    """Counting up; or, with no start, at random."""
    return iter(range(start, limits.GAME_NUMBER + 1)) if start else fresh_numbers()


def fresh_numbers() -> Iterator[int]:
    import secrets  # Slow to import, and most jobs are given their numbers.

    drawn: set[int] = set()
    while len(drawn) < _HIGHEST_FRESH_NUMBER // 2:
        if (number := secrets.randbelow(_HIGHEST_FRESH_NUMBER) + 1) not in drawn:
            drawn.add(number)
            yield number


def deal(number: SupportsIndex, seed: str = "") -> Card:
    """The card that this game number names under this seed."""
    number, seed = require_game_number(number), normal_seed(as_text("The seed", seed))
    prefix = f"shukuma/1\n{seed}\n{number}\n".encode()
    digests = [hashlib.sha256(prefix + position).digest() for position in _POSITIONS]
    order = sorted(range(len(BAG)), key=digests.__getitem__)
    return Card("".join([BAG[position] for position in order]), number, seed)
