"""Make a puzzle book, its cover and its edition."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from shukuma_cards.books.authorship import model_written
from shukuma_cards.books.edition import blocked_answers, book_puzzles, with_numbers, worked_examples
from shukuma_cards.books.format_1 import printed_by_format_1
from shukuma_cards.books.printed import Printed, basis_of, clues_that_stand, printed_by
from shukuma_cards.books.printers import TRIMS, cover_size
from shukuma_cards.books.proof_list import PROOF_HEADINGS, proof_rows
from shukuma_cards.books.recipe import Recipe, with_difficulty, with_sections
from shukuma_cards.books.themed import wants_themes, with_theme_counts
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.clue_banks import open_clue_bank
from shukuma_cards.files.csv_files import csv_bytes
from shukuma_cards.files.lexicons import open_word_list
from shukuma_cards.files.recipes import (
    BookFile,
    book_file_from,
    edition_bytes,
    files_named,
    read_book_file,
    read_edition,
)
from shukuma_cards.files.records import EDITION_SUFFIX
from shukuma_cards.files.templates import left_in_english, read_template
from shukuma_cards.files.writing import NewFile, names_from, printout, require_writable, write_files
from shukuma_cards.jobs.book_themes import Stock, note_idle_on_themes, open_stock, themed_puzzles
from shukuma_cards.jobs.children import note_adult_book
from shukuma_cards.jobs.clue_options import note_idle_on_clues, note_idle_on_own_clues
from shukuma_cards.jobs.no_effect import asks_for_workers, no_effect
from shukuma_cards.jobs.options import RecipeOptions, RuleOptions, WordOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import output_path
from shukuma_cards.look.template import TEMPLATES, Template
from shukuma_cards.messages import Advice, Field, short_list
from shukuma_cards.notices import notify
from shukuma_cards.parallel import usable_cores
from shukuma_cards.progress import Track, untracked
from shukuma_cards.puzzles.kinds import CLUES, THEME, USUAL_KIND, Workshop, kind_named
from shukuma_cards.render.book.interior import Interior, interior_of
from shukuma_cards.render.book.plan import Plan, plan_book
from shukuma_cards.render.cover.jacket import Cover, Jacket
from shukuma_cards.words.word_list import WordList


@dataclass(frozen=True, kw_only=True)
class BookRequest:
    recipe: Path | dict[str, Any] | None = None
    """A recipe, an edition to print again, or the keys that such a file would hold."""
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
    model_written: dict[str, bool]
    """Which of `clues` and `themes` are ours, each with whether the user's file held them."""
    described: Iterator[dict[str, Any]]
    """Each puzzle, in order."""
    puzzle_page: int
    """The first that has one."""
    answer_page: int


