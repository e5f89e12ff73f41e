"""From a recipe to an edition: choosing its game numbers, and making their puzzles."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from shukuma_cards.books.printed import Printed
from shukuma_cards.books.recipe import Recipe
from shukuma_cards.game.deal import numbers_from
from shukuma_cards.puzzles.kinds import KINDS, THEME, USUAL_KIND, Workshop, kind_named
from shukuma_cards.words.blocked import blocked_words


def with_numbers(
    recipe: Recipe, earlier: Sequence[Recipe], workshop: Workshop
) -> tuple[Recipe, dict[int, Any]]:
    """The edition; and by place, any puzzles that were made in choosing them."""
    numbers, made = dict(recipe.numbers), dict[int, Any]()
    for kind in recipe.kinds:
        if kind not in numbers:
            unused = unused_numbers(replace(recipe, numbers=numbers), earlier, kind)
            chosen = kind_named(kind).choose(recipe.difficulties_of(kind), unused, workshop)
            numbers[kind] = tuple(chosen)
            placed = zip(recipe.places_of(kind), chosen.values(), strict=True)
            made |= {place: puzzle for place, puzzle in placed if puzzle}
    return replace(recipe, numbers=numbers, start=None, avoid=()), made


def unused_numbers(recipe: Recipe, earlier: Sequence[Recipe], kind: str) -> Iterator[int]:
    """Under another seed a number is another puzzle, and need not be avoided."""
    volumes = [volume.numbers for volume in (recipe, *earlier) if volume.seed == recipe.seed]
    alike = [name for name in KINDS if name == kind or _share_boards(name, kind)]
    used = {number for volume in volumes for name in alike for number in volume.get(name, ())}
    start = recipe.start or (1 if recipe.seed else None)
    return (number for number in numbers_from(start) if number not in used)


def _share_boards(one: str, other: str) -> bool:
    return KINDS[one].uses_word_list and KINDS[other].uses_word_list


def worked_examples(recipe: Recipe, printed: Printed, workshop: Workshop) -> dict[str, Any]:
    """By kind. An edition holds the usual kind's too, unless it has only themes."""
    examples = {}
    for name in dict.fromkeys([USUAL_KIND] * (recipe.kinds != [THEME]) + recipe.kinds):
        kind = kind_named(name)
        if name in printed.examples:
            (examples[name],) = kind.restore([printed.examples[name]], workshop)
        elif example := kind.example(workshop):
            examples[name] = example
    return examples


def book_puzzles(
    edition: Recipe, printed: Printed, made: Mapping[int, Any], workshop: Workshop
) -> dict[int, Any]:
    """By place in the book."""
    puzzles = dict(made)
    for name in edition.kinds:
        if edition.places_of(name)[0] not in made:
            puzzles |= puzzles_of(name, edition, printed, workshop)
    return puzzles


def puzzles_of(name: str, edition: Recipe, printed: Printed, workshop: Workshop) -> dict[int, Any]:
    """Those that were printed before are restored, and the others made."""
    kind, numbers = kind_named(name), edition.numbers[name]
    stored = {each.number: each for each in printed.puzzles.get(name, ())}
    old = [number for number in numbers if number in stored]
    graded = zip(numbers, edition.difficulties_of(name), strict=True)
    new = {number: difficulty for number, difficulty in graded if number not in stored}
    restored = list(kind.restore([stored[n] for n in old], workshop)) if old else []
    fresh = list(kind.make(new, workshop, restored)) if new else []
    by_number = dict(zip([*old, *new], restored + fresh, strict=True))
    return dict(zip(edition.places_of(name), map(by_number.get, numbers), strict=True))


def blocked_answers(
    edition: Recipe, examples: Mapping[str, Any], puzzles: Mapping[int, Any]
) -> dict[str, list[str]]:
    """Each word that the filter would now keep out of the book, and where it is."""
    held = [("the worked example", kind, example) for kind, example in examples.items()]
    held += [(f"puzzle {at}", s.kind, puzzles[at]) for s, span in edition.places() for at in span]
    found: dict[str, list[str]] = {}
    for where, kind, puzzle in () if edition.words.unfiltered else held:
        for word in sorted(blocked_words().intersection(kind_named(kind).words_in(puzzle))):
            found.setdefault(word, []).append(where)
    return found
