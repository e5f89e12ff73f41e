"""`shukuma play`"""

from contextlib import closing
from pathlib import Path

import click

from shukuma_cards.cli import console, options
from shukuma_cards.cli.help import Grouped
from shukuma_cards.cli.keyboard_game import KeyboardGame
from shukuma_cards.cli.screen import open_screen
from shukuma_cards.errors import ShukumaError
from shukuma_cards.jobs.options import CardChoice, RuleOptions, TableOptions, WordOptions


@click.command(
    cls=Grouped,
    epilog=options.examples(
        "play",
        "play 6 --variation time --limit 10",
        'play --player "Team A" --player "Team B"',
        "play --resume output/game-006.csv",
    ),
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
@options.tables
def play(
    card: str | None,
    player: tuple[str, ...],
    players: Path | None,
    output: Path | None,
    resume: Path | None,
    difficulty: str | None,
    seed: str | None,
    round_number: int | None,
    rules: RuleOptions,
    words: WordOptions,
    tables: TableOptions,
) -> None:
    """Play in the terminal, alone or taking turns.

    With two or more players the mode is board, unless you say otherwise. Run the same command
    again to go on with an unfinished game.

    \b
    At the prompt:
      STAR B9 E14    Play a word from each of these starts
      pass           Pass; the game ends when all pass in a row
      /hint          Show where a word starts; again for each further letter
      /undo          Take back the last turn
      /allow [WORD]  Count this word, or the last that was not in the list
      /board         Show the board
      /quit, /end    Pause, or finish
    """
    from shukuma_cards.jobs.play import PlayRequest, open_game

    if card == "-" and not resume:
        raise ShukumaError("The keyboard is needed for play. Give the board as a file.")
    request = PlayRequest(
        choice=CardChoice(cards=(card,) if card else (), seed=seed, round_number=round_number),
        difficulty=difficulty,
        player=player,
        players=players,
        output=output,
        resume=resume,
        rules=rules,
        words=words,
        tables=tables,
    )
    opened = open_game(request, console.track)
    session, is_freshly_drawn = opened.summary
    files = [*session.files, *([players] if players else [])]
    with closing(session), closing(open_screen(session.card, files)) as screen:
        screen.warn(opened.notices)
        if is_freshly_drawn:
            screen.say(console.drawn("game", [session.card.number]))
        KeyboardGame(session, screen).run()
