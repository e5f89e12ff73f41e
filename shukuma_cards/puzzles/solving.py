"""From cards to their puzzles and keys. Each is solved once, and little of that is kept."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.game.rules import Rules
from shukuma_cards.puzzles.cards import Answers, Key, Puzzle
from shukuma_cards.puzzles.keys import capped, key_lists, three_to_find
from shukuma_cards.words.grading import grade, thirds
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.longest import longest_lengths
from shukuma_cards.words.packed import PackedAnswers
from shukuma_cards.words.solution import Solution, solve_cards

_MOST_ON_A_CARD = (200, 70, 8)
_JUDGED_AT_ONCE = 24  # They are searched in groups, by the length to beat.


class Hunt(NamedTuple):
    """All that a card and its key print."""

    puzzle: Puzzle
    lists: dict[str, PackedAnswers]
    repeat: Answer | None
    longest_of_all: int
    word_count: int

    def answers(self) -> Answers:
        lists = {name: each.unpacked(self.puzzle.card.tiles) for name, each in self.lists.items()}
        return Answers(self.puzzle.to_find, lists, self.repeat, self.longest_of_all)


def hunt_of(solution: Solution, lexicon: Lexicon, rules: Rules, most: Sequence[int] | None) -> Hunt:
    """With so many words in each list, or with every word. It has yet to be `judged`."""
    puzzle = _puzzle(solution, lexicon, rules)
    repeat = capped(solution.best_repeat(rules.max_finds), rules)
    lists, longest = key_lists(solution, puzzle.to_find, most), solution.lengths.max(initial=0)
    return Hunt(puzzle, lists, repeat, int(longest), int(solution.long_enough.sum()))


def judged(hunts: Iterable[Hunt], judging: Lexicon) -> Iterator[Hunt]:
    """Each with the longest of all the words that the judge would accept."""
    remaining = iter(hunts)
    while batch := list(islice(remaining, _JUDGED_AT_ONCE)):
        cards, known = [x.puzzle.card for x in batch], [x.longest_of_all for x in batch]
        for hunt, longest in zip(batch, longest_lengths(cards, known, judging), strict=True):
            yield hunt._replace(longest_of_all=longest)


def puzzles_of(cards: Iterable[Card], lexicon: Lexicon, rules: Rules) -> Iterator[Puzzle]:
    """For cards that will have no key."""
    return (_puzzle(each, lexicon, rules) for each in solve_cards(cards, lexicon, rules.min_length))


def _puzzle(solution: Solution, lexicon: Lexicon, rules: Rules) -> Puzzle:
    return Puzzle(solution.card, grade(solution, thirds(lexicon), rules), three_to_find(solution))


class SolvedRun:
    """A card is solved when it or its key is first wanted."""

    def __init__(
        self, cards: Iterable[Card], lexicon: Lexicon, judging: Lexicon, rules: Rules, *, full: bool
    ) -> None:
        solutions = solve_cards(cards, lexicon, rules.min_length)
        most = None if full else _MOST_ON_A_CARD
        self._fresh = judged((hunt_of(x, lexicon, rules, most) for x in solutions), judging)
        self._kept: list[Hunt] = []
        self._list_name = lexicon.name

    def puzzles(self) -> Iterator[Puzzle]:
        return (hunt.puzzle for hunt in self._hunts())

    def keys(self) -> Iterator[Key]:
        for hunt in self._hunts():
            yield Key(hunt.puzzle.card, self._list_name, hunt.word_count, hunt.answers())

    def _hunts(self) -> Iterator[Hunt]:
        yield from self._kept
        for hunt in self._fresh:
            self._kept.append(hunt)
            yield hunt
