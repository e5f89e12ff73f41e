"""The children's template changes how a page looks, and not its words, which is easy to miss."""

from typing import TYPE_CHECKING

from shukuma_cards.messages import Field, for_terminals, quoted
from shukuma_cards.notices import notify
from shukuma_cards.puzzles.kinds import CLUES, THEME, USUAL_KIND
from shukuma_cards.words.choice import WordChoice

if TYPE_CHECKING:
    from shukuma_cards.books.recipe import Recipe
    from shukuma_cards.words.themes import Theme

_CHILDREN = "children"


def note_adult_words(template: str | None, words: WordChoice) -> None:
    """For a job that prints words of its own choosing."""
    is_open = words.vocabulary is None and words.file is None and not words.is_first_edition
    if template == _CHILDREN and is_open:
        notify(
            "The children's template changes only the look. For children's words too, add ",
            Field("vocabulary", _CHILDREN),
            ".",
        )


def note_adult_book(recipe: "Recipe") -> None:
    themed = [section for section in recipe.sections if section.kind == THEME]
    draws_themes = not (recipe.themes or recipe.theme or all(each.themes for each in themed))
    draws_clues = CLUES in recipe.kinds and recipe.clues is None
    if not recipe.numbers and (USUAL_KIND in recipe.kinds or draws_clues or draws_themes):
        note_adult_words(recipe.template, recipe.words)


def note_adult_theme(template: str | None, theme: "Theme") -> None:
    """One of ours, whose words no vocabulary changes."""
    if template == _CHILDREN and not theme.is_for_children:
        notify(
            f"The theme {quoted(theme.title)} was not written for children.",
            for_terminals(" `shukuma themes` shows those that were."),
        )
