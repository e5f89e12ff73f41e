"""Print cards that hide a user's own words, or one of our themes."""

import re
from dataclasses import dataclass, replace
from itertools import chain, count, takewhile
from pathlib import Path

from shukuma_cards.errors import ShukumaError, require_one_of
from shukuma_cards.files.boards import board_text
from shukuma_cards.files.lists.rosters import read_roster
from shukuma_cards.files.lists.themes import read_themes
from shukuma_cards.files.numbers import require_few_enough
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.records import BOARD_SUFFIX
from shukuma_cards.files.writing import NewFile, require_writable, write_files
from shukuma_cards.game.deal import normal_seed
from shukuma_cards.game.grade import DIFFICULTIES
from shukuma_cards.game.rules import Rules
from shukuma_cards.game.sizes import FULL, SIZES
from shukuma_cards.jobs.children import note_adult_theme
from shukuma_cards.jobs.no_effect import no_effect, those_set
from shukuma_cards.jobs.options import (
    PageOptions,
    PrintOptions,
    RuleOptions,
    TableOptions,
    WordOptions,
)
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.page_setup import page_setup
from shukuma_cards.jobs.picking import picking
from shukuma_cards.jobs.printing import (
    card_files,
    card_run,
    cards_path,
    is_printed,
    is_web_page,
    key_wanted,
    most_cards,
    note_idle_options,
    note_nothing_printed,
    note_stale,
)
from shukuma_cards.look.template import Template
from shukuma_cards.messages import Field, short_list
from shukuma_cards.progress import Track, untracked
from shukuma_cards.puzzles.described import Described
from shukuma_cards.puzzles.theme_puzzle import (
    ThemePuzzle,
    described,
    graded_puzzle,
    puzzle_from_the_bag,
)
from shukuma_cards.puzzles.theme_sharing import cut_to_fit, shared_out
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.pages.theme_cards import theme_pages
from shukuma_cards.render.parts.theme_list import title_of
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.themes import Theme, our_themes, theme_named


@dataclass(frozen=True, kw_only=True)
class HideRequest:
    words_to_hide: Readable | None = None
    theme: str | None = None
    """The title of one of ours, or of one list among the words to hide."""
    size: str | None = None
    difficulty: str | None = None
    lower_case: bool | None = None
    show: str | None = None
    """`list` prints the words, `count` only how many, and `clues` what stood beside each."""
    describes: bool = False
    """Then files are written only if they are named."""
    seed: str = ""
    output: Path | None = None
    page: PageOptions = PageOptions()
    printing: PrintOptions = PrintOptions()
    rules: RuleOptions = RuleOptions()
    words: WordOptions = WordOptions()
    tables: TableOptions = TableOptions()


@job
def make_hidden_cards(request: HideRequest, track: Track = untracked) -> Outcome[list[Described]]:
    if on_screen := is_web_page(request.output):
        from shukuma_cards.jobs import play_page

        printing, page, rules = play_page.for_a_screen(
            request.printing, request.page, request.rules
        )
        request = replace(request, printing=printing, page=page, rules=rules)
    printing = request.printing
    terms = Terms(request.rules.over(Rules()), request.words.over(WordChoice()))
    with picking(request.tables) as picks:
        themes = _themes(request, picks, terms)
        entrants = read_roster(printing.players, picks) if printing.players else []
    setup = page_setup(request.page)
    setup = replace(setup, template=setup.template.in_lower_case(request.lower_case))
    if title := setup.title:  # It heads several lists, each of which keeps its own.
        themes = [x if themes[1:] and x.title else x._replace(title=title) for x in themes]
    path = cards_path(printing, request.output, _file_name(request))
    key = key_wanted(printing, path)
    inputs = [request.words_to_hide, *request.page.files, printing.players]
    if prints := is_printed(printing, request.output, describes=request.describes):
        _note_idle_options(request, path, key)
        require_writable(filter(None, [path, printing.key_file]), inputs)
    else:
        note_nothing_printed(printing, replace(request.page, title=None, template=None))

    puzzles = _puzzles(request, themes, setup.template.card.points, track)
    summary = list(map(described, puzzles))
    if not prints:
        return Outcome(summary)
    asked = {"is_listed": request.show != "count", "is_scored": bool(request.rules.given())}
    pages = theme_pages(**asked)
    run = card_run(
        printing, [entrant.name for entrant in entrants], len(puzzles), setup, terms, pages
    )
    cards = None if request.describes and not request.output else path
    keys = None if key == "none" else puzzles
    printouts = card_files(printing, None if on_screen else cards, run, puzzles, keys, track)
    if on_screen:
        printouts = chain([play_page.themes_page(path, setup, terms, puzzles, **asked)], printouts)
    boards = _board_files(cards or printing.key_file or path, puzzles, setup.template)
    return Outcome(summary, write_files(chain(printouts, boards), inputs))


