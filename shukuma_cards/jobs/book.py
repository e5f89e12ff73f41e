"""Make a puzzle book, its cover and its edition."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from shukuma_cards.books.corrections import clues_in, corrected, note_corrections
from shukuma_cards.books.edition import blocked_answers, book_puzzles, with_numbers, worked_examples
from shukuma_cards.books.format_1 import printed_by_format_1
from shukuma_cards.books.printed import Printed, basis_of, clues_that_stand, printed_by
from shukuma_cards.books.recipe import Recipe
from shukuma_cards.files.clue_banks import open_clue_bank, open_clues
from shukuma_cards.files.lexicons import open_word_list
from shukuma_cards.files.locks import prepare_to_lock
from shukuma_cards.files.recipes import BookFile, edition_bytes, files_named, read_edition
from shukuma_cards.files.writing import write_files
from shukuma_cards.jobs.book_files import book_paths, edition_files
from shukuma_cards.jobs.book_notices import name_blocked, note_idle_options
from shukuma_cards.jobs.book_report import BookReport
from shukuma_cards.jobs.book_request import (
    BookRequest,
    apart_from_corrections,
    book_file,
    overridden,
    sectioned,
)
from shukuma_cards.jobs.book_themes import open_stock, themed_puzzles
from shukuma_cards.jobs.children import note_adult_book
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.notices import notify
from shukuma_cards.parallel import usable_cores
from shukuma_cards.progress import Track, untracked
from shukuma_cards.puzzles.kinds import THEME, USUAL_KIND, Workshop
from shukuma_cards.words.clues import Clues
from shukuma_cards.words.word_list import WordList

if TYPE_CHECKING:
    from shukuma_cards.jobs.book_press import Press
    from shukuma_cards.render.book.plan import Plan

__all__ = ["BookRequest", "make_book"]


@job
def make_book(request: BookRequest, track: Track = untracked) -> Outcome[BookReport]:
    source = request.recipe if isinstance(request.recipe, Path) else None
    stored = book_file(request.recipe)
    request, correcting = apart_from_corrections(request, stored)
    asked = overridden(stored.recipe, request)
    stock = cache(partial(open_stock, asked))
    recipe = sectioned(asked, request.difficulty, stock)
    inputs = [*files_named(recipe), *filter(None, [correcting])]
    paths = book_paths(request.output, source, inputs)

    volumes = [read_edition(Path(volume)) for volume in recipe.avoid]
    earlier = [volume.recipe for volume in volumes]
    note_idle_options(request, recipe, earlier)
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
    corrections = Clues({})
    if correcting and stored.printed:
        corrections = open_clues(correcting, recipe.words, clues_in(stored.printed))

    press = cache(partial(_press, recipe))
    if THEME in recipe.kinds:
        press()  # Themed puzzles come before the plan, and a bad option should not wait for them.
    recipe, themed = themed_puzzles(recipe, stored, request.changes, volumes, stock, workshop)

    @cache
    def plan() -> "Plan":
        examples = corrected(worked_examples(recipe, printed, workshop), corrections)
        return press().plan(recipe, workshop.lexicon.name, examples, themed)

    edition, made = with_numbers(recipe, earlier, replace(workshop, meanwhile=plan))
    examples = plan().examples
    puzzles = corrected(book_puzzles(edition, printed, themed | made, workshop), corrections)
    if correcting:
        note_corrections([*puzzles.values(), *examples.values()], corrections)
    with press().drawing(plan(), puzzles, workshop.processes) as pages:
        name_blocked(blocked_answers(edition, examples, puzzles))
        printing = printed_by(edition, examples, puzzles)
        kept = edition_bytes(edition, printing, paths.edition.parent)
        tracked = track(pages, len(plan().leaves), "Drawing pages")
        report, pdfs, proof_list = press().run(plan(), puzzles, tracked, paths)
    files = [*pdfs, *edition_files(kept, printing, paths, stored), proof_list]
    outdated = [] if report.cover else [paths.cover]
    return Outcome(report, write_files(files, [source, *inputs], outdated=outdated))


def _press(recipe: Recipe) -> "Press":
    from shukuma_cards.jobs.book_press import Press  # Slow, so cards are chosen in the meantime.

    prepare_to_lock()
    return Press(recipe)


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
