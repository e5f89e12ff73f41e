"""Type: a font at a size and in a colour, and fitting text in it."""

from dataclasses import dataclass

from shukuma_cards.game.names import tidy
from shukuma_cards.render.layout.fonts import Font

Colour = tuple[float, float, float]
WHITE: Colour = (1, 1, 1)
BLACK: Colour = (0, 0, 0)


def brightness(colour: Colour) -> float:
    red, green, blue = colour
    return 0.299 * red + 0.587 * green + 0.114 * blue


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
