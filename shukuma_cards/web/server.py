"""Listening for the browser."""

import errno
import logging
import os
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, chdir, closing, contextmanager, suppress
from pathlib import Path

import ifaddr
from waitress.server import create_server

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError
from shukuma_cards.jobs.output import OUTPUT_FOLDER
from shukuma_cards.messages import Field
from shukuma_cards.usual import USUAL_PORT
from shukuma_cards.web.app import create_app
from shukuma_cards.web.forms.folder import Folder
from shukuma_cards.web.guard import LOOPBACK, Guard
from shukuma_cards.web.site import Site

_THREADS = 16
_TURN = 0.0005  # Seconds.
_CONNECTIONS = 400  # A browser holds six open, and Windows can watch no more than 512.


class Server:
    def __init__(self, listener: socket.socket, site: Site) -> None:
        self.folder, self.address = site.folder.path, site.guard.address
        self.shared_addresses = site.guard.shared_addresses
        # Its warnings are of busy moments, and of previews that Ctrl-C cut short.
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._waitress = create_server(
            create_app(site),
            sockets=[listener],
            threads=_THREADS,
            connection_limit=_CONNECTIONS,
            max_request_body_size=limits.IMAGE_BYTES + 1,
            ident="Shukuma",
        )

    def run(self, *, opens_browser: bool) -> None:
        """Until it is interrupted."""
        if opens_browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[self.address], daemon=True).start()
        # While standings are worked out, a typist's line waits its turn at every read and write.
        sys.setswitchinterval(_TURN)
        self._waitress.run()


@contextmanager
def serving(folder: Path | None, port: int | None, *, is_shared: bool) -> Iterator[Server]:
    """The folder becomes the current one, so that messages name files as its list does."""
    with ExitStack() as stack:
        listener = stack.enter_context(_listening("" if is_shared else LOOPBACK, port))
        stack.enter_context(chdir(_made(folder or OUTPUT_FOLDER)))
        guard = Guard(listener.getsockname()[1], _own_addresses() if is_shared else None)
        site = stack.enter_context(closing(Site(Folder(), guard)))
        # What the libraries spill to disk stays in the folder too.
        stack.callback(setattr, tempfile, "tempdir", tempfile.tempdir)
        tempfile.tempdir = str(site.folder.scratch.resolve())
        yield Server(listener, site)


def _made(folder: Path) -> Path:
    if folder.exists() and not folder.is_dir():
        raise ShukumaError(f"{folder} is a file. Name a folder to keep your work in.")
    folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):
        raise ShukumaError(f"{folder} is read-only. Name another folder to keep your work in.")
    return folder.resolve()


def _listening(host: str, port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return _bound(host, USUAL_PORT)
    try:
        return _bound(host, port or 0)
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else "can't be used"
        raise ShukumaError(
            f"Port {port} {cause}. Choose another, or give ", Field("port", "0"), " for a free one."
        ) from None


def _bound(host: str, port: int) -> socket.socket:
    if sys.platform != "win32":
        return socket.create_server((host, port))
    listener = socket.socket()
    try:  # Windows would let a second app take the loopback side of a shared port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        listener.bind((host, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def _own_addresses() -> list[str]:
    """Those by which another computer might reach this one, the likeliest first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = {each for each in found if isinstance(each, str) and not each.startswith("127.")}
    return sorted(usable, key=lambda x: (x.startswith("169.254."), not x.startswith("192.168."), x))
