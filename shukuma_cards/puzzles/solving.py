"""From cards to their puzzles and keys, one at a time, so that a long run stays small."""

from collections.abc import Iterable, Iterator

from shukuma_cards.game.card import Card
from shukuma_cards.game.rules import Rules
from shukuma_cards.puzzles.cards import Key, Puzzle, key_of
from shukuma_cards.words.grading import grade, thirds
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.solution import solve_cards


def puzzles_for(cards: Iterable[Card], lexicon: Lexicon, rules: Rules) -> Iterator[Puzzle]:
    for solution in solve_cards(cards, lexicon, rules.min_length):
        yield Puzzle(solution.card, grade(solution, thirds(lexicon), rules))


def keys_for(
    cards: Iterable[Card], lexicon: Lexicon, rules: Rules, *, full: bool = False
) -> Iterator[Key]:
    for solution in solve_cards(cards, lexicon, rules.min_length):
        yield key_of(solution, full=full)
