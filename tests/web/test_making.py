"""The forms make what the commands do."""

import csv
import io
import re
import shutil
import threading
import tomllib
from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from shukuma_cards import deal, solve
from shukuma_cards.books.recipe import Recipe
from shukuma_cards.jobs import cards as cards_job
from shukuma_cards.web.forms import book, cards, class_set, competition, scoresheets, themed

from support import CASES, ok, saved, texts, workbook
from web_support import text_of

FORMS = [each.FORM for each in (cards, book, themed, scoresheets, competition, class_set)]


def kept():
    return sorted(x.as_posix() for x in Path().rglob("*") if x.is_file())


def reopened(owner, file):
    return owner.get("/recipe", query_string={"file": file}).json["values"]


@pytest.mark.parametrize(
    ("form", "values", "command"),
    [
        (
            "cards",
            {"cards": "6-7", "paper": "letter", "template": "colour"},
            "card 6-7 --paper letter --template colour",
        ),
        (
            "cards",
            {"kind": "clues", "start": "6", "count": "1", "difficulty": "easy"},
            "card 6 --kind clues --difficulty easy",
        ),
        (
            "cards",
            {"cards": "6", "players": "Ann\nBo", "per_page": "2", "key": "none", "min_length": "4"},
            "card 6 --players names.txt --per-page 2 --key none --min-length 4",
        ),
        (
            "themed",
            {"theme": "Seaside", "size": "small", "lower_case": True},
            "hide --theme seaside --size small --lower-case",
        ),
        (
            "themed",
            {"words_to_hide": "otter\nheron", "title": "River"},
            "hide words.txt --title River",
        ),
        ("scoresheets", {"mode": "board", "copies": "2"}, "scoresheet --mode board --copies 2"),
        (
            "book",
            {"kind": "clues", "count": "3", "start": "1", "title": "B"},
            "book --kind clues --count 3 --start 1 --title B",
        ),
    ],
)
def test_a_form_makes_what_its_command_does(owner, form, values, command):
    saved("names.txt", "Ann\nBo")
    saved("words.txt", "otter\nheron")
    before = kept()
    preview = owner.preview(form, **values)
    assert preview["spreads"] and not preview["notices"] and kept() == before
    owner.make(form, **values)
    (made,) = Path().glob("*.pdf")
    ok(*command.split(), "-o", "by/command.pdf")
    assert texts(made) == texts("by/command.pdf")


def test_a_preview_is_of_the_page_that_is_then_made(owner):
    values = {"start": "400", "count": "30", "difficulty": "hard", "key": "none"}
    preview = owner.preview("cards", **values)
    assert preview["said"] == "The first of 30 cards, on about 30 pages."
    owner.make("cards", **values | {"count": "1", "format": "png", "dpi": "144"})
    made = Image.open("cards.png")
    shown = Image.open(io.BytesIO(owner.get(f"{preview['pictures']}0.png?width={made.width}").data))
    other = owner.preview("cards", **values | {"start": "500"})["pictures"]
    other = Image.open(io.BytesIO(owner.get(f"{other}0.png?width={made.width}").data))

    def distance(picture):
        small = (each.convert("L").resize((120, 170)).tobytes() for each in (made, picture))
        return sum(abs(one - two) for one, two in zip(*small, strict=True))

    assert distance(shown) * 4 < distance(other)


def test_new_work_never_takes_the_name_of_old(owner):
    for _ in range(2):
        owner.make("themed", theme="Seaside", key="top", key_file=True)
    assert kept() == [
        *("seaside-answers.pdf", "seaside-v2-answers.pdf", "seaside-v2.board.txt"),
        *("seaside-v2.pdf", "seaside.board.txt", "seaside.pdf"),
    ]


