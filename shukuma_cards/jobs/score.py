"""Judge scoresheets, and rank the players."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.arrangements import Arrangements
from shukuma_cards.files.csv_files import csv_line, rows_as_sheet
from shukuma_cards.files.lists.previous_scores import read_previous
from shukuma_cards.files.lists.rosters import read_roster
from shukuma_cards.files.reading.decoding import STANDARD_INPUT, Readable
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.records import game_file_of
from shukuma_cards.files.saved_games import read_saved
from shukuma_cards.files.sheets.gathering import read_sheets
from shukuma_cards.game.names import Entrant, name_key
from shukuma_cards.jobs.event_records import EventRecords
from shukuma_cards.jobs.evidence import evidence_for
from shukuma_cards.jobs.no_effect import no_effect, those_set
from shukuma_cards.jobs.options import (
    ArrangementOptions,
    CardChoice,
    PageOptions,
    RuleOptions,
    TableOptions,
    WordOptions,
)
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.picking import picking
from shukuma_cards.jobs.results_files import ResultsFiles
from shukuma_cards.jobs.rulings import write_with_rulings
from shukuma_cards.jobs.score_event import score_event
from shukuma_cards.jobs.source import Source, event_file_in, open_source
from shukuma_cards.messages import Field, quoted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.progress import Track, untracked
from shukuma_cards.referee.game import judge_lines
from shukuma_cards.referee.marking import Marking, marked, with_marking
from shukuma_cards.referee.plays import Line, lines_of_round
from shukuma_cards.referee.referee import Referee
from shukuma_cards.referee.results import Results, game_results
from shukuma_cards.referee.standings import Standing, standings, standings_by_gain
from shukuma_cards.referee.terms import Terms
from shukuma_cards.words.lexicon import Lexicon


@dataclass(frozen=True, kw_only=True)
class ScoreRequest:
    choice: CardChoice
    sheets: Sequence[Readable] = ()
    """With none, an event is scored from what has been entered in it."""
    rows: Sequence[tuple[str, str, str]] = ()
    """More lines, each a player, a start and a word."""
    previous: Readable | None = None
    """Earlier scores, to rank by percentage gain."""
    players: Readable | None = None
    """A roster, to show who handed nothing in."""
    output: Path | None = None
    slips: Path | None = None
    certificates: Path | None = None
    lines: bool = False
    """Whether a CSV, PDF or web page holds every line's verdict."""
    final: bool = False
    """Whether to stop calling an event's results provisional, once its audit is empty."""
    arrangements: ArrangementOptions = ArrangementOptions()
    page: PageOptions = PageOptions()
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()
    tables: TableOptions = TableOptions()


class Scored(NamedTuple):
    results: Results
    standings: Sequence[Standing] | None = None
    """Of one game; None for an event."""
    rulings_file: Path | None = None
    """Where a ruling was recorded."""
    marking: Marking | None = None
    """On a board that hides words."""
    absent: Sequence[str] = ()
    """Those on the roster who handed nothing in."""

    def csv(self, *, lines: bool) -> str:
        table = self.results.one_table(lines=lines)
        return "".join(map(csv_line, [table.headings, *table.rows]))


@job
def score_sheets(request: ScoreRequest, track: Track = untracked) -> Outcome[Scored]:
    choice = request.choice
    if not event_file_in(choice):  # Then a round picks lines from the sheets, and not a card.
        choice = replace(choice, round_number=None)
    source = open_source(choice, request.rules, request.words)
    sheets = [
        *request.sheets,
        *([rows_as_sheet("The list of rows", request.rows)] if request.rows else []),
    ]
    if not sheets and not source.event:
        raise ShukumaError("There are no sheets to score. Name their files after the card.")
    inputs = [*source.files, *sheets, *request.page.files, request.previous, request.players]
    wanted = ResultsFiles(request.output, request.slips, request.certificates, request.lines)
    wanted.require_possible(inputs, request.page)
    _note_idle(request, source, wanted)
    source = source if source.event else _as_played(source, request)
    with picking(request.tables) as picks:
        scored, arranged = (_an_event if source.event else _a_game)(request, source, sheets, picks)
    # Results may be the only record of sheets that were typed or pasted in.
    on_disk = all(isinstance(sheet, Path) and sheet != STANDARD_INPUT for sheet in sheets)
    made = wanted.made(
        scored.results, scored.marking, scored.absent, source, request.page, arranged
    )
    files = [replace(file, remakeable=on_disk) for file in made]
    rulings_file = write_with_rulings(source, request.words, files, inputs)
    return Outcome(scored._replace(rulings_file=rulings_file), [file.path for file in files])


