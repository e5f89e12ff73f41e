"""What an edition printed, kept so that it prints the same in every later release."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from shukuma_cards.books.recipe import Recipe
from shukuma_cards.game.letters import fold
from shukuma_cards.messages import short_list
from shukuma_cards.notices import notify
from shukuma_cards.puzzles.kinds import CLUES, Workshop, kind_named
from shukuma_cards.words.clues import barred_words


@dataclass(frozen=True)
class Printed:
    """Its values are in each kind's stored form, and are listed by kind."""

    basis: str = ""
    examples: dict[str, Any] = field(default_factory=dict)
    puzzles: dict[str, list[Any]] = field(default_factory=dict)

    @property
    def implies_first_layout(self) -> bool:
        """Only that has a list of the longest words."""
        return any(each.longest is not None for each in self.puzzles.get("shukuma", ()))


def basis_of(recipe: Recipe) -> str:
    """A digest of all that answers and targets depend on. Frozen, since editions store it."""
    rules, words = recipe.rules, recipe.words
    parts = (
        *(recipe.seed, rules.min_length, rules.limit if rules.variation == "words" else 0),
        *(words.fingerprint, words.spelling, words.vocabulary, words.proper_names),
        *(",".join(words.allow), ",".join(words.deny), words.unfiltered),
    )
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:16]


def printed_by(edition: Recipe, examples: Mapping[str, Any], puzzles: Mapping[int, Any]) -> Printed:
    return Printed(
        basis_of(edition),
        {kind: kind_named(kind).store(example) for kind, example in examples.items()},
        {
            kind: [kind_named(kind).store(puzzles[place]) for place in edition.places_of(kind)]
            for kind in edition.kinds
        },
    )


def clues_that_stand(printed: Printed, edition: Recipe, workshop: Workshop) -> Printed:
    """Under other words or rules, a clue puzzle changes only if it holds a word that is now out."""
    barred = barred_words(edition.words)

    def stands(stored: Any) -> bool:
        words = [fold(each.word.strip()) for each in (*stored.clues, stored.last_word)]
        if edition.clues is not None:
            return barred.isdisjoint(words)
        return all(word in workshop.lexicon for word in words)

    before = printed.puzzles.get(CLUES, [])
    kept = {each.number: each for each in before if stands(each)}
    lost = {each.number for each in before} - kept.keys()
    placed = zip(edition.places_of(CLUES), edition.numbers.get(CLUES, ()), strict=False)
    if changed := [f"puzzle {place}" for place, number in placed if number in lost]:
        notify(f"Set afresh, without the words that are now left out: {short_list(changed)}.")
    example = printed.examples.get(CLUES)
    return Printed(
        examples={CLUES: example} if example and stands(example) else {},
        puzzles={CLUES: list(kept.values())},
    )
