"""The words on one line of a list, less its numbering, counts, marks and definitions."""

import re

from shukuma_cards.files.reading.cells import NUMBERING, is_word
from shukuma_cards.game.names import tidy

TITLE = (
    r"(?i)\b(?:(?:week|wk|lesson|unit|year|term|set|group|level|list) ?[0-9]"
    r"|(?:spellings?|words|list|vocabulary|homework)\b)"
)
_MARKS = "%!+*^#$&=~<>†‡§°."
_COUNT = r"[0-9][0-9,.e+%-]*"
_COUNTED = rf"(?:{_COUNT}[ ,;:]+)?(\S+?)(?:[ ,;:=]+{_COUNT}){{0,4}}"
_DEFINED = (
    r"([^\W\d_]+)[%!+*#$]?(?: ?[:=] | [-–—] |[–—]| (?=[(\[])|  +(?=\S+ ))(.+)",
    r"([A-Z]{2,})[%!+*#$]? +(.*[a-z].*)",  # As in the lists for tile games.
)
_PARTS_OF_SPEECH = r"(?i)n|v|noun|verb|adj(ective)?|adv(erb)?|prep(osition)?|pronoun|conjunction"
_LITTLE = frozenset(
    ["a", "an", "and", "the", "of", "to", "in", "on", "for", "or", "is", "at", "your"]
)


def is_numbered(cell: str) -> bool:
    return bool(re.match(NUMBERING, cell))


def holds_words(cell: str) -> bool:
    parts = [_bare(part) for part in re.split("[,;\n]", cell[:300])]
    return all(is_word(part) for part in parts if part) and not re.fullmatch(_PARTS_OF_SPEECH, cell)


def entries_and_note(line: str) -> tuple[list[str], str]:
    """An entry that is no word comes back as it was typed."""
    line, note = re.sub(NUMBERING, "", line.strip().strip('"“”')), ""
    if len(line) < 1000:
        if len(line) < 80 and (counted := re.fullmatch(_COUNTED, line)):
            line, note = (
                counted[1],
                (line[: counted.start(1)] + line[counted.end(1) :]).strip(" ,;:="),
            )
        is_a_list = ", " in line and holds_words(re.sub(r" \(.*?\)", "", line))
        for form in () if is_a_list else _DEFINED:
            if not note and (defined := re.fullmatch(form, line)):
                line, note = defined.groups()
    return [entry for part in re.split("[,;]", line) if (entry := _bare(part))], note


def _bare(text: str) -> str:
    entry = re.sub(NUMBERING, "", tidy(text).strip('"“”')).strip()
    unmarked = entry.rstrip(_MARKS).lstrip("*+")
    return unmarked if unmarked.isalpha() else entry


def is_several_words(line: str) -> bool:
    """Parted by spaces, and not a phrase such as fish and chips, or a word and its meaning."""
    words = line.split()
    if not words or not all(map(is_word, words)) or (words[0].isupper() and not line.isupper()):
        return False
    is_a_list = "  " in line or (len(words) > 2 and not line.istitle())  # New York City is one.
    return is_a_list and not _has_little_words(words)


def is_title_or_note(line: str, *, is_first: bool) -> bool:
    """Week 5, Name: ____, or a sentence."""
    if re.search(r":[\s_.]*$", line):
        return True
    entries, note = entries_and_note(line)
    if note:
        return bool(re.match(TITLE, line))
    if len(line) > 200 or (len(entries) > 1 and all(map(is_word, entries))):
        return False
    words = line.split()
    is_sentence = len(words) > 4 and line.endswith(tuple(".!?")) and _has_little_words(words)
    is_counted = (
        len(entries) == 1 and is_word(entries[0]) and not re.fullmatch(r"[A-Z][a-z]+ ?\d\d?", line)
    )
    return is_sentence or (
        bool(re.search(TITLE, line)) and (not is_counted or (is_first and line.istitle()))
    )


def _has_little_words(words: list[str]) -> bool:
    return sum(word.casefold() in _LITTLE for word in words) * 6 >= len(words)
