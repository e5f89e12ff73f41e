"""Entering more players in an event."""

from collections.abc import Sequence

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.names import Entrant, name_key


def with_entrants(roster: Sequence[Entrant], given: Sequence[Entrant]) -> list[Entrant]:
    """Those given may be everybody or only the newcomers, so nobody is dropped.

    A player who is already entered keeps their place, and their division unless given another.
    """
    entered = {name_key(entrant.name): entrant for entrant in roster}
    divisions = {name_key(entrant.division): entrant.division for entrant in roster}
    for name, division in given:
        old = entered.get(name_key(name), Entrant(name))
        division = divisions.get(name_key(division), division)
        entered[name_key(name)] = Entrant(old.name, division or old.division)
    if len(entered) > limits.PLAYERS:
        raise ShukumaError(f"That would pass the limit of {limits.PLAYERS:,} players.")
    return list(entered.values())
