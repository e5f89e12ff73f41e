"""From cards to their puzzles and keys, one at a time, so that a long run stays small."""

from collections.abc import Iterable, Iterator, Sequence

from shukuma_cards.game.card import Card
from shukuma_cards.game.rules import Rules
from shukuma_cards.puzzles.cards import Key, Puzzle, key_of
from shukuma_cards.words.grading import grade, thirds
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.solution import Solution, solve_cards
from shukuma_cards.words.solver import BATCH


class SolvedRun:
    """A short run is solved once. A long one is solved again for its keys, and holds neither."""

    def __init__(self, cards: Sequence[Card], lexicon: Lexicon, rules: Rules) -> None:
        self._cards, self._lexicon, self._rules = cards, lexicon, rules
        self._held: list[Solution] = []

    def puzzles(self) -> Iterator[Puzzle]:
        for solution in self._solutions():
            yield Puzzle(solution.card, grade(solution, thirds(self._lexicon), self._rules))

    def keys(self, *, full: bool) -> Iterator[Key]:
        for solution in self._solutions():
            yield key_of(solution, full=full)

    def _solutions(self) -> Iterable[Solution]:
        solutions = solve_cards(self._cards, self._lexicon, self._rules.min_length)
        if len(self._cards) > BATCH:
            return solutions
        self._held = self._held or list(solutions)
        return self._held
