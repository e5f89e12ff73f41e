"""Add up the results of several meetings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path, PurePath

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.events.league import League, Meeting
from shukuma_cards.files.csv_files import csv_bytes
from shukuma_cards.files.lists.meetings import read_meeting
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.workbooks import workbook_bytes
from shukuma_cards.files.writing import printout, require_writable, write_files
from shukuma_cards.game.names import storable
from shukuma_cards.jobs.no_effect import no_effect
from shukuma_cards.jobs.options import PageOptions, TableOptions
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.jobs.output import output_path
from shukuma_cards.jobs.picking import picking
from shukuma_cards.jobs.results_files import RESULTS_SUFFIXES, note_idle_page_options, suffix_of
from shukuma_cards.messages import counted
from shukuma_cards.notices import notify
from shukuma_cards.progress import Track, untracked


@dataclass(frozen=True, kw_only=True)
class LeagueRequest:
    results: Sequence[Readable]
    """From the earliest meeting to the latest."""
    best: int | None = None
    by_places: bool = False
    output: Path | None = None
    page: PageOptions = PageOptions()
    tables: TableOptions = TableOptions()


@job
def add_up_league(request: LeagueRequest, track: Track = untracked) -> Outcome[League]:
    files, output = _in_order(request.results), request.output
    inputs = [*files, *request.page.files]
    if output:
        require_writable([output_path(output, "", *RESULTS_SUFFIXES)], inputs)
    note_idle_page_options(request.page, [suffix_of(output)])
    if request.best and request.best > len(files):
        no_effect(["best"], f"with only {counted(len(files), 'meeting')}")
    with picking(request.tables) as picks:
        read = [read_meeting(file, picks) for file in track(files, len(files), "Reading results")]
    for (one, first), (other, second) in combinations(zip(files, read, strict=True), 2):
        if first == second:
            notify(f"{one} and {other} hold the same results, and both count.")
    meetings = [Meeting(*each) for each in zip(_names(files), read, strict=True)]
    league = League(meetings, request.best, request.by_places)
    league.note_near_namesakes()
    written = [printout(output, _file(league, output, request.page))] if output else []
    return Outcome(league, write_files(written, inputs))


def _in_order(files: Sequence[Readable]) -> Sequence[Readable]:
    """A wildcard puts week-10 before week-2."""
    if not 1 <= len(files) <= limits.MEETINGS:
        raise ShukumaError(f"Give the results of 1 to {limits.MEETINGS} meetings.")
    if len({each.resolve() if isinstance(each, Path) else each for each in files}) < len(files):
        raise ShukumaError("The same results are named twice. Name each file once.")
    if len({re.sub("[0-9]+", "9", str(each)) for each in files}) > 1:
        return files
    numbered = sorted(files, key=lambda each: list(map(int, re.findall("[0-9]+", str(each)))))
    # Shells differ on whether week-1.csv comes before week-10.csv.
    wild = sorted(files, key=str), sorted(files, key=lambda each: re.sub(r"\W", "", str(each)))
    return numbered if list(files) in wild else files


def _names(files: Sequence[Readable]) -> list[str]:
    """The least that tells them apart."""
    paths = [PurePath(str(each)) for each in files]
    for names in ([p.stem for p in paths], [p.parent.name for p in paths], [p.name for p in paths]):
        if len(set(names)) == len(names) and all(names):
            return list(map(storable, names))
    return [storable(f"{at}. {path.stem}") for at, path in enumerate(paths, 1)]


def _file(league: League, path: Path, page: PageOptions) -> bytes:
    if suffix_of(path) == ".csv":
        table = league.one_table()
        return csv_bytes(table.headings, table.rows)
    if suffix_of(path) == ".xlsx":
        standings, *others = league.tables()
        return workbook_bytes([standings._replace(title="League table"), *others])

    # Most leagues are only looked at, and need not wait for reportlab.
    from shukuma_cards.jobs.page_setup import page_setup
    from shukuma_cards.render.html.league import league_html
    from shukuma_cards.render.pages.league import league_pdf

    return (league_pdf if suffix_of(path) == ".pdf" else league_html)(page_setup(page), league)
