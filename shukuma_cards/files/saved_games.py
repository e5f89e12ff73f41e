"""A game from `play`: an ordinary sheet, and beside it the card, rules and clock."""

from dataclasses import replace
from pathlib import Path

from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.csv_files import rows_as_sheet
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.records import game_file_of
from shukuma_cards.files.sheets.gathering import read_sheet
from shukuma_cards.files.toml_files import (
    as_table,
    convert,
    found_from,
    read_toml,
    stored_in,
    toml_bytes,
    with_list_edition,
)
from shukuma_cards.files.writing import NewFile
from shukuma_cards.game.names import name_key, tidy
from shukuma_cards.messages import quoted
from shukuma_cards.referee.live import SavedGame
from shukuma_cards.referee.plays import Line


def read_saved(sheet: Path) -> SavedGame:
    """Its word list is named as from the current folder."""
    path = game_file_of(sheet)
    content = read_toml(path, "saved game")
    with blaming(path):
        saved = convert(with_list_edition(content), SavedGame)
    players = tuple(map(tidy, saved.players))
    return replace(saved, players=players, words=found_from(path.parent, saved.words))


def read_plays(sheet: Path, saved: SavedGame) -> list[Line]:
    players = {name_key(player): player for player in saved.players}
    lines = [signed.line for signed in read_sheet(sheet, Picks()) if signed.line.word]
    for line in lines:
        if name_key(line.player) not in players:
            raise ShukumaError(
                f"{line.place}: {quoted(line.player)} is not in this game. Correct the name."
            )
    return [replace(line, player=players[name_key(line.player)]) for line in lines]


def game_files(sheet: Path, saved: SavedGame, lines: list[Line]) -> list[NewFile]:
    stored = replace(saved, words=stored_in(sheet.parent, saved.words))
    state = toml_bytes("A Shukuma game. Its plays are in the sheet beside it.", as_table(stored))
    plays = rows_as_sheet(sheet.name, ((line.player, line.start, line.word) for line in lines))
    return [
        NewFile(sheet, plays.data, owner="a saved game"),
        NewFile(game_file_of(sheet), state, owner="a saved game"),
    ]
