"""Text that is English in a terminal, a spreadsheet or JSON, and a template's words on a page."""

from collections.abc import Mapping
from typing import Self


class Phrase(str):
    key: str
    """In the template's wording. If there is none, the values are its sentences."""
    values: Mapping[str, object]

    def __new__(cls, english: str, key: str = "", /, **values: object) -> Self:
        phrase = super().__new__(cls, english)
        phrase.key, phrase.values = key, values
        return phrase


def sentences(*parts: str) -> str:
    said = {str(at): part for at, part in enumerate(parts) if part}
    if len(said) > 1:
        return Phrase(" ".join(said.values()), **said)
    return next(iter(said.values()), "")


def round_name(number: int) -> Phrase:
    return Phrase(f"Round {number}", "page.round", round=number)


def heading(english: str) -> Phrase:
    """Of a table of results, or of one of its columns."""
    return Phrase(english, f"results.{english.lower().replace(' ', '_')}")
