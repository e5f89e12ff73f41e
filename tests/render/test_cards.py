import re
import shutil
from pathlib import Path

import pytest
import reportlab
from PIL import Image

from shukuma_cards import deal, solve, write_pdf
from shukuma_cards.files.templates import read_template
from shukuma_cards.game.grid import PLACES, ROWS
from shukuma_cards.look.template import TEMPLATES
from shukuma_cards.words.blocked import rude_line

from support import (
    LONG_TITLE,
    PRACTICE,
    assert_no_overlap,
    assert_printable,
    board_on,
    characters,
    json_of,
    ok,
    operators,
    pictures,
    process,
    refused,
    saved,
    sizes,
    squeezed,
    texts,
)

RUDE_GAME = next(number for number in range(1, 99) if rude_line(deal(number).tiles))
VERA = Path(reportlab.__file__).parent / "fonts/Vera.ttf"


def card(*options):
    ok("card", *options, "-o", "c.pdf")
    return texts("c.pdf")


def placed(number):
    return [(*place, face) for place, face in zip(PLACES, deal(number).tiles, strict=True)]


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize("template", ["classic", "ink-saving", "colour"])
def test_the_letters_stand_in_their_places(paper, template):
    assert len(card(6, "--paper", paper, "--template", template)) == 2
    assert board_on("c.pdf") == placed(6)
    assert_printable("c.pdf")


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize("large", [False, True])
def test_the_fullest_card_fits(paper, large):
    options = ["--variation", "words", "--mode", "board", "--max-finds", 2, "--min-length", 3]
    options += [
        "--seed",
        "a seed of some length",
        "--title",
        LONG_TITLE,
        *["--large-print"] * large,
    ]
    pages = card(999_999_999, "--paper", paper, *options)
    assert squeezed(LONG_TITLE) in squeezed(pages[0])
    assert_printable("c.pdf", 16 if large else 7)
    assert_no_overlap("c.pdf", range(len(pages)))


def test_every_word_in_the_key_is_on_the_card_with_all_its_starts():
    starts = {answer.word: set(answer.starts) for answer in solve(deal(6))}
    key = card(6)[1]
    entries = re.split(r"\d+ letters [\d,]+ points", key)[1:]
    listed = [word for part in entries for word in re.findall(r"[A-K]\d+ ([A-Z]{2,})\b", part)]
    assert len(listed) > 80 and set(listed) <= set(starts)
    assert {"WATERLOGGED", "WATERED"} <= set(listed)
    assert "D5 LEADER E2 G8 I14" in key and starts["LEADER"] == {"D5", "E2", "G8", "I14"}
    assert "familiar vocabulary" in key


def test_the_full_key_has_every_word_and_the_pages_point_to_each_other():
    pages = card("1,3", "--key", "full")
    for place, number in enumerate((1, 3)):
        own = [at for at, text in enumerate(pages) if at > 1 and f"Game #00{number}" in text]
        assert f"Answers on page {own[0] + 1}" in pages[place]
        assert all(f"Card on page {place + 1}" in pages[at] for at in own)
        assert {a.word for a in solve(deal(number))} <= set(
            " ".join(pages[at] for at in own).split()
        )
    assert_printable("c.pdf")


def test_the_rules_follow_the_options():
    options = ("--variation", "score", "--limit", 500, "--min-length", 4, "--max-finds", 2)
    text = card(6, *options, "--spelling", "us", "--no-proper-names", "--seed", "My  Club")[0]
    for phrase in ("Reach 500", "4 or more", "At most 2", "American", "do not count", "my club"):
        assert phrase in text
    assert all(part in text for part in ("Game #006", "Matt Jones", "Name", "Date", "Genius"))


def test_the_same_command_gives_the_same_bytes(monkeypatch):
    process("card", 6, "-o", "a.pdf", check=True)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "not a number")
    card(3, "--title", "Łódź")
    write_pdf(deal(6), "b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


def test_fresh_cards_differ_and_say_their_numbers():
    numbers = [re.search(r"Drew game (\d+)", ok("card").stdout)[1] for _ in range(2)]
    assert numbers[0] != numbers[1]
    assert f"#{int(numbers[0]):03}" in texts(f"output/card-{int(numbers[0]):03}.pdf")[0]


def test_drawn_cards_have_the_difficulty_asked_and_no_rude_line():
    numbers = ok("card", "--count", 12, "--difficulty", "hard", "--key", "none").stdout.split()[2]
    assert [row["difficulty"] for row in json_of("survey", numbers)] == ["hard"] * 12
    assert not any(rude_line(deal(int(number)).tiles) for number in numbers.split(","))


def test_a_rude_card_is_printed_with_a_warning_unless_skipped():
    assert "offensive" in ok("card", RUDE_GAME).stderr
    assert len(card(f"{RUDE_GAME},6", "--skip-rude", "--key", "none")) == 1


@pytest.mark.parametrize("title", ["Łódź – Zoë’s Cup", "AT&T <b>x<y", "{code} (a\\b", "W" * 200])
def test_titles_print_whole_and_literally(title):
    assert squeezed(title) in squeezed(card(6, "--title", title)[0])
    assert_printable("c.pdf")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["0"], "999,999,999"),
        (["1000000000"], "999,999,999"),
        (["9-3"], "backwards"),
        (["1-5001"], "5,000"),
        (["seven"], "not a game number"),
        (["1", "--template", "color"], "colour"),
        (["1", "--template", "missing.toml"], "missing.toml"),
        (["1", "-o", "c.docx"], ".pdf"),
        (["1", "-o", f"{PRACTICE}/c.pdf"], "is a file"),
        (["1", "--title", "Cup 猫"], "猫"),
        (["1", "--title", "שלום"], "right-to-left"),
        (["1", "--title", "x" * 201], "200"),
        (["1", "--font", PRACTICE], "TrueType"),
        (["1", "--limit", 5], "--variation"),
        (["1", "--paper", "a5", "--per-page", 2], "A4"),
        (["1", "-o", "c.pdf", "--key-file", "c.pdf"], "two outputs"),
    ],
)
def test_bad_input(arguments, cause):
    assert cause in refused("card", *arguments)


