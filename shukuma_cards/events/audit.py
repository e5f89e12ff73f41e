"""Which unchecked sheets bear on the prizes.

Checking a sheet nearly always lowers it. So once the leaders have been checked and still lead,
nobody below them can pass, and most sheets need never be typed.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.events.entries import SheetId
from shukuma_cards.events.standings import EventStandings
from shukuma_cards.referee.standings import Overall, Standing, merit_of, ranks_by_rank_sum

# Allowing for any number of them at once would put nearly every sheet on the list.
_FALLS = 3


class Contest(NamedTuple):
    name: str
    """As it follows a place, in `2nd overall`."""
    places: Sequence[tuple[int, Overall]]
    prizes: int

    @property
    def winners(self) -> list[tuple[int, Overall]]:
        return [(rank, total) for rank, total in self.places if rank <= self.prizes]


def audit(
    judged: EventStandings, arranged: Arrangements, gains: Sequence[Standing] = ()
) -> dict[SheetId, str]:
    """Each with why it matters, the most important first."""
    totals = {total.player: total for total in judged.totals}
    by_gain = [(each.rank, totals[each.sheet.player]) for each in gains if each.rank]
    overall = Contest("overall", [(each.rank, each) for each in judged.totals], arranged.prizes)
    divisions = [
        Contest(f"in {name}", places, arranged.prizes_in_division)
        for name, places in judged.by_division.items()
    ]
    wanted: dict[SheetId, str] = {}
    for contests in ([Contest("by gain", by_gain, arranged.prizes)], [overall], divisions):
        winners = [(*winner, each.name) for each in contests for winner in each.winners]
        for rank, total, name in sorted(winners, key=lambda winner: winner[0]):
            for sheet in _own_sheets(judged, total):
                wanted.setdefault(sheet, f"Place {rank} {name}")
    if ranks_by_rank_sum(judged.rules) and judged.unchecked and not wanted:
        for contest in (overall, *divisions):
            for rank, sheet in _between_rivals(judged, contest):
                wanted.setdefault(sheet, f"Could change place {rank} {contest.name}")
    return wanted


def _own_sheets(judged: EventStandings, total: Overall) -> list[SheetId]:
    """The best claim has the furthest to fall. A tie-break matters only to those who are level."""
    is_level = any(each is total for group in judged.ties for each in group)
    rounds = judged.played + judged.tie_breaks * is_level
    sheets = [s for n in rounds if (s := SheetId(n, total.player)) in judged.unchecked]
    return sorted(
        sheets, key=lambda each: merit_of(judged.by_sheet[each].sheet, judged.rules), reverse=True
    )


def _between_rivals(judged: EventStandings, contest: Contest) -> Iterator[tuple[int, SheetId]]:
    """Where places are added up, a third player's fall can lift a rival and not the winner."""
    for rank, winner in contest.winners:
        for _, rival in contest.places:
            if rival is not winner and 0 <= (lead := rival.rank_sum - winner.rank_sum) <= _FALLS:
                lifting = list(_would_lift(judged, rival, winner))
                yield from ((rank, sheet) for sheet in lifting if len(lifting) >= lead)


def _would_lift(judged: EventStandings, rival: Overall, winner: Overall) -> Iterator[SheetId]:
    for number, theirs, ours in zip(judged.played, rival.rounds, winner.rounds, strict=True):
        if not theirs or not theirs.rank or (ours and ours.rank == theirs.rank):
            continue
        # One that is above both lifts both, unless it can stop between them.
        best = ours.rank if ours and ours.rank and ours.rank < theirs.rank else 0
        for other in judged.games[number]:
            sheet = SheetId(number, other.sheet.player)
            if best <= (other.rank or 0) < theirs.rank and sheet in judged.unchecked:
                yield sheet
