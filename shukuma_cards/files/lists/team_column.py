"""The column of a roster that gives each player's school, club or house."""

from typing import NamedTuple

from shukuma_cards.events.roster import TEAM_KINDS
from shukuma_cards.files.lists.name_columns import PEOPLE, name_columns
from shukuma_cards.files.reading.cells import is_yes_or_no, mostly
from shukuma_cards.files.reading.columns import Column
from shukuma_cards.files.reading.headings import Role
from shukuma_cards.files.reading.tables import Table, peek

_ALSO = {"class": "form"}
_ROLES = {
    kind: Role(
        kind,
        bool,
        called=f"{kind} {_ALSO.get(kind, '')}",
        along_with=f"name or from at attend go belong play for represent {PEOPLE} "
        + " ".join(TEAM_KINDS),
    )
    for kind in TEAM_KINDS
}


class Teams(NamedTuple):
    column: Column
    kind: str


def team_column(table: Table, settled: str = "") -> Teams | None:
    """Of several, the first kind that parts the players: in one school, its houses.

    An event that has teams already is settled on their kind.
    """
    if table.is_picked("group"):
        column = table.found["group"][0]
        kinds = (kind for kind, role in _ROLES.items() if role.likeness(column.heading))
        return Teams(column, next(kinds, TEAM_KINDS[-1]))
    taken = [*name_columns(table), *table.found.get("division", ())]
    candidates = [
        Teams(column, kind)
        for kind, role in _ROLES.items()
        for column in table.columns
        if settled in ("", kind)
        and column not in taken
        and role.is_plainly(column.heading)
        and not mostly(is_yes_or_no, column.sample, 1)
    ]

    def variety(teams: Teams) -> int:
        return min(2, len({peek(row, teams.column).casefold() for row in table.rows} - {""}))

    return max(candidates, key=variety, default=None)
