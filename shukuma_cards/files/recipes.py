"""Recipe and edition files."""

from dataclasses import fields, replace
from pathlib import Path
from typing import Any, NamedTuple

from shukuma_cards import limits
from shukuma_cards.books.printed import Printed
from shukuma_cards.books.printers import PRINTERS
from shukuma_cards.books.recipe import FIRST_LAYOUT, Recipe
from shukuma_cards.errors import ShukumaError, blaming
from shukuma_cards.files.reading.decoding import NamedBytes, read_bytes
from shukuma_cards.files.records import EDITION_SUFFIX
from shukuma_cards.files.toml_files import (
    as_table,
    convert,
    found_from,
    parse_toml,
    require_known_keys,
    stored_in,
    take_format,
    toml_bytes,
    with_list_edition,
)
from shukuma_cards.messages import for_terminals
from shukuma_cards.puzzles.kinds import KINDS, USUAL_KIND, kind_named

EDITION_FORMAT = 2

_COMMENT = """The edition of a Shukuma book. To print it again: shukuma book THIS-FILE
To keep its cards out of another volume: shukuma book --avoid THIS-FILE"""
_RECIPE_COMMENT = "The recipe for a Shukuma book. To make it: shukuma book THIS-FILE"


class BookFile(NamedTuple):
    recipe: Recipe
    printed: Printed | None = None
    """None in a recipe, and in an edition of format 1."""

    @property
    def is_edition(self) -> bool:
        return bool(self.recipe.numbers and (self.printed or self.recipe.words.fingerprint))


def read_book_file(path: Path) -> BookFile:
    data = read_bytes(path, limits.EDITION_BYTES, "recipe or edition")
    if b"[printed]" not in data:  # Only stored answers may make it large.
        read_bytes(NamedBytes(str(path), data), limits.TOML_BYTES, "recipe")
    with blaming(path):
        return book_file_from(parse_toml(data, path), path.parent)


def book_file_from(table: dict[str, Any], folder: Path) -> BookFile:
    """The files that it names are found from this folder."""
    content = dict(with_list_edition(table))
    version = take_format(content, EDITION_FORMAT)
    if "salt" in content:
        raise ShukumaError(
            "This is an event file.", for_terminals(" Print it with `shukuma series`.")
        )
    printed = _printed(content.pop("printed")) if "printed" in content else None
    book = BookFile(found_from(folder, _recipe(content)), printed)
    if version > 1 and book.is_edition and not printed:
        raise ShukumaError(
            f"This edition is format {version}, but its [printed] tables are gone. Put them back; "
            "or, to find the answers afresh, remove its fingerprint line too."
        )
    if book.is_edition and (not printed or printed.implies_first_layout):
        return book._replace(recipe=replace(book.recipe, layout=FIRST_LAYOUT))
    return book


def read_edition(path: Path) -> BookFile:
    edition = read_book_file(path)
    if not edition.recipe.numbers:
        raise ShukumaError(f"{path} lists no cards. Give the {EDITION_SUFFIX} file of a book.")
    return edition


def edition_bytes(edition: Recipe, printed: Printed, folder: Path) -> bytes:
    return toml_bytes(_COMMENT, book_table(BookFile(edition, printed), folder))


def recipe_bytes(recipe: Recipe, folder: Path) -> bytes:
    return toml_bytes(_RECIPE_COMMENT, book_table(BookFile(recipe), folder))


def book_table(book: BookFile, folder: Path) -> dict[str, Any]:
    """As a file in this folder would have it."""
    recipe, printed = book
    if printed and (printed.implies_first_layout or USUAL_KIND not in recipe.numbers):
        recipe = replace(recipe, layout=None)
    stored = stored_in(folder, recipe)
    values = as_table(stored) | {"for": stored.printer}
    values |= {KINDS[kind].numbers_key: numbers for kind, numbers in stored.numbers.items()}
    table = {key: values[key] for key in _keys() if values.get(key, ()) != ()}
    return {"format": EDITION_FORMAT, **table, "printed": as_table(printed)} if printed else table


def files_named(recipe: Recipe) -> list[Path]:
    names = recipe.template, recipe.font, recipe.bold_font, recipe.art, recipe.logo, *recipe.avoid
    return [Path(name) for name in (*names, recipe.clues, recipe.themes, recipe.words.file) if name]


def _recipe(content: dict[str, Any]) -> Recipe:
    require_known_keys(content, [*_keys(), "printer"])
    renamed = {"printer" if key == "for" else key: value for key, value in content.items()}
    if (printer := str(renamed.get("printer")).lower()) in PRINTERS:  # As in KDP and Lulu.
        renamed["printer"] = printer
    for key in ("theme", "also_by"):
        if isinstance(renamed.get(key), str):
            renamed[key] = [renamed[key]]
    if isinstance(renamed.get("themes"), list) and "theme" not in renamed:  # Titles, not a file.
        renamed["theme"] = renamed.pop("themes")
    numbers = {}
    for kind, facts in KINDS.items():
        with blaming(facts.numbers_key):
            if listed := convert(renamed.pop(facts.numbers_key, []), tuple[int, ...]):
                numbers[kind] = listed
    return convert(renamed | {"numbers": numbers}, Recipe)


def _printed(content: object) -> Printed:
    with blaming("printed"):
        plain = convert(content, Printed)
        require_known_keys([*plain.examples, *plain.puzzles], KINDS)
        shapes = {kind: kind_named(kind).STORED for kind in (*plain.examples, *plain.puzzles)}
        return Printed(
            plain.basis,
            {kind: convert(each, shapes[kind]) for kind, each in plain.examples.items()},
            {
                kind: [convert(each, shapes[kind]) for each in many]
                for kind, many in plain.puzzles.items()
            },
        )


def _keys() -> list[str]:
    """As a file has them, in order."""
    written = {"printer": ["for"], "numbers": [facts.numbers_key for facts in KINDS.values()]}
    return [key for each in fields(Recipe) for key in written.get(each.name, [each.name])]
