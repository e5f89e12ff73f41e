"""`shukuma league`"""

from pathlib import Path

import click

from shukuma_cards import limits
from shukuma_cards.cli import console, options
from shukuma_cards.cli.help import Grouped
from shukuma_cards.jobs.options import PageOptions, TableOptions


@click.command(
    cls=Grouped,
    epilog=options.examples(
        "league week-1.csv week-2.csv week-3.csv",
        'league results/*.xlsx --best 4 --title "Autumn Term" -o output/league.pdf',
        "league results/*.json --by places -o output/league.html",
    ),
)
@options.several("results", options.PATH, required=True, metavar="RESULTS...")
@options.output("Also write the league as .pdf, .html, .csv or .xlsx.")
@click.option(
    "--best", type=options.Between(1, limits.MEETINGS), help="Count only each player's best N."
)
@click.option(
    "--by",
    type=options.one_of(("points", "places")),
    default="points",
    help="What to add up. Places are fairer when the cards differ.  [default: points]",
)
@options.as_json
@options.page
@options.tables
def league(
    results: tuple[Path, ...],
    output: Path | None,
    best: int | None,
    by: str,
    as_json: bool,
    page: PageOptions,
    tables: TableOptions,
) -> None:
    """Add up several meetings, or a class's weeks.

    RESULTS are the JSON, CSV or xlsx files that `score` wrote, from the earliest to the latest.
    Each meeting is called by its file's name.
    """
    from shukuma_cards.jobs.league import LeagueRequest, add_up_league

    request = LeagueRequest(
        results=results,
        best=best,
        by_places=by == "places",
        output=output,
        page=page,
        tables=tables,
    )
    outcome = console.run(add_up_league, request)
    if as_json:
        console.say_json(outcome.summary.json())
    else:
        standings, *by_meeting = outcome.summary.tables()
        console.say_table(by_meeting[by == "places"])
        console.say()
        console.say_table(standings)
    console.say_paths(outcome.files, aside=as_json)
