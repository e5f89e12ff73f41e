"""Keep a file that a user has handed over, so that a recipe or an edition can name it."""

import re
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from shukuma_cards.files.reading.decoding import NamedBytes
from shukuma_cards.files.records import is_event_file_name
from shukuma_cards.files.writing import NewFile, names_from, write_files
from shukuma_cards.jobs.outcome import Outcome, job
from shukuma_cards.progress import Track, untracked

_LONGEST_NAME = 60
_DEVICE = r"(?i)(?:con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(?:\..*)?"


@dataclass(frozen=True, kw_only=True)
class UploadRequest:
    file: NamedBytes
    folder: Path


@job
def keep_upload(request: UploadRequest, track: Track = untracked) -> Outcome[Path]:
    """Nothing is replaced, since an edition may depend on the earlier file of that name."""
    data, names = request.file.data, names_from(request.folder / safe_name(request.file.name))
    for path in names:
        if not (path.exists() or path.is_symlink()):
            return Outcome(path, write_files([NewFile(path, data)]))
        if path.is_file() and not path.is_symlink() and path.read_bytes() == data:
            break
    return Outcome(path)


def safe_name(given: str) -> str:
    """One that any system takes as a plain file's, with no folder in it."""
    name = PureWindowsPath(re.sub(r"[^\w .()&+,'/\\-]", "-", given)).name.strip(" .-")
    stem, dot, suffix = name.rpartition(".") if "." in name else (name, "", "")
    name = f"{stem[:_LONGEST_NAME].rstrip(' .') or 'file'}{dot}{suffix[:10]}"
    is_a_record = name.casefold().endswith(".toml") and is_event_file_name(name)
    return f"my-{name}" if is_a_record or re.fullmatch(_DEVICE, name) else name
