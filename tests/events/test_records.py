"""An event's roster, entry workbook, rulings and word list survive whatever is run on it."""

import shutil
import sys
import tomllib
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shukuma_cards.events.roster import with_entrants
from shukuma_cards.files.csv_files import csv_line
from shukuma_cards.files.lists.rosters import read_event_entrants, read_roster
from shukuma_cards.files.reading.decoding import NamedBytes
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.files.roster_edits import roster_file
from shukuma_cards.game.names import Entrant

from support import at_once, json_of, names_here, ok, refused, run, saved, texts

EVENT = "cup/private/event.toml"
ROSTER, ENTRY = Path("cup/private/roster.csv"), Path("cup/private/entry.xlsx")
RULINGS = Path("cup/private/rulings.toml")
QUICK = ("--rounds", 1, "--min-length", 9, "-o", "cup")
OWN = ("--rounds", 1, "-o", "cup", "--words")
WORDS = "at\nto\nan\nin\non\nit\nare\ntea\n"


@pytest.fixture
def cup():
    ok("series", *QUICK, "--players", saved("r.csv", "Name,Division\nAnn,Open\nBo,Junior\n"))


def enter(text, name="late.txt"):
    return ok("series", EVENT, "--players", saved(name, text))


def test_names_that_are_entered_again_keep_their_divisions(cup):
    (warning,) = enter("bo\nCy\nAnn\n").stderr.splitlines()
    assert "no division" in warning and "'Cy'" in warning
    assert ROSTER.read_text() == "Name,Division\nAnn,Open\nBo,Junior\nCy,\n"


def test_a_new_division_is_taken_and_the_old_roster_kept(cup):
    assert "roster-previous.csv" in enter("Name,Division\nBo,OPEN\n", "late.csv").stderr
    assert read_roster(ROSTER) == [Entrant("Ann", "Open"), Entrant("Bo", "Open")]
    assert "Bo,Junior" in ROSTER.with_stem("roster-previous").read_text()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            'Paid,Name,Division,Notes\nyes,Ann,Open,"Nuts, no"\n\nno,Bo,Junior,=1+1\n',
            'Paid,Name,Division,Notes\nyes,Ann,Open,"Nuts, no"\n\nno,Bo,Junior,=1+1\n'
            ",Cy Lee,Open,\n",
        ),
        (
            "Our cup\r\nSurname;First name;Phone\r\nDay;Ann;007\r\n",
            "Our cup\r\nSurname;First name;Phone;Division\r\nDay;Ann;007\r\nLee;Cy;;Open\r\n",
        ),
    ],
    ids=["more columns", "split names"],
)
def test_a_late_entry_keeps_what_the_organiser_added(cup, old, new):
    saved(ROSTER, old)
    enter("Name,Division\nCy Lee,Open\n", "late.csv")
    assert ROSTER.read_bytes().decode() == new
    assert not [name for name in names_here("cup/private") if "previous" in name]
    assert "Cy Lee" in texts("cup/players/round-1.pdf")[-1]


def test_a_roster_that_cannot_be_added_to_is_kept(cup):
    saved(ROSTER, "# Paid up\nAnn\n")
    assert "roster-previous.csv" in enter("Name,Division\nCy,Open\n", "late.csv").stderr
    assert ROSTER.with_stem("roster-previous").read_text() == "# Paid up\nAnn\n"
    assert read_roster(ROSTER) == [Entrant("Ann"), Entrant("Cy", "Open")]


def test_a_roster_laid_in_the_folder_beforehand_is_left_alone():
    ROSTER.parent.mkdir(parents=True)
    ok("series", *QUICK, "--players", saved(ROSTER, "Name,School\nAnn,North\n"))
    assert ROSTER.read_text() == "Name,School\nAnn,North\n"


NAMES = st.sampled_from(["Ann", "Zoë O’Day", "Lee, Cy", "=Bo", 'Di "D" Fox', "A;B"])
ENTRANTS = st.lists(
    st.builds(
        Entrant,
        NAMES,
        st.sampled_from(["", "Open", "-11"]),
        st.sampled_from(["", "Oak", "Elm, St"]),
    ),
    min_size=1,
    unique_by=lambda e: e.name,
)


