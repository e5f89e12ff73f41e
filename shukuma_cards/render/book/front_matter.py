"""The pages before the puzzles: title, copyright and introduction."""

from shukuma_cards.books.recipe import FIRST_LAYOUT, Recipe
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    flow,
    gap,
    prose,
    shifted,
    stack,
    text_lines,
)
from shukuma_cards.render.layout.pen import CENTRE
from shukuma_cards.render.pages.book_titles import subtitle_of, title_of, volume_of
from shukuma_cards.render.pages.kinds import book_pages
from shukuma_cards.render.parts.board import word_in_tiles
from shukuma_cards.render.parts.leaf import Leaf, chapter_head, plain_leaf
from shukuma_cards.render.parts.ornament import tile_border
from shukuma_cards.words.choice import FIRST_EDITION

# The title page's sizes, as how many would span its width.
_TITLE_EMS_ACROSS, _BYLINE_EMS_ACROSS, _EMBLEM_TILES_ACROSS = 8, 23, 6.2

# As shares of the title page's spare height.
_SPARE_ABOVE_TITLE, _SPARE_ABOVE_EMBLEM, _SPARE_ABOVE_AUTHOR = 0.3, 0.16, 0.34
_LEAST_SPARE_WITH_EMBLEM = 4  # In spaces.


def title_pages(frame: Frame, recipe: Recipe) -> list[Leaf]:
    style, width = frame.style, frame.width
    title, subtitle = title_of(style, recipe), subtitle_of(style, recipe)
    byline = style.reading.coloured(style.heading.colour).sized(
        max(style.least, width / _BYLINE_EMS_ACROSS)
    )
    title_type = style.title.sized(width / _TITLE_EMS_ACROSS)
    title_type = title_type.fitted(title, width, style.heading.size, lines=4)
    subtitle_type = style.aside.sized(byline.size).fitted(subtitle, width, style.least, lines=3)
    top = [
        *text_lines(title, title_type, width, CENTRE),
        gap(style.space),
        *text_lines(subtitle, subtitle_type, width, CENTRE),
        *text_lines(volume_of(style, recipe), byline, width, CENTRE),
    ]
    author_type = byline.fitted(recipe.author, width, style.least, lines=2)
    author = text_lines(recipe.author, author_type, width, CENTRE)
    emblem = _emblem(frame, recipe)
    spare = frame.height - stack([*top, emblem, *author]).height
    if spare < _LEAST_SPARE_WITH_EMBLEM * style.space:
        pages = list(map(stack, flow([*top, gap(style.space), *author], frame.height)))
    else:
        parts = [
            gap(spare * _SPARE_ABOVE_TITLE),
            *top,
            gap(spare * _SPARE_ABOVE_EMBLEM),
            emblem,
            gap(spare * _SPARE_ABOVE_AUTHOR),
            *author,
        ]
        pages = [stack(parts)]
    return [plain_leaf(page, numbered=False) for page in pages]


def _emblem(frame: Frame, recipe: Recipe) -> Block:
    first, *others = recipe.kinds
    if not others and (own := book_pages(first).emblem):
        return own(frame)
    name, size = frame.style.say("book.title"), frame.width / _EMBLEM_TILES_ACROSS
    return word_in_tiles(frame.style, name, frame.width, size) or tile_border(frame)


def copyright_pages(frame: Frame, recipe: Recipe, list_name: str) -> list[Leaf]:
    style, say, edition = frame.style, frame.style.say, recipe.words.our_edition
    has_list = recipe.uses_word_list or recipe.layout == FIRST_LAYOUT
    game = style.template.page.game_name
    edition = edition if has_list else None
    notices = [
        say("book.copyright", year=str(recipe.year), author=recipe.author) if recipe.author else "",
        say("book.isbn", isbn=recipe.isbn) if recipe.isbn else "",
        say("book.based_on", game=game) if game and game.casefold() != "shukuma" else "",
        say("book.credits", list=list_name) if has_list else say("book.credit"),
        say("book.list_notice") if edition else "",
        say("book.more_sources") if edition and edition != FIRST_EDITION else "",
        say("book.font_notice") if style.template.page.font is None else "",
    ]
    lettering = style.small.coloured(style.body.colour)
    blocks = [
        *prose(title_of(style, recipe), style.label, frame.width),
        *prose("\n".join(notices), lettering, frame.width),
    ]
    pages = list(map(stack, flow(blocks, frame.height)))
    drop = frame.height - pages[0].height if len(pages) == 1 else 0
    return [plain_leaf(shifted(page, down=drop), numbered=False) for page in pages]


def prose_chapter(frame: Frame, wording: str, text: str) -> list[Block]:
    """Its title's wording is its anchor too."""
    head = chapter_head(frame, wording, frame.style.say(wording))
    return [head, *prose(_rejoined(text), frame.style.reading, frame.width)]


def _rejoined(text: str) -> str:
    """A blank line parts paragraphs; a single line break is only how the text was typed."""
    return "\n".join(part.replace("\n", " ") for part in text.split("\n\n"))
