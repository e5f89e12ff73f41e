"""A judged game as tables and as JSON."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, get_args

from shukuma_cards.game.letters import is_spellable
from shukuma_cards.phrases import Phrase, heading, sentences
from shukuma_cards.referee.game import Sheet
from shukuma_cards.referee.plays import Play, Verdict
from shukuma_cards.referee.showings import Showing, game_showings
from shukuma_cards.referee.standings import Standing
from shukuma_cards.referee.table import Cell, Table
from shukuma_cards.words.blocked import masked
from shukuma_cards.words.choice import WordChoice

LINE_HEADINGS = [*map(heading, ("Player", "Start", "Word", "Verdict", "Points", "Total", "Note"))]
VERDICTS = {verdict: Phrase(verdict, f"verdicts.{verdict}") for verdict in get_args(Verdict)}
NO_SHEET = Phrase("no sheet", "results.no_sheet")


@dataclass(frozen=True)
class Results:
    standings: list[Table]
    """The first is the one that names the winner."""
    lines: Table
    unlisted: list[str]
    """Words on the board that the list lacks, for a judge to consider."""
    json: dict[str, Any]
    missing: Sequence[str] = ()
    _: KW_ONLY
    showings: Sequence[Showing]
    """In the order of the first standings."""
    rounds: Sequence[Table] = ()
    teams: Table | None = None
    team_showings: Sequence[Showing] = ()
    progress: Table | None = None
    """What has come in for each round."""
    audit: Table | None = None
    caution: str = ""
    """What has not been checked, or needs explaining."""
    is_provisional: bool = False
    advice: Sequence[str] = ()
    """For the director alone."""

    @property
    def notes(self) -> Table:
        rows = [(each.player, sentences(*each.notes)) for each in self.showings if each.notes]
        return Table(heading("Notes"), (heading("Player"), heading("Notes")), rows)

    def to_publish(self) -> list[Table | None]:
        """A lone round's table would repeat the ranking, so it only lends its figures."""
        standings, rounds = self.standings, self.rounds
        if len(rounds) == 1:
            standings, rounds = [_with_figures(table, rounds[0]) for table in standings], []
        return [standings[0], self.notes, *standings[1:], self.teams, *rounds]

    def one_table(self, *, lines: bool) -> Table:
        """For a CSV, which has nowhere else to put the notes."""
        table, notes = in_figures(self.standings[0]), {row[0]: row[1] for row in self.notes.rows}
        if lines or not notes:
            return self.lines if lines else table
        rows = [[*row, notes.get(row[1])] for row in table.rows]
        return Table(table.title, [*table.headings, heading("Notes")], rows)


def _with_figures(table: Table, only_round: Table) -> Table:
    """Its words and longest word, in place of the round's column."""
    at = table.headings.index("Score") + 1
    if not any(name.startswith("Round") for name in table.headings[at:]):
        return table
    own = {row[1]: row[3:5] for row in only_round.rows}
    figures = [own.get(row[1], (None, None)) for row in table.rows]
    known = [n for n in (0, 1) if any(each[n] is not None for each in figures)]  # A claim has none.
    headings = [only_round.headings[3 + n] for n in known]
    rows = [
        [*row[:at], *(each[n] for n in known), *row[at + 1 :]]
        for row, each in zip(table.rows, figures, strict=True)
    ]
    return Table(table.title, [*table.headings[:at], *headings, *table.headings[at + 1 :]], rows)


def printable(word: str, words: WordChoice) -> str:
    return word if words.unfiltered else masked(word)


def game_results(standings: Sequence[Standing], words: WordChoice, *, by_gain: bool) -> Results:
    sheets = [standing.sheet for standing in standings]
    unlisted = unlisted_words(sheets, words)
    return Results(
        [standings_table(heading("Standings"), standings, by_gain=by_gain)],
        Table(heading("Lines"), LINE_HEADINGS, list(line_rows(sheets, words))),
        unlisted,
        {"players": players_json(standings, words, by_gain=by_gain), "unknown_words": unlisted},
        showings=game_showings(standings),
    )


def standings_table(title: str, standings: Sequence[Standing], *, by_gain: bool = False) -> Table:
    headings = [*map(heading, ("Rank", "Player", "Score", "Words", "Longest"))]
    headings += [heading("Previous"), Phrase("% gain", "sheet.gain")] * by_gain
    rows: list[list[Cell]] = []
    for standing in standings:
        sheet, gain = standing.sheet, standing.gain
        row: list[Cell] = [standing.rank, sheet.player, sheet.score, sheet.words, sheet.longest]
        rows.append([*row, standing.previous, gain and round(gain, 1)][: len(headings)])
    return Table(title, headings, rows)


def without_places(table: Table, names: Collection[str]) -> Table:
    """Those who have no sheet go last, and do not seem to have scored 0."""
    kept = (table.headings[1], "Division", "Previous", "Players")
    unplaced = [
        [
            cell if name in kept else NO_SHEET if name == "Score" else None
            for name, cell in zip(table.headings, row, strict=True)
        ]
        for row in table.rows
        if row[1] in names
    ]
    return table._replace(rows=[*(row for row in table.rows if row[1] not in names), *unplaced])


def in_figures(table: Table) -> Table:
    """In a spreadsheet, which is added up and read back, every rank and score is a figure."""
    last = 1 + sum(all(cell is not NO_SHEET for cell in row) for row in table.rows)
    rows = [
        [last, *(0 if cell is NO_SHEET else cell for cell in row[1:])]
        if any(cell is NO_SHEET for cell in row)
        else row
        for row in table.rows
    ]
    return table._replace(rows=rows)


def line_rows(sheets: Iterable[Sheet], words: WordChoice) -> Iterator[list[Cell]]:
    for sheet in sheets:
        for play in sheet.plays:
            word, note = printable(play.word, words), sentences(play.reason, play.arithmetic)
            verdict = VERDICTS[play.verdict]
            yield [sheet.player, play.start, word, verdict, play.points, play.total, note]


def unlisted_words(sheets: Iterable[Sheet], words: WordChoice) -> list[str]:
    found = {
        play.word for sheet in sheets for play in sheet.plays if play.verdict == "unknown_word"
    }
    open_to_question = found - set(words.deny)
    return sorted(printable(word, words) for word in open_to_question if is_spellable(word))


def players_json(
    standings: Sequence[Standing], words: WordChoice, *, by_gain: bool = False
) -> list[dict[str, Any]]:
    return [
        {
            "player": standing.sheet.player,
            "rank": standing.rank,
            "score": standing.sheet.score,
            "words": standing.sheet.words,
            "longest": standing.sheet.longest,
            **({"previous": standing.previous, "gain": standing.gain} if by_gain else {}),
            "plays": [_play_json(play, words) for play in standing.sheet.plays],
        }
        for standing in standings
    ]


def _play_json(play: Play, words: WordChoice) -> dict[str, Any]:
    return {
        "start": play.start,
        "word": printable(play.word, words),
        "verdict": play.verdict,
        "points": play.points,
        "total": play.total,
        "reason": play.reason,
        "arithmetic": play.arithmetic,
    }