@pytest.mark.filterwarnings("ignore:.*no use of column 'Notes'")
@given(
    ENTRANTS,
    ENTRANTS,
    st.sampled_from(",;\t"),
    st.permutations(["Name", "Division", "Club", "Notes"]),
)
def test_any_roster_takes_any_entrants_and_keeps_its_notes(before, late, delimiter, headings):
    cells = [
        {"Name": n, "Division": d, "Club": c, "Notes": f"note {at}"}
        for at, (n, d, c) in enumerate(before)
    ]
    rows = [headings, *([row[heading] for heading in headings] for row in cells)]
    old = NamedBytes("r.csv", "".join(csv_line(row, delimiter) for row in rows).encode())
    roster = with_entrants(before, late)
    new = roster_file(Path("r.csv"), roster, old).data
    assert read_event_entrants(NamedBytes("r.csv", new), Picks()).entrants == roster
    assert all(row["Notes"].encode() in new for row in cells)


def edit(path, change):
    book = openpyxl.load_workbook(path)
    change(book)
    book.save(path)


@pytest.mark.parametrize(
    "change",
    [
        lambda book: book.active.cell(2, 3, "B9"),
        lambda book: book.active.cell(2, 5, 128),
        lambda book: book.active.cell(1, 7, "Checked by"),
        lambda book: book.active.insert_rows(5, 10),
        lambda book: book.create_sheet("Notes").cell(1, 1, "Order cake"),
    ],
    ids=["start", "points", "column", "rows", "worksheet"],
)
def test_an_entry_workbook_edited_anywhere_is_kept(cup, change):
    edit(ENTRY, change)
    typed = ENTRY.read_bytes()
    assert "kept" in ok("series", EVENT).stderr
    assert "entry-late.xlsx" in enter("Cy\n").stderr
    ok("series", EVENT)
    assert ENTRY.read_bytes() == typed
    assert sorted(path.name for path in ENTRY.parent.glob("entry*.xlsx")) == [
        "entry-late.xlsx",
        "entry.xlsx",
    ]
    late = openpyxl.load_workbook("cup/private/entry-late.xlsx").active
    assert {cell.value for cell in late["B"][1:]} == {"Cy"}


@pytest.mark.parametrize("copy", [shutil.copy2, shutil.copyfile], ids=["exact", "times lost"])
def test_an_untouched_entry_workbook_gains_the_late_entrant(cup, copy):
    shutil.copytree("cup", "moved", copy_function=copy)
    ok("series", "moved/private/event.toml", "--players", saved("late.txt", "Cy\n"))
    names = openpyxl.load_workbook("moved/private/entry.xlsx").active["B"][1:]
    assert {cell.value for cell in names} == {"Ann", "Bo", "Cy"}
    assert names_here("moved/private") == names_here("cup/private")


def test_rulings_made_at_once_all_stand(cup):
    words = [f"ZQ{letter}" for letter in "ABCDEF"]
    sheet = saved("s.csv", "player,start,word\nAnn,,PASS\n")
    at_once(*(("score", EVENT, sheet, "--allow", word) for word in words))
    assert tomllib.loads(RULINGS.read_text())["allow"] == words
    assert not [name for name in names_here("cup/private") if "previous" in name or name[0] == "."]


def test_late_entries_made_at_once_all_stand(cup):
    late = ["Cy", "Di", "Ed", "Flo"]
    at_once(*(("series", EVENT, "--players", saved(f"{name}.txt", name)) for name in late))
    entered = [entrant.name for entrant in read_roster(ROSTER)]
    assert sorted(entered) == ["Ann", "Bo", *late]
    pages = texts("cup/players/round-1.pdf")[::2]
    assert all(f"Name {name}" in page for name, page in zip(entered, pages, strict=True))


def test_late_entries_to_a_copy_of_an_event_add_up(cup):
    for name in ("Cy", "Di"):
        ok("series", EVENT, "-o", "copy", "--players", saved("late.txt", name))
    assert [e.name for e in read_roster(Path("copy/private/roster.csv"))] == [
        "Ann",
        "Bo",
        "Cy",
        "Di",
    ]


def test_a_note_beside_a_ruling_is_kept_beside_it(cup):
    noted = saved(RULINGS, 'allow = [\n  "OSLO",  # Ann appealed\n]\n').read_text()
    said = run("check", EVENT, "BATH", "--round", 1, "--allow", "BATH").stderr
    assert "rulings-previous.toml" in said
    assert RULINGS.with_stem("rulings-previous").read_text() == noted
    assert tomllib.loads(RULINGS.read_text())["allow"] == ["BATH", "OSLO"]


