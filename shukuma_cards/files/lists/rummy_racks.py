"""The racks left at the end of each game of tile rummy, as a table or as lines of text."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.lists.name_columns import NAME_ROLES, name_columns, name_in, wants_a_name
from shukuma_cards.files.reading.cells import checked_name, is_number, is_total
from shukuma_cards.files.reading.decoding import Readable
from shukuma_cards.files.reading.headers import Form, headed_tables
from shukuma_cards.files.reading.headings import COMMONPLACE, IMMATERIAL, Role
from shukuma_cards.files.reading.pages import Page, is_remark, open_pages
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.reading.tables import Table, row_text
from shukuma_cards.game.names import name_key, tidy
from shukuma_cards.messages import Field, quoted
from shukuma_cards.notices import notify
from shukuma_cards.rummy.scoring import game_scores
from shukuma_cards.rummy.tiles import Tile, parse_tiles, penalty, require_in_the_set

_WENT_OUT = ("", "-", "–", "—", "out", "won", "winner", "empty", "none")
_FIGURE = re.compile(r'[ ,;"]*([-–]?)([0-9]{1,3})[ ,;"]*')
_MOST_ROWS = 4_000


def _holds_a_rack(cell: str) -> bool:
    tiles = r"(?i)(?:(?:[kbory][0-9]{1,2}|j|joker)\b[\s,;]*)+"
    return cell.casefold() in _WENT_OUT or bool(re.fullmatch(tiles, cell[:400]))


_GAME = Role("game", bool, "game round hand", along_with="no number", is_main=True)
_RACK = Role(
    "rack",
    lambda cell: _holds_a_rack(cell) or is_number(cell),
    "rack tiles leftover",
    hinted="left remaining",
    along_with="value points over end",
    unless="number count many",
    is_main=True,
    guess=_holds_a_rack,
)
_A_ROW_A_RACK = Form(
    (_GAME, _RACK, *NAME_ROLES),
    lambda found: ["rack"] * ("rack" not in found) + wants_a_name(found),
)
_A_ROW_A_GAME = Form((_GAME,), lambda found: ["game"] * ("game" not in found))


class Rack(NamedTuple):
    place: str | Field
    game: str
    player: str
    text: str


def read_racks(path: Readable, picks: Picks) -> list[Rack]:
    with open_pages(path, limits.SHEET_BYTES, "file of racks", picks, _MOST_ROWS) as pages:
        return [
            rack._replace(game=f"{path} {page.title} {rack.game}")
            for page in pages
            for rack in _from_page(page, picks, is_alone=len(pages) == 1 or page.is_picked)
        ]


def typed_rack(place: str | Field, game: str, line: str) -> Rack:
    name, colon, text = tidy(line).partition(":")
    if not colon or not name.strip():
        raise ShukumaError(
            place,
            f": can't read {quoted(line)}. Write a name, a colon and the tiles left, as "
            "in 'Player 1: R5 J'; or give columns headed Game, Player and Rack.",
        )
    return Rack(place, game, checked_name(name.strip(), place), text)


def scored_games(racks: Iterable[Rack]) -> list[dict[str, int]]:
    names: dict[str, str] = {}
    games: dict[str, list[Rack]] = {}
    for rack in racks:
        name = names.setdefault(name_key(rack.player), rack.player)
        if name.casefold() != rack.player.casefold():
            notify(f"{quoted(name)} and {quoted(rack.player)} count as one player.")
        games.setdefault(rack.game, []).append(rack._replace(player=name))
    if not games:
        raise ShukumaError(
            "There are no racks to score. Give a line a player, as in 'Player 1: R5 J'."
        )
    return [_scored(game) for game in games.values()]


def _scored(game: list[Rack]) -> dict[str, int]:
    left: dict[str, int] = {}
    seen: list[Tile] = []
    for rack in game:
        with blaming(rack.place):
            if rack.player in left:
                raise ShukumaError(
                    f"{quoted(rack.player)} has two racks in one game. Number the games, or put a "
                    "blank line between them."
                )
            if figure := _FIGURE.fullmatch(rack.text):
                left[rack.player] = int(figure[2])
            else:
                text = rack.text.strip(' ,;"')
                tiles = [] if text.casefold() in _WENT_OUT else parse_tiles(text.upper())
                require_in_the_set(seen := seen + tiles)
                left[rack.player] = penalty(tiles)
    with blaming(game[0].place):
        if all(left.values()):
            _require_racks_not_scores(game)
        scores = game_scores(left)
    if all(left.values()):
        notify(game[0].place, ": nobody went out in this game, so the lowest rack wins it.")
    return scores


def _require_racks_not_scores(game: list[Rack]) -> None:
    """In 47, -35, -12 the 47 is the winner's gain, and as a rack it would lose."""
    figures = [figure for rack in game if (figure := _FIGURE.fullmatch(rack.text))]
    if len({bool(figure[1]) for figure in figures}) > 1:
        raise ShukumaError(
            "These look like scores, and not racks. Write - for the player who went out; or, if "
            "nobody did, give each rack's value with no sign."
        )