@pytest.mark.parametrize(
    ("form", "values", "box", "said"),
    [
        ("cards", {"count": "many"}, "count", "whole number from 1 to 5,000"),
        ("cards", {"count": "101", "format": "html"}, "count", "100 in a web page"),
        ("cards", {"cards": "1-101", "format": "html"}, "cards", "100 in a web page"),
        ("cards", {"cards": "9-2"}, "cards", "backwards"),
        ("cards", {"title": "Hi 😀"}, "title", "“Font”"),
        ("cards", {"title": "x" * 201}, "title", "200"),
        ("cards", {"players": "Ann\nאבי"}, "players", "right-to-left"),
        ("cards", {"allow": "star, x-ray"}, "allow", "can't be spelt"),
        ("cards", {"paper": "a5", "per_page": "2"}, "paper", "too small"),
        ("cards", {"variation": "time", "limit": "99999"}, "limit", "10,080"),
        (
            "cards",
            {"vocabulary": "children", "list_edition": "en-1"},
            "list_edition",
            "“Edition of our list: en-2”",
        ),
        ("cards", {"players": "Ann\nBo", "column": "Surname"}, "column", "no such column"),
        ("cards", {"kind": "clues", "clues": "Word,Clue\notter,Swimmer"}, "clues", "500 words"),
        ("themed", {"words_to_hide": "123\n456"}, "words_to_hide", "no words to hide"),
        (
            "themed",
            {"words_to_hide": "ox\notter", "min_length": "3"},
            "min_length",
            "“Shortest word”",
        ),
        ("book", {"isbn": "12345"}, "isbn", "not an ISBN"),
        ("book", {"printer": "kdp", "count": "2"}, "count", "Choose a count"),
        ("book", {"printer": "kdp", "trim": "a5"}, "trim", "no a5 trim"),
        ("book", {"cover_colour": "sludge"}, "cover_colour", "not a colour"),
        ("book", {"cover": "full", "art": ""}, "art", "“Picture”"),
        ("book", {"sections": [{"count": "1"}, {"count": ""}]}, "sections", "section 2"),
        ("book", {"kind": "theme", "theme": "Seasid\nFarm"}, "theme", "Did you mean 'Seaside'"),
        ("book", {"word_file": "otter\nheron", "count": "2"}, "word_file", "too short"),
        ("competition", {"tolerance": "lots"}, "tolerance", "not a tolerance"),
        ("competition", {"players": "Ann\nAnn"}, "players", "Ann"),
        ("class", {"cards": "Game #006", "players": "Sam\nSam"}, "players", "twice"),
        ("class", {"cards": "1-3"}, "cards", "one card"),
    ],
)
def test_an_error_is_beside_its_box_and_names_no_flag(owner, form, values, box, said):
    for answer in (owner.preview(form, **values), owner.send(form, **values)):
        assert answer["box"] == box and said in answer["error"], answer
        assert not re.search(r"--\w|shukuma[ -]|`|\w_\w", answer["error"])
    assert all(name.startswith("uploads/") for name in kept())


@given(st.data())
def test_whatever_is_sent_gets_an_answer_of_ours(owner, data):
    form = data.draw(st.sampled_from([each for each in FORMS if each.name != "book"]))
    odd = st.sampled_from(["0", "-1", "\0", "\ud800", "..", " ", 7, 1.5, True, None, [], [1], {}])
    values = data.draw(
        st.dictionaries(st.sampled_from([x.name for x in form]), odd, min_size=2, max_size=4)
    )
    answer = owner.post(f"/make/{form.name}/preview", json=values)
    assert answer.status_code == 200 and ("spreads" in answer.json or answer.json["error"])


def test_a_list_is_shown_as_we_read_it(owner):
    rows = [
        ["Year 5"],
        ["Surname", "First name", "House"],
        ["Lee", "Ann", "Oak"],
        ["Day", "Bo", "Elm"],
    ]
    file = owner.upload("list", "register.xlsx", workbook(rows))["name"]
    shown = text_of(owner.preview("competition", players="", players_file=file)["lists"]["players"])
    assert "We read 2 players" in shown and "Ann Lee Oak Bo Day Elm" in shown
    lists = owner.preview("themed", words_to_hide="rock pool, won’t, 42, piñata")["lists"]
    assert "3 words" in lists["words_to_hide"] and "42" in lists["words_to_hide"]
    assert "spelling" not in lists["words_to_hide"]
    lists = owner.preview(
        "themed", words_to_hide="freind, color, Paris, ice creem, o'clok, didn't, dog's"
    )["lists"]
    assert "dictionary: freind, ice creem, o'clok." in text_of(lists["words_to_hide"])


