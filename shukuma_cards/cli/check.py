"""`shukuma check`"""

import click

from shukuma_cards.cli import console, options
from shukuma_cards.cli.options import Given
from shukuma_cards.cli.source import open_source, record_rulings
from shukuma_cards.game.grid import REFS, TILE_NAMED
from shukuma_cards.game.trace import best_route
from shukuma_cards.messages import short_list


@click.command(
    epilog=options.examples(
        "check 6 WATERED", "check 6 WATERED --at C2", "check event.toml STAR --round 2 --at B9"
    )
)
@click.argument("card", type=options.NAMED_FILE)
@click.argument("word")
@click.option(
    "--at", metavar="REF", default="", help="The start that the player wrote, such as B9."
)
@options.seed
@options.round_number
@options.as_json
@options.min_length
@options.words
def check(
    card: str,
    word: str,
    at: str,
    seed: str | None,
    round_number: int | None,
    as_json: bool,
    rules: Given,
    words: Given,
) -> None:
    """Judge one word, and show its route.

    CARD is a game number, a board file, or an event file with --round. The exit status is 1 if
    the word is refused.
    """
    source = open_source([card], seed, round_number, rules, words)
    board, (agreed, choice) = source.only_card(), source.terms

    from shukuma_cards.files.word_lists import open_word_list
    from shukuma_cards.referee.game import judge_word
    from shukuma_cards.referee.results import printable

    play = judge_word(board, open_word_list(choice).judging, agreed, word, at)
    record_rulings(source, words)
    shown = printable(play.word, choice)
    starts = [play.start] if play.start in play.starts else play.starts
    route = best_route(board.tiles, play.word, [TILE_NAMED[start] for start in starts])
    if as_json:
        verdict = {"word": shown, "verdict": play.verdict, "points": play.points}
        path = [REFS[tile] for tile in route]
        console.say_json(verdict | {"starts": play.starts, "path": path, "reason": play.reason})
    else:
        if route:
            console.say_board(board.tiles, route, shown)
        if play.verdict == "ok":
            console.say(
                f"{shown} is good: {play.points:,} points. "
                f"It starts at {short_list(play.starts, 104)}."
            )
        else:
            console.say(f"{shown} is refused ({play.verdict}). {play.reason}")
    click.get_current_context().exit(0 if play.verdict == "ok" else 1)