@job
def make_book(request: BookRequest, track: Track = untracked) -> Outcome[BookReport]:
    source = request.recipe if isinstance(request.recipe, Path) else None
    stored = _book_file(request.recipe)
    asked = _overridden(stored.recipe, request)
    stock = cache(partial(open_stock, asked))
    recipe = sectioned(asked, request.difficulty, stock)
    name = source.name.removesuffix(EDITION_SUFFIX).removesuffix(".toml") if source else "book"
    path = output_path(request.output, name, ".pdf")
    cover_path, edition_path = (
        path.with_stem(f"{path.stem}-cover"),
        path.with_suffix(EDITION_SUFFIX),
    )
    inputs = files_named(recipe)
    words_path = _proof_path(path, inputs)
    require_writable([path, cover_path, words_path], [source, *inputs])
    require_writable([edition_path], inputs)

    template = read_template(recipe.template, recipe.font, recipe.bold_font)
    template = template.in_lower_case(recipe.lower_case).for_game(recipe.game_name)
    jacket = Jacket(recipe, template)
    volumes = [read_edition(Path(volume)) for volume in recipe.avoid]
    earlier = [volume.recipe for volume in volumes]
    _note_idle_options(request, recipe, earlier)
    if recipe.art and not jacket.shows_art:
        no_effect(["art"], f"on the {jacket.design} cover. The frame and full covers show it")
    _note_our_wording(recipe, template)
    note_adult_book(recipe)
    word_list = open_word_list(recipe.words)
    if recipe.words.file == "-":
        notify("The edition holds no copy of a list from standard input. Keep one, for reprints.")
    recipe = replace(recipe, trim=recipe.trim_name, words=word_list.stamped)
    workshop = Workshop(
        seed=recipe.seed,
        terms=recipe.terms,
        lexicon=word_list.printing,
        judging=lambda: word_list.judging,
        clue_bank=cache(partial(open_clue_bank, recipe.clues, word_list.printing)),
        processes=request.processes or usable_cores(),
        track=track,
    )
    printed = _printed_before(stored, recipe, word_list, workshop)
    if request.changes.clues and stored.printed and CLUES in stored.printed.puzzles:
        notify("The edition's clue puzzles are set afresh, from the clues that you have given.")
        printed = printed.without(CLUES)

    recipe, themed = themed_puzzles(recipe, stored, request.changes, volumes, stock, workshop)

    # Whatever the printer would refuse is found before any card is chosen.
    examples = worked_examples(recipe, printed, workshop)
    plan = plan_book(recipe, template, workshop.lexicon.name, examples, themed)

    edition, made = with_numbers(recipe, earlier, workshop)
    puzzles = book_puzzles(edition, printed, themed | made, workshop)
    _name_blocked(blocked_answers(edition, examples, puzzles))
    cover = jacket.all_round(puzzles, len(plan.leaves)) if recipe.profile.binding else None
    interior = interior_of(plan, jacket, puzzles, track)
    files = [printout(path, interior.pdf)]
    files += [printout(cover_path, cover.pdf)] if cover else []
    printed = printed_by(edition, examples, puzzles)
    files += _edition_files(edition, printed, edition_path, stored, source)
    proof = proof_rows(interior.mentions, cover.mentions if cover else {})
    files.append(printout(words_path, csv_bytes(PROOF_HEADINGS, proof)))
    written = write_files(files, [source, *inputs], outdated=[] if cover else [cover_path])
    return Outcome(_report(plan, interior, cover, puzzles, [*examples.values()]), written)


def _book_file(recipe: Path | dict[str, Any] | None) -> BookFile:
    if isinstance(recipe, Path):
        return read_book_file(recipe)
    return book_file_from(recipe, Path()) if recipe else BookFile(Recipe())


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
    return replace(
        recipe,
        year=recipe.year or date.today().year,
        rules=request.rules.over(base.rules),
        words=request.words.over(base.words),
    )


def sectioned(recipe: Recipe, difficulty: str | None, stock: Stock) -> Recipe:
    is_counted = recipe.numbers and all(section.count for section in recipe.sections)
    if wants_themes(recipe) and not is_counted:
        recipe = with_theme_counts(recipe, stock())
    recipe = with_sections(recipe)
    return with_difficulty(recipe, difficulty) if difficulty else recipe


