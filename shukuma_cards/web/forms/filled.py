"""A form as somebody filled it in, and what came of it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field, fields
from pathlib import Path
from typing import Any, TypeVar

from shukuma_cards.errors import ShukumaError
from shukuma_cards.files.reading.decoding import NamedBytes, Readable
from shukuma_cards.jobs.options import Options
from shukuma_cards.jobs.uploads import UploadRequest, keep_upload
from shukuma_cards.messages import About, Message
from shukuma_cards.web.forms.boxes import Box, Form
from shukuma_cards.web.forms.folder import UPLOADS, Folder

Part = TypeVar("Part", bound=Options)
NOT_UNDERSTOOD = "That could not be understood. Reload the page."


@dataclass(frozen=True)
class Made:
    said: str
    files: Sequence[Path] = ()
    notices: Sequence[Message] = ()
    _: KW_ONLY
    facts: Mapping[str, str] = field(default_factory=dict)
    advice: Sequence[str] = ()
    landmarks: Mapping[str, int] = field(default_factory=dict)
    """Pages of a preview to jump to, counted from 0 through all its PDFs."""
    is_bound: bool = False
    """Whether odd pages are on the right."""
    desk: Path | None = None
    to_score: Mapping[str, Any] | None = None
    """The values for a class that has played it."""
    goes_on: bool = False
    """Whether to open its desk, or else its first file, without being asked."""
    is_done: bool = True


class Filled:
    def __init__(
        self, form: Form, values: Mapping[str, Any], folder: Folder, scratch: Path | None = None
    ) -> None:
        """With a scratch folder, it is for a preview, and leaves nothing anywhere else."""
        self.form, self.values, self.folder, self._scratch = form, values, folder, scratch
        self.is_preview = scratch is not None
        self.files: dict[str, str] = {}
        """By box, the name that a message would call its file by."""
        self._read: dict[str, Any] = {}
        self._promised: list[Path] = []

    def __contains__(self, name: str) -> bool:
        """Whether its box was showing."""
        return name in self.values and any(box.name == name for box in self.form)

    def __getitem__(self, name: str) -> Any:
        """None if it was left empty."""
        if name not in self._read:
            box = self.form.box_for(name)
            self._read[name] = self._checked(box) if box and name in self else None
        return self._read[name]

    def check(self) -> None:
        for box in self.form:
            if self[box.name] is None and box.is_needed and (box.name in self or not box.when):
                raise ShukumaError(About(box.name), "This is needed. Fill it in.")

    def part(self, kind: type[Part], **others: Any) -> Part:
        names = (each.name for each in fields(kind))  # type: ignore[arg-type]
        return kind(**{name: self[name] for name in names if self[name] is not None} | others)

    def file_name(self, name: str) -> str | None:
        return None if self[name] is None else Path(self[name]).as_posix()

    def output(self, usual: str, within: Path = Path()) -> Path:
        """Without a suffix."""
        if self._scratch:
            return self._scratch / "preview"
        self._promised.append(self.folder.promise(self["title"] or usual, within))
        return self._promised[-1]

    def release(self) -> None:
        for path in self._promised:
            self.folder.release(path)

    def as_typed(self) -> Iterator[tuple[str, str]]:
        for box in self.form:
            typed = self.values.get(box.name)
            if box.kind not in ("choice", "number", "hidden") and isinstance(typed, str) and typed:
                yield box.name, typed.strip()

    def _checked(self, box: Box) -> Any:
        with beside(box.name):
            return self._value(box, self.values[box.name])

    def _value(self, box: Box, sent: object) -> Any:
        if box.kind == "tick":
            return sent is True or None
        if box.kind == "files":
            return tuple(self._file(box, name).as_posix() for name in _many(sent, str)) or None
        if box.kind == "sections":
            return _many(sent, dict) or None
        if box.kind == "list":
            return self._list(box, sent if isinstance(sent, str) else "")
        if not (text := as_text(sent)):
            return None
        if box.kind == "choice" and text not in box.choices:
            raise ShukumaError("Choose one from the list.")
        match box.kind:
            case "number":
                return whole_number(text, *box.between)
            case "lines":
                return tuple(filter(None, map(str.strip, text.splitlines())))
            case "file":
                return self._file(box, text).as_posix()
        return text

    def _file(self, box: Box, name: str) -> Path:
        # An edition is printed again without the files of its clues and themes.
        path = self.folder.file_named(name, may_be_gone=bool(self.values.get("base")))
        self.files[box.name] = path.name
        return path

    def _list(self, box: Box, pasted: str) -> Readable | None:
        if uploaded := as_text(self.values.get(f"{box.name}_file")):
            return self._file(box, uploaded)
        if not pasted.strip():
            return None
        file = NamedBytes(box.saved_as or f"“{box.label}”", pasted.encode(errors="replace"))
        if not box.saved_as:
            self.files[box.name] = file.name
            return file
        kept = keep_upload(UploadRequest(file=file, folder=self._scratch or UPLOADS)).summary
        self.files[box.name] = kept.name
        return kept


@contextmanager
def beside(name: str) -> Iterator[None]:
    """An error from within belongs beside this box."""
    try:
        yield
    except ShukumaError as error:
        raise ShukumaError(About(name), error.message) from None


def as_text(sent: object) -> str:
    if not isinstance(sent, str | int | None):
        raise ShukumaError(NOT_UNDERSTOOD)
    return "" if sent is None else str(sent).encode(errors="replace").decode().strip()


def whole_number(text: str, least: int, most: int) -> int:
    digits = text.replace("−", "-")
    if re.fullmatch("[-+]?(?:[0-9]{1,18}|[0-9]{1,3}(?:,[0-9]{3}){1,5})", digits) and (
        least <= (figure := int(digits.replace(",", ""))) <= most
    ):
        return figure
    raise ShukumaError(f"Give a whole number from {least:,} to {most:,}.")


def _many(sent: object, kind: type) -> list[Any]:
    if not isinstance(sent, list) or not all(isinstance(each, kind) for each in sent):
        raise ShukumaError(NOT_UNDERSTOOD)
    return sent
