"""Recipe and edition files."""

from pathlib import Path

from shukuma_cards.books.recipe import Recipe
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.records import EDITION_SUFFIX
from shukuma_cards.files.toml_files import (
    as_table,
    convert,
    found_from,
    read_toml,
    require_known_keys,
    stored_in,
    toml_bytes,
)
from shukuma_cards.puzzles.kinds import KINDS

_COMMENT = """The edition of a Shukuma book. To print it again: shukuma book THIS-FILE
To keep its cards out of another volume: shukuma book --avoid THIS-FILE"""


def read_recipe(path: Path) -> Recipe:
    content = read_toml(path, "recipe")
    with blaming(path):
        if "salt" in content:
            raise ShukumaError("This is an event file. Print it with `shukuma series`.")
        require_known_keys(content, [*_keys(Recipe()), "printer"])
        renamed = {"printer" if key == "for" else key: value for key, value in content.items()}
        numbers = {}
        for kind, facts in KINDS.items():
            with blaming(facts.numbers_key):
                numbers[kind] = convert(renamed.pop(facts.numbers_key, []), tuple[int, ...])
        listed = {kind: numbers[kind] for kind in KINDS if numbers[kind]}
        return found_from(path.parent, convert(renamed | {"numbers": listed}, Recipe))


def read_edition(path: Path) -> Recipe:
    edition = read_recipe(path)
    if not edition.numbers:
        raise ShukumaError(f"{path} lists no cards. Give the {EDITION_SUFFIX} file of a book.")
    return edition


def edition_bytes(edition: Recipe, folder: Path) -> bytes:
    stored = stored_in(folder, edition)
    table = as_table(stored) | {"for": stored.printer}
    table |= {KINDS[kind].numbers_key: numbers for kind, numbers in stored.numbers.items()}
    return toml_bytes(
        _COMMENT, {key: table[key] for key in _keys(stored) if table.get(key, ()) != ()}
    )


def _keys(recipe: Recipe) -> list[str]:
    """As a file has them, in order."""
    written = {"printer": ["for"], "numbers": [facts.numbers_key for facts in KINDS.values()]}
    return [key for name in vars(recipe) for key in written.get(name, [name])]
