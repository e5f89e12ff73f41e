"""The racks left at the end of each game of tile rummy, as a table or as lines of text."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.decoding import Readable
from shukuma_cards.files.rosters import NAME_HEADINGS, checked_name, has_name, name_in
from shukuma_cards.files.tables import DELIMITERS, Page, is_total, read_pages
from shukuma_cards.game.names import name_key, tidy
from shukuma_cards.messages import Field, quoted
from shukuma_cards.notices import notify
from shukuma_cards.rummy.scoring import game_scores
from shukuma_cards.rummy.tiles import Tile, parse_tiles, penalty, require_in_the_set

_HEADINGS = NAME_HEADINGS | {
    "game": ("game", "gameno", "gamenumber", "round", "hand"),
    "rack": ("rack", "tiles", "left", "tilesleft", "rackleft", "leftover", "remaining"),
}
_WENT_OUT = ("", "-", "–", "—", "out", "won", "winner", "empty", "none")
_FIGURE = re.compile(r'[ ,;"]*([-–]?)([0-9]{1,3})[ ,;"]*')
_MOST_ROWS = 4_000


class Rack(NamedTuple):
    place: str | Field
    game: str
    player: str
    text: str


def read_racks(path: Readable) -> list[Rack]:
    pages = read_pages(path, limits.SHEET_BYTES, "file of racks", _MOST_ROWS)
    return [
        rack._replace(game=f"{path} {page.title} {rack.game}")
        for page in pages
        for rack in _from_page(page)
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


def _from_page(page: Page) -> Iterator[Rack]:
    if records := page.records(_HEADINGS, lambda found: has_name(found) and "rack" in found):
        game = ""
        for record in records:
            game, name = record.cells.get("game") or game, name_in(record)
            text = " ".join([record.cells["rack"], *record.strays])
            if is_total(name) or is_total(game):
                continue
            if not name:
                raise ShukumaError(f"{record.place}: this row has no player. Add the name.")
            yield Rack(record.place, game, name, text)
    elif (wide := _column_a_player(page)) is not None:
        yield from wide
    else:
        yield from _from_lines(page)


def _column_a_player(page: Page) -> Iterator[Rack] | None:
    """As on the paper scoresheet: a Game column, and then one for each player."""
    opening = [line for (_, line), _ in zip(page.lines(), range(5), strict=False)]
    header = re.compile(rf'"?({"|".join(_HEADINGS["game"])})"? ?([{DELIMITERS}])', re.IGNORECASE)
    if not (found := next(filter(None, map(header.match, opening)), None)):
        return None
    rows = page.rows(found[2])
    names = next((cells[1:] for _, cells in rows if cells[0].casefold() == found[1].casefold()), [])
    return (
        Rack(page.place(number), str(number), checked_name(name, page.place(number)), text)
        for number, cells in rows
        if any(cells[1:]) and not is_total(cells[0])
        for name, text in zip(names, chain(cells[1:], [""] * len(names)), strict=False)
        if name
    )


def _from_lines(page: Page) -> Iterator[Rack]:
    """A blank line or a line such as `Game 2` begins the next game."""
    game, before = 0, 0
    for number, line in page.lines():
        is_heading = re.fullmatch(r"\W*(game|round) ?[0-9]+\W*", line, re.IGNORECASE)
        game += bool(is_heading) or number > before + 1
        before = number
        if not is_heading and not line.lstrip().startswith("#"):
            yield typed_rack(page.place(number), str(game), line.strip('"'))
