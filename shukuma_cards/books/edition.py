"""From a recipe to an edition: choosing its game numbers, and making their puzzles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from shukuma_cards import limits
from shukuma_cards.books.recipe import Recipe
from shukuma_cards.game.deal import fresh_numbers
from shukuma_cards.puzzles.kinds import USUAL_KIND, Workshop, kind_named


def worked_examples(recipe: Recipe, workshop: Workshop) -> dict[str, Any]:
    """By kind. The usual kind's is on the back cover, whatever the book holds."""
    kinds = dict.fromkeys([USUAL_KIND, *recipe.kinds])
    return {kind: made for kind in kinds if (made := kind_named(kind).example(workshop))}


def with_numbers(recipe: Recipe, earlier: Sequence[Recipe], workshop: Workshop) -> Recipe:
    """Under another seed a number is another puzzle, and need not be avoided."""
    volumes = [volume for volume in earlier if volume.seed == recipe.seed]
    numbers = dict(recipe.numbers)
    for kind in recipe.kinds:
        if kind not in numbers:
            used = {number for volume in volumes for number in volume.numbers.get(kind, ())}
            unused = (number for number in _candidates(recipe) if number not in used)
            wanted = [
                s.difficulty for s in recipe.sections if s.kind == kind for _ in range(s.count)
            ]
            numbers[kind] = kind_named(kind).choose(wanted, unused, workshop)
    return replace(recipe, numbers=numbers, start=None, avoid=())


def made_puzzles(edition: Recipe, workshop: Workshop) -> dict[int, Any]:
    """By place in the book."""
    puzzles: dict[int, Any] = {}
    for kind in edition.kinds:
        made = kind_named(kind).make(edition.numbers[kind], workshop)
        puzzles |= zip(edition.places_of(kind), made, strict=True)
    return puzzles


def _candidates(recipe: Recipe) -> Iterator[int]:
    if recipe.start or recipe.seed:
        return iter(range(recipe.start or 1, limits.GAME_NUMBER + 1))
    return fresh_numbers()
