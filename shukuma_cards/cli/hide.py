"""`shukuma hide`"""

from pathlib import Path

import click

from shukuma_cards.cli import console, options
from shukuma_cards.cli.help import Grouped
from shukuma_cards.jobs.options import (
    CHOICES,
    PageOptions,
    PrintOptions,
    RuleOptions,
    TableOptions,
    WordOptions,
)


@click.command(
    cls=Grouped,
    epilog=options.examples(
        'hide spellings.txt --title "Week 5"',
        "hide --theme seaside --size small --difficulty easy --template children --lower-case",
        "hide spellings.txt -o output/play.html",
        "hide animals.txt --show count --players class.txt --per-page 2",
    ),
)
@click.argument("wordfile", required=False, type=options.PATH)
@options.output(
    "A PDF, a PNG, or an .html page to play. The board file goes beside it.  [default: in output/]"
)
@click.option(
    "--theme", metavar="NAME", help="One that `shukuma themes` lists; or one list of WORDFILE."
)
@options.size
@click.option(
    "--difficulty",
    type=options.one_of(CHOICES["difficulty"]),
    help="Easy words run right and down from marked tiles. Hard ones twist and share tiles.",
)
@options.lower_case
@click.option(
    "--show",
    type=options.one_of(("list", "count", "clues")),
    help="The words, only how many, or what stands beside each.  [default: list, or a Clue column]",
)
@options.as_json
@click.option("--seed", default="", help="Another seed gives another layout.")
@options.spelling
@click.option("--unfiltered", is_flag=True, help="Allow offensive words in the list.")
@options.page
@options.printing(("top", "none"), "none leaves out the answers.")
@options.rules
@options.tables
def hide(
    wordfile: Path | None,
    output: Path | None,
    theme: str | None,
    size: str | None,
    difficulty: str | None,
    lower_case: bool | None,
    as_json: bool,
    show: str | None,
    seed: str,
    spelling: str | None,
    unfiltered: bool,
    page: PageOptions,
    printing: PrintOptions,
    rules: RuleOptions,
    tables: TableOptions,
) -> None:
    """Print a card that hides your own words, or one of our themes.

    WORDFILE is your list as you wrote it. A long one, or one with headings, makes several cards.
    With --json, files are written only if you give -o.
    """
    from shukuma_cards.jobs.hide import HideRequest, make_hidden_cards

    request = HideRequest(
        words_to_hide=wordfile,
        theme=theme,
        size=size,
        difficulty=difficulty,
        lower_case=lower_case,
        describes=as_json,
        show=show,
        seed=seed,
        output=output,
        page=page,
        printing=printing,
        rules=rules,
        words=WordOptions(spelling=spelling, unfiltered=unfiltered),
        tables=tables,
    )
    outcome = console.run(make_hidden_cards, request)
    for puzzle in outcome.summary if as_json else ():
        console.say_json(puzzle)
    console.say_paths(outcome.files, aside=as_json)
