"""The manual's examples, run in order. A block that follows "`name`:" is saved as that file."""

import doctest
import hashlib
import re
import shlex
import tomllib
from pathlib import Path

import pytest

import shukuma_cards

from support import ROOT, run, saved

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:`([\w.-]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)
EXAMPLES = [page for page in PAGES if re.search("```(sh|pycon)", page.read_text("utf-8"))]


@pytest.mark.parametrize("page", EXAMPLES, ids=lambda page: page.name)
def test_the_examples_run(page):
    for name, language, content in BLOCK.findall(page.read_text("utf-8")):
        if name:
            saved(name, content)
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(content, {}, page.name, None, 0)
            assert not doctest.DocTestRunner().run(example).failed
        for line in re.findall("^shukuma (.*)", content, re.MULTILINE) if language == "sh" else ():
            if "THE-64-DIGITS" in line:
                event = tomllib.loads(Path(line.split()[1]).read_text("utf-8"))
                line = line.replace("THE-64-DIGITS", event["seal"])
            result = run(*shlex.split(line), typed="")
            allowed = (0, 1) if line.startswith("check") else (0,)
            assert result.exit_code in allowed, (line, result.output)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        assert not heading or f"# {heading.replace('-', ' ')}\n" in path.read_text("utf-8").lower()


def test_the_seal_is_as_documented():
    page = (ROOT / "docs/competitions.md").read_text("utf-8")
    text = re.search("(shukuma-seal/1\n.*?)```", page, re.DOTALL)[1]
    assert hashlib.sha256(text.encode()).hexdigest() in page


def test_the_public_api_is_documented():
    page = (ROOT / "docs/api.md").read_text("utf-8").partition("## From a script")[0]
    assert sorted(re.findall(r"^\| `(\w+)", page, re.MULTILINE)) == sorted(shukuma_cards.__all__)
