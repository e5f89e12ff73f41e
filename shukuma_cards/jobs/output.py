"""Where a job's files go."""

from pathlib import Path

from shukuma_cards.errors import ShukumaError

OUTPUT_FOLDER = Path("output")


def output_path(given: Path | None, name: str, *suffixes: str) -> Path:
    """The first suffix is the usual one."""
    path = given or OUTPUT_FOLDER / f"{name}{suffixes[0]}"
    if path.suffix.lower() not in suffixes:
        raise ShukumaError(
            f"Can't write {path}: give a file name ending in {' or '.join(suffixes)}."
        )
    return path
