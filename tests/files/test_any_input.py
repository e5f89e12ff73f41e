"""Whatever a reader is given, the outcome is a result or our own error."""

from contextlib import suppress
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from shukuma_cards import ShukumaError
from shukuma_cards.books.recipe import Recipe, with_sections
from shukuma_cards.files.boards import read_board
from shukuma_cards.files.events import read_event, read_rulings
from shukuma_cards.files.lists.meetings import read_meeting
from shukuma_cards.files.lists.previous_scores import read_previous
from shukuma_cards.files.lists.rosters import read_event_entrants, read_roster
from shukuma_cards.files.lists.rummy_racks import read_racks, scored_games
from shukuma_cards.files.lists.themes import read_themes
from shukuma_cards.files.lists.word_lists import read_words
from shukuma_cards.files.numbers import parse_numbers
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.recipes import read_book_file
from shukuma_cards.files.saved_games import read_saved
from shukuma_cards.files.sheets.evidence import Evidence
from shukuma_cards.files.sheets.gathering import read_sheets
from shukuma_cards.files.sheets.handed_in import read_handed_in
from shukuma_cards.files.templates import read_template
from shukuma_cards.rummy.tiles import parse_table

from support import CASES, PRACTICE, ROOT, run, saved

pytestmark = pytest.mark.filterwarnings("ignore::shukuma_cards.ShukumaWarning")

PIECES = [
    *("player", "Name", "start", "Word", "round", "points", "total", "score", "division", "Game"),
    *("Rack", "first name", "surname", "B9", "STAR", "PASS", "R5", "J", "16", "²", "٣", "1,024"),
    *(",", ";", "\t", "\n", "\n", "\n", "\r\n", '"', " ", ":", "#", "/", "*", "-", "é", "\x00"),
    *("Name:", "Team", "Status", "no", "Row", "Column", "Words", "Ann", "(", ")", "  ", "✓", "1."),
    *("# words:", "sep=;\n", "ABCDEFGHI\n", "ABCDEFGHIJ\n", "9" * 50),
]
TEXT = st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
CONTENT = st.binary() | TEXT.map(str.encode) | st.binary().map(lambda data: b"PK\x03\x04" + data)
VALUES = st.recursive(
    st.text(max_size=8) | st.integers() | st.floats() | st.booleans() | st.dates(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=2)
    ),
    max_leaves=4,
)

READERS = {
    "board": read_board,
    "sheet": lambda path: read_sheets([path]),
    "roster": read_roster,
    "previous": lambda path: read_previous(path, ["A"], Picks()),
    "totals": lambda path: read_handed_in([path], Picks(), Evidence(), "score", bool),
    "meeting": lambda path: read_meeting(path, Picks()),
    "entrants": lambda path: read_event_entrants(path, Picks()),
    "words": read_words,
    "hidden words": read_themes,
    "themes": lambda file: read_themes(file, wants_titles=True, clues=True),
    "racks": lambda path: scored_games(read_racks(path, Picks())),
    "recipe": read_book_file,
    "event": read_event,
    "template": lambda path: read_template(str(path)),
}
STORED = {
    "recipe": (
        ROOT / "templates/book.toml",
        lambda path: with_sections(read_book_file(path).recipe),
    ),
    "edition": (
        CASES / "format-1/book.edition.toml",
        lambda path: with_sections(read_book_file(path).recipe),
    ),
    "edition 2": (
        CASES / "format-2/book.edition.toml",
        lambda path: with_sections(read_book_file(path).recipe),
    ),
    "template": (ROOT / "templates/classic.toml", READERS["template"]),
    "event": (CASES / "format-1/event/event.toml", read_event),
    "rulings": (CASES / "format-1/event/rulings.toml", read_rulings),
    "game": (CASES / "format-1/game.game.toml", lambda path: read_saved(Path("game.csv"))),
}


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=150)
@given(content=CONTENT)
def test_any_file(name, content):
    with suppress(ShukumaError):
        assert READERS[name](saved("input.csv", content)) is not None


@pytest.mark.parametrize("name", STORED)
@settings(max_examples=100)
@given(data=st.data())
def test_any_value_in_a_toml_file(name, data):
    import tomllib

    source, read = STORED[name]
    table = content = tomllib.loads(source.read_text("utf-8"))
    key = data.draw(
        st.sampled_from(
            [*table, *((*Recipe.__annotations__, "cards", "rummy") if name == "recipe" else ())]
        )
    )
    while isinstance(inner := table.get(key), dict) and data.draw(st.integers(0, 4)):
        table, key = inner, data.draw(st.sampled_from(list(inner)))
    table[key] = data.draw(VALUES)
    with suppress(ShukumaError):
        assert read(saved(source.name, tomli_w.dumps(content))) is not None


@given(TEXT | st.text("0123456789,-# ."))
def test_any_numbers_or_tiles(text):
    with suppress(ShukumaError):
        assert all(1 <= part[0] <= part[-1] < 10**9 for part in parse_numbers(text, 100, "here"))
    with suppress(ShukumaError):
        assert all(len(meld) >= 3 for meld in parse_table(text))


@settings(max_examples=25)
@given(TEXT)
def test_any_sheet_is_scored_or_refused(text):
    sheet = saved("s.csv", "player,start,word\n" + text)
    assert run("score", PRACTICE, sheet).exit_code in (0, 2)
