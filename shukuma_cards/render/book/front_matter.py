"""The pages before the puzzles: title, copyright, contents and introduction."""

from collections.abc import Sequence

from shukuma_cards.books.recipe import Recipe
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    flow,
    gap,
    paragraph,
    placed,
    prose,
    reference,
    rule,
    shifted,
    stack,
    text_lines,
)
from shukuma_cards.render.layout.pen import CENTRE, Reference
from shukuma_cards.render.layout.style import Style
from shukuma_cards.render.pages.kinds import book_pages
from shukuma_cards.render.parts.board import (
    word_in_tiles,
)
from shukuma_cards.render.parts.leaf import Leaf, chapter_head, flowed, plain_leaf
from shukuma_cards.render.parts.rules_summary import reading_type


def title_of(style: Style, recipe: Recipe) -> str:
    return recipe.title or style.say("book.title")


def subtitle_of(style: Style, recipe: Recipe) -> str:
    wordings = filter(None, (book_pages(kind).subtitle for kind in recipe.kinds))
    usual = style.say(next(wordings, "book.subtitle"), count=recipe.puzzles)
    return usual if recipe.subtitle is None else recipe.subtitle


def title_pages(frame: Frame, recipe: Recipe) -> list[Leaf]:
    style, width = frame.style, frame.width
    title, lesser = title_of(style, recipe), style.heading.sized(max(style.least, width / 24))
    big = style.title.sized(width / 9).fitted(title, width, style.heading.size, 4)
    subtitle = subtitle_of(style, recipe)
    plain = style.body.sized(lesser.size).fitted(subtitle, width, style.least, 3)
    top = [
        *text_lines(title, big, width, CENTRE),
        gap(style.space),
        *text_lines(subtitle, plain, width, CENTRE),
    ]
    author = text_lines(
        recipe.author, lesser.fitted(recipe.author, width, style.least, 2), width, CENTRE
    )
    emblem = word_in_tiles(style, "SHUKUMA", width, width / 6.2)
    spare = frame.height - stack([*top, emblem, *author]).height
    if spare < 4 * style.space:
        pages = list(map(stack, flow([*top, gap(style.space), *author], frame.height)))
    else:
        parts = [gap(spare * 0.3), *top, gap(spare * 0.16), emblem, gap(spare * 0.34), *author]
        pages = [stack(parts)]
    return [plain_leaf(shifted(page), numbered=False) for page in pages]


def copyright_pages(frame: Frame, recipe: Recipe, list_name: str) -> list[Leaf]:
    style, say = frame.style, frame.style.say
    notices = [
        say("book.copyright", year=str(recipe.year), author=recipe.author) if recipe.author else "",
        say("book.isbn", isbn=recipe.isbn) if recipe.isbn else "",
        say("book.credits", list=list_name),
        say("book.list_notice") if recipe.words.file is None else "",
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


def contents_pages(frame: Frame, entries: Sequence[tuple[str, str, str]]) -> list[Leaf]:
    """Each entry is an anchor, a title and a remark."""
    style, width, lettering = frame.style, frame.width, reading_type(frame.style)
    bold = style.strong.sized(lettering.size)
    room = width - bold.width("8888") - style.space

    def line(name: str, title: str, remark: str) -> Block:
        text = stack([paragraph(title, bold, room), paragraph(remark, style.body, room)])
        row = placed([(0, 0, text), (0, 0, reference(Reference(name, str), bold, width))])
        return stack(
            [row, rule(style.rule, width, style.space if style.large_print else style.double_gap)]
        )

    title = style.say("book.contents")
    return flowed(
        frame, [chapter_head(frame, "contents", title), *(line(*e) for e in entries)], title
    )


def introduction_pages(frame: Frame, text: str) -> list[Leaf]:
    title = frame.style.say("book.introduction")
    # A blank line parts paragraphs; a single line break is only how the text was typed.
    joined = "\n".join(part.replace("\n", " ") for part in text.split("\n\n"))
    blocks = prose(joined, reading_type(frame.style), frame.width)
    return flowed(frame, [chapter_head(frame, "introduction", title), *blocks], title)
