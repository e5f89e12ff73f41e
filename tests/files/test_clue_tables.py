"""A user's own clues."""

import csv
import io
from pathlib import Path

import pytest

from shukuma_cards.files.lists.clue_tables import read_clues
from shukuma_cards.notices import gathering_notices
from shukuma_cards.words.blocked import blocked_words
from shukuma_cards.words.clues import our_clues

from support import json_of, ok, refused, saved, texts, workbook

WANTED = {"TIGER": "Big cat, with stripes", "CREPE": "Thin pancake", "OTTER": "River swimmer"}
ROWS = [("tiger", WANTED["TIGER"]), ("Crêpe", WANTED["CREPE"]), ("OTTER", WANTED["OTTER"])]


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def read(name, content):
    with gathering_notices() as notices:
        clues = read_clues(saved(name, content), unfiltered=False)
    return dict(clues.by_word), " ".join(map(str, notices))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.csv", table([("Word", "Clue"), *ROWS])),
        ("c.csv", table([("Word", "Clue"), *ROWS], ";").encode("cp1252")),
        ("c.txt", table([("Answer", "Definition"), *ROWS], "\t").encode("utf-16")),
        (
            "c.csv",
            table([("No.", "Clue", "Answer"), *((n, c, w) for n, (w, c) in enumerate(ROWS))]),
        ),
        ("c.csv", table(ROWS)),
        ("c.csv", table([row[::-1] for row in ROWS])),
        ("c.csv", "word,clue\n" + "".join(f"{word},{clue}\n" for word, clue in ROWS)),
        ("c.csv", "".join(f"{word},{clue}\n" for word, clue in ROWS)),
        ("c.xlsx", workbook([("Word", "Clue"), *ROWS])),
        ("c.xlsx", workbook(ROWS)),
        ("c.txt", "".join(f"{word}: {clue}\n" for word, clue in ROWS)),
        ("c.txt", "".join(f"{n}. {word} - {clue}\n" for n, (word, clue) in enumerate(ROWS, 1))),
        ("c.txt", "# Mine\n" + "".join(f"{word} {clue}\n" for word, clue in WANTED.items())),
    ],
    ids=range(13),
)
def test_as_people_save_them(name, content):
    assert read(name, content) == (WANTED, "")


@pytest.mark.parametrize(
    ("row", "why"),
    [
        (("cat", "Pet that purrs"), "5 to 10 letters"),
        (("ice cream", "Cold treat"), "one word"),
        (("lemon", ""), "with a clue"),
        (("lemon", "Sour. " * 11), "limit of 60"),
        (("lemon", "Lemonade fruit"), "its own answer"),
        (("tiger", "Another cat"), "second clue"),
        ((max(blocked_words(), key=len), "Anything"), "may offend"),
    ],
)
def test_a_row_that_cannot_be_used_is_named(row, why):
    clues, said = read("c.csv", table([("Word", "Clue"), *ROWS, row]))
    assert clues == WANTED and why in said and "line 5" in said


@pytest.mark.parametrize("heading", [[("Word", "Pages")], []])
@pytest.mark.parametrize("name", ["c.csv", "c.txt", "c.xlsx"])
def test_page_numbers_are_not_taken_for_clues(name, heading):
    rows = [*heading, ("TIGER", "9, 14"), ("OTTER", "6"), ("CREPE", "cover, 7"), ("ADDER", "8")]
    content = workbook(rows) if "xlsx" in name else table(rows, "," if "csv" in name else "\t")
    assert "numbers in place of clues" in refused("card", "--clues", saved(name, content))


@pytest.mark.parametrize("figures", ["(5)", "5 letters", "9-14", "9–14", "p. 9", "Pages 9; 14"])
@pytest.mark.parametrize(("name", "between"), [("c.txt", ": "), ("c.txt", "\t"), ("c.csv", ",")])
def test_nor_are_lengths_or_pages_however_they_are_written(figures, name, between):
    lines = "".join(f"{word}{between}{figures}\n" for word in WANTED)
    assert "numbers in place of clues" in refused("card", "--clues", saved(name, lines))


