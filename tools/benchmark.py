"""Measure every speed and memory figure in docs/performance.md, side by side in one run.

    python tools/benchmark.py [--rivals PYTHON] [NAME ...]

PYTHON is an interpreter that has word-search-generator==5.0.0 and rummikub-solver. Without it,
those two comparisons are left out. It needs Linux or macOS, for each process's peak memory, and
for `browser`, Playwright and Chromium.
"""

import argparse
import importlib
import json
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
SHUKUMA = (sys.executable, "-m", "shukuma_cards")
PRACTICE = ROOT / "tests/cases/boards/practice.txt"

WORD_SEARCH_BOOK = """
from fpdf import FPDF
from word_search_generator import WordSearch
from word_search_generator.word_search._formatter import draw_puzzle_page
pdf, puzzles = FPDF(orientation="P", unit="in", format="Letter"), []
pdf.set_margin(0.5)
for _ in range(100):
    puzzles.append(WordSearch(size=15))
    puzzles[-1].random_words(20, reset_size=False)
for solution in (False, True):
    for puzzle in puzzles:
        draw_puzzle_page(puzzle.formatter, pdf, puzzle, solution)
pdf.output("rival.pdf")
"""
RUMMIKUB_SOLVER = """
import json, sys, time
from rummikub_solver import RuleSet, SolverMode
rules = RuleSet()
for table, rack in json.load(sys.stdin):
    state = rules.new_game()
    state.initial = False
    state.add_table(*(rules.tiles[min(52, 13 * c + n - 1) if n else 52] for c, n in table))
    state.add_rack(*(rules.tiles[min(52, 13 * c + n - 1) if n else 52] for c, n in rack))
    began = time.perf_counter()
    found = rules.solve(state, SolverMode.TILE_COUNT)
    print(time.perf_counter() - began, len(found.tiles) if found else 0)
"""

Rows = Iterator[tuple[str, str, str]]
"""What was measured, the result, and the target."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*command: object, runs: int = 3, status: int = 0) -> Cost:
    """The least time that the whole process took, and the peak memory of its largest member."""
    costs = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as folder:
            began = time.perf_counter()
            quiet = subprocess.DEVNULL
            job = subprocess.Popen(list(map(str, command)), cwd=folder, stdout=quiet, stderr=quiet)
            _, ending, usage = os.wait4(job.pid, 0)
            if os.waitstatus_to_exitcode(ending) != status:
                raise SystemExit(f"This failed: {command}")
            peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
            costs.append(Cost(time.perf_counter() - began, peak))
    return Cost(min(c.seconds for c in costs), max(c.megabytes for c in costs))


def shukuma(*arguments: object, runs: int = 3, status: int = 0) -> Cost:
    return cost(*SHUKUMA, *arguments, runs=runs, status=status)


def in_turn(runs: int, *commands: tuple[object, ...]) -> list[Cost]:
    """Alternating, so that a busy spell on the machine falls on each alike."""
    rounds = [[cost(*command, runs=1) for command in commands] for _ in range(runs)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


def in_a_fresh_process(function: str, *arguments: str) -> str:
    """A child starts with its parent's peak memory, so this process has to stay small."""
    code = f"import sys; sys.path[:0] = {[str(ROOT / 'tools'), str(ROOT / 'tests')]}; "
    code += f"import benchmark; print(benchmark.{function}(*{arguments}))"
    return subprocess.check_output([sys.executable, "-c", code], text=True)


def card(folder: Path, rivals: str | None) -> Rows:
    bare = (sys.executable, "-c", "import click, numpy, reportlab.pdfgen.canvas")
    imports, one = in_turn(15, bare, (*SHUKUMA, "card", 6))
    ratio = one.seconds / imports.seconds
    yield "One card", f"{one.seconds:.2f} s, {ratio:.1f} times the bare imports", "2.5 times"
    imports, one = in_turn(15, bare, (*SHUKUMA, "card", 6, "--kind", "clues"))
    ratio = one.seconds / imports.seconds
    yield "One clue card", f"{one.seconds:.2f} s, {ratio:.1f} times the bare imports", ""
    hundred, thousand = shukuma("card", "1-100"), shukuma("card", "1-1000")
    ratio = thousand.seconds / hundred.seconds
    yield "1,000 cards with keys", f"{thousand.seconds:.1f} s, {ratio:.1f} times 100", "12 times"
    jobs = ((*SHUKUMA, job, "1-300", "--jobs", 1) for job in ("card", "survey"))
    printed, surveyed = in_turn(7, *jobs)
    result = f"{printed.seconds:.1f} s, {printed.seconds / surveyed.seconds:.1f} times their survey"
    yield "300 cards with keys, one core", result, "3.5 times"
    most = shukuma("card", "1-5000", "-o", folder / "many.pdf", runs=2)  # Anew, and over itself.
    result = f"{thousand.megabytes:.0f} and {most.megabytes:.0f} MB"
    yield "Memory for 1,000 and 5,000 cards", result, "250 MB"


