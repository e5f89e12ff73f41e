"""Themed puzzles, for the book job. They come before the plan, since the contents list them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from shukuma_cards.books.edition import puzzles_of, unused_numbers
from shukuma_cards.books.printed import Printed
from shukuma_cards.books.recipe import Recipe
from shukuma_cards.books.themed import ToHide, themes_by_number, without_barred
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.recipes import BookFile
from shukuma_cards.game.sizes import SIZES, size_of
from shukuma_cards.jobs.no_effect import no_effect
from shukuma_cards.jobs.options import RecipeOptions, WordOptions
from shukuma_cards.messages import Field, quoted, short_list
from shukuma_cards.notices import notify
from shukuma_cards.puzzles.kinds import THEME, Workshop, kind_named
from shukuma_cards.puzzles.theme_sharing import cut_to_fit, most_letters
from shukuma_cards.words.themes import Theme, our_themes

if TYPE_CHECKING:
    from shukuma_cards.puzzles.theme import StoredTheme
    from shukuma_cards.puzzles.theme_puzzle import ThemePuzzle

Stock = Callable[[], Sequence[Theme]]
"""Opened when wanted, since an edition is printed again without its themes' file."""


def open_stock(recipe: Recipe) -> Sequence[Theme]:
    if recipe.themes is None:
        return our_themes()
    from shukuma_cards.files.lists.themes import read_themes  # Slow, and seldom wanted.

    clues = None if recipe.show is None else recipe.show == "clues"
    unfiltered = recipe.words.unfiltered
    themes = read_themes(Path(recipe.themes), wants_titles=True, clues=clues, unfiltered=unfiltered)
    if clues and not any(each.has_clues for each in themes):
        no_effect(["show"], f"on {recipe.themes}, which has no clues")
    return themes


def themed_puzzles(
    recipe: Recipe,
    stored: BookFile,
    changes: RecipeOptions,
    earlier: Sequence[BookFile],
    stock: Stock,
    workshop: Workshop,
) -> tuple[Recipe, dict[int, Any]]:
    """The recipe with their numbers, and the puzzles by place."""
    if THEME not in recipe.kinds:
        return recipe, {}
    if THEME not in recipe.numbers:
        unused = unused_numbers(recipe, [volume.recipe for volume in earlier], THEME)
        chosen = kind_named(THEME).choose(recipe.difficulties_of(THEME), unused, workshop)
        recipe = replace(recipe, numbers=recipe.numbers | {THEME: tuple(chosen)})
    kept, to_hide = _as_before(recipe, stored, changes, workshop)
    if not {each.number for each in kept}.union(to_hide).issuperset(recipe.numbers[THEME]):
        used = {each.title for volume in earlier for each in _stored_in(volume)}
        to_hide = (
            themes_by_number(recipe, stock(), used, is_reprint=bool(_stored_in(stored))) | to_hide
        )
    printed, workshop = Printed(puzzles={THEME: kept}), replace(workshop, themes=to_hide)
    return recipe, puzzles_of(THEME, recipe, printed, workshop)


def _stored_in(book: BookFile) -> list["StoredTheme"]:
    return book.printed.puzzles.get(THEME, []) if book.printed else []


def _as_before(
    recipe: Recipe, stored: BookFile, changes: RecipeOptions, workshop: Workshop
) -> tuple[list["StoredTheme"], dict[int, ToHide]]:
    """An edition's puzzles that stand; and those to lay again, to suit what has changed."""
    before = _stored_in(stored)
    if len({each.number for each in before}) < len(before):
        raise ShukumaError("Two of the edition's themes have one number. Put it back as it was.")
    if before and _is_rechosen(recipe, stored, changes):
        notify("The edition's themed puzzles are made afresh, to suit the options that you gave.")
        return [], {}
    if recipe.show == "list":
        before = [replace(x, words=tuple(replace(w, clue=None) for w in x.words)) for x in before]
    grades = dict(zip(recipe.numbers[THEME], recipe.difficulties_of(THEME), strict=True))
    again = {}
    for puzzle in kind_named(THEME).restore(before, workshop):
        now = _to_hide(puzzle, recipe)
        is_regraded = grades.get(puzzle.number) not in (None, puzzle.difficulty)
        if is_regraded or now != (puzzle.theme, size_of(puzzle.card.tiles)):
            again[puzzle.number] = now
    if titles := [each.theme.title for each in again.values()]:
        notify(f"To suit what has changed, these have new boards: {short_list(titles)}.")
    return [each for each in before if each.number not in again], again


def _is_rechosen(recipe: Recipe, stored: BookFile, changes: RecipeOptions) -> bool:
    if changes.themes or changes.theme:
        return True
    if recipe.themes is None:
        return len({each.words.vocabulary == "children" for each in (recipe, stored.recipe)}) > 1
    has_clues = any(word.clue for each in _stored_in(stored) for word in each.words)
    return changes.show == "clues" and not has_clues


def _to_hide(puzzle: "ThemePuzzle", recipe: Recipe) -> ToHide:
    was, listed = size_of(puzzle.card.tiles), puzzle.theme
    size = SIZES[recipe.size or was.name]
    if size is not was and recipe.themes is None:
        ours = next((each for each in our_themes() if each.title == listed.title), listed)
        listed = cut_to_fit(ours, size, f"{recipe.seed} {puzzle.number}")
    elif size is not was and listed.letters > most_letters(size):
        raise ShukumaError(
            f"{quoted(listed.title)} does not fit a {size.name} board, and an edition can't gain "
            "puzzles. For a new book, leave out the edition and give ",
            Field("themes", "FILE"),
            ".",
        )
    return ToHide(without_barred(listed, recipe), size)


def note_idle_on_themes(recipe: Recipe, changes: RecipeOptions, words: WordOptions) -> None:
    if THEME not in recipe.kinds:
        idle = changes.given("themes", "theme", "size", "show")
        no_effect(idle, "on a book with no themed puzzles")
        return
    if recipe.themes is None:
        no_effect(["show"] * (changes.show == "clues"), "on our themes, which have no clues")
    if not recipe.uses_word_list:
        is_heeded = {"deny": True, "unfiltered": recipe.themes is not None}
        is_heeded["vocabulary"] = recipe.themes is None and words.vocabulary == "children"
        no_effect([name for name in words.given() if not is_heeded.get(name)], "on these themes")
