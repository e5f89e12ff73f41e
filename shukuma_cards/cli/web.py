"""`shukuma web`"""

import sys
from pathlib import Path

import click

from shukuma_cards.cli import console, options
from shukuma_cards.usual import USUAL_PORT


@click.command(epilog=options.examples("web", 'web "My puzzles"', "web --share"))
@click.argument("folder", required=False, type=options.NEW_PATH)
@click.option(
    "--port",
    type=options.Between(0, 65_535),
    help=f"0 takes a free one.  [default: {USUAL_PORT}, or any if that is taken]",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
@click.option(
    "--share", is_flag=True, help="Let typists on this network use the desk and the projector page."
)
def web(folder: Path | None, port: int | None, no_browser: bool, share: bool) -> None:
    """Make, score and play in your browser.

    All your work is kept in FOLDER, which is output/ unless you name another. It needs no network
    and no account.
    """
    from shukuma_cards.web.server import serving

    with serving(folder, port, is_shared=share) as server:
        console.say(f"Shukuma is at {server.address}")
        console.say(f"Your files are in {server.folder}")
        if share:
            console.say("\nTypists and the projector can use the desk, and nothing else, at:")
            for address in server.shared_addresses:
                console.say(f"  {address}")
            console.say(
                "That traffic is not encrypted. Anybody on this network may be able to read the\n"
                "key, the names and the boards, so use a network that you trust.\n"
            )
        console.say("Keep this window open while you work. Press Ctrl-C to stop.")
        sys.stdout.flush()
        server.run(opens_browser=not no_browser)
