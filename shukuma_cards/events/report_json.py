"""An event's standings as JSON."""

from collections.abc import Sequence
from typing import Any

from shukuma_cards.events.entries import SheetId
from shukuma_cards.events.event import Event
from shukuma_cards.events.notes import tie_breaks
from shukuma_cards.events.standings import EventStandings
from shukuma_cards.events.teams import Team
from shukuma_cards.referee.results import players_json
from shukuma_cards.referee.standings import Standing
from shukuma_cards.words.choice import WordChoice

Json = dict[str, Any]


def event_json(
    event: Event,
    judged: EventStandings,
    words: WordChoice,
    gains: Sequence[Standing],
    teams: Sequence[tuple[int, Team]],
    to_check: Sequence[SheetId],
) -> Json:
    rounds = [_round(event, judged, words, number) for number in judged.games]
    players = _players(judged, rounds)
    by_gain = [
        players[each.sheet.player]
        | {"rank": each.rank, "previous": each.previous, "gain": each.gain}
        for each in gains
    ]
    return {
        "players": by_gain or list(players.values()),
        "rounds": rounds,
        "missing": [{"round": n, "player": x} for n, some in judged.missing.items() for x in some],
        "audit": [{"player": sheet.player, "round": sheet.round} for sheet in to_check],
        "teams": [
            {
                "team": team.name,
                "rank": rank,
                "score": team.score,
                "rank_sum": team.rank_sum,
                "players": [member.player for member in team.members],
            }
            for rank, team in teams
        ],
    }


def _round(event: Event, judged: EventStandings, words: WordChoice, number: int) -> Json:
    players = [
        each | {"checked": (number, each["player"]) not in judged.unchecked}
        for each in players_json(judged.games[number], words)
    ]
    return {"round": number, "number": event.numbers[number - 1], "players": players}


def _players(judged: EventStandings, rounds: Sequence[Json]) -> dict[str, Json]:
    ties = tie_breaks(judged)
    players: dict[str, Json] = {
        total.player: {
            "player": total.player,
            "rank": total.rank,
            "score": total.score,
            "words": sum(sheet.words for sheet in total.sheets),
            "longest": max((sheet.longest for sheet in total.sheets), default=0),
            "rank_sum": total.rank_sum,
            "division": player.division or None,
            "division_rank": judged.division_ranks.get(total.player),
            "team": player.team or None,
            "withdrawn": player.is_withdrawn,
            "unchecked": [n for n in judged.games if (n, total.player) in judged.unchecked],
            "adjustments": [],
            "tie_break": " ".join(ties.get(total.player, ())) or None,
            "plays": [],
        }
        for total in judged.totals
        for player in [judged.players[total.player]]
    }
    for (number, name), points, why in judged.adjustments:
        players[name]["adjustments"].append({"round": number, "points": points, "why": why})
    for game in (game for game in rounds if game["round"] in judged.played):
        for each in game["players"]:
            players[each["player"]]["plays"] += [
                {"round": game["round"], **p} for p in each["plays"]
            ]
    return players
