"""Recipe and edition files."""

from pathlib import Path

from shukuma_cards.books.recipe import Recipe
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.toml_files import (
    as_table,
    convert,
    found_from,
    read_toml,
    stored_in,
    toml_bytes,
)

EDITION_SUFFIX = ".edition.toml"

_COMMENT = """The edition of a Shukuma book. To print it again: shukuma book THIS-FILE
To keep its cards out of another volume: shukuma book --avoid THIS-FILE"""


def read_recipe(path: Path) -> Recipe:
    content = read_toml(path, "recipe")
    with blaming(path):
        if "salt" in content:
            raise ShukumaError("This is an event file. Print it with `shukuma series`.")
        renamed = {"printer" if key == "for" else key: value for key, value in content.items()}
        return found_from(path.parent, convert(renamed, Recipe))


def read_edition(path: Path) -> Recipe:
    edition = read_recipe(path)
    if not (edition.cards or edition.rummy):
        raise ShukumaError(f"{path} lists no cards. Give the {EDITION_SUFFIX} file of a book.")
    return edition


def edition_bytes(edition: Recipe, folder: Path) -> bytes:
    table = as_table(stored_in(folder, edition))
    present = {key: value for key, value in table.items() if value != () or key == "cards"}
    return toml_bytes(_COMMENT, {"for" if k == "printer" else k: v for k, v in present.items()})
