"""The play page's style sheet, in a template's colours and typefaces."""

import colorsys
from pathlib import Path

from shukuma_cards.look.template import Template
from shukuma_cards.render.html.web_font import font_face
from shukuma_cards.render.layout.colour import (
    BLACK,
    READABLE,
    WHITE,
    Colour,
    code_of,
    colour_of,
    contrast,
    mixed,
    shades,
)
from shukuma_cards.render.layout.fonts import CLEAR, CLEAR_BOLD, DISPLAY, EARLY, EARLY_BOLD

_SHEETS = ("board.css", "play.css")
_STRONG, _MUTED = 10, 6.5  # Ratios of contrast with white.
_PALE = 1.25  # The most that a ground for dark text may contrast with white.
# Each is a share of one colour in another.
_PAPER, _RULE, _EDGE, _QUIET, _FOUND = 0.2, 0.25, 0.62, 0.75, 0.48
_BLANK_LIGHTNESS, _ROUTE_LIGHTNESS, _TINT_SATURATION = 0.84, 0.72, 0.6


def play_style(template: Template, headings: str, text: str) -> str:
    """The fonts hold only the characters of these."""
    colours = " ".join(f"--{name}: {code_of(each)};" for name, each in _colours(template).items())
    regular, bold = (EARLY, EARLY_BOLD) if template.is_for_children else (CLEAR, CLEAR_BOLD)
    display = EARLY_BOLD if template.is_for_children else DISPLAY
    return "".join(
        [
            f":root {{ {colours} }}\n",
            *(Path(__file__).with_name(name).read_text("utf-8") for name in _SHEETS),
            font_face("Display", 900, display, headings),
            font_face("Clear", 400, regular, text),
            font_face("Clear", 700, bold, text),
        ]
    )


def _colours(template: Template) -> dict[str, Colour]:
    given = {name: colour_of(code) for name, code in vars(template.colours).items()}
    bright = given["cover_accent"]
    if len(set(given["accent"])) == 1:  # Greys save a printer's ink. A screen takes the cover's.
        band = given["cover"]
        ink = accent = _darkened(band, _STRONG)
        quiet, rule, edge = (mixed(WHITE, ink, share) for share in (_QUIET, _RULE, _EDGE))
        panel = tile = given["cover_tile"]
        blank = _tint(band, _BLANK_LIGHTNESS)
        route = _lightened(bright, ink, READABLE)
    else:
        band, ink, accent = given["accent"], given["ink"], _darkened(given["accent"], _MUTED)
        quiet, rule, edge = given["quiet"], given["rule"], given["edge"]
        panel, tile, blank = given["panel"], given["tile"], given["blank"]
        route = _lightened(_tint(accent, _ROUTE_LIGHTNESS), ink, READABLE)
    panel = _lightened(panel, BLACK, contrast(WHITE, BLACK) / _PALE)
    tile = _lightened(tile, ink, READABLE)
    return {
        "ink": ink,
        "quiet": _darkened(quiet, _MUTED),
        "accent": accent,
        "rule": rule,
        "paper": mixed(WHITE, panel, _PAPER),
        "panel": panel,
        "tile": tile,
        "edge": edge,
        "blank": blank,
        "route": route,
        "found": mixed(WHITE, route, _FOUND),
        "band": _darkened(band, READABLE),
        "bright": bright,
    }


def _darkened(colour: Colour, ratio: float) -> Colour:
    return next(shades(colour, BLACK, WHITE, ratio), BLACK)


def _lightened(colour: Colour, ink: Colour, ratio: float) -> Colour:
    return next(shades(colour, WHITE, ink, ratio), WHITE)


def _tint(colour: Colour, lightness: float) -> Colour:
    """Pale, without turning grey as mixing in white would."""
    hue, _, saturation = colorsys.rgb_to_hls(*colour)
    return colorsys.hls_to_rgb(hue, lightness, min(saturation, _TINT_SATURATION))
