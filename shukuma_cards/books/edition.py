"""Filling a recipe: choosing its cards, and solving them for the page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TYPE_CHECKING

from shukuma_cards import limits
from shukuma_cards.books.recipe import Recipe
from shukuma_cards.game.answer import Answer
from shukuma_cards.game.card import Card
from shukuma_cards.game.deal import deal, fresh_numbers
from shukuma_cards.progress import Track
from shukuma_cards.puzzles.choosing import by_difficulty, clean_cards
from shukuma_cards.puzzles.shukuma import Key, Puzzle, key_of
from shukuma_cards.words.grading import grade, thirds
from shukuma_cards.words.lexicon import Lexicon
from shukuma_cards.words.solution import solve_cards

if TYPE_CHECKING:
    from shukuma_cards.rummy.puzzles import RummyPuzzle

_WORDS_IN_A_LIST = 18
_EXAMPLE_SEED = "how to play"


@dataclass
class Contents:
    """Puzzles and keys are by place in the book. A plan can be made before there are any."""

    list_name: str
    example: tuple[Card, Answer] | None
    puzzles: dict[int, Puzzle] = field(default_factory=dict)
    keys: dict[int, Key] = field(default_factory=dict)
    rummy: dict[int, "RummyPuzzle"] = field(default_factory=dict)


def worked_example(lexicon: Lexicon, min_length: int) -> tuple[Card, Answer] | None:
    """From a card that is not in the book: at best an everyday six-letter word, found twice."""
    cards = islice(clean_cards(range(1, 100), _EXAMPLE_SEED), 4)
    found = [
        (solution.card, answer)
        for solution in solve_cards(cards, lexicon, min_length)
        for answer in solution.answers(solution.findable & (solution.blanks == 0), 40)
        or solution.answers(most=1)
    ]
    return min(
        found,
        key=lambda pair: (pair[1].blanks, len(pair[1].starts) != 2, abs(len(pair[1].word) - 6)),
        default=None,
    )


def with_cards(
    recipe: Recipe, earlier: Iterable[Recipe], lexicon: Lexicon, processes: int, track: Track
) -> Recipe:
    """The edition. Under another seed a number is another card, and need not be avoided."""
    volumes = [volume for volume in earlier if volume.seed == recipe.seed]
    cards, rummy = recipe.cards, recipe.rummy
    if not cards and (wanted := _difficulties(recipe, "shukuma")):
        used = {number for volume in volumes for number in volume.cards}
        candidates = clean_cards(_numbers(recipe), recipe.seed, used)
        found = by_difficulty(candidates, wanted, lexicon, processes if len(wanted) > 200 else 1)
        cards = tuple(number for _, number in sorted(track(found, len(wanted), "Choosing cards")))
    if not rummy and (wanted := _difficulties(recipe, "rummy")):
        from shukuma_cards.rummy.puzzles import numbers_for

        used = {number for volume in volumes for number in volume.rummy}
        rummy = numbers_for(wanted, (n for n in _numbers(recipe) if n not in used), recipe.seed)
    return replace(recipe, cards=cards, rummy=rummy, start=None, avoid=())


def fill(contents: Contents, edition: Recipe, lexicon: Lexicon, track: Track) -> None:
    cards = (deal(number, edition.seed) for number in edition.cards)
    solutions = solve_cards(cards, lexicon, edition.rules.min_length)
    solved = track(solutions, len(edition.cards), "Solving")
    for place, solution in zip(edition.places_of("shukuma"), solved, strict=True):
        graded = grade(solution, thirds(lexicon), edition.rules)
        contents.puzzles[place] = Puzzle(solution.card, graded)
        contents.keys[place] = key_of(solution, _WORDS_IN_A_LIST)
    if edition.rummy:
        from shukuma_cards.rummy.puzzles import rummy_puzzle

        numbers = track(edition.rummy, len(edition.rummy), "Making rummy")
        for place, number in zip(edition.places_of("rummy"), numbers, strict=True):
            contents.rummy[place] = rummy_puzzle(number, edition.seed)


def _numbers(recipe: Recipe) -> Iterator[int]:
    if recipe.start or recipe.seed:
        return iter(range(recipe.start or 1, limits.GAME_NUMBER + 1))
    return fresh_numbers()


def _difficulties(recipe: Recipe, kind: str) -> list[str | None]:
    return [s.difficulty for s in recipe.sections if s.kind == kind for _ in range(s.count)]
