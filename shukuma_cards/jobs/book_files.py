"""The names of a book's files, and the keeping of its editions."""

from pathlib import Path
from typing import NamedTuple

from shukuma_cards.books.printed import Printed
from shukuma_cards.files.recipes import BookFile, edition_bytes
from shukuma_cards.files.records import EDITION_SUFFIX
from shukuma_cards.files.writing import NewFile, names_from, require_writable
from shukuma_cards.jobs.output import output_path
from shukuma_cards.notices import notify


class BookPaths(NamedTuple):
    source: Path | None
    """The recipe or edition that was given."""
    interior: Path
    cover: Path
    edition: Path
    proof_list: Path


def book_paths(output: Path | None, source: Path | None, inputs: list[Path]) -> BookPaths:
    name = source.name.removesuffix(EDITION_SUFFIX).removesuffix(".toml") if source else "book"
    path = output_path(output, name, ".pdf")
    cover, edition = path.with_stem(f"{path.stem}-cover"), path.with_suffix(EDITION_SUFFIX)
    proof_list = _proof_path(path, inputs)
    require_writable([path, cover, proof_list], [source, *inputs])
    require_writable([edition], inputs)
    return BookPaths(source, path, cover, edition, proof_list)


def _proof_path(interior: Path, inputs: list[Path]) -> Path:
    """A publisher's own list may well have the usual name."""
    usual = interior.with_name(f"{interior.stem}-words.csv")
    names, on_disk = names_from(usual), [*filter(Path.exists, inputs)]
    path = next(each for each in names if not (each.exists() and any(map(each.samefile, on_disk))))
    if path != usual:
        notify(f"The book is made from {usual}, so the list for proofreading is {path}")
    return path


def edition_files(
    data: bytes, printed: Printed, paths: BookPaths, stored: BookFile
) -> list[NewFile]:
    """An edition that is printed again stays as it is. With changes, it makes another."""
    path = paths.edition
    if not (paths.source and path.exists() and paths.source.samefile(path)):
        return [NewFile(path, data)]
    if edition_bytes(stored.recipe, stored.printed or printed, path.parent) == data:
        return []
    other = next(
        each for each in names_from(path) if not each.exists() or each.read_bytes() == data
    )
    notify(f"The changed book's edition is {other}. {path} still prints it without the changes.")
    return [NewFile(other, data)]
