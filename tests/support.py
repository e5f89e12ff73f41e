"""Running the command, and reading back what it printed."""

import io
import json
import re
import subprocess
import sys
import zlib
from collections import Counter
from pathlib import Path

import numpy as np
import openpyxl
import pdfplumber
import pypdfium2
from click.testing import CliRunner

from shukuma_cards.cli.main import shukuma

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests/cases"
PRACTICE = CASES / "boards/practice.txt"
COMMAND = [sys.executable, "-m", "shukuma_cards"]
LONG_TITLE = ("Łódź Quarterly Jubilee Cup for Puzzlers of Every Age " * 4)[:120].strip()


def run(*arguments, typed=None):
    words = [str(argument) for argument in arguments]
    return CliRunner().invoke(shukuma, words, input=typed, catch_exceptions=False)


def ok(*arguments, typed=None):
    result = run(*arguments, typed=typed)
    assert result.exit_code == 0, result.output
    return result


def refused(*arguments):
    """The message of a command that exits with 2, briefly, and changes no file."""
    before = snapshot()
    result = run(*arguments)
    assert result.exit_code == 2, result.output
    assert len(result.stderr) < 900
    assert snapshot() == before
    return result.stderr


def json_of(*arguments):
    return [json.loads(line) for line in ok(*arguments, "--json").stdout.splitlines()]


def process(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, **options)


def snapshot():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def saved(name, content):
    path = Path(name)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def workbook(rows=None, hidden=(), **worksheets):
    """The bytes of one, from the rows of its only worksheet or of each by title."""
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, content in (worksheets or {"Sheet": rows}).items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in content:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def squeezed(text):
    return "".join(text.split())


def texts(path):
    """The text of each page, in the order that it was drawn, with single spaces."""
    document = pypdfium2.PdfDocument(Path(path).read_bytes())
    return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def sizes(path):
    return [page.get_size() for page in pypdfium2.PdfDocument(Path(path).read_bytes())]


def pictures(path, dpi=72):
    for page in pypdfium2.PdfDocument(Path(path).read_bytes()):
        yield np.asarray(page.render(scale=dpi / 72).to_pil().convert("RGB"))


def clear_margins(path, dpi=72):
    """For each page with any ink: its number, and the inches clear at left, right, top and foot."""
    for number, picture in enumerate(pictures(path, dpi), 1):
        ink = picture.min(axis=2) < 250
        if ink.any():
            across, down = ink.any(axis=0), ink.any(axis=1)
            yield (
                number,
                *(edge.argmax() / dpi for edge in (across, across[::-1], down, down[::-1])),
            )


def operators(path):
    """All the drawing instructions, of pages and of the forms that they share."""
    found = []
    streams = rb"obj\n<< ([^\n]*) >>\nstream\n(.*?)\nendstream"
    for entries, data in re.findall(streams, Path(path).read_bytes(), re.DOTALL):
        if not re.search(rb"/Length1|/Image", entries):
            found.append((zlib.decompress(data) if b"/FlateDecode" in entries else data).decode())
    found = [each for each in found if "begincmap" not in each]
    assert found
    return "\n".join(found)


def type_sizes(path):
    return {float(size) for size in re.findall(r"([0-9.]+) Tf", operators(path))}


def assert_fonts_embedded(data):
    wrappers = data.count(b"/DescendantFonts")  # Each names its one font again.
    assert data.count(b"/BaseFont") - wrappers == data.count(b"/FontFile2") > 0


def assert_printable(path, least_type=7):
    assert_fonts_embedded(Path(path).read_bytes())
    assert min(type_sizes(path)) >= least_type
    assert all(min(margins) >= 0.25 for _, *margins in clear_margins(path))


def characters(path, page=0):
    with pdfplumber.open(path) as pdf:
        return pdf.pages[page].chars


def board_on(path, page=0):
    """The tiles as (row, column, letter), worked out from where they stand on the page."""
    by_size = {}
    for char in characters(path, page):
        by_size.setdefault((round(char["size"], 2), char["fontname"]), []).append(char)
    size, letters = max(
        (size, chars)
        for size, chars in by_size.items()
        if len(chars) >= 98 and all(char["text"].isupper() for char in chars)
    )
    stars = [c for s, some in by_size.items() if s[0] > size[0] for c in some if c["text"] == "*"]

    def spot(char):
        return (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2

    left, right = (f(spot(char)[0] for char in letters) for f in (min, max))
    top, foot = (f(spot(char)[1] for char in letters) for f in (min, max))
    return sorted(
        (
            round(10 * (y - top) / (foot - top)),
            1 + round(18 * (x - left) / (right - left)),
            c["text"],
        )
        for c in letters + stars
        for x, y in [spot(c)]
    )


def assert_no_overlap(path, pages):
    """No character is printed on top of another."""
    with pdfplumber.open(path) as pdf:
        for number in pages:
            chars = [c for c in pdf.pages[number].chars if c["text"] not in " *"]
            boxes = np.array([(c["x0"], c["x1"], c["top"], c["bottom"]) for c in chars])
            if not len(boxes):
                continue
            left, right, top, foot = boxes.T
            top, foot = top + 0.2 * (foot - top), foot - 0.2 * (foot - top)
            across = np.minimum.outer(right, right) - np.maximum.outer(left, left) > 0.3
            down = np.minimum.outer(foot, foot) - np.maximum.outer(top, top) > 0
            clashes = np.argwhere(np.triu(across & down, 1))
            assert not len(clashes), (number, [chars[at]["text"] for at in clashes[:8].ravel()])


def at_once(*commands):
    """Run the commands together, each in its own process, and expect them all to succeed."""
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    jobs = [subprocess.Popen([*COMMAND, *map(str, command)], **pipes) for command in commands]
    for job in jobs:
        said = job.communicate(timeout=200)[1]
        assert job.returncode == 0, said


def names_here(folder="."):
    return sorted(path.name for path in Path(folder).iterdir())


def boxes_on(path, pages):
    """How many stand in each row, from the top."""
    with pdfplumber.open(path) as pdf:
        squares = [
            (number, round(each["top"], 1))
            for number in pages
            for each in pdf.pages[number].rects
            if abs(each["width"] - each["height"]) < 0.05
        ]
    return [count for _, count in sorted(Counter(squares).items())]
