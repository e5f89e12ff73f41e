"""No command destroys what a user typed, or what can't be made again."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import openpyxl
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from shukuma_cards import ShukumaError
from shukuma_cards.files.locks import locked
from shukuma_cards.files.remakeable import PDF_MARK, is_remakeable
from shukuma_cards.files.writing import NewFile, printout, write_files
from shukuma_cards.notices import gathering_notices

from support import CASES, at_once, json_of, names_here, ok, refused, saved, snapshot

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
SHEET = "player,start,word\nA,C2,WATERED\n"
BOOK = ("book", "--count", 3, "--seed", "s", "-o", "b.pdf")


def edition(name):
    return tomllib.loads(Path(name).read_text("utf-8"))


def held_open(monkeypatch, *names):
    """As on Windows, where a file that a viewer has open can't be replaced."""
    replace = Path.replace

    def unless_open(source, target):
        if Path(target).name in names or source.name in names:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", unless_open)


def stopped_at_a_rename(stop, number, *arguments):
    """Run a command that does this just before one of its renames."""
    code = f"""if True:
        import itertools, os, pathlib, signal
        from shukuma_cards.cli.main import main
        replace, calls = pathlib.Path.replace, itertools.count(1)
        def stopping(source, target):
            if next(calls) == {number}:
                os.kill(os.getpid(), signal.{stop})
            return replace(source, target)
        pathlib.Path.replace = stopping
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        main()"""
    return subprocess.run([sys.executable, "-c", code, *map(str, arguments)], capture_output=True)


@pytest.mark.parametrize("name", ["r.csv", "r.xlsx", "r.pdf"])
def test_our_own_results_are_replaced_without_a_word(name):
    ok("score", 6, saved("s.csv", SHEET), "-o", name)
    before = Path(name).read_bytes()
    assert not ok("score", 6, saved("s.csv", SHEET + "B,D5,LEADER\n"), "-o", name).stderr
    assert names_here() == sorted([name, "s.csv"]) and Path(name).read_bytes() != before


@pytest.mark.parametrize("held", [9, 10**7])
def test_a_pdf_of_any_size_is_the_same_and_is_known_by_its_content(held, monkeypatch):
    ok("card", 6, "-o", "usual.pdf")
    monkeypatch.setattr("shukuma_cards.render.backends.pdf_file._HELD_IN_MEMORY", held)
    monkeypatch.setattr("shukuma_cards.files.remakeable._PIECE", held)
    ok("card", 6, "-o", "c.pdf")
    assert (data := Path("c.pdf").read_bytes()) == Path("usual.pdf").read_bytes()
    assert is_remakeable(saved("copy.pdf", data))
    assert is_remakeable(saved("old.pdf", data.replace(PDF_MARK, b"ReportLab Generated PDF")))
    assert not is_remakeable(saved("noted.pdf", data + b"startxref\n0\n%%EOF\n"))


def test_our_own_picture_is_replaced_and_a_photograph_is_kept():
    ok("card", 6, "--dpi", 30, "-o", "c.png")
    assert not ok("card", 3, "--dpi", 30, "-o", "c.png").stderr
    Image.new("RGB", (9, 9), "red").save("c.png")
    assert "c-previous.png" in ok("card", 6, "--dpi", 30, "-o", "c.png").stderr
    with Image.open("c-previous.png") as photograph:
        assert photograph.size == (9, 9)


def corrected_in_notepad(path):
    path.write_bytes(path.read_bytes().replace(b"128", b"129"))


def with_a_note_in_excel(path):
    book = openpyxl.load_workbook(path)
    book.active["H2"] = "Give a prize"
    book.save(path)


def annotated_in_place(path):
    path.write_bytes(path.read_bytes() + b"9 0 obj (A note) endobj\nstartxref\n9\n%%EOF\n")


def saved_by_a_viewer(path):
    pypdfium2.PdfDocument(path.read_bytes()).save(path)


def made_by_another_program(path):
    canvas = Canvas(str(path))
    canvas.drawString(9, 9, "A thesis")
    canvas.save()


