"""`shukuma book`"""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from shukuma_cards import limits
from shukuma_cards.books.printers import PRINTERS, STOCKS, TRIMS, cover_size
from shukuma_cards.books.recipe import USUAL_COUNT, Recipe, Section, with_sections
from shukuma_cards.cli import console, options
from shukuma_cards.cli.choices import files_named, output_path, rules_over, words_over, workers
from shukuma_cards.cli.options import Given
from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import counted
from shukuma_cards.notices import notify

if TYPE_CHECKING:
    from shukuma_cards.render.book.cover import Cover
    from shukuma_cards.render.book.plan import Plan

_book_options = options.group(
    "flags",
    count=click.option(
        "--count",
        type=options.Between(1, limits.CARDS_IN_PDF),
        help=f"How many puzzles.  [default: {USUAL_COUNT}]",
    ),
    printer=click.option(
        "--for", "printer", type=options.one_of(PRINTERS), help="Who prints it.  [default: home]"
    ),
    trim=click.option(
        "--trim",
        "--paper",
        metavar="SIZE",
        help=f"{', '.join(TRIMS)} or letter.  [default: a4 at home, or 6x9]",
    ),
    stock=click.option("--stock", type=options.one_of(STOCKS), help="[default: white]"),
    **options.LOOK,
    subtitle=click.option("--subtitle", help="[default: the number of puzzles]"),
    author=click.option("--author", help="For the cover, title page and copyright line."),
    isbn=click.option("--isbn", help="For the copyright page."),
    back_text=click.option("--back-text", help="For the back cover."),
    art=click.option("--art", type=options.NAMED_FILE, help="A picture for the cover."),
    logo=click.option("--logo", type=options.NAMED_FILE, help="A logo for the back cover."),
    seed=options.seed,
    start=click.option(
        "--start", type=options.Between(1, limits.GAME_NUMBER), help="Count up from this game."
    ),
    avoid=click.option(
        "--avoid",
        multiple=True,
        type=options.NAMED_FILE,
        metavar="EDITION",
        help="Use none of this earlier volume's cards.",
    ),
)


@click.command(
    epilog=options.examples(
        'book --count 100 --trim 6x9 --for kdp --title "Shukuma One" --author "Your Name"',
        "book --count 30 --large-print --paper letter",
        "book recipe.toml -o output/two.pdf --avoid output/one.edition.toml",
        "book output/one.edition.toml",
    )
)
@click.argument("recipe", required=False, type=options.PATH)
@options.output("The interior. Its cover and edition go beside it.  [default: output/book.pdf]")
@_book_options
@options.difficulty
@options.rules
@options.words
@options.jobs
def book(
    recipe: Path | None,
    output: Path | None,
    flags: Given,
    difficulty: str | None,
    rules: Given,
    words: Given,
    jobs: int | None,
) -> None:
    """Make a puzzle book, and a cover for its printer.

    RECIPE is a TOML file, which the options override; or a book's edition file, to reprint it.
    """
    from shukuma_cards.books.edition import made_puzzles, with_numbers, worked_examples
    from shukuma_cards.files.recipes import EDITION_SUFFIX, read_edition, read_recipe
    from shukuma_cards.files.templates import read_template
    from shukuma_cards.files.word_lists import open_word_list
    from shukuma_cards.files.writing import require_writable, write_files
    from shukuma_cards.puzzles.kinds import Workshop
    from shukuma_cards.render.book.interior import interior_pdf
    from shukuma_cards.render.book.plan import plan_book

    wanted = _overridden(
        read_recipe(recipe) if recipe else Recipe(), flags, difficulty, rules, words
    )
    name = recipe.name.removesuffix(EDITION_SUFFIX).removesuffix(".toml") if recipe else "book"
    path = output_path(output, name, ".pdf")
    cover_path, edition_path = (
        path.with_stem(f"{path.stem}-cover"),
        path.with_suffix(EDITION_SUFFIX),
    )
    inputs = [recipe, *map(Path, wanted.avoid), *files_named(vars(wanted), vars(wanted.words))]
    require_writable([path, cover_path], inputs)
    require_writable([edition_path], inputs[1:])

    template = read_template(wanted.template, wanted.font, wanted.bold_font)
    earlier = [read_edition(Path(volume)) for volume in wanted.avoid]
    word_list = open_word_list(wanted.words)
    lexicon = word_list.listing
    workshop = Workshop(
        seed=wanted.seed,
        terms=wanted.terms,
        lexicon=lexicon,
        processes=workers(jobs),
        track=console.track,
    )
    examples = worked_examples(wanted, workshop)
    plan = plan_book(wanted, template, lexicon.name, examples)
    cover = None
    if wanted.profile.binding:
        from shukuma_cards.render.book.cover import cover_of

        cover = cover_of(wanted, template, examples.get("shukuma"), len(plan.leaves))

    edition = with_numbers(wanted, earlier, workshop)
    edition = replace(edition, trim=edition.page_size, words=word_list.stamped)
    puzzles = made_puzzles(edition, workshop)
    files = {path: interior_pdf(plan, puzzles, console.track)} | (
        {cover_path: cover.pdf} if cover else {}
    )
    written = write_files(files | _edition_files(edition, edition_path, recipe), inputs)
    _report(plan, cover)
    console.say_paths(written)


