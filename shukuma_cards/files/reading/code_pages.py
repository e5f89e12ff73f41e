"""Telling Windows-1252 from MacRoman, which is what Excel for Mac saves CSV in.

Neither marks itself, but in the wrong one Zoë is Zo‘ and José is JosÈ.
"""

import re
from typing import NamedTuple

_SMALL, _CAPITAL = "ß-öø-ÿœšž", "À-ÖØ-ÞŒŠŽŸ"
_LETTER = f"A-Za-z{_SMALL}{_CAPITAL}"
_SIGNS = "†‘’“”–—…•£€©°«»¿¡·×½\xa0"
_ENDINGS = r"(?:s|t|d|m|ll|re|ve)\b"
# What is hardly ever written counts 2, and what is merely unusual counts 1.
_ODDITIES = {
    f"[a-z{_SMALL}][{_CAPITAL}]|[{_SMALL}][A-Z]|[A-Z]{{2}}[à-öø-ÿ]": 2,
    f"[A-Z][{_CAPITAL}][A-Z]?[a-z]|[{_CAPITAL}][A-Z][a-z]|[{_SMALL}{_CAPITAL}]{{4}}": 2,
    f"[{_LETTER}][^\0-\x7f{_LETTER}’”–—…»†\xa0]|[^\0-\x7f{_LETTER}‘’“–—•«¿¡\xa0][{_LETTER}]": 2,
    rf"\b(?:[ìë][{_LETTER}]|[ñóïÐÑ¥]\b)|(?:[{_LETTER}]{{4}}í|ní(?=t)){_ENDINGS}": 2,
    f"[^\0-\x7f{_LETTER}{_SIGNS}]": 1,
    f"[{_LETTER}][–—][a-z]|[A-Z]{{2}}…|[{_LETTER}]’(?!{_ENDINGS})[a-z]|í{_ENDINGS}": 1,
}
_PLAINLY = 2
_SAMPLE = 200_000


class Reading(NamedTuple):
    text: str
    is_plain: bool


def likelier_reading(data: bytes) -> Reading | None:
    """None if it is text in neither."""
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    mac = _oddness(sample.decode("mac-roman"))
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError:
        return Reading(data.decode("mac-roman"), True) if mac < _PLAINLY else None
    windows = _oddness(sample.decode("cp1252"))
    are_same = sample.decode("cp1252") == sample.decode("mac-roman")
    is_plain = min(mac, windows) < _PLAINLY and (are_same or abs(mac - windows) >= _PLAINLY)
    ends_lines_as_a_mac = b"\r" in data and b"\n" not in data
    is_mac = mac < windows or (mac == windows and ends_lines_as_a_mac)
    return Reading(data.decode("mac-roman") if is_mac else text, is_plain)


def _oddness(text: str) -> int:
    return sum(weight * len(re.findall(oddity, text)) for oddity, weight in _ODDITIES.items())
