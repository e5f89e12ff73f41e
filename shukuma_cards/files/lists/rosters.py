"""Lists of players: a name on each line, or a table with a column of them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.roster import Roster
from shukuma_cards.files.lists.attendance import absence, listed_as_away
from shukuma_cards.files.lists.name_columns import PEOPLE, name_as_stored, name_columns, name_in
from shukuma_cards.files.lists.name_lists import (
    is_summary,
    name_and_note,
    titles_among,
    without_numbering,
)
from shukuma_cards.files.lists.roster_pages import roster_tables
from shukuma_cards.files.lists.team_column import team_column
from shukuma_cards.files.reading.cells import Row, checked_name, is_data, is_total
from shukuma_cards.files.reading.columns import Column
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.reading.pages import is_remark, open_pages
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.reading.tables import Table, row_text
from shukuma_cards.game.names import Entrant, name_key
from shukuma_cards.messages import quoted
from shukuma_cards.notices import notify

_NO_TEAM = r"(?i)[-–—?]*|none|n/?a|no(?: club| school| house| team)?|unattached|independent|tb[ac]"


class _Entry(NamedTuple):
    place: str
    entrant: Entrant
    is_absent: bool = False


def read_roster(path: Readable, picks: Picks | None = None) -> list[Entrant]:
    return list(_read(path, picks or Picks(), for_event=False).entrants)


def read_event_entrants(path: Readable, picks: Picks, team_kind: str = "") -> Roster:
    """With their teams, and no name twice."""
    return _read(path, picks, for_event=True, team_kind=team_kind)


def _read(path: Readable, picks: Picks, *, for_event: bool, team_kind: str = "") -> Roster:
    with open_pages(path, limits.SHEET_BYTES, "roster", picks) as pages:
        tables = roster_tables(pages, picks)
        kind = _choose_teams(tables, team_kind) if for_event else ""
        entries = [e for table in tables for e in _entries(table)]
    if not (roster := _roster(path, entries, kind, distinct=for_event)).entrants:
        raise ShukumaError(f"{path} names no players. Give a name a line.")
    return roster


def read_stored_roster(path: Readable) -> Roster:
    """An event's own. Its names are on papers and sheets already, so they stand as they are."""
    with open_pages(path, limits.SHEET_BYTES, "roster", picks := Picks()) as pages:
        tables = roster_tables(pages, picks)
        kind = _choose_teams(tables)
        entries = [e for t in tables for e in (_stored_entries(t) if t.line else _entries(t))]
    return _roster(path, entries, kind, distinct=True)


def _choose_teams(tables: list[Table], kind: str = "") -> str:
    """Their kind."""
    for table in tables:
        if teams := team_column(table, kind):
            table.found["group"], kind = [teams.column], kind or teams.kind
    return kind


def _entries(table: Table) -> Iterator[_Entry]:
    players = table.found.get("player", [])
    is_one_row = not table.line and len(table.rows) == 1 and len(players) > 2
    if is_one_row or (len(players) > 1 and table.is_picked("player")):
        table.want_all("player")
        lists = [[column] for column in players]
    else:
        lists = [name_columns(table)]
    page, rows = table.adopt().page, table.rows
    _note_a_doubtful_heading(table)
    table.spread_merged_cells([column for columns in lists for column in columns])
    for columns in lists:
        names = without_numbering([name_in(table, row, columns) for row in rows])
        titles = set() if table.is_picked("player") else titles_among(table, names)
        away = listed_as_away(rows, titles)
        for row, typed in zip(rows, names, strict=True):
            if row[0] in away:
                page.leave_out(row[0], row_text(row), "listed as not attending")
            elif is_summary(typed or row_text(row), row, is_last=row is rows[-1]):
                page.leave_out(row[0], row_text(row), "not a player")
            elif row[0] in titles and not absence(table, row, typed, columns):
                page.leave_out(row[0], row_text(row), "a title or a note")
            elif is_one_row and columns is lists[-1] and page.is_text:
                yield from (
                    e for name in typed.split(" and ") for e in _entry(table, row, name, columns)
                )
            elif typed or len(lists) == 1:
                yield from _entry(table, row, typed, columns)