@pytest.mark.parametrize(
    ("suffix", "change"),
    [
        (".csv", corrected_in_notepad),
        (".xlsx", with_a_note_in_excel),
        (".pdf", annotated_in_place),
        (".pdf", saved_by_a_viewer),
        (".pdf", made_by_another_program),
    ],
)
def test_results_that_were_edited_are_kept(suffix, change):
    command = ("score", 6, saved("s.csv", SHEET), "-o", path := Path(f"r{suffix}"))
    ok(*command)
    change(path)
    theirs = path.read_bytes()
    assert f"kept as r-previous{suffix}" in ok(*command).stderr
    assert Path(f"r-previous{suffix}").read_bytes() == theirs != path.read_bytes()


@pytest.mark.parametrize(
    ("name", "owner"),
    [
        ("event/entry.xlsx", "an event"),
        ("event/entry-late-2.xlsx", "an event"),
        ("event/roster.csv", "an event"),
        ("game.csv", "a saved game"),
    ],
)
def test_results_never_take_the_place_of_a_record(name, owner):
    shutil.copytree(CASES / "format-1", ".", dirs_exist_ok=True)
    saved("event/entry.xlsx", "typed")
    assert f"part of {owner}" in refused(
        "score", "event/event.toml", "event/sheets.csv", "-o", name
    )
    assert f"part of {owner}" in refused("score", 6, saved("s.csv", SHEET), "-o", name)


def test_an_edition_with_the_same_cards_keeps_its_title():
    ok(*BOOK, "--title", "First", "--author", "One", "--isbn", "978-0-306-40615-7")
    first = Path("b.edition.toml").read_bytes()
    assert "kept as b-previous.edition.toml" in ok(*BOOK).stderr
    assert Path("b-previous.edition.toml").read_bytes() == first
    assert not ok(*BOOK).stderr
    ok(*BOOK, "--title", "Third")
    assert edition("b-previous-2.edition.toml")["title"] == ""
    assert Path("b-previous.edition.toml").read_bytes() == first


def test_an_old_cover_is_not_left_beside_a_new_interior():
    ok("book", "--for", "kdp", "--count", 16, "-o", "b.pdf")
    cover = Path("b-cover.pdf").read_bytes()
    assert "b-cover-previous.pdf" in ok(*BOOK).stderr
    assert not Path("b-cover.pdf").exists() and Path("b-cover-previous.pdf").read_bytes() == cover


def test_last_weeks_board_is_kept():
    ok("hide", saved("week.txt", "zoinks\nfriend\n"))
    assert not ok("hide", "week.txt").stderr
    said = ok("hide", saved("week.txt", "because\nfriend\n")).stderr
    assert "week-previous.board.txt" in said
    assert json_of("check", "output/week-previous.board.txt", "ZOINKS")[0]["verdict"] == "ok"
    assert json_of("check", "output/week.board.txt", "BECAUSE")[0]["verdict"] == "ok"


def test_a_key_is_never_written_over_a_card():
    options = ("--dpi", 30, "-o", "c.png", "--key-file", "c-2.png")
    assert "c-2.png is named for two outputs" in refused("card", "1,6", *options)


@pytest.mark.parametrize("name", ["b.pdf", "b-cover.pdf", "b.edition.toml"])
def test_files_change_together_or_not_at_all(name, monkeypatch):
    ok("book", "--for", "kdp", "--count", 16, "-o", "b.pdf")
    held_open(monkeypatch, name)
    for printer in ("kdp", "home"):
        message = refused("book", "--for", printer, "--count", 17, "-o", "b.pdf")
        assert name in message and "close it" in message and "kept" not in message


