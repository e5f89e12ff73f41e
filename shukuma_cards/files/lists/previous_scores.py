"""Earlier scores: a table or list of names and figures, or the results that scoring wrote."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.lists.name_columns import NAME_ROLES, name_columns, name_in, wants_a_name
from shukuma_cards.files.lists.name_lists import is_summary, without_numbering
from shukuma_cards.files.lists.our_results import (
    OUR_OTHER_COLUMNS,
    is_our_standings,
    pass_over_the_others,
)
from shukuma_cards.files.reading.cells import DASHES, is_error, is_no_score, is_number, whole_number
from shukuma_cards.files.reading.decoding import Readable, decode, read_bytes
from shukuma_cards.files.reading.headers import Form, headed_tables, headless_table
from shukuma_cards.files.reading.headings import Role
from shukuma_cards.files.reading.pages import ALIGNED, Page, is_an_aside, is_remark, open_pages
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.reading.tables import Table, peek, row_text
from shukuma_cards.game.names import name_key, tidy
from shukuma_cards.messages import quoted, short_list
from shukuma_cards.notices import notify

_WHAT = "file of previous scores"
_SCORE = Role(
    "score",
    is_number,
    called="score",
    hinted="previous total points pts best result mark",
    along_with="last final",
    unless="id age year rank position place class no number # words longest gain room grade "
    "table max maximum possible out percent",
    is_main=True,
    guess=is_number,
)
_FORM = Form(
    (_SCORE, *NAME_ROLES), lambda found: ["score"] * ("score" not in found) + wants_a_name(found)
)
_NAME = r"[^,;\t|]{1,200}?(?:, [^\W\d][^,;\t|]{0,99}?)?"
_PAIR = rf'"?({_NAME})"?([ ,;:=\t–-]{{1,40}})([0-9][0-9,.]*)(?: ?p(?:oin)?ts?)?'


class _Score(NamedTuple):
    page: Page
    line: int
    name: str
    figure: int | None


def read_previous(path: Readable, players: Collection[str], picks: Picks) -> dict[str, int]:
    """By the players' names as they are given here."""
    if path.suffix.lower() == ".json":
        scores = _from_json(path)
    else:
        with open_pages(path, limits.SHEET_BYTES, _WHAT, picks) as pages:
            scores = _one_each(_from_pages(pages, picks, players), picks)
    return _matched(path, scores, players)


def _from_pages(pages: list[Page], picks: Picks, players: Collection[str]) -> Iterator[_Score]:
    for page in pages:
        tables = headed_tables(page, _FORM, picks)
        if tables and is_our_standings(tables[0]):
            yield from _from_our_standings(tables[0], pages)
            return
        if not (tables or _is_a_list(page)) and (headless := headless_table(page, _FORM, picks)):
            tables = [headless]
        is_wanted = bool(tables) and not tables[0].lacking and not is_an_aside(page)
        if len(pages) > 1 and not (is_wanted or page.is_picked):
            page.leave_all_out("which is not a table of names and scores")
        elif tables:
            yield from (score for table in tables for score in _from_table(table))
        else:
            yield from _from_lines(page, players)


def _from_our_standings(table: Table, pages: list[Page]) -> Iterator[_Score]:
    """The other columns, and the worksheets that we wrote, only tell more of the same scores."""
    pass_over_the_others(table, pages)
    score = next(column for column in table.columns if column.heading == "Score")
    table.page.use(table.line)
    ours = f"Rank|Player|Score|{OUR_OTHER_COLUMNS}"
    table.page.watch_columns(
        {c.at: c.label for c in table.columns if c.sample and not re.fullmatch(ours, c.heading)}
    )
    for row in table.rows:
        if name := table.take_as_is(row, table.columns[1]):
            figure = table.take_if_sound(row, score)
            # After a penalty it may be below nothing, on which there can be no gain.
            yield _score(table.page, row[0], name, re.sub("^-[0-9]+$", "0", figure))


def _from_table(table: Table) -> Iterator[_Score]:
    names = name_columns(table)
    page, (column, *others) = table.adopt().page, table.found["score"]
    if others:
        raise table.in_doubt("score", [column, *others])
    typed = without_numbering([name_in(table, row, names) for row in table.rows])
    for row, name in zip(table.rows, typed, strict=True):
        if not name or is_summary(name, row, is_last=row is table.rows[-1]):
            page.leave_out(row[0], row_text(row), "not a player's score")
        elif strays := [s.sample[0] for s in table.strays(row) if is_number(s.sample[0])]:
            raise ShukumaError(
                f"{page.place(row[0])}: {quoted(strays[0])} is under no heading. Head its column, "
                "or write the score with no comma in it."
            )
        else:
            # Looking up a newcomer gives #N/A, which only means that they have no score.
            take = table.take_if_sound if is_error(peek(row, column)) else table.take
            yield _score(page, row[0], name, take(row, column))


