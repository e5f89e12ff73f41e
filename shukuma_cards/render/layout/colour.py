"""Colours, and their arithmetic."""

from collections.abc import Iterator

Colour = tuple[float, float, float]
WHITE: Colour = (1, 1, 1)
BLACK: Colour = (0, 0, 0)

# Each primary's share of the brightness of white.
_RED_LUMA, _GREEN_LUMA, _BLUE_LUMA = 0.299, 0.587, 0.114

# Contrast, as WCAG 2 defines it.
READABLE = 4.5
_FLARE = 0.05
_LUMINANCES = (0.2126, 0.7152, 0.0722)
_LINEAR_BELOW, _LINEAR_SLOPE, _OFFSET, _GAMMA = 0.04045, 12.92, 0.055, 2.4

_STEPS = 20


def colour_of(code: str) -> Colour:
    red, green, blue = (round(int(code[at : at + 2], 16) / 255, 3) for at in (1, 3, 5))
    return red, green, blue


def code_of(colour: Colour) -> str:
    return "#" + bytes(round(part * 255) for part in colour).hex()


def brightness(colour: Colour) -> float:
    red, green, blue = colour
    return _RED_LUMA * red + _GREEN_LUMA * green + _BLUE_LUMA * blue


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (
        round(start + (end - start) * share, 3) for start, end in zip(one, other, strict=True)
    )
    return red, green, blue


def shades(colour: Colour, towards: Colour, ground: Colour, ratio: float) -> Iterator[Colour]:
    """Those on the way that have this much contrast with the ground, the nearest first."""
    steps = (mixed(colour, towards, step / _STEPS) for step in range(_STEPS + 1))
    return (each for each in steps if contrast(each, ground) >= ratio)


def contrast(one: Colour, other: Colour) -> float:
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + _FLARE) / (dark + _FLARE)


def _luminance(colour: Colour) -> float:
    linear = (
        part / _LINEAR_SLOPE
        if part <= _LINEAR_BELOW
        else ((part + _OFFSET) / (1 + _OFFSET)) ** _GAMMA
        for part in colour
    )
    return float(sum(share * part for share, part in zip(_LUMINANCES, linear, strict=True)))
