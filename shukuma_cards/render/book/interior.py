"""A book's interior: the order of its pages, their margins, running heads and numbers."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from shukuma_cards import limits
from shukuma_cards.books.edition import Contents
from shukuma_cards.books.printers import TRIMS
from shukuma_cards.books.recipe import Recipe, Section, rescaled
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.names import tidy
from shukuma_cards.look.template import Template
from shukuma_cards.messages import counted
from shukuma_cards.progress import Track
from shukuma_cards.render.backends.pdf import Metadata, PdfPen
from shukuma_cards.render.book import answer_pages
from shukuma_cards.render.book import front_matter as front
from shukuma_cards.render.book import puzzle_pages as body
from shukuma_cards.render.layout.blocks import Frame, gap, paragraph, stack
from shukuma_cards.render.layout.pen import LEFT, RIGHT
from shukuma_cards.render.layout.style import INCH, Style
from shukuma_cards.render.parts.furniture import subhead
from shukuma_cards.render.parts.leaf import BLANK_LEAF, Leaf, chapter_head, flowed


@dataclass(frozen=True)
class Plan:
    recipe: Recipe
    frame: Frame
    gutter: float
    leaves: list[Leaf]


def plan_book(recipe: Recipe, template: Template, contents: Contents) -> Plan:
    """Refuses a book that its printer would, before any card is chosen."""
    profile = recipe.profile
    style = Style(
        template,
        small_page=TRIMS[recipe.page_size][0] < 7,
        large_print=recipe.large_print,
        thick_lines=profile.binding is not None,
        grey_only=profile.binding is not None,
    )
    plan = _plan(recipe, style, contents)
    fewest, most = profile.fewest_pages, profile.page_limit(recipe.page_size, recipe.stock)
    if fewest <= len(plan.leaves) <= most:
        return plan

    def pages(count: int) -> int:
        return len(_plan(rescaled(recipe, count), style, contents).leaves)

    counts = range(1, limits.CARDS_IN_PDF + 1)
    first, last = bisect_left(counts, fewest, key=pages) + 1, bisect_right(counts, most, key=pages)
    remedy = f"Choose a count from {first:,} to {last:,}." if first <= last else "Shorten the text."
    raise ShukumaError(
        f"With {counted(recipe.puzzles, 'puzzle')} the book has {len(plan.leaves):,} pages, and "
        f"{profile.name} takes {fewest} to {most} at this size. {remedy}"
    )


def _plan(recipe: Recipe, style: Style, contents: Contents) -> Plan:
    """The gutter depends on the page count and the count on the gutter, so try each in turn."""
    profile, (width, height) = recipe.profile, TRIMS[recipe.page_size]
    for most, gutter in profile.gutters:
        frame = Frame(
            style,
            (width - gutter - profile.beyond_gutter - profile.margin) * INCH,
            (height - 2 * profile.margin) * INCH - 2 * _band(style),
        )
        leaves = _leaves(frame, recipe, contents)
        if len(leaves) <= most:
            break
    return Plan(recipe, frame, gutter, leaves)


def _band(style: Style) -> float:
    """The height that a running head takes, and a page number likewise."""
    return style.small.leading + style.space * 0.5


def _leaves(frame: Frame, recipe: Recipe, contents: Contents) -> list[Leaf]:
    style, say = frame.style, frame.style.say
    cards = recipe.places_of("shukuma")
    entries = [("introduction", say("book.introduction"), "")] * bool(recipe.introduction.strip())
    entries += [("how-to-play", say("book.how_to_play"), "")] * bool(cards)
    entries += [
        (f"section-{span[0]}", body.section_title(style, section), body.span_of(style, span))
        for section, span in recipe.places()
    ]
    entries += [("log", say("book.log"), "")] * bool(cards) + [("answers", say("key.title"), "")]

    leaves = front.title_pages(frame, recipe)
    leaves += front.copyright_pages(frame, recipe, contents.list_name)

    def from_the_right(more: list[Leaf]) -> None:
        if more:
            leaves.extend([BLANK_LEAF] * (len(leaves) % 2) + more)

    from_the_right(front.contents_pages(frame, entries))
    if recipe.introduction.strip():
        leaves += front.introduction_pages(frame, recipe.introduction)
    if cards:
        leaves += front.how_to_play_pages(frame, recipe, contents)
    for section, span in recipe.places():
        from_the_right(_section(frame, recipe, contents, section, span))
    from_the_right(body.log_leaves(frame, cards))
    from_the_right(list(_answers(frame, recipe, contents)))
    return leaves + [BLANK_LEAF] * (len(leaves) % 2)


def _section(
    frame: Frame, recipe: Recipe, contents: Contents, section: Section, span: range
) -> list[Leaf]:
    title = body.section_title(frame.style, section)
    if section.kind == "rummy":
        from shukuma_cards.render.book import rummy_pages

        opener = body.opener(frame, section, span, rummy_pages.rules(frame))
        return flowed(frame, opener, title) + rummy_pages.puzzle_leaves(
            frame, contents, span, title
        )
    opening = flowed(frame, body.opener(frame, section, span), title)
    # The first puzzle is on the left, so that any page to write on faces its own puzzle.
    opening += [BLANK_LEAF] * (1 - len(opening) % 2)
    return opening + body.puzzle_leaves(frame, recipe.terms, contents, span, title)


def _answers(frame: Frame, recipe: Recipe, contents: Contents) -> Iterator[Leaf]:
    style = frame.style
    heading = chapter_head(frame, "answers", style.say("key.title"))
    for kind in dict.fromkeys(section.kind for section in recipe.sections):
        note = style.say("rummy.key" if kind == "rummy" else "key.legend")
        opening = stack([heading, paragraph(note, style.small, frame.width), gap(style.space)])
        shape, cell = answer_pages.answer_shape, answer_pages.answer_cell
        if kind == "rummy":
            from shukuma_cards.render.book import rummy_pages

            shape, cell = rummy_pages.answer_shape, rummy_pages.answer_cell
        places = recipe.places_of(kind)
        yield from answer_pages.answer_leaves(
            frame, places, shape, partial(cell, contents), opening
        )
        heading = subhead(style, style.say("key.title"), frame.width)


def interior_pdf(plan: Plan, track: Track) -> bytes:
    recipe, frame, style, profile = plan.recipe, plan.frame, plan.frame.style, plan.recipe.profile
    title = front.title_of(style, recipe)
    pen = PdfPen(style.body.font, None if profile.binding else Metadata(title, recipe.author))
    width, height = (side * INCH for side in TRIMS[recipe.page_size])
    margin, small = profile.margin * INCH, style.small
    head_line = margin + small.baseline()
    foot_line = height - margin - small.leading + small.baseline()
    for leaf in track(plan.leaves, len(plan.leaves), "Drawing pages"):
        with pen.page(width, height, profile.bleed * INCH):
            on_right = pen.pages % 2 == 1
            left = width - margin - frame.width if on_right else margin
            outer, inner = (RIGHT, LEFT) if on_right else (LEFT, RIGHT)
            leaf.body().draw(pen, left, margin + _band(style))
            if leaf.running_head:
                # A name too long for one line gives way to the other; neither is ever cut short.
                names = map(tidy, [leaf.running_head, title][:: 1 if on_right else -1])
                name = next((name for name in names if small.width(name) <= frame.width), "")
                pen.text(left + outer * frame.width, head_line, name, small, outer)
            if leaf.numbered:
                pen.text(left + outer * frame.width, foot_line, str(pen.pages), style.label, outer)
            if leaf.cross_reference:
                pen.refer(left + inner * frame.width, foot_line, leaf.cross_reference, small, inner)
    return pen.finish()
