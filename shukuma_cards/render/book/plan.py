"""A book's plan: the order of its pages, and their margins."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from shukuma_cards import limits
from shukuma_cards.books.printers import TRIMS
from shukuma_cards.books.recipe import Recipe, Section, rescaled
from shukuma_cards.errors import ShukumaError
from shukuma_cards.look.template import Template
from shukuma_cards.messages import counted
from shukuma_cards.render.book import answer_pages, score_log, sections
from shukuma_cards.render.book import front_matter as front
from shukuma_cards.render.layout.blocks import Frame, gap, paragraph, stack
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.style import INCH, Style
from shukuma_cards.render.pages.kinds import book_pages
from shukuma_cards.render.parts.furniture import subhead
from shukuma_cards.render.parts.leaf import BLANK_LEAF, Leaf, chapter_head, flowed

Examples = Mapping[str, Any]
"""The worked example of each kind that has one."""

_SMALL_PAGE = 7  # A narrower trim, in inches, takes smaller type.


@dataclass(frozen=True)
class Plan:
    recipe: Recipe
    frame: Frame
    gutter: float
    leaves: list[Leaf]


def plan_book(recipe: Recipe, template: Template, list_name: str, examples: Examples) -> Plan:
    """Refuses a book that its printer would, before any card is chosen."""
    profile = recipe.profile
    style = Style(
        template,
        small_page=TRIMS[recipe.page_size][0] < _SMALL_PAGE,
        large_print=recipe.large_print,
        thick_lines=profile.binding is not None,
        grey_only=profile.binding is not None,
    )
    plan = _plan(recipe, style, list_name, examples)
    fewest, most = profile.fewest_pages, profile.page_limit(recipe.page_size, recipe.stock)
    if fewest <= len(plan.leaves) <= most:
        return plan

    def pages(count: int) -> int:
        return len(_plan(rescaled(recipe, count), style, list_name, examples).leaves)

    counts = range(1, limits.CARDS_IN_PDF + 1)
    first, last = bisect_left(counts, fewest, key=pages) + 1, bisect_right(counts, most, key=pages)
    remedy = f"Choose a count from {first:,} to {last:,}." if first <= last else "Shorten the text."
    raise ShukumaError(
        f"With {counted(recipe.puzzles, 'puzzle')} the book has {len(plan.leaves):,} pages, and "
        f"{profile.name} takes {fewest} to {most} at this size. {remedy}"
    )


def _plan(recipe: Recipe, style: Style, list_name: str, examples: Examples) -> Plan:
    """The gutter depends on the page count and the count on the gutter, so try each in turn."""
    profile, (width, height) = recipe.profile, TRIMS[recipe.page_size]

    def with_gutter(gutter: float) -> Plan:
        frame = Frame(
            style,
            (width - gutter - profile.beyond_gutter - profile.margin) * INCH,
            (height - 2 * profile.margin) * INCH - 2 * band_height(style),
        )
        return Plan(recipe, frame, gutter, _leaves(frame, recipe, list_name, examples))

    def is_thin_enough(tried: tuple[Plan, float]) -> bool:
        plan, most_pages = tried
        return len(plan.leaves) <= most_pages

    plans = ((with_gutter(gutter), most_pages) for most_pages, gutter in profile.gutters)
    plan, _ = first_that_fits(plans, is_thin_enough)
    return plan


def band_height(style: Style) -> float:
    """The height that a running head takes, and a page number likewise."""
    return style.small.leading + style.narrow_gap


def _leaves(frame: Frame, recipe: Recipe, list_name: str, examples: Examples) -> list[Leaf]:
    style, say = frame.style, frame.style.say
    kinds = {kind: book_pages(kind) for kind in recipe.kinds}
    how_to_play = [
        leaf
        for kind, pages in kinds.items()
        if pages.how_to_play
        for leaf in pages.how_to_play(frame, recipe.terms, examples.get(kind))
    ]
    logged = [
        place
        for section, span in recipe.places()
        if kinds[section.kind].is_logged
        for place in span
    ]
    entries = [("introduction", say("book.introduction"), "")] * bool(recipe.introduction.strip())
    entries += [("how-to-play", say("book.how_to_play"), "")] * bool(how_to_play)
    entries += [
        (
            f"section-{span[0]}",
            sections.section_title(style, section),
            sections.span_of(style, span),
        )
        for section, span in recipe.places()
    ]
    entries += [("log", say("book.log"), "")] * bool(logged) + [("answers", say("key.title"), "")]

    leaves = front.title_pages(frame, recipe) + front.copyright_pages(frame, recipe, list_name)

    def from_the_right(more: list[Leaf]) -> None:
        if more:
            leaves.extend([BLANK_LEAF] * (len(leaves) % 2) + more)

    from_the_right(front.contents_pages(frame, entries))
    if recipe.introduction.strip():
        leaves += front.introduction_pages(frame, recipe.introduction)
    leaves += how_to_play
    for section, span in recipe.places():
        from_the_right(_section(frame, recipe, section, span))
    from_the_right(score_log.log_leaves(frame, logged))
    from_the_right(list(_answers(frame, recipe)))
    return leaves + [BLANK_LEAF] * (len(leaves) % 2)


def _section(frame: Frame, recipe: Recipe, section: Section, span: range) -> list[Leaf]:
    pages, title = book_pages(section.kind), sections.section_title(frame.style, section)
    opening = flowed(frame, sections.opener(frame, section, span), title)
    if pages.starts_on_left:
        opening += [BLANK_LEAF] * (1 - len(opening) % 2)
    return opening + pages.puzzle_leaves(frame, recipe.terms, span, title)


def _answers(frame: Frame, recipe: Recipe) -> Iterator[Leaf]:
    style = frame.style
    heading = chapter_head(frame, "answers", style.say("key.title"))
    for kind in recipe.kinds:
        pages = book_pages(kind)
        note = paragraph(style.say(pages.answer_note), style.small, frame.width)
        opening = stack([heading, note, gap(style.space)])
        yield from answer_pages.answer_leaves(
            frame, recipe.places_of(kind), pages.answer_shape, pages.answer_cell, opening
        )
        heading = subhead(style, style.say("key.title"), frame.width)
