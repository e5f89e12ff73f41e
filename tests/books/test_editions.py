"""An edition prints the same answers for ever, however the filter changes."""

import hashlib
import re
import shutil
import tomllib
from pathlib import Path

import pytest

from shukuma_cards.books import edition as editions
from shukuma_cards.files import lexicons
from shukuma_cards.words import blocked, lexicon, word_list
from shukuma_cards.words.choice import WordChoice

from support import CASES, ROOT, names_here, ok, refused, saved, texts

FORMATS = ["format-1", "format-2"]
EVERYDAY = word_list.WordList(WordChoice(vocabulary="everyday")).listing.words.tolist()


def stored(name):
    return tomllib.loads(Path(name).read_text("utf-8"))


def printed(path="b.pdf"):
    return " ".join(texts(path)).split()


@pytest.fixture
def block(monkeypatch):
    """Let the filter grow, as a later release's may."""

    def grow(*words):
        grown = blocked.blocked_words() | set(words)
        for module in (lexicon, word_list, editions):
            monkeypatch.setattr(module, "blocked_words", lambda: grown)
        lexicons._ours.cache_clear()

    yield grow
    lexicons._ours.cache_clear()


@pytest.mark.parametrize("version", FORMATS)
def test_a_reprint_keeps_its_answers_and_names_those_since_blocked(version, block):
    edition = shutil.copy(CASES / version / "book.edition.toml", "e.edition.toml")
    assert not ok("book", edition, "-o", "before.pdf").stderr
    block("APPURTENANCE", "RELIGION", "FINITE", *(w.decode() for w in EVERYDAY[::3]))
    said = ok("book", edition, "-o", "b.pdf").stderr
    assert Path("b.pdf").read_bytes() == Path("before.pdf").read_bytes()
    assert {"APPURTENANCE", "RELIGION", "FINITE"} <= set(printed())
    for word, place in [("APPURTENANCE", "puzzle 1"), ("FINITE", "the worked example")]:
        assert any(word in line and place in line for line in said.splitlines())
    assert stored("b.edition.toml") == stored(CASES / "format-2/book.edition.toml")


@pytest.mark.parametrize("version", FORMATS)
def test_denying_a_blocked_answer_takes_it_out(version, block):
    block("APPURTENANCE")
    edition = CASES / version / "book.edition.toml"
    said = ok("book", edition, "--deny", "APPURTENANCE", "-o", "b.pdf").stderr
    assert "afresh" in said and "blocked" not in said
    assert "APPURTENANCE" not in printed() and "TRANSITIONAL" in printed()


@pytest.mark.parametrize("version", FORMATS)
def test_a_reprint_in_place_leaves_the_edition_alone(version):
    edition = Path(shutil.copy(CASES / version / "book.edition.toml", "b.edition.toml"))
    before = edition.read_bytes()
    assert not ok("book", edition, "-o", "b.pdf").stderr
    for _ in range(2):
        assert "b-2.edition.toml" in ok("book", edition, "-o", "b.pdf", "--title", "New").stderr
    assert edition.read_bytes() == before
    assert names_here() == ["b-2.edition.toml", "b-words.csv", "b.edition.toml", "b.pdf"]


def test_a_new_book_obeys_the_filter_of_its_day(block):
    block("APPURTENANCE")
    recipe = saved("r.toml", 'seed = "format one"\ncards = [1]')
    assert not ok("book", recipe, "-o", "b.pdf").stderr
    assert "APPURTENANCE" not in printed()


def test_the_filter_of_format_1_is_frozen():
    words = " ".join(sorted(blocked.blocked_in_format_1())).encode()
    digest = "25bdb4f411c9f7fea6c19f672e4341608703f83acb90ab93f3d6884554314a47"
    assert hashlib.sha256(words).hexdigest() == digest


def edited(old, new):
    text = (CASES / "format-2/book.edition.toml").read_text("utf-8")
    assert old in text
    return saved("e.edition.toml", text.replace(old, new, 1))


def test_edits_to_an_edition_take_effect(block):
    ok("book", edited('"STAR"', '"RELIGION"'), "-o", "b.pdf")
    assert "RELIGION" not in printed()
    block("APPURTENANCE")
    ok("book", edited("    4,\n", "    5,\n"), "-o", "b.pdf")
    assert {"#005", "APPURTENANCE"} <= set(printed()) and "FOREORDAIN" not in printed()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("APPURTENANCE", "XYLOPHONES", "no such word"),
        ("APPURTENANCE", "R2D2", "can't be spelt"),
        ('difficulty = "medium"\ntargets', 'difficulty = "middling"\ntargets', "medium"),
        ("[printed.examples.shukuma]", "[printed.examples.chess]", "chess"),
        ("format = 2", "format = 3", "Upgrade"),
    ],
)
def test_a_damaged_edition(old, new, cause):
    assert cause in refused("book", edited(old, new))


