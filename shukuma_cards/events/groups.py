"""Divisions or teams whose names are so alike that they may be meant for one."""

import re
from collections.abc import Iterable
from itertools import combinations

from shukuma_cards.events.lineup import Lineup
from shukuma_cards.game.letters import fold
from shukuma_cards.messages import quoted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.referee.board_words import slips

_MOST_COMPARED = 500
_SHORTEST_MISSPELT = 5  # One letter is all that parts Team A from Team B.
_IN_FULL = {"ST": "SAINT", "U": "UNDER", "Y": "YEAR", "YR": "YEAR", "JNR": "JUNIOR"}
_IN_FULL |= {"JR": "JUNIOR", "SNR": "SENIOR", "SR": "SENIOR"}
_OPTIONAL = ("THE", "AND", "SCHOOL", "CLUB", "HOUSE", "CLASS", "TEAM", "DIVISION")


def note_groups_alike(before: Lineup, lineup: Lineup) -> None:
    """Each would have a table, and prizes, of its own."""
    for field, what in (("division", "division"), ("team", lineup.roster.team_kind)):
        known = {getattr(player, field) for player in before}
        names = dict.fromkeys(filter(None, (getattr(player, field) for player in lineup)))
        # A new name beside the known ones has had a notice of its own.
        pairs = [(a, b) for a, b in alike(names) if (a in known) == (b in known)]
        if listed := short_list(f"{quoted(one)} and {quoted(other)}" for one, other in pairs):
            notify(
                f"These look like one {what}, but count as two: {listed}. If that is a slip, "
                "spell them alike in the event's roster.csv, and print the event again."
            )


def alike(names: Iterable[str]) -> list[tuple[str, str]]:
    worded = [(name, _words(name)) for name in names][:_MOST_COMPARED]
    return [(a, b) for (a, one), (b, other) in combinations(worded, 2) if _is_alike(one, other)]


def _words(name: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+|\d+|\+", re.sub(r"['’]|(?<=\d\d)S\b", "", fold(name)))
    words = [word.removesuffix("S") if word[3:] else word for word in words]
    return [_IN_FULL.get(word, word) for word in words if word not in _OPTIONAL]


def _is_alike(one: list[str], other: list[str]) -> bool:
    if len(one) != len(other):
        return "".join(one) == "".join(other) and "".join(one).isalpha()
    differing = [pair for pair in zip(one, other, strict=True) if pair[0] != pair[1]]
    if len(differing) != 1:
        return bool(one) and not differing
    a, b = differing[0]
    is_long = max(len(a), len(b)) >= _SHORTEST_MISSPELT
    return is_long and (a + b).isalpha() and len(set(a) ^ set(b)) <= 2 and slips(a, b) == 1
