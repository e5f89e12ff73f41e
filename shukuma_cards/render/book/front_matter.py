"""The pages before the puzzles: title, copyright, contents, introduction and how to play."""

from collections.abc import Iterator, Sequence
from functools import partial

from shukuma_cards.books.edition import Contents
from shukuma_cards.books.recipe import Recipe
from shukuma_cards.game.answer import Answer, first_ref
from shukuma_cards.game.card import Card
from shukuma_cards.game.rules import word_score
from shukuma_cards.render.layout.blocks import (
    Block,
    Frame,
    flow,
    gap,
    keep_with_next,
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
from shukuma_cards.render.parts.board import (
    centred_board,
    smallest_tile,
    tile_to_fit,
    word_in_tiles,
)
from shukuma_cards.render.parts.furniture import subhead
from shukuma_cards.render.parts.leaf import Leaf, chapter_head, flowed
from shukuma_cards.render.parts.rules_summary import reading_type, rules_in_full


def title_of(style: Style, recipe: Recipe) -> str:
    return recipe.title or style.say("book.title")


def subtitle_of(style: Style, recipe: Recipe) -> str:
    mixed = any(section.kind == "rummy" for section in recipe.sections)
    usual = style.say(
        "book.subtitle_with_rummy" if mixed else "book.subtitle", count=recipe.puzzles
    )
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
    return [Leaf(partial(shifted, page), numbered=False) for page in pages]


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
    return [Leaf(partial(shifted, page, down=drop), numbered=False) for page in pages]


def contents_pages(frame: Frame, entries: Sequence[tuple[str, str, str]]) -> list[Leaf]:
    """Each entry is an anchor, a title and a remark."""
    style, width, lettering = frame.style, frame.width, reading_type(frame.style)
    bold = style.strong.sized(lettering.size)
    room = width - bold.width("8888") - style.space

    def line(name: str, title: str, remark: str) -> Block:
        text = stack([paragraph(title, bold, room), paragraph(remark, style.body, room)])
        row = placed([(0, 0, text), (0, 0, reference(Reference(name, str), bold, width))])
        return stack([row, rule(style.rule, width, style.space * (1 if style.large_print else 2))])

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


def how_to_play_pages(frame: Frame, recipe: Recipe, contents: Contents) -> list[Leaf]:
    style, width, lettering = frame.style, frame.width, reading_type(frame.style)
    title = style.say("book.how_to_play")
    blocks = [chapter_head(frame, "how-to-play", title)]
    blocks += rules_in_full(style, recipe.terms, lettering, width)
    blocks += prose(style.say("book.targets"), lettering, width)
    if contents.example:
        *_, last_page = flow(blocks, frame.height)
        room = frame.height - stack(last_page).height
        blocks += _example(frame, recipe, *contents.example, room)
    return flowed(frame, blocks, title)


def _example(
    frame: Frame, recipe: Recipe, card: Card, answer: Answer, room: float
) -> Iterator[Block]:
    """On the same page as the rules if a fair-sized board fits there, or else on the next."""
    style, width, word, start = frame.style, frame.width, answer.word, first_ref(answer)
    facts = {"word": word, "start": start, "letters": len(word), "points": answer.points}
    text = style.say("book.example", row=start[0], column=start[1:], **facts)
    if recipe.rules.max_finds != 1 and (others := [s for s in answer.starts if s != start]):
        doubled = word_score(len(word), 2)
        text += " " + style.say("book.example_again", word=word, start=others[0], points=doubled)
    heading = subhead(style, style.say("book.example_heading"), width)
    caption = list(prose(text, reading_type(style), width))
    words = stack([heading, *caption]).height + style.space
    fair = min(style.least * 2.7, 0.7 * tile_to_fit(style, width, frame.height))
    if tile_to_fit(style, width, room - words) < max(fair, smallest_tile(style)):
        room = frame.height
    yield heading
    yield keep_with_next(centred_board(frame, card.tiles, room - words, answer))
    yield keep_with_next(gap(style.space))
    yield from caption
