"""What the user should know, gathered for the job in hand and returned with its outcome."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from shukuma_cards.errors import ShukumaError, ShukumaWarning
from shukuma_cards.messages import Message, Part

# Each thread has its own, so jobs that run at once never hear each other.
_gathered: ContextVar[dict[str, Message]] = ContextVar("notices")


def notify(*parts: Part) -> None:
    """Outside a job there is no outcome to carry the notice, so it is a warning."""
    message = Message(*parts)
    if (gathered := _gathered.get(None)) is None:
        warnings.warn(str(message), ShukumaWarning, stacklevel=2)
    else:
        gathered.setdefault(str(message), message)


@contextmanager
def gathering_notices() -> Iterator[list[Message]]:
    """The list is filled on the way out, with each notice once."""
    notices: list[Message] = []
    gathered: dict[str, Message] = {}
    token = _gathered.set(gathered)
    try:
        yield notices
    except ShukumaError as error:
        error.notices = (*gathered.values(), *error.notices)
        raise
    finally:
        _gathered.reset(token)
        notices += gathered.values()
