"""Where a roster's names are: on which worksheets, and in a table or a plain list."""

import re

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.lists.attendance import AWAY, CANCELLED, COMING
from shukuma_cards.files.lists.name_columns import NAME_ROLES, has_name, wants_a_name
from shukuma_cards.files.lists.name_lists import is_note
from shukuma_cards.files.reading.cells import is_name, mostly
from shukuma_cards.files.reading.headers import Form, headed_tables, headless_table, one_column
from shukuma_cards.files.reading.headings import Role
from shukuma_cards.files.reading.pages import (
    ALIGNED,
    WHOLE_LINES,
    Page,
    is_an_aside,
    is_remark,
    note_all_read,
)
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.reading.tables import Table
from shukuma_cards.messages import quoted

_DIVISION = Role(
    "division",
    bool,
    called="division",
    hinted="category section league agegroup",
    along_with="name",
    unless="id ticket fee",
    only_if="division category",
)
# Only if the user says so. Otherwise `team_column` finds it, once the names have their column.
_GROUP = Role("group", bool, called="")
_FORM = Form((_DIVISION, *NAME_ROLES, COMING, AWAY, _GROUP), wants_a_name)
_OTHER_PEOPLE = (
    rf"(?i)\b(?:staff|teachers|parents|helpers|wait(?:ing)? ?list|absent|leavers|{CANCELLED})\b"
)


def roster_tables(pages: list[Page], picks: Picks) -> list[Table]:
    readings = {page: tables_on(page, picks) for page in pages}
    if len(pages) > 1 and not pages[0].is_picked:
        readings = {
            page: tables for page, tables in readings.items() if _lists_players(tables[0], picks)
        }
        _require_alike(readings, picks)
        note_all_read(list(readings), picks)
    return [table for tables in readings.values() for table in tables]


def tables_on(page: Page, picks: Picks) -> list[Table]:
    """With headings or without."""
    tables = headed_tables(page, _FORM, picks)
    line = _line_with_columns(page) if page.is_text else 0
    if page.is_text and not line:
        # In `Van One, Pupil` the comma parts no columns, unless the headings have one too.
        if tables and tables[0].width > 1 and _FORM.knows(tables[0].columns[0].heading):
            return tables
        return headed_tables(page, _FORM, picks, WHOLE_LINES) or [one_column(page, "player", picks)]
    if tables:
        return tables
    if table := headless_table(page, _FORM, picks):
        return [table]
    if page.is_text:
        raise ShukumaError(
            f"{page.place(line)}: there are several columns, but no heading says which holds the "
            "name. Add a first row with Name above the names."
        )
    return [one_column(page, "player", picks)]


def _line_with_columns(page: Page) -> int:
    for number, line in page.lines():
        bare = re.sub(r'"[^"]*"', "Name", line[:2000]).strip(" ,;\t|")
        if is_remark(line) or (not page.is_spreadsheet and ", " in bare and is_note(bare)):
            continue
        _, *later = bare.split(",")
        is_one_name = all(part.startswith(" ") and is_name(part) for part in later) and (
            len(later) < 2 or re.search(r"(?i), (jr|sr|ii+)\b", bare)
        )
        if re.search("[;\t|]", bare) or ALIGNED in page.delimiters or not is_one_name:
            return number
    return 0


def _lists_players(table: Table, picks: Picks) -> bool:
    page = table.page
    names = [found[0] for role, found in table.found.items() if has_name([role])]
    holds_names = bool(names) and (table.line > 0 or mostly(is_name, names[0].sample, 0.6))
    if holds_names and not (is_an_aside(page) or re.search(_OTHER_PEOPLE, page.title)):
        return True
    advice = picks.to_read(page.title)
    page.leave_all_out("which seems to list no players. If it does, save it by itself", advice)
    return False


def _require_alike(readings: dict[Page, list[Table]], picks: Picks) -> None:
    """A bare list beside a headed one may be another class, or the choices for a column."""
    headed = [page.title for page, tables in readings.items() if tables[0].line]
    for page, tables in readings.items():
        if headed and not tables[0].line and _series(page.title) not in map(_series, headed):
            raise ShukumaError(
                f"{page.where} has no heading, unlike {quoted(headed[0])}, and may not list "
                "players. Add a first row with Name, or hide the worksheet",
                picks.to_read(headed[0]),
                ".",
            )


def _series(title: str) -> str:
    """5A and 5B are alike, and so are Class Oak and Class Elm. Sheet1 and Sheet2 tell nothing."""
    if re.fullmatch("Sheet ?[0-9]+", title):
        return title
    return re.sub(r"[0-9]+[a-z]?\b", "9", title.casefold()).partition(" ")[0]
