"""A row of figures for each card."""

from collections.abc import Generator, Iterable
from contextlib import closing
from functools import partial
from itertools import islice
from typing import NamedTuple

from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal
from shukuma_cards.parallel import ordered_map
from shukuma_cards.words.grading import Thirds, difficulty, thirds
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.solution import Solution, solve_cards

_CARDS_A_TASK = 16


class Figures(NamedTuple):
    number: int | None
    words: int
    longest: int
    points: int
    plain_points: int
    difficulty: str


def figures_of(solution: Solution, scale: Thirds) -> Figures:
    lengths = solution.lengths[solution.long_enough]
    plain = solution.lengths[solution.long_enough & (solution.blanks == 0)]
    return Figures(
        solution.card.number,
        len(lengths),
        int(lengths.max(initial=0)),
        int((1 << lengths).sum()),
        int((1 << plain).sum()),
        difficulty(solution, scale),
    )


def survey(
    games: Iterable[int | Card], seed: str, lexicon: Lexicon, min_length: int, processes: int
) -> Generator[Figures, None, None]:
    """Game numbers are dealt by the workers, which leaves the parent almost idle."""
    remaining = iter(games)
    batches = iter(lambda: list(islice(remaining, _CARDS_A_TASK)), [])
    lexicon.prepare()
    work = partial(_survey_batch, seed, lexicon, min_length, thirds(lexicon))
    with closing(ordered_map(work, batches, processes)) as results:
        for batch in results:
            yield from batch


def _survey_batch(
    seed: str, lexicon: Lexicon, min_length: int, scale: Thirds, games: list[int | Card]
) -> list[Figures]:
    cards = [game if isinstance(game, Card) else deal(game, seed) for game in games]
    return [figures_of(solution, scale) for solution in solve_cards(cards, lexicon, min_length)]