def plain_seconds_a_card() -> float:
    from shukuma_cards import deal
    from shukuma_cards.words.choice import WordChoice
    from shukuma_cards.words.word_list import WordList

    plain = importlib.import_module("plain_solver")
    trie = plain.dict_trie(word.decode() for word in WordList(WordChoice()).listing.words)
    began = time.perf_counter()
    for number in range(1, 1_001):
        plain.plain_solve(deal(number).tiles, trie)
    return (time.perf_counter() - began) / 1_000


def survey(folder: Path, rivals: str | None) -> Rows:
    plain = float(in_a_fresh_process("plain_seconds_a_card")) * 1_000
    short = shukuma("survey", "1-1000", "--jobs", 1, runs=5)
    result = f"{short.seconds:.2f} ms a card, {plain / short.seconds:.0f} times the plain solver"
    yield "Survey of 1,000, one core", f"{result} ({plain:.0f} ms)", "8 times; aim 15"
    for count, runs in ((1_000, 15), (10_000, 3)):
        one, two = in_turn(runs, *((*SHUKUMA, "survey", f"1-{count}", "--jobs", n) for n in (1, 2)))
        yield (
            f"Survey of {count:,}, two cores",
            f"{one.seconds / two.seconds:.2f} times one",
            "1.7 times",
        )
    long = shukuma("survey", "1-30000", "--jobs", 1, runs=1)
    yield (
        "Survey memory, 1,000 and 30,000",
        f"{short.megabytes:.0f} and {long.megabytes:.0f} MB",
        "level",
    )


def worst_cases(folder: Path, rivals: str | None) -> Rows:
    hard = shukuma("solve", PRACTICE.with_stem("six-blanks-together"), "--vocabulary", "full")
    yield (
        "Six blanks together, full list",
        f"{hard.seconds:.1f} s, {hard.megabytes:.0f} MB",
        "250 MB",
    )
    (folder / "a.txt").write_text("A" * 104)
    (folder / "w.txt").write_text("A" * 31 + "B")
    endless = shukuma("solve", folder / "a.txt", "--words", folder / "w.txt", runs=1, status=2)
    yield "An endless search gives up", f"{endless.seconds:.0f} s", "60 s"
    tight = shukuma("series", "--tolerance", 1.001, "--seed", "a", "--jobs", 1, runs=1, status=2)
    yield "So does a tolerance that can't be met, on one core", f"{tight.seconds:.0f} s", "10 s"


def book(folder: Path, rivals: str | None) -> Rows:
    hunt = (*SHUKUMA, "book", "--count", 100, "--trim", "6x9", "--for", "kdp")
    rival = [(rivals, "-c", WORD_SEARCH_BOOK)] if rivals else []
    themed = (*hunt, "--kind", "theme")
    books = {
        "Book of 100, with cover": (hunt, "8 times"),
        "The same on one core": ((*hunt, "--jobs", 1), ""),
        "Clue book of 100": ((*hunt, "--kind", "clues"), "5 times"),
        "Themed book of 100": (themed, "5 times"),
        "The same, all easy": ((*themed, "--difficulty", "easy"), ""),
    }
    costs = in_turn(9, *(command for command, _ in books.values()), *rival)
    theirs = costs[len(books) :]
    for each in theirs:
        yield "word-search-generator 5.0.0, a book of 100", f"{each.seconds:.1f} s", ""
    for (name, (_, target)), ours in zip(books.items(), costs, strict=False):
        against = "".join(f", {each.seconds / ours.seconds:.1f} times as fast" for each in theirs)
        yield name, f"{ours.seconds:.2f} s, {ours.megabytes:.0f} MB{against}", target


def events(folder: Path, rivals: str | None) -> Rows:
    roster, sheet, dice = folder / "roster.txt", folder / "sheet.csv", random.Random(1)
    roster.write_text("".join(f"Player {number}\n" for number in range(100)))
    series = shukuma("series", "--rounds", 6, "--players", roster, "--jobs", 2, "--seed", "a")
    yield "Series of 6 rounds for 100 players", f"{series.seconds:.1f} s", "15 s"
    solve = [*SHUKUMA, "solve", str(PRACTICE), "--json"]
    words = dice.choices(json.loads(subprocess.check_output(solve))["words"], k=20_000)
    lines = (f"P{n // 20},{dice.choice(w['starts'])},{w['word']}\n" for n, w in enumerate(words))
    sheet.write_text("player,start,word\n" + "".join(lines))
    yield "Scoring 20,000 lines", f"{shukuma('score', PRACTICE, sheet).seconds:.1f} s", "3 s"
    rows = [line.split(",") for line in sheet.read_text().splitlines()[1:]]
    paper = folder / "paper.txt"
    paper.write_text(
        "".join(
            f"\nName: {r[0]}\n" * (n % 20 == 0) + f"{r[1]} {r[2]}\n" for n, r in enumerate(rows)
        )
    )
    yield "The same, typed as on paper", f"{shukuma('score', PRACTICE, paper).seconds:.1f} s", "3 s"
    hidden = folder / "hidden.txt"
    hidden.write_text("\n".join(w["word"] for w in words if len(w["word"]) == 8)[: 10 * 9])
    yield "Hiding 80 letters", f"{shukuma('hide', hidden).seconds:.1f} s", "2 s"


