"""Arguments that name files. Only these are expanded, since Windows' shells leave that to us."""

import glob
import os
import sys
from pathlib import Path
from typing import Any

import click

from shukuma_cards.messages import short_list


class File(click.Path):
    """One file. A wildcard in the name of one that is read must match only it."""

    def __init__(self, kind: type[Path] | None, *, is_read: bool = True) -> None:
        super().__init__(path_type=kind, readable=False)
        self._is_read = is_read

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        name = _as_the_system_has_it(str(value))
        if self._is_read and not (param and param.callback is every_match):
            name, *others = _matches(name)
            if others:
                self.fail(f"{value} matches {short_list([name, *others])}. Name one.", param, ctx)
        return super().convert(name, param, ctx)


def every_match(_: click.Context, __: click.Parameter, names: tuple[Any, ...]) -> tuple[Any, ...]:
    """The callback for an argument that takes several files."""
    return tuple(type(name)(match) for name in names for match in _matches(str(name)))


def _as_the_system_has_it(name: str) -> str:
    if sys.platform == "win32":
        # Only the home folder: ~$Book1.xlsx is a file's own name.
        return str(Path.home() / name[2:]) if name.startswith(("~/", "~\\")) else name
    if sys.getfilesystemencoding() == "ascii":  # Undoes `system.arguments`.
        return os.fsdecode(name.encode("utf-8", "surrogateescape"))
    return name


def _matches(name: str) -> list[str]:
    """Only * and ? are wild, as in Command Prompt. With no match, the name stands."""
    if not ("*" in name or "?" in name) or os.path.lexists(name):
        return [name]
    found = glob.glob(name.replace("[", "[[]"), recursive=True)  # noqa: PTH207
    # Excel keeps such a file beside each workbook that is open.
    return sorted(each for each in found if not Path(each).name.startswith("~$")) or [name]
