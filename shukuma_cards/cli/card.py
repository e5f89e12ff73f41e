"""`shukuma card`"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from shukuma_cards import limits
from shukuma_cards.cli import console, options
from shukuma_cards.cli.choices import files_named, output_path, page_setup, workers
from shukuma_cards.cli.options import Given
from shukuma_cards.cli.source import Source, draw_fresh, open_source
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.card import Card
from shukuma_cards.game.rules import SHORTEST_WORD
from shukuma_cards.messages import counted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.puzzles.cards import KEYS
from shukuma_cards.words.blocked import rude_line

if TYPE_CHECKING:
    from shukuma_cards.words.lexicon import Lexicon


@click.command(
    epilog=options.examples(
        "card",
        "card 1-20 --paper letter --template colour",
        "card --count 10 --difficulty easy --large-print",
        "card 6 --players class.txt --per-page 2 --key-file output/answers.pdf",
        "card 6 --board-only -o output/board.png",
    )
)
@click.argument("cards", nargs=-1, type=options.NAMED_FILE)
@options.output("A PDF, or a PNG for each page.  [default: in output/]")
@click.option("--count", type=options.Between(1, limits.CARDS_IN_PDF), help="Fresh cards to draw.")
@options.difficulty
@options.seed
@options.round_number
@click.option("--key", type=options.one_of(KEYS), help="Which answers to print.  [default: top]")
@click.option("--skip-rude", is_flag=True, help="Leave out cards that show an offensive word.")
@options.page
@options.printing
@options.rules
@options.words
@options.jobs
def card(
    cards: tuple[str, ...],
    output: Path | None,
    count: int | None,
    difficulty: str | None,
    seed: str | None,
    round_number: int | None,
    key: str | None,
    skip_rude: bool,
    page: Given,
    printing: Given,
    rules: Given,
    words: Given,
    jobs: int | None,
) -> None:
    """Print cards, with their answers.

    CARDS is game numbers (7, 1-20, 3,7,9-12), a board file, or an event file with --round.
    With none, a fresh number is drawn.
    """
    if cards and count:
        raise ShukumaError("--count draws fresh numbers. Give either CARDS or --count.")
    most = (limits.CARDS_IN_PDF, "in a PDF")
    source = open_source(cards, seed, round_number, rules, words, most=most)

    from shukuma_cards.cli.printing import Printing
    from shukuma_cards.files.word_lists import open_word_list
    from shukuma_cards.puzzles.cards import Puzzle
    from shukuma_cards.puzzles.solving import keys_for, puzzles_for
    from shukuma_cards.render.pages.cards import CardRun
    from shukuma_cards.render.pages.key_page import on_cards

    job = Printing(**printing)
    setup, round_name = page_setup(source.usual_page() | page), ""
    if source.event:
        source.only_card()
        round_name = source.event.round_name(setup.template, round_number or 1)
    run = CardRun(
        setup=setup,
        round_name=round_name,
        terms=source.terms,
        players=job.names(len(source) or count or 1),
        per_page=job.per_page,
        duplex=job.duplex,
        pages=on_cards(full_keys=key == "full"),
    )
    output_path(output, "card", ".pdf", ".png")
    lexicon = open_word_list(source.terms.words).listing
    if cards:
        chosen = _sifted(source, lexicon, difficulty, skip_rude, workers(jobs))
    else:
        chosen = list(draw_fresh(source, count or 1, difficulty, lexicon, workers(jobs)).cards())

    path = output_path(output, _file_name(source, chosen), ".pdf", ".png")
    key = key or ("none" if source.event and not job.key_file else job.usual_key(path))
    hints = not (source.event or job.board_only)
    puzzles = puzzles_for(chosen, lexicon, source.terms.rules) if hints else map(Puzzle, chosen)
    keys = keys_for(chosen, lexicon, source.terms.rules, full=key == "full")
    job.write(
        path,
        run,
        console.track(puzzles, len(chosen), "Drawing cards"),
        None if key == "none" else console.track(keys, len(chosen), "Drawing answers"),
        source.files + files_named(page, printing),
        {},
    )


def _sifted(
    source: Source, lexicon: "Lexicon", difficulty: str | None, skip_rude: bool, jobs: int
) -> list[Card]:
    from shukuma_cards.words.survey import survey

    cards = list(source.cards())
    if difficulty:
        rows = console.track(
            survey(cards, "", lexicon, SHORTEST_WORD, jobs), len(cards), "Grading cards"
        )
        cards = [c for c, row in zip(cards, rows, strict=True) if row.difficulty == difficulty]
        if not cards:
            raise ShukumaError(
                f"None of these cards is {difficulty}. Give more numbers, or use --count."
            )
    rude = {card: line for card in cards if (line := rude_line(card.tiles))}
    where = short_list(f"{card.code or 'the board'} ({line})" for card, line in rude.items())
    if rude and skip_rude:
        cards = [card for card in cards if card not in rude]
        if not cards:
            raise ShukumaError(f"--skip-rude leaves no card: {where}. Choose other numbers.")
        notify(f"Skipped {counted(len(rude), 'card')} with an offensive word in a line: {where}.")
    elif rude:
        notify(f"An offensive word stands in a line on {where}. --skip-rude leaves such cards out.")
    return cards


def _file_name(source: Source, cards: Sequence[Card]) -> str:
    first, last = cards[0].code.lstrip("#"), cards[-1].code.lstrip("#")
    if not (first and last):
        return f"card-{source.files[0].stem}".rstrip("-")
    seed = "".join(f"{word}-" for word in re.findall(r"\w+", source.seed[:30]))
    return f"card-{seed}{first}" if len(cards) == 1 else f"cards-{seed}{first}-{last}"