def _from_page(page: Page, picks: Picks, *, is_alone: bool) -> Iterator[Rack]:
    tables = headed_tables(page, _A_ROW_A_RACK, picks)
    is_long = bool(tables) and not tables[0].lacking
    is_wide = is_long and "game" in tables[0] and tables[0].is_guessed("rack")
    if is_long and not is_wide and len(tables[0].found["rack"]) == 1:
        yield from (rack for table in tables for rack in _a_row_a_rack(table))
    elif wide := [
        t for t in headed_tables(page, _A_ROW_A_GAME, picks) if "game" in t and t.width > 2
    ]:
        yield from (rack for table in wide for rack in _a_row_a_game(table.adopt()))
    elif is_long:
        raise tables[0].in_doubt("rack", tables[0].found["rack"])
    elif is_alone or any(":" in line for _, line in page.lines()):
        yield from _from_lines(page)
    else:
        page.leave_all_out("which lists no racks")


def _a_row_a_rack(table: Table) -> Iterator[Rack]:
    page, game, names = table.page, "", name_columns(table)
    for row in table.adopt().rows:
        game, name = table.text(row, "game") or game, name_in(table, row, names)
        if is_total(game) or (is_total(name) and name.casefold() != "sum"):
            page.leave_out(row[0], row_text(row), "a row of totals")
            continue
        if not name:
            raise ShukumaError(f"{page.place(row[0])}: this row has no player. Add the name.")
        # Commas between tiles push them past the last heading.
        beyond = [
            table.take(row, stray)
            for stray in table.strays(row)
            if _holds_a_rack(stray.sample[0]) or is_number(stray.sample[0])
        ]
        page.use(row[0])
        yield Rack(
            page.place(row[0]),
            f"{table.line} {game}",
            name,
            " ".join([table.text(row, "rack"), *beyond]),
        )


def _a_row_a_game(table: Table) -> Iterator[Rack]:
    """As on the paper scoresheet: a Game column, and then one for each player."""
    page = table.page
    players = [
        column
        for column in table.columns
        if column.heading and column not in table.found["game"] and not _is_a_label(column.heading)
    ]
    for row in table.rows:
        place, game = page.place(row[0]), table.text(row, "game")
        if is_total(game):
            page.leave_out(row[0], row_text(row), "a row of totals")
            continue
        if strays := [
            stray.sample[0] for stray in table.strays(row) if _RACK.holds(stray.sample[0])
        ]:
            raise ShukumaError(
                f"{place}: {quoted(strays[0])} is under no heading. Head its column, or part a "
                "rack's tiles with spaces."
            )
        racks = [table.take(row, column) for column in players]
        if any(racks) or is_number(game):
            page.use(row[0])
        for column, text in zip(players, racks, strict=True) if any(racks) else ():
            yield Rack(place, str(row[0]), checked_name(column.heading, place), text)


def _is_a_label(text: str) -> bool:
    """And so no player."""
    is_usual = any(role.is_plainly(text) for role in (COMMONPLACE, IMMATERIAL, _GAME))
    return is_usual or text.strip('" ').casefold() in ("table", "winner", "venue", "scorer")


def _from_lines(page: Page) -> Iterator[Rack]:
    """A blank line or a line such as `Game 2` begins the next game."""
    game, before = 0, 0
    for number, line in page.lines():
        is_heading = re.fullmatch(r"\W*(game|round):? ?[0-9]+\W*", line, re.IGNORECASE)
        game += bool(is_heading) or number > before + 1
        is_first, before = not before, number
        page.use(number)
        if is_heading or is_remark(line) or line.lstrip().startswith("#"):
            continue
        label, colon, _ = line.partition(":")
        is_a_title = is_first and not colon and not re.search(r"(?i)\b[kbory][0-9]|[-,;\t]", line)
        if is_a_title or (colon and _is_a_label(label)):
            page.leave_out(number, line, "not a rack")
        else:
            yield typed_rack(page.place(number), str(game), line.strip('"'))
