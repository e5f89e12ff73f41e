"""Run the same commands here and at another commit, and name whatever differs by a byte or a pixel.

    python tools/compare_output.py COMMIT [NAME ...]

It shows that a change which should alter nothing has altered nothing.
"""

import argparse
import hashlib
import io
import os
import shlex
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import product
from pathlib import Path

import pypdfium2
from PIL import Image

_PDFIUM = threading.Lock()
ROOT = Path(__file__).resolve().parent.parent
_TITLE = "'Łódź Quarterly Jubilee Cup for Puzzlers of Every Age and Every Town'"
_SIZES = ("", "--paper a5", "--large-print", "--large-print --paper a5 --template ink-saving")
_TRIMS = ("5x8", "6x9", "7x10", "8.5x11")
_EVENT = "event/event.toml"
_SCORED = "practice.txt sheets/club.csv"

_INPUTS = {
    "names.txt": "Pupil One\nZoë Two\n",
    "hidden.txt": "because\nfriend\nbeautiful\ncafé\n",
    "own.txt": "at\nto\nstar\nrate\ntea\nwater\n",
    "racks.csv": "Game,North,South\n1,-,R5 J\n2,O13,-\n",
    "recipe.toml": """title = "Mixed"\nauthor = "Puzzle Press"\nyear = 2026\nseed = "compare"
introduction = "One puzzle, one pot of tea."
sections = [
    {count = 9, difficulty = "easy"},
    {count = 8, title = "A longer title", text = "Go on."},
    {count = 7, kind = "rummy", difficulty = "hard"},
]""",
}
COMMANDS = {
    "card": [
        *(f"card 6 {size} -o c{at}.pdf" for at, size in enumerate(_SIZES)),
        *(
            f"card 3 {size} --title {_TITLE} --seed x -o t{at}.pdf"
            for at, size in enumerate(_SIZES)
        ),
        "card 1-12 --template colour --paper letter --variation words --max-finds 2",
        "card 6 --key full --min-length 6 -o full.pdf",
        "card 6 --players names.txt --per-page 2 --key-file key.pdf -o set.pdf",
        "card 6 --copies 3 --duplex --words own.txt -o duplex.pdf",
        "card 1,6 --dpi 40 --key top -o c.png",
        "card practice.txt --board-only",
        "card 6 --board-only -o board.svg",
    ],
    "hide": [
        *(f"hide hidden.txt {size} -o h{at}.pdf" for at, size in enumerate(_SIZES)),
        "hide hidden.txt --show count --per-page 2",
        "hide --theme seaside --size small --difficulty easy --template children --lower-case",
        "book --kind theme --count 6 --start 1 -o themed.pdf",
    ],
    "book": [
        *(
            f"book recipe.toml --for kdp --trim {trim} {large} -o {trim}{large}.pdf"
            for trim, large in product(_TRIMS, ("", "--large-print"))
        ),
        "book recipe.toml --for lulu --trim a5 --art tall.png --logo wide.png -o lulu.pdf",
        "book recipe.toml --for kdp --cover full --art wide.png --count 90 -o thick.pdf",
        *(
            f"book recipe.toml --for kdp --cover {design} --volume {at} -o {design}.pdf"
            for at, design in enumerate(("ribbon", "medallion", "children"), 2)
        ),
        "book recipe.toml --template colour",
        "book book.edition.toml -o again.pdf",
    ],
    "event": [
        f"series {_EVENT} -o cup",
        f"series {_EVENT} --large-print --paper a5 -o large",
        f"card {_EVENT} --round 2",
        f"verify {_EVENT} --boards --seal "
        "671df2cf86498170b955484f605e2ecd27f488fbae59748025213e677ad2b8cc",
        *(f"score {_EVENT} event/sheets.csv -o r.{suffix}" for suffix in ("pdf", "csv", "xlsx")),
    ],
    "score": [
        *(f"score {_SCORED} --lines -o r.{suffix}" for suffix in ("pdf", "csv")),
        f"score {_SCORED} -o r.xlsx --json",
        f"score {_SCORED} --previous r.xlsx --csv",
        "solve 6 --min-length 7",
        "solve 1-2 --json",
        "survey 1-20",
        "check 6 LEADER --at A2",
        "score 6 game.csv",
    ],
    "sheets": [
        *(
            f"scoresheet 6 --mode {mode} --variation {variation} {size} -o {variation}{at}.pdf"
            for mode, variation in (("puzzle", "words"), ("puzzle", "time"), ("board", "score"))
            for at, size in enumerate(_SIZES)
        ),
        *(f"tiles {size} -o tiles{at}.pdf" for at, size in enumerate(_SIZES)),
    ],
    "rummy": [
        *(f"rummy card 1-7 {size} -o r{at}.pdf" for at, size in enumerate(_SIZES)),
        "rummy card 1-2 --json --key-file key.pdf",
        "rummy scoresheet --players names.txt",
        "rummy score racks.csv",
        "rummy solve --table 'R4 R5 R6' --rack 'R7 J K1'",
    ],
}


