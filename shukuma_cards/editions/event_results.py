"""Scoring an event: each round under its own card, and then the overall standings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from shukuma_cards.editions.event import Event
from shukuma_cards.errors import ShukumaError, blaming, quoted, suggestion, warn
from shukuma_cards.game.names import Entrant, name_key
from shukuma_cards.referee.game import Sheet, judge_lines
from shukuma_cards.referee.plays import Line
from shukuma_cards.referee.ranks import ranked
from shukuma_cards.referee.referee import Referee
from shukuma_cards.referee.results import (
    LINE_HEADINGS,
    Results,
    line_rows,
    players_json,
    standings_table,
    unlisted_words,
)
from shukuma_cards.referee.standings import (
    Overall,
    Standing,
    overall,
    ranks_by_rank_sum,
    standings,
    standings_by_gain,
)
from shukuma_cards.referee.table import Cell, Table
from shukuma_cards.words.lexicon import Lexicon


def event_results(
    event: Event,
    lexicon: Lexicon,
    roster: Sequence[Entrant],
    spoiled: Sequence[int],
    lines: Sequence[Line],
    only_round: int | None,
    previous: Mapping[str, int] | None,
) -> Results:
    by_round = _by_round(event, roster, lines)
    roster = roster or [Entrant(name) for name in dict.fromkeys(x.player for x in lines)]
    counting, deciders = ([only_round], []) if only_round else _counting_rounds(event, spoiled)
    games = {
        number: standings(
            judge_lines(Referee(event.card(number), lexicon, event.rules), written), event.rules
        )
        for number, written in sorted(by_round.items())
        if number in counting or number in deciders
    }
    names = [entrant.name for entrant in roster]
    played = [number for number in counting if number in games]
    tie_breaks = [games[number] for number in deciders if number in games]
    totals = overall(names, [games[number] for number in played], event.rules, tie_breaks)
    divisions = {entrant.name: entrant.division for entrant in roster}
    by_division = {
        division: ranked([t for t in totals if divisions[t.player] == division], lambda t: -t.rank)
        for division in dict.fromkeys(filter(None, divisions.values()))
    }

    tables = [_overall_table("Overall", event, played, [(t.rank, t) for t in totals], divisions)]
    tables += [
        _overall_table(f"Division: {d}", event, played, r, {}) for d, r in by_division.items()
    ]
    tables += [standings_table(f"Round {number}", game) for number, game in games.items()]
    sheets = {number: [standing.sheet for standing in game] for number, game in games.items()}
    missing = {}
    for number in counting:
        handed_in = {sheet.player for sheet in sheets.get(number, [])}
        missing[number] = [name for name in names if name not in handed_in]
    words = lexicon.choice
    unlisted = unlisted_words((sheet for some in sheets.values() for sheet in some), words)
    rounds = [
        {"round": n, "number": event.numbers[n - 1], "players": players_json(game, words)}
        for n, game in games.items()
    ]
    players = _players_json(totals, rounds, played, divisions, by_division)
    if previous is not None:
        gains = standings_by_gain([_all_rounds(total) for total in totals], previous)
        tables.insert(0, standings_table("Overall, by gain", gains, by_gain=True))
        players = _by_gain_json(players, gains)
    rows = [[number, *row] for number, some in sheets.items() for row in line_rows(some, words)]
    absent = [{"round": n, "player": name} for n, some in missing.items() for name in some]
    return Results(
        tables,
        Table("Lines", ("Round", *LINE_HEADINGS), rows),
        unlisted,
        {"players": players, "rounds": rounds, "missing": absent, "unknown_words": unlisted},
        [
            f"Missing from round {number}: {', '.join(some) if number in games else 'every sheet'}"
            for number, some in missing.items()
            if some
        ],
    )


def _by_round(
    event: Event, roster: Sequence[Entrant], lines: Sequence[Line]
) -> dict[int, list[Line]]:
    """A row with no word is only the entry workbook's blank form, so it is no sheet."""
    spelt = {name_key(entrant.name): entrant.name for entrant in roster}
    by_round: dict[int, list[Line]] = {}
    for line in (line for line in lines if line.word):
        name = spelt.get(name_key(line.player)) if roster else line.player
        if name is None:
            raise ShukumaError(
                f"{line.place}: {quoted(line.player)} is not on the roster. "
                f"{suggestion(line.player, spelt.values())} Correct it, or add it to roster.csv."
            )
        number = 1 if line.round is None and len(event.numbers) == 1 else line.round
        if number is None:
            raise ShukumaError(
                f"{line.place}: this line has no round. Add a Round column, or --round N."
            )
        if number not in by_round:
            with blaming(line.place):
                event.card(number)
        by_round.setdefault(number, []).append(replace(line, player=name))
    return by_round


def _counting_rounds(event: Event, spoiled: Sequence[int]) -> tuple[list[int], list[int]]:
    """The rounds that count, and the spares left over to break ties."""
    for number in spoiled:
        with blaming("rulings.toml, spoiled"):
            event.card(number)
    sound = [number for number in range(1, len(event.numbers) + 1) if number not in spoiled]
    if len(sound) < len(event.cards):
        warn("A spoiled round has no spare card to replace it, so fewer rounds count.")
    return sound[: len(event.cards)], sound[len(event.cards) :]


def _all_rounds(total: Overall) -> Sheet:
    finds = {word: starts for sheet in total.sheets for word, starts in sheet.finds.items()}
    return Sheet(total.player, score=total.score, finds=finds)


def _overall_table(
    title: str,
    event: Event,
    played: Sequence[int],
    places: Sequence[tuple[int, Overall]],
    divisions: Mapping[str, str],
) -> Table:
    by_rank, divided = ranks_by_rank_sum(event.rules), any(divisions.values())
    headings = ["Rank", "Player", *["Division"] * divided, *["Rank sum"] * by_rank, "Score"]
    rows: list[list[Cell]] = [
        [
            rank,
            total.player,
            *[divisions.get(total.player)] * divided,
            *[total.rank_sum] * by_rank,
            total.score,
            *((s.rank if by_rank else s.sheet.score) if s else None for s in total.rounds),
        ]
        for rank, total in places
    ]
    return Table(title, headings + [f"Round {number}" for number in played], rows)


def _players_json(
    totals: Sequence[Overall],
    rounds: Sequence[dict[str, Any]],
    played: Sequence[int],
    divisions: Mapping[str, str],
    by_division: Mapping[str, Sequence[tuple[int, Overall]]],
) -> list[dict[str, Any]]:
    plays: dict[str, list[dict[str, Any]]] = {total.player: [] for total in totals}
    for game in (game for game in rounds if game["round"] in played):
        for player in game["players"]:
            plays[player["player"]] += [{"round": game["round"], **p} for p in player["plays"]]
    within = {total.player: rank for places in by_division.values() for rank, total in places}
    return [
        {
            "player": total.player,
            "rank": total.rank,
            "score": total.score,
            "words": sum(sheet.words for sheet in total.sheets),
            "longest": max((sheet.longest for sheet in total.sheets), default=0),
            "rank_sum": total.rank_sum,
            "division": divisions[total.player] or None,
            "division_rank": within.get(total.player),
            "plays": plays[total.player],
        }
        for total in totals
    ]


def _by_gain_json(players: list[dict[str, Any]], gains: Sequence[Standing]) -> list[dict[str, Any]]:
    named = {player["player"]: player for player in players}
    return [
        named[each.sheet.player] | {"rank": each.rank, "previous": each.previous, "gain": each.gain}
        for each in gains
    ]
