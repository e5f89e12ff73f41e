"""The published game as a kind of puzzle: an open hunt for the highest score."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice, tee
from typing import NamedTuple

from shukuma_cards.errors import ShukumaError, require_one_of
from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal
from shukuma_cards.game.grade import DIFFICULTIES, Grade
from shukuma_cards.game.letters import fold
from shukuma_cards.messages import short_list
from shukuma_cards.puzzles.cards import Answers, Puzzle
from shukuma_cards.puzzles.choosing import EXAMPLE_SEED, by_difficulty, clean_cards
from shukuma_cards.puzzles.described import Described, hunt_described
from shukuma_cards.puzzles.keys import capped
from shukuma_cards.puzzles.kinds import Workshop
from shukuma_cards.puzzles.short_lists import is_well_stocked, require_enough_words
from shukuma_cards.puzzles.solving import Hunt, hunt_of, judged
from shukuma_cards.words.choice import WordChoice, require_spellable
from shukuma_cards.words.grading import difficulty, thirds
from shukuma_cards.words.solution import Solution, solve_cards
from shukuma_cards.words.word_list import WordList

_EXAMPLE_CARDS, _EXAMPLE_CANDIDATES, _EXAMPLE_LETTERS = 4, 40, 6
_EXAMPLE_OTHERS = (4, 5)  # In letters.
_MOST_IN_LISTS = (80, 32, 4)


class SolvedCard(NamedTuple):
    card: Card
    grade: Grade | None
    """None for a worked example, which has just a few answers."""
    answers: Answers


@dataclass(frozen=True, kw_only=True)
class StoredCard:
    """Starts and routes follow from the board, so only words are kept, with spaces between."""

    number: int
    example_seed: str | None = None
    """For a worked example, which has no grade."""
    difficulty: str | None = None
    targets: tuple[int, int, int] | None = None
    to_find: str | None = None
    longest: str | None = None
    """Of an example, or of an edition from before there were words to find."""
    no_blank: str = ""
    one_blank: str | None = None
    more_blanks: str | None = None
    repeat: str | None = None
    longest_of_all: int | None = None

    def __post_init__(self) -> None:
        require_spellable(self.words)
        if self.difficulty is not None:
            require_one_of("difficulty", self.difficulty, DIFFICULTIES)

    @property
    def lists(self) -> dict[str, str]:
        names = ("longest", "no_blank", "one_blank", "more_blanks")
        return {name: text for name in names if (text := getattr(self, name)) is not None}

    @property
    def words(self) -> list[str]:
        return fold(" ".join([self.to_find or "", *self.lists.values(), self.repeat or ""])).split()


STORED = StoredCard


def choose(
    difficulties: Sequence[str | None], numbers: Iterator[int], workshop: Workshop
) -> dict[int, SolvedCard]:
    lexicon, rules = workshop.lexicon, workshop.terms.rules
    require_enough_words(lexicon, rules)
    lexicon.prepare()
    solutions = solve_cards(clean_cards(numbers, workshop.seed), lexicon, rules.min_length)
    graded = ((difficulty(s, thirds(lexicon)), s) for s in solutions if is_well_stocked(s))
    chosen = ((at, _hunt(s, workshop)) for at, s in by_difficulty(graded, difficulties))
    places, found = tee(workshop.ahead(chosen))
    made = _made((hunt for _, hunt in found), len(difficulties), workshop)
    placed = dict(zip((place for place, _ in places), made, strict=True))
    return {placed[place].card.number or 0: placed[place] for place in sorted(placed)}


def make(
    wanted: Mapping[int, str | None], workshop: Workshop, others: Sequence[SolvedCard]
) -> Iterator[SolvedCard]:
    cards = [deal(number, workshop.seed) for number in wanted]
    solutions = solve_cards(cards, workshop.lexicon, workshop.terms.rules.min_length)
    return _made((_hunt(each, workshop) for each in solutions), len(cards), workshop)


def _hunt(solution: Solution, workshop: Workshop) -> Hunt:
    return hunt_of(solution, workshop.lexicon, workshop.terms.rules, _MOST_IN_LISTS)


def _made(hunts: Iterable[Hunt], count: int, workshop: Workshop) -> Iterator[SolvedCard]:
    lexicon, rules = workshop.lexicon, workshop.terms.rules
    for hunt in workshop.track(judged(hunts, workshop.judging()), count, "Solving"):
        if not hunt.puzzle.to_find:
            require_enough_words(lexicon, rules)
        yield SolvedCard(hunt.puzzle.card, hunt.puzzle.grade, hunt.answers())


def example(workshop: Workshop) -> SolvedCard | None:
    """From a card that is not in the book, with two shorter words to fill in a score."""
    cards = islice(clean_cards(range(1, 100), EXAMPLE_SEED), _EXAMPLE_CARDS)
    if not (found := example_among(cards, workshop)):
        return None
    (solution,) = solve_cards([found.card], workshop.lexicon, workshop.terms.rules.min_length)
    (first,), plain = found.answers.traced, solution.findable & (solution.blanks == 0)
    # With different initials, none can be the plural of another.
    others = {a.word[0]: a for a in solution.answers(plain)[::-1] if len(a.word) in _EXAMPLE_OTHERS}
    others.pop(first.word[0], None)
    by_length = {len(answer.word): answer for answer in reversed(others.values())}
    lists = found.answers.lists | {"no_blank": list(by_length.values())}
    return found._replace(answers=found.answers._replace(lists=lists))


def example_among(cards: Iterable[Card], workshop: Workshop) -> SolvedCard | None:
    """At best a well-known six-letter word, found twice."""
    found = [
        SolvedCard(solution.card, None, Answers((), {"longest": [answer]}))
        for solution in solve_cards(cards, workshop.lexicon, workshop.terms.rules.min_length)
        for answer in solution.answers(
            solution.findable & (solution.blanks == 0), _EXAMPLE_CANDIDATES
        )
        or solution.answers(most=1)
    ]

    def faults(candidate: SolvedCard) -> tuple[int, bool, int]:
        (answer,) = candidate.answers.traced
        return answer.blanks, len(answer.starts) != 2, abs(len(answer.word) - _EXAMPLE_LETTERS)

    return min(found, key=faults, default=None)


def store(puzzle: SolvedCard) -> StoredCard:
    card, graded, answers = puzzle
    lists = {name: _spaced(each) for name, each in answers.lists.items()}
    return StoredCard(
        number=card.number or 0,
        example_seed=None if graded else card.seed,
        difficulty=graded.difficulty if graded else None,
        targets=graded.targets if graded else None,
        to_find=_spaced(answers.to_find) or None,
        repeat=answers.repeat.word if answers.repeat else None,
        longest_of_all=answers.longest_of_all,
        **lists,
    )


def _spaced(answers: Iterable[Answer]) -> str:
    return " ".join(answer.word for answer in answers)


def restore(stored: Sequence[StoredCard], workshop: Workshop) -> Iterator[SolvedCard]:
    """Solved with the stored words alone, so that neither list nor filter has a say."""
    words = {word for each in stored for word in each.words}
    lexicon = WordList(WordChoice(file="edition", unfiltered=True), words).listing
    cards = (deal(each.number, each.example_seed or workshop.seed) for each in stored)
    solutions = workshop.track(solve_cards(cards, lexicon), len(stored), "Solving")
    for each, solution in zip(stored, solutions, strict=True):
        found = {answer.word: answer for answer in solution.answers_for(each.words)}
        if lost := set(each.words) - found.keys():
            raise ShukumaError(
                f"The edition gives {short_list(sorted(lost))} for game {solution.card.code}, "
                "which has no such word. Put back the edition as it was."
            )
        to_find, repeat, *lists = (
            [found[word] for word in fold(text or "").split()]
            for text in (each.to_find, each.repeat, *each.lists.values())
        )
        named = dict(zip(each.lists, lists, strict=True))
        repeated = capped(next(iter(repeat), None), workshop.terms.rules)
        answers = Answers(to_find[:3], named, repeated, each.longest_of_all)
        graded = Grade(each.difficulty, each.targets) if each.difficulty and each.targets else None
        yield SolvedCard(solution.card, graded, answers)


def words_in(puzzle: SolvedCard) -> list[str]:
    answers = puzzle.answers
    shown = chain(answers.to_find, *answers.lists.values(), filter(None, [answers.repeat]))
    return [answer.word for answer in shown]


def described(puzzle: SolvedCard) -> Described:
    return hunt_described(Puzzle(puzzle.card, puzzle.grade, puzzle.answers.to_find))