@cache
def full_hall(folder: Path) -> tuple[Path, Cost]:
    """An event with every sheet entered, and what entering them cost."""
    roster, sheets, dice = folder / "hall.txt", folder / "hall.csv", random.Random(1)
    names, event = [f"Player {n}" for n in range(200)], folder / "hall/private/event.toml"
    roster.write_text("\n".join(names))
    shukuma("series", "--players", roster, "--seed", "a", "-o", folder / "hall", runs=1)
    lines = []
    for number in range(1, 7):
        solve = [*SHUKUMA, "solve", str(event), "--round", str(number), "--json"]
        words = json.loads(subprocess.check_output(solve))["words"]
        for name in names:
            # One start in ten is wrong, since a refusal costs more than a find.
            starts = (dice.choice(w["starts"] * 9 + ["A2"] * len(w["starts"])) for w in words)
            finds = dice.sample([*zip(starts, words, strict=True)], 25)
            lines += [f"{number},{name},{start},{word['word']}\n" for start, word in finds]
    sheets.write_text("round,player,start,word\n" + "".join(lines))
    return event, shukuma("event", "enter", event, sheets, runs=1)


def standings(folder: Path, rivals: str | None) -> Rows:
    event, entering = full_hall(folder)
    scoring = shukuma("score", event, runs=5)
    result = f"{scoring.seconds:.1f} s, {scoring.megabytes:.0f} MB"
    yield "Standings for 200 players and 6 rounds of 25 lines", result, "3 s"
    yield "Entering those 30,000 lines from a CSV", f"{entering.seconds:.1f} s", ""
    seconds = float(in_a_fresh_process("seconds_a_line", str(event)))
    yield "A further line at the prompt, saved and judged", f"{seconds * 1e3:.0f} ms", ""


def seconds_a_line(event: str) -> float:
    from shukuma_cards.jobs.event_desk import open_desk
    from shukuma_cards.jobs.event_enter import EnterRequest

    desk, times = open_desk(EnterRequest(event=Path(event))).summary, []
    sheet, _ = desk.choose("100", 1).summary
    for line in sheet.entry.lines:
        began = time.perf_counter()
        sheet, _ = desk.add_lines(sheet, str(line), afresh=False).summary
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def browser(folder: Path, rivals: str | None) -> Rows:
    full_hall(folder)
    yield from importlib.import_module("benchmark_browser").rows(folder)


def rummy(folder: Path, rivals: str | None) -> Rows:
    from shukuma_cards.rummy.solver import best_move
    from shukuma_cards.rummy.tiles import JOKER, Tile, is_group, is_run

    yield "50 rummy puzzles", f"{shukuma('rummy', 'card', '1-50').seconds:.1f} s", "10 s"
    dice = random.Random(1)
    for jokers in (0, 2):
        positions, seconds, counts = [], [], []
        for _ in range(40):
            pool = [Tile(colour, number) for colour in range(4) for number in range(1, 14)] * 2
            table: list[tuple[Tile, ...]] = []
            while len(table) < 10:
                if is_run(meld := tuple(dice.sample(pool, 3))) or is_group(meld):
                    table.append(meld)
                    for tile in meld:
                        pool.remove(tile)
            rack = dice.sample(pool, 14 - jokers) + [JOKER] * jokers
            began = time.perf_counter()
            counts.append(len(best_move(table, rack).played))
            seconds.append(time.perf_counter() - began)
            positions.append(([tile for meld in table for tile in meld], rack))
        result = (
            f"median {statistics.median(seconds) * 1e3:.1f} ms, worst {max(seconds) * 1e3:.0f} ms"
        )
        target = ""
        if rivals:
            command = [rivals, "-c", RUMMIKUB_SOLVER]
            report = subprocess.check_output(
                command, input=json.dumps(positions), text=True
            ).split()
            theirs = [float(figure) * 1e3 for figure in report[::2]]
            target = f"rummikub-solver: {statistics.median(theirs):.0f} ms, {max(theirs):.0f} ms"
            if not jokers and counts != list(map(int, report[1::2])):
                raise SystemExit("The two solvers play different numbers of tiles.")
        yield f"Rummy, 30 on the table and 14 in the rack, {jokers} jokers", result, target


def main() -> None:
    parts: dict[str, Callable[[Path, str | None], Rows]] = {
        part.__name__: part
        for part in (card, survey, worst_cases, book, events, standings, rummy, browser)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rivals", metavar="PYTHON")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(parts))
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Job | Measured | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.names or parts:
            for row in parts[name](Path(folder), arguments.rivals):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