def _overridden(
    base: Recipe, flags: Given, difficulty: str | None, rules: Given, words: Given
) -> Recipe:
    recipe = replace(base, **flags | {"avoid": base.avoid + flags.get("avoid", ())})
    if base.numbers:
        recounted = flags.get("count", 0) not in (0, sum(map(len, base.numbers.values())))
        if recounted or difficulty or recipe.seed != base.seed or flags.keys() & {"start", "avoid"}:
            raise ShukumaError(
                "This file fixes the book's cards. For a new volume, leave it out as the recipe "
                "and give it with --avoid."
            )
    recipe = with_sections(
        replace(
            recipe,
            year=recipe.year or date.today().year,
            rules=rules_over(base.rules, rules),
            words=words_over(base.words, words),
        )
    )
    if difficulty:
        recipe = replace(recipe, sections=(Section(count=recipe.puzzles, difficulty=difficulty),))
    return recipe


def _edition_files(edition: Recipe, path: Path, source: Path | None) -> dict[Path, bytes]:
    """An edition file may be the only record of a published book, so none is ever lost."""
    from shukuma_cards.files.recipes import EDITION_SUFFIX, edition_bytes, read_recipe
    from shukuma_cards.files.writing import unused

    data = edition_bytes(edition, path.parent)
    if not path.exists():
        return {path: data}
    try:
        old = read_recipe(path)
    except ShukumaError:
        old = Recipe()
    if source and source.samefile(path):
        unchanged = edition_bytes(old, path.parent) == data
        return {} if unchanged else {unused(path, EDITION_SUFFIX): data}
    if (old.seed, old.numbers) == (edition.seed, edition.numbers):
        return {path: data}
    aside = path.with_name(path.name.removesuffix(EDITION_SUFFIX) + f"-previous{EDITION_SUFFIX}")
    aside = unused(aside, EDITION_SUFFIX)
    notify(f"This replaces a book with other cards. Its edition is kept as {aside}")
    return {aside: path.read_bytes(), path: data}


def _report(plan: "Plan", cover: "Cover | None") -> None:
    recipe, profile = plan.recipe, plan.recipe.profile
    width, height = TRIMS[recipe.page_size]
    inside = plan.gutter + profile.beyond_gutter
    console.say(f"{counted(recipe.puzzles, 'puzzle')}, for {profile.name}")
    console.say(f"  Pages   {len(plan.leaves)}")
    bleed = f", with {profile.bleed} in bleed" if profile.bleed else ", no bleed"
    console.say(f"  Trim    {recipe.page_size} ({width:.4g} x {height:.4g} in){bleed}")
    console.say(f"  Gutter  {plan.gutter:g} in (the inside margin is {inside:g} in)")
    if cover:
        text = "with text" if cover.has_spine_text else "too narrow for its text"
        console.say(f"  Spine   {cover.spine:.3f} in on {recipe.stock} paper, {text}")
        console.say(
            "  Cover   {:.3f} x {:.3f} in".format(*cover_size(recipe.page_size, cover.spine))
        )
        console.say("Proofread before you publish: no word filter catches everything.")
