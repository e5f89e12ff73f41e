"""Laying out a book and its cover, and then printing its puzzles in them."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager

from shukuma_cards.books.authorship import model_written
from shukuma_cards.books.printers import TRIMS, cover_size
from shukuma_cards.books.proof_list import PROOF_HEADINGS, proof_rows
from shukuma_cards.books.recipe import Recipe
from shukuma_cards.files.csv_files import csv_bytes
from shukuma_cards.files.templates import read_template
from shukuma_cards.files.writing import NewFile, printout
from shukuma_cards.jobs.book_files import BookPaths
from shukuma_cards.jobs.book_notices import note_our_wording
from shukuma_cards.jobs.book_report import BookReport, CoverReport
from shukuma_cards.jobs.no_effect import no_effect
from shukuma_cards.parallel import from_both_ends
from shukuma_cards.puzzles.kinds import kind_named
from shukuma_cards.render.backends.pdf_page import DrawnPage
from shukuma_cards.render.book.interior import Interior, interior_of, page_drawer
from shukuma_cards.render.book.plan import Examples, Plan, plan_book
from shukuma_cards.render.cover.jacket import Cover, Jacket
from shukuma_cards.render.parts.leaf import Puzzles


class Press:
    """Setting one up refuses a bad template, font, picture or colour."""

    def __init__(self, recipe: Recipe) -> None:
        template = read_template(recipe.template, recipe.font, recipe.bold_font)
        template = template.in_lower_case(recipe.lower_case).for_game(recipe.game_name)
        self._template, self._jacket = template, Jacket(recipe, template)
        if recipe.art and not self._jacket.shows_art:
            design = self._jacket.design
            no_effect(["art"], f"on the {design} cover. The frame and full covers show it")
        note_our_wording(recipe, template)

    def plan(self, recipe: Recipe, list_name: str, examples: Examples, made: Puzzles) -> Plan:
        """Refuses whatever the printer would, without waiting for the cards."""
        return plan_book(recipe, self._template, list_name, examples, made)

    def drawing(
        self, plan: Plan, puzzles: Puzzles, processes: int
    ) -> AbstractContextManager[Iterator[DrawnPage]]:
        """The interior's pages. Another core may begin on them at once."""
        numbers = range(1, len(plan.leaves) + 1)
        return from_both_ends(page_drawer(plan, self._jacket, puzzles), numbers, processes)

    def run(
        self, plan: Plan, puzzles: Puzzles, pages: Iterable[DrawnPage], paths: BookPaths
    ) -> tuple[BookReport, list[NewFile], NewFile]:
        """With its PDFs, and its list for proofreading."""
        jacket = self._jacket
        cover = jacket.all_round(puzzles, len(plan.leaves)) if plan.recipe.profile.binding else None
        interior = interior_of(plan, pages)
        proof = proof_rows(interior.mentions, cover.mentions if cover else {})
        pdfs = [printout(paths.interior, interior.pdf)]
        pdfs += [printout(paths.cover, cover.pdf)] if cover else []
        proof_list = printout(paths.proof_list, csv_bytes(PROOF_HEADINGS, proof))
        return _report(plan, interior, cover, puzzles), pdfs, proof_list


def _report(plan: Plan, interior: Interior, cover: Cover | None, puzzles: Puzzles) -> BookReport:
    recipe, profile, trim = plan.recipe, plan.recipe.profile, plan.recipe.trim_name
    return BookReport(
        puzzles=recipe.puzzle_count,
        printer=profile.name,
        pages=len(plan.leaves),
        trim=trim,
        size=TRIMS[trim],
        bleed=profile.bleed,
        gutter=plan.gutter,
        inside_margin=plan.gutter + profile.beyond_gutter,
        cover=CoverReport(
            cover_size(trim, cover.spine), cover.spine, cover.has_spine_text, recipe.stock
        )
        if cover
        else None,
        model_written=model_written(recipe, [*puzzles.values(), *plan.examples.values()]),
        puzzle_page=interior.puzzle_page,
        answer_page=interior.answer_page,
        described=(
            kind_named(section.kind).described(puzzles[place])
            for section, span in recipe.places()
            for place in span
        ),
    )
