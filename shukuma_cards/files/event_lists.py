"""An event's own word list: the copy that travels with it, and finding the list without one."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.lexicons import open_word_list
from shukuma_cards.files.reading.confinement import is_allowed, require_allowed
from shukuma_cards.files.records import JUDGES_PACK, is_event_file_name
from shukuma_cards.messages import Field
from shukuma_cards.words.choice import WordChoice
from shukuma_cards.words.word_list import WordList


def copy_name(file: str) -> str:
    """The list's own name, which the papers print, unless the event needs that for itself."""
    name = PureWindowsPath(file).name
    if name == "-":
        return "words.txt"
    return f"words-{name}" if is_event_file_name(name) or name.casefold() == JUDGES_PACK else name


def open_event_list(event_file: Path, words: WordChoice, given: str | None) -> WordList:
    if found := find_event_list(event_file, words, given):
        return found
    if given:
        raise ShukumaError(
            f"This event's word list is sealed, and {given} is not the same. Check ",
            Field("word_file"),
            ".",
        )
    require_allowed(Path(str(words.file)))
    fault = (
        "has changed since the event was made" if Path(str(words.file)).exists() else "is missing"
    )
    raise ShukumaError(
        f"The word list {words.file} {fault}. Put the list as it was then beside {event_file}, "
        "or name it with ",
        Field("word_file"),
        ".",
    )


def find_event_list(event_file: Path, words: WordChoice, given: str | None) -> WordList | None:
    """The fingerprint knows the list wherever it is. The choice returned names the file found."""
    if words.file is None:
        return open_word_list(words)
    if given:
        with suppress(ShukumaError):
            return open_word_list(replace(words, file=given))
        # One that can't be read at all is reported as that.
        open_word_list(replace(words, file=given, fingerprint=None))
        return None
    for place in filter(Path.is_file, filter(is_allowed, _places(event_file, words.file))):
        with suppress(ShukumaError):
            return open_word_list(replace(words, file=str(place)))
    return None


def _places(event_file: Path, stored: str) -> Iterator[Path]:
    name, private = PureWindowsPath(stored).name, event_file.parent
    yield from (private / copy_name(stored), Path(stored))
    yield from (private / ".." / name, private / ".." / ".." / name, Path(name))
