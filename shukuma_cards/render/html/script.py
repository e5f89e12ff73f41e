"""The play page's one script, joined from the modules in scripts/."""

import re
from functools import cache
from pathlib import Path

SCRIPTS = Path(__file__).with_name("scripts")
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
_EXPORT = re.compile("^export ", re.MULTILINE)


@cache
def joined_script(main: str = "play.js") -> str:
    """Each module follows those that it imports. They share one scope, so their names differ."""
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in modules:
            text = (SCRIPTS / name).read_text("utf-8")
            for imported in _IMPORT.findall(text):
                add(imported)
            modules[name] = _EXPORT.sub("", _IMPORT.sub("", text))

    add(main)
    return "\n".join(modules.values())