def _note_idle(request: ScoreRequest, source: Source, wanted: ResultsFiles) -> None:
    arranged = request.arrangements
    if not wanted.has_pages:
        no_effect(arranged.given("date", "venue"), "unless there is a PDF or a web page to write")
    if source.event:
        no_effect(those_set(players=request.players), "on an event, which has its own roster")
    else:
        idle = [*arranged.given("division_prizes", "team_best"), *those_set(final=request.final)]
        no_effect(idle, "except in an event")
        no_effect([] if request.certificates else arranged.given("prizes"), "without certificates")


def _an_event(
    request: ScoreRequest, source: Source, sheets: Sequence[Readable], picks: Picks
) -> tuple[Scored, Arrangements]:
    lexicon, only = source.word_list().judging, request.choice.round_number
    lineup, written = EventRecords(source.files[0], source.event).lineup(), None
    if sheets:
        lines = read_sheets(sheets, picks, evidence_for(source, lexicon, lineup.every_name()))
        written = _of_round(lines, only, source)

    def previous(players: Collection[str]) -> dict[str, int] | None:
        return read_previous(request.previous, players, picks) if request.previous else None

    arranged = request.arrangements.over(lineup.ledger.arrangements)
    if source.boards:  # A class, on a board that hides words.
        entered = (each.lines_of(sheet.player) for sheet, each in lineup.entries().items())
        lines, roster = written or [*chain(*entered)], [Entrant(x.name) for x in lineup.playing]
        before = previous({line.player for line in lines})
        return _one_game(source, lexicon, lines, before, roster), arranged
    results = score_event(
        source, lexicon, lineup, written, only, arranged, previous, is_final=request.final
    )
    if not results.teams:
        no_effect(request.arrangements.given("team_best"), "unless the roster has schools or clubs")
    return Scored(results), arranged


def _a_game(
    request: ScoreRequest, source: Source, sheets: Sequence[Readable], picks: Picks
) -> tuple[Scored, Arrangements]:
    lexicon = source.word_list().judging
    roster = read_roster(request.players, picks) if request.players else []
    lines = read_sheets(sheets, picks, evidence_for(source, lexicon, [e.name for e in roster]))
    written = _of_round(lines, request.choice.round_number, source)
    players = dict.fromkeys(line.player for line in written)
    before = read_previous(request.previous, players, picks) if request.previous else None
    arranged = request.arrangements.over(Arrangements())
    return _one_game(source, lexicon, written, before, roster), arranged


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
    chosen = lines_of_round(written, round_number)
    if not chosen:
        raise ShukumaError(
            f"The sheets have no lines for round {round_number}. Check ", Field("round_number"), "."
        )
    return chosen


def _as_played(source: Source, request: ScoreRequest) -> Source:
    """A sheet that `play` saved is judged by that game's rules, unless others are given."""
    sheet = next(iter(request.sheets), None)
    if not isinstance(sheet, Path) or not game_file_of(sheet).is_file():
        return source
    saved = read_saved(sheet)
    if saved.card.tiles != source.only_card().tiles:
        notify(f"{sheet} was played on another card, {saved.card.code or 'from a board file'}.")
        return source
    terms = Terms(request.rules.over(saved.rules), request.words.over(saved.words))
    return replace(source, terms=terms)


def _one_game(
    source: Source,
    lexicon: Lexicon,
    written: list[Line],
    before: dict[str, int] | None,
    roster: list[Entrant],
) -> Scored:
    rules, words = source.terms
    referee = Referee(source.only_card(), lexicon, rules)
    judged = judge_lines(referee, written)
    ranked = standings(judged, rules) if before is None else standings_by_gain(judged, before)
    results, marking = game_results(ranked, words, by_gain=before is not None), None
    if hidden := source.boards and source.boards[0].hidden_words:
        places = {name_key(entrant.name): at for at, entrant in enumerate(roster)}
        in_order = sorted(judged, key=lambda x: places.get(name_key(x.player), len(roster)))
        marking = marked(referee, hidden, in_order)
        results = with_marking(results, marking)
    absent = _absent(roster, [sheet.player for sheet in judged])
    if roster:
        missing = [{"round": None, "player": name} for name in absent]
        said = [f"Nothing handed in: {', '.join(absent)}"] if absent else []
        results = replace(results, json=results.json | {"missing": missing}, missing=said)
    return Scored(results, ranked, None, marking, absent)


def _absent(roster: list[Entrant], players: list[str]) -> list[str]:
    played, entered = set(map(name_key, players)), {name_key(each.name) for each in roster}
    absent = [each.name for each in roster if name_key(each.name) not in played]
    if strangers := [quoted(name) for name in players if roster and name_key(name) not in entered]:
        notify(
            f"Scored, though not on the roster: {short_list(strangers, 20)}. Spell each name as "
            "the roster does, or its owner will seem to have handed nothing in."
        )
    return absent
