"""How every layer reports bad input."""

import difflib
import warnings
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager


class ShukumaError(ValueError):
    """Bad input. The message names the cause and the remedy."""


class ShukumaWarning(UserWarning):
    """Something the user should know, which does not stop the work."""


def warn(message: str) -> None:
    warnings.warn(message, ShukumaWarning, stacklevel=2)


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Prefix errors raised inside with the file or line that they come from."""
    try:
        yield
    except ShukumaError as error:
        raise ShukumaError(f"{place}: {error}") from None


def quoted(text: object, most: int = 40) -> str:
    shown = str(text)
    return f"'{shown}'" if len(shown) <= most else f"'{shown[:most]}...'"


def short_list(items: Iterable[object], most: int = 5) -> str:
    shown = [str(item) for item in items]
    more = f" and {len(shown) - most:,} more" if len(shown) > most else ""
    return ", ".join(shown[:most]) + more


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def suggestion(wrong: str, choices: Collection[str]) -> str:
    """A sentence offering the nearest choice, or else some of them."""
    by_folded = {choice.casefold(): choice for choice in choices}
    for nearest in difflib.get_close_matches(wrong.casefold()[:200], by_folded, n=1):
        return f"Did you mean '{by_folded[nearest]}'?"
    return f"Choose from: {short_list(choices, 12)}."


def require_one_of(what: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise ShukumaError(f"{quoted(value)} is not a {what}. {suggestion(str(value), choices)}")


def require_between(what: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise ShukumaError(f"{what} must be from {least:,} to the limit of {most:,}.")
