"""`shukuma hide`"""

from pathlib import Path

import click

from shukuma_cards.cli import options
from shukuma_cards.cli.choices import files_named, output_path, page_setup, rules_over
from shukuma_cards.cli.options import Given
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.rules import Rules
from shukuma_cards.messages import short_list
from shukuma_cards.puzzles.cards import Puzzle
from shukuma_cards.referee.terms import Terms
from shukuma_cards.words.blocked import blocked_words, masked
from shukuma_cards.words.choice import WordChoice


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
    default="list",
    help="Print the words on the card, or only how many.  [default: list]",
)
@click.option("--key", type=options.one_of(("top", "none")), help="none leaves out the answers.")
@click.option("--seed", default="", help="Another seed gives another layout.")
@options.spelling
@click.option("--unfiltered", is_flag=True, help="Allow offensive words in the list.")
@options.page
@options.printing
@options.rules
def hide(
    wordfile: Path,
    output: Path | None,
    show: str,
    key: str | None,
    seed: str,
    spelling: str,
    unfiltered: bool,
    page: Given,
    printing: Given,
    rules: Given,
) -> None:
    """Print a card that hides your own words.

    WORDFILE has a word a line, or several with commas between.
    """
    from shukuma_cards.cli.printing import Printing
    from shukuma_cards.files.boards import board_text
    from shukuma_cards.files.word_lists import read_words_to_hide
    from shukuma_cards.puzzles.theme import theme_puzzle
    from shukuma_cards.render.pages.cards import CardRun
    from shukuma_cards.render.pages.theme import on_cards

    words, job = read_words_to_hide(wordfile), Printing(**printing)
    terms = Terms(rules_over(Rules(), rules), WordChoice(spelling=spelling))
    if not unfiltered and (rude := blocked_words().intersection(words)):
        raise ShukumaError(
            f"{wordfile} has words that may offend: {short_list(map(masked, sorted(rude)))}. "
            "Remove them, or add --unfiltered."
        )
    if short := [word for word in words if len(word) < terms.rules.min_length]:
        raise ShukumaError(f"{short_list(short)} would be too short to count. Lower --min-length.")
    path = output_path(output, "hidden" if wordfile.name == "-" else wordfile.stem, ".pdf", ".png")
    run = CardRun(
        setup=page_setup(page),
        terms=terms,
        players=job.names(1),
        per_page=job.per_page,
        duplex=job.duplex,
        pages=on_cards(listed=show == "list"),
    )
    card, _ = hidden = theme_puzzle(words, seed)
    job.write(
        path,
        run,
        [Puzzle(card)],
        None if (key or job.usual_key(path)) == "none" else [hidden],
        [wordfile, *files_named(page, printing)],
        {path.with_suffix(".board.txt"): board_text(card).encode()},
    )
