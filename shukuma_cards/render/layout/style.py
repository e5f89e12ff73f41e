"""A template made concrete for one job: its type sizes, colours and line weights."""

from dataclasses import asdict
from pathlib import Path

from shukuma_cards.look.template import Template
from shukuma_cards.render.layout.fonts import load_font
from shukuma_cards.render.layout.pen import Stroke
from shukuma_cards.render.layout.type import BLACK, WHITE, Colour, Type, brightness
from shukuma_cards.resources import shipped

MM = 72 / 25.4
INCH = 72
SMALLEST_TYPE, SMALLEST_LARGE_PRINT = 7, 16

# What book printers will reproduce.
_THINNEST_PRESS_LINE = 0.75
_LIGHTEST_PRESS_GREY = 0.89


class Style:
    def __init__(
        self,
        template: Template,
        *,
        small_page: bool = False,
        large_print: bool = False,
        thick_lines: bool = False,
        grey_only: bool = False,
    ) -> None:
        self.template, self.say, self.large_print = template, template.say, large_print
        page = template.page
        regular = load_font(Path(page.font or shipped("fonts") / "NotoSans-Regular.ttf"))
        bold = load_font(
            Path(page.bold_font or page.font or shipped("fonts") / "NotoSans-Bold.ttf")
        )
        self._thinnest = _THINNEST_PRESS_LINE if thick_lines or large_print else 0

        self.colours = {name: _colour(code) for name, code in asdict(template.colours).items()}
        if grey_only:
            # Rummy's colours would only be faint greys, and its shapes tell them apart.
            self.colours = {
                name: BLACK if name.startswith("rummy") else _grey(colour)
                for name, colour in self.colours.items()
            }
        ink, accent = self.colours["ink"], self.colours["accent"]
        quiet = ink if large_print else self.colours["quiet"]

        self.least = SMALLEST_LARGE_PRINT if large_print else SMALLEST_TYPE
        size = max(self.least, page.text_size * (0.87 if small_page else 1))
        self.body = Type(regular, round(size, 2), ink)
        self.strong = Type(bold, self.body.size, ink)
        self.small = self.body.sized(max(self.least, size * 0.84)).coloured(quiet)
        self.label = Type(bold, self.small.size, accent)
        self.heading = self.label.sized(size * (1.125 if large_print else 1.35))
        self.title = self.label.sized(size * 1.5 if large_print else min(30, size * 2.6))
        self.space = min(size, 11)
        self.pitch = max(7.05 * MM, size * 1.75)
        """The height of a line to write on."""

        self.rule = self.stroke("quiet" if large_print else "rule", 0.5)
        self.heavy_rule = self.stroke("accent", 1.4)
        self.cut = self.stroke("quiet", 0.5)._replace(dash=4)

    def stroke(self, colour: str, width: float) -> Stroke:
        return Stroke(self.colours[colour], max(self._thinnest, width))

    def fill(self, colour: str) -> Colour | None:
        """White is no ink at all."""
        return None if self.colours[colour] == WHITE else self.colours[colour]


def _colour(code: str) -> Colour:
    red, green, blue = (round(int(code[at : at + 2], 16) / 255, 3) for at in (1, 3, 5))
    return red, green, blue


def _grey(colour: Colour) -> Colour:
    if colour == WHITE:
        return WHITE
    grey = min(_LIGHTEST_PRESS_GREY, round(brightness(colour), 3))
    return grey, grey, grey
