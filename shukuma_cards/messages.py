"""What we tell users, in a form that each front end can put in its own terms."""

import re
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple


class Field(NamedTuple):
    """A field of a request, which is an option, an argument or a box on a form."""

    name: str
    value: str = ""

    def __str__(self) -> str:
        """As a recipe has it."""
        return f"{self.name}={self.value}" if self.value else self.name


Naming = Callable[[Field], str | None]
"""What a front end calls a field; None if it does not offer it."""


class Message:
    """Text with fields in it."""

    def __init__(self, *parts: "Part") -> None:
        self._parts = parts

    @property
    def fields(self) -> list[Field]:
        """The first is the one that the message is about."""
        return list(self._fields())

    def _fields(self) -> Iterator[Field]:
        for part in self._parts:
            if isinstance(part, Message):
                yield from part.fields
            elif isinstance(part, Field):
                yield part

    def worded(self, naming: Naming) -> str:
        return "".join(_worded(part, naming) for part in self._parts)

    def __str__(self) -> str:
        return self.worded(str)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


class Advice(Message):
    """A part of a message that is left out where its fields are not on offer."""

    def worded(self, naming: Naming) -> str:
        return super().worded(naming) if all(map(naming, self.fields)) else ""


class About(Message):
    """It says nothing, but shows a form which of its boxes the message belongs beside."""

    def __init__(self, field: str) -> None:
        super().__init__(Field(field))

    def worded(self, naming: Naming) -> str:
        return ""


def for_terminals(text: str) -> Advice:
    """Advice that names a command."""
    return Advice(About("terminal"), text)


Part = str | Field | Message


def _worded(part: Part, naming: Naming) -> str:
    if isinstance(part, Message):
        return part.worded(naming)
    return naming(part) or str(part) if isinstance(part, Field) else str(part)


def quoted(text: object, most: int = 40) -> str:
    shown = str(text)
    return f"'{shown}'" if len(shown) <= most else f"'{shown[:most]}...'"


def as_typed(argument: object) -> str:
    """For a command that the user will copy. Command Prompt knows only double quotes."""
    text, windows = str(argument), sys.platform == "win32"
    if re.fullmatch(r"[\w./:\\=-]+" if windows else r"[\w./:=-]+", text):
        return text
    if windows or not re.search(r'["$`\\!]', text):
        return '"' + text.replace('"', '""') + '"'
    return "'" + text.replace("'", "'\\''") + "'"


def short_list(items: Iterable[object], most: int = 5) -> str:
    shown = [str(item) for item in items]
    more = f" and {len(shown) - most:,} more" if len(shown) > most else ""
    return ", ".join(shown[:most]) + more


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def suggestion(wrong: str, choices: Collection[str]) -> str:
    """A sentence offering the nearest choice, or else some of them."""
    import difflib  # Only a mistake needs it.

    by_folded = {choice.casefold(): choice for choice in choices}
    for nearest in difflib.get_close_matches(wrong.casefold()[:200], by_folded, n=1):
        return f"Did you mean '{by_folded[nearest]}'?"
    return f"Choose from: {short_list(choices, 12)}."
