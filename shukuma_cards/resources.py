"""Where the shipped templates and fonts are."""

from pathlib import Path


def shipped(folder: str) -> Path:
    """A wheel carries the folder inside the package; a checkout has it alongside."""
    package = Path(__file__).parent
    inside = package / folder
    return inside if inside.is_dir() else package.parent / folder
