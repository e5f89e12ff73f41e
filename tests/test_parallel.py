"""Each runs in a process of its own, since pytest's has threads, and so never forks."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks.")

OPENING = """
import itertools, os, signal
from shukuma_cards.errors import ShukumaError
from shukuma_cards.messages import Field
from shukuma_cards.parallel import ahead
def taken(items, most=None):
    try:
        with ahead(items, 2) as coming:
            for item in itertools.islice(coming, most):
                print(item)
    except ShukumaError as error:
        print(error.message.worded(lambda field: field.name.upper()))
    try:
        os.wait()
    except ChildProcessError:
        print("alone")
"""


def lines_from(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


def test_items_come_in_order_from_another_process():
    code = "me = os.getpid(); taken(n * (os.getpid() != me) or None for n in range(3))"
    assert lines_from("-c", OPENING + code) == ["None", "1", "2", "alone"]


def test_endless_work_stops_when_it_is_no_longer_wanted():
    assert lines_from("-c", OPENING + "taken(itertools.count(), 2)") == ["0", "1", "alone"]


@pytest.mark.parametrize(
    ("mishap", "said"),
    [
        ("raise ShukumaError('Lower ', Field('start'))", "Lower START"),
        ("os.kill(os.getpid(), signal.SIGKILL)", "A worker process was stopped"),
    ],
)
def test_a_mishap_is_reported_in_its_place(mishap, said):
    first, error, last = lines_from("-c", f"{OPENING}def f():\n yield 1\n {mishap}\ntaken(f())")
    assert (first, last) == ("1", "alone") and error.startswith(said)


@pytest.mark.parametrize("kind", ["shukuma", "clues"])
def test_a_book_is_the_same_on_one_core_or_two(kind, tmp_path):
    for jobs in (1, 2):
        options = ("--kind", kind, "--count", 9, "--start", 1, "--jobs", jobs)
        lines_from("-m", "shukuma_cards", "book", *options, "-o", tmp_path / f"{jobs}.pdf")
    assert (tmp_path / "1.pdf").read_bytes() == (tmp_path / "2.pdf").read_bytes()
