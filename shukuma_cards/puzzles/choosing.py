"""Choosing among game numbers. Nothing here ever changes a board."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import TypeVar

from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal, fresh_numbers
from shukuma_cards.game.rules import SHORTEST_WORD
from shukuma_cards.messages import Field
from shukuma_cards.progress import Track
from shukuma_cards.words.blocked import rude_line
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.survey import survey

Candidate = TypeVar("Candidate")

EXAMPLE_SEED = "how to play"
_PATIENCE = 2_000  # Cards in a row that don't serve.
_WORTH_SHARING = 50  # Fewer cards are chosen before other processes could start.


def clean_cards(numbers: Iterable[int], seed: str) -> Iterator[Card]:
    cards = (deal(number, seed) for number in numbers)
    return (card for card in cards if not rude_line(card.tiles))


def fresh_cards(
    seed: str,
    count: int,
    difficulty: str | None,
    lexicon: Lexicon,
    processes: int,
    track: Track,
    numbers: Iterable[int] | None = None,
) -> list[Card]:
    cards = clean_cards(numbers or fresh_numbers(), seed)
    if difficulty:
        processes = processes if count > _WORTH_SHARING else 1
        with closing(survey(cards, "", lexicon, SHORTEST_WORD, processes)) as rows:
            graded = ((row.difficulty, row.number or 0) for row in rows)
            found = track(by_difficulty(graded, [difficulty] * count), count, "Choosing cards")
            return [deal(number, seed) for _, number in found]
    return list(islice(cards, count))


def by_difficulty(
    graded: Iterator[tuple[str, Candidate]], wanted: Sequence[str | None]
) -> Iterator[tuple[int, Candidate]]:
    """Pairs of a place in `wanted` and the candidate that fills it. None takes any."""
    open_places: dict[str | None, list[int]] = {}
    for place in reversed(range(len(wanted))):
        open_places.setdefault(wanted[place], []).append(place)
    for _ in wanted:
        for difficulty, candidate in islice(graded, _PATIENCE):
            if places := open_places.get(difficulty) or open_places.get(None):
                yield places.pop(), candidate
                break
        else:
            lacking = next(name for name, places in open_places.items() if places)
            raise ShukumaError(
                f"Found too few {lacking or 'suitable'} cards. Choose another difficulty, "
                "a longer word list or a lower ",
                Field("start"),
                ".",
            )
