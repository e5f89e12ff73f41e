"""Which of a book's clues and themes are ours, and so model-written."""

from collections.abc import Iterable

from shukuma_cards.books.recipe import Recipe
from shukuma_cards.puzzles.clue_puzzle import CluePuzzle
from shukuma_cards.puzzles.kinds import CLUES, THEME
from shukuma_cards.puzzles.theme_puzzle import ThemePuzzle
from shukuma_cards.words.clues import our_clues
from shukuma_cards.words.themes import our_themes, title_key

_BEYOND_CHANCE = 6  # Anybody's Farm has a cow, a pig and a sheep.


def model_written(recipe: Recipe, printed: Iterable[object]) -> dict[str, bool]:
    """Of `clues` and `themes`, each with whether it came by way of the user's own file."""
    puzzles = list(printed)
    kinds = (
        ("clues", CLUES, recipe.clues, _has_our_clue),
        ("themes", THEME, recipe.themes, _has_our_theme),
    )
    return {
        name: file is not None
        for name, kind, file, is_ours in kinds
        if kind in recipe.kinds and (file is None or any(map(is_ours, puzzles)))
    }


def _has_our_clue(puzzle: object) -> bool:
    ours = our_clues().by_word
    clues = puzzle.clues if isinstance(puzzle, CluePuzzle) else ()
    return any(
        answer.word in ours and _letters(text) == _letters(ours[answer.word])
        for text, answer in clues
    )


def _letters(clue: str) -> str:
    """A copy may have lost its capitals or its curly quotes."""
    return "".join(filter(str.isalnum, clue.casefold()))


def _has_our_theme(puzzle: object) -> bool:
    if not isinstance(puzzle, ThemePuzzle):
        return False
    words, title = set(puzzle.theme.words), title_key(puzzle.theme.title)
    namesakes = (each for each in our_themes() if title_key(each.title) == title)
    return len(words) >= _BEYOND_CHANCE and any(words <= set(x.words) for x in namesakes)
