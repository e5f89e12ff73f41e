"""Which words are too alike to share a puzzle."""

from collections.abc import Iterable
from functools import lru_cache

from shukuma_cards.words.choice import EDITIONS
from shukuma_cards.words.embedded import embedded


@lru_cache(maxsize=8192)
def family_of(word: str) -> str:
    """Whichever list is in use, since only the newest knows families."""
    return embedded(EDITIONS[-1]).families.get(word, word)


def with_plurals(words: Iterable[str]) -> set[str]:
    return {form for word in words for form in (word, *embedded(EDITIONS[-1]).plurals_of(word))}


def are_akin(one: str, other: str) -> bool:
    """FESTIVE and FESTIVAL are, though their families differ."""
    looks_alike = one in other or other in one or one[:5] == other[:5]
    return looks_alike or family_of(one) == family_of(other)
