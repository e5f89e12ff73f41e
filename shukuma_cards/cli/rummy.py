"""`shukuma rummy`"""

from pathlib import Path

import click

from shukuma_cards import limits
from shukuma_cards.cli import console, options
from shukuma_cards.cli.choices import files_named, output_path, page_setup
from shukuma_cards.cli.options import Given
from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import counted
from shukuma_cards.referee.table import Table


@click.group(
    epilog=options.examples("rummy card 1-6", 'rummy solve --table "R4 R5 R6" --rack "R7 J"')
)
def rummy() -> None:
    """Tile rummy: puzzles, a solver and scores."""


@rummy.command(epilog=options.examples("rummy card 1-6", "rummy card --count 12 --difficulty hard"))
@click.argument("numbers", nargs=-1)
@options.output("The PDF.  [default: output/rummy.pdf]")
@click.option(
    "--count", type=options.Between(1, limits.CARDS_IN_PDF), help="Fresh puzzles to draw."
)
@options.difficulty
@options.seed
@click.option("--key", type=options.one_of(("top", "none")), help="none leaves out the answers.")
@click.option("--key-file", type=options.PATH, help="Put the answers in a file of their own.")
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
    page: Given,
) -> None:
    """Print puzzles: play every tile on the rack.

    NUMBERS is such as 7, 1-20 or 3,7,9-12. With none, six fresh ones are drawn. With --json,
    a PDF is written only if you give -o. The grades have not been calibrated on players.
    """
    from shukuma_cards.files.writing import require_writable, write_files
    from shukuma_cards.rummy.puzzles import rummy_puzzle

    wanted: dict[Path, dict[str, bool]] = {}
    if output or not as_json:
        parts = {"cards": True, "keys": key != "none" and not key_file}
        wanted[output_path(output, "rummy", ".pdf")] = parts
    require_writable([*wanted, *filter(None, [key_file])], files_named(page))
    if key_file:
        wanted[output_path(key_file, "", ".pdf")] = {"cards": False, "keys": True}
    setup = page_setup(page) if wanted else None
    chosen = _numbers(numbers, count, difficulty, seed or "")
    puzzles = [rummy_puzzle(n, seed or "") for n in console.track(chosen, len(chosen), "Making")]
    paths = []
    if setup:
        from shukuma_cards.render.pages.rummy_sheets import rummy_pdf

        paths = write_files({p: rummy_pdf(setup, puzzles, **parts) for p, parts in wanted.items()})
    for puzzle in puzzles if as_json else ():
        melds = {k: [list(map(str, m)) for m in getattr(puzzle, k)] for k in ("table", "solution")}
        console.say_json(puzzle._asdict() | melds | {"rack": list(map(str, puzzle.rack))})
    if not numbers and not as_json:
        console.say(f"Drew puzzle{'s' * (len(chosen) > 1)} {','.join(map(str, chosen))}")
    console.say_paths(paths, aside=as_json)


def _numbers(
    typed: tuple[str, ...], count: int | None, difficulty: str | None, seed: str
) -> list[int]:
    from shukuma_cards.files.numbers import parse_numbers
    from shukuma_cards.game.deal import fresh_numbers
    from shukuma_cards.rummy.puzzles import difficulty_named, numbers_for

    if not typed:
        return list(numbers_for([difficulty] * (count or 6), fresh_numbers(), seed))
    if count:
        raise ShukumaError("--count draws fresh numbers. Give either NUMBERS or --count.")
    asked = parse_numbers(",".join(typed), limits.CARDS_IN_PDF, "in a PDF")
    chosen = [n for part in asked for n in part if difficulty in (None, difficulty_named(n, seed))]
    if not chosen:
        raise ShukumaError(f"None of these puzzles is {difficulty}. Give more, or use --count.")
    return chosen


@rummy.command(
    epilog=options.examples(
        'rummy solve --table "R4 R5 R6, K9 B9 O9" --rack "R7 J K1"',
        'rummy solve --rack "K10 B10 O10 R1" --opening',
    )
)
@click.option("--table", default="", metavar="MELDS", help="The melds, with commas between them.")
@click.option("--rack", required=True, metavar="TILES", help="Your tiles.")
@click.option(
    "--opening", is_flag=True, help="The best opening of 30 or more, from the rack alone."
)
@options.as_json
def solve(table: str, rack: str, opening: bool, as_json: bool) -> None:
    """Find the move that plays most tiles.

    A tile is K (black), B (blue), O (orange) or R (red) with its number, or J for a joker.
    """
    from shukuma_cards.rummy.solver import best_move
    from shukuma_cards.rummy.tiles import OPENING, parse_table, parse_tiles, written

    held = parse_tiles(rack)
    move = best_move(parse_table(table), held, opening=opening)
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
    epilog=options.examples("rummy score racks.csv", 'rummy score --rack "A: -" --rack "B: R5 J"')
)
@click.argument("files", nargs=-1, type=options.PATH)
@click.option("--rack", multiple=True, metavar="'NAME: TILES'", help="Once a player, for one game.")
@options.as_json
def score(files: tuple[Path, ...], rack: tuple[str, ...], as_json: bool) -> None:
    """Total games from the racks left over.

    A FILE has columns Game, Player and Rack; or a Game column and one for each player; or lines
    such as 'Player 1: R5 J', with a blank line between games. The winner's rack is empty, or -.
    """
    from shukuma_cards.files.rummy_racks import read_racks, scored_games, typed_rack
    from shukuma_cards.referee.ranks import ranked
    from shukuma_cards.rummy.scoring import totals

    racks = [each for path in files for each in read_racks(path)]
    games = scored_games(racks + [typed_rack("--rack", "", line) for line in rack])
    places = ranked(totals(games), lambda total: total.score)
    if as_json:
        players = [
            {"player": t.player, "rank": r, "score": t.score, "games": t.games} for r, t in places
        ]
        console.say_json({"players": players})
    else:
        headings = ["Rank", "Player", "Score", *(f"Game {n + 1}" for n in range(len(games)))]
        rows = [[rank, total.player, total.score, *total.games] for rank, total in places]
        console.say_table(Table("Standings", headings, rows))


@rummy.command(
    epilog=options.examples("rummy scoresheet", "rummy scoresheet --players 3 --copies 5")
)
@options.output("The PDF.  [default: output/rummy-scoresheet.pdf]")
@click.option(
    "--players", default="4", metavar="N|ROSTER", help="2 to 4, or a file of their names."
)
@options.copies
@options.page
def scoresheet(output: Path | None, players: str, copies: int, page: Given) -> None:
    """Print a scoresheet for 2 to 4 players."""
    from shukuma_cards.files.rosters import read_roster
    from shukuma_cards.files.writing import write_files
    from shukuma_cards.render.pages.rummy_sheets import rummy_scoresheet_pdf
    from shukuma_cards.rummy.scoring import PLAYERS

    if players.isdecimal():
        names = [""] * int(players[:2])
    else:
        names = [entrant.name for entrant in read_roster(Path(players))]
    if len(names) not in PLAYERS:
        raise ShukumaError("Tile rummy is for 2 to 4 players. Check --players.")
    path = output_path(output, "rummy-scoresheet", ".pdf")
    pdf = rummy_scoresheet_pdf(page_setup(page), names, copies)
    console.say_paths(write_files({path: pdf}, files_named(page, {"players": players})))
