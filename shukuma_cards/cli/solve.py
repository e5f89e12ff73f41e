"""`shukuma solve`"""

from collections.abc import Sequence
from typing import Any

import click

from shukuma_cards.cli import console, options
from shukuma_cards.cli.help import Grouped
from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.jobs.options import CardChoice, RuleOptions, WordOptions
from shukuma_cards.messages import counted


@click.command(
    cls=Grouped,
    epilog=options.examples("solve 6", "solve board.txt --min-length 6", "solve 1-3 --json"),
)
@options.several("cards", options.NAMED_FILE, required=True)
@options.seed
@options.round_number
@options.as_json
@options.as_csv
@options.min_length
@options.words
def solve(
    cards: tuple[str, ...],
    seed: str | None,
    round_number: int | None,
    as_json: bool,
    as_csv: bool,
    rules: RuleOptions,
    words: WordOptions,
) -> None:
    """List every word on a card, longest first.

    CARDS is game numbers, a board file (- is standard input), or an event file.
    """
    from shukuma_cards.jobs.solve import SolveRequest, list_words

    options.require_one_format(as_json, as_csv)
    request = SolveRequest(
        choice=CardChoice(cards=cards, seed=seed, round_number=round_number),
        rules=rules,
        words=words,
    )
    solved = console.run(list_words, request, streams=True).summary
    if as_csv:
        console.say("number,word,points,starts,blanks,path")
    for card, answers in solved.cards:
        if as_json:
            console.say_json(_as_json(card, answers))
        elif as_csv:
            for a in answers:
                cells = card.number or "", a.word, a.points, " ".join(a.starts), a.blanks
                console.say(",".join(map(str, (*cells, " ".join(a.path)))))
        else:
            _show(card, answers, solved.list_name)


def _as_json(card: Card, answers: Sequence[Answer]) -> dict[str, Any]:
    words = [
        {"word": a.word, "points": a.points, "starts": a.starts, "blanks": a.blanks, "path": a.path}
        for a in answers
    ]
    return {"number": card.number, "seed": card.seed, "board": card.rows, "words": words}


def _show(card: Card, answers: Sequence[Answer], list_name: str) -> None:
    console.say_card(card)
    title = f"\n{counted(len(answers), 'word')} in {list_name}"
    console.say_table(console.answers_table(title, answers))
    console.say()
