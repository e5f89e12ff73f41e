"""What differs on Windows and in odd locales. These tests run on any system."""

import errno
import io
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest

from shukuma_cards import deal
from shukuma_cards.cli import system
from shukuma_cards.cli.main import main
from shukuma_cards.messages import as_typed

from support import COMMAND, PRACTICE, json_of, names_here, ok, process, refused, saved

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
LOCALES = [ASCII_LOCALE, {"PYTHONIOENCODING": "cp1252"}, {"PYTHONIOENCODING": "ascii"}]
SHEET = "player,start,word\n{},B9,STAR\n"


@pytest.mark.parametrize("seed", ["$$$ club", "a%%b", "%PATH%", "$PATH", "~", "*", "Łódź"])
def test_a_seed_is_taken_as_typed(seed):
    saved("something for a star to match", "")
    arguments = ("solve", 1, "--seed", seed, "--min-length", 12, "--json")
    result = process(*arguments, env=os.environ | ASCII_LOCALE)
    assert json.loads(result.stdout)["board"] == list(deal(1, seed).rows)


def test_click_is_told_to_expand_nothing(monkeypatch):
    calls = []
    monkeypatch.setattr(click.Group, "main", lambda *_, **settings: calls.append(settings))
    for name in ("signal.signal", "gc.set_threshold"):
        monkeypatch.setattr(name, lambda *_: None)
    monkeypatch.setattr(system, "use_utf8", lambda: None)
    main()
    assert calls[0]["windows_expand_args"] is False


def test_wildcards_name_files():
    for name in ("b [2].csv", "a.csv", "~$a.csv"):
        saved(name, SHEET.format(name[0]))
    for pattern, players in {"*.csv": ["a", "b"], "?.csv": ["a"], "b [2]*": ["b"]}.items():
        (result,) = json_of("score", PRACTICE, pattern)
        assert [each["player"] for each in result["players"]] == players
    assert "matches a.csv, b [2].csv. Name one." in refused("card", 6, "--players", "*.csv")
    assert "*.xlsx" in refused("score", PRACTICE, "*.xlsx")


def test_wildcards_name_no_word_and_no_output():
    saved("BOAT", "")
    assert json.loads(process("check", PRACTICE, "*", "--json").stdout)["verdict"] == "too_short"
    saved("mine.pdf", "mine")
    process("card", 6, "-o", "m*.pdf")
    assert Path("mine.pdf").read_text() == "mine" and "mine-previous.pdf" not in names_here()


@pytest.mark.parametrize("locale", LOCALES, ids=["C", "cp1252", "ascii"])
def test_redirected_text_is_utf8(locale):
    sheet = saved("Łódź.csv", SHEET.format("Łukasz 猫"))
    for form in (["--csv"], []):
        result = process("score", PRACTICE, sheet, *form, env=os.environ | locale)
        assert "Łukasz 猫" in result.stdout.decode("utf-8")


@pytest.mark.parametrize("command", ["survey 1-100000 --jobs 1", "solve 1-50 --csv"])
def test_a_closed_pipe_ends_quietly(command):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    job = subprocess.Popen([*COMMAND, *command.split()], **pipes)
    job.stdout.readline()
    job.stdout.close()
    assert job.stderr.read() == b"" and job.wait(timeout=60) == 0


def test_einval_is_a_closed_pipe_only_if_the_pipe_is_closed(monkeypatch):
    error = OSError(errno.EINVAL, "Invalid argument")

    class Closed(io.StringIO):
        def write(self, text):
            raise error

    assert not system.is_closed_pipe(error)
    monkeypatch.setattr(sys, "stdout", Closed())
    assert system.is_closed_pipe(error)
    assert not system.is_closed_pipe(OSError(errno.ENOSPC, "No space left on device"))


def test_a_hint_is_quoted_for_command_prompt(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert as_typed(r"output\game-006.csv") == r"output\game-006.csv"
    assert as_typed(r"My Games\Jo's & Al's.csv") == "\"My Games\\Jo's & Al's.csv\""


@pytest.mark.skipif(sys.platform == "win32", reason="quotes for a POSIX shell")
@pytest.mark.parametrize("name", ["my game.csv", "Jo's $5.csv", 'a"b\\.csv'])
def test_the_hint_to_resume_can_be_pasted(name):
    hint = ok("play", 6, "-o", name, typed="/quit\n").stdout.split("To go on: shukuma ")[1]
    assert shlex.split(hint) == ["play", "--resume", name]
