"""What a viewer shows beside a PDF's pages: its title, its bookmarks and its links."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shukuma_cards.game.names import tidy
from shukuma_cards.render.backends.pdf_file import PdfFile, string

# Every file has one date, so that the same job gives the same bytes.
_DATE = "(D:20000101000000+00'00')"


class Metadata(NamedTuple):
    title: str
    author: str = ""


class Bookmark(NamedTuple):
    title: str
    page: int
    """The number of its object."""
    within: list["Bookmark"]


class Link(NamedTuple):
    number: int
    area: str
    anchor: str


def write_links(file: PdfFile, links: Sequence[Link], pages: Mapping[str, int]) -> None:
    for number, area, anchor in links:
        target = f"/Dest [{pages[anchor]} 0 R /Fit] /Rect [{area}]"
        file.write(f"<< /Type /Annot /Subtype /Link /Border [0 0 0] {target} >>", number)


def write_info(file: PdfFile, metadata: Metadata | None) -> int:
    if not metadata:
        return file.write("<< >>")
    title, author = (string(tidy(text)) for text in metadata)
    dates = f"/CreationDate {_DATE} /ModDate {_DATE}"
    return file.write(f"<< /Title {title} /Author {author} /Creator (shukuma) {dates} >>")


def write_catalog(
    file: PdfFile, page_tree: int, bookmarks: Sequence[Bookmark], *, interactive: bool
) -> int:
    entries = f"/Type /Catalog /Pages {page_tree} 0 R"
    if interactive:
        entries += " /Lang (en) /ViewerPreferences << /PrintScaling /None >>"
    if bookmarks:
        outline = file.reserve()
        ends = _write_bookmarks(file, bookmarks, outline)
        file.write(f"<< /Type /Outlines {ends} /Count {len(bookmarks)} >>", outline)
        entries += f" /Outlines {outline} 0 R"
    return file.write(f"<< {entries} >>")


def _write_bookmarks(file: PdfFile, bookmarks: Sequence[Bookmark], parent: int) -> str:
    """Gives their parent's entries for them."""
    numbers = [file.reserve() for _ in bookmarks]
    for number, (title, page, within) in zip(numbers, bookmarks, strict=True):
        entries = f"/Title {string(tidy(title))} /Dest [{page} 0 R /Fit] /Parent {parent} 0 R"
        entries += f" /Prev {number - 1} 0 R" * (number > numbers[0])
        entries += f" /Next {number + 1} 0 R" * (number < numbers[-1])
        if within:  # A negative count shows them folded away.
            entries += f" {_write_bookmarks(file, within, number)} /Count {-len(within)}"
        file.write(f"<< {entries} >>", number)
    return f"/First {numbers[0]} 0 R /Last {numbers[-1]} 0 R"
