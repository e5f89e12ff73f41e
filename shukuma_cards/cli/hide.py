"""`shukuma hide`"""

from pathlib import Path

import click

from shukuma_cards.cli import console, options
from shukuma_cards.jobs.options import (
    PageOptions,
    PrintOptions,
    RuleOptions,
    TableOptions,
    WordOptions,
)


@click.command(
    epilog=options.examples(
        'hide spellings.txt --title "Week 5"',
        "hide animals.txt --show count --players class.txt --per-page 2",
    )
)
@click.argument("wordfile", type=options.PATH)
@options.output("A PDF or PNG. The board file goes beside it.  [default: in output/]")
@click.option(
    "--show",
    type=options.one_of(("list", "count")),
    help="Print the words on the card, or only how many.  [default: list]",
)
@click.option("--seed", default="", help="Another seed gives another layout.")
@options.spelling
@click.option("--unfiltered", is_flag=True, help="Allow offensive words in the list.")
@options.page
@options.printing(("top", "none"), "none leaves out the answers.")
@options.rules
@options.tables
def hide(
    wordfile: Path,
    output: Path | None,
    show: str | None,
    seed: str,
    spelling: str | None,
    unfiltered: bool,
    page: PageOptions,
    printing: PrintOptions,
    rules: RuleOptions,
    tables: TableOptions,
) -> None:
    """Print a card that hides your own words.

    WORDFILE has a word a line, or several with commas between.
    """
    from shukuma_cards.jobs.hide import HideRequest, make_hidden_card

    request = HideRequest(
        words_to_hide=wordfile,
        show=show,
        seed=seed,
        output=output,
        page=page,
        printing=printing,
        rules=rules,
        words=WordOptions(spelling=spelling, unfiltered=unfiltered),
        tables=tables,
    )
    console.say_paths(console.run(make_hidden_card, request).files)
