"""Real Chromium, for the tests of our web pages."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_QUIETLY = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="session")
def chromium():
    if not (path := next(filter(None, map(shutil.which, _NAMES)), None)):
        refuse = pytest.fail if os.environ.get("SHUKUMA_NEEDS_BROWSER") else pytest.skip
        refuse("There is no Chromium on PATH, so the browser tests can't run.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIETLY)
        yield browser
        browser.close()


@pytest.fixture
def new_page(chromium):
    """Each is another person's browser. A script's error, or a blocked resource, fails the test."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def opened(**settings):
        contexts.append(chromium.new_context(**settings))
        contexts[-1].set_default_timeout(60_000)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


def assert_accessible(page):
    """No serious finding, and nothing to scroll sideways for, at this width or a phone's."""
    wide = page.viewport_size
    for size in (wide, PHONE):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    found = Axe().run(page).response["violations"]
    page.set_viewport_size(wide)
    assert not [
        (each["id"], [node["target"] for node in each["nodes"]])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]
