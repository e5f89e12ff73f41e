"""Ranking anything by merit."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


def ranked(items: Sequence[T], merit: Callable[[T], Any]) -> list[tuple[int, T]]:
    """Best first. Ties share a rank (1, 1, 3) and keep their order."""
    places: list[tuple[int, T]] = []
    for place, item in enumerate(sorted(items, key=merit, reverse=True), 1):
        tied = places and merit(places[-1][1]) == merit(item)
        places.append((places[-1][0] if tied else place, item))
    return places
