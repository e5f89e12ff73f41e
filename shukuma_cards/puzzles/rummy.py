"""Tile rummy as a kind of puzzle. The generator is in rummy/."""

from collections.abc import Iterator, Sequence

from shukuma_cards.puzzles.kinds import Workshop
from shukuma_cards.rummy.puzzles import RummyPuzzle, numbers_for, rummy_puzzle


def choose(
    difficulties: Sequence[str | None], numbers: Iterator[int], workshop: Workshop
) -> tuple[int, ...]:
    return numbers_for(difficulties, numbers, workshop.seed)


def make(numbers: Sequence[int], workshop: Workshop) -> Iterator[RummyPuzzle]:
    for number in workshop.track(numbers, len(numbers), "Making rummy"):
        yield rummy_puzzle(number, workshop.seed)


def example(workshop: Workshop) -> None:
    return None
