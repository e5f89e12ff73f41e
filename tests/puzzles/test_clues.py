"""Every clue puzzle is sound, by the rules in docs/clues.md."""

import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plain_tracer import routes

from shukuma_cards import deal
from shukuma_cards.words.blocked import rude_line

from support import CASES, ROOT, json_of, ok, refused, saved, texts

GRADES = {
    "easy": (range(5, 7), range(6, 8), 1),
    "medium": (range(5, 9), range(8, 9), 2),
    "hard": (range(5, 11), range(8, 11), 2),
}


def lines_of(name):
    text = (ROOT / f"tools/words/{name}.txt").read_text().upper().replace(",", "")
    return [line.split() for line in text.splitlines() if line[0] != "#"]


FAMILY = {word: line[0] for line in lines_of("familiar") for word in line}
CHILDRENS = {word for line in lines_of("children") for word in line}


def words_of(puzzle):
    return [each["word"] for each in (*puzzle["clues"], puzzle["last_word"])]


def assert_sound(puzzle, *, may_be_short=False):
    board, last, words = puzzle["board"], puzzle["last_word"], words_of(puzzle)
    assert board == deal(puzzle["number"], puzzle["seed"]).rows
    lengths, last_lengths, last_blanks = GRADES[puzzle["difficulty"]]
    for clue, letter in zip(puzzle["clues"], last["word"], strict=True):
        found = routes(board, clue["word"])
        assert {blanks for blanks in found.values() if len(blanks) < 2} == {letter}
        assert found[tuple(clue["path"])] == letter and len(clue["word"]) in lengths
        said = clue["clue"].upper()
        families = {FAMILY.get(word, word) for word in re.findall("[A-Z]+", said)}
        assert not [word for word in words if word in said or FAMILY.get(word, word) in families]
    assert len(routes(board, last["word"])[tuple(last["path"])]) <= last_blanks
    assert len(last["word"]) in (range(3, last_lengths.stop) if may_be_short else last_lengths)
    assert len({FAMILY.get(word, word) for word in words}) == len(words)
    if puzzle["difficulty"] == "hard":
        assert sum(map(len, words[:-1])) >= 6 * len(words[:-1])


def book(*options):
    (made,) = json_of("book", "--kind", "clues", *options, "-o", "b.pdf")
    return made["puzzles"]


@settings(max_examples=24)
@given(
    st.integers(1, 999_999_990),
    st.text("abc é", max_size=5),
    st.sampled_from(list(GRADES)),
    st.sampled_from(["gb", "us", "any"]),
)
def test_any_card_that_is_asked_for_is_sound(first, seed, grade, spelling):
    options = ("--seed", seed, "--difficulty", grade, "--spelling", spelling)
    puzzles = json_of("card", f"{first}-{first + 7}", "--kind", "clues", *options)
    assert [each["number"] for each in puzzles] == list(range(first, first + 8))
    for puzzle in puzzles:
        assert puzzle["difficulty"] == grade
        assert_sound(puzzle, may_be_short=True)


@pytest.mark.parametrize(
    "options", [(), ("--difficulty", "hard"), ("--vocabulary", "children", "--spelling", "us")]
)
def test_a_book_of_100_is_sound_and_does_not_repeat_itself(options):
    puzzles = book("--count", 100, "--seed", "property", *options)
    for puzzle in puzzles:
        assert_sound(puzzle)
        assert not rude_line("".join(puzzle["board"]))
    uses = Counter(word for puzzle in puzzles for word in words_of(puzzle))
    assert len({puzzle["last_word"]["word"] for puzzle in puzzles}) == 100 == len(puzzles)
    assert max(uses.values()) <= 2 and uses.keys() <= FAMILY.keys()
    if "children" in options:
        assert uses.keys() <= CHILDRENS and not {"COLOUR", "CENTRE", "METRE", "LITRE"} & set(uses)


def test_the_grades_differ_in_their_answers_and_few_start_on_blanks():
    puzzles, means = book("--count", 60, "--seed", "grades"), []
    for grade in GRADES:
        words = [w for p in puzzles if p["difficulty"] == grade for w in words_of(p)[:-1]]
        means.append(sum(map(len, words)) / len(words))
    assert means[0] + 0.25 < means[1] < means[2] - 0.25
    clues = [(p["board"], clue) for p in puzzles for clue in p["clues"]]
    on_blanks = [c for board, c in clues if (c["path"][0],) in routes(board, "*")]
    assert len(on_blanks) < len(clues) / 10


def test_a_cards_puzzle_is_the_same_in_any_company_and_with_no_file_written():
    (alone,) = json_of("card", 6, "--kind", "clues")
    assert alone == json_of("card", "1-20", "--kind", "clues")[5]
    assert (
        alone["kind"] == "clues" and alone["difficulty"] == "medium" and not list(Path().iterdir())
    )
    for fresh in json_of("card", "--count", 3, "--kind", "clues", "--difficulty", "hard"):
        assert_sound(fresh)
        assert [fresh] == json_of(
            "card", fresh["number"], "--kind", "clues", "--difficulty", "hard"
        )


