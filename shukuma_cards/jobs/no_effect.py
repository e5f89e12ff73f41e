"""An option that has no effect is never passed over in silence.

It is a notice and not an error, since scripts that give such options have to keep working.
"""

from collections.abc import Iterable

from shukuma_cards.messages import Field, Part
from shukuma_cards.notices import notify


def no_effect(fields: Iterable[str], *why: Part) -> None:
    if not (names := list(fields)):
        return
    listed: list[Part] = [Field(names[0])]
    for at, name in enumerate(names[1:], 2):
        listed += [" and " if at == len(names) else ", ", Field(name)]
    notify(*listed, " has" if len(names) == 1 else " have", " no effect ", *why, ".")


def those_set(**fields: object) -> list[str]:
    return [name for name, value in fields.items() if value]


def asks_for_workers(processes: int | None) -> list[str]:
    """One process is what a job that shares no work uses anyway."""
    return ["processes"] if processes and processes > 1 else []