def test_an_edition_may_be_larger_than_a_recipe():
    ok("book", edited("format = 2", "format = 2\n" + "# padding\n" * 110_000))
    assert "20 MB" in refused("book", saved("huge.toml", bytes(20_000_001)))


def test_a_difficulty_keeps_every_section_of_a_recipe():
    options = ("--difficulty", "easy", "--count", 8, "--for", "home", "-o", "b.pdf")
    ok("book", ROOT / "templates/book.toml", *options)
    easy = {"difficulty": "easy", "kind": "shukuma"}
    assert stored("b.edition.toml")["sections"] == [
        easy | {"count": 5},
        easy | {"count": 2, "title": "Fiendish", "text": "Sharpen your pencil."},
        easy | {"count": 1, "kind": "rummy"},
    ]
    assert "Sharpen" in printed()
    ok("book", "--difficulty", "easy", "--count", 4, "-o", "c.pdf")
    assert stored("c.edition.toml")["sections"] == [easy | {"count": 4}]


def test_a_recipe_names_its_printer_in_any_case():
    ok("book", saved("r.toml", 'for = "KDP"\ncount = 20'), "-o", "b.pdf")
    assert stored("b.edition.toml")["for"] == "kdp"
    assert "'Ingram' is not a printer" in refused("book", saved("r.toml", 'for = "Ingram"'))


def test_a_count_that_empties_a_section_says_so():
    said = ok("book", ROOT / "templates/book.toml", "--count", 2, "--for", "home").stderr
    assert "leaves out 2 sections" in said


@pytest.mark.parametrize(
    ("options", "pages"),
    [
        ("--trim 5x8", 66),
        ("--trim 6x9", 64),
        ("--trim 8.5x11", 56),
        ("--trim 6x9 --large-print", 136),
        ("--trim 8.5x11 --large-print", 72),
    ],
)
def test_a_reprint_has_the_pages_that_the_first_release_gave_it(options, pages):
    fingerprint = stored(CASES / "format-1/book.edition.toml")["words"]["fingerprint"]
    levels = zip((14, 13, 13), ("easy", "medium", "hard"), strict=True)
    sections = ", ".join(f'{{ count = {n}, difficulty = "{level}" }}' for n, level in levels)
    text = f'format = 1\nfor = "kdp"\ncards = {list(range(1, 41))}\nsections = [{sections}]\n'
    edition = saved("e.edition.toml", f'{text}[words]\nfingerprint = "{fingerprint}"')
    assert f"Pages   {pages}\n" in ok("book", edition, *options.split(), "-o", "b.pdf").stdout
    assert not re.search("to find|best repeat", " ".join(printed()), re.IGNORECASE)


@pytest.mark.parametrize(
    ("options", "pages"),
    [("--trim 6x9", 42), ("--trim 8x10", 38), ("--trim 5x8 --large-print", 80)],
)
def test_so_has_one_with_an_introduction_and_rummy(options, pages):
    fingerprint = stored(CASES / "format-1/book.edition.toml")["words"]["fingerprint"]
    text = f"""format = 1
        for = "kdp"
        introduction = "A short one."
        cards = {list(range(1, 19))}
        rummy = {list(range(1, 8))}
        sections = [{{count=9, difficulty="easy"}}, {{count=9}}, {{count=7, kind="rummy"}}]
        words.fingerprint = "{fingerprint}"
    """
    said = ok("book", saved("e.edition.toml", text), *options.split(), "-o", "b.pdf").stdout
    assert f"Pages   {pages}\n" in said


def test_it_keeps_them_when_a_word_is_denied_and_in_the_edition_that_comes_of_that():
    edition = CASES / "format-1/book.edition.toml"
    ok("book", edition, "--trim", "5x8", "-o", "a.pdf")
    ok("book", edition, "--trim", "5x8", "--deny", "RELIGION", "-o", "b.pdf")
    ok("book", "b.edition.toml", "-o", "c.pdf")
    assert len(texts("a.pdf")) == len(texts("b.pdf")) and texts("b.pdf") == texts("c.pdf")
    assert "can only be 1" in refused("book", saved("r.toml", "layout = 3"))
