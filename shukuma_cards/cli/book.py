"""`shukuma book`"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from shukuma_cards import limits
from shukuma_cards.cli import console, options
from shukuma_cards.cli.help import Grouped
from shukuma_cards.cli.paths import every_match
from shukuma_cards.jobs.options import CHOICES, RecipeOptions, RuleOptions, WordOptions
from shukuma_cards.messages import counted
from shukuma_cards.usual import USUAL_COUNT

if TYPE_CHECKING:
    from shukuma_cards.jobs.book_report import BookReport


_book_options = options.group(
    "changes",
    RecipeOptions,
    kind=click.option(
        "--kind", type=options.one_of(CHOICES["kind"]), help="Of puzzle.  [default: shukuma]"
    ),
    clues=options.clues,
    themes=click.option(
        "--themes", type=options.NAMED_FILE, help="Your titled lists of words, in place of ours."
    ),
    theme=click.option("--theme", multiple=True, metavar="NAME", help="Use only such themes."),
    size=options.size,
    show=click.option(
        "--show",
        type=options.one_of(("list", "clues")),
        help="A theme's words, or what stands beside them.  [default: any Clue column]",
    ),
    lower_case=options.lower_case,
    count=click.option(
        "--count",
        type=options.Between(1, limits.CARDS_IN_PDF),
        help=f"How many puzzles.  [default: {USUAL_COUNT}]",
    ),
    printer=click.option(
        "--for",
        "printer",
        type=options.one_of(CHOICES["printer"]),
        help="Who prints it.  [default: home]",
    ),
    trim=click.option(
        "--trim",
        "--paper",
        metavar="SIZE",
        help=f"{', '.join(CHOICES['trim'])} or letter.  [default: a4 at home, or 6x9]",
    ),
    stock=click.option("--stock", type=options.one_of(CHOICES["stock"]), help="[default: white]"),
    **options.LOOK,
    subtitle=click.option("--subtitle", help="[default: the number of puzzles]"),
    duplex=options.flag("--duplex", "At home, for printing on both sides of the paper."),
    volume=click.option(
        "--volume", type=options.Between(1, limits.VOLUME), help="Each has its own colours."
    ),
    game_name=click.option("--game-name", help="What to call the game, in place of Shukuma."),
    author=click.option("--author", help="For the cover, title page and copyright line."),
    isbn=click.option("--isbn", help="For the copyright page, and Lulu's barcode."),
    dedication=click.option("--dedication", help="For a page of its own."),
    belongs_to=options.flag("--belongs-to", "Add a page for the owner's name."),
    also_by=click.option(
        "--also-by",
        multiple=True,
        metavar="TITLE",
        help="Another of your books, for the last page.",
    ),
    closing=click.option("--closing", help="A few words for after the answers."),
    cover=click.option(
        "--cover",
        type=options.one_of(CHOICES["cover"]),
        help="Its design.  [default: one that suits the book]",
    ),
    cover_colour=click.option(
        "--cover-colour",
        "--cover-color",
        metavar="COLOUR",
        help="A name such as green, or a code such as 1a5f7a.",
    ),
    cover_word=click.option("--cover-word", metavar="WORD", help="The answer that it traces."),
    back_text=click.option("--back-text", help="For the back cover."),
    art=click.option("--art", type=options.NAMED_FILE, help="A picture for the cover."),
    logo=click.option("--logo", type=options.NAMED_FILE, help="A logo for the cover."),
    seed=options.seed,
    start=click.option(
        "--start", type=options.Between(1, limits.GAME_NUMBER), help="Count up from this game."
    ),
    avoid=click.option(
        "--avoid",
        multiple=True,
        type=options.NAMED_FILE,
        callback=every_match,
        metavar="EDITION",
        help="Use none of this earlier volume's cards.",
    ),
)


@click.command(
    cls=Grouped,
    epilog=options.examples(
        'book --count 100 --trim 6x9 --for kdp --title "Shukuma One" --author "Your Name"',
        "book --kind clues --count 100 --for kdp --volume 2 --cover medallion",
        "book --kind theme --themes lists.xlsx",
        "book --kind theme --template children --vocabulary children --count 30",
        "book --count 30 --large-print --paper letter",
        "book recipe.toml -o output/two.pdf --avoid output/one.edition.toml",
        "book output/one.edition.toml",
    ),
)
@click.argument("recipe", required=False, type=options.PATH)
@options.output(
    "The interior. Its cover, edition and list of words go beside it.  [default: output/book.pdf]"
)
@_book_options
@options.difficulty
@options.as_json
@options.rules
@options.words
@options.processes
def book(
    recipe: Path | None,
    output: Path | None,
    changes: RecipeOptions,
    difficulty: str | None,
    as_json: bool,
    rules: RuleOptions,
    words: WordOptions,
    processes: int | None,
) -> None:
    """Make a puzzle book, and a cover for its printer.

    RECIPE is a TOML file, which the options override; or a book's edition file, to reprint it.
    """
    from shukuma_cards.jobs.book import BookRequest, make_book

    request = BookRequest(
        recipe=recipe,
        changes=changes,
        difficulty=difficulty,
        output=output,
        rules=rules,
        words=words,
        processes=processes,
    )
    outcome = console.run(make_book, request)
    report = outcome.summary
    if as_json:
        files = list(map(str, outcome.files))
        console.say_json({"pages": report.pages, "files": files, "puzzles": [*report.described]})
    else:
        _show(report)
    for said in _to_declare(report.model_written):
        (console.note if as_json else console.say)(said)
    if not as_json:
        for edition in (file for file in outcome.files if file.suffix == ".toml"):
            console.say(f"Keep {edition}, which prints this book again.")
        console.say_paths(outcome.files)


def _to_declare(model_written: Mapping[str, bool]) -> Iterator[str]:
    rule = "model-written, and KDP asks publishers to declare AI-generated text."
    if ours := [name for name, is_copied in model_written.items() if not is_copied]:
        options = " and ".join(f"--{name} FILE" for name in ours)
        yield f"The {' and '.join(ours)} are {rule} To use only your own, start from {options}."
    if copied := [name for name, is_copied in model_written.items() if is_copied]:
        yield f"Some of your {' and '.join(copied)} are the same as ours, which are {rule}"


def _show(report: "BookReport") -> None:
    width, height = report.size
    console.say(f"{counted(report.puzzles, 'puzzle')}, for {report.printer}")
    console.say(f"  Pages   {report.pages}")
    bleed = f", with {report.bleed} in bleed" if report.bleed else ", no bleed"
    console.say(f"  Trim    {report.trim} ({width:.4g} x {height:.4g} in){bleed}")
    console.say(
        f"  Gutter  {report.gutter:g} in (the inside margin is {report.inside_margin:g} in)"
    )
    if cover := report.cover:
        text = "with text" if cover.has_spine_text else "too narrow for its text"
        console.say(f"  Spine   {cover.spine:.3f} in on {cover.stock} paper, {text}")
        console.say("  Cover   {:.3f} x {:.3f} in".format(*cover.size))
        console.say("Proofread before you publish: no word filter catches everything.")
