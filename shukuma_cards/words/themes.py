"""Themes: titled lists of words, ours or a user's."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.letters import fold, letters_in
from shukuma_cards.messages import Message, Part, for_terminals, quoted, suggestion
from shukuma_cards.words.data_files import read_data


class Entry(NamedTuple):
    text: str
    """As it was typed."""
    word: str
    """As the board holds it."""
    clue: str = ""


ALTERNATIVES = " / "
"""Between texts that have the same letters, such as `its` and `it's`."""


def first_form(text: str) -> str:
    return text.partition(ALTERNATIVES)[0]


def lengths_in(text: str) -> list[list[int]]:
    """As a crossword gives them: for each word, those of its parts between hyphens."""
    words = ([len(letters_in(part)) for part in x.split("-")] for x in first_form(text).split())
    return [list(filter(None, parts)) for parts in words if any(parts)]


class Theme(NamedTuple):
    title: str
    entries: tuple[Entry, ...]
    is_for_children: bool = False
    part: tuple[int, int] = (1, 1)
    """Which of how many, when a list is shared among boards."""

    @property
    def words(self) -> list[str]:
        return [entry.word for entry in self.entries]

    @property
    def has_clues(self) -> bool:
        return any(entry.clue for entry in self.entries)

    @property
    def letters(self) -> int:
        return sum(map(len, self.words))


@cache
def our_themes() -> tuple[Theme, ...]:
    lines = read_data("themes.txt").decode().splitlines()
    return tuple(_theme(*line.split(": ")) for line in lines if not line.startswith("#"))


def _theme(title: str, listed: str) -> Theme:
    entries = [Entry(text, letters_in(text)) for text in listed.split(", ")]
    entries.sort(key=lambda entry: entry.word)
    return Theme(title.rstrip("*"), tuple(entries), title.endswith("*"))


def theme_named(name: str, themes: Sequence[Theme], file: object = None) -> Theme:
    """In any case, and with hyphens or none for spaces."""
    for theme in themes:
        if title_key(theme.title) == title_key(name):
            return theme
    titles = [theme.title for theme in themes if theme.title]
    remedy: Part
    if file is None and re.search(r"\.(?:txt|csv|xlsx|md)$", name.casefold()):
        remedy = "Give the title of one of ours here, and a file as the list of words or themes."
    elif file is None:
        remedy = Message(
            suggestion(name, titles), for_terminals(" `shukuma themes` lists them all.")
        )
    else:
        remedy = suggestion(name, titles) if titles else "Its list has no heading."
    raise ShukumaError(f"{f'{file} has' if file else 'There is'} no theme {quoted(name)}. ", remedy)


def title_key(title: str) -> str:
    """Week 1-2 is not Week 12."""
    return " ".join(re.findall(r"[0-9]+|[^\W\d_]", fold(title)))
