"""Scoresheets typed as a table, and gathering the lines of several files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.decoding import NamedBytes, Readable
from shukuma_cards.files.paper_sheets import read_paper
from shukuma_cards.files.rosters import NAME_HEADINGS, has_name, name_in
from shukuma_cards.files.tables import Record, csv_bytes, is_total, read_pages, whole_number
from shukuma_cards.game.grid import tidy_ref
from shukuma_cards.game.letters import as_played
from shukuma_cards.game.names import name_key
from shukuma_cards.messages import quoted
from shukuma_cards.notices import notify
from shukuma_cards.referee.plays import Line

_HEADINGS = NAME_HEADINGS | {
    "word": ("word", "words", "wordfound", "wordplayed", "answer", "play"),
    "start": (
        *("start", "starts", "ref", "gridref", "gridreference", "reference", "starttile"),
        *("startref", "startingtile", "firsttile", "tile", "position", "square", "cell", "from"),
        *("at", "grid", "location", "coordinate", "coordinates"),
    ),
    "round": ("round", "roundno", "roundnumber", "rnd", "rd"),
    "points": ("points", "pts", "wordscore", "score", "claimed", "value"),
    "total": ("total", "runningtotal", "cumulative", "totalscore", "score"),
}
_WRITTEN_HEADINGS = ("player", "start", "word")
_REF = re.compile(r"[A-Za-z][0-9]{1,2}")


def read_sheets(paths: Sequence[Readable]) -> list[Line]:
    """Every line, with each player's name spelt as it first appears."""
    if len({path.resolve() if isinstance(path, Path) else path for path in paths}) < len(paths):
        raise ShukumaError("The same sheet is named twice. Name each file once.")
    names: dict[str, str] = {}
    spelt: dict[str, str] = {}
    lines = []
    for line in (line for path in paths for line in read_sheet(path)):
        if line.player not in spelt:
            spelt[line.player] = names.setdefault(name_key(line.player), line.player)
        name = spelt[line.player]
        lines.append(line if name == line.player else replace(line, player=name))
    if len(names) > limits.PLAYERS:
        raise ShukumaError(
            f"The sheets name {len(names):,} players, and the limit is {limits.PLAYERS:,}. "
            "Score them in smaller groups."
        )
    if not lines:
        raise ShukumaError(
            f"{paths[0]} has no lines to score. Give columns headed Player, Start and Word, or a "
            "name and then lines such as: B9 STAR"
        )
    return lines


def rows_as_sheet(name: str, rows: Iterable[Sequence[str]]) -> NamedBytes:
    """Rows of player, start and word, to be read as any other sheet is."""
    return NamedBytes(name, csv_bytes(_WRITTEN_HEADINGS, rows))


def sheet_bytes(lines: Iterable[Line]) -> bytes:
    return csv_bytes(_WRITTEN_HEADINGS, ((x.player, x.start, x.word) for x in lines))


def read_sheet(path: Readable) -> Iterator[Line]:
    pages = read_pages(path, limits.SHEET_BYTES, "sheet")
    tables = [page.records(_HEADINGS, _heads_sheet) for page in pages]
    for page, table in zip(pages, tables, strict=True):
        if table:
            yield from _from_table(table, page.title if len(pages) > 1 else path.stem)
        elif not any(tables):
            yield from read_paper(page)
        elif next(page.lines(), None):
            notify(f"{path}: left out worksheet {quoted(page.title)}, which has no Word column.")


def _heads_sheet(columns: set[str]) -> bool:
    return "word" in columns and ("start" in columns or has_name(columns))


def _from_table(records: Iterable[Record], title: str) -> Iterator[Line]:
    """A name or round written once stands for the rows beneath it, as in merged cells."""
    player, round_number = "", None
    for record in records:
        cells, place = record.cells, record.place
        name = name_in(record) if has_name(set(cells)) else title
        if not player and not has_name(set(cells)):
            notify(f"{place}: with no Player column, these lines all count for {quoted(title)}.")
        start, word = cells.get("start", ""), as_played(cells["word"])
        if _sums_up(name, start, word, cells):
            continue
        with blaming(place):
            if record.strays:
                raise ShukumaError(
                    f"{quoted(record.strays[0])} is under no heading. Move it, head its column, "
                    "or put quotes round a name that has a comma."
                )
            if start and not word:
                raise ShukumaError(f"The start {quoted(start)} has no word. Add it, or clear it.")
            player = name or player
            if word and not player:
                raise ShukumaError("This line has no player. Add the name.")
            written = re.sub(r"(?i)^r(ou)?n?d? ?", "", cells.get("round", ""))
            round_number = whole_number(written, "round") if written else round_number
            points = whole_number(cells.get("points", ""), "points figure")
            total = whole_number(cells.get("total", ""), "total")
        starts = re.split("[ ,;/]+", start)
        if len(starts) > 1 and all(map(_REF.fullmatch, starts)):
            # One figure for several finds is checked through the running total alone.
            yield from (Line(player, tidy_ref(s), word, round_number, place=place) for s in starts)
        elif word or name:
            start = "" if start in ("-", "–", "—") else tidy_ref(start)
            yield Line(player, start, word, round_number, points, total, place)


def _sums_up(name: str, start: str, word: str, cells: dict[str, str]) -> bool:
    """A row of totals. TOTAL is also a word, but then it has a player or a start."""
    if is_total(name) or is_total(start) or is_total(cells.get("round", "")):
        return not word.isalpha()
    return is_total(word) and not start and (not name or not word.isalpha())
