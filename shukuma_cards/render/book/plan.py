"""A book's plan: the order of its pages, and their margins."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import cycle
from typing import Any, NamedTuple

from shukuma_cards import limits
from shukuma_cards.books.printers import TRIMS
from shukuma_cards.books.recipe import FIRST_LAYOUT, Recipe, Section, rescaled
from shukuma_cards.errors import ShukumaError
from shukuma_cards.look.template import Template
from shukuma_cards.messages import About, counted
from shukuma_cards.puzzles.kinds import USUAL_KIND
from shukuma_cards.render.book import answer_pages, score_log, sections
from shukuma_cards.render.book import front_matter as front
from shukuma_cards.render.book.contents import Listed, contents_pages, described_contents
from shukuma_cards.render.book.optional_pages import closing_pages, opening_pages
from shukuma_cards.render.layout.blocks import Block, Frame, flow, gap, paragraph, stack
from shukuma_cards.render.layout.fitting import first_that_fits
from shukuma_cards.render.layout.style import INCH, Style
from shukuma_cards.render.pages.kinds import BookPages, book_pages
from shukuma_cards.render.parts.board import labelled_width, smallest_tile
from shukuma_cards.render.parts.cells import rows_of
from shukuma_cards.render.parts.filling import bordered_leaves
from shukuma_cards.render.parts.furniture import subhead
from shukuma_cards.render.parts.leaf import (
    BLANK_LEAF,
    FRONT_COVER,
    Leaf,
    Puzzles,
    chapter_head,
    plain_leaf,
)
from shukuma_cards.render.parts.puzzle_page import band_height

Examples = Mapping[str, Any]
"""The worked example of each kind that has one."""

_IN_FIRST_LAYOUT = (USUAL_KIND, "rummy")
_STAND_INS = 6
_SMALL_PAGE = 7  # A narrower trim, in inches, takes smaller type.


@dataclass(frozen=True)
class Plan:
    recipe: Recipe
    frame: Frame
    gutter: float
    leaves: list[Leaf]
    examples: Examples


class _Makings(NamedTuple):
    list_name: str
    examples: Examples
    pages: Mapping[str, BookPages]


def plan_book(
    recipe: Recipe, template: Template, list_name: str, examples: Examples, made: Puzzles
) -> Plan:
    """Refuses a book that its printer would, before any card is chosen."""
    profile = recipe.profile
    if recipe.layout == FIRST_LAYOUT:
        template = _as_first_paged(template)
    styles = cache(partial(_style, recipe, template))
    makings = _Makings(list_name, examples, {k: _pages_of(recipe, k, made) for k in recipe.kinds})
    plan = _plan(recipe, styles, makings)
    fewest, most = profile.fewest_pages, profile.page_limit(recipe.trim_name, recipe.stock)
    if fewest <= len(plan.leaves) <= most:
        return plan

    shares = recipe
    if max(s.count for s in recipe.sections) - min(s.count for s in recipe.sections) == 1:
        # They were equal before this count was shared among them.
        shares = replace(recipe, sections=tuple(replace(s, count=1) for s in recipe.sections))

    def pages(count: int) -> int:
        other = rescaled(shares, count)
        like = _stand_ins(other, recipe, made)
        kinds = {kind: _pages_of(other, kind, like) for kind in other.kinds}
        return len(_plan(other, styles, makings._replace(pages=kinds)).leaves)

    # Those that are made first take a page each at least.
    highest = most * recipe.puzzle_count / len(made) if made else limits.CARDS_IN_PDF
    counts = range(1, int(min(limits.CARDS_IN_PDF, highest)) + 1)
    first, last = bisect_left(counts, fewest, key=pages) + 1, bisect_right(counts, most, key=pages)
    remedy = f"Choose a count from {first:,} to {last:,}." if first <= last else "Shorten the text."
    raise ShukumaError(
        f"With {counted(recipe.puzzle_count, 'puzzle')} the book has {len(plan.leaves):,} pages, "
        f"and {profile.name} takes {fewest} to {most} at this size. {remedy}",
        About("count"),
    )


def _style(recipe: Recipe, template: Template, close_references: bool) -> Style:
    is_bound = recipe.profile.binding is not None
    return Style(
        template,
        small_page=TRIMS[recipe.trim_name][0] < _SMALL_PAGE,
        large_print=recipe.large_print,
        thick_lines=is_bound,
        grey_only=is_bound,
        tile_references=template.board.references_in_books,
        one_sided=not recipe.is_two_sided,
        close_references=close_references,
        first_layout=recipe.layout == FIRST_LAYOUT,
    )


def _stand_ins(other: Recipe, recipe: Recipe, made: Puzzles) -> Puzzles:
    """For the same book with another count: a few puzzles of each section, over and over."""
    like = {
        (section.kind, section.difficulty): [made[at] for at in span[:_STAND_INS] if at in made]
        for section, span in recipe.places()
    }
    return {
        place: puzzle
        for section, span in other.places()
        for place, puzzle in zip(span, cycle(like[section.kind, section.difficulty]), strict=False)
    }


def _as_first_paged(template: Template) -> Template:
    """Those pages had neither words to find nor an instruction, and have no room for them."""
    wording = template.wording | {"book": template.wording["book"] | {"instruction": ""}}
    return replace(template, card=replace(template.card, to_find=False), wording=wording)


def _plan(recipe: Recipe, styles: Callable[[bool], Style], makings: _Makings) -> Plan:
    """The gutter depends on the page count and the count on the gutter, so try each in turn."""
    profile, (width, height) = recipe.profile, TRIMS[recipe.trim_name]

    def with_gutter(gutter: float) -> Plan:
        across = (width - gutter - profile.beyond_gutter - profile.margin) * INCH
        style = styles(False)
        if labelled_width(style, smallest_tile(style)) > across:
            style = styles(True)
        frame = Frame(style, across, (height - 2 * profile.margin) * INCH - 2 * band_height(style))
        return Plan(recipe, frame, gutter, _leaves(frame, recipe, makings), makings.examples)

    def is_thin_enough(tried: tuple[Plan, float]) -> bool:
        plan, most_pages = tried
        return len(plan.leaves) <= most_pages

    plans = ((with_gutter(gutter), most_pages) for most_pages, gutter in profile.gutters)
    plan, _ = first_that_fits(plans, is_thin_enough)
    return plan


def _leaves(frame: Frame, recipe: Recipe, makings: _Makings) -> list[Leaf]:
    style, kinds = frame.style, makings.pages
    hints = list(_hints(frame, recipe))
    logged = [
        place
        for section, span in recipe.places()
        if kinds[section.kind].is_logged and style.template.card.points
        for place in span
    ]
    leaves = front.title_pages(frame, recipe) if recipe.profile.binding else [FRONT_COVER]
    leaves += front.copyright_pages(frame, recipe, makings.list_name)

    def from_the_right(more: list[Leaf]) -> None:
        if more:
            leaves.extend([BLANK_LEAF] * (len(leaves) % 2) + more)

    from_the_right(opening_pages(frame, recipe))
    entries = _listed(style, recipe, kinds, has_hints=bool(hints), has_log=bool(logged))
    from_the_right(_contents_and_introduction(frame, recipe, entries))
    for kind, pages in kinds.items():
        if pages.how_to:
            leaves += pages.how_to[1](frame, recipe.terms, makings.examples.get(kind))
    for section, span in recipe.places():
        from_the_right(_section(frame, recipe, section, span, kinds[section.kind]))
    if hints:  # They end on the right, so that no answer faces them.
        leaves += [BLANK_LEAF] * (1 - (len(leaves) + len(hints)) % 2) + hints
    from_the_right(score_log.log_leaves(frame, logged))
    from_the_right(list(_answers(frame, recipe, kinds)))
    leaves += closing_pages(frame, recipe)
    if not recipe.is_two_sided:
        return [leaf for leaf in leaves if leaf is not BLANK_LEAF]
    return leaves + [BLANK_LEAF] * (len(leaves) % 2)


def _listed(
    style: Style, recipe: Recipe, kinds: Mapping[str, BookPages], *, has_hints: bool, has_log: bool
) -> list[Listed]:
    say = style.say
    titles = [pages.how_to[0] for pages in kinds.values() if pages.how_to]
    entries = [Listed(title, say(title), about=say("book.about_how_to")) for title in titles]
    for section, span in recipe.places():
        title_at = kinds[section.kind].title_at
        entries.append(
            Listed(
                f"section-{span[0]}",
                sections.section_title(style, recipe, section, kinds[section.kind]),
                sections.span_of(style, span),
                [(place, title_at(style, place)) for place in span] if title_at else (),
                sections.section_text(style, section, kinds[section.kind]),
                section.difficulty,
            )
        )
    entries += [Listed("hints", say("book.hints"), about=say("book.about_hints"))] * has_hints
    entries += [Listed("log", say("book.log"), about=say("book.about_log"))] * has_log
    return [*entries, Listed("answers", say("key.title"), about=say("book.about_answers"))]


def _contents_and_introduction(frame: Frame, recipe: Recipe, entries: list[Listed]) -> list[Leaf]:
    """A few lines of introduction share their page with the contents."""
    if not recipe.introduction.strip():
        return contents_pages(frame, entries)
    title = frame.style.say("book.introduction")
    blocks = front.prose_chapter(frame, "book.introduction", recipe.introduction)
    top = stack([*blocks, gap(frame.style.double_gap)])
    if top.height < frame.height / 2 and recipe.layout != FIRST_LAYOUT:
        rest = frame._replace(height=frame.height - top.height)
        if contents := described_contents(rest, entries):
            return [plain_leaf(stack([top, contents]))]
    introduction = bordered_leaves(frame, list(flow(blocks, frame.height)), title)
    return contents_pages(frame, [Listed("book.introduction", title), *entries]) + introduction


def _pages_of(recipe: Recipe, kind: str, made: Puzzles) -> BookPages:
    is_as_first_paged = kind in _IN_FIRST_LAYOUT and recipe.layout == FIRST_LAYOUT
    pages = book_pages(f"{kind}_layout_1" if is_as_first_paged else kind)
    if not pages.fitted_to:
        return pages
    return pages.fitted_to({place: made[place] for place in recipe.places_of(kind)}, recipe.terms)


def _section(
    frame: Frame, recipe: Recipe, section: Section, span: range, pages: BookPages
) -> list[Leaf]:
    title = sections.section_title(frame.style, recipe, section, pages)
    first, *rest = pages.puzzle_leaves(frame, recipe.terms, span, title)
    if not sections.needs_opener(recipe, section):
        return [sections.as_opener(first, span, title), *rest]
    opening = sections.opener_pages(frame, section, span, title, pages)
    if pages.starts_on_left(frame):
        opening += [BLANK_LEAF] * (1 - len(opening) % 2)
    return [*opening, first, *rest]


def _hints(frame: Frame, recipe: Recipe) -> Iterator[Leaf]:
    title = frame.style.say("book.hints")
    for kind in recipe.kinds:
        if hints := book_pages(kind).hints:
            opening = _opening(frame, chapter_head(frame, "hints", title), hints.note)
            shape = partial(_in_one_column, hints.height(frame))
            places = recipe.places_of(kind)
            yield from answer_pages.answer_leaves(
                frame, places, shape, [hints.cell], opening, title
            )


def _in_one_column(height: float, frame: Frame) -> tuple[int, int]:
    return 1, rows_of(frame, height) if height <= frame.height else 0


def _answers(frame: Frame, recipe: Recipe, kinds: Mapping[str, BookPages]) -> Iterator[Leaf]:
    title = frame.style.say("key.title")
    heading = chapter_head(frame, "answers", title)
    for kind, pages in kinds.items():
        opening = _opening(frame, heading, pages.answer_note)
        for run in pages.answers(frame, recipe.places_of(kind)):
            yield from answer_pages.answer_leaves(frame, *run, opening, title)
            opening = gap(0)
        heading = subhead(frame.style, title, frame.width)


def _opening(frame: Frame, heading: Block, wording: str) -> Block:
    note = paragraph(frame.style.say(wording), frame.style.small, frame.width)
    return stack([heading, note, gap(frame.style.space)])
