"""`shukuma play`: setting up a game, or finding the one to resume."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from shukuma_cards.cli import options
from shukuma_cards.cli.choices import output_path, words_over
from shukuma_cards.cli.options import Given
from shukuma_cards.cli.source import draw_fresh, open_source
from shukuma_cards.errors import ShukumaError
from shukuma_cards.game.names import name_key, tidy

if TYPE_CHECKING:
    from shukuma_cards.referee.live import SavedGame


@click.command(
    epilog=options.examples(
        "play",
        "play 6 --variation time --limit 10",
        'play --player "Team A" --player "Team B"',
        "play --resume output/game-006.csv",
    )
)
@click.argument("card", required=False, type=options.NAMED_FILE)
@click.option(
    "--player", multiple=True, metavar="NAME", help="Once for each player, in turn order."
)
@options.players
@options.output("The CSV sheet that saves each play.  [default: in output/]")
@click.option("--resume", type=options.PATH, metavar="SHEET", help="Go on with a saved game.")
@options.difficulty
@options.seed
@options.round_number
@options.rules
@options.words
def play(
    card: str | None,
    player: tuple[str, ...],
    players: Path | None,
    output: Path | None,
    resume: Path | None,
    difficulty: str | None,
    seed: str | None,
    round_number: int | None,
    rules: Given,
    words: Given,
) -> None:
    """Play in the terminal, alone or taking turns.

    With two or more players the mode is board, unless you say otherwise. Run the same command
    again to go on with an unfinished game.
    """
    from shukuma_cards.cli.keyboard_game import KeyboardGame
    from shukuma_cards.files.saved_games import companion, read_saved
    from shukuma_cards.files.word_lists import open_word_list
    from shukuma_cards.referee.live import SavedGame

    if not resume and not card and output and companion(output).exists():
        resume = output
    if resume:
        saved = read_saved(resume)
        word_list = open_word_list(words_over(saved.words, words))
        KeyboardGame(resume, saved, word_list, []).run()
        return
    if card == "-":
        raise ShukumaError("The keyboard is needed for play. Give the board as a file.")
    names = _names(player, players)
    source = open_source([card] if card else [], seed, round_number, rules, words)
    word_list = open_word_list(source.terms.words)
    if not card:
        source = draw_fresh(source, 1, difficulty, word_list.listing, 1)
    agreed, board = source.terms.rules, source.only_card()
    if len(names) > 1 and "mode" not in rules and not source.event:
        agreed = replace(agreed, mode="board")
    fresh = SavedGame(players=names, card=board, rules=agreed, words=source.terms.words)
    path = output_path(output, f"game-{board.code.lstrip('#') or source.files[0].stem}", ".csv")
    path, saved = _place_for(path, fresh, bool(output))
    if saved is not fresh:  # An unfinished game checks its own list against its fingerprint.
        word_list = open_word_list(saved.words)
    KeyboardGame(path, saved, word_list, source.files).run()


def _names(typed: tuple[str, ...], roster: Path | None) -> tuple[str, ...]:
    from shukuma_cards.files.rosters import checked_name, read_roster

    names = [checked_name(tidy(name), "--player") for name in typed]
    names += [entrant.name for entrant in read_roster(roster)] if roster else []
    if "" in names or len(set(map(name_key, names))) < len(names):
        raise ShukumaError("Two players share a name, or one has none. Give each their own.")
    return tuple(names) or ("Player 1",)


def _place_for(path: Path, fresh: "SavedGame", named: bool) -> tuple[Path, "SavedGame"]:
    """An unfinished game with the same set-up, or else a file name that is free."""
    from shukuma_cards.files.saved_games import companion, read_saved

    stem, copy = path.stem, 1
    while path.exists() or companion(path).exists():
        if path.exists() and companion(path).exists():
            saved = read_saved(path)
            words = replace(saved.words, fingerprint=fresh.words.fingerprint, file=fresh.words.file)
            if replace(saved, seconds=0, words=words) == fresh:
                return path, saved
        if named:
            raise ShukumaError(f"{path} holds another game. Choose a new name, or use --resume.")
        copy += 1
        path = path.with_stem(f"{stem}-{copy}")
    return path, fresh
