"""Type: a font at a size and in a colour, and fitting text in it."""

import re
from functools import lru_cache

from shukuma_cards.game.names import tidy
from shukuma_cards.render.layout.colour import Colour
from shukuma_cards.render.layout.fonts import Font

_TEXT_LEADING, _DISPLAY_LEADING = 1.32, 1.16  # In ems.
_LARGEST_TEXT = 30  # In points. Anything larger is display type.
_PIECE = r"[^\s-]+-*|-+"
_SHRINKING_STEP = 0.95  # Each size that is tried, as a share of the one before.


class Type:
    """Never changed, and made by `type_of`, so that like types are one object, quick to look up."""

    __slots__ = ("cap_height", "colour", "font", "leading", "size")

    def __init__(self, font: Font, size: float, colour: Colour) -> None:
        self.font, self.size, self.colour = font, size, colour
        self.leading = size * (_TEXT_LEADING if size <= _LARGEST_TEXT else _DISPLAY_LEADING)
        self.cap_height = size * font.cap_height

    def baseline(self, height: float = 0) -> float:
        """Where capitals sit in the middle of a box this tall, or of a line of text."""
        return ((height or self.leading) + self.cap_height) / 2

    def sized(self, size: float) -> "Type":
        return type_of(self.font, round(size, 2), self.colour)

    def coloured(self, colour: Colour) -> "Type":
        return type_of(self.font, self.size, colour)

    def able_to_set(self, text: str) -> "Type":
        """For a text that will be broken into lines, so that all of them are in one face."""
        font = self.font.able_to_set(tidy(text))
        return self if font is self.font else type_of(font, self.size, self.colour)

    def width(self, text: str) -> float:
        return self.font.width(text) * self.size

    def widest_piece(self, text: str) -> float:
        """The least width at which no word is broken, except after a hyphen."""
        return max(map(self.width, re.findall(_PIECE, tidy(text))), default=0)

    def fitted(self, text: str, width: float, least: float, lines: int = 1) -> "Type":
        """Smaller, down to the least size, until the text fits these lines in whole words."""
        smaller = full = self.able_to_set(text)
        longest = max(tidy(text).split(), key=full.width, default="")
        least = self.sized(least).size  # Rounded as sizes are, or it might never be reached.
        while smaller.size > least and (
            smaller.width(longest) > width or len(smaller.wrap(text, width)) > lines
        ):
            smaller = full.sized(max(least, smaller.size * _SHRINKING_STEP))
        return smaller

    def wrap(self, text: str, width: float) -> list[str]:
        """Lines that fit. A word too long for one is broken, at a hyphen if it can be."""
        text = tidy(text)
        if self.width(text) <= width:
            return [text] if text else []
        lines: list[str] = []
        measure, size, used = self.font.width, self.size, 0.0
        adds_up, space = self.able_to_set(text) is self, measure(" ")
        for word in text.split():
            used = used + space + measure(word) if adds_up else 0
            if lines and (used or measure(f"{lines[-1]} {word}")) * size <= width:
                lines[-1] += f" {word}"
            else:
                lines += [word] if measure(word) * size <= width else self._broken(word, width)
                used = measure(lines[-1])
        return lines

    def _broken(self, word: str, width: float) -> list[str]:
        lines: list[str] = []
        for piece in re.findall(_PIECE, word):
            for part in [piece] if self.width(piece) <= width else piece:
                if lines and self.width(lines[-1] + part) <= width:
                    lines[-1] += part
                else:
                    lines.append(part)
        return lines

    def wrap_evenly(self, text: str, width: float) -> list[str]:
        """Two lines are made alike in length, so that no word is left alone on the second."""
        lines, words = self.wrap(text, width), tidy(text).split()
        if len(lines) != 2:
            return lines
        pairs = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
        return min([lines, *pairs], key=lambda pair: max(map(self.width, pair)))


type_of = lru_cache(maxsize=4096)(Type)
