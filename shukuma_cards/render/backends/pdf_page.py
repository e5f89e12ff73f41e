"""A page that has been drawn, as plain values that depend on no other page."""

import hashlib
from typing import NamedTuple

from shukuma_cards.render.backends.pdf_file import Stream
from shukuma_cards.render.backends.pdf_fonts import Use
from shukuma_cards.render.layout.pen import Point, Reference
from shukuma_cards.render.layout.type import Type


class Sheet(NamedTuple):
    """The size is that of the trimmed page."""

    width: float
    height: float
    bleed: float

    @property
    def origin(self) -> Point:
        return self.bleed, self.height + self.bleed


class Part(NamedTuple):
    """A picture, or a drawing that recurs, which the file holds only once."""

    name: str
    stream: Stream
    parts: "tuple[Part, ...] | None"
    """Those that a drawing places. None for a picture."""


def part_of(stream: Stream, parts: tuple[Part, ...] | None) -> Part:
    """Named by its content, so that every pen gives it the same name."""
    digest = hashlib.sha256(stream.entries.encode() + stream.data).hexdigest()
    return Part(f"X{digest[:16]}", stream, parts)


class Anchor(NamedTuple):
    name: str
    bookmark: str
    level: int


class OpenReference(NamedTuple):
    """Where a reference goes. It is filled in once every anchor has its page."""

    x: float
    y: float
    to: Reference
    lettering: Type
    align: float


class DrawnPage(NamedTuple):
    sheet: Sheet
    contents: list[Stream | OpenReference]
    """A reader takes them as one run of operators."""
    parts: tuple[Part, ...]
    uses: set[Use]
    """Only those that its pen may not have given with an earlier page."""
    anchors: list[Anchor]
    mentions: set[tuple[str, str]]
