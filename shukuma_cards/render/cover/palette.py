"""A cover's colours, worked out from one of them so that all its text can be read."""

import colorsys
import re
from collections.abc import Iterable
from typing import NamedTuple

from PIL import ImageColor

from shukuma_cards.books.recipe import Recipe
from shukuma_cards.errors import ShukumaError
from shukuma_cards.look.template import Template
from shukuma_cards.messages import Field, quoted
from shukuma_cards.render.layout.colour import (
    BLACK,
    READABLE,
    WHITE,
    Colour,
    colour_of,
    contrast,
    mixed,
    shades,
)

# Ratios of contrast, as WCAG 2 defines them.
_DISTINCT, _STRONG = 2.2, 8

_TONE_SATURATION = 0.85
_HOME_TINT = 0.11  # Of the colour, in white.

# A screen's own red and green would print garishly, so the plain names mean these.
_NAMED = {
    "red": "#b3202c",
    "orange": "#d2591c",
    "yellow": "#f7c531",
    "green": "#1d5c3f",
    "teal": "#0b6466",
    "blue": "#1b4f9c",
    "navy": "#12394d",
    "purple": "#4d2a6b",
    "pink": "#f2a9b8",
    "brown": "#563524",
    "black": "#1a1a1c",
    "cream": "#f6ecd2",
}
_ACCENTS = ("#f6b53c", "#14365c", "#ffdd75", "#a31d2b")
"""The first that stands out from the ground is taken."""

# By volume, and then round again. The first of each is a shipped template's own.
_VOLUMES = (
    ("#12394d", "#f6b53c"),
    ("#8c1c2b", "#ffcb62"),
    ("#17503a", "#f4c64f"),
    ("#47265f", "#ffab70"),
    ("#a8430f", "#ffe08a"),
    ("#0b5f66", "#ffd07a"),
    ("#26262b", "#ff8a65"),
    ("#1d449b", "#ffd23f"),
)
_CHILDRENS_VOLUMES = tuple(
    (ground, "#ffd23f") for ground in ("#0b6e8a", "#c8312b", "#6a3fb0", "#1c7a3a", "#bd2470")
)


class Palette(NamedTuple):
    ground: Colour
    accent: Colour
    paper: Colour
    """Of tiles and panels."""
    deep: Colour
    """For text on the paper."""

    @property
    def ink(self) -> Colour:
        return self.ink_on(self.ground)

    @property
    def is_on_white(self) -> bool:
        return self.ground == WHITE

    @property
    def highlight(self) -> Colour:
        """For lesser text on the ground."""
        return _readable([self.accent, self.ink], self.ground)

    def tone(self, strength: float) -> Colour:
        """The ground, made lighter or darker without turning grey."""
        if self.is_on_white:
            return mixed(WHITE, self.deep, strength / 2)
        hue, light, saturation = colorsys.rgb_to_hls(*self.ground)
        light += strength * (1 - light if self.ink == WHITE else -light / 2)
        red, green, blue = colorsys.hls_to_rgb(hue, light, saturation * _TONE_SATURATION)
        return round(red, 3), round(green, 3), round(blue, 3)

    def ink_on(self, fill: Colour) -> Colour:
        return _readable([self.deep, WHITE, BLACK], fill)


def palette_of(recipe: Recipe, template: Template) -> Palette:
    colours = template.colours
    ground, accent = colour_of(colours.cover), colour_of(colours.cover_accent)
    if recipe.cover_colour:
        ground = _parsed(recipe.cover_colour)
        accent = _standing_out([accent, *map(colour_of, _ACCENTS)], ground)
    for series in (_VOLUMES, _CHILDRENS_VOLUMES):
        if series[0] == (colours.cover, colours.cover_accent) and not recipe.cover_colour:
            ground, accent = map(colour_of, series[((recipe.volume or 1) - 1) % len(series)])
    paper = colour_of(colours.cover_tile)
    if not (recipe.profile.binding or recipe.cover_colour):  # A home printer's ink is dear.
        paper = mixed(WHITE, ground, _HOME_TINT)
        return Palette(WHITE, colour_of(colours.cover_accent), paper, _deepened(ground, paper))
    # A light ground would darken to mud, so its dark accent serves.
    is_light = contrast(ground, paper) < _DISTINCT < contrast(accent, paper)
    return Palette(ground, accent, paper, _deepened(accent if is_light else ground, paper))


def _parsed(text: str) -> Colour:
    """The # is optional, since a shell would take it for a comment."""
    name = "".join(text.lower().split())
    code = _NAMED.get(name, f"#{name}" if re.fullmatch("[0-9a-f]{6}", name) else name)
    try:
        return colour_of("#{:02x}{:02x}{:02x}".format(*map(_level, ImageColor.getrgb(code))))
    except ValueError:
        raise ShukumaError(
            f"{quoted(text)} is not a colour. For ",
            Field("cover_colour"),
            f", give a code such as 1a5f7a, or one of: {', '.join(_NAMED)}.",
        ) from None


def _level(part: int) -> int:
    return max(0, min(255, part))


def _standing_out(choices: list[Colour], ground: Colour) -> Colour:
    return next((each for each in choices if contrast(each, ground) >= _DISTINCT), choices[0])


def _deepened(ground: Colour, paper: Colour) -> Colour:
    return next(shades(ground, BLACK, paper, _STRONG), _readable([WHITE, BLACK], paper))


def _readable(choices: Iterable[Colour], ground: Colour) -> Colour:
    """Black or white always is."""
    return next(each for each in (*choices, WHITE, BLACK) if contrast(each, ground) >= READABLE)
