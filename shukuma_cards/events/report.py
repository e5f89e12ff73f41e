"""An event's standings as tables, and as each player's showing."""

from collections import Counter
from collections.abc import Mapping, Sequence

from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.events.audit import audit
from shukuma_cards.events.entries import ClaimedSheet, SheetId
from shukuma_cards.events.event import Event
from shukuma_cards.events.notes import notes_on_players
from shukuma_cards.events.report_json import event_json
from shukuma_cards.events.standings import EventStandings
from shukuma_cards.events.teams import Team, team_standings
from shukuma_cards.messages import short_list
from shukuma_cards.phrases import Phrase, heading
from shukuma_cards.referee.results import (
    LINE_HEADINGS,
    Results,
    line_rows,
    standings_table,
    unlisted_words,
)
from shukuma_cards.referee.showings import Part, Showing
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
) -> Results:
    gains = [] if previous is None else judged.by_gain(previous)
    teams, to_check = team_standings(judged, arranged.team_best), audit(judged, arranged, gains)
    sheets = {n: [standing.sheet for standing in game] for n, game in judged.games.items()}
    unlisted = unlisted_words((sheet for group in sheets.values() for sheet in group), words)
    rows = [[number, *row] for number, group in sheets.items() for row in line_rows(group, words)]
    notes = notes_on_players(judged)
    described = event_json(event, judged, words, gains, teams, list(to_check))
    return Results(
        _standings(judged, gains),
        Table(heading("Lines"), (heading("Round"), *LINE_HEADINGS), rows),
        unlisted,
        described | {"unknown_words": unlisted},
        _missing(judged),
        showings=_showings(judged, gains, notes),
        rounds=[_round_table(judged, number) for number in judged.games],
        teams=_team_table(judged, teams, team_kind, arranged.team_best) if teams else None,
        progress=_progress(judged),
        audit=audit_table(judged, to_check),
        caution=_caution(judged, is_settled=not to_check and arranged.prizes > 0),
    )


def _round(number: int) -> Phrase:
    return Phrase(f"Round {number}", "page.round", round=number)


def _marked(title: str, is_provisional: object) -> str:
    if not is_provisional:
        return title
    return Phrase(f"{title} (provisional)", "results.provisional", title=title)


def _caution(judged: EventStandings, *, is_settled: bool) -> str:
    if not (count := len(judged.unchecked)):
        return ""
    english = "The prize winners' sheets have all been checked." if is_settled else "Provisional."
    english += f" Sheets not checked: {count:,} of {len(judged.entries):,}. They count at their "
    english += "players' own totals."
    key = "results.prizes_checked" if is_settled else "results.some_unchecked"
    return Phrase(english, key, count=count, sheets=len(judged.entries))


def _standings(judged: EventStandings, gains: Sequence[Standing]) -> list[Table]:
    everyone = [(total.rank, total) for total in judged.totals]
    is_divided = bool(judged.by_division)
    tables = [_overall_table(heading("Overall"), judged, everyone, is_divided=is_divided)]
    for division, places in judged.by_division.items():
        title = Phrase(f"Division: {division}", "results.one_division", division=division)
        tables.append(_overall_table(title, judged, places, is_divided=False))
    if gains:
        by_gain = _marked(Phrase("Overall, by gain", "results.by_gain"), judged.unchecked)
        tables.insert(0, standings_table(by_gain, gains, by_gain=True))
    return tables


def _overall_table(
    title: str, judged: EventStandings, places: Sequence[tuple[int, Overall]], *, is_divided: bool
) -> Table:
    by_rank, unchecked = ranks_by_rank_sum(judged.rules), Counter(p for _, p in judged.unchecked)
    is_provisional = any(unchecked[total.player] for _, total in places)
    headings = ["Rank", "Player", *["Division"] * is_divided, *["Rank sum"] * by_rank, "Score"]
    rows: list[list[Cell]] = [
        [
            rank,
            total.player,
            *[judged.players[total.player].division] * is_divided,
            *[total.rank_sum] * by_rank,
            total.score,
            *((s.rank if by_rank else s.sheet.score) if s else None for s in total.rounds),
            *[unchecked[total.player] or None] * is_provisional,
        ]
        for rank, total in places
    ]
    rounds = [*map(_round, judged.played), *[heading("Unchecked")] * is_provisional]
    return Table(_marked(title, is_provisional), [*map(heading, headings), *rounds], rows)


def _round_table(judged: EventStandings, number: int) -> Table:
    game = judged.games[number]
    table = standings_table(_round(number), game)
    if not any(sheet.round == number for sheet in judged.unchecked):
        return table
    rows: list[list[Cell]] = []
    for row, standing in zip(table.rows, game, strict=True):
        sheet, mark = standing.sheet, Phrase("unchecked", "results.is_unchecked")
        figures = sheet.claim[1:] if isinstance(sheet, ClaimedSheet) else row[3:]
        rows.append(
            [*row[:3], *figures, mark if (number, sheet.player) in judged.unchecked else ""]
        )
    return Table(_marked(table.title, True), [*table.headings, heading("Notes")], rows)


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
    return Table(_marked(title, judged.unchecked), [*headings, heading("Players")], rows)


def _progress(judged: EventStandings) -> Table:
    rows: list[list[Cell]] = []
    for number, game in judged.games.items():
        checked = [e.is_checked for sheet, e in judged.entries.items() if sheet.round == number]
        refused = sum(play.verdict != "ok" for each in game for play in each.sheet.plays)
        missing = len(judged.missing[number]) if number in judged.missing else None
        rows.append([_round(number), sum(checked), checked.count(False), missing, refused])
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
    return [
        f"Missing from round {number}: "
        + (short_list(group, _MOST_NAMED) if number in judged.games else "every sheet")
        for number, group in judged.missing.items()
        if group
    ]


def _showings(
    judged: EventStandings, gains: Sequence[Standing], notes: Mapping[str, list[str]]
) -> list[Showing]:
    ranks = {s.sheet.player: s.rank for s in gains} or {t.player: t.rank for t in judged.totals}
    scores = {total.player: total.score for total in judged.totals}

    def part(sheet: SheetId) -> Part:
        if not (standing := judged.by_sheet.get(sheet)):
            return Part(_round(sheet.round), None)
        score, plays = standing.sheet.score, standing.sheet.plays
        return Part(_round(sheet.round), score, plays, sheet not in judged.unchecked)

    return [
        Showing(
            name,
            rank,
            scores[name],
            [part(SheetId(number, name)) for number in judged.played],
            judged.has_played(name),
            judged.players[name].division,
            judged.division_ranks.get(name),
            judged.players[name].team,
            notes[name],
        )
        for name, rank in ranks.items()
    ]
