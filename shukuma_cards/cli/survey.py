"""`shukuma survey`"""

import sys
from contextlib import closing

import click

from shukuma_cards import limits
from shukuma_cards.cli import console, options
from shukuma_cards.cli.choices import workers
from shukuma_cards.cli.options import Given
from shukuma_cards.cli.source import open_source

_HEADINGS = ("Game", "Words", "Longest", "Points", "No-blank points", "Difficulty")
_WIDTHS = (9, 6, 7, 10, 15, 10)
_TO_RIGHT = (True, True, True, True, True, False)


@click.command(epilog=options.examples("survey 1-20", "survey 1-1000 --difficulty hard --csv"))
@click.argument("cards", nargs=-1, required=True, type=options.NAMED_FILE)
@options.seed
@options.round_number
@options.difficulty
@options.as_json
@options.as_csv
@options.min_length
@options.words
@options.jobs
def survey(
    cards: tuple[str, ...],
    seed: str | None,
    round_number: int | None,
    difficulty: str | None,
    as_json: bool,
    as_csv: bool,
    rules: Given,
    words: Given,
    jobs: int | None,
) -> None:
    """Compare cards: a row of figures for each.

    CARDS is game numbers, a board file, or an event file.
    """
    options.require_one_format(as_json, as_csv)
    most = (limits.CARDS_IN_SURVEY, "in a survey")
    source = open_source(cards, seed, round_number, rules, words, most=most)

    from shukuma_cards.files.word_lists import open_word_list
    from shukuma_cards.words import survey as surveying

    lexicon, shortest = open_word_list(source.terms.words).listing, source.terms.rules.min_length
    if as_csv:
        console.say(",".join(surveying.Figures._fields))
    elif not as_json:
        console.say(console.aligned(_HEADINGS, _WIDTHS, _TO_RIGHT))
    figures = surveying.survey(source.games(), source.seed, lexicon, shortest, workers(jobs))
    with closing(figures):
        # On a terminal, the rows are their own progress.
        rows = figures if sys.stdout.isatty() else console.track(figures, len(source), "Surveying")
        for row in rows:
            if difficulty not in (None, row.difficulty):
                continue
            if as_json:
                console.say_json(row._asdict())
            elif as_csv:
                console.say(",".join(map(str, (row.number or "", *row[1:]))))
            else:
                cells = [str(row.number or "-"), *(f"{n:,}" for n in row[1:-1]), row.difficulty]
                console.say(console.aligned(cells, _WIDTHS, _TO_RIGHT))
