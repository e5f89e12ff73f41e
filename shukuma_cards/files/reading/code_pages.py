"""Telling Windows-1252 from MacRoman, which is what Excel for Mac saves CSV in.

Neither marks itself, but in the wrong one Zoë is Zo‘ and José is JosÈ.
"""

import re
from typing import NamedTuple

_SMALL, _CAPITAL = "ß-öø-ÿœšž", "À-ÖØ-ÞŒŠŽŸ"
_LETTER = f"A-Za-z{_SMALL}{_CAPITAL}"
_SIGNS = "†‘’“”–—…•£€©°«»¿¡·×½\xa0"
_ENDINGS = r"(?:s|t|d|m|ll|re|ve)\b"
_HARDLY_EVER = (
    f"[a-z{_SMALL}][{_CAPITAL}]|[{_SMALL}][A-Z]|[A-Z]{{2}}[à-öø-ÿ]",
    f"[A-Z][{_CAPITAL}][A-Z]?[a-z]|[{_CAPITAL}][A-Z][a-z]|[{_SMALL}{_CAPITAL}]{{4}}",
    f"[{_LETTER}](?!‘[aeiou])[^\0-\x7f{_LETTER}’”–—…»†\xa0]",
    f"[^\0-\x7f{_LETTER}‘’“–—•«¿¡\xa0][{_LETTER}]",
    rf"\b(?:[ìë][{_LETTER}]|[ñóïÐÑ¥]\b)|(?:[{_LETTER}]{{4}}í|ní(?=t)){_ENDINGS}",
)
_SELDOM = (
    f"[^\0-\x7f{_LETTER}{_SIGNS}]|[{_LETTER}][–—][a-z]|[A-Z]{{2}}…",
    f"[b-df-hj-np-tv-z]’(?!{_ENDINGS})[a-z]|í{_ENDINGS}|[aeiou]í[aeiou]",
)
_SAMPLE = 200_000


class Reading(NamedTuple):
    text: str
    is_plain: bool


class _Oddness(NamedTuple):
    """How often the text has what is hardly ever written, and what is seldom written."""

    grave: int
    slight: int


def likelier_reading(data: bytes) -> Reading | None:
    """None if it is text in neither."""
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    mac = _oddness(sample.decode("mac-roman"))
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError:
        return None if mac.grave else Reading(data.decode("mac-roman"), True)
    windows = _oddness(sample.decode("cp1252"))
    are_same = sample.decode("cp1252") == sample.decode("mac-roman")
    is_plain = not min(mac, windows).grave and (are_same or mac.grave != windows.grave)
    ends_lines_as_a_mac = b"\r" in data and b"\n" not in data
    is_mac = mac < windows or (mac == windows and ends_lines_as_a_mac)
    return Reading(data.decode("mac-roman") if is_mac else text, is_plain)


def _oddness(text: str) -> _Oddness:
    return _Oddness(
        *(sum(len(re.findall(p, text)) for p in kind) for kind in (_HARDLY_EVER, _SELDOM))
    )
