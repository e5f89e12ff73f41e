"""How each of an event's players and teams did, for their slips and certificates."""

from collections.abc import Sequence

from shukuma_cards.events.entries import SheetId
from shukuma_cards.events.notes import figure_of, notes_on_players
from shukuma_cards.events.standings import EventStandings
from shukuma_cards.events.teams import Team
from shukuma_cards.phrases import Phrase, heading, round_name
from shukuma_cards.referee.showings import Part, Showing
from shukuma_cards.referee.standings import Standing, ranks_by_rank_sum


def player_showings(
    judged: EventStandings, gains: Sequence[Standing], team_kind: str
) -> list[Showing]:
    totals, notes = {total.player: total for total in judged.totals}, notes_on_players(judged)
    ranks = {each.sheet.player: each.rank for each in gains} or {
        name: total.rank for name, total in totals.items()
    }
    return [
        Showing(
            name,
            rank,
            totals[name].score,
            [
                _part(judged, SheetId(number, name))
                for number in judged.games
                if number in judged.counting or (number, name) in judged.entries
            ],
            judged.has_played(name),
            player.division,
            judged.division_ranks.get(name),
            player.team and _labelled(heading(team_kind.title()), player.team),
            notes[name],
            _merit(judged, totals[name].rank_sum),
        )
        for name, rank in ranks.items()
        for player in [judged.players[name]]
    ]


def team_showings(
    judged: EventStandings, teams: Sequence[tuple[int, Team]], kind: str
) -> list[Showing]:
    """Each stands as a player, with its kind for a division and its members for a team."""
    return [
        Showing(
            team.name,
            rank,
            team.score,
            (),
            division=heading(kind.title()),
            team=", ".join(names),
            merit=_merit(judged, team.rank_sum),
        )
        for rank, team in teams
        if (names := [each.player for each in team.members if judged.has_played(each.player)])
    ]


def _labelled(label: str, value: str) -> Phrase:
    return Phrase(f"{label}: {value}", "results.labelled", label=label, value=value)


def _merit(judged: EventStandings, rank_sum: int) -> str:
    return _labelled(heading("Rank sum"), str(rank_sum)) if ranks_by_rank_sum(judged.rules) else ""


def _part(judged: EventStandings, sheet: SheetId) -> Part:
    if not (standing := judged.by_sheet.get(sheet)):
        return Part(round_name(sheet.round), None)
    plays, entry = standing.sheet.plays, judged.entries.get(sheet)
    claimed = entry.claim.score if entry and entry.claim and entry.is_checked else None
    return Part(
        round_name(sheet.round),
        figure_of(judged, sheet),
        plays,
        sheet not in judged.unchecked,
        None if claimed == sum(play.points for play in plays) else claimed,
        sheet.round not in judged.counting,
    )