def test_a_long_job_shows_its_progress_and_can_be_cancelled(owner, monkeypatch):
    reached, cancelled, draw = threading.Event(), threading.Event(), cards_job.card_files

    def pausing(puzzles):
        for at, puzzle in enumerate(puzzles):
            if at == 2:
                reached.set()
                cancelled.wait(60)
            yield puzzle

    monkeypatch.setattr(cards_job, "card_files", lambda *a: draw(*a[:3], pausing(a[3]), *a[4:]))
    task = owner.post("/make/cards", json={"cards": "1-9"}).json["task"]
    assert reached.wait(60)
    state = owner.get(f"/tasks/{task}").json
    assert (state["label"], state["done"], state["total"]) == ("Drawing cards", 2, 9)
    owner.post(f"/tasks/{task}/cancel")
    cancelled.set()
    assert "Cancelled" in owner.finish(state)["made"] and not kept()


def test_the_form_has_a_box_for_every_key_of_a_recipe():
    named = {each.name for each in fields(Recipe)} - {"rules", "words", "numbers", "layout"}
    assert named <= {box.name for box in book.FORM}


def test_a_saved_recipe_reopens_and_makes_the_same_book_by_command(owner):
    sections = [
        {"title": "Warm up", "kind": "clues", "difficulty": "easy", "count": "2", "text": "Hello"},
        {"kind": "theme", "themes": "Pets"},
    ]
    values = {"title": "Mixed", "start": "5", "sections": sections, "deny": "otter, heron"}
    values |= {"themes": "Pets\ncat\ndog\nrabbit\n\nTrees\noak\nelm\nbirch", "also_by": "One\nTwo"}
    assert "made" in owner.finish(owner.post("/recipe", json=values).json)
    again = reopened(owner, "mixed-recipe.toml")
    assert again["sections"][0] | {"count": "2"} == sections[0] | {"themes": ""}
    assert (again["deny"], again["themes_file"]) == ("HERON, OTTER", "uploads/my-words.txt")
    owner.make("book", **again)
    ok("book", "mixed-recipe.toml", "-o", "by/command.pdf")
    assert texts("mixed.pdf") == texts("by/command.pdf") and "rabbit" in " ".join(
        texts("mixed.pdf")
    )


@pytest.mark.parametrize(
    ("keys", "kind"),
    [
        ('theme = ["Farm", "Seaside"]\nsubtitle = ""\nintroduction = "  Set in."', "theme"),
        ('[[sections]]\nkind = "clues"\ncount = 2', "clues"),
        ('[[sections]]\ncount = 1\n[[sections]]\nkind = "rummy"\ncount = 1', "shukuma"),
    ],
)
def test_a_recipe_written_by_hand_makes_the_same_book_here(owner, keys, kind):
    saved("mine.toml", f'title = "Own"\nstart = 1\n{keys}')
    values = reopened(owner, "mine.toml")
    assert values["kind"] == kind
    owner.make("book", **values)
    ok("book", "mine.toml", "-o", "by/command.pdf")
    assert Path("own.edition.toml").read_bytes() == Path("by/command.edition.toml").read_bytes()


def test_of_several_themed_boards_none_is_taken_for_the_one_that_was_played(owner):
    words = "\n".join(each.word for each in solve(deal(6), vocabulary="familiar")[:14])
    made = owner.send("themed", words_to_hide=words, size="small")["made"]
    assert made.count("Board file") > 1 and '"board": ""' in made


