"""Which of a book's clues and themes are ours, and so model-written."""

from collections.abc import Iterable

from shukuma_cards.books.recipe import Recipe
from shukuma_cards.puzzles.clue_puzzle import CluePuzzle
from shukuma_cards.puzzles.kinds import THEME
from shukuma_cards.puzzles.theme_puzzle import ThemePuzzle
from shukuma_cards.words.clues import our_clues
from shukuma_cards.words.themes import our_themes, title_key

_BEYOND_CHANCE = 6  # Anybody's Farm has a cow, a pig and a sheep.


def model_written(recipe: Recipe, printed: Iterable[object]) -> dict[str, bool]:
    """Of `clues` and `themes`, each with whether it came by way of the user's own file."""
    puzzles, has_our_themes = list(printed), THEME in recipe.kinds and recipe.themes is None
    kinds = (
        ("clues", recipe.clues, any(map(_has_our_clue, puzzles))),
        ("themes", recipe.themes, has_our_themes or any(map(_has_our_theme, puzzles))),
    )
    return {name: file is not None for name, file, is_ours in kinds if is_ours}


def _has_our_clue(puzzle: object) -> bool:
    if not isinstance(puzzle, CluePuzzle):
        return False
    ours = our_clues().by_word
    return any(
        answer.word in ours and _letters(text) == _letters(ours[answer.word])
        for text, answer in puzzle.clues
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
