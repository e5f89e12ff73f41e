"""Choosing among game numbers. Nothing here ever changes a board."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice

from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal, fresh_numbers
from shukuma_cards.game.rules import SHORTEST_WORD
from shukuma_cards.messages import Field
from shukuma_cards.progress import Track
from shukuma_cards.words.blocked import rude_line
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.survey import survey

EXAMPLE_SEED = "how to play"
_PATIENCE = 2_000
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
        found = by_difficulty(cards, [difficulty] * count, lexicon, processes)
        cards = (deal(number, seed) for _, number in track(found, count, "Choosing cards"))
    return list(islice(cards, count))


def by_difficulty(
    cards: Iterable[Card], wanted: Sequence[str | None], lexicon: Lexicon, processes: int
) -> Generator[tuple[int, int], None, None]:
    """Pairs of a place in `wanted` and the game number that fills it. None takes any card."""
    open_places: dict[str | None, list[int]] = {}
    for place in reversed(range(len(wanted))):
        open_places.setdefault(wanted[place], []).append(place)
    left, misses = len(wanted), 0
    with closing(survey(cards, "", lexicon, SHORTEST_WORD, processes)) as rows:
        while left:
            row = next(rows, None) if misses < _PATIENCE else None
            if row is None:
                lacking = next(name for name, places in open_places.items() if places)
                raise ShukumaError(
                    f"Found too few {lacking or 'suitable'} cards. Choose another difficulty, "
                    "a longer word list or a lower ",
                    Field("start"),
                    ".",
                )
            misses += 1
            if places := open_places.get(row.difficulty) or open_places.get(None):
                left, misses = left - 1, 0
                yield places.pop(), row.number or 0
