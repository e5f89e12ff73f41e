"""Puzzles as one web page to play, for `cards` and `hide`. Each imports this only if it must."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.lexicons import open_word_list
from shukuma_cards.files.writing import NewFile, printout
from shukuma_cards.game.card import Card
from shukuma_cards.game.rules import Rules
from shukuma_cards.jobs.no_effect import no_effect, those_set
from shukuma_cards.jobs.options import PageOptions, PrintOptions, RuleOptions
from shukuma_cards.jobs.printing import is_picture
from shukuma_cards.jobs.source import Source
from shukuma_cards.messages import Field
from shukuma_cards.progress import Track
from shukuma_cards.puzzles.clue_puzzle import CluePuzzle
from shukuma_cards.puzzles.playable import playable_clues, playable_hunts, playable_theme
from shukuma_cards.puzzles.theme_puzzle import ThemePuzzle
from shukuma_cards.referee.terms import Terms
from shukuma_cards.render.html.play import play_html
from shukuma_cards.render.pages.handout import PageSetup

_MAKING = "Making the page"


def for_a_screen(
    printing: PrintOptions, page: PageOptions, rules: RuleOptions
) -> tuple[PrintOptions, PageOptions, RuleOptions]:
    """Less those that only paper has a use for. A key file is still paper."""
    if printing.board_only:
        raise ShukumaError(
            "A web page is the whole puzzle. Leave out ",
            Field("board_only"),
            ", or give a file name ending in .pdf, .png or .svg.",
        )
    idle = those_set(players=printing.players, copies=(printing.copies or 1) > 1)
    idle += those_set(per_page=printing.per_page == 2, duplex=printing.duplex)
    idle += those_set(dpi=printing.dpi and not is_picture(printing.key_file))
    idle += those_set(mode=rules.mode == "board")
    kept = PrintOptions()
    if printing.key_file:
        dpi = printing.dpi if is_picture(printing.key_file) else None
        kept = PrintOptions(key=printing.key, key_file=printing.key_file, dpi=dpi)
    else:
        idle += [*printing.given("key"), *page.given("paper", "font", "bold_font")]
        idle += those_set(large_print=page.large_print)
        page = PageOptions(title=page.title, template=page.template)
    no_effect(idle, "on a web page")
    return kept, page, replace(rules, mode=None) if rules.mode == "board" else rules


def require_no_event(source: Source) -> None:
    if source.event:
        raise ShukumaError(
            "A web page holds its answers, so an event's cards can't be one. Give a file name "
            "ending in .pdf."
        )


def hunts_page(
    path: Path, setup: PageSetup, source: Source, cards: Sequence[Card], track: Track
) -> NewFile:
    puzzles = playable_hunts(cards, source.word_list(), source.terms.rules)
    return printout(path, play_html(setup, source.terms, track(puzzles, len(cards), _MAKING)))


def clues_page(path: Path, setup: PageSetup, source: Source, puzzles: Iterable[object]) -> NewFile:
    judging = source.word_list().judging
    playable = (playable_clues(cast(CluePuzzle, each), judging) for each in puzzles)
    return printout(path, play_html(setup, Terms(Rules(), source.terms.words), playable))


def themes_page(
    path: Path,
    setup: PageSetup,
    terms: Terms,
    puzzles: Sequence[ThemePuzzle],
    *,
    is_listed: bool,
    is_scored: bool,
) -> NewFile:
    judging = open_word_list(terms.words).judging
    playable = (playable_theme(each, judging, is_open=is_scored) for each in puzzles)
    return printout(path, play_html(setup, terms, playable, is_listed=is_listed))
