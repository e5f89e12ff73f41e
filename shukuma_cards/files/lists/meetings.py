"""A meeting's results, as `score` wrote them: JSON, CSV or xlsx."""

import json
import re
from collections.abc import Iterator

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.events.league import Result
from shukuma_cards.files.lists.name_columns import NAME_ROLES, name_columns, name_in, wants_a_name
from shukuma_cards.files.lists.name_lists import is_summary
from shukuma_cards.files.lists.our_results import OUR_OTHER_COLUMNS, pass_over_the_others
from shukuma_cards.files.reading.cells import (
    DASHES,
    checked_name,
    is_no_score,
    is_number,
    whole_number,
)
from shukuma_cards.files.reading.decoding import NamedBytes, Readable, decode, name_of, read_bytes
from shukuma_cards.files.reading.headers import Form, headed_tables
from shukuma_cards.files.reading.headings import Role
from shukuma_cards.files.reading.pages import open_pages
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.reading.tables import Table, peek, row_text
from shukuma_cards.game.names import name_key, storable
from shukuma_cards.messages import quoted
from shukuma_cards.notices import notify
from shukuma_cards.referee.ranks import ranked

_WHAT = "file of results"
_SCORE = Role("score", is_number, "score", "points total pts", unless="previous", is_main=True)
_RANK = Role("rank", is_number, "rank place position", unless="sum best")
_FORM = Form(
    (_SCORE, _RANK, *NAME_ROLES), lambda has: ["score"] * ("score" not in has) + wants_a_name(has)
)
_REMEDY = "Give the JSON, CSV or xlsx that `score` wrote."


def read_meeting(path: Readable, picks: Picks) -> dict[str, Result]:
    """Of those who played."""
    file = NamedBytes(name_of(path), read_bytes(path, limits.RESULTS_BYTES, _WHAT))
    is_json = file.data[:40].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \r\n")[:1] == b"{"
    results: dict[str, Result] = {}
    seen = set()
    for name, result in list(_from_json(file) if is_json else _from_pages(file, picks)):
        if name_key(name) in seen:
            raise ShukumaError(
                f"{file}: {quoted(name)} has two scores. Keep one, or add an initial."
            )
        if max(abs(result.score), result.rank or 0) > limits.POINTS:
            raise ShukumaError(f"{file}: {quoted(name)} is over the limit of {limits.POINTS:,}.")
        seen.add(name_key(name))
        results[checked_name(name, file.name)] = result
    if not results:
        raise ShukumaError(f"{file} holds nobody's score. {_REMEDY}")
    if not any(result.rank for result in results.values()):
        places = ranked(list(results), lambda name: results[name].score)
        return {name: Result(results[name].score, rank) for rank, name in places}
    return results


def _from_json(file: NamedBytes) -> list[tuple[str, Result]]:
    try:
        content = json.loads(decode(file.data, file))
        if "meetings" in content:
            raise _is_a_league(file)
        rounds = content.get("rounds")
        played = {each["player"] for game in rounds or () for each in game["players"]}
        if content.get("provisional"):
            _note_provisional(file)
        return [
            (storable(row["player"]), Result(int(row["score"]), _rank(row["rank"])))
            for row in content["players"]
            if rounds is None or row["player"] in played
        ]
    except ShukumaError:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, OverflowError):
        raise ShukumaError(f"{file} is not the JSON that scoring writes. {_REMEDY}") from None


def _rank(given: object) -> int | None:
    if given is None or (type(given) is int and 0 < given <= limits.PLAYERS):
        return given
    raise ValueError


def _from_pages(file: NamedBytes, picks: Picks) -> Iterator[tuple[str, Result]]:
    with open_pages(file, limits.SHEET_BYTES, _WHAT, picks) as pages:
        tables = (t for page in pages for t in headed_tables(page, _FORM, picks) if not t.lacking)
        if not (table := next(tables, None)):
            raise ShukumaError(f"{file} has no columns headed Player and Score. {_REMEDY}")
        headings = {column.heading for column in table.columns}
        if "Attended" in headings:
            raise _is_a_league(file)
        if headings & {"Verdict", "Start", "Word"}:
            raise ShukumaError(f"{file} holds the lines of sheets, and not standings. {_REMEDY}")
        if "Unchecked" in headings:
            _note_provisional(file)
        pass_over_the_others(table, pages)
        yield from _from_table(table)


def _from_table(table: Table) -> Iterator[tuple[str, Result]]:
    names = name_columns(table)
    page = table.adopt().page
    ours = [c for c in table.columns if re.fullmatch(OUR_OTHER_COLUMNS, c.heading)]
    rounds = [column for column in ours if column.heading.startswith("Round")]
    is_ours = [column.heading for column in table.columns[:2]] == ["Rank", "Player"]
    for row in table.rows:
        name = table.take_as_is(row, names[0]) if is_ours else name_in(table, row, names)
        score, rank = table.text(row, "score"), table.text(row, "rank")
        page.use(row[0])
        for column in ours:
            table.take_as_is(row, column)
        is_last = row is table.rows[-1]
        if not name or (not rank and is_summary(name, row, is_last=is_last)):
            page.leave_out(row[0], row_text(row), "not a player's score")
        elif is_no_score(score) or score in ("", *DASHES):
            page.leave_out(row[0], row_text(row), "no score")
        elif any(is_number(stray.sample[0]) for stray in table.strays(row)):
            raise ShukumaError(
                f"{page.place(row[0])}: a figure is under no heading. Head its column, or write "
                "the score with no comma in it."
            )
        elif not rounds or score != "0" or any(peek(row, column) for column in rounds):
            with blaming(page.place(row[0])):
                figure = whole_number(score.lstrip("-−"), "score") or 0
                place = whole_number(re.sub(r"^=|(st|nd|rd|th|\.)?=?$", "", rank), "rank")
            yield " ".join(name.split()), Result(-figure if score[0] in "-−" else figure, place)


def _note_provisional(file: NamedBytes) -> None:
    notify(f"{file} holds provisional results, which count as they stand.")


def _is_a_league(file: NamedBytes) -> ShukumaError:
    return ShukumaError(f"{file} is a league's table, and not a meeting's results. Leave it out.")