def test_a_ruling_is_not_recorded_if_the_results_cannot_be_written(cup):
    sheet = saved("s.csv", "player,start,word\nAnn,,PASS\n")
    assert "猫" in refused("score", EVENT, sheet, "--allow", "OSLO", "-o", "r.pdf", "--title", "猫")


def scored(event, *options):
    found = json_of("solve", event, *options)[0]["words"][0]
    sheet = saved("s.csv", f"player,start,word\nAnn,{found['starts'][0]},{found['word']}\n")
    return json_of("score", event, sheet, *options)[0]["players"][0]["score"] == found["points"]


@pytest.mark.parametrize("name", ["w.txt", "roster.csv"])
def test_an_event_takes_its_own_list_with_it(name):
    seal = ok("series", *OWN, saved(name, WORDS)).stdout.split("Seal: ")[1][:64]
    Path(name).unlink()
    Path("far").mkdir()
    event = f"{shutil.move('cup', 'far')}/private/event.toml"
    assert scored(event) and not ok("verify", event, "--seal", seal).stderr
    ok("series", event, "-o", "again")
    shutil.rmtree("far")
    assert scored("again/private/event.toml")


@pytest.fixture
def older_event():
    """As release 1.0.0 stored it, with no copy of its list, and since moved."""
    seal = ok("series", *OWN, saved("w.txt", WORDS)).stdout.split("Seal: ")[1][:64]
    saved(EVENT, Path(EVENT).read_text().replace('"w.txt"', '"../../lists/w.txt"'))
    Path("cup/private/w.txt").unlink()
    Path("w.txt").rename("renamed.txt")
    return seal


def test_an_older_event_accepts_the_same_list_from_anywhere(older_event):
    assert "--words" in refused("solve", EVENT)
    assert scored(EVENT, "--words", "renamed.txt")
    other = saved("w.txt", "other\nwords\n")
    assert "not the same" in refused("solve", EVENT, "--words", other)
    assert "is missing" in refused("solve", EVENT)
    verify = ("verify", EVENT, "--seal", older_event)
    assert "only its fingerprint" in ok(*verify).stderr
    assert not ok(*verify, "--words", "renamed.txt").stderr
    assert run(*verify, "--words", other).exit_code == 1
    saved("cup/w.txt", WORDS.upper())
    assert scored(EVENT)


def test_printing_an_older_event_again_gives_it_a_copy(older_event):
    stored = Path(EVENT).read_bytes()
    ok("series", EVENT, "--words", "renamed.txt")
    Path("renamed.txt").unlink()
    assert scored(EVENT) and Path(EVENT).read_bytes() == stored


def test_a_late_entrant_named_like_a_word_or_a_round_gets_rows(cup):
    edit(ENTRY, lambda book: book.active.cell(2, 4, "ROSE"))
    enter("Rose\n1\n")
    late = openpyxl.load_workbook("cup/private/entry-late.xlsx").active
    assert {cell.value for cell in late["B"][1:]} == {"Rose", "1"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and file modes")
def test_links_and_private_files(cup):
    Path("link.toml").symlink_to(EVENT)
    ROSTER.symlink_to(ROSTER.rename("shared.csv").resolve())
    ROSTER.chmod(0o600)
    ok("series", "link.toml", "--players", saved("late.txt", "Cy\n"))
    assert "Cy" in Path("shared.csv").read_text() and ROSTER.stat().st_mode & 0o777 == 0o600
    run("check", "link.toml", "OSLO", "--round", 1, "--allow", "OSLO")
    assert tomllib.loads(RULINGS.read_text())["allow"] == ["OSLO"]
    assert "part of an event" in refused("score", 6, "late.txt", "-o", ROSTER)


def test_records_that_are_not_the_expected_ones_are_pointed_out(cup):
    said = ok("series", EVENT, "-o", "copy", "--players", saved("late.txt", "Cy\n")).stderr
    assert "entered in a copy" in said
    assert "roster.csv differs" in ok("series", EVENT, "-o", "copy").stderr
    Path(EVENT).rename("published.toml")
    said = ok("series", *QUICK).stderr
    assert all(f"{name} was here already" in said for name in ("roster.csv", "rulings.toml"))
