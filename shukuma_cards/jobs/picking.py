"""A request's named columns and worksheets, while its files are read."""

from collections.abc import Iterator
from contextlib import contextmanager

from shukuma_cards.files.lists.rosters import read_roster
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.game.names import Entrant
from shukuma_cards.jobs.no_effect import no_effect
from shukuma_cards.jobs.options import TableOptions
from shukuma_cards.messages import Field


@contextmanager
def picking(tables: TableOptions) -> Iterator[Picks]:
    """One that no file has is an error, since the wrong thing may have been read in its place."""
    picks = Picks(tables.column, tables.worksheet, "")
    yield picks
    picks.require_met()


def entrants_in(
    roster: Readable | None, tables: TableOptions, *, distinct: bool = False
) -> list[Entrant]:
    """For a job whose only table is its roster."""
    if roster is None:
        no_effect(tables.given(), "without a roster in ", Field("players"))
        return []
    with picking(tables) as picks:
        return read_roster(roster, picks, distinct=distinct)


def names_in(roster: Readable | None, tables: TableOptions) -> list[str]:
    return [entrant.name for entrant in entrants_in(roster, tables)]
