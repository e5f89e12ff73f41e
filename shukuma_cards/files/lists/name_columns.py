"""The columns that name a person or a team, in any table, and the name that a row gives."""

import re
from collections.abc import Collection

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.cells import Row, checked_name, is_name, mostly
from shukuma_cards.files.reading.columns import Column
from shukuma_cards.files.reading.headings import Role
from shukuma_cards.files.reading.tables import Table, peek
from shukuma_cards.messages import quoted

PEOPLE = "player pupil student child children entrant participant competitor attendee learner"
_SOMEONE_ELSE = (
    "parent guardian carer mother father teacher tutor coach staff judge marker scorer contact "
    "emergency buyer purchaser billing user file school club class course section event ticket "
    "company organisation organization house division middle nick id number no email age date "
    "dob status count gender sex signature partner opponent"
)
_FIRST, _LAST = "first forename given christian", "last surname family"

FIRST = Role(
    "first",
    is_name,
    called=_FIRST,
    hinted="preferred",
    along_with=PEOPLE,
    unless=f"{_LAST} {_SOMEONE_ELSE}",
    only_if="name forename",
)
LAST = Role(
    "last",
    is_name,
    called=_LAST,
    along_with=f"preferred {PEOPLE}",
    unless=f"{_FIRST} {_SOMEONE_ELSE}",
    only_if="name surname",
)
TEAM = Role(
    "team", bool, called="team", hinted="pair", along_with="name", unless=f"{_SOMEONE_ELSE} score"
)
PLAYER = Role(
    "player",
    is_name,
    called=f"name surname lastfirst contestant {PEOPLE}",
    hinted="member person who guest resident kid candidate scholar",
    along_with=f"full team display {_FIRST} {_LAST}",
    unless=_SOMEONE_ELSE,
    is_main=True,
    guess=is_name,
)
NAME_ROLES = (FIRST, LAST, TEAM, PLAYER)


def has_name(roles: Collection[str]) -> bool:
    return any(role.name in roles for role in NAME_ROLES)


def wants_a_name(roles: Collection[str]) -> list[str]:
    return [] if has_name(roles) else [PLAYER.name]


def lists_members(heading: str) -> bool:
    """Beside a team's name, Members and Player 2 are not who is playing."""
    return bool(re.search(r"(?i)\b(members|players|names|captain)\b|[0-9]$", heading))


def name_columns(table: Table) -> list[Column]:
    """One, or the two that hold a first name and a surname. Call it before adopting the table."""
    first, last, team, whole = (table.found.get(role.name, [None])[0] for role in NAME_ROLES)
    if team and (
        table.is_picked("team")
        or (
            whole
            and lists_members(whole.heading)
            and not table.is_picked("player")
            and _has_a_row_each(table, team, whole)
        )
    ):
        table.want_all("player")
        return [team]
    if whole and table.is_picked("player"):
        return [whole, last] if last and table.is_picked("last") else [whole]
    if first and last:
        is_same = not whole or _holds(table, whole, first) or _holds(table, whole, last)
        if whole and not (is_same or table.is_picked("first") or table.is_picked("last")):
            raise table.in_doubt("player", [whole, first])
        return [first, last]
    if not whole:
        return [column for column in [first or last or team] if column]
    # Beside a Surname column, Name is the first name; and the other way about.
    if last and not _holds(table, whole, last):
        return [whole, last]
    if first and not _holds(table, whole, first) and not mostly(lambda c: " " in c, whole.sample):
        return [first, whole]
    return [whole]


def _has_a_row_each(table: Table, team: Column, members: Column) -> bool:
    """The teams, and not their members."""
    pairs = {(peek(row, team), peek(row, members)) for row in table.rows if peek(row, team)}
    return len(pairs) == len(dict(pairs))


def _holds(table: Table, whole: Column, part: Column) -> bool:
    pairs = [(peek(row, whole).casefold(), peek(row, part).casefold()) for row in table.rows[:60]]
    held = [
        set(some.split()) <= set(re.split("[ ,]", name)) for name, some in pairs if name and some
    ]
    return sum(held) * 2 >= len(held)


def name_in(table: Table, row: Row, columns: list[Column]) -> str:
    name = " ".join([table.take(row, column) for column in columns]).strip()
    if len(columns) > 1 and "player" in table:
        whole = table.take(row, table.found["player"][0])
        name = name or whole
    if "\n" in name:
        if all(" " in line for line in name.split("\n")):
            several = quoted(name.replace("\n", " / "))
            raise ShukumaError(
                f"{table.page.place(row[0])}: {several} looks like several names in one cell. "
                "Give each a row, or put a team's name on one line."
            )
        name = name.replace("\n", " ")
    return checked_name(name, table.page.place(row[0]))


def name_as_stored(table: Table, row: Row, columns: list[Column]) -> str:
    """In a file that we wrote, whatever it looks like."""
    return " ".join(" ".join(table.take_as_is(row, column) for column in columns).split())
