"""`shukuma card`"""

from pathlib import Path

import click

from shukuma_cards import limits
from shukuma_cards.cli import console, options
from shukuma_cards.cli.help import Grouped
from shukuma_cards.jobs.options import (
    CHOICES,
    CardChoice,
    PageOptions,
    PrintOptions,
    RuleOptions,
    TableOptions,
    WordOptions,
)


@click.command(
    cls=Grouped,
    epilog=options.examples(
        "card",
        "card 1-20 --paper letter --template colour",
        "card 6 --kind clues --difficulty easy",
        "card --count 10 --difficulty easy --large-print",
        "card 6 --players class.txt --per-page 2 --key-file output/answers.pdf",
        "card 1-10 --kind clues -o output/play.html",
        "card 6 --board-only -o output/board.png",
    ),
)
@options.several("cards", options.NAMED_FILE)
@options.output("A PDF, a PNG for each page, or an .html page to play.  [default: in output/]")
@click.option(
    "--kind",
    type=options.one_of(CHOICES["card_kind"]),
    help="An open hunt for words, or clues that lead to a last word.  [default: shukuma]",
)
@options.clues
@click.option("--count", type=options.Between(1, limits.CARDS_IN_PDF), help="Fresh cards to draw.")
@options.difficulty
@options.seed
@options.round_number
@click.option("--skip-rude", is_flag=True, help="Leave out cards that show an offensive word.")
@options.as_json
@options.page
@options.printing(CHOICES["key"], "Which answers to print.  [default: top]")
@options.rules
@options.words
@options.processes
@options.tables
def card(
    cards: tuple[str, ...],
    output: Path | None,
    kind: str | None,
    clues: str | None,
    count: int | None,
    difficulty: str | None,
    seed: str | None,
    round_number: int | None,
    skip_rude: bool,
    as_json: bool,
    page: PageOptions,
    printing: PrintOptions,
    rules: RuleOptions,
    words: WordOptions,
    processes: int | None,
    tables: TableOptions,
) -> None:
    """Print cards, with their answers.

    CARDS is game numbers (7, 1-20, 3,7,9-12), a board file, or an event file with --round.
    With none, a fresh number is drawn. With --json, a PDF is written only if you give -o.
    """
    from shukuma_cards.jobs.cards import CardsRequest, make_cards

    request = CardsRequest(
        choice=CardChoice(cards=cards, seed=seed, round_number=round_number),
        kind=kind,
        clues=clues,
        count=count,
        difficulty=difficulty,
        skip_rude=skip_rude,
        output=output,
        describes=as_json,
        page=page,
        printing=printing,
        rules=rules,
        words=words,
        processes=processes,
        tables=tables,
    )
    outcome = console.run(make_cards, request)
    for puzzle in outcome.summary.described:
        console.say_json(puzzle)
    if not (cards or as_json):
        console.say(console.drawn("game", [each.number for each in outcome.summary.cards]))
    console.say_paths(outcome.files, aside=as_json)