def test_a_recipe_keeps_the_books_one_difficulty(owner):
    owner.finish(owner.post("/recipe", json={"count": "7", "difficulty": "hard"}).json)
    (section,) = tomllib.loads(Path("book-recipe.toml").read_text("utf-8"))["sections"]
    assert (section["count"], section["difficulty"]) == (7, "hard")
    values = reopened(owner, "book-recipe.toml") | {"kind": "rummy", "count": "1"}
    assert not owner.preview("book", **values)["notices"]
    owner.make("book", **values)
    assert "rack" in " ".join(texts("book.pdf"))
    values["sections"][0]["kind"] = "clues"
    assert "no effect" in owner.preview("book", **values)["notices"][0]


@pytest.mark.parametrize(
    "edition",
    sorted(CASES.glob("format-*/*.edition.toml")),
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_an_edition_of_any_format_reopens_whole(owner, edition):
    shutil.copytree(edition.parent, "old")
    owner.make("book", **reopened(owner, f"old/{edition.name}") | {"title": "Again"})
    ok("book", f"old/{edition.name}", "--title", "Again", "-o", "by/command.pdf")
    assert texts("again.pdf") == texts("by/command.pdf")


def test_a_competitions_preview_shows_none_of_its_boards(owner):
    values = {"rounds": "1", "tolerance": "3", "players": "Ann\nBo\nCy", "title": "Cup"}
    assert "sample" in owner.preview("competition", **values)["said"]
    seal = re.search("[0-9a-f]{64}", owner.make("competition", **values))[0]
    ok("verify", "cup", "--seal", seal)
    assert "sample" not in Path("cup/private/event.toml").read_text("utf-8")


def test_boards_times_names_are_announced_with_their_pages(owner):
    values = {"count": "3", "start": "1", "players": "Ann\nBo"}
    said = owner.preview("cards", **values)["said"]
    assert said == "The first of 3 boards × 2 names, on about 9 pages."
    assert "Made 3 boards × 2 names, on 9 pages." in owner.make("cards", **values)
    assert len(texts("cards.pdf")) == 9
    # A preview has two copies at most, so it can't count the pages.
    assert owner.preview("cards", cards="6", copies="5")["said"] == "1 board × 5 copies."


def test_the_childrens_look_brings_childrens_words_unless_others_were_chosen(owner):
    def vocabulary(**values):
        owner.finish(owner.post("/recipe", json=values | {"title": "kid"}).json)
        return reopened(owner, "kid-recipe.toml")["vocabulary"]

    look = {"template": "children", "vocabulary": ""}
    assert vocabulary(**look) == "children"
    assert vocabulary(**look | {"vocabulary": "familiar"}) == "familiar"
    assert not vocabulary(**look, list_edition="en-1")
    assert not vocabulary(template="classic", vocabulary="")
    old = reopened(owner, "kid-recipe.toml") | look | {"base": "kid-recipe.toml", "count": "1"}
    assert "changes only the look" in " ".join(owner.preview("book", **old)["notices"])
    assert not vocabulary(**old)
    owner.make("cards", cards="6", **look)
    ok("card", 6, "--template", "children", "--vocabulary", "children", "-o", "same.pdf")
    assert texts("cards.pdf") == texts("same.pdf")


def test_a_book_says_how_to_act_on_its_proofs_and_takes_corrections(owner):
    assert "Seaside" in text_of(owner.get("/make/book").text)
    said = owner.make("book", kind="clues", count="1", start="1", title="B")
    assert "Don’t allow" in said and "reopen the edition" in said
    _, *listed = Path("b-words.csv").read_text("utf-8-sig").splitlines()
    word, clue, _ = next(row for row in csv.reader(listed) if row[1])
    values = reopened(owner, "b.edition.toml") | {"corrections": f"{word}: Quite another hint"}
    assert f"has new clues for {word}" in owner.make("book", **values)
    before, after = ("".join(texts(name)) for name in ("b.pdf", "b-v2.pdf"))
    assert clue in before and clue not in after and "Quite another hint" in after
