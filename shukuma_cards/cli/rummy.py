"""`shukuma rummy`"""

from pathlib import Path

import click

from shukuma_cards import limits
from shukuma_cards.cli import console, options
from shukuma_cards.cli.help import Grouped
from shukuma_cards.jobs.options import PageOptions, TableOptions
from shukuma_cards.messages import counted
from shukuma_cards.referee.table import Table
from shukuma_cards.rummy.tiles import OPENING, written


@click.group(
    epilog=options.examples("rummy card 1-6", 'rummy solve --table "R4 R5 R6" --rack "R7 J"')
)
def rummy() -> None:
    """Tile rummy: puzzles, a solver and scores."""


@rummy.command(
    cls=Grouped,
    epilog=options.examples("rummy card 1-6", "rummy card --count 12 --difficulty hard"),
)
@click.argument("numbers", nargs=-1)
@options.output("The PDF.  [default: output/rummy.pdf]")
@click.option(
    "--count", type=options.Between(1, limits.CARDS_IN_PDF), help="Fresh puzzles to draw."
)
@options.difficulty
@options.seed
@click.option("--key", type=options.one_of(("top", "none")), help="none leaves out the answers.")
@options.key_file
@options.as_json
@options.page
def card(
    numbers: tuple[str, ...],
    output: Path | None,
    count: int | None,
    difficulty: str | None,
    seed: str | None,
    key: str | None,
    key_file: Path | None,
    as_json: bool,
    page: PageOptions,
) -> None:
    """Print puzzles: play every tile on the rack.

    NUMBERS is such as 7, 1-20 or 3,7,9-12. With none, six fresh ones are drawn. With --json,
    a PDF is written only if you give -o. The grades have not been calibrated on players.
    """
    from shukuma_cards.jobs.rummy_cards import RummyCardsRequest, make_rummy_cards

    request = RummyCardsRequest(
        numbers=numbers,
        count=count,
        difficulty=difficulty,
        seed=seed or "",
        output=output,
        only_named_files=as_json,
        key=key,
        key_file=key_file,
        page=page,
    )
    outcome = console.run(make_rummy_cards, request)
    for puzzle in outcome.summary if as_json else ():
        console.say_json(puzzle.described)
    if not numbers and not as_json:
        console.say(console.drawn("puzzle", [puzzle.number for puzzle in outcome.summary]))
    console.say_paths(outcome.files, aside=as_json)


@rummy.command(
    cls=Grouped,
    epilog=options.examples(
        'rummy solve --table "R4 R5 R6, K9 B9 O9" --rack "R7 J K1"',
        'rummy solve --rack "K10 B10 O10 R1" --opening',
    ),
)
@click.option("--table", default="", metavar="MELDS", help="The melds, with commas between them.")
@click.option("--rack", required=True, metavar="TILES", help="Your tiles.")
@click.option(
    "--opening", is_flag=True, help="The best opening of 30 or more, from the rack alone."
)
@options.as_json
def solve(table: str, rack: str, opening: bool, as_json: bool) -> None:
    """Find the move that plays most tiles.

    A tile is K (black), B (blue), O or Y (orange or yellow) or R (red) with its number, or J for
    a joker.
    """
    from shukuma_cards.jobs.rummy_move import MoveRequest, find_move

    held, move = console.run(
        find_move, MoveRequest(rack=rack, table=table, opening=opening)
    ).summary
    if as_json:
        melds = [list(map(str, meld)) for meld in move.melds]
        value = {"value": move.value} if opening else {}
        console.say_json({"played": list(map(str, move.played)), "melds": melds} | value)
    elif move.played:
        worth = f", worth {move.value}" if opening else ""
        how_many = f"{len(move.played)} of {counted(len(held), 'tile')}"
        console.say(f"Play {how_many}{worth}: {written(move.played)}")
        console.say("\n  ".join(["The table becomes:", *map(written, move.melds)]))
    else:
        console.say(f"No opening reaches {OPENING}." if opening else "No tile can be played.")


@rummy.command(
    cls=Grouped,
    epilog=options.examples("rummy score racks.csv", 'rummy score --rack "A: -" --rack "B: R5 J"'),
)
@options.several("files", options.PATH)
@click.option("--rack", multiple=True, metavar="'NAME: TILES'", help="Once a player, for one game.")
@options.as_json
@options.tables
def score(
    files: tuple[Path, ...], rack: tuple[str, ...], as_json: bool, tables: TableOptions
) -> None:
    """Total games from the racks left over.

    A FILE has columns Game, Player and Rack; or a Game column and one for each player; or lines
    such as 'Player 1: R5 J', with a blank line between games. The winner's rack is empty, or -.
    If nobody goes out, the lowest rack wins.
    """
    from shukuma_cards.jobs.rummy_score import RummyScoreRequest, score_racks

    places = console.run(
        score_racks, RummyScoreRequest(files=files, rack=rack, tables=tables)
    ).summary
    if as_json:
        players = [
            {"player": t.player, "rank": r, "score": t.score, "games": t.games} for r, t in places
        ]
        console.say_json({"players": players})
    else:
        games = [f"Game {number}" for number, _ in enumerate(places[0][1].games, 1)]
        rows = [[rank, total.player, total.score, *total.games] for rank, total in places]
        console.say_table(Table("Standings", ["Rank", "Player", "Score", *games], rows))


@rummy.command(
    cls=Grouped,
    epilog=options.examples("rummy scoresheet", "rummy scoresheet --players 3 --copies 5"),
)
@options.output("The PDF.  [default: output/rummy-scoresheet.pdf]")
@click.option(
    "--players", default="4", metavar="N|ROSTER", help="2 to 4, or a file of their names."
)
@options.copies
@options.page
@options.tables
def scoresheet(
    output: Path | None, players: str, copies: int, page: PageOptions, tables: TableOptions
) -> None:
    """Print a scoresheet for 2 to 4 players."""
    from shukuma_cards.jobs.rummy_scoresheet import RummyScoresheetRequest, make_rummy_scoresheet

    who = int(players[:2]) if players.isdecimal() else Path(players)
    request = RummyScoresheetRequest(
        players=who, copies=copies, output=output, page=page, tables=tables
    )
    console.say_paths(console.run(make_rummy_scoresheet, request).files)
