"""Making arguments and the standard streams behave alike on every system."""

import errno
import os
import sys
from contextlib import suppress


def arguments() -> list[str]:
    """As typed. In an ASCII locale Python leaves their UTF-8 undecoded."""
    if sys.getfilesystemencoding() != "ascii":
        return sys.argv[1:]
    return [os.fsencode(each).decode("utf-8", "surrogateescape") for each in sys.argv[1:]]


def use_utf8() -> None:
    """Files and pipes always carry it. A terminal keeps its own encoding, if it has named one."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            keeps_its_own = stream.isatty() and stream.encoding != "ascii"
            utf8 = "utf-8-sig" if stream is sys.stdin else "utf-8"
            stream.reconfigure(encoding=None if keeps_its_own else utf8, errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as EINVAL, which has other causes, so the pipe is tried again."""
    if isinstance(error, BrokenPipeError):
        return True
    if error.errno == errno.EINVAL and not error.filename:
        try:
            sys.stdout.write("\n")
            sys.stdout.flush()
        except OSError:
            return True
    return False


def discard_output() -> None:
    """Or Python would try the same write again as it exits, and complain."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
