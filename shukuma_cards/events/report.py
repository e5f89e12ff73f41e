"""An event's standings as tables, and as each player's showing."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.events.audit import audit
from shukuma_cards.events.entries import ClaimedSheet, SheetId
from shukuma_cards.events.event import Event
from shukuma_cards.events.report_json import event_json
from shukuma_cards.events.showings import player_showings, team_showings
from shukuma_cards.events.standings import EventStandings
from shukuma_cards.events.teams import Team, has_a_sheet, team_standings, unchecked_in_teams
from shukuma_cards.messages import Field, counted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.phrases import Phrase, heading, round_name, sentences
from shukuma_cards.referee.results import (
    LINE_HEADINGS,
    Results,
    line_rows,
    standings_table,
    unlisted_words,
    without_places,
)
from shukuma_cards.referee.standings import Overall, Standing, ranks_by_rank_sum
from shukuma_cards.referee.table import Cell, Table
from shukuma_cards.words.choice import WordChoice

_MOST_NAMED = 12


def event_results(
    event: Event,
    judged: EventStandings,
    words: WordChoice,
    arranged: Arrangements,
    team_kind: str,
    previous: Mapping[str, int] | None,
    spoiled: Sequence[int],
    *,
    is_final: bool = False,
) -> Results:
    gains = [] if previous is None else judged.by_gain(previous)
    teams, to_check = team_standings(judged, arranged.team_best), audit(judged, arranged, gains)
    if is_final and to_check:
        raise ShukumaError(
            f"The audit still has {counted(len(to_check), 'sheet')} to check. Enter them, or "
            "leave out ",
            Field("final"),
            ".",
        )
    if is_final:
        _note_empty_rounds(judged)
    sheets = {n: [standing.sheet for standing in game] for n, game in judged.games.items()}
    unlisted = unlisted_words((sheet for group in sheets.values() for sheet in group), words)
    rows = [[number, *row] for number, group in sheets.items() for row in line_rows(group, words)]
    is_provisional = bool(judged.unchecked) and not is_final
    team_table = _team_table(judged, teams, team_kind, arranged.team_best) if teams else None

    def marked(table: Table) -> Table:
        title = Phrase(f"{table.title} (provisional)", "results.provisional", title=table.title)
        return table._replace(title=title) if is_provisional else table

    rounds = {number: _round_table(judged, number) for number in judged.games}
    described = event_json(event, judged, words, gains, teams, list(to_check))
    return Results(
        list(map(marked, _standings(judged, gains))),
        Table(heading("Lines"), (heading("Round"), *LINE_HEADINGS), rows),
        unlisted,
        described | {"provisional": is_provisional, "unknown_words": unlisted},
        _missing(judged),
        showings=player_showings(judged, gains, team_kind),
        rounds=[marked(t) if n in judged.unchecked_rounds else t for n, t in rounds.items()],
        teams=team_table and marked(team_table),
        team_showings=team_showings(judged, teams, team_kind),
        progress=_progress(judged),
        audit=audit_table(judged, to_check),
        caution=caution_of(judged, arranged, is_settled=not to_check),
        is_provisional=is_provisional,
        advice=[] if to_check or is_final else list(_advice(event, judged, arranged, spoiled)),
    )


def standings_tables(judged: EventStandings, arranged: Arrangements, team_kind: str) -> list[Table]:
    """Overall, by division, and by team."""
    tables, best = _standings(judged, ()), arranged.team_best
    teams = team_standings(judged, best)
    return [*tables, _team_table(judged, teams, team_kind, best)] if teams else tables


def caution_of(judged: EventStandings, arranged: Arrangements, *, is_settled: bool) -> str:
    return sentences(_caution(judged, arranged, is_settled=is_settled), _legend(judged))


def _note_empty_rounds(judged: EventStandings) -> None:
    entered = {sheet.round for sheet in judged.entries}
    if empty := [f"round {number}" for number in judged.counting if number not in entered]:
        notify(
            f"These final results have no sheets for {short_list(empty, _MOST_NAMED)}. Enter any "
            "that were played, and score again."
        )


def _advice(
    event: Event, judged: EventStandings, arranged: Arrangements, spoiled: Sequence[int]
) -> Iterator[str]:
    """Once the last round is in and checked."""
    if len(judged.played) < len(event.cards):
        return
    if owners := dict.fromkeys(sheet.player for sheet in unchecked_in_teams(judged, arranged)):
        yield f"For the team prizes, check the sheets of {short_list(owners, _MOST_NAMED)}."
    used = {*judged.games, *spoiled}
    spare = next((n for n in event.all_rounds if n not in used), None)
    for rank, level in groupby(judged.totals, lambda total: total.rank):
        if spare and rank <= arranged.prizes and len(names := [x.player for x in level]) > 1:
            yield (
                f"Sharing place {rank}: {short_list(names)}. To part them, give them "
                f"spare-{spare - len(event.cards)}.pdf, and enter it as round {spare}."
            )


def _legend(judged: EventStandings) -> str:
    english = "The overall tables give each player's place in each round. The lowest sum wins."
    return Phrase(english, "results.by_places") if ranks_by_rank_sum(judged.rules) else ""


def _caution(judged: EventStandings, arranged: Arrangements, *, is_settled: bool) -> str:
    if not (count := len(judged.unchecked)):
        return ""
    if not is_settled:
        english, key = "Provisional. ", "results.some_unchecked"
    elif unchecked_in_teams(judged, arranged):
        english = "The individual prize winners' sheets have been checked, but the team prizes "
        english, key = english + "rest on some that have not. ", "results.teams_unchecked"
    elif arranged.prizes or (arranged.prizes_in_division and judged.by_division):
        english, key = "The prize winners' sheets have all been checked. ", "results.prizes_checked"
    else:
        english, key = "", "results.no_prizes"
    english += f"Sheets not checked: {count:,} of {len(judged.entries):,}. They count at their "
    english += "players' own totals."
    return Phrase(english, key, count=count, sheets=len(judged.entries))


def _standings(judged: EventStandings, gains: Sequence[Standing]) -> list[Table]:
    everyone = [(total.rank, total) for total in judged.totals]
    is_divided = bool(judged.by_division)
    tables = [_overall_table(heading("Overall"), judged, everyone, is_divided=is_divided)]
    for division, places in judged.by_division.items():
        title = Phrase(f"Division: {division}", "results.one_division", division=division)
        tables.append(_overall_table(title, judged, places, is_divided=False))
    if gains:
        by_gain = Phrase("Overall, by gain", "results.by_gain")
        tables.insert(0, standings_table(by_gain, gains, by_gain=True))
    return [without_places(table, judged.unplaced) for table in tables]


def _overall_table(
    title: str, judged: EventStandings, places: Sequence[tuple[int, Overall]], *, is_divided: bool
) -> Table:
    by_rank, unchecked = ranks_by_rank_sum(judged.rules), Counter(p for _, p in judged.unchecked)
    has_claims = any(unchecked[total.player] for _, total in places)
    headings = ["Rank", "Player", *["Division"] * is_divided, *["Rank sum"] * by_rank, "Score"]
    rows: list[list[Cell]] = [
        [
            rank,
            total.player,
            *[judged.players[total.player].division] * is_divided,
            *[total.rank_sum] * by_rank,
            total.score,
            *((s.rank if by_rank else s.sheet.score) if s else None for s in total.rounds),
            *[unchecked[total.player] or None] * has_claims,
        ]
        for rank, total in places
    ]
    rounds = [*map(round_name, judged.played), *[heading("Unchecked")] * has_claims]
    return Table(title, [*map(heading, headings), *rounds], rows)


def _round_table(judged: EventStandings, number: int) -> Table:
    game = judged.games[number]
    table = standings_table(round_name(number), game)
    if number not in judged.unchecked_rounds:
        return table
    rows: list[list[Cell]] = []
    for row, standing in zip(table.rows, game, strict=True):
        sheet, mark = standing.sheet, Phrase("unchecked", "results.is_unchecked")
        figures = sheet.claim[1:] if isinstance(sheet, ClaimedSheet) else row[3:]
        rows.append(
            [*row[:3], *figures, mark if (number, sheet.player) in judged.unchecked else ""]
        )
    return Table(table.title, [*table.headings, heading("Notes")], rows)


def _team_table(
    judged: EventStandings, teams: Sequence[tuple[int, Team]], kind: str, best: int
) -> Table:
    by_rank = ranks_by_rank_sum(judged.rules)
    name = heading(kind.title())
    title = Phrase(f"By {kind}: the best {best} of each", f"results.by_{kind}", best=best)
    headings = [heading("Rank"), name, *[heading("Rank sum")] * by_rank, heading("Score")]
    rows: list[list[Cell]] = [
        [
            rank,
            team.name,
            *[team.rank_sum] * by_rank,
            team.score,
            ", ".join(member.player for member in team.members),
        ]
        for rank, team in teams
    ]
    unplaced = {team.name for _, team in teams if not has_a_sheet(team, judged)}
    return without_places(Table(title, [*headings, heading("Players")], rows), unplaced)


def _progress(judged: EventStandings) -> Table:
    rows: list[list[Cell]] = []
    for number, game in judged.games.items():
        checked = [e.is_checked for sheet, e in judged.entries.items() if sheet.round == number]
        refused = sum(play.verdict != "ok" for each in game for play in each.sheet.plays)
        missing = len(judged.missing[number]) if number in judged.missing else None
        rows.append([round_name(number), sum(checked), checked.count(False), missing, refused])
    return Table("Sheets", ("", "Checked", "Unchecked", "Missing", "Refused lines"), rows)


def audit_table(judged: EventStandings, to_check: Mapping[SheetId, str]) -> Table:
    rows: list[list[Cell]] = [
        [
            judged.players[sheet.player].number,
            sheet.player,
            sheet.round,
            str(judged.entries[sheet].claim or "half typed"),
            why,
        ]
        for sheet, why in to_check.items()
    ]
    headings = ("Sheet", "Player", "Round", "Claimed", "Why")
    return Table("Audit: the sheets to check, most important first", headings, rows)


def _missing(judged: EventStandings) -> list[str]:
    lacking = {number: group for number, group in judged.missing.items() if group}
    said = [
        f"Missing from round {number}: {short_list(group, _MOST_NAMED)}"
        for number, group in lacking.items()
        if number in judged.games
    ]
    if to_come := [str(number) for number in lacking if number not in judged.games]:
        said.append(f"No sheets yet for round{'s' * (len(to_come) > 1)} {', '.join(to_come)}")
    return said
