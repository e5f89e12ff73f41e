"""Make a puzzle book, its cover and its edition."""

from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from shukuma_cards.books.edition import made_puzzles, with_numbers, worked_examples
from shukuma_cards.books.printers import TRIMS, cover_size
from shukuma_cards.books.recipe import Recipe, Section, with_sections
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.recipes import edition_bytes, read_edition, read_recipe
from shukuma_cards.files.records import EDITION_SUFFIX
from shukuma_cards.files.templates import read_template
from shukuma_cards.files.word_lists import open_word_list
from shukuma_cards.files.writing import (
    NewFile,
    names_from,
    printout,
    require_writable,
    write_files,
)
from shukuma_cards.jobs.options import RecipeOptions, RuleOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import output_path
from shukuma_cards.messages import Field
from shukuma_cards.notices import notify
from shukuma_cards.parallel import usable_cores
from shukuma_cards.progress import Track, untracked
from shukuma_cards.puzzles.kinds import USUAL_KIND, Workshop
from shukuma_cards.render.book.cover import Cover, cover_of
from shukuma_cards.render.book.interior import interior_pdf
from shukuma_cards.render.book.plan import Plan, plan_book


@dataclass(frozen=True, kw_only=True)
class BookRequest:
    recipe: Path | None = None
    """A recipe, or an edition to print again."""
    changes: RecipeOptions = RecipeOptions()
    difficulty: str | None = None
    output: Path | None = None
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()
    processes: int | None = None


class CoverReport(NamedTuple):
    size: tuple[float, float]
    spine: float
    has_spine_text: bool
    stock: str


class BookReport(NamedTuple):
    """What a printer's form asks for. Lengths are in inches."""

    puzzles: int
    printer: str
    pages: int
    trim: str
    size: tuple[float, float]
    bleed: float
    gutter: float
    inside_margin: float
    cover: CoverReport | None


@job
def make_book(request: BookRequest, track: Track = untracked) -> Outcome[BookReport]:
    source = request.recipe
    recipe = _overridden(read_recipe(source) if source else Recipe(), request)
    name = source.name.removesuffix(EDITION_SUFFIX).removesuffix(".toml") if source else "book"
    path = output_path(request.output, name, ".pdf")
    cover_path, edition_path = (
        path.with_stem(f"{path.stem}-cover"),
        path.with_suffix(EDITION_SUFFIX),
    )
    inputs = _files_named(recipe)
    require_writable([path, cover_path], [source, *inputs])
    require_writable([edition_path], inputs)

    template = read_template(recipe.template, recipe.font, recipe.bold_font)
    earlier = [read_edition(Path(volume)) for volume in recipe.avoid]
    word_list = open_word_list(recipe.words)
    workshop = Workshop(
        seed=recipe.seed,
        terms=recipe.terms,
        lexicon=word_list.listing,
        processes=request.processes or usable_cores(),
        track=track,
    )

    # Whatever the printer would refuse is found before any puzzle is chosen.
    examples = worked_examples(recipe, workshop)
    plan = plan_book(recipe, template, workshop.lexicon.name, examples)
    cover = None
    if recipe.profile.binding:
        cover = cover_of(recipe, template, examples.get(USUAL_KIND), len(plan.leaves))

    edition = with_numbers(recipe, earlier, workshop)
    edition = replace(edition, trim=edition.page_size, words=word_list.stamped)
    files = [printout(path, interior_pdf(plan, made_puzzles(edition, workshop), track))]
    files += [printout(cover_path, cover.pdf)] if cover else []
    files += _edition_files(edition, edition_path, source)
    written = write_files(files, [source, *inputs], outdated=[] if cover else [cover_path])
    return Outcome(_report(plan, cover), written)


def _overridden(base: Recipe, request: BookRequest) -> Recipe:
    changes = request.changes
    recipe = replace(base, **replace(changes, avoid=base.avoid + changes.avoid).given())
    if base.numbers:
        recounted = changes.count not in (None, sum(map(len, base.numbers.values())))
        rechosen = request.difficulty or changes.start or changes.avoid
        if recounted or rechosen or recipe.seed != base.seed:
            raise ShukumaError(
                "This file fixes the book's cards. For a new volume, leave it out as the recipe "
                "and give it with ",
                Field("avoid"),
                ".",
            )
    recipe = with_sections(
        replace(
            recipe,
            year=recipe.year or date.today().year,
            rules=request.rules.over(base.rules),
            words=request.words.over(base.words),
        )
    )
    if request.difficulty:
        only = Section(count=recipe.puzzles, difficulty=request.difficulty)
        recipe = replace(recipe, sections=(only,))
    return recipe


def _files_named(recipe: Recipe) -> list[Path]:
    names = recipe.template, recipe.font, recipe.bold_font, recipe.art, recipe.logo, *recipe.avoid
    return [Path(name) for name in (*names, recipe.words.file) if name]


def _edition_files(edition: Recipe, path: Path, source: Path | None) -> list[NewFile]:
    """An edition that is printed again stays as it is. With changes, it makes another."""
    data = edition_bytes(edition, path.parent)
    if not (source and path.exists() and source.samefile(path)):
        return [NewFile(path, data)]
    if edition_bytes(read_recipe(path), path.parent) == data:
        return []
    other = next(
        each for each in names_from(path) if not each.exists() or each.read_bytes() == data
    )
    notify(f"This book differs from {path}, which is left as it is. Its own edition is {other}")
    return [NewFile(other, data)]


def _report(plan: Plan, cover: Cover | None) -> BookReport:
    recipe, profile, trim = plan.recipe, plan.recipe.profile, plan.recipe.page_size
    return BookReport(
        puzzles=recipe.puzzles,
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
    )
