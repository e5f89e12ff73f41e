"""Scoresheets: gathering the lines of several files."""

from collections.abc import Callable, Sequence
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.cells import round_named
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.reading.pages import Page, is_an_aside, open_pages
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.sheets.evidence import Evidence, Signed
from shukuma_cards.files.sheets.layouts import read_page
from shukuma_cards.files.sheets.namesakes import by_player
from shukuma_cards.files.sheets.word_grid import require_no_headings
from shukuma_cards.referee.plays import Line


def read_sheets(
    paths: Sequence[Readable], picks: Picks | None = None, evidence: Evidence = Evidence()
) -> list[Line]:
    if not (lines := gathered_lines(paths, picks or Picks(), evidence, lambda _: False)):
        raise ShukumaError(
            f"{paths[0]} has no lines to score. Give columns headed Player, Start and Word, or a "
            "name and then lines such as: B9 STAR"
        )
    return lines


def gathered_lines(
    paths: Sequence[Readable], picks: Picks, evidence: Evidence, is_taken: Callable[[Page], bool]
) -> list[Line]:
    """With each player's name spelt as it first appears. Another reader may take a page first."""
    if len({path.resolve() if isinstance(path, Path) else path for path in paths}) < len(paths):
        raise ShukumaError("The same sheet is named twice. Name each file once.")
    signed = [each for path in paths for each in read_sheet(path, picks, evidence, is_taken)]
    require_no_headings(signed, evidence)
    lines = by_player(signed, picks, takes_turns=evidence.takes_turns)
    if (players := len({line.player for line in lines})) > limits.PLAYERS:
        raise ShukumaError(
            f"The sheets name {players:,} players, and the limit is {limits.PLAYERS:,}. "
            "Score them in smaller groups."
        )
    return lines


def read_sheet(
    path: Readable,
    picks: Picks,
    evidence: Evidence = Evidence(),
    is_taken: Callable[[Page], bool] = lambda _: False,
) -> list[Signed]:
    signed: list[Signed] = []
    with open_pages(path, limits.SHEET_BYTES, "sheet", picks) as pages:
        for page in pages:
            is_alone = len(pages) == 1 or page.is_picked
            is_titled = (len(pages) > 1 or page.is_picked) and round_named(page.title) is None
            owner = page.title if is_titled else path.stem
            if not is_alone and is_an_aside(page):
                advice = picks.to_read(page.title)
                page.leave_all_out(
                    "which by its name holds no sheets. If it does, rename it", advice
                )
            elif is_taken(page):
                continue
            elif lines := read_page(page, owner, picks, evidence, is_alone=is_alone):
                signed += lines
            elif not is_alone:
                page.leave_all_out("which has no words to score")
    return signed
