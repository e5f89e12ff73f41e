"""The `shukuma` command: finds a subcommand, and turns every failure into a short message."""

import gc
import importlib
import os
import signal
import sys
import warnings
from typing import Any

import click

from shukuma_cards import __version__
from shukuma_cards.cli import console, system
from shukuma_cards.cli.flags import flag_for
from shukuma_cards.cli.options import examples
from shukuma_cards.errors import ShukumaError, require_one_of

# Each is in a module of its own, which is imported only when it is wanted.
COMMANDS = (
    *("card", "book", "scoresheet", "hide", "themes", "tiles"),
    *("solve", "survey", "check", "score", "play"),
    *("series", "event", "verify", "league", "rummy", "web"),
)
_MODULES = {"tiles": "board_game"}
_INTERRUPTED = 130
_ENDINGS = ("SIGTERM", "SIGHUP", "SIGBREAK")


class _Shukuma(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"shukuma_cards.cli.{_MODULES.get(cmd_name, cmd_name)}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing:
            require_one_of("command", args[0], COMMANDS)
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with warnings.catch_warnings():
                # They warn of styles and tags, which hold nothing that we use.
                warnings.filterwarnings("ignore", module="openpyxl|PIL")
                try:
                    return super().invoke(ctx)
                finally:
                    sys.stdout.flush()
        except click.UsageError as error:
            cause = error.format_message()
            cause += f"\nSee: {(error.ctx or ctx).command_path} --help"
        except ShukumaError as error:
            console.warn(error.notices)
            cause = error.message.worded(flag_for)
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)
        except OSError as error:
            is_closed = system.is_closed_pipe(error)
            system.discard_output()
            if is_closed:
                ctx.exit(0)
            place = f" ({error.filename!s:.200})" if error.filename else ""
            cause = f"{error.strerror}{place}. Check the name, and that the disk has room."
        except MemoryError:
            cause = "There is not enough memory. Ask for less at a time."
        console.note(f"Error: {cause}")
        ctx.exit(2)


@click.group(
    cls=_Shukuma,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples(
        "card",
        "card 1-20 --paper letter",
        'book --count 100 --trim 6x9 --for kdp --title "Shukuma One"',
        "series --rounds 6 --players roster.csv",
        "web",
        "card --help",
    ),
)
@click.version_option(__version__, prog_name="shukuma")
def shukuma() -> None:
    """Printable Shukuma word puzzles: cards, books, competitions and scoresheets."""


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Never used, and slow to start.
    gc.set_threshold(300_000)  # Importing and planning make many objects and little garbage.
    # Leaving by an exception lets half-written files and workers be cleared away.
    for ending in (getattr(signal, name) for name in _ENDINGS if hasattr(signal, name)):
        if signal.getsignal(ending) != signal.SIG_IGN:  # As under nohup.
            signal.signal(ending, lambda number, _: sys.exit(128 + number))
    system.use_utf8()
    try:
        # Left to itself on Windows, click would expand $$, %% and * even in a seed.
        shukuma(system.arguments(), prog_name="shukuma", windows_expand_args=False)
    except OSError as error:  # The help and the version are printed before any command begins.
        if not system.is_closed_pipe(error):
            raise
        system.discard_output()
