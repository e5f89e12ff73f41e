"""Schools, clubs or houses, ranked by their best players."""

from typing import NamedTuple

from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.events.entries import SheetId
from shukuma_cards.events.standings import EventStandings
from shukuma_cards.referee.ranks import ranked
from shukuma_cards.referee.standings import Overall, ranks_by_rank_sum


class Team(NamedTuple):
    name: str
    members: list[Overall]
    """Those who count."""
    rank_sum: int

    @property
    def score(self) -> int:
        return sum(member.score for member in self.members)


def team_standings(judged: EventStandings, best: int) -> list[tuple[int, Team]]:
    """An empty place in a team is a player whose every sheet is missing."""
    members: dict[str, list[Overall]] = {}
    for total in judged.totals:
        if team := judged.players[total.player].team:
            members.setdefault(team, []).append(total)
    last = sum(len(judged.games[number]) + 1 for number in judged.played)
    teams = [
        Team(name, own[:best], sum(x.rank_sum for x in own[:best]) + last * max(0, best - len(own)))
        for name, own in members.items()
    ]
    by_rank = ranks_by_rank_sum(judged.rules)
    return ranked(teams, lambda t: (has_a_sheet(t, judged), -t.rank_sum if by_rank else t.score))


def has_a_sheet(team: Team, judged: EventStandings) -> bool:
    return any(member.player not in judged.unplaced for member in team.members)


def unchecked_in_teams(judged: EventStandings, arranged: Arrangements) -> list[SheetId]:
    """The unchecked sheets that count for a team with a prize. The audit leaves these out."""
    teams = team_standings(judged, arranged.team_best)
    winners = [each for rank, team in teams if rank <= arranged.prizes for each in team.members]
    sheets = (SheetId(number, each.player) for each in winners for number in judged.played)
    return [sheet for sheet in sheets if sheet in judged.unchecked]
