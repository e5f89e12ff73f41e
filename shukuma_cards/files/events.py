"""An event file, and the roster and rulings that live beside it."""

import re
from collections.abc import Mapping
from pathlib import Path

from shukuma_cards import limits
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.events.class_set import ClassSet
from shukuma_cards.events.event import Event, Rulings
from shukuma_cards.events.roster import Roster
from shukuma_cards.events.seal import seal_of
from shukuma_cards.files.lists.rosters import read_stored_roster
from shukuma_cards.files.reading.decoding import Readable, decode, loaded
from shukuma_cards.files.records import ROSTER, RULINGS
from shukuma_cards.files.toml_files import (
    as_table,
    convert,
    found_from,
    read_toml,
    stored_in,
    toml_bytes,
    with_list_edition,
)
from shukuma_cards.files.writing import NewFile
from shukuma_cards.words.choice import WordChoice, overruled

_EVENT_COMMENT = """A Shukuma event. Keep it secret until the last round ends, then publish it.
It holds the only copy of the seed. Do not edit it: that breaks the seal."""
_CLASS_COMMENT = "A Shukuma card that a class has played. Their sheets are kept beside it."
_CLASS_KEYS = ("title", "is_marked", "board", "rules", "words")
_RULINGS_COMMENT = """The judges' rulings, which are outside the seal and apply to every round.
allow and deny list words, as in: allow = ["ZYDECO", "OSLO"]
spoiled lists rounds that do not count; the spare cards take their places, in order."""


def read_unchecked_event(path: Path) -> Event:
    content = read_toml(path, "event file")
    with blaming(path):
        if "salt" not in content and "board" in content and "rules" in content:
            return found_from(path.parent, convert(with_list_edition(content), ClassSet))
        if "salt" not in content:
            raise ShukumaError("This is not an event file. Give the event.toml that `series` made.")
        return found_from(path.parent, convert(with_list_edition(content), Event))


def read_event(path: Path) -> Event:
    event = read_unchecked_event(path)
    if not isinstance(event, ClassSet) and event.seal.lower() != seal_of(event):
        raise ShukumaError(
            f"{path} was changed after it was sealed. Put back the original, and record the "
            f"judges' decisions in {RULINGS}."
        )
    return event


def event_bytes(event: Event, folder: Path) -> bytes:
    return toml_bytes(_EVENT_COMMENT, as_table(stored_in(folder, event)))


def class_bytes(made: ClassSet, folder: Path) -> bytes:
    table = as_table(stored_in(folder, made))
    return toml_bytes(_CLASS_COMMENT, {key: table[key] for key in _CLASS_KEYS})


def read_rulings(event: Path) -> Rulings:
    path = event.with_name(RULINGS)
    return _rulings_in(path) if path.exists() else Rulings()


def _rulings_in(path: Readable) -> Rulings:
    content = read_toml(path, "rulings file")
    with blaming(path):
        return convert(content, Rulings)


def rulings_bytes(rulings: Rulings, comment: str = _RULINGS_COMMENT) -> bytes:
    return toml_bytes(comment, as_table(rulings))


def amended_rulings(
    event: Path,
    allow: tuple[str, ...],
    deny: tuple[str, ...],
    spoiled: Mapping[int, bool] | None = None,
) -> NewFile:
    """With any comments that the judges have written there."""
    path, comment, carried = event.with_name(RULINGS), _RULINGS_COMMENT, None
    old = Rulings()
    if path.exists():
        file = loaded(path, limits.TOML_BYTES, "rulings file")
        old, text = _rulings_in(file), decode(file.data, file)
        comment = "\n".join(re.findall("# ?(.*)", text))
        # Comments move to the top, where one that stood by a word no longer says which it meant.
        carried = None if re.search(r"(?ms)^[ \t]*[^#\s].*#", text) else file.data
    words = overruled(WordChoice(allow=old.allow, deny=old.deny), allow, deny)
    rounds = dict.fromkeys(old.spoiled, True) | dict(spoiled or {})
    out = tuple(number for number, is_spoiled in rounds.items() if is_spoiled)
    new = rulings_bytes(Rulings(allow=words.allow, deny=words.deny, spoiled=out), comment)
    return NewFile(path, new, carries_over=carried, owner="an event")


def ruled_words(path: Path, event: Event) -> WordChoice:
    """The event's list as the judges have amended it."""
    rulings = read_rulings(path)
    return overruled(event.words, rulings.allow, rulings.deny)


def read_event_roster(event: Path) -> Roster:
    path = event.with_name(ROSTER)
    return read_stored_roster(path) if path.exists() else Roster()
