"""Clues, ours or a user's, and when one would give a word away."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from shukuma_cards.game.letters import fold
from shukuma_cards.words.blocked import blocked_words
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.data_files import read_data
from shukuma_cards.words.families import family_of

ANSWER_LENGTHS = range(5, 11)
"""More boxes would not fit beside a clue."""


class Clues(NamedTuple):
    by_word: Mapping[str, str]
    lively: frozenset[str] = frozenset()
    """Concrete words, which are a pleasure to find."""
    file: str | None = None
    """None for ours."""


@cache
def our_clues() -> Clues:
    lines = read_data("clues.txt").decode().splitlines()
    pairs = [line.split(" ", 1) for line in lines if not line.startswith("#")]
    return Clues(
        {word.rstrip("*"): clue for word, clue in pairs},
        frozenset(word[:-1] for word, _ in pairs if word.endswith("*")),
    )


def barred_words(choice: WordChoice) -> set[str]:
    """All that is kept out of a user's own clues, which no vocabulary sifts."""
    return {*choice.deny, *(() if choice.unfiltered else blocked_words())}


def gives_away(clue: str, word: str) -> bool:
    text, families = _read(clue)
    return word in text or family_of(word) in families


@lru_cache(maxsize=4096)
def _read(clue: str) -> tuple[str, frozenset[str]]:
    text = fold(clue)
    return text, frozenset(map(family_of, re.findall("[A-Z]+", text)))
