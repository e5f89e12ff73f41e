"""`shukuma score`"""

from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from shukuma_cards.cli import console, options
from shukuma_cards.cli.choices import files_named, output_path, page_setup, rules_over, words_over
from shukuma_cards.cli.options import Given
from shukuma_cards.cli.source import Source, open_source, record_rulings
from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import short_list
from shukuma_cards.notices import notify
from shukuma_cards.referee.plays import Line
from shukuma_cards.referee.table import Table
from shukuma_cards.referee.terms import Terms

if TYPE_CHECKING:
    from shukuma_cards.referee.results import Results


@click.command(
    epilog=options.examples(
        "score 6 sheets.csv",
        "score board.txt table.txt --mode board --allow OSLO",
        "score 6 sheets.xlsx --previous last-week.csv -o output/results.pdf",
        "score event.toml entry.xlsx",
    )
)
@click.argument("card", type=options.NAMED_FILE, metavar="CARD|EVENT")
@click.argument("sheets", nargs=-1, required=True, type=options.PATH, metavar="SHEET...")
@options.output("Also write the results as .pdf, .csv or .xlsx.")
@click.option("--lines", is_flag=True, help="Every line's verdict, in a CSV, a PDF or an event.")
@click.option("--previous", type=options.PATH, help="Earlier scores: rank by percentage gain.")
@options.seed
@options.round_number
@options.as_json
@options.as_csv
@options.rules
@options.words
@options.page
def score(
    card: str,
    sheets: tuple[Path, ...],
    output: Path | None,
    lines: bool,
    previous: Path | None,
    seed: str | None,
    round_number: int | None,
    as_json: bool,
    as_csv: bool,
    rules: Given,
    words: Given,
    page: Given,
) -> None:
    """Judge scoresheets, and rank the players.

    A SHEET is a CSV or xlsx table with columns Player, Start and Word; or text as written on
    paper: a name, and then lines such as B9 STAR.
    """
    options.require_one_format(as_json, as_csv)
    in_event = card.lower().endswith(".toml")
    source = open_source([card], seed, round_number if in_event else None, rules, words)

    from shukuma_cards.files.rosters import read_previous
    from shukuma_cards.files.sheets import read_sheets
    from shukuma_cards.files.tables import csv_line
    from shukuma_cards.files.writing import require_writable, write_files

    inputs = [*source.files, *sheets, *files_named(page), *filter(None, [previous])]
    if output:
        require_writable([output_path(output, "", ".pdf", ".csv", ".xlsx")], inputs)
    written = _of_round(read_sheets(sheets), round_number, in_event)
    before = read_previous(previous) if previous else None
    if in_event:
        results = _event_results(source, written, round_number, before)
        record_rulings(source, words)
    else:
        source = _as_played(source, sheets[0], rules, words)
        results = _game_results(source, written, before)

    paths = (
        write_files({output: _file(output, results, source, lines, page)}, inputs) if output else []
    )
    if as_json:
        console.say_json(results.json)
    elif as_csv:
        table = results.lines if lines else results.standings[0]
        console.say("".join(map(csv_line, [table.headings, *table.rows])).rstrip("\n"))
    else:
        _show(results, lines or not in_event)
    console.say_paths(paths, aside=as_json or as_csv)


def _of_round(written: list[Line], round_number: int | None, in_event: bool) -> list[Line]:
    rounds = {line.round for line in written if line.word and line.round is not None}
    if round_number is None:
        if len(rounds) > 1 and not in_event:
            raise ShukumaError(
                f"The sheets hold rounds {short_list(sorted(rounds))}, and this is one card. Add "
                "--round N, or give the event file."
            )
        return written
    chosen = [replace(x, round=round_number) for x in written if x.round in (None, round_number)]
    if not chosen:
        raise ShukumaError(f"The sheets have no lines for round {round_number}. Check --round.")
    return chosen


def _as_played(source: Source, sheet: Path, rules: Given, words: Given) -> Source:
    """A sheet that `play` saved is judged by that game's rules, unless others are given."""
    from shukuma_cards.files.saved_games import companion, read_saved

    if not companion(sheet).is_file():
        return source
    saved = read_saved(sheet)
    if saved.card.tiles != source.only_card().tiles:
        notify(f"{sheet} was played on another card, {saved.card.code or 'from a board file'}.")
        return source
    return replace(
        source, terms=Terms(rules_over(saved.rules, rules), words_over(saved.words, words))
    )


def _game_results(source: Source, written: list[Line], before: dict[str, int] | None) -> "Results":
    from shukuma_cards.files.word_lists import open_word_list
    from shukuma_cards.referee.game import judge_lines
    from shukuma_cards.referee.referee import Referee
    from shukuma_cards.referee.results import game_results
    from shukuma_cards.referee.standings import standings, standings_by_gain

    rules, words = source.terms
    judged = judge_lines(Referee(source.only_card(), open_word_list(words).judging, rules), written)
    ranked = standings(judged, rules) if before is None else standings_by_gain(judged, before)
    return game_results(ranked, words, by_gain=before is not None)


def _event_results(
    source: Source, written: list[Line], round_number: int | None, before: dict[str, int] | None
) -> "Results":
    from shukuma_cards.events.report import event_results
    from shukuma_cards.events.standings import judge_event
    from shukuma_cards.files.events import read_event_roster, read_rulings
    from shukuma_cards.files.word_lists import open_word_list

    assert source.event
    path, lexicon = source.files[0], open_word_list(source.terms.words).judging
    roster, spoiled = read_event_roster(path), read_rulings(path).spoiled
    judged = judge_event(source.event, lexicon, roster, spoiled, written, round_number)
    return event_results(source.event, judged, source.terms.words, before)


def _file(path: Path, results: "Results", source: Source, lines: bool, page: Given) -> bytes:
    from shukuma_cards.files.tables import csv_bytes
    from shukuma_cards.files.workbooks import workbook_bytes

    if path.suffix.lower() == ".csv":
        table = results.lines if lines else results.standings[0]
        return csv_bytes(table.headings, table.rows)
    if path.suffix.lower() == ".xlsx":
        unlisted = Table("Not in the list", ["Word"], [[word] for word in results.unlisted])
        return workbook_bytes([*results.standings, results.lines, unlisted])

    from shukuma_cards.render.pages.results import results_pdf

    tables = results.standings + [results.lines] * lines
    card = None if source.event else source.only_card()
    return results_pdf(page_setup(source.usual_page() | page), card, tables)


def _show(results: "Results", every_line: bool) -> None:
    lines = results.lines
    naming = lines.headings.index("Start")
    rows = [row for row in lines.rows if every_line or row[-1]]
    heading, *texts = console.table_lines(
        Table("", lines.headings[naming:], [row[naming:] for row in rows])
    ) or [""]
    for name, group in groupby(zip(rows, texts, strict=True), lambda pair: pair[0][:naming]):
        title = f"Round {name[0]}: {name[1]}" if naming > 1 else name[0]
        console.say("\n  ".join([str(title), heading, *(text for _, text in group)]) + "\n")
    for table in reversed(results.standings):
        console.say_table(table)
        console.say()
    for missing in results.missing:
        console.say(missing)
    if results.unlisted:
        console.say(f"On the board, but not in the list: {', '.join(results.unlisted)}")
        console.say("Any name or place may count. To accept one, run this again with --allow WORD.")