def _themes(request: HideRequest, picks: Picks, terms: Terms) -> list[Theme]:
    source, name, shortest = request.words_to_hide, request.theme, terms.rules.min_length
    if source is not None:
        clues = None if request.show is None else request.show == "clues"
        themes = read_themes(
            source,
            picks,
            wants_titles=name is not None,
            clues=clues,
            unfiltered=terms.words.unfiltered,
        )
        themes = themes if name is None else [theme_named(name, themes, source)]
    elif name is not None:
        themes = [theme_named(name, our_themes())]
        note_adult_theme(request.page.template, themes[0])
    else:
        raise ShukumaError(
            "There are no words to hide. Give a file, or ", Field("theme", "NAME"), "."
        )
    entries = [entry for theme in themes for entry in theme.entries]
    if short := [entry.word for entry in entries if len(entry.word) < shortest]:
        raise ShukumaError(
            f"{short_list(short)} would be too short to count. Lower ", Field("min_length"), "."
        )
    if request.show == "clues" and not any(theme.has_clues for theme in themes):
        no_effect(["show"], "on words that have no clues beside them")
    return themes


def _puzzles(
    request: HideRequest, themes: list[Theme], is_scorable: bool, track: Track
) -> list[ThemePuzzle]:
    require_one_of("size of board", request.size or FULL.name, SIZES)
    require_one_of("difficulty", request.difficulty or DIFFICULTIES[0], DIFFICULTIES)
    seed, size = normal_seed(request.seed), SIZES[request.size or FULL.name]
    is_plain = len(themes) == 1 and size is FULL and is_scorable and not request.difficulty
    if request.words_to_hide is None:
        themes = [cut_to_fit(themes[0], size, seed)]
    elif is_plain and (puzzle := puzzle_from_the_bag(themes[0], seed)):
        return [puzzle]  # The same words and seed give the card that they always have.
    parts = [part for theme in themes for part in shared_out(theme, size)]
    require_few_enough(len(parts), *most_cards(on_screen=is_web_page(request.output)))
    tracked = track(parts, len(parts), "Hiding words")
    return [graded_puzzle(part, size, request.difficulty, seed) for part in tracked]


def _file_name(request: HideRequest) -> str:
    source = request.words_to_hide
    if source is None or request.theme:
        return "-".join(re.findall(r"\w+", (request.theme or "").casefold()))[:60] or "hidden"
    return "hidden" if source.name == "-" else source.stem


def _board_files(path: Path, puzzles: list[ThemePuzzle], template: Template) -> list[NewFile]:
    """Sheets that were played on a board need it, and the list may since have been edited."""

    def named(card: int) -> Path:
        return path.with_name(path.stem + f"-{card}" * bool(card) + BOARD_SUFFIX)

    names = [named(card) for card in range(1, len(puzzles) + 1)] if puzzles[1:] else [named(0)]
    others = [named(0), *takewhile(Path.exists, map(named, count(len(puzzles) + 1)))]
    note_stale([other for other in others if puzzles[1:] and other.exists()])
    return [
        NewFile(name, board_text(each.card, title_of(template, each.theme)).encode())
        for name, each in zip(names, puzzles, strict=True)
    ]


def _note_idle_options(request: HideRequest, path: Path, key: str) -> None:
    note_idle_options(request.printing, path, key, request.page, request.rules)
    if request.printing.board_only:
        idle = those_set(show=request.show, spelling=request.words.spelling)
        no_effect(idle, "with ", Field("board_only"))
    elif not request.rules.given():
        no_effect(
            request.words.given("spelling"), "unless a rule option puts the rules on the card"
        )
