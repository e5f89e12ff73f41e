"""Each runs in a process of its own, since pytest's has threads, and so never forks."""

import subprocess
import sys
from pathlib import Path

import pytest
import reportlab

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks.")

VERA = Path(reportlab.__file__).parent / "fonts/Vera.ttf"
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


MEETING = """
import os, select, signal
from shukuma_cards.notices import gathering_notices, notify
from shukuma_cards.parallel import from_both_ends
me, (ended, ending) = os.getpid(), os.pipe()
def work(n):
    if n == 3:
        {mishap}
    return n, os.getpid() == me
with gathering_notices() as notices, from_both_ends(work, range(6), 2) as results:
    os.close(ending)
    select.select([ended], [], [])  # Until the worker has gone as far as it will.
    try:
        for n, is_mine in results:
            print(n, "here" if is_mine else "there")
    except ValueError as error:
        print(error)
print(*notices)
"""
THREE_HERE = ["0 here", "1 here", "2 here"]
THE_REST = ["3 here", "4 there", "5 there"]


@pytest.mark.parametrize(
    ("mishap", "said"),
    [
        ("pass", [*(f"{n} there" for n in range(6)), ""]),
        ("notify('Look')", [*THREE_HERE, *THE_REST, "Look"]),
        ("raise ValueError('No')", [*THREE_HERE, "No", ""]),
        ("os.getpid() == me or os.kill(os.getpid(), signal.SIGKILL)", [*THREE_HERE, *THE_REST, ""]),
    ],
)
def test_whatever_the_worker_leaves_is_done_here_in_order(mishap, said):
    assert lines_from("-c", MEETING.format(mishap=mishap)) == said


def test_a_caller_may_hold_many_files_open():
    code = """
import os, resource
from shukuma_cards.parallel import from_both_ends
resource.setrlimit(resource.RLIMIT_NOFILE, (1200, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
held = [os.dup(1) for _ in range(1100)]
with from_both_ends(abs, [-1, -2], 2) as results:
    print(*results)
"""
    assert lines_from("-c", code) == ["1 2"]


@pytest.mark.parametrize(
    "options",
    [
        ("--for", "kdp", "--trim", "6x9", "--count", 24, "--title", "Żółć – Ελλάδα"),
        ("--kind", "clues", "--count", 9),
        ("--kind", "theme", "--count", 6, "--template", "children"),
        ("--count", 9, "--font", VERA, "--title", "Café “One”"),
    ],
)
def test_a_book_is_the_same_on_one_core_or_two(options, tmp_path):
    made = []
    for jobs in (1, 2):
        folder = tmp_path / str(jobs)
        book = ("book", *options, "--start", 1, "--jobs", jobs, "-o", folder / "book.pdf")
        lines_from("-m", "shukuma_cards", *book)
        made.append({file.name: file.read_bytes() for file in folder.iterdir()})
    assert made[0] == made[1] and {"book.pdf", "book-words.csv"} <= made[0].keys()