def test_sums_are_clues():
    wanted = {"SEVEN": "3 + 4", "THREE": "9 - 6", "TWELVE": "3 x 4"}
    assert read("c.txt", "".join(f"{w}: {clue}\n" for w, clue in wanted.items())) == (wanted, "")


def test_numbers_are_clues_under_that_heading():
    assert read("c.csv", "Word,Clue\nTWELVE,12\nSEVEN,7\n") == ({"TWELVE": "12", "SEVEN": "7"}, "")


def test_a_file_with_no_clues_or_too_few():
    assert "Word and Clue" in refused("card", "--clues", saved("c.txt", "tiger\notter\n"))
    short = saved("c.csv", table([("Word", "Clue"), *ROWS]))
    for command in (["card"], ["book", "--count", 3], ["card", 6]):
        said = refused(*command, "--clues", short)
        assert "c.csv is too short" in said and "3 usable words" in said and "hide" in said


def test_a_book_prints_only_the_users_clues_and_reprints_without_their_file():
    own = {word: f"<Mine> & {{{at}}}" for at, word in enumerate(sorted(our_clues().lively))}
    saved("c.csv", table([("Word", "Clue"), *own.items()]))
    result = ok("book", "--clues", "c.csv", "--count", 3, "--seed", "own", "-o", "b.pdf")
    assert "model-written" not in result.output
    assert "model-written" in ok("book", "--kind", "clues", "--count", 1).stdout
    Path("c.csv").unlink()
    (again,) = json_of("book", "b.edition.toml", "-o", "again.pdf")
    pages, clues = " ".join(texts("b.pdf")), [c for p in again["puzzles"] for c in p["clues"]]
    assert all(own[each["word"]] == each["clue"] and each["clue"] in pages for each in clues)
    assert pages.count("<Mine>") == len(clues) + 5  # The example has four, and quotes one.
    assert Path("again.pdf").read_bytes() == Path("b.pdf").read_bytes()


@pytest.mark.parametrize("heading", [[], [("Word", "Clue")]])
@pytest.mark.parametrize(
    ("at", "row"),
    [
        (0, ("ANSWER", "Reply to a question")),
        (2, ("ANSWER", "Reply to a question")),
        (2, ("TERMS", "Contract conditions")),
        (3, ("SOLUTION", "Salt water, to a chemist")),
    ],
)
def test_a_word_that_could_be_a_heading_keeps_its_clue(heading, at, row):
    rows = [*heading, *ROWS[:at], row, *ROWS[at:]]
    assert read("c.csv", table(rows)) == (WANTED | dict([row]), "")


def test_options_that_choose_among_our_clues_are_said_to_leave_theirs_alone():
    mine = saved("c.csv", table(our_clues().by_word.items()))
    said = ok("card", 6, "--clues", mine, "--vocabulary", "children").stderr
    assert "--vocabulary has no effect on the answers" in said


@pytest.mark.parametrize(
    "line",
    [
        "\uf0b7\t{word} – {clue}",
        "▪ {word}: {clue}",
        "1.\t{word}: {clue}",
        "{word} (5): {clue}",
        "{clue} = {word}",
        "•\t{clue} - {word}",
    ],
)
@pytest.mark.parametrize("title", ["", "My clues\n\n"])
def test_a_list_from_a_word_processor(title, line):
    text = title + "".join(line.format(word=word, clue=clue) + "\n" for word, clue in ROWS)
    clues, said = read("c.txt", text)
    assert clues == WANTED and ("My clues" in said if title else not said)


def test_our_list_for_proofreading_with_a_column_added():
    path = saved("p.csv", 'Done,Word,Clue,Pages\ny,OTTER,River swimmer,"6, 9"\ny,BANISTER,,9\n')
    with gathering_notices() as notices:
        clues = read_clues(Path(path), unfiltered=False)
    assert clues.by_word == {"OTTER": "River swimmer"}
    assert [str(each) for each in notices] == ["p.csv: made no use of column 'Done'."]
