import inspect
import subprocess
import sys
import tomllib
import warnings
from pathlib import Path

import numpy as np
import pytest

import shukuma_cards
from shukuma_cards import (
    ShukumaError,
    ShukumaWarning,
    deal,
    judge,
    score,
    solve,
    write_book,
    write_pdf,
)

from support import json_of, names_here, ok, saved, texts

pytestmark = pytest.mark.filterwarnings("error")
SIX = deal(6)
ROWS = [("Ann", "D5", "leader"), ("Ann", "E2", "LEADER"), ("Bo", "A2", "WATERED")]


def test_the_signatures_of_the_first_release_stand():
    released = {
        deal: "number seed=''",
        solve: "card spelling='gb' vocabulary='standard' proper_names=False min_length=2",
        judge: "card word at='' spelling='gb' vocabulary='full' proper_names=True min_length=2",
        write_pdf: "cards path title='' paper='a4' key='top' template='classic' large_print=False "
        "spelling='gb' vocabulary='standard' min_length=2",
    }
    for function, expected in released.items():
        assert function.__name__ in shukuma_cards.__all__
        parameters = inspect.signature(function).parameters.values()
        found = [p.name + ("" if p.default is p.empty else f"={p.default!r}") for p in parameters]
        assert found[: len(expected.split())] == expected.split()


def test_the_api_gives_the_commands_warnings_in_its_own_terms():
    said = ok("card", 10, "-o", "a.pdf").stderr
    with pytest.warns(ShukumaWarning, match="offensive") as caught:
        write_pdf(deal(10), "b.pdf")
    (warning,) = caught
    assert str(warning.message) in said and "--skip-rude" in said
    assert "skip" not in str(warning.message) and warning.filename == __file__
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


def test_errors_name_arguments_and_not_flags():
    with pytest.raises(ShukumaError, match="Add variation='time'"):
        score(SIX, ROWS, limit=5)
    with pytest.raises(ShukumaError, match=r"a font that has it\.$"):
        write_pdf(SIX, "c.pdf", title="猫")


def test_a_png_path_gets_the_commands_picture():
    ok("card", 6, "-o", "a.png")
    assert write_pdf(SIX, "b.PNG").read_bytes() == Path("a.png").read_bytes()
    write_pdf(SIX, "c.png", key="top", paper="a5")
    assert names_here() == ["a.png", "b.PNG", "c-2.png", "c.png"]


def test_any_other_path_gets_a_pdf():
    assert write_pdf(SIX, "card.tmp", key="none").read_bytes().startswith(b"%PDF")


def test_the_api_keeps_a_file_that_is_in_the_way():
    with pytest.warns(ShukumaWarning, match="c-previous.pdf"):
        write_pdf(SIX, saved("c.pdf", "precious"))
    assert Path("c-previous.pdf").read_text() == "precious"


def test_numpy_values_are_taken():
    card = deal(np.arange(7)[6])
    assert card == SIX and type(card.number) is int
    assert solve(card, min_length=np.uint8(11), proper_names=np.True_) == solve(
        SIX, min_length=11, proper_names=True
    )
    assert score(card, np.array(ROWS), max_finds=np.int32(1))[0].score == 64
    write_pdf(map(deal, np.array([3, 6])), "c.pdf", min_length=np.int64(4), key="none")
    assert len(texts("c.pdf")) == 2
    write_book({"cards": np.array([3, 6]), "year": np.int64(2001)}, "b.pdf")
    assert tomllib.loads(Path("b.edition.toml").read_text())["cards"] == [3, 6]


