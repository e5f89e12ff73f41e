"""Judge scoresheets, and rank the players."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.report import event_results
from shukuma_cards.events.standings import judge_event
from shukuma_cards.files.csv_files import csv_bytes, csv_line, rows_as_sheet
from shukuma_cards.files.events import read_event_roster, read_rulings
from shukuma_cards.files.lists.previous_scores import read_previous
from shukuma_cards.files.lists.rosters import Roster
from shukuma_cards.files.reading.decoding import STANDARD_INPUT, Readable
from shukuma_cards.files.records import companion
from shukuma_cards.files.saved_games import read_saved
from shukuma_cards.files.sheets.gathering import read_sheets
from shukuma_cards.files.workbooks import workbook_bytes
from shukuma_cards.files.writing import NewFile, require_writable
from shukuma_cards.game.names import Entrant, name_key
from shukuma_cards.jobs.evidence import evidence_for
from shukuma_cards.jobs.no_effect import no_effect
from shukuma_cards.jobs.options import (
    CardChoice,
    PageOptions,
    RuleOptions,
    TableOptions,
    WordOptions,
)
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import output_path
from shukuma_cards.jobs.picking import picking
from shukuma_cards.jobs.rulings import write_with_rulings
from shukuma_cards.jobs.source import Source, event_file_in, open_source
from shukuma_cards.messages import Field, quoted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.progress import Track, untracked
from shukuma_cards.referee.game import judge_lines
from shukuma_cards.referee.plays import Line
from shukuma_cards.referee.referee import Referee
from shukuma_cards.referee.results import Results, game_results
from shukuma_cards.referee.standings import Standing, standings, standings_by_gain
from shukuma_cards.referee.table import Table
from shukuma_cards.referee.terms import Terms
from shukuma_cards.words.lexicon import Lexicon


@dataclass(frozen=True, kw_only=True)
class ScoreRequest:
    choice: CardChoice
    sheets: Sequence[Readable]
    rows: Sequence[tuple[str, str, str]] = ()
    """More lines, each a player, a start and a word."""
    previous: Readable | None = None
    """Earlier scores, to rank by percentage gain."""
    output: Path | None = None
    lines: bool = False
    """Whether a CSV or PDF holds every line's verdict."""
    page: PageOptions = PageOptions()
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()
    tables: TableOptions = TableOptions()


class Scored(NamedTuple):
    results: Results
    standings: Sequence[Standing] | None
    """Of one game; None for an event."""
    rulings_file: Path | None
    """Where a ruling was recorded."""

    def csv(self, *, lines: bool) -> str:
        table = _one_table(self.results, lines)
        return "".join(map(csv_line, [table.headings, *table.rows]))


@job
def score_sheets(request: ScoreRequest, track: Track = untracked) -> Outcome[Scored]:
    choice, output = request.choice, request.output
    if not event_file_in(choice):  # Then a round picks lines from the sheets, and not a card.
        choice = replace(choice, round_number=None)
    source = open_source(choice, request.rules, request.words)
    inputs = [*source.files, *request.sheets, *request.page.files, request.previous]
    if output:
        require_writable([output_path(output, "", ".pdf", ".csv", ".xlsx")], inputs)
    if not (output and output.suffix.lower() == ".pdf"):
        no_effect(request.page.given(), "unless the results are written as a PDF")
    sheets = [
        *request.sheets,
        *([rows_as_sheet("The list of rows", request.rows)] if request.rows else []),
    ]
    source = source if source.event else _as_played(source, request)
    lexicon = source.word_list().judging
    roster = read_event_roster(source.files[0]) if source.event else Roster([], [])
    with picking(request.tables) as picks:
        lines = read_sheets(sheets, picks, evidence_for(source, lexicon, roster))
        written = _of_round(lines, request.choice.round_number, source)
        entrants = _who_played(roster, written)
        players = dict.fromkeys([e.name for e in entrants] or [line.player for line in written])
        before = read_previous(request.previous, players, picks) if request.previous else None
    if source.event:
        ranked = None
        results = _event_results(source, lexicon, entrants, written, choice.round_number, before)
    else:
        ranked = _standings(source, lexicon, written, before)
        results = game_results(ranked, source.terms.words, by_gain=before is not None)
    # Results may be the only record of sheets that were typed or pasted in.
    on_disk = all(isinstance(sheet, Path) and sheet != STANDARD_INPUT for sheet in sheets)
    files = []
    if output:
        data = _results_file(request, output, results, source)
        files.append(NewFile(output, data, remakeable=on_disk))
    rulings_file = write_with_rulings(source, request.words, files, inputs)
    return Outcome(Scored(results, ranked, rulings_file), [file.path for file in files])


