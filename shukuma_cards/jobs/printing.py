"""Cards to files, as `cards` and `hide` both make them: class sets, key files and pictures."""

from collections.abc import Iterable, Iterator
from itertools import count, takewhile
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, require_one_of
from shukuma_cards.files.numbers import require_few_enough
from shukuma_cards.files.writing import NewFile, printout
from shukuma_cards.jobs.no_effect import no_effect, those_set
from shukuma_cards.jobs.options import CHOICES, PageOptions, PrintOptions, RuleOptions
from shukuma_cards.jobs.output import output_path
from shukuma_cards.messages import Field, short_list
from shukuma_cards.notices import notify
from shukuma_cards.progress import Track
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.backends.png import pngs
from shukuma_cards.render.pages.bare_board import board_svgs, boards_pdf
from shukuma_cards.render.pages.cards import CardRun, cards_pdf
from shukuma_cards.render.pages.handout import PageSetup
from shukuma_cards.render.pages.kinds import CardPages, HasCard

_SUFFIXES = (".pdf", ".png")
_USUAL_DPI = 300


def is_picture(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == ".png"


def is_svg(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == ".svg"


def is_web_page(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == ".html"


def is_printed(printing: PrintOptions, output: Path | None, *, describes: bool) -> bool:
    """Cards that are described are printed only to a file that is named."""
    return bool(not describes or output or printing.key_file)


def most_cards(*, on_screen: bool) -> tuple[int, str]:
    return (
        (limits.CARDS_IN_PAGE, "in a web page") if on_screen else (limits.CARDS_IN_PDF, "in a PDF")
    )


def cards_path(printing: PrintOptions, given: Path | None, name: str) -> Path:
    if is_svg(given) and not printing.board_only:
        raise ShukumaError(
            f"Can't write {given}: an SVG holds only the grid. Add ",
            Field("board_only"),
            ", or give a file name ending in .pdf or .png.",
        )
    return output_path(given, name, *_SUFFIXES, ".svg" if printing.board_only else ".html")


def card_run(
    printing: PrintOptions,
    names: list[str],
    cards: int,
    setup: PageSetup,
    terms: Terms,
    pages: CardPages,
    round_name: str = "",
) -> CardRun:
    return CardRun(
        setup=setup,
        terms=terms,
        pages=pages,
        round_name=round_name,
        players=_names_on_copies(printing, names or [""], cards),
        per_page=printing.per_page or 1,
        duplex=bool(printing.duplex),
    )


def _names_on_copies(printing: PrintOptions, names: list[str], cards: int) -> list[str]:
    """Whom each copy of a card is for."""
    copies = printing.copies or 1
    require_few_enough(cards * len(names) * copies, limits.CARDS_IN_PDF, "in a PDF")
    if printing.board_only and (printing.players or copies > 1 or printing.per_page == 2):
        raise ShukumaError(
            Field("board_only"), " draws just the grid. Leave out the class-set options."
        )
    return [name for name in names for _ in range(copies)]


def key_wanted(printing: PrintOptions, output: Path | None, *, secret: bool = False) -> str:
    """A picture, a bare grid or an event's card comes alone, unless its answers are asked for."""
    alone = secret or printing.board_only or is_picture(output)
    usual = "none" if alone and not printing.key_file else "top"
    key = usual if printing.key is None else printing.key
    require_one_of("kind of key", key, CHOICES["key"])
    if printing.board_only and not printing.key_file:
        return "none"
    if printing.key_file:
        if key == "none":
            raise ShukumaError(
                Field("key_file"), " has no answers to hold. Leave out ", Field("key", "none"), "."
            )
        output_path(printing.key_file, "", *_SUFFIXES)
    return key


def note_idle_options(
    printing: PrintOptions, output: Path | None, key: str, page: PageOptions, rules: RuleOptions
) -> None:
    if not (is_picture(output) or is_picture(printing.key_file)):
        no_effect(printing.given("dpi"), "on an SVG" if is_svg(output) else "on a PDF")
    if key == "none" or printing.key_file:
        no_effect(those_set(duplex=printing.duplex), "unless cards and answers are in one file")
    if printing.board_only:
        idle = those_set(
            title=page.title, key=printing.key in ("top", "full") and not printing.key_file
        )
        idle += rules.given("mode", "variation", "limit", "max_finds")
        if not printing.key_file:
            idle += [*page.given("paper"), *rules.given("min_length")]
        no_effect(idle, "with ", Field("board_only"))


def note_nothing_printed(printing: PrintOptions, page: PageOptions) -> None:
    idle = [*page.given(), *printing.given("key", "per_page", "players", "duplex")]
    idle += those_set(copies=(printing.copies or 1) > 1)
    no_effect([*idle, *printing.given("board_only", "dpi")], "without ", Field("output"))


def card_files(
    printing: PrintOptions,
    path: Path | None,
    run: CardRun,
    puzzles: Iterable[HasCard],
    keys: Iterable[HasCard] | None,
    track: Track,
) -> Iterator[NewFile]:
    """Made one at a time, for a long run of pictures would not fit in memory."""

    def numbered(target: Path, pages: Iterable[bytes]) -> Iterator[NewFile]:
        for page, data in enumerate(pages, 1):
            yield printout(_picture(target, page), data)
        if target.exists():
            later = (_picture(target, number) for number in count(page + 1))
            note_stale([p for p in takewhile(Path.exists, later) if p != printing.key_file])

    def files(target: Path, pdf: bytes) -> Iterable[NewFile]:
        if is_picture(target):
            return numbered(target, pngs(pdf, printing.dpi or _USUAL_DPI, track))
        return [printout(target, pdf)]

    if path and printing.board_only:
        boards = run.setup, (puzzle.card for puzzle in puzzles)
        if is_svg(path):
            yield from numbered(path, board_svgs(*boards))
        else:
            yield from files(path, boards_pdf(*boards))
    elif path:
        yield from files(path, cards_pdf(run, puzzles, None if printing.key_file else keys))
    if printing.key_file:
        yield from files(printing.key_file, cards_pdf(run, None, keys))


def _picture(first: Path, page: int) -> Path:
    return first.with_stem(f"{first.stem}-{page}") if page > 1 else first


def note_stale(files: list[Path]) -> None:
    if files:
        notify(f"Left from an earlier run, and not part of this one: {short_list(files)}.")
