"""Tile rummy as a kind of puzzle. The generator is in rummy/."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from shukuma_cards.puzzles.kinds import Workshop
from shukuma_cards.rummy.puzzles import RummyPuzzle, numbers_for, rummy_puzzle


@dataclass(frozen=True)
class StoredPuzzle:
    """The generator is frozen, so the number is all there is to keep."""

    number: int


STORED = StoredPuzzle


def choose(
    difficulties: Sequence[str | None], numbers: Iterator[int], workshop: Workshop
) -> tuple[int, ...]:
    return numbers_for(difficulties, numbers, workshop.seed)


def make(numbers: Sequence[int], workshop: Workshop) -> Iterator[RummyPuzzle]:
    for number in workshop.track(numbers, len(numbers), "Making rummy"):
        yield rummy_puzzle(number, workshop.seed)


def example(workshop: Workshop) -> None:
    return None


def store(puzzle: RummyPuzzle) -> StoredPuzzle:
    return StoredPuzzle(puzzle.number)


def restore(stored: Sequence[StoredPuzzle], workshop: Workshop) -> Iterator[RummyPuzzle]:
    return make([each.number for each in stored], workshop)


def words_in(puzzle: RummyPuzzle) -> tuple[()]:
    return ()
