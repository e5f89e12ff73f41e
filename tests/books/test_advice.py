"""What a publisher is told about a book's text, its words and its edition."""

import csv
import io
from pathlib import Path

import pytest

from shukuma_cards.words.clues import our_clues
from shukuma_cards.words.themes import our_themes

from support import json_of, ok, saved


def clue_file(clues):
    text = io.StringIO()
    csv.writer(text).writerows([("Word", "Clue"), *clues.items()])
    return saved("c.csv", text.getvalue())


def test_one_of_our_clues_in_a_users_file_is_to_be_declared():
    own = {word: f"Mine {at}" for at, word in enumerate(sorted(our_clues().lively))}
    options = ("book", "--kind", "clues", "--count", 1, "--seed", "x", "--clues")
    assert "KDP" not in ok(*options, clue_file(own)).output
    word = json_of(*options, "c.csv")[0]["puzzles"][0]["clues"][0]["word"]
    said = ok(*options, clue_file(own | {word: our_clues().by_word[word].lower()})).stdout
    assert "Some of your clues are the same as ours" in said and "--clues FILE" not in said
    assert "KDP asks" in ok("book", "output/book.edition.toml").stdout


def test_one_of_our_themes_in_a_users_file_is_to_be_declared():
    farm = next(each for each in our_themes() if each.title == "Farm")
    for entries, is_ours in ((farm.entries, True), (farm.entries[:4], False)):
        themes = saved("t.csv", "Theme,Word\n" + "".join(f"Farm,{x.text}\n" for x in entries))
        assert ("KDP asks" in ok("book", "--kind", "theme", "--themes", themes).stdout) == is_ours


def test_a_changed_book_says_which_edition_to_keep():
    assert f"Keep {Path('output/book.edition.toml')}," in ok("book", "--count", 1).stdout
    result = ok("book", "output/book.edition.toml", "--deny", "cat")
    assert f"Keep {Path('output/book-2.edition.toml')}," in result.stdout
    assert "book.edition.toml still prints it without the changes" in result.stderr


def test_a_book_that_replaces_another_says_how_to_print_the_first():
    ok("book", "--count", 1, "--title", "One")
    first = Path("output/book.pdf").read_bytes()
    said = ok("book", "--count", 1, "--title", "Two").stderr
    ok(*said.partition("run: shukuma ")[2].split())
    assert Path("output/book-previous.pdf").read_bytes() == first


@pytest.mark.parametrize(
    ("command", "is_noticed"),
    [
        ("book --kind theme --count 2", True),
        ("book --kind clues --count 1", True),
        ("book --count 1", True),
        ("card 6", True),
        ("card 6 --kind clues --key none", True),
        ("book --kind theme --count 2 --vocabulary children", False),
        ("book --kind theme --theme farm", False),
        ("book --kind rummy --count 1", False),
        ("card 6 --vocabulary everyday", False),
        ("card 6 --board-only --key none", False),
        ("hide --theme farm", False),
    ],
)
def test_the_childrens_template_points_to_the_childrens_words(command, is_noticed):
    said = ok(*command.split(), "--template", "children").stderr
    assert ("add --vocabulary children" in said) == is_noticed


def test_a_childrens_card_with_an_adult_theme_is_noticed_and_a_reprint_is_not():
    assert (
        "not written for" in ok("hide", "--theme", "architecture", "--template", "children").stderr
    )
    assert not ok("hide", "--theme", "farm", "--template", "children").stderr
    ok("book", "--count", 1, "--template", "children")
    assert not ok("book", "output/book.edition.toml").stderr