def test_the_answers_score_as_ordinary_words():
    (puzzle,) = json_of("card", 6, "--kind", "clues")
    lines = (f"{a['path'][0]} {a['word']}" for a in (*puzzle["clues"], puzzle["last_word"]))
    (scored,) = json_of("score", 6, saved("s.txt", "Name: Ann\n" + "\n".join(lines)))
    ok("card", 6, "--kind", "clues", "-o", "c.pdf")
    assert f"Perfect score: {scored['players'][0]['score']:,}" in texts("c.pdf")[1]


def test_a_denied_word_is_left_out():
    denied = words_of(json_of("card", 6, "--kind", "clues")[0])
    (puzzle,) = json_of("card", 6, "--kind", "clues", "--deny", ",".join(denied))
    assert not set(denied) & set(words_of(puzzle))


def test_a_board_that_cannot_serve():
    board = "\n".join(row.replace("*", "E") for row in deal(6).rows)
    assert "no blanks" in refused("card", saved("b.txt", board), "--kind", "clues")
    event = CASES / "format-1/event/event.toml"
    assert "give away" in refused("card", event, "--round", 1, "--kind", "clues")


def test_kinds_in_one_book_share_no_board_and_sections_take_the_books_kind():
    sections = '[{count = 3}, {count = 3, kind = "shukuma"}, {count = 1, kind = "rummy"}]'
    puzzles = book(saved("r.toml", f'seed = "mixed"\nsections = {sections}'))
    assert [each["kind"] for each in puzzles] == ["clues"] * 3 + ["shukuma"] * 3 + ["rummy"]
    numbers = {each["number"] for each in puzzles[:6]}
    Path("b.edition.toml").rename("one.edition.toml")
    later = book("--count", 6, "--seed", "mixed", "--avoid", "one.edition.toml")
    assert len(numbers) == 6 and not numbers & {each["number"] for each in later}


def test_an_edition_holds_its_puzzles_whole(monkeypatch):
    puzzles = book("--count", 6, "--for", "home")
    monkeypatch.setattr("shukuma_cards.files.clue_banks.our_clues", None)
    (again,) = json_of("book", "b.edition.toml", "-o", "again.pdf")
    assert again["puzzles"] == puzzles and again["pages"] == len(texts("b.pdf"))
    assert Path("again.pdf").read_bytes() == Path("b.pdf").read_bytes()
    assert again["files"] == ["again.pdf", "again.edition.toml", "again-words.csv"]


def test_listed_numbers_give_the_puzzles_that_choosing_them_did():
    puzzles = book("--count", 9, "--seed", "listed", "--difficulty", "medium")
    numbers = [each["number"] for each in puzzles]
    assert book(saved("r.toml", f'seed = "listed"\nclue_cards = {numbers}')) == puzzles


STORED = CASES / "format-2-clues/book.edition.toml"


def test_a_stored_edition_prints_what_it_holds():
    stored = tomllib.loads(STORED.read_text("utf-8"))
    assert not ok("book", STORED, "-o", "b.pdf").stderr
    assert tomllib.loads(Path("b.edition.toml").read_text("utf-8")) == stored
    pages, puzzles = " ".join(texts("b.pdf")), stored["printed"]["puzzles"]
    for clue in (clue for puzzle in puzzles["clues"] for clue in puzzle["clues"]):
        assert clue["clue"] in pages and f"{clue['word']} {clue['path'].split()[0]}" in pages
    (card,) = puzzles["shukuma"]
    assert all(word in pages for word in [*card["to_find"].split(), card["repeat"]])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (r'path = "\w+', 'path = "A2 A4', "does not spell"),
        (r'word = "\w+', 'word = "R2D2', "can't be spelt"),
        (r"\{ word = [^\n]*\n", "", "don't spell"),
        (r'clue = "\w', 'clue = "' + "x" * 70, "length"),
    ],
)
def test_a_damaged_edition(old, new, cause):
    text, count = re.subn(old, new, STORED.read_text("utf-8"), count=1)
    assert count and cause in refused("book", saved("e.edition.toml", text))


def test_an_edition_changes_only_the_puzzles_that_hold_a_denied_word():
    before = book("--count", 30, "--seed", "deny")
    word = before[3]["clues"][0]["word"]
    result = ok("book", "b.edition.toml", "--deny", word, "-o", "c.pdf")
    (after,) = json_of("book", "c.edition.toml", "-o", "d.pdf")
    changed = [old != new for old, new in zip(before, after["puzzles"], strict=True)]
    assert (
        changed == [word in words_of(each) for each in before] and "out: puzzle 4" in result.stderr
    )
    assert word not in words_of(after["puzzles"][3])


