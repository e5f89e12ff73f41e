"""The shape of a league's charts, for a PDF and a web page alike: one small chart a player."""

from collections.abc import Iterator
from typing import NamedTuple

from shukuma_cards.events.league import League, Member
from shukuma_cards.render.layout.pen import Point


class Chart(NamedTuple):
    rank: int
    member: Member
    line: list[Point]
    """From its top left corner, through the meetings that they came to."""
    middle: list[Point]
    first: str
    latest: str
    """Their scores. With only one, there is no first."""


def charts(league: League, width: float, height: float) -> Iterator[Chart]:
    """All to one scale, so that players can be compared."""
    scores = [result.score for meeting in league.meetings for result in meeting.results.values()]
    low, high, count = min(0, *scores), max(1, *scores), len(league.meetings)

    def point(at: int, score: float) -> Point:
        across = width * at / (count - 1) if count > 1 else width / 2
        return across, height * (high - score) / (high - low)

    middle = [point(*each) for each in enumerate(league.middle_scores)]
    for rank, member in league.places:
        came = [(at, result.score) for at, result in enumerate(member.results) if result]
        first, latest = f"{came[0][1]:,}" * (len(came) > 1), f"{came[-1][1]:,}"
        yield Chart(rank, member, [point(*each) for each in came], middle, first, latest)