def _of_round(written: list[Line], round_number: int | None, source: Source) -> list[Line]:
    rounds = {line.round for line in written if line.word and line.round is not None}
    if round_number is None:
        if len(rounds) > 1 and not source.event:
            raise ShukumaError(
                f"The sheets hold rounds {short_list(sorted(rounds))}, and this is one card. Add ",
                Field("round_number", "N"),
                ", or give the event file.",
            )
        return written
    if not rounds and not source.event:
        no_effect(["round_number"], "on one card whose sheets name no rounds")
    chosen = [replace(x, round=round_number) for x in written if x.round in (None, round_number)]
    if not chosen:
        raise ShukumaError(
            f"The sheets have no lines for round {round_number}. Check ", Field("round_number"), "."
        )
    return chosen


def _as_played(source: Source, request: ScoreRequest) -> Source:
    """A sheet that `play` saved is judged by that game's rules, unless others are given."""
    sheet = next(iter(request.sheets), None)
    if not isinstance(sheet, Path) or not companion(sheet).is_file():
        return source
    saved = read_saved(sheet)
    if saved.card.tiles != source.only_card().tiles:
        notify(f"{sheet} was played on another card, {saved.card.code or 'from a board file'}.")
        return source
    terms = Terms(request.rules.over(saved.rules), request.words.over(saved.words))
    return replace(source, terms=terms)


def _who_played(roster: Roster, written: list[Line]) -> list[Entrant]:
    """Somebody who is marked as absent keeps any sheets that they handed in."""
    unlisted = {name_key(name) for name in {line.player for line in written if line.word}}
    unlisted -= {name_key(entrant.name) for entrant in roster.entrants}
    returned = [entrant for entrant in roster.absent if name_key(entrant.name) in unlisted]
    if returned:
        names = short_list((quoted(entrant.name) for entrant in returned), 20)
        notify(f"There are sheets for {names}, so they are scored all the same.")
    return roster.entrants + returned


def _standings(
    source: Source, lexicon: Lexicon, written: list[Line], before: dict[str, int] | None
) -> list[Standing]:
    rules = source.terms.rules
    judged = judge_lines(Referee(source.only_card(), lexicon, rules), written)
    return standings(judged, rules) if before is None else standings_by_gain(judged, before)


def _event_results(
    source: Source,
    lexicon: Lexicon,
    roster: list[Entrant],
    written: list[Line],
    round_number: int | None,
    before: dict[str, int] | None,
) -> Results:
    assert source.event
    spoiled = read_rulings(source.files[0]).spoiled
    judged = judge_event(source.event, lexicon, roster, spoiled, written, round_number)
    return event_results(source.event, judged, source.terms.words, before)


def _one_table(results: Results, lines: bool) -> Table:
    return results.lines if lines else results.standings[0]


def _results_file(request: ScoreRequest, path: Path, results: Results, source: Source) -> bytes:
    if path.suffix.lower() == ".csv":
        table = _one_table(results, request.lines)
        return csv_bytes(table.headings, table.rows)
    if path.suffix.lower() == ".xlsx":
        unlisted = Table("Not in the list", ["Word"], [[word] for word in results.unlisted])
        return workbook_bytes([*results.standings, results.lines, unlisted])

    # Most scoring prints nothing, and need not wait for reportlab.
    from shukuma_cards.jobs.page_setup import page_setup
    from shukuma_cards.render.pages.results import results_pdf

    tables = results.standings + [results.lines] * request.lines
    card = None if source.event else source.only_card()
    return results_pdf(page_setup(source.page(request.page)), card, tables)
