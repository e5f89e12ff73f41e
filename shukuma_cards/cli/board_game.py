"""`shukuma tiles`"""

from pathlib import Path

import click

from shukuma_cards.cli import console, options
from shukuma_cards.cli.choices import files_named, output_path, page_setup, rules_over
from shukuma_cards.cli.options import Given
from shukuma_cards.game.rules import Rules
from shukuma_cards.referee.terms import Terms
from shukuma_cards.words.choice import WordChoice


@click.command(epilog=options.examples("tiles", "tiles --tile-size 30 --paper letter"))
@options.output("The PDF.  [default: output/tiles.pdf]")
@click.option(
    "--tile-size",
    type=options.Between(12, 80),
    default=18,
    metavar="MM",
    help="The side of a tile, in millimetres.  [default: 18]",
)
@options.spelling
@options.rules_but_mode
@options.page
def tiles(output: Path | None, tile_size: int, spelling: str, rules: Given, page: Given) -> None:
    """Print the board game: 104 tiles, a mat and the rules."""
    from shukuma_cards.files.writing import write_files
    from shukuma_cards.render.pages.board_game import tiles_pdf

    path = output_path(output, "tiles", ".pdf")
    terms = Terms(rules_over(Rules(mode="board"), rules), WordChoice(spelling=spelling))
    pdf = tiles_pdf(page_setup(page), terms, tile_size)
    console.say_paths(write_files({path: pdf}, files_named(page)))
