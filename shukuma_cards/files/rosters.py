"""Lists of players: rosters, and their previous scores."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.decoding import Readable, decode, read_bytes
from shukuma_cards.files.tables import Header, Page, Record, is_total, read_pages, whole_number
from shukuma_cards.game.names import Entrant, name_key, tidy
from shukuma_cards.messages import Field, quoted
from shukuma_cards.notices import notify

NAME_HEADINGS = {
    "first": ("firstname", "forename", "givenname", "first"),
    "last": ("lastname", "surname", "familyname", "last"),
    "player": (
        *("player", "playername", "name", "fullname", "pupil", "pupilname", "student"),
        *("studentname", "entrant", "participant", "competitor", "member", "team", "teamname"),
        *("playerteam", "playerorteam", "names", "players", "pupils", "students", "teams"),
    ),
}
_ROSTER = NAME_HEADINGS | {"division": ("division", "category", "section", "agegroup", "league")}
_PREVIOUS = NAME_HEADINGS | {
    "score": ("score", "previousscore", "previous", "lastscore", "total", "points", "best")
}


class _Entry(NamedTuple):
    place: str
    entrant: Entrant


def has_name(columns: set[str]) -> bool:
    return "player" in columns or {"first", "last"} <= columns


def name_in(record: Record) -> str:
    cells = record.cells
    first, last, whole = cells.get("first", ""), cells.get("last", ""), cells.get("player", "")
    if "first" in cells and "last" in cells:
        name = tidy(f"{first} {last}") or whole
    else:  # Beside a Surname column, Name is the first name; and the other way about.
        name = whole if first in whole and last in whole else tidy(f"{first} {whole} {last}")
    return checked_name(name, record.place)


def checked_name(name: str, place: str | Field) -> str:
    if len(name) > limits.TITLE_LENGTH:
        raise ShukumaError(
            place,
            f": the name {quoted(name)} is over the limit of {limits.TITLE_LENGTH} "
            "characters. Shorten it.",
        )
    return name


def read_names(path: Readable) -> list[str]:
    return [entrant.name for entrant in read_roster(path)]


def read_roster(path: Readable, *, distinct: bool = False) -> list[Entrant]:
    pages = read_pages(path, limits.SHEET_BYTES, "roster")
    tables = [table for page in pages if (table := page.records(_ROSTER, _heads_roster))]
    if tables:
        entries = [entry for table in tables for entry in _from_table(table)]
    else:
        entries = [entry for page in pages for entry in _from_lines(page)]
    if not entries:
        raise ShukumaError(f"{path} names no players. Give a name a line.")
    if len(entries) > limits.PLAYERS:
        raise ShukumaError(
            f"{path} names {len(entries):,} players, and the limit is {limits.PLAYERS:,}. Split it."
        )
    seen = set()
    for place, entrant in entries:
        if distinct and name_key(entrant.name) in seen:
            raise ShukumaError(
                f"{place}: {quoted(entrant.name)} is on the roster twice, so their scores would "
                "merge. Add an initial to one."
            )
        seen.add(name_key(entrant.name))
    return [entry.entrant for entry in entries]


def roster_header(page: Page) -> Header | None:
    return page.header(_ROSTER, _heads_roster)


def _heads_roster(columns: set[str]) -> bool:
    return has_name(columns) or "first" in columns


def _from_table(records: Iterator[Record]) -> Iterator[_Entry]:
    divisions: dict[str, str] = {}
    for record in records:
        name, division = name_in(record), record.cells.get("division", "").rstrip(".")
        division = divisions.setdefault(name_key(division), division)
        if record.strays and len(record.cells) == 1 and " " not in name:
            raise ShukumaError(
                f"{record.place}: {quoted(record.strays[0])} is under no heading. Head its "
                "column, or put the whole name in quotes."
            )
        if not name and division:
            raise ShukumaError(f"{record.place}: this row has no name. Add one, or remove it.")
        if not name:
            notify(f"{record.place}: this row has no name, and was left out.")
        elif not is_total(name):
            yield _Entry(record.place, Entrant(name, division))


def _from_lines(page: Page) -> Iterator[_Entry]:
    lines = [(n, line) for n, line in page.lines() if not re.match(r'\s*"?#(\s|$)', line)]
    # A first line set apart from a close-written list, or ending in a colon, is its title.
    if len(lines) > 2 and lines[1][0] - lines[0][0] > 1 and lines[2][0] - lines[1][0] == 1:
        notify(f"{page.place(lines[0][0])}: took {quoted(tidy(lines[0][1]))} for a title.")
        del lines[0]
    if lines and name_key(lines[0][1]).strip('",;') in _ROSTER["division"]:
        raise ShukumaError(f"{page.place(lines[0][0])}: no column is headed Name. Add one.")
    for number, line in lines:
        cells = [cell for cell in re.split("[\t;]", line.strip(" ,")) if cell.strip('" ')]
        if len(cells) > 1 or (page.is_spreadsheet and re.match('[^"]*,[^"]*,', cells[0])):
            raise ShukumaError(
                f"{page.place(number)}: there are several columns, but no heading says which "
                "holds the name. Add a first row with Name above the names."
            )
        name = tidy(cells[0]) if cells else ""
        if name.startswith('"') and name.endswith('"'):
            name = name[1:-1].replace('""', '"').strip()
        name = re.sub(r"^([0-9]{1,4}[.)]|[-•*]) ", "", name)
        if name and not name.endswith(":"):
            yield _Entry(page.place(number), Entrant(checked_name(name, page.place(number))))


def read_previous(path: Readable) -> dict[str, int]:
    """From a table of names and scores, or from the CSV, xlsx or JSON that `score` wrote."""
    if path.suffix.lower() == ".json":
        return _previous_from_json(path)
    scores: dict[str, int] = {}
    keys = set()
    for place, name, figure in _previous_rows(path):
        with blaming(place):
            score = whole_number(figure, "score")
            if name_key(name) in keys:
                raise ShukumaError(f"{quoted(name)} has two previous scores. Keep one.")
        if name and score is not None and not is_total(name):
            keys.add(name_key(name))
            scores[name] = score
    return scores


def _previous_rows(path: Readable) -> Iterator[tuple[str, str, str]]:
    pages = read_pages(path, limits.SHEET_BYTES, "file of previous scores")
    for page in pages:
        if table := page.records(_PREVIOUS, lambda found: has_name(found) and "score" in found):
            yield from ((row.place, name_in(row), row.cells["score"]) for row in table)
            return
    for page in pages[:1]:
        for number, line in page.lines():
            if not (match := re.fullmatch(r"(.{1,200}?)[ ,;:]+([0-9][0-9,.]*)", tidy(line))):
                raise ShukumaError(
                    f"{page.place(number)}: expected a name and then a score. Give one pair a "
                    "line, or columns headed Player and Score."
                )
            yield page.place(number), match[1].strip('"'), match[2]


def _previous_from_json(path: Readable) -> dict[str, int]:
    data = read_bytes(path, limits.SHEET_BYTES, "file of previous scores")
    try:
        return {
            str(row["player"]): int(row["score"]) for row in json.loads(decode(data))["players"]
        }
    except (ValueError, TypeError, KeyError, RecursionError, OverflowError):
        raise ShukumaError(
            f"{path} is not the JSON that scoring writes. Give a table of names and scores."
        ) from None