@pytest.mark.parametrize("name", TEMPLATES)
def test_our_templates_pass_the_checks_that_a_users_must(name):
    assert read_template(str(saved("mine.toml", f'base = "{name}"'))) == read_template(name)


def test_a_template_overrides_any_part():
    Path("look").mkdir()
    shutil.copy(VERA, "look/vera.ttf")
    look = '[page]\nfont = "vera.ttf"\n[colours]\naccent = "#ff0000"\n[card]\ntargets = false\n'
    saved("look/t.toml", look + '[wording.page]\ngame = "Partie {code}"\n')
    text = card(6, "--template", "look/t.toml")[0]
    assert "Partie #006" in text and "Genius" not in text
    assert "1 0 0 rg" in operators("c.pdf") and b"Vera" in Path("c.pdf").read_bytes()
    assert "Ж" in refused("card", 6, "--font", VERA, "--title", "Жук")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[colors]", "colours"),
        ('[colours]\nink = "red"', "#1a5f7a"),
        ('[wording.page]\ngame = "{number}"', "{code}"),
        ("[page]\ntext_size = 3", "text_size"),
        ("[page", "TOML"),
    ],
)
def test_a_bad_template(content, cause):
    assert cause in refused("card", 6, "--template", saved("t.toml", content))


def test_thirty_named_cards_are_fifteen_sheets():
    names = [f"Pupil {number:02}" for number in range(30)]
    pages = card(
        6, "--players", saved("r.txt", "\n".join(names)), "--per-page", 2, "--key-file", "k.pdf"
    )
    assert [name for page in pages for name in re.findall(r"Pupil \d+", page)] == names
    assert len(pages) == 15 and not any(
        "UNNOTICEABLE" in page or "on page" in page for page in pages
    )
    assert "WATERLOGGED" in texts("k.pdf")[0]
    assert "[4] 0 d" in operators("c.pdf")
    assert_printable("c.pdf")


def test_duplex_keeps_the_key_off_the_back_of_a_card():
    pages = card(6, "--copies", 3, "--duplex")
    assert [bool(page) for page in pages] == [True, True, True, False, True]
    assert "Answers on page 5" in pages[2]


def test_pictures():
    ok("card", "1,6", "-o", "c.png", "--dpi", 50, "--key", "top")
    assert sorted(path.name for path in Path().glob("*.png")) == [
        "c-2.png",
        "c-3.png",
        "c-4.png",
        "c.png",
    ]
    with Image.open("c.png") as image:
        assert image.size == (414, 585) and round(image.info["dpi"][0]) == 50
    assert "megapixels" in refused("card", 6, "-o", "big.png", "--dpi", 2400)


def test_the_board_alone_is_cropped_to_its_grid():
    card(6, "--board-only")
    assert board_on("c.pdf") == placed(6) and len(sizes("c.pdf")) == 1
    ink = next(pictures("c.pdf")).min(axis=2) < 250
    assert all(
        edge.argmax() < 10 for axis in (0, 1) for edge in (ink.any(axis), ink.any(axis)[::-1])
    )


@pytest.mark.parametrize("size", [(), ("--paper", "a5"), ("--large-print", "--paper", "a5")])
def test_the_longest_word_that_a_list_may_hold_fits_in_the_key(size):
    word = "WMWMBDGHOQ" * 3 + "NU"
    route = [tile for at, row in enumerate(ROWS) for tile in row[:: -1 if at % 2 else 1]]
    faces = dict(zip(route, word, strict=False))
    board = saved("b.txt", "# custom tiles\n" + "".join(faces.get(t, "Z") for t in range(104)))
    pages = card(board, "--words", saved("w.txt", word), *size)
    key = squeezed(" ".join(page for page in pages if page.startswith("Answers")))
    assert len(word) == 32 and word in key and f"{2**32:,}" in key
    assert_printable("c.pdf", 16 if "--large-print" in size else 7)
    assert_no_overlap("c.pdf", range(len(pages)))


def test_a_bold_font_sets_the_headings_and_the_regular_one_the_text():
    def font_of(text):
        chars = characters("c.pdf")
        return chars["".join(char["text"] for char in chars).index(text)]["fontname"]

    card(6, "--font", VERA, "--bold-font", VERA.with_stem("VeraBd"), "--title", "Heading")
    assert "Bold" in font_of("Heading") and "VeraSans-Roman" in font_of("Matt Jones")
    card(6, "--font", VERA, "--title", "Heading")
    assert font_of("Heading") == font_of("Matt Jones")
    assert "Add --font" in refused("card", 6, "--bold-font", VERA)
