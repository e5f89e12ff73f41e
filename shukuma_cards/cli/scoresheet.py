"""`shukuma scoresheet`"""

from pathlib import Path

import click

from shukuma_cards import limits
from shukuma_cards.cli import console, options
from shukuma_cards.cli.choices import files_named, output_path, page_setup
from shukuma_cards.cli.options import Given
from shukuma_cards.cli.source import open_source
from shukuma_cards.files.numbers import require_few_enough


@click.command(
    epilog=options.examples(
        "scoresheet --copies 20",
        "scoresheet 6 --players class.txt --variation words --limit 10",
        "scoresheet --mode board",
    )
)
@click.argument("card", nargs=-1, type=options.NAMED_FILE, metavar="[CARD]")
@options.output("The PDF.  [default: output/scoresheet.pdf]")
@options.players
@options.copies
@options.seed
@options.round_number
@options.rules
@options.page
def scoresheet(
    card: tuple[str, ...],
    output: Path | None,
    players: Path | None,
    copies: int,
    seed: str | None,
    round_number: int | None,
    rules: Given,
    page: Given,
) -> None:
    """Print paper scoresheets.

    They are blank, or filled in with CARD's game number and the names on a roster.
    """
    source = open_source(card, seed, round_number, rules, {})
    path = output_path(output, "scoresheet", ".pdf")

    from shukuma_cards.files.rosters import read_roster
    from shukuma_cards.files.writing import write_files
    from shukuma_cards.render.pages.scoresheets import scoresheets_pdf

    names = [entrant.name for entrant in read_roster(players)] if players else []
    count = max(1, len(source)) * max(1, len(names)) * copies
    require_few_enough(count, limits.CARDS_IN_PDF, "in a PDF")
    pdf = scoresheets_pdf(
        page_setup(source.usual_page() | page),
        source.terms,
        [*source.cards()] or [None],
        names,
        copies,
    )
    inputs = source.files + files_named(page, {"players": players})
    console.say_paths(write_files({path: pdf}, inputs))
