"""What is asked of the book job, and the recipe that it comes to."""

from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from shukuma_cards.books.recipe import Recipe, with_difficulty, with_sections
from shukuma_cards.books.themed import wants_themes, with_theme_counts
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.recipes import (
    BookFile,
    book_file_from,
    read_book_file,
)
from shukuma_cards.jobs.book_themes import Stock
from shukuma_cards.jobs.options import RecipeOptions, RuleOptions, WordOptions
from shukuma_cards.messages import Field
from shukuma_cards.puzzles.kinds import CLUES


@dataclass(frozen=True, kw_only=True)
class BookRequest:
    recipe: Path | dict[str, Any] | None = None
    """A recipe, an edition to print again, or the keys that such a file would hold."""
    changes: RecipeOptions = RecipeOptions()
    difficulty: str | None = None
    output: Path | None = None
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()
    processes: int | None = None


def book_file(recipe: Path | dict[str, Any] | None) -> BookFile:
    if isinstance(recipe, Path):
        return read_book_file(recipe)
    return book_file_from(recipe, Path()) if recipe else BookFile(Recipe())


def apart_from_corrections(
    request: BookRequest, stored: BookFile
) -> tuple[BookRequest, Path | None]:
    """Clues given with an edition correct it. They replace its own file only if that is lost."""
    given, stock = request.changes.clues, stored.recipe.clues
    if not (given and stored.printed and CLUES in stored.printed.puzzles):
        return request, None
    if stock and not Path(stock).exists():
        return request, Path(given)
    return replace(request, changes=replace(request.changes, clues=None)), Path(given)


def overridden(base: Recipe, request: BookRequest) -> Recipe:
    changes = request.changes
    recipe = replace(base, **replace(changes, avoid=base.avoid + changes.avoid).given())
    if base.numbers:
        recounted = changes.count not in (None, sum(map(len, base.numbers.values())))
        rechosen = request.difficulty or changes.start or changes.avoid
        if recounted or rechosen or recipe.seed != base.seed:
            raise ShukumaError(
                "This file fixes the book's cards. For a new volume, leave it out as the recipe "
                "and give it with ",
                Field("avoid"),
                ".",
            )
    return replace(
        recipe,
        year=recipe.year or date.today().year,
        rules=request.rules.over(base.rules),
        words=request.words.over(base.words),
    )


def sectioned(recipe: Recipe, difficulty: str | None, stock: Stock) -> Recipe:
    is_counted = recipe.numbers and all(section.count for section in recipe.sections)
    if wants_themes(recipe) and not is_counted:
        recipe = with_theme_counts(recipe, stock())
    recipe = with_sections(recipe)
    return with_difficulty(recipe, difficulty) if difficulty else recipe
