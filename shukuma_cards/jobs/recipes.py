"""Open a recipe to be edited, and save one."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from shukuma_cards.books.recipe import usual_kind
from shukuma_cards.files.reading.confinement import require_allowed
from shukuma_cards.files.recipes import (
    book_file_from,
    book_table,
    files_named,
    read_book_file,
    recipe_bytes,
)
from shukuma_cards.files.writing import NewFile, write_files
from shukuma_cards.jobs.book_request import sectioned
from shukuma_cards.jobs.book_themes import open_stock
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.progress import Track, untracked


class OpenRecipe(NamedTuple):
    keys: dict[str, Any]
    """With its files named as from the current folder."""
    kind: str
    """Which the keys may leave unsaid."""
    is_fixed: bool
    """Whether its puzzles have been chosen, as an edition's have."""


@dataclass(frozen=True, kw_only=True)
class SaveRecipeRequest:
    recipe: dict[str, Any]
    """Its keys. An edition's puzzles are left out, since a recipe chooses its own."""
    difficulty: str | None = None
    output: Path


@job
def open_recipe(path: Path, track: Track = untracked) -> Outcome[OpenRecipe]:
    book = read_book_file(path)
    recipe = book.recipe
    for file in files_named(recipe):
        require_allowed(file)
    named = [section.kind for section in recipe.sections]
    kind = named[0] if named and all(named) else usual_kind(recipe)
    return Outcome(OpenRecipe(book_table(book, Path()), recipe.kind or kind, bool(recipe.numbers)))


@job
def save_recipe(request: SaveRecipeRequest, track: Track = untracked) -> Outcome[None]:
    book, path = book_file_from(request.recipe, Path()), request.output
    recipe = book.recipe
    if book.is_edition:
        words = replace(recipe.words, fingerprint=None)
        recipe = replace(recipe, numbers={}, words=words, layout=None)
    if request.difficulty:  # A recipe has no key for it, but only sections.
        recipe = sectioned(recipe, request.difficulty, partial(open_stock, recipe))
    data = recipe_bytes(recipe, path.parent)
    return Outcome(None, write_files([NewFile(path, data)], files_named(recipe)))
