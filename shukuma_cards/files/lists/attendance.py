"""Whether a row of a roster is marked as not coming."""

import re
from collections.abc import Collection, Sequence

from shukuma_cards.files.reading.cells import Row, is_date, is_number
from shukuma_cards.files.reading.columns import Column
from shukuma_cards.files.reading.headings import Role
from shukuma_cards.files.reading.tables import Table, lone_cell, peek
from shukuma_cards.messages import quoted
from shukuma_cards.notices import notify

_OTHER_MATTERS = (
    "lunch dinner meal bus coach parent guardian photo payment paid pay marital sen eal fsm "
    "medical reason before previous last how why who name car home help up"
)


def _could_be_a_mark(cell: str) -> bool:
    return not is_number(cell) or cell in ("0", "1")


COMING = Role(
    "attending",
    _could_be_a_mark,
    called="attend attending attendance status rsvp coming come present playing participating "
    "taking going confirmed available active enrolled joining response",
    hinted="take",
    along_with="part be can able attendee order booking registration ticket enrolment "
    "today tonight event still",
    unless=f"{_OTHER_MATTERS} not",
    only_if="you rsvp attending attendance",
    repeats=True,
)
AWAY = Role(
    "cancelled",
    _could_be_a_mark,
    called="cancelled canceled cancellation absent withdrawn withdrew away apologies refunded",
    hinted="not",
    along_with="attending coming playing",
    unless=f"{_OTHER_MATTERS} day number",
    only_if="cancelled canceled absent withdrawn attending coming",
    repeats=True,
)
CANCELLED = (
    r"cancel+(?:ed|ation)?|withdr[ae]wn?|refunded|no.show|(?:dropped|pulled) out"
    r"|(?:not|no longer|isn.t|won.t be|will not be) (?:attending|coming|playing|going|taking part)"
    r"|(?:can.?t|cannot|can not|unable to|won.t|will not) (?:attend|come|make it|play|be there)"
)
_ABSENT = (
    "absent|abs|away|ill|off sick|sick|declined|apologies|left|leaver|inactive|unenrolled"
    "|transferred"
)
_GONE = f"(?:{CANCELLED}|{_ABSENT})"
_NO = (
    r"no(?:[,.!;:]| [-–(i]| thank| sorry)|not (?!cancel|withdr|sure|yet|known|paid)|sorry|regret"
    r"|(?:no|n|nope|false|0|[✗✘❌]|out|deleted|dropped|suspended|removed|rejected|can.?t)$"
    rf"|unavailable|(?:on )?holiday|(?:{_ABSENT})\b|(?!y).*?(?<!not )\b(?:{CANCELLED})\b"
)
_YES = r"yes\b|(?:y|x|true|1|[✓✔☑✅])$"
_IS_COMING = (
    rf"{_YES}|attend|coming|going|playing|present|confirmed|accepted|active|enrolled|registered"
    r"|booked|paid|complete|checked.in|(?:i|we)(?: will|.ll)(?! not)|[/\\p]$"
)
_UNSURE = r"maybe|perhaps|possibly|tentative|not sure|unsure|tbc|wait(?:ing|ed)?[ -]?list|reserve"
_NOTED = rf"\W*(?:(?:has|is|now) )?(?:(?:{CANCELLED})\b|(?:{_ABSENT})(?: today)?\W*$)"
_BESIDE_A_NAME = rf".+?(?:(?:[(\[*:]|\s[-–—])\s*{_NOTED}|[, ] ?(?!no.show)(?:{CANCELLED})$)"


def absence(table: Table, row: Row, name: str, names: list[Column]) -> str:
    """Why the row is left out, or nothing."""
    page = table.page
    if any(page.is_struck_out(row[0], column.at) for column in names):
        return "struck out"
    is_marked = _says(_BESIDE_A_NAME, name) or _is_noted(table, row, names)
    for column in _marks(table, AWAY):
        cell = table.take_as_is(row, column)
        if _says(f"{_YES}|{_GONE}", cell) or is_date(cell):
            is_marked = True
        elif cell and not _says(_NO, cell):
            _note_kept(table, column, cell)
    for column in _marks(table, COMING):
        cell = table.take_if_sound(row, column)
        if _says(_NO, cell):
            is_marked = True
        elif _says(_UNSURE, cell):
            kept = quoted(name or peek(row, names[0]))
            notify(f"{page.place(row[0])}: kept {kept}, marked {quoted(cell)}.")
        elif cell and not _says(_IS_COMING, cell):
            _note_kept(table, column, cell)
    if not is_marked and _says(rf".+[(–-] ?(?:{_UNSURE})", name):
        notify(f"{page.place(row[0])}: kept {quoted(name)}.")
    return "marked as not attending" if is_marked else ""


def _note_kept(table: Table, column: Column, mark: str) -> None:
    notify(f"{table.page.where}: kept those who have {quoted(mark)} under {column.label}.")


def listed_as_away(rows: Sequence[Row], titles: Collection[int]) -> set[int]:
    """The lines from a heading such as Not coming, to the next gap or title."""
    away: set[int] = set()
    numbers = {number for number, _ in rows}
    for row in rows:
        if _says(rf"{_GONE}(?: today)?\W*$", lone_cell(row)) and row is not rows[0]:
            is_set_apart = row[0] in titles or row[0] - 1 not in numbers
            away |= {row[0]} if is_set_apart or _says(CANCELLED, lone_cell(row)) else set()
        elif row[0] - 1 in away and row[0] not in titles:
            away.add(row[0])
    return away


def _marks(table: Table, role: Role) -> list[Column]:
    """Not a count of days."""
    return [c for c in table.found.get(role.name, ()) if all(map(_could_be_a_mark, c.sample))]


def _is_noted(table: Table, row: Row, names: list[Column]) -> bool:
    """Under Spelling test, absent is about another day; and under Lunch, so is cancelled."""
    for column in table.columns:
        if column not in names and (cell := peek(row, column)):
            is_a_note = not column.heading or _says(".*(note|comment|remark)", column.heading)
            pattern = _NOTED if is_a_note else rf"(?:{CANCELLED})(?:$| [-–(])"
            if _says(pattern, cell) and not COMING.is_ruled_out(column.heading):
                return True
    return False


def _says(pattern: str, cell: str) -> bool:
    return bool(re.match(pattern, cell[:200], re.IGNORECASE))
