"""`shukuma series`"""

from pathlib import Path

import click

from shukuma_cards import limits
from shukuma_cards.cli import console, options
from shukuma_cards.cli.help import Grouped
from shukuma_cards.game.rules import Rules
from shukuma_cards.jobs.options import (
    ArrangementOptions,
    PageOptions,
    RuleOptions,
    SearchOptions,
    TableOptions,
    WordOptions,
)
from shukuma_cards.messages import counted
from shukuma_cards.usual import USUAL_ROUNDS, USUAL_TOLERANCE

_search_options = options.group(
    "search",
    SearchOptions,
    rounds=click.option(
        "--rounds", type=options.Between(1, limits.ROUNDS), help=f"[default: {USUAL_ROUNDS}]"
    ),
    spares=click.option(
        "--spares",
        type=options.Between(0, limits.ROUNDS),
        help="Extra cards, for a tie or a spoiled round.  [default: 0]",
    ),
    tolerance=click.option(
        "--tolerance",
        metavar="RATIO",
        help=f"The richest card over the poorest, at most.  [default: {USUAL_TOLERANCE}]",
    ),
    difficulty=options.difficulty,
    seed=click.option("--seed", help="In place of a secret random one, and easier to guess."),
)

_arrangements = options.group(
    "arrangements",
    ArrangementOptions,
    **options.ARRANGEMENTS,
    duplex=click.option(
        "--duplex/--no-duplex",
        default=None,
        help="Blank backs, so that nobody's sheet is on the back of their board.",
    ),
)


@click.command(
    cls=Grouped,
    epilog=options.examples(
        'series --rounds 6 --players roster.csv --title "Winter Cup" -o output/cup',
        "series --rounds 4 --spares 1 --variation time --limit 15",
        'series --players roster.csv --date "9 May" --venue "Town Hall" --duplex',
        "series output/cup/private/event.toml --players late-entrants.csv",
    ),
)
@click.argument("event_file", required=False, type=options.PATH, metavar="[EVENT]")
@options.output("The folder for players/ and private/.  [default: in output/]")
@options.players
@_search_options
@_arrangements
@options.rules_but_mode
@options.words
@options.page
@options.processes
@options.tables
def series(
    event_file: Path | None,
    output: Path | None,
    players: Path | None,
    search: SearchOptions,
    arrangements: ArrangementOptions,
    rules: RuleOptions,
    words: WordOptions,
    page: PageOptions,
    processes: int | None,
    tables: TableOptions,
) -> None:
    """Set up a competition of balanced, sealed rounds.

    With EVENT, print that event's papers again; its cards never change. A new event lets a word
    score at most 3 times, unless you give --max-finds. The date, venue, prizes and --duplex are
    remembered, and may be changed.
    """
    from shukuma_cards.jobs.event import EventRequest, make_event

    request = EventRequest(
        event=event_file,
        players=players,
        search=search,
        arrangements=arrangements,
        output=output,
        page=page,
        rules=rules,
        words=words,
        processes=processes,
        tables=tables,
    )
    outcome = console.run(make_event, request)
    report = outcome.summary
    console.say(f"{counted(report.rounds, 'round')}, {counted(report.players, 'player')}")
    console.say(_ending(report.rules, is_new=event_file is None))
    console.say(f"Seal: {report.seal}")
    console.say(
        f"Keep {report.private_folder} to yourself, and make a copy: it holds the secret seed."
    )
    if report.late_papers:
        console.say(f"For the late entrants, print only {report.late_papers}")
    console.say_paths(outcome.files)


def _ending(rules: Rules, *, is_new: bool) -> str:
    if rules.minutes:
        return f"Each round lasts {counted(rules.minutes, 'minute')}."
    until = {
        "standard": "nobody finds more",
        "words": f"they have {counted(rules.limit, 'word')}",
        "score": f"they have {counted(rules.limit, 'point')}",
    }[rules.variation]
    remedy = " For timed rounds, make a new event with --variation time." * is_new
    return f"Untimed: players go on until {until}.{remedy}"