def outputs(source: Path, commands: list[str]) -> dict[str, object]:
    """What each command said, and every file that they left."""
    found: dict[str, object] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _lay_inputs(folder)
        for command in commands:
            done = subprocess.run(
                [sys.executable, "-m", "shukuma_cards", *shlex.split(command)],
                cwd=folder,
                env=os.environ | {"PYTHONPATH": str(source)},
                capture_output=True,
            )
            if done.returncode > command.startswith("check"):
                raise SystemExit(f"In {source}, this failed: {command}\n{done.stderr.decode()}")
            found[f"shukuma {command}"] = done.returncode, done.stdout, done.stderr
        for path in filter(Path.is_file, folder.rglob("*")):
            found[str(path.relative_to(folder))] = _content(path)
    return found


def _lay_inputs(folder: Path) -> None:
    cases = ROOT / "tests/cases"
    shutil.copytree(cases / "format-1", folder, dirs_exist_ok=True)
    shutil.copytree(cases / "sheets", folder / "sheets")
    shutil.copy(cases / "boards/practice.txt", folder)
    for name, text in _INPUTS.items():
        (folder / name).write_text(text, "utf-8")
    for name, size in (("tall.png", (200, 300)), ("wide.png", (400, 200))):
        Image.linear_gradient("L").resize(size).save(folder / name)


def _content(path: Path) -> object:
    if path.suffix == ".sqlite":
        with closing(sqlite3.connect(path)) as record:  # All but the time of each change.
            return record.execute("SELECT id, action, player, round, detail FROM log").fetchall()
    if path.suffix == ".pdf":
        return _as_seen(path)
    if path.suffix != ".xlsx":
        return path.read_bytes()
    with zipfile.ZipFile(path) as book:  # A workbook also holds the time at which it was saved.
        return {part: book.read(part) for part in book.namelist() if part != "docProps/core.xml"}


def _as_seen(path: Path) -> object:
    """Its bookmarks, and each page's boxes, text, links and pixels."""
    with _PDFIUM, closing(pypdfium2.PdfDocument(path)) as pdf:
        marks = [(x.level, x.get_title(), x.get_dest().get_index()) for x in pdf.get_toc()]
        pages = [
            (
                page.get_mediabox(),
                page.get_trimbox(),
                page.get_textpage().get_text_range(),
                pypdfium2.raw.FPDFPage_GetAnnotCount(page),
                hashlib.sha256(page.render().to_numpy().tobytes()).digest(),
            )
            for page in pdf
        ]
        return pdf.get_metadata_value("Title"), marks, pages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", metavar="COMMIT")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(COMMANDS))
    arguments = parser.parse_args()
    archive = subprocess.check_output(["git", "archive", arguments.commit], cwd=ROOT)
    compared = different = 0
    with tempfile.TemporaryDirectory() as other, ThreadPoolExecutor() as pool:
        with tarfile.open(fileobj=io.BytesIO(archive)) as tree:
            tree.extractall(other, filter="data")
        for name in arguments.names or COMMANDS:
            theirs, ours = pool.map(outputs, (Path(other), ROOT), [COMMANDS[name]] * 2)
            for key in sorted(theirs | ours):
                compared += 1
                if theirs.get(key) != ours.get(key):
                    different += 1
                    print(f"{name}: {key}", flush=True)
    print(f"{different} of {compared} differ")
    sys.exit(bool(different))


if __name__ == "__main__":
    main()
