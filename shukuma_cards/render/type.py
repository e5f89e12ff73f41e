"""Fonts, and measuring text in them."""

import hashlib
import io
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, quoted, warn
from shukuma_cards.files.decoding import read_bytes
from shukuma_cards.game.names import tidy

Colour = tuple[float, float, float]
WHITE: Colour = (1, 1, 1)
BLACK: Colour = (0, 0, 0)


def brightness(colour: Colour) -> float:
    red, green, blue = colour
    return 0.299 * red + 0.587 * green + 0.114 * blue


class Font:
    def __init__(self, path: Path, data: bytes) -> None:
        self.file = path.name
        # reportlab ignores a second font under a used name, so each is named by its content.
        self.name = hashlib.sha256(data).hexdigest()[:16]
        try:
            self.ttf: Any = TTFont(self.name, io.BytesIO(data))
        except Exception:  # A damaged font can fail anywhere in the parser.
            raise ShukumaError(
                f"{path} is not a TrueType font that may be embedded. Choose a .ttf file."
            ) from None
        face = self.ttf.face
        if "fvar" in face.table:
            warn(f"{path} is a variable font, and may print hairline. Use a static .ttf.")
        # It also takes two fonts with one face name for the same font.
        face.name += b"-" + self.name[:6].encode()
        pdfmetrics.registerFont(self.ttf)
        self.ttf = pdfmetrics.getFont(self.name)
        self.cap_height: float = min(0.76, face.capHeight / 1000)
        self._widths: dict[str, float] = {}

    def width(self, text: str) -> float:
        """In ems. All text is measured before it is drawn, so this is where it is checked."""
        try:
            return sum([self._widths[character] for character in text])
        except KeyError as unmeasured:
            self._admit(unmeasured.args[0], text)
        for character in text:
            self._admit(character, text)
        return self.width(text)

    def _admit(self, character: str, text: str) -> None:
        code = ord(character)
        if unicodedata.bidirectional(character) in ("R", "AL"):
            raise ShukumaError(
                f"{quoted(text)} has right-to-left letters ({character}, U+{code:04X}), which "
                "would print backwards. Write it in a left-to-right script."
            )
        if not self.ttf.face.charToGlyph.get(code):
            name = unicodedata.name(character, "unnamed")
            raise ShukumaError(
                f"The font {self.file} has no {quoted(character)} (U+{code:04X}, {name}), which "
                f"is in {quoted(text)}. Remove it, or give a font that has it with --font."
            )
        self._widths[character] = self.ttf.face.charWidths[code] / 1000


def load_font(path: Path) -> Font:
    return _font(path, read_bytes(path, limits.FONT_BYTES, "font"))


_font = cache(Font)


@dataclass(frozen=True, slots=True)
class Type:
    font: Font
    size: float
    colour: Colour

    @property
    def leading(self) -> float:
        return self.size * (1.32 if self.size <= 30 else 1.16)

    @property
    def cap_height(self) -> float:
        return self.size * self.font.cap_height

    def baseline(self, height: float = 0) -> float:
        """Where capitals sit in the middle of a box this tall, or of a line of text."""
        return ((height or self.leading) + self.cap_height) / 2

    def sized(self, size: float) -> "Type":
        return Type(self.font, round(size, 2), self.colour)

    def coloured(self, colour: Colour) -> "Type":
        return Type(self.font, self.size, colour)

    def width(self, text: str) -> float:
        return self.font.width(text) * self.size

    def fitted(self, text: str, width: float, least: float, lines: int = 1) -> "Type":
        """Smaller, down to the least size, until the text fits these lines in whole words."""
        smaller, longest = self, max(tidy(text).split(), key=self.width, default="")
        least = self.sized(least).size  # Rounded as sizes are, or it might never be reached.
        while smaller.size > least and (
            smaller.width(longest) > width or len(smaller.wrap(text, width)) > lines
        ):
            smaller = self.sized(max(least, smaller.size * 0.95))
        return smaller

    def wrap(self, text: str, width: float) -> list[str]:
        """Lines that fit. A word too long for one is broken, never clipped."""
        text = tidy(text)
        if self.width(text) <= width:
            return [text] if text else []
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            elif self.width(word) <= width:
                lines.append(word)
            else:
                lines.append(word[0])
                for character in word[1:]:
                    if self.width(lines[-1] + character) > width:
                        lines.append("")
                    lines[-1] += character
        return lines