def _note_idle_options(request: BookRequest, recipe: Recipe, earlier: list[Recipe]) -> None:
    changes, profile = request.changes, recipe.profile
    if not profile.binding:
        no_effect(changes.given("stock", "back_text"), "at home, where there is only a front cover")
    else:
        no_effect(changes.given("duplex"), f"at {profile.name}, which always prints both sides")
    if profile.binding and len(set(profile.binding.per_page.values())) == 1:
        no_effect(changes.given("stock"), f"at {profile.name}, whose papers make the same spine")
    if recipe.numbers:
        no_effect(asks_for_workers(request.processes), "on a book whose cards are chosen")
    if changes.kind not in recipe.kinds:
        no_effect(changes.given("kind"), "on sections that name their own kind")
    if CLUES not in recipe.kinds:
        no_effect(changes.given("clues"), "on a book with no clue puzzles")
    note_idle_on_themes(recipe, changes, request.words)
    if not recipe.uses_word_list and THEME not in recipe.kinds:
        idle = request.rules.given() | request.words.given() | changes.given("lower_case")
        no_effect(idle, "on puzzles without words")
    elif USUAL_KIND not in recipe.kinds and THEME not in recipe.kinds:
        note_idle_on_clues(
            request.rules, request.words, None if recipe.numbers else request.processes
        )
    if recipe.clues is not None and recipe.kinds == [CLUES]:
        note_idle_on_own_clues(request.words)
    if recipe.uses_word_list and recipe.clues is None:
        request.words.note_nothing_to_unfilter(recipe.words)
    for name, volume in zip(recipe.avoid, earlier, strict=True):
        if volume.seed != recipe.seed and not (THEME in recipe.kinds and THEME in volume.numbers):
            no_effect(["avoid"], f"for {name}, which has another seed and so other cards")


def _note_our_wording(recipe: Recipe, template: Template) -> None:
    if recipe.template not in TEMPLATES and (left := left_in_english(template)):
        notify(
            f"{recipe.template} replaces much of our wording but not all, so the book may have "
            f"some English. Copy these from wording.toml: {short_list(left)}."
        )


def _proof_path(interior: Path, inputs: list[Path]) -> Path:
    """A publisher's own list may well have the usual name."""
    usual, on_disk = (
        interior.with_name(f"{interior.stem}-words.csv"),
        [*filter(Path.exists, inputs)],
    )
    names = names_from(usual)
    path = next(each for each in names if not (each.exists() and any(map(each.samefile, on_disk))))
    if path != usual:
        notify(f"The book is made from {usual}, so the list for proofreading is {path}")
    return path


def _printed_before(
    stored: BookFile, recipe: Recipe, word_list: WordList, workshop: Workshop
) -> Printed:
    """What an edition printed, less whatever other rules or words would change."""
    if not stored.is_edition:
        return Printed()
    basis = stored.printed.basis if stored.printed else basis_of(stored.recipe)
    if basis != basis_of(recipe):
        if USUAL_KIND in recipe.kinds:
            notify(
                "The seed, rules or words differ from the edition's, so its answers are "
                "found afresh."
            )
        return clues_that_stand(stored.printed, recipe, workshop) if stored.printed else Printed()
    return stored.printed or printed_by_format_1(recipe, word_list, workshop)


def _name_blocked(found: Mapping[str, list[str]]) -> None:
    for word, places in found.items():
        notify(
            f"{word} has been blocked since this edition was made, and is still among its answers "
            f"({short_list(places)}). To leave it out, add it to the edition's deny list",
            Advice(", or give ", Field("deny", word)),
            ".",
        )


def _edition_files(
    edition: Recipe, printed: Printed, path: Path, stored: BookFile, source: Path | None
) -> list[NewFile]:
    """An edition that is printed again stays as it is. With changes, it makes another."""
    data = edition_bytes(edition, printed, path.parent)
    if not (source and path.exists() and source.samefile(path)):
        return [NewFile(path, data)]
    if edition_bytes(stored.recipe, stored.printed or printed, path.parent) == data:
        return []
    other = next(
        each for each in names_from(path) if not each.exists() or each.read_bytes() == data
    )
    notify(f"The changed book's edition is {other}. {path} still prints it without the changes.")
    return [NewFile(other, data)]


def _report(
    plan: Plan,
    interior: Interior,
    cover: Cover | None,
    puzzles: Mapping[int, Any],
    examples: list[Any],
) -> BookReport:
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
        model_written=model_written(recipe, [*puzzles.values(), *examples]),
        puzzle_page=interior.puzzle_page,
        answer_page=interior.answer_page,
        described=(
            kind_named(section.kind).described(puzzles[place])
            for section, span in recipe.places()
            for place in span
        ),
    )