def test_files_change_together_on_a_disk_without_links(monkeypatch):
    def no_links(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", no_links)
    saved("c.pdf", "precious")
    with monkeypatch.context() as patch:
        held_open(patch, "k.pdf")
        assert "close it" in refused("card", 6, "-o", "c.pdf", "--key-file", "k.pdf")
    ok("card", 6, "-o", "c.pdf")
    assert Path("c-previous.pdf").read_text() == "precious"


def test_a_file_that_cannot_be_put_back_is_named_and_its_copy_stays(monkeypatch):
    replace, calls = Path.replace, []

    def failing_for_good(source, target):
        calls.append(target)
        if len(calls) > 2:
            raise OSError(errno.EIO, "Input/output error")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", failing_for_good)
    files = [NewFile(saved("a.txt", "precious"), b"new"), NewFile(Path("b.txt"), b"new")]
    with pytest.raises(ShukumaError, match=r"a\.txt.* can't be put back"):
        write_files(files)
    assert Path("a-previous.txt").read_text() == "precious"


@posix_only
@pytest.mark.parametrize(("stop", "status"), [("SIGHUP", 129), ("SIGTERM", 143), ("SIGINT", 130)])
def test_a_signal_between_two_files_changes_neither(stop, status):
    ok(*BOOK)
    before = snapshot()
    done = stopped_at_a_rename(stop, 3, *BOOK, "--title", "Second")
    assert (done.returncode, done.stderr, snapshot()) == (status, b"", before)


@posix_only
@pytest.mark.parametrize("rename", [1, 2, 3])
def test_a_kill_loses_nothing_and_the_next_job_clears_up(rename):
    ok(*BOOK, "--title", "First")
    assert stopped_at_a_rename("SIGKILL", rename, *BOOK).returncode == -signal.SIGKILL
    assert any(name.endswith(".tmp") for name in names_here())
    ok("card", 6, "-o", "c.pdf")
    assert not [name for name in names_here() if name.startswith(".")]
    assert edition("b.edition.toml")["title"] == "First"


def test_a_dead_lock_is_cleared_and_a_live_one_is_not():
    saved(".shukuma-0123456789ab.lock", "")
    with locked(Path("game.csv")):
        write_files([printout(Path("a.txt"), b"a")])
        (lock,) = Path().glob(".*")
        assert lock.name != ".shukuma-0123456789ab.lock"
    assert names_here() == ["a.txt"]


def test_books_made_at_once_each_keep_their_edition():
    at_once(*((*BOOK, "--title", title) for title in "ABCD"))
    assert sorted(edition(path)["title"] for path in Path().glob("*.toml")) == list("ABCD")


@given(
    st.lists(
        st.tuples(st.sampled_from(["typed", "record", "printout"]), st.integers(0, 3)), max_size=8
    )
)
def test_whatever_is_written_over_whatever_nothing_precious_goes(tmp_path_factory, steps):
    path, precious = tmp_path_factory.mktemp("any") / "f.csv", set()
    for how, content in steps:
        data = f"{how} {content}".encode()
        if how == "typed":
            if path.exists():
                precious.discard(path.read_bytes())  # The user may type over their own file.
            path.write_bytes(data)
        else:
            with gathering_notices():
                write_files([NewFile(path, data, remakeable=how == "printout")])
        precious |= set() if how == "printout" else {data}
        found = [file.read_bytes() for file in path.parent.iterdir() if file != path]
        assert path.read_bytes() == data and precious <= {data, *found}
        assert len(set(found)) == len(found) and not any(b"printout" in each for each in found)


def test_a_cover_of_the_users_own_stays_where_it_is():
    saved("b-cover.pdf", "By a designer")
    assert "left as it is" in ok(*BOOK).stderr
    assert names_here() == ["b-cover.pdf", "b-words.csv", "b.edition.toml", "b.pdf"]


def test_results_of_sheets_that_were_typed_in_are_kept():
    for sheet in (SHEET, SHEET.replace("A,", "B,")):
        ok("score", 6, "-", "--lines", "-o", "r.csv", typed=sheet)
    assert "A,C2,WATERED" in Path("r-previous.csv").read_text()


def test_pictures_left_from_a_longer_run_are_pointed_out():
    ok("card", "3,6,3", "--dpi", 30, "-o", "c.png")
    assert "c-2.png, c-3.png" in ok("card", 6, "--dpi", 30, "-o", "c.png").stderr
