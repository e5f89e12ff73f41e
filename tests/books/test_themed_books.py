import json
import shutil
from pathlib import Path

import pytest

from shukuma_cards import write_book
from shukuma_cards.words.themes import our_themes

from support import CASES, json_of, ok, refused, saved, texts

OWN = "Seaside:\ncrab\nrock pool\ngull\n\nBaking:\nflour\néclair\nwhisk\n\nPets:\ncat\ndog\nhen\n"


def book(*options, name="b"):
    ran = ok("book", *options, "-o", f"{name}.pdf", "--json")
    return json.loads(ran.stdout)["puzzles"], ran.stderr


def titles(puzzles):
    return [puzzle.get("title") for puzzle in puzzles]


def test_a_file_of_lists_makes_a_book_whose_edition_needs_no_file():
    puzzles, said = book("--kind", "theme", "--themes", saved("own.txt", OWN))
    assert titles(puzzles) == ["Seaside", "Baking", "Pets"] and not said
    assert [puzzle["difficulty"] for puzzle in puzzles] == ["easy", "medium", "hard"]
    assert puzzles[1]["words"][1].items() >= {"text": "éclair", "word": "ECLAIR"}.items()
    pages = texts("b.pdf")
    page = next(at for at, text in enumerate(pages, 1) if "Baking" in text and "flour" in text)
    assert f"2 Baking {page}" in pages[2] and "SCOWL" not in pages[1]
    answers = " ".join(pages[-4:])
    for word in (word for puzzle in puzzles for word in puzzle["words"]):
        text, start = word["text"], word["path"][0]
        assert f"{start} {text}" in answers or f"{text} {start}" in answers
    Path("own.txt").unlink()
    assert book("b.edition.toml", name="again") == (puzzles, "")
    assert Path("again.pdf").read_bytes() == Path("b.pdf").read_bytes()


def test_our_themes_are_declared_and_a_second_volume_has_the_others():
    first, said = book("--kind", "theme", "--size", "small")
    second, _ = book("--kind", "theme", "--size", "small", "--avoid", "b.edition.toml", name="c")
    assert "themes are model-written" in said and "--themes FILE" in said
    assert sorted(titles(first + second)) == sorted(theme.title for theme in our_themes())


def test_a_childrens_book_has_their_themes_on_small_boards():
    puzzles, _ = book("--kind", "theme", "--vocabulary", "children", "--count", 12)
    assert set(titles(puzzles)) <= {theme.title for theme in our_themes() if theme.is_for_children}
    assert [len(puzzle["board"]) for puzzle in puzzles] == [7] * 8 + [9] * 4


def test_a_recipe_chooses_among_themes():
    write_book({"themes": ["winter", "Jazz"], "size": "medium", "lower_case": True}, "a.pdf")
    assert titles(book("a.edition.toml")[0]) == ["Winter", "Jazz"]
    recipe = 'sections = [{count = 1}, {themes = ["Farm", "Chess"], title = "Mine"}]'
    assert titles(book(saved("r.toml", recipe), name="c")[0]) == [None, "Farm", "Chess"]
    assert titles(book("--themes", saved("own.txt", OWN), "--theme", "pets")[0]) == ["Pets"]
    assert "own.txt has no theme 'Farm'" in refused(
        "book", "--themes", "own.txt", "--theme", "Farm"
    )


def test_no_theme_or_word_is_dropped_or_repeated_in_silence():
    assert "'Pets' are left out" in book("--themes", saved("own.txt", OWN), "--count", 2)[1]
    puzzles, said = book("--themes", "own.txt", "--count", 4)
    assert "come again" in said and puzzles[0]["board"] != puzzles[3]["board"]
    words = [entry.text for theme in our_themes()[:2] for entry in theme.entries]
    puzzles, _ = book(
        "--themes", saved("long.txt", "Long:\n" + "\n".join(words)), "--size", "small"
    )
    assert sorted(word["text"] for each in puzzles for word in each["words"]) == sorted(words)
    assert f"Long (2 of {len(puzzles)})" in texts("b.pdf")[2]


def test_a_printers_least_count_is_named():
    said = refused("book", "--themes", saved("own.txt", OWN), "--for", "kdp")
    book("--themes", "own.txt", "--for", "kdp", "--count", said.split("from ")[1].split()[0])


def test_denying_a_word_changes_only_its_puzzle():
    before, _ = book("--themes", saved("own.txt", OWN))
    Path("own.txt").unlink()
    after, said = book("b.edition.toml", "--deny", "whisk", name="c")
    assert [word["text"] for word in after[1]["words"]] == ["flour", "éclair"] and "Baking" in said
    assert (after[0], after[2]) == (before[0], before[2])


def test_a_corrected_file_changes_only_the_puzzle_that_was_corrected():
    before, _ = book("--themes", saved("own.txt", OWN))
    saved("own.txt", OWN.replace("hen", "mouse"))
    after, said = book("b.edition.toml", "--themes", "own.txt", name="c")
    assert after[:2] == before[:2] and after[2]["words"][2]["word"] == "MOUSE" and "afresh" in said


def test_a_stored_edition():
    shutil.copytree(CASES / "format-2-themes", ".", dirs_exist_ok=True)
    first, second = json_of("book", "book.edition.toml", "-o", "b.pdf")[0]["puzzles"]
    assert (first["title"], first["board"][0], len(second["board"])) == ("Seaside", "OCABUN", 7)
    assert "Walks sideways (4)" in " ".join(texts("b.pdf"))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [('"crab"', '"crap"', "does not spell"), ('board = "', 'board = "A', "104")],
)
def test_a_damaged_edition_is_refused(old, new, said):
    edition = (CASES / "format-2-themes/book.edition.toml").read_text("utf-8")
    assert said in refused("book", saved("e.toml", edition.replace(old, new)))


def test_an_edition_keeps_its_themes_at_another_size():
    before, _ = book("--kind", "theme", "--count", 4, "--size", "small")
    after, _ = book("b.edition.toml", "--size", "full", name="c")
    assert titles(after) == titles(before) and all(len(each["words"]) >= 12 for each in after)
    book("--themes", saved("own.txt", "Tea:\n" + "\n".join(our_themes()[0].words)), name="d")
    assert "'Tea' does not fit a small" in refused("book", "d.edition.toml", "--size", "small")
    assert "places for 1" in refused("book", "d.edition.toml", "--themes", saved("o.txt", OWN))


def test_an_edition_can_show_its_words_in_place_of_its_clues():
    shutil.copytree(CASES / "format-2-themes", ".", dirs_exist_ok=True)
    puzzles, said = book("book.edition.toml", "--show", "list")
    assert "clue" not in puzzles[0]["words"][0] and not said


def test_a_denied_word_takes_its_plural_however_that_is_spelt():
    saved("own.txt", "Hedge\nberries\nmice\ntoes\nthorn")
    (puzzle,), _ = book("--kind", "theme", "--themes", "own.txt", "--deny", "berry,mouse,to")
    assert [word["text"] for word in puzzle["words"]] == ["toes", "thorn"]
