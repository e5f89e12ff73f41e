"""The benchmark's figures for the browser app, taken in Chromium. It needs Playwright."""

import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import BrowserContext, Page, sync_playwright

_SHUKUMA = (sys.executable, "-m", "shukuma_cards")
_EVENT = "hall/private/event.toml"
_MOST_LOOKS = 800
_SHEETS, _LINES, _ONE_WRONG_IN = 12, 20, 10

# From the last key or click until a frame has been drawn with the change in it.
_STOPWATCH = """place => {
    for (const kind of ["keydown", "click", "input"])
        addEventListener(kind, (event) => { window.began = event.timeStamp; }, true);
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
        window.took = performance.now() - window.began;
    }))).observe(document.querySelector(place), { childList: true });
}"""

Rows = Iterator[tuple[str, str, str]]
Find = tuple[str, str]


def rows(folder: Path) -> Rows:
    """The folder holds the event of 200 players, with every sheet entered."""
    with _app(folder) as (context, home):
        page = context.new_page()
        page.goto(f"{home}/make/cards")
        yield "A card's preview, after a change", _spread(_previews(page)), "0.5 s"
        assert context.browser
        # In a window of its own, since a tab behind another draws only once a second.
        wall = context.browser.new_context(storage_state=context.storage_state()).new_page()
        wall.goto(f"{home}/desk/projector?{urlencode({'of': _EVENT})}")
        verdicts: list[float] = []
        keystrokes = []
        for name, target, options, blanks in (
            ("familiar words with a blank at most", "0.5", ("--vocabulary", "familiar"), 1),
            ("any standard words, with any blanks", "", (), 6),
        ):
            pressed = in_full = 0
            for at, sheet in enumerate(_sheets(folder, options, blanks)):
                place = {"of": _EVENT, "round": 1 + at % 6, "player": f"Player {at}"}
                page.goto(f"{home}/desk/sheet?{urlencode(place)}")
                pressed += _typed(page, sheet, verdicts)
                in_full += sum(len(f"{start} {word}\n") for start, word in sheet) + 1
            result = f"{pressed / _SHEETS:.0f} for {in_full / _SHEETS:.0f}: {pressed / in_full:.2f}"
            keystrokes.append((f"Keystrokes for a sheet of {name}", result, target))
        yield "A line's verdict at the desk, in that event", _spread(verdicts), "0.1 s"
        yield from keystrokes


@contextmanager
def _app(folder: Path) -> Iterator[tuple[BrowserContext, str]]:
    command = [*_SHUKUMA, "web", str(folder), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        try:
            assert app.stdout
            (address,) = re.findall(r"http\S+", app.stdout.readline())
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(
                    executable_path=shutil.which("chromium"),
                    args=["--disable-gpu", "--disable-background-networking"],
                )
                context = browser.new_context(viewport={"width": 1366, "height": 768})
                context.new_page().goto(address)
                yield context, address.partition("/?")[0]
        finally:
            app.terminate()


def _timed(page: Page, act: Callable[[], object]) -> float:
    page.evaluate("window.took = 0")
    act()
    for _ in range(_MOST_LOOKS):  # The page's policy forbids Playwright's own way of waiting.
        if took := page.evaluate("window.took"):
            return float(took) / 1_000
        page.wait_for_timeout(25)
    raise SystemExit("The page never showed the change.")


def _previews(page: Page) -> list[float]:
    page.wait_for_selector("#preview[aria-busy=false]")
    page.evaluate(_STOPWATCH, ".pages")
    changes: list[Callable[[], object]] = []
    for look in ("colour", "children", "ink-saving", "classic") * 3:
        changes.append(partial(page.press, "#cards-title", "a"))
        changes.append(partial(page.select_option, "#cards-template", look))
        changes.append(partial(page.click, "#reroll"))
    return [_timed(page, change) for change in changes]


def _sheets(folder: Path, options: Sequence[str], most_blanks: int) -> Iterator[list[Find]]:
    dice = random.Random(1)
    for at in range(_SHEETS):
        listed = [
            each
            for each in _listed(folder, 1 + at % 6, options)
            if each["blanks"] <= most_blanks and len(each["word"]) > 3
        ]
        yield [
            ("A2" if line % _ONE_WRONG_IN == 0 else each["path"][0], each["word"])
            for line, each in enumerate(dice.sample(listed, _LINES))
        ]


def _listed(folder: Path, number: int, options: Sequence[str]) -> Any:
    """By the event's seed and number, since its own list is sealed."""
    event = tomllib.loads((folder / _EVENT).read_text("utf-8"))
    solve = ["solve", str(event["cards"][number - 1]), "--seed", event["seed"], "--json"]
    return json.loads(subprocess.check_output([*_SHUKUMA, *solve, *options]))["words"]


def _typed(page: Page, sheet: list[Find], verdicts: list[float]) -> int:
    """By a typist who spells each word from its first letter, until they see it on offer."""
    page.wait_for_selector("[data-ready]")
    page.wait_for_selector(".lines")
    page.evaluate(_STOPWATCH, "#lines")
    pressed = 1  # To finish.
    for start, word in sheet:
        page.keyboard.type(start)
        letters = list(word)
        while not (key := _number_of(page, word)) and letters:
            page.keyboard.type(letters.pop(0))
        verdicts.append(_timed(page, partial(page.keyboard.press, key or "Enter")))
        if page.locator(".lines tbody strong").first.inner_text() != word:
            raise SystemExit(f"{word} was not what reached the sheet.")
        pressed += len(start) + len(word) - len(letters) + 1
    page.keyboard.press("Enter")
    page.wait_for_selector("#grid")
    return pressed


def _number_of(page: Page, word: str) -> str:
    offers = page.locator("#words li").all_text_contents()
    return next((each[0] for each in offers if each[1:] == word), "")


def _spread(seconds: list[float]) -> str:
    return f"median {statistics.median(seconds):.3f} s, worst {max(seconds):.3f} s"
