"""The published game as a kind of puzzle: an open hunt for the highest score."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal
from shukuma_cards.game.grade import Grade
from shukuma_cards.puzzles.choosing import by_difficulty, clean_cards
from shukuma_cards.puzzles.kinds import Workshop
from shukuma_cards.words.grading import grade, thirds
from shukuma_cards.words.solution import solve_cards

EXAMPLE_SEED = "how to play"
_EXAMPLE_CARDS, _EXAMPLE_CANDIDATES, _EXAMPLE_LETTERS = 4, 40, 6
_WORDS_IN_A_LIST = 18
_WORTH_SHARING = 200  # Fewer cards are chosen before other processes could start.


class SolvedCard(NamedTuple):
    card: Card
    grade: Grade | None
    """None for a worked example, which has just one answer."""
    longest: list[Answer]
    no_blank: list[Answer]


def choose(
    difficulties: Sequence[str | None], numbers: Iterator[int], workshop: Workshop
) -> tuple[int, ...]:
    processes = workshop.processes if len(difficulties) > _WORTH_SHARING else 1
    cards = clean_cards(numbers, workshop.seed)
    found = by_difficulty(cards, difficulties, workshop.lexicon, processes)
    placed = sorted(workshop.track(found, len(difficulties), "Choosing cards"))
    return tuple(number for _, number in placed)


def make(numbers: Sequence[int], workshop: Workshop) -> Iterator[SolvedCard]:
    lexicon, rules = workshop.lexicon, workshop.terms.rules
    solutions = solve_cards((deal(n, workshop.seed) for n in numbers), lexicon, rules.min_length)
    for solution in workshop.track(solutions, len(numbers), "Solving"):
        yield SolvedCard(
            solution.card,
            grade(solution, thirds(lexicon), rules),
            solution.answers(most=_WORDS_IN_A_LIST),
            solution.answers(solution.blanks == 0, _WORDS_IN_A_LIST),
        )


def example(workshop: Workshop) -> SolvedCard | None:
    """From a card that is not in the book."""
    return example_among(islice(clean_cards(range(1, 100), EXAMPLE_SEED), _EXAMPLE_CARDS), workshop)


def example_among(cards: Iterable[Card], workshop: Workshop) -> SolvedCard | None:
    """At best an everyday six-letter word, found twice."""
    found = [
        SolvedCard(solution.card, None, [answer], [])
        for solution in solve_cards(cards, workshop.lexicon, workshop.terms.rules.min_length)
        for answer in solution.answers(
            solution.findable & (solution.blanks == 0), _EXAMPLE_CANDIDATES
        )
        or solution.answers(most=1)
    ]

    def faults(candidate: SolvedCard) -> tuple[int, bool, int]:
        (answer,) = candidate.longest
        return answer.blanks, len(answer.starts) != 2, abs(len(answer.word) - _EXAMPLE_LETTERS)

    return min(found, key=faults, default=None)
