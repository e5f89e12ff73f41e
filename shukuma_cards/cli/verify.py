"""`shukuma verify`"""

import re
from pathlib import Path

import click

from shukuma_cards.cli import console, options
from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.event import Event
from shukuma_cards.events.seal import seal_of
from shukuma_cards.notices import notify


@click.command(epilog=options.examples("verify event.toml --seal THE-64-DIGITS"))
@click.argument("event_file", type=options.PATH, metavar="EVENT")
@click.option("--seal", required=True, metavar="HEX", help="All 64 digits, from the announcement.")
@click.option("--boards", is_flag=True, help="Show each board, to compare with the paper.")
def verify(event_file: Path, seal: str, boards: bool) -> None:
    """Check that an event's cards are the ones announced.

    The exit status is 1 if they are not.
    """
    from shukuma_cards.files.events import read_unchecked_event

    announced = re.sub(r"[\s:-]", "", seal).lower()
    if not re.fullmatch("[0-9a-f]{64}", announced):
        raise ShukumaError(
            "A seal is 64 digits, each 0 to 9 or a to f. Copy it from the announcement."
        )
    event = read_unchecked_event(event_file)
    if seal_of(event) != announced or not _list_is_unchanged(event):
        console.say("NOT verified: the seed, cards, rules or word list differ from those sealed.")
        click.get_current_context().exit(1)
    console.say("Verified: these are the cards, rules and word list that were announced.")
    for number in range(1, len(event.numbers) + 1):
        card = event.card(number)
        console.say(f"  Round {number}{' (spare)' * (number > len(event.cards))}: Game {card.code}")
        if boards:
            console.say_board(card.tiles)


def _list_is_unchanged(event: Event) -> bool:
    from dataclasses import replace

    from shukuma_cards.files.word_lists import open_word_list

    if event.words.file and not Path(event.words.file).exists():
        notify(
            f"The word list {event.words.file} is not here, so only its fingerprint was checked."
        )
        return True
    unstamped = replace(event.words, fingerprint=None)
    return open_word_list(unstamped).fingerprint == event.words.fingerprint
