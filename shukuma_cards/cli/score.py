"""`shukuma score`"""

import sys
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from shukuma_cards.cli import console, options
from shukuma_cards.cli.help import Grouped
from shukuma_cards.jobs.options import (
    ArrangementOptions,
    CardChoice,
    PageOptions,
    RuleOptions,
    TableOptions,
    WordOptions,
)
from shukuma_cards.messages import Field, Message, as_typed
from shukuma_cards.referee.table import Table

if TYPE_CHECKING:
    from shukuma_cards.jobs.score import Scored

_MOST_AUDITED = 20


@click.command(
    cls=Grouped,
    epilog=options.examples(
        "score 6 sheets.csv",
        "score board.txt table.txt --mode board --allow OSLO",
        "score 6 sheets.xlsx --previous last-week.csv -o output/results.pdf",
        'score 6 sheets.xlsx --worksheet Monday --column "Child\'s name"',
        "score week-5.board.txt found.txt --players class.txt -o output/marks.xlsx",
        "score event.toml",
        "score event.toml -o results.html --slips slips.pdf --certificates prizes.pdf",
    ),
)
@click.argument("card", type=options.NAMED_FILE, metavar="CARD|EVENT")
@options.several("sheets", options.PATH, metavar="[SHEET]...")
@options.output("Also write the results as .pdf, .html, .csv or .xlsx.")
@click.option("--slips", type=options.NEW_PATH, help="A PDF of each player's verdicts.")
@click.option(
    "--certificates", type=options.NEW_PATH, help="A PDF, for places, longest word and taking part."
)
@click.option("--lines", is_flag=True, help="Every line's verdict, in an event or a file.")
@click.option(
    "--final", is_flag=True, help="Once the audit is empty, stop marking the results provisional."
)
@click.option("--previous", type=options.PATH, help="Earlier scores: rank by percentage gain.")
@click.option(
    "--players", type=options.PATH, metavar="ROSTER", help="To list who handed nothing in."
)
@options.seed
@options.round_number
@options.as_json
@options.as_csv
@options.arrangements
@options.rules
@options.words
@options.page
@options.tables
def score(
    card: str,
    sheets: tuple[Path, ...],
    output: Path | None,
    slips: Path | None,
    certificates: Path | None,
    lines: bool,
    final: bool,
    previous: Path | None,
    players: Path | None,
    seed: str | None,
    round_number: int | None,
    as_json: bool,
    as_csv: bool,
    arrangements: ArrangementOptions,
    rules: RuleOptions,
    words: WordOptions,
    page: PageOptions,
    tables: TableOptions,
) -> None:
    """Judge scoresheets, and rank the players.

    A SHEET is a CSV or xlsx table with columns Player, Start and Word; or text as written on
    paper: a name, and then lines such as B9 STAR. Whatever is not used is named in a warning.
    With no SHEET, an event is scored from what `event enter` has recorded.
    """
    from shukuma_cards.jobs.score import ScoreRequest, score_sheets

    options.require_one_format(as_json, as_csv)
    request = ScoreRequest(
        choice=CardChoice(cards=(card,), seed=seed, round_number=round_number),
        sheets=sheets,
        previous=previous,
        players=players,
        output=output,
        slips=slips,
        certificates=certificates,
        arrangements=arrangements,
        lines=lines,
        final=final,
        page=page,
        rules=rules,
        words=words,
        tables=tables,
    )
    outcome = score_sheets(request, console.track)
    scored, notices = outcome.summary, list(outcome.notices)
    in_file = output is not None and output.suffix.lower() != ".xlsx"
    if lines and not (in_file or as_csv or (scored.standings is None and not as_json)):
        notices.append(Message(Field("lines"), " has no effect here, where every line is given."))
    every_line = lines or scored.standings is not None
    if not (as_json or as_csv):
        _show_tables(scored, every_line)
        sys.stdout.flush()
    # Above the tables, these would scroll off the screen unread.
    console.warn(notices)
    console.note_ruling(scored.rulings_file)
    sys.stderr.flush()
    if as_json:
        console.say_json(scored.results.json)
    elif as_csv:
        console.say(scored.csv(lines=lines).rstrip("\n"))
    else:
        _show_what_is_left(scored, every_line, None if sheets else card)
    console.say_paths(outcome.files, aside=as_json or as_csv)


def _show_tables(scored: "Scored", every_line: bool) -> None:
    results = scored.results
    if every_line:
        _show_lines(results.lines)
    winning, *others = results.standings
    # The last to be printed is what stays on the screen.
    tables = [*(results.rounds if every_line else ()), *others, results.teams, winning]
    tables += [results.notes, results.progress, scored.marking and scored.marking.summary()]
    for table in (table for table in tables if table and table.rows):
        console.say_table(table)
        console.say()
    if not every_line and any(row[-1] for row in results.lines.rows):
        console.say("Add --lines to see each line's verdict.")


def _show_what_is_left(scored: "Scored", every_line: bool, event: str | None) -> None:
    results = scored.results
    for missing in results.missing:
        console.say(missing)
    if results.unlisted:
        console.say(f"On the board, but not in the list: {', '.join(results.unlisted)}")
        console.say("Any name or place may count. To accept one, run this again with --allow WORD.")
    audit = results.audit if results.audit and results.audit.rows else None
    if audit:
        console.say_audit(audit, len(audit.rows) if every_line else _MOST_AUDITED)
        console.say()
    for said in filter(None, (results.caution, *results.advice)):
        console.say(said)
    if audit:
        how = f", with: shukuma event enter {as_typed(event)} --round {audit.rows[0][2]}"
        console.say(f"Next, type in the sheets in the audit{how if event else '.'}")
    elif results.is_provisional:
        console.say("After the last round, add --final to stop marking the results provisional.")


def _show_lines(lines: Table) -> None:
    naming, rows = lines.headings.index("Start"), lines.rows
    heading, *texts = console.table_lines(
        Table("", lines.headings[naming:], [row[naming:] for row in rows])
    ) or [""]
    for name, group in groupby(zip(rows, texts, strict=True), lambda pair: pair[0][:naming]):
        title = f"Round {name[0]}: {name[1]}" if naming > 1 else name[0]
        console.say("\n  ".join([str(title), heading, *(text for _, text in group)]) + "\n")
