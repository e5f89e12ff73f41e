"""A request's named columns and worksheets, while its files are read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from shukuma_cards.events.roster import Roster
from shukuma_cards.files.lists.rosters import read_event_entrants, read_roster
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.jobs.no_effect import no_effect
from shukuma_cards.jobs.options import TableOptions
from shukuma_cards.messages import Field

T = TypeVar("T")


@contextmanager
def picking(tables: TableOptions) -> Iterator[Picks]:
    """One that no file has is an error, since the wrong thing may have been read in its place."""
    picks = Picks(tables.column, tables.worksheet, "")
    yield picks
    picks.require_met()


def entrants_in(roster: Readable | Roster | None, tables: TableOptions, team_kind: str) -> Roster:
    """Of an event."""
    if isinstance(roster, Roster):
        return roster
    return _read(roster, tables, partial(read_event_entrants, team_kind=team_kind)) or Roster()


def names_in(roster: Readable | None, tables: TableOptions) -> list[str]:
    return [entrant.name for entrant in _read(roster, tables, read_roster) or ()]


def _read(
    roster: Readable | None, tables: TableOptions, reader: Callable[[Readable, Picks], T]
) -> T | None:
    """For a job whose only table is its roster."""
    if roster is None:
        no_effect(tables.given(), "without a roster in ", Field("players"))
        return None
    with picking(tables) as picks:
        return reader(roster, picks)
