"""Scoresheets: gathering the lines of several files."""

from collections.abc import Sequence
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.cells import round_named
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.reading.pages import is_an_aside, open_pages
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.sheets.evidence import Evidence, Signed
from shukuma_cards.files.sheets.layouts import read_page
from shukuma_cards.files.sheets.namesakes import by_player
from shukuma_cards.referee.plays import Line


def read_sheets(
    paths: Sequence[Readable], picks: Picks | None = None, evidence: Evidence = Evidence()
) -> list[Line]:
    """Every line, with each player's name spelt as it first appears."""
    if len({path.resolve() if isinstance(path, Path) else path for path in paths}) < len(paths):
        raise ShukumaError("The same sheet is named twice. Name each file once.")
    picks = picks or Picks()
    signed = [each for path in paths for each in read_sheet(path, picks, evidence)]
    lines = by_player(signed, picks, takes_turns=evidence.takes_turns)
    if (players := len({line.player for line in lines})) > limits.PLAYERS:
        raise ShukumaError(
            f"The sheets name {players:,} players, and the limit is {limits.PLAYERS:,}. "
            "Score them in smaller groups."
        )
    if not lines:
        raise ShukumaError(
            f"{paths[0]} has no lines to score. Give columns headed Player, Start and Word, or a "
            "name and then lines such as: B9 STAR"
        )
    return lines


def read_sheet(path: Readable, picks: Picks, evidence: Evidence = Evidence()) -> list[Signed]:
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
            elif lines := read_page(page, owner, picks, evidence, is_alone=is_alone):
                signed += lines
            elif not is_alone:
                page.leave_all_out("which has no words to score")
    return signed
