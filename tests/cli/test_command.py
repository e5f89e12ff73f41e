import csv
import errno
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import shukuma_cards
from shukuma_cards.cli.main import COMMANDS

from support import COMMAND, json_of, ok, process, refused, saved, snapshot

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc, and sends signals")
EVERY_HELP = [
    (),
    *((name,) for name in COMMANDS),
    *(("event", n) for n in ("enter", "withdraw", "rename", "adjust", "export")),
    *(("rummy", n) for n in ("card", "solve", "score", "scoresheet")),
]


def modules_loaded_by(*arguments):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], *arguments]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return {line.split("|")[-1].strip() for line in report.splitlines()}


@pytest.mark.parametrize("command", EVERY_HELP, ids=" ".join)
def test_every_help_ends_with_examples(command):
    *_, heading, last = ok(*command, "--help").stdout.strip().rpartition("Examples:")
    assert heading and all(line.split()[0] == "shukuma" for line in last.strip().splitlines())


def test_nothing_heavy_is_loaded_before_it_is_needed():
    assert not {"numpy", "reportlab", "PIL", "openpyxl"} & modules_loaded_by("--help")
    loaded = modules_loaded_by("card", "6")
    assert "reportlab" in loaded and not any("rummy" in name for name in loaded)
    assert "numpy" not in modules_loaded_by("rummy", "card", "1")
    assert "numpy" not in modules_loaded_by("hide", saved("w.txt", "otter"))
    assert not {"reportlab", "filelock"} & modules_loaded_by("check", "6", "WATERED")


def test_version_and_completion():
    assert shukuma_cards.__version__ in ok("--version").stdout
    asked = {
        "_SHUKUMA_COMPLETE": "bash_complete",
        "COMP_WORDS": "shukuma book --for k",
        "COMP_CWORD": "3",
    }
    assert process(env=os.environ | asked).stdout.split() == [b"plain,kdp"]


def test_a_mistyped_command_gets_a_suggestion():
    assert "Did you mean 'card'" in refused("cards")


def test_solve_and_survey_agree():
    (solved,), (row,) = json_of("solve", "006"), json_of("survey", 6)
    assert (solved["number"], solved["seed"], solved["board"][0]) == (6, "", "ALTIEPEOI")
    words = solved["words"]
    watered = next(word for word in words if word["word"] == "WATERED")
    assert (watered["points"], watered["starts"], watered["path"][:2]) == (
        128,
        ["C2"],
        ["C2", "B3"],
    )
    assert row == {
        "number": 6,
        "words": len(words),
        "longest": 12,
        "points": sum(word["points"] for word in words),
        "plain_points": sum(word["points"] for word in words if not word["blanks"]),
        "difficulty": "easy",
    }
    (as_csv,) = csv.DictReader(ok("survey", 6, "--csv").stdout.splitlines())
    assert as_csv == {key: str(value) for key, value in row.items()}
    assert "1,000,000" in refused("survey", "1-1000001")


@pytest.mark.parametrize("method", ["spawn", None])
def test_a_survey_is_the_same_on_any_number_of_processes(method):
    start = f"import multiprocessing as m; m.set_start_method({method!r}, force=True)"
    code = f"{start}; from shukuma_cards.cli.main import main; main()"
    command = [sys.executable, "-c", code, "survey", "200-300,3", "--json", "--jobs", "2"]
    rows = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    assert list(map(json.loads, rows)) == json_of("survey", "200-300,3", "--jobs", 1)


@pytest.mark.parametrize(("word", "status"), [("WATERED", 0), ("ZZZZ", 1), ("--no", 2)])
def test_leaving_quickly_keeps_the_status_and_what_libraries_do_at_exit(word, status):
    code = """
import atexit, shukuma_cards.__main__ as command
main = command.main
command.main = lambda: (atexit.register(print, "cleared away", end=""), main())
command.run()
"""
    ran = subprocess.run([sys.executable, "-c", code, "check", "6", word], capture_output=True)
    assert ran.returncode == status and ran.stdout.endswith(b"cleared away")


def test_control_characters_never_reach_the_terminal():
    for arguments in (["solve", "\x1b[2J"], ["card", "--paper", "\x1b[2J"], ["\x1b[2J"]):
        assert "\x1b" not in refused(*arguments)


def test_a_full_disk_leaves_the_previous_output(monkeypatch):
    ok("book", "--count", 2, "-o", "b.pdf")
    calls = []

    def fill_up(descriptor):
        calls.append(descriptor)
        if len(calls) % 2 == 0:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill_up)
    assert "No space" in refused("book", "--count", 3, "-o", "b.pdf")
    assert "No space" in refused("series", "--rounds", 1, "--min-length", 9, "-o", "new/cup")


def test_an_unwritable_folder(monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert "read-only" in refused("card", 6)


def started(*arguments):
    """A command that has reached the point of having workers, and their process numbers."""
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    job = subprocess.Popen(
        [*COMMAND, *arguments, "--jobs", "2"],
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # Even under nohup.
        **pipes,
    )
    while job.poll() is None:
        if len(workers := [pid for pid in group_of(job) if pid != job.pid]) == 2:
            time.sleep(0.2)
            return job, workers
        time.sleep(0.02)
    raise AssertionError(job.stderr.read())


def group_of(job):
    living = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, group = path.read_text().rpartition(")")[2].split()[:3]
        except OSError:
            continue
        if int(group) == job.pid and state != "Z":
            living.append(int(path.parent.name))
    return living


@linux_only
@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda job, _: os.killpg(job.pid, signal.SIGINT), 130),
        (lambda job, _: job.terminate(), 143),
        (lambda job, _: os.killpg(job.pid, signal.SIGHUP), 129),
        (lambda job, _: job.kill(), -9),
        (lambda _, workers: os.kill(workers[0], signal.SIGKILL), 2),
    ],
    ids=["ctrl-c", "terminated", "hung up", "killed", "worker killed"],
)
def test_a_stopped_run_leaves_nothing_behind(stop, status):
    job, workers = started("series", "--rounds", "50", "--tolerance", "1.001", "-o", "cup")
    stop(job, workers)
    assert b"Traceback" not in job.communicate(timeout=60)[1]
    for _ in range(500):
        if not group_of(job):
            break
        time.sleep(0.02)
    assert (job.returncode, group_of(job), snapshot()) == (status, [], {})


@linux_only
def test_long_runs_show_progress_on_a_terminal():
    import pty

    screen, terminal = pty.openpty()
    job = subprocess.Popen(
        [*COMMAND, "survey", "1-1000000"], stdout=subprocess.DEVNULL, stderr=terminal
    )
    os.close(terminal)
    shown = b""
    while b"%" not in shown:
        shown += os.read(screen, 1_000)
    job.terminate()
    job.wait()
    os.close(screen)
    assert b"Surveying" in shown


def test_a_long_help_groups_its_options():
    long, short = ok("hide", "--help").stdout, ok("verify", "--help").stdout
    assert (
        long.index("Options:") < long.index("--size") < long.index("Rules:") < long.index("--limit")
    )
    assert long.count("  --limit") == long.count("[WORDFILE]") == 1 and "Words:" not in short