def test_an_edition_needs_no_file_of_clues_for_an_option_that_changes_no_puzzle():
    ours = (ROOT / "shukuma_cards/words/data/clues.txt").read_text("utf-8")
    before = book("--count", 3, "--clues", saved("mine.txt", ours))
    Path("mine.txt").unlink()
    (after,) = json_of("book", "b.edition.toml", "--min-length", 3, "--deny", "zzz", "-o", "c.pdf")
    assert after["puzzles"] == before


@pytest.mark.parametrize(
    "recipe", ['kind = "clues"\ncards = [4, 6]', "cards = [4, 6]"], ids=["key", "option"]
)
def test_the_cards_of_a_clue_book_are_its_clue_puzzles(recipe):
    puzzles = book(saved("r.toml", recipe))
    assert [(each["kind"], each["number"]) for each in puzzles] == [("clues", 4), ("clues", 6)]


@pytest.mark.parametrize("options", ["273", "40 --vocabulary children"])
def test_a_poor_board_gets_a_shorter_puzzle_and_a_warning(options):
    command = ("card", *options.split(), "--kind", "clues", "--difficulty", "hard")
    assert "shorter puzzle" in ok(*command).stderr
    (puzzle,) = json_of(*command)
    assert_sound(puzzle | {"difficulty": "medium"}, may_be_short=True)


def test_an_answer_seldom_comes_again_within_a_few_pages():
    words = [set(words_of(each)) for each in book("--count", 60, "--seed", "final")]
    assert sum(len(a & b) for at, a in enumerate(words) for b in words[at + 1 : at + 6]) <= 1


def test_in_a_mixed_book_with_its_own_clues_the_cards_are_the_open_hunts():
    saved("mine.txt", (ROOT / "shukuma_cards/words/data/clues.txt").read_text("utf-8"))
    sections = 'sections = [{ count = 1 }, { count = 1, kind = "clues" }]'
    (made,) = json_of("book", saved("r.toml", f'clues = "mine.txt"\ncards = [6]\n{sections}'))
    hunt, clues = made["puzzles"]
    assert (hunt["kind"], hunt["number"], clues["kind"]) == ("shukuma", 6, "clues")


def test_a_table_of_clues_corrects_an_edition_and_changes_nothing_else():
    (before,) = json_of("book", "--kind", "clues", "--count", 6, "--start", 1, "-o", "b.pdf")
    clue = before["puzzles"][2]["clues"][0]
    listed = Path("b-words.csv").read_text("utf-8-sig").replace(clue["clue"], "Quite another hint")
    saved("b-words.csv", listed)
    result = ok("book", "b.edition.toml", "--clues", "b-words.csv", "-o", "b.pdf")
    assert f"has new clues for {clue['word']}." in result.stderr
    assert "left out" not in result.stderr and "no use" not in result.stderr
    assert "Quite another hint" in "".join(texts("b.pdf"))
    assert Path("b-words.csv").read_text("utf-8") == listed

    Path("b-words.csv").unlink()
    (after,) = json_of("book", "b-2.edition.toml", "-o", "c.pdf")
    clue["clue"] = "Quite another hint"
    assert after["puzzles"] == before["puzzles"]
    same = saved("one.txt", "zebra: Striped grazer")
    said = ok("book", "b.edition.toml", "--clues", same, "-o", "d.pdf").stderr
    assert "changes no clue" in said and "No clue in the book is for ZEBRA" in said


def test_a_correction_reaches_a_puzzle_that_is_set_afresh():
    (before,) = json_of("book", "--kind", "clues", "--count", 6, "--seed", "a", "-o", "b.pdf")
    old = before["puzzles"][2]
    new = saved("new.txt", "".join(f"{each['word']}: A new hint\n" for each in old["clues"]))
    denying = ("--deny", old["last_word"]["word"], "-o", "c.pdf")
    (after,) = json_of("book", "b.edition.toml", "--clues", new, *denying)
    kept = [each for each in after["puzzles"][2]["clues"] if each["word"] in words_of(old)]
    assert after["puzzles"][2]["last_word"] != old["last_word"]
    assert kept and {each["clue"] for each in kept} == {"A new hint"}


def test_a_themes_clue_for_the_same_word_is_no_correction():
    easy = ("--difficulty", "easy")
    (plain,) = json_of("book", "--kind", "clues", "--count", 1, "--seed", "a", *easy, "-o", "a.pdf")
    word = plain["puzzles"][0]["clues"][0]["word"]
    saved("t.csv", f"Theme,Word,Clue\nMine,{word},A rival hint\nMine,OTTER,River swimmer")
    sections = "".join(f'[[sections]]\nkind = "{kind}"\ncount = 1\n' for kind in ("clues", "theme"))
    recipe = saved("r.toml", 'seed = "a"\nthemes = "t.csv"\n' + sections)
    (before,) = json_of("book", recipe, *easy, "-o", "b.pdf")
    (after,) = json_of("book", "b.edition.toml", "--clues", "b-words.csv", "-o", "c.pdf")
    assert word in words_of(before["puzzles"][0]) and after["puzzles"] == before["puzzles"]
