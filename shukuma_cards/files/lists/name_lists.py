"""What stands among the names in a list, and is no name: titles, totals, notes and numbering."""

import re
from collections.abc import Sequence

from shukuma_cards.files.reading.cells import (
    LABEL,
    NUMBERING,
    Row,
    is_address,
    is_date,
    mostly,
)
from shukuma_cards.files.reading.headings import COMMONPLACE, IMMATERIAL, vocabulary, words_in
from shukuma_cards.files.reading.tables import Table, lone_cell
from shukuma_cards.messages import quoted
from shukuma_cards.notices import notify

_SUMS_UP = vocabulary(
    "total subtotal average mean median count possible number maximum points date out"
)
_IN_SUMMARIES = _SUMS_UP | vocabulary(
    "grand class of for pupil student player entrant children name on roll max present "
    "absent attending score mark"
)
_FOOTER = (
    r"(?i)(?:report )?(?:generated|printed|exported|created|updated)\b.*(?:[0-9]| by )"
    r"|page [0-9]+ of|end of (?:list|report)|sum\W+[0-9]"
)
_TITLE = (
    r"(?i).*\b(?:list|register|roster|sign.?ups?|entrants|participants|attendees|pupils|students)\b"
    r"|(?:class|year|form|room|grade|table|group) ?[0-9]|(?:boys|girls|juniors|seniors|adults)$"
)


def is_summary(name: str, row: Row, *, is_last: bool) -> bool:
    """Sum is somebody's name, and so might Total be, were it not last or among figures."""
    words = [word for word in words_in(name) if not word.isdigit()]
    if not (_IN_SUMMARIES.issuperset(words) and _SUMS_UP.intersection(words)):
        return bool(re.match(_FOOTER, name))
    return len(words) > 1 or is_last or bool(re.search("[0-9]", " ".join(row[1])))


def without_numbering(names: Sequence[str]) -> list[str]:
    """3 Bears and 1st Years are names, unless every line has the next number."""
    counted = [re.match(rf"{n}(?:st|nd|rd|th)?[.:]? ", name) for n, name in enumerate(names, 1)]
    if len(names) > 1 and all(counted):
        return [name.partition(" ")[2] for name in names]
    # In `j. smith` the letter is an initial.
    is_lettered = [name[:1] for name in names[:2]] == ["a", "b"]
    return [
        name if re.match(r"[a-z]\. ", name) and not is_lettered else re.sub(NUMBERING, "", name)
        for name in names
    ]


def titles_among(table: Table, names: Sequence[str]) -> set[int]:
    """The lines that are not names. Class 5B may be a team, so it takes a title's place too."""
    numbers = [number for number, _ in table.rows]
    alone = [name if lone_cell(row) else "" for row, name in zip(table.rows, names, strict=True)]
    is_wide = sum(map(bool, alone)) * 2 < len(names)
    is_in_groups = len(names) > 2 and is_title(alone[0]) and not is_title(alone[1])
    are_phrases = sum(bool(name) and is_note(name) for name in alone) * 2 > len(names) > 2
    are_titles = mostly(is_title, names)
    titles = set()
    for at, (number, name) in enumerate(zip(numbers, alone, strict=True)):
        is_last, is_after_gap = at == len(names) - 1, at > 0 and number > numbers[at - 1] + 1
        heads_names = not is_last and not is_title(alone[at + 1])
        is_at_an_edge = not table.line and len(names) > 1 and (not at or is_last)
        if name and (
            name.endswith(":")
            or (is_title(name) and heads_names and (is_wide or is_after_gap or is_in_groups))
            or (
                is_note(name)
                and not are_phrases
                and (is_wide or is_after_gap or is_at_an_edge or _is_a_field(name))
            )
        ):
            titles.add(number)
        elif name and not is_last and is_title(name) and not are_titles:
            notify(
                f"{table.page.place(number)}: kept {quoted(name)}. If it is a title, end it "
                "with a colon."
            )
    # A first line set apart from a close-written list.
    if not table.line and numbers[2:] and numbers[1] - numbers[0] > 1 == numbers[2] - numbers[1]:
        titles.add(numbers[0])
    return titles


def _is_a_field(line: str) -> bool:
    label = line.partition(": ")[0]
    return (
        line[0] in "(["
        or is_date(line)
        or (label != line and any(r.is_plainly(label) for r in (IMMATERIAL, COMMONPLACE)))
    )


def is_title(line: str) -> bool:
    return bool(re.match(_TITLE, line[:200].partition(" (")[0]))


def is_note(line: str) -> bool:
    name, _ = name_and_note(line)
    words = name.split()
    is_sentence = len(words) > 3 and sum(word.islower() for word in words) * 2 > len(words)
    is_labelled = bool(re.match(LABEL, line))
    is_aside = line[0] + line[-1] in ("()", "[]")
    return is_sentence or is_labelled or is_aside or is_date(line) or is_address(line)


def name_and_note(text: str) -> tuple[str, str]:
    """Brackets may tell two people apart, so they stay unless they hold a phrase."""
    phrase = r"[a-z]\S* [^()]+|cont(?:inued|\.|d)?"
    forms = rf"(.+?)(?: [-–—] ({phrase})| \(({phrase})\)| <?\S+@\S+)"
    match = re.fullmatch(forms, text) if len(text) < 400 and not text.islower() else None
    return (match[1].rstrip(",:- "), match[2] or match[3] or "") if match else (text, "")