@pytest.mark.parametrize("value", [1, 0, None])
def test_what_the_first_release_took_for_a_yes_or_no_still_does(value):
    assert solve(SIX, proper_names=value) == solve(SIX, proper_names=bool(value))


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: solve(SIX, proper_names="no"), "proper_names"),
        (lambda: solve(SIX, min_length="3"), "min_length"),
        (lambda: solve(SIX, min_length=2.5), "min_length"),
        (lambda: solve(SIX, spelling=["gb"]), "spelling"),
        (lambda: judge(SIX, "STAR", proper_names="False"), "proper_names"),
        (lambda: judge(SIX, None), "word"),
        (lambda: judge(SIX, "STAR", at=9), "at"),
        (lambda: deal(6, 2026), "seed"),
        (lambda: write_pdf(SIX, "c.pdf", large_print="no"), "large_print"),
        (lambda: write_pdf(SIX, "c.pdf", title=5), "title"),
        (lambda: write_pdf(SIX, None), "path"),
        (lambda: score(SIX, 5), "sheets"),
        (lambda: score(SIX, [("Ann", "STAR")]), "sheet"),
        (lambda: score(SIX, [{"player": "A", "start": "C2", "word": "WATERED"}]), "sheet"),
        (lambda: shukuma_cards.Card(SIX.tiles, "six"), "number"),
        (lambda: score(SIX, ROWS, max_finds=True), "max_finds"),
        (lambda: score(SIX, ROWS, allow=[1]), "allow"),
        (lambda: write_book(5, "b.pdf"), "recipe"),
    ],
)
def test_a_value_of_the_wrong_type_is_rejected_by_name(call, name):
    with pytest.raises(ShukumaError, match=f"{name} must be") as caught:
        call()
    assert isinstance(caught.value, TypeError) and not names_here()


def test_score_agrees_with_the_command():
    sheet = saved("s.csv", "\n".join(map(",".join, [("player", "start", "word"), *ROWS])))
    ann, bo = scores = score(SIX, sheet)
    assert (ann.player, ann.rank, ann.score, ann.words, ann.longest) == ("Ann", 1, 128, 1, 6)
    assert (bo.rank, bo.plays[0].verdict, bo.plays[0].starts) == (2, "wrong_start", ("C2",))
    assert scores == score(SIX, ROWS) == score(SIX, [str(sheet)])
    (command,) = json_of("score", 6, sheet, "--max-finds", 1, "--mode", "board")
    assert [(p["player"], p["rank"], p["score"]) for p in command["players"]] == [
        (each.player, each.rank, each.score)
        for each in score(SIX, sheet, max_finds=1, mode="board")
    ]
    assert score(SIX, ROWS, deny="leader")[0].score == 0


def test_write_book_agrees_with_the_command():
    recipe = saved("r.toml", 'seed = "s"\nfor = "kdp"\ncount = 16\n[rules]\nmin_length = 4')
    ok("book", recipe, "-o", "a.pdf")
    assert write_book(recipe, "b.pdf") == Path("b.pdf")
    write_book(tomllib.loads(recipe.read_text()), "c.pdf")
    write_book("a.edition.toml", "d.pdf")
    for ending in (".pdf", "-cover.pdf", ".edition.toml"):
        assert len({Path(name + ending).read_bytes() for name in "abcd"}) == 1
    with pytest.raises(ShukumaError, match="'title'"):
        write_book({"titel": "x"}, "e.pdf")


def test_usual_calls_warn_of_nothing():
    with warnings.catch_warnings(record=True, action="always") as caught:
        write_pdf(SIX, "c.pdf", key="none")
        write_pdf(SIX, "c.pdf", large_print=True)
    assert not caught


def test_a_long_book_starts_no_process_that_would_run_the_callers_script_again():
    script = """if True:
        import multiprocessing, shukuma_cards
        multiprocessing.set_start_method("spawn")
        shukuma_cards.write_book({"count": 201}, "b.pdf")"""
    done = subprocess.run([sys.executable, saved("s.py", script)], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"") and Path("b.edition.toml").exists()


def test_a_pdf_under_a_pictures_name_is_warned_of():
    with pytest.warns(ShukumaWarning, match="is a PDF"):
        write_pdf(SIX, "c.jpg", key="none")