def _note_a_doubtful_heading(table: Table) -> None:
    """Guest may be a heading, or the first name in the list."""
    headings = [column.heading for column in table.columns if column.heading]
    usual = rf"(?i).*name|(?:{PEOPLE.replace(' ', '|')}|team|member)s?\W*$|.*\?"
    if len(headings) == 1 and not re.match(usual, headings[0]):
        notify(f"{table.page.place(table.line)}: took {quoted(headings[0])} for a heading.")


def _stored_entries(table: Table) -> Iterator[_Entry]:
    columns = name_columns(table)
    for row in table.adopt(takes_leftmost=True).rows:
        name = name_as_stored(table, row, columns)
        if is_total(name) and is_summary(name, row, is_last=row is table.rows[-1]):
            table.page.leave_out(row[0], row_text(row), "not a player")
        else:
            yield from _entry(table, row, name, columns, is_stored=True)


def _entry(
    table: Table, row: Row, name: str, columns: list[Column], *, is_stored: bool = False
) -> Iterator[_Entry]:
    page, place = table.page, table.page.place(row[0])
    division = table.text(row, "division").rstrip(".")
    team = table.take_if_sound(row, table.found["group"][0]) if "group" in table else ""
    team = "" if re.fullmatch(_NO_TEAM, team) else checked_name(team.replace("\n", " "), place)
    page.use(row[0])
    if not name and division:
        raise ShukumaError(f"{place}: this row has no name. Add one, or remove it.")
    if not name:
        if not is_remark(row_text(row)):
            page.leave_out(row[0], row_text(row), "a row with no name")
    elif reason := absence(table, row, "" if is_stored else name, columns):
        page.leave_out(row[0], name, reason)
        yield _Entry(place, Entrant(name, division, team), is_absent=True)
    else:
        _require_whole(table, row, name)
        name, note = (name, "") if is_stored else name_and_note(name)
        if not is_stored and re.fullmatch(r"[^,]+ [^,]+, [^,]+ [^,]+", name):
            notify(f"{place}: took {quoted(name)} for one name. If it is two, give each a line.")
        if note:
            page.leave_out(row[0], note, "a note beside a name")
        yield _Entry(place, Entrant(checked_name(name, place), division, team))


def _require_whole(table: Table, row: Row, name: str) -> None:
    """A comma in a name pushes the rest of its row to the right."""
    page = table.page
    strays = [stray.sample[0] for stray in table.strays(row) if not is_data(stray.sample[0])]
    if strays and page.is_text and table.delimiter == ",":
        line = page.line(row[0])
        if (table.width == 1 and " " not in name) or (
            f"{name}, " in line and line.count(", ") < line.count(",")
        ):
            raise ShukumaError(
                f"{page.place(row[0])}: {quoted(strays[0])} is under no heading. Head its column, "
                "or put the whole name in quotes."
            )


def _roster(path: Readable, entries: Iterable[_Entry], team_kind: str, *, distinct: bool) -> Roster:
    entrants, absent = [], []
    divisions: dict[str, str] = {}
    teams: dict[str, str] = {}
    seen = set()
    for place, (name, division, team), is_absent in entries:
        division = divisions.setdefault(name_key(division), division)
        entrant = Entrant(name, division, teams.setdefault(name_key(team), team))
        if is_absent:
            absent.append(entrant)
            continue
        if name_key(name) in seen and distinct:
            raise ShukumaError(
                f"{place}: {quoted(name)} is on the roster twice, so their scores would merge. "
                "Add an initial to one."
            )
        if name_key(name) in seen:
            notify(
                f"{path}: {quoted(name)} is there more than once, and each is kept. If they are "
                "two people, add an initial to one."
            )
        seen.add(name_key(name))
        entrants.append(entrant)
    if len(entrants) > limits.PLAYERS:
        raise ShukumaError(
            f"{path} names {len(entrants):,} players, and the limit is "
            f"{limits.PLAYERS:,}. Split it."
        )
    return Roster(entrants, absent, team_kind)