def _score(page: Page, number: int, name: str, figure: str) -> _Score:
    page.use(number)
    if is_no_score(figure) or figure in ("", *DASHES):
        page.leave_out(number, f"{name}, {figure}", "no score")
        return _Score(page, number, name, None)
    if re.fullmatch("[0-9]{2,3}[, ][1-9][0-9]{2}", figure):
        notify(
            f"{page.place(number)}: took {quoted(figure)} for one score. If it is two, keep one."
        )
    with blaming(page.place(number)):
        return _Score(page, number, name, whole_number(figure.replace("\n", " / "), "score"))


def _is_a_list(page: Page) -> bool:
    """Such as `Pupil One 1,024`, where a comma parts no columns."""
    pairs = (re.fullmatch(_PAIR, line.strip()) for _, line in page.lines())
    is_plain_text = page.is_text and ALIGNED not in page.delimiters
    return is_plain_text and any(pair and not re.search("[,;\t]", pair[2]) for pair in pairs)


def _from_lines(page: Page, players: Collection[str]) -> Iterator[_Score]:
    keys = set(map(name_key, players))
    lines = {number: tidy(line) for number, line in page.lines() if not is_remark(line)}
    for at, (number, line) in enumerate(
        zip(lines, without_numbering([*lines.values()]), strict=True)
    ):
        pair, (name, _, last) = re.fullmatch(_PAIR, line), line.rpartition(" ")
        if is_no_score(last.strip("()")) or last in DASHES:
            yield _score(page, number, name.rstrip(",:-– "), last.strip("()"))
        elif is_summary(line, (number, [line]), is_last=False) or (
            not (pair or at) and len(lines) > 1
        ):
            page.leave_out(number, line, "not a player's score")
        elif not pair:
            raise ShukumaError(
                f"{page.place(number)}: expected a name and then a score. Give one pair a line, "
                "or columns headed Player and Score."
            )
        elif _could_be_two(pair[1], pair[3], keys):
            raise ShukumaError(
                f"{page.place(number)}: {quoted(line)} could hold one score or two. Give one, "
                "with no comma or space in it."
            )
        else:
            yield _score(page, number, pair[1], pair[3].rstrip(".,"))


def _could_be_two(name: str, figure: str, players: Collection[str]) -> bool:
    """In `Team 2 200` the 2 is part of the name, unless a player is called Team."""
    shorter = re.sub(r"[ :/]+[0-9]+[ /]*$", "", name)
    ends_in_a_score = name_key(shorter) in players and name_key(name) not in players
    return ends_in_a_score or bool(re.match("[0-9]{3}[,.][0-9]{3}", figure))


def _one_each(scores: Iterable[_Score], picks: Picks) -> dict[str, int]:
    kept: dict[str, _Score] = {}
    for score in (score for score in scores if score.figure is not None):
        first = kept.setdefault(name_key(score.name), score)
        if first.page is not score.page:
            raise ShukumaError(
                f"{score.page.file}: {quoted(score.name)} has a score on worksheets "
                f"{quoted(first.page.title)} and {quoted(score.page.title)}. Hide one",
                picks.advice("worksheet", score.page.title, "name the one to read, as in "),
                ".",
            )
        if first is not score:
            raise ShukumaError(
                f"{score.page.place(score.line)}: {quoted(score.name)} has two previous scores. "
                "Keep one; or, if they are two people, add an initial."
            )
    return {score.name: score.figure or 0 for score in kept.values()}


def _matched(path: Readable, scores: dict[str, int], players: Collection[str]) -> dict[str, int]:
    own = set(map(name_key, players))
    exact = {name_key(name): name for name in scores}
    spoken = {_as_spoken(name): name for name in scores if name_key(name) not in own}
    sources = {
        p: name for p in players if (name := exact.get(name_key(p)) or spoken.get(_as_spoken(p)))
    }
    if idle := sorted(scores.keys() - set(sources.values())):
        notice = f"{path}: no player is called {short_list(map(quoted, idle), 30)}."
        if unranked := [quoted(player) for player in players if player not in sources]:
            notice += f" With no previous score: {short_list(unranked, 30)}."
        notify(notice)
    elif not scores:
        notify(f"{path} holds no scores, so nobody can be ranked by gain.")
    return {player: scores[name] for player, name in sources.items()}


def _as_spoken(name: str) -> str:
    last, comma, first = name.partition(",")
    return name_key(first + last if comma else name)


def _from_json(path: Readable) -> dict[str, int]:
    data = read_bytes(path, limits.SHEET_BYTES, _WHAT)
    try:
        rows = json.loads(decode(data, path))["players"]
        return {str(row["player"]): max(0, int(row["score"])) for row in rows}
    except (ValueError, TypeError, KeyError, RecursionError, OverflowError):
        raise ShukumaError(
            f"{path} is not the JSON that scoring writes. Give a table of names and scores."
        ) from None
