"""What a book calls itself, on its cover and its pages."""

from shukuma_cards.books.recipe import Recipe
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.pages.kinds import book_pages


def title_of(style: Style, recipe: Recipe) -> str:
    return style.template.renamed(recipe.title) or style.say("book.title")


def subtitle_of(style: Style, recipe: Recipe) -> str:
    if recipe.subtitle is not None:
        return style.template.renamed(recipe.subtitle)
    kinds = [book_pages(kind) for kind in recipe.kinds]
    alone = [pages.subtitle_when_alone for pages in kinds] * (len(kinds) == 1)
    wordings = filter(None, [*alone, *(pages.subtitle for pages in kinds)])
    return style.say(next(wordings, "book.subtitle"), count=recipe.puzzle_count)


def volume_of(style: Style, recipe: Recipe) -> str:
    return style.say("book.volume", volume=recipe.volume) if recipe.volume else ""
