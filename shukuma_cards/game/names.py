"""Players' names, and other text that people type."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*m")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_INVISIBLES = re.compile(
    "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe\uffff]"
)
_UNDECODED = re.compile("[\ud800-\udfff]")


class Entrant(NamedTuple):
    name: str
    division: str = ""
    team: str = ""
    """Their school, club or house."""


def tidy(text: str) -> str:
    """One line with single spaces, and nothing that could steer a terminal."""
    if not (text.isascii() and text.isprintable()):
        text = _CONTROLS.sub(" ", _COLOUR_CODES.sub("", text))
        text = unicodedata.normalize("NFC", _INVISIBLES.sub("", text))
    return " ".join(text.split())


def storable(text: str) -> str:
    """Tidy, and without the halves of characters that a terminal in the wrong encoding sends."""
    return _UNDECODED.sub("\ufffd", tidy(text))


@lru_cache(maxsize=16_384)  # A desk looks up every player at every line.
def name_key(name: str) -> str:
    """Names that differ only in case, spacing or the shape of an apostrophe are one player."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())
