"""How every layer reports bad input."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from shukuma_cards.messages import Field, Message, Part, quoted, suggestion


class ShukumaError(ValueError):
    """Bad input. The message names the cause and the remedy."""

    def __init__(self, *parts: Part) -> None:
        self.message = Message(*parts)
        self.notices: tuple[Message, ...] = ()
        """What the job had noticed before it stopped, which may explain why it did."""
        super().__init__(str(self.message))


class ShukumaWarning(UserWarning):
    """Something the user should know, which does not stop the work."""


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Prefix errors raised inside with the file or line that they come from."""
    try:
        yield
    except ShukumaError as error:
        raise ShukumaError(
            place if isinstance(place, Field) else str(place), ": ", error.message
        ) from None


def require_one_of(what: str, value: str, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise ShukumaError(f"{quoted(value)} is not a {what}. {suggestion(str(value), choices)}")


def require_between(what: Part, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise ShukumaError(what, f" must be from {least:,} to the limit of {most:,}.")
