"""Whether a line with no label looks like a name, a title or a note."""

import re

from shukuma_cards.files.reading.cells import case_of
from shukuma_cards.files.reading.headings import vocabulary, words_in

_GOES_ON = vocabulary("continued cont contd overleaf pto over side back more extra also later")
_IN_NOTES = _GOES_ON | vocabulary(
    "turn done effort try work job excellent brilliant nice finished end checked marked signed "
    "total score scoresheet word find found none nothing illegible crossed sorry thank please see "
    "bonus next blank absent unsure homework correction checking needs page attempt"
)
_IN_TITLES = vocabulary(
    "school primary academy club night cup competition class year table room grade form group "
    "shukuma sheet result"
)
_BESIDE_THOSE = vocabulary("well very good great no my the of on other one two three second go")


def shape_of(name: str) -> tuple[bool, str]:
    return " " in name, case_of(name)


def is_a_note(text: str) -> bool:
    """Well Done is one, and Word Wizards are a team."""
    words = [word for word in words_in(text) if not word.isdigit()]
    has_nothing_else = (_IN_NOTES | _IN_TITLES | _BESIDE_THOSE).issuperset(words)
    is_a_sentence = not (text.istitle() or text.isupper())
    is_worded = has_note_words(text) and (has_nothing_else or is_a_sentence)
    return is_worded or bool(
        re.match(r"(?i)(checked|marked|signed) by|p\.t\.o|(very )?good\W*$", text)
    )


def has_note_words(text: str) -> bool:
    return not _IN_NOTES.isdisjoint(words_in(text))


def goes_on(text: str) -> bool:
    return not _GOES_ON.isdisjoint(words_in(text))


def is_like_a_title(text: str) -> bool:
    """Such as Class 5B or Chess Club, which may yet be who is playing."""
    return not _IN_TITLES.isdisjoint(words_in(text))


def may_be_a_teacher(text: str) -> bool:
    return bool(re.match(r"(?i)(mrs?|ms|miss)\b", text))
