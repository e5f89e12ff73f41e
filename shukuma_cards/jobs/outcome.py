"""What every job returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from typing import Generic, ParamSpec, TypeVar

from shukuma_cards.messages import Message
from shukuma_cards.notices import gathering_notices

Summary = TypeVar("Summary")
Arguments = ParamSpec("Arguments")


@dataclass(frozen=True)
class Outcome(Generic[Summary]):
    summary: Summary
    files: Sequence[Path] = ()
    """Those that were written."""
    notices: Sequence[Message] = ()


def job(work: Callable[Arguments, Outcome[Summary]]) -> Callable[Arguments, Outcome[Summary]]:
    """Puts whatever any layer noticed during the work into its outcome."""

    @wraps(work)
    def noticing(*arguments: Arguments.args, **named: Arguments.kwargs) -> Outcome[Summary]:
        with gathering_notices() as notices:
            outcome = work(*arguments, **named)
        return replace(outcome, notices=(*notices, *outcome.notices))

    return noticing
