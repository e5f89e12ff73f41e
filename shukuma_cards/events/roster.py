"""An event's roster, and entering more players in it."""

from collections.abc import Sequence
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.names import Entrant, name_key

TEAM_KINDS = ("school", "club", "house", "class", "team")


class Roster(NamedTuple):
    entrants: Sequence[Entrant] = ()
    absent: Sequence[Entrant] = ()
    """Those marked as not coming."""
    team_kind: str = ""
    """What its players' teams are, if it gives them."""


def with_entrants(roster: Sequence[Entrant], given: Sequence[Entrant]) -> list[Entrant]:
    """Those given may be everybody or only the newcomers, so nobody is dropped.

    A player who is already entered keeps their place, and their division and team unless given
    others.
    """
    entered = {name_key(entrant.name): entrant for entrant in roster}
    divisions = {name_key(entrant.division): entrant.division for entrant in roster}
    teams = {name_key(entrant.team): entrant.team for entrant in roster}
    for name, division, team in given:
        old = entered.get(name_key(name), Entrant(name))
        division, team = (
            divisions.get(name_key(division), division),
            teams.get(name_key(team), team),
        )
        entered[name_key(name)] = Entrant(old.name, division or old.division, team or old.team)
    require_room_for(len(entered))
    return list(entered.values())


def require_room_for(players: int) -> None:
    if players > limits.PLAYERS:
        raise ShukumaError(f"That would pass the limit of {limits.PLAYERS:,} players.")
