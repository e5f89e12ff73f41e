"""Checking the types of what a Python caller passes. NumPy's numbers and booleans will do."""

from collections.abc import Hashable
from numbers import Integral
from os import PathLike
from pathlib import Path

from shukuma_cards.errors import ShukumaError


class WrongType(ShukumaError, TypeError):
    """Callers may catch it as either."""


def wrong_type(name: str, value: object, wanted: str) -> WrongType:
    return WrongType(f"{name} must be {wanted}, not {value!r:.40}.")


def as_int(name: str, value: object) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, float) and value.is_integer():  # A data frame may hold 3 as 3.0.
        return int(value)
    raise wrong_type(name, value, "a whole number")


def as_bool(name: str, value: object) -> bool:
    """Any text is true to Python, so "no" would mean yes."""
    if isinstance(value, Hashable) and value in (True, False):
        return bool(value)
    raise wrong_type(name, value, "True or False")


def as_text(name: str, value: object) -> str:
    if isinstance(value, str):
        return str.__str__(value)  # Not str(), which gives an enum member's name.
    raise wrong_type(name, value, "text")


def as_path(name: str, value: object) -> Path:
    if isinstance(value, str | PathLike):
        return Path(value)
    raise wrong_type(name, value, "a file's name")
