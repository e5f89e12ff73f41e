"""`shukuma event`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from shukuma_cards import limits
from shukuma_cards.cli import console, options
from shukuma_cards.cli.entry_prompt import EntryPrompt
from shukuma_cards.errors import ShukumaError
from shukuma_cards.jobs.options import TableOptions
from shukuma_cards.messages import counted, quoted

if TYPE_CHECKING:
    from shukuma_cards.jobs.event_enter import EnterRequest

_event_file = click.argument("event_file", type=options.PATH, metavar="EVENT")

# By the words that an organiser might try.
_DONE_ELSEWHERE = {
    "add late join register": "To add late players, list them in a file and run: "
    "shukuma series EVENT --players FILE",
    "create new make print": "To make an event or print it again, use: shukuma series",
    "score results standings": "For the standings, run: shukuma score EVENT",
    "remove delete drop": "To take a player out, run: shukuma event withdraw EVENT NAME",
}


class _Event(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        verb = args[0].casefold().partition("-")[0]
        for verbs, remedy in _DONE_ELSEWHERE.items():
            if verb in verbs.split() and not ctx.resilient_parsing:
                raise ShukumaError(f"{quoted(args[0])} is not an event command. {remedy}")
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Event,
    epilog=options.examples(
        "event enter event.toml totals.xlsx",
        "event enter event.toml --round 2",
        'event withdraw event.toml "Team A"',
        "series event.toml --players late-entrants.csv",
    ),
)
def event() -> None:
    """Run a competition's day: enter sheets, and manage players."""


@event.command(
    epilog=options.examples(
        "event enter event.toml --round 2",
        "event enter event.toml totals.xlsx",
        "event enter event.toml table-1.txt table-2.txt --round 2",
    )
)
@_event_file
@options.several("sheets", options.PATH, metavar="[SHEET]...")
@options.round_number
@click.option(
    "--words", "word_file", type=options.NAMED_FILE, help="The event's own list, if it has moved."
)
@options.tables
def enter(
    event_file: Path,
    sheets: tuple[Path, ...],
    round_number: int | None,
    word_file: str | None,
    tables: TableOptions,
) -> None:
    """Record sheets or claimed totals; with no file, take them at a prompt.

    A SHEET is any that `score` reads, or a table of totals: Player and Score, or a column for each
    round. Entering a player's round again replaces it, and the log keeps the old one.
    """
    from shukuma_cards.jobs.event_enter import EnterRequest, enter_sheets

    request = EnterRequest(
        event=event_file,
        sheets=sheets,
        round_number=round_number,
        word_file=word_file,
        tables=tables,
    )
    if not sheets:
        _prompt(request)
        return
    entered = console.run(enter_sheets, request).summary
    counts = {"sheet": entered.sheets, "claimed total": entered.claims}
    new = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    same = f" Unchanged: {entered.unchanged:,}." * bool(entered.unchanged)
    console.say(f"Entered {new or 'nothing new'}.{same}")
    if entered.replaced:
        console.say(f"Replaced, and kept in the log: {entered.replaced_in_words}.")


def _prompt(request: "EnterRequest") -> None:
    from shukuma_cards.jobs.event_desk import open_desk

    EntryPrompt(console.run(open_desk, request).summary, request.round_number).run()


@event.command(
    epilog=options.examples(
        'event withdraw event.toml "Team A"', "event withdraw event.toml 12 --undo"
    )
)
@_event_file
@click.argument("name")
@click.option("--undo", is_flag=True, help="Bring them back.")
def withdraw(event_file: Path, name: str, undo: bool) -> None:
    """Withdraw a player, who keeps the rounds that they played.

    NAME is their whole name, or the number on their sheets.
    """
    from shukuma_cards.jobs.event_players import WithdrawRequest, withdraw_player

    request = WithdrawRequest(event=event_file, name=name, undo=undo)
    player = console.run(withdraw_player, request).summary
    said = "is playing." if undo else "has withdrawn, and keeps any rounds played."
    console.say(f"{player.name} {said}")


@event.command(epilog=options.examples('event rename event.toml "Team A" "The Anagrams"'))
@_event_file
@click.argument("old")
@click.argument("new")
def rename(event_file: Path, old: str, new: str) -> None:
    """Rename a player. Sheets under either name count."""
    from shukuma_cards.jobs.event_players import RenameRequest, rename_player

    player = console.run(rename_player, RenameRequest(event=event_file, old=old, new=new)).summary
    console.say(f"Sheet {player.number} is now {player.name}. Sheets under either name count.")


@event.command(
    epilog=options.examples(
        'event adjust event.toml "Team A" --round 2 --points -50 --why "Wrote after the bell"',
        'event adjust event.toml "Team A" --round 2 --points 0 --why "Appeal upheld"',
    )
)
@_event_file
@click.argument("name")
@click.option(
    "--round",
    "round_number",
    type=options.Between(1, 2 * limits.ROUNDS),
    required=True,
    help="Which round.",
)
@click.option(
    "--points",
    type=options.Between(-limits.POINTS, limits.POINTS),
    required=True,
    help="Negative for a penalty. 0 cancels their adjustments in that round.",
)
@click.option("--why", required=True, help="The reason, which the results show.")
def adjust(event_file: Path, name: str, round_number: int, points: int, why: str) -> None:
    """Give a penalty, or restore points."""
    from shukuma_cards.jobs.event_players import AdjustRequest, adjust_score

    request = AdjustRequest(
        event=event_file, name=name, round_number=round_number, points=points, why=why
    )
    player = console.run(adjust_score, request).summary
    done = f"adjusted by {points:+,}" if points else "no longer adjusted"
    console.say(f"{player.name}, round {round_number}: {done}.")


@event.command(
    epilog=options.examples("event export event.toml", "event export event.toml -o entered.csv")
)
@_event_file
@options.output("A .xlsx, or a .csv with four more beside it.  [default: private/entered.xlsx]")
def export(event_file: Path, output: Path | None) -> None:
    """Write all that has been entered, with the log of changes."""
    from shukuma_cards.jobs.event_export import ExportRequest, export_event

    console.say_paths(
        console.run(export_event, ExportRequest(event=event_file, output=output)).files
    )
