"""Rosters, previous scores, word lists and racks as people keep them."""

import datetime
import io
from pathlib import Path

import openpyxl
import pytest

from shukuma_cards import ShukumaError
from shukuma_cards.files.lists.previous_scores import read_previous
from shukuma_cards.files.lists.rosters import read_roster
from shukuma_cards.files.lists.themes import read_themes
from shukuma_cards.files.reading.decoding import NamedBytes
from shukuma_cards.files.reading.picks import Picks
from shukuma_cards.notices import gathering_notices

from support import json_of, ok, refused, saved, texts, workbook

BOTH = ["Ann Lee", "Bo Day"]
SIX = ["APPLE", "CASTLE", "GARDEN", "PENCIL", "RABBIT", "WINTER"]


def heard(read, content, name="list.csv"):
    """The result, and the warnings."""
    with gathering_notices() as notices:
        result = read(NamedBytes(name, content.encode() if isinstance(content, str) else content))
    return result, " ".join(map(str, notices))


def names(content, name="list.csv", **picks):
    return heard(
        lambda f: [e.name for e in read_roster(f, Picks(**picks, prefix=""))], content, name
    )


def previous(content, name="list.csv", **picks):
    return heard(lambda f: read_previous(f, BOTH, Picks(**picks, prefix="")), content, name)


def words(content, name="list.txt", **picks):
    picked = Picks(**picks, prefix="")
    return heard(
        lambda f: sorted(w for t in read_themes(f, picked) for w in t.words), content, name
    )


@pytest.mark.parametrize(
    "content",
    [
        "Pupil ID,Name of child,E-mail\n17,Ann Lee,a@b.org\n18,Bo Day,b@b.org",
        "Timestamp,What is your full name?\n5/1/26 9:00,Ann Lee\n5/1/26 9:02,Bo Day",
        "FAMILYNAME;GIVENNAME\nLee;Ann\nDay;Bo",
        "Name (First),Name (Last)\nAnn,Lee\nBo,Day",
        "Name,Surname\nAnn,Lee\nBo,Day",
        "1,Ann Lee,a@b.org\n2,Bo Day,b@b.org",
        "1. Ann Lee\n2. Bo Day\n3.\n",
        "a. Ann Lee\nb. Bo Day",
        "Name of the person taking part\nAnn Lee\nBo Day",
        "Name,Attending?\nAnn Lee,Yes\nBo Day,",
    ],
)
def test_rosters_with_nothing_to_warn_of(content):
    assert names(content) == (BOTH, "")


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("Parent's name,Child's name\nCy Lee,Ann Lee\nDi Day,Bo Day", "Parent's name"),
        ("Name,First language\nAnn Lee,Welsh\nBo Day,Irish", "First language"),
        ("Code,Élève\n17,Ann Lee\n18,Bo Day", "took 'Élève' for Name"),
        ("Class 5B list\nAnn Lee\nBo Day\nTotal: 2", "line 4"),
        ("Name,Test\nPoints possible,10\nAnn Lee,7\nBo Day,absent\nAverage,7", "line 5"),
        ("Ann Lee - needs large print\nBo Day", "large print"),
        ("Name,RSVP\nAnn Lee,Yes\nBo Day,Maybe", "kept 'Bo Day'"),
        ("Name,RSVP\nAnn Lee,Yes\nBo Day,Ask again", "'Ask again' under 'RSVP'"),
        ("Ann Lee\nBo Day\n\nNot coming:\nCy Fox\nDi Eve", "line 6 'Di Eve' (listed as not"),
        ("Team name,Player 1,Player 2\nAnn Lee,Cy,Di\nBo Day,Ed,Flo", "'Player 2'"),
        (workbook(Players=[["Name"], ["Ann Lee"], ["Bo Day"]], Staff=[["Name"], ["Cy"]]), "Staff"),
        (workbook(**{"5A": [["Name"], ["Ann Lee"]], "5B": [["Bo Day"]]}), "'5A', '5B'"),
    ],
    ids=range(12),
)
def test_what_a_roster_does_not_use_is_named(content, warning):
    found, said = names(content)
    assert found == BOTH and warning in said


@pytest.mark.parametrize(
    ("heading", "yes", "no"),
    [
        ("Attending?", "Yes", "No"),
        ("Will you be coming?", "Yes, I will", "Sorry, can't make it"),
        ("Booking status", "Confirmed", "Cancelled"),
        ("Will you take part?", "Y", "N"),
        ("Will you attend on this date?", "Not cancelled", "Not this time"),
        ("Date cancelled", "", "5/1/2026"),
        ("RSVP", "Accepted", "Declined"),
        ("Playing", "TRUE", "FALSE"),
        ("Withdrawn", "", "x"),
        ("Cancelled?", "No", "Yes"),
        ("Notes", "", "not attending"),
        ("", "", "cancelled"),
    ],
)
def test_those_who_are_not_coming_are_left_out(heading, yes, no):
    found, said = names(f'Name,{heading}\nAnn Lee,"{yes}"\nCy Fox,"{no}"\nBo Day,"{yes}"')
    assert found == BOTH and "line 3 'Cy Fox' (marked as not attending)" in said


def test_a_mark_counts_only_if_it_is_about_coming():
    assert names("Ann Lee\nCy Fox (cancelled)\nBo Day")[0] == BOTH
    for heading in ("Going home alone", "Playing up", "Are you coming by car?", "Member status"):
        assert names(f"Name,{heading}\nAnn Lee,No\nBo Day,Yes")[0] == BOTH
    assert names("Name,Absent\nAnn Lee,1\nBo Day,3")[0] == BOTH
    assert names("Name,Days absent,Status\nAnn Lee,1,No fee\nBo Day,0,Junior")[0] == BOTH
    assert names("Name,Paid,Attending lunch\nAnn Lee,No,No\nBo Day,No,Cancelled")[0] == BOTH


@pytest.mark.parametrize(
    "entrants",
    [
        ["Class 5A", "Class 5B", "Class 6A"],
        ["The Name Droppers", "Total Recall", "4 Letter Words", "Table 7"],
        ["Team A", "Team B"],
        ["j. smith", "a. smith"],
        ["Owls", "Mean Girls", "Let us get quizzical", "Team No Show", "Tom - red", "Tom - blue"],
        ["Lee, Ann", "Van Day, Bo", "Fox, Cy, Jr."],
        ["Total", "Sum", "Mean", "Child", "李明"],
    ],
)
def test_names_that_look_like_something_else(entrants):
    assert names("\n".join(entrants), "list.txt") == (entrants, "")
    assert names("\n".join(["Name", *entrants]), "list.txt") == (entrants, "")


def test_names_along_one_line():
    assert names("Ann, Bo, Cy and Di", "list.txt")[0] == ["Ann", "Bo", "Cy", "Di"]


def test_cells_are_never_joined_into_a_name():
    with pytest.raises(ShukumaError, match=r"A \(Ann Lee\) or B \(Red\)"):
        names("Ann Lee,Red\nBo Day,Blue")
    assert names("Ann Lee,Red\nBo Day,Blue", columns=["A"])[0] == BOTH
    assert names("Lee,Ann\nDay,Bo", columns=["first=B", "last=A"])[0] == BOTH
    with pytest.raises(ShukumaError, match="several names"):
        names('Name\n"Ann Lee\nBo Day"')
    with pytest.raises(ShukumaError, match="under no heading"):
        names("Name,Division\nLee, Ann,Open")
    with pytest.raises(ShukumaError, match="headed Name"):
        names("Division,School\nOpen,Oak")


def test_a_division_that_became_a_date():
    with pytest.raises(ShukumaError, match="column B holds a date"):
        names(workbook([["Name", "Age group"], ["Ann", datetime.date(2026, 9, 7)]]))


@pytest.mark.parametrize("encoding", ["mac-roman", "cp1252"])
@pytest.mark.parametrize(
    "name", ["Zoë", "Renée", "José", "Seán", "Müller", "Søren", "Émile", "François", "O’Brien"]
)
def test_macroman_is_told_from_windows(name, encoding):
    assert names(f"Name\r\n{name} Lee\r\n".encode(encoding)) == ([f"{name} Lee"], "")


@pytest.mark.parametrize(
    "data", ["Björn".encode("mac-roman"), "Łukasz".encode("cp1250"), "Иван".encode("cp1251")]
)
def test_an_encoding_that_is_not_plain_draws_a_warning(data):
    assert "UTF-8" in names(data)[1]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.csv", 'Rank,Pupil ID,Pupil,Last week\n1,17,Ann Lee,"1,024"\n2,18,Bo Day,96'),
        ("p.csv", 'Name,Week 1,Week 2,Total\n"Lee, Ann",1000,24,1024\n"Day, Bo",90,6,96'),
        ("p.csv", "1,Ann Lee,1024\n2,Bo Day,96"),
        ("p.txt", "Last week\nAnn Lee: 1,024\nBo Day - 96 pts\nCy Fox absent"),
        ("p.txt", "1st Ann Lee 1024\n2nd Bo Day 96"),
    ],
)
def test_previous_scores(name, content):
    assert previous(content, name)[0] == {"Ann Lee": 1024, "Bo Day": 96}


@pytest.mark.parametrize(
    "content",
    [
        *("Ann Lee,100,200", "Ann Lee 100,200", "Ann Lee 100 200", "Ann Lee: 100, 200"),
        *("Name,Score\nAnn Lee,100,200", "Name,Week 1,Week 2\nAnn Lee,100,200"),
        'Name,Score\nAnn Lee,"100\n200"',
    ],
)
def test_two_scores_are_never_joined(content):
    with pytest.raises(ShukumaError, match=r"line [12]"):
        previous(content)


def test_the_user_says_which_scores():
    table = "Name,Week 1,Week 2\nAnn Lee,100,200"
    assert previous(table, columns=["week 2"])[0] == {"Ann Lee": 200}
    book = workbook(
        May=[["Name", "Score"], ["Ann Lee", 1]], June=[["Name", "Score"], ["Ann Lee", 2]]
    )
    with pytest.raises(ShukumaError, match="'May' and 'June'"):
        previous(book)
    assert previous(book, worksheets=["June"]) == ({"Ann Lee": 2}, "")
    found, said = previous("Name,Score\nAnn Lee,#N/A\nBo Dey,96")
    assert not found and "#N/A" in said and "Bo Dey" in said


@pytest.mark.parametrize("results", ["r.csv", "r.xlsx"])
def test_our_own_results_are_previous_scores_with_no_warning(results):
    sheet = saved("s.txt", "Ann\nC2 WATERED")
    ok("score", 6, sheet, "--previous", saved("p.txt", "Ann 64"), "-o", results)
    again = ok("score", 6, sheet, "--previous", results, "--json")
    assert '"previous": 128' in again.stdout and not again.stderr


@pytest.mark.parametrize(
    "content",
    [
        "apple garden winter\npencil rabbit castle",
        "1. apple\t4. pencil\n2. garden\t5. rabbit\n3. winter\t6. castle",
        "Week 5 spellings\n\napple*\ngarden - a plot\nwinter (n)\npencil: a tool\n"
        "rabbit 7\ncastle!",
        "Name: ____\nLearn these:\napple, garden, winter\npencil; rabbit; castle",
        "No.,Spelling word,Sentence\n1,apple,Eat an apple\n2,garden,x\n3,winter,\n4,pencil,\n"
        "5,rabbit,\n6,castle,",
        workbook(
            [["Word 1", "Word 2"], ["apple", "garden"], ["winter", "pencil"], ["rabbit", "castle"]]
        ),
    ],
    ids=range(6),
)
def test_words_to_hide(content):
    assert words(content)[0] == SIX


def test_words_that_look_like_headings():
    listed = ["LIST", "SPELLING", "TERM", "WEEK", "WORD"]
    assert words("\n".join(reversed(listed)).lower()) == (listed, "")
    assert len(words("school, teacher, word\nTerm, pen, ink")[0]) == 6
    assert words("Word,Meaning\nalter,to change\nterm,a word")[0] == ["ALTER", "TERM"]
    assert words("word,list\nweek,term,spelling") == (listed, "")


def test_two_columns_of_words_are_the_users_to_choose():
    with pytest.raises(ShukumaError, match="columns A and B"):
        words("big\tlarge\nsmall\ttiny")
    assert words("big\tlarge\nsmall\ttiny", columns=["A"])[0] == ["BIG", "SMALL"]
    assert len(words("big\tlarge\nsmall\ttiny", columns=["A", "B"])[0]) == 4
    weeks = saved("w.csv", "Week 1,Week 2\napple,pencil\ngarden,rabbit")
    assert '--column "Week 1"' in refused("hide", weeks)
    ok("hide", weeks, "--column", "Week 2", "--players", saved("r.txt", "Ann\nBo"), "-o", "h.pdf")
    assert "rabbit" in texts("h.pdf")[0] and "apple" not in texts("h.pdf")[0]


def test_the_column_of_an_own_list_is_remembered():
    weeks = saved("w.csv", "Week 1,Week 2\nwater,leader\nalter,later")
    assert '--words-column "Week 1"' in refused("solve", 6, "--words", weeks)
    chosen = ("--words", weeks, "--words-column", "Week 2")
    ok("play", 6, *chosen, "-o", "g.csv", typed="leader\nwater\n/quit\n")
    (result,) = json_of("score", 6, "g.csv")
    assert [play["verdict"] for play in result["players"][0]["plays"]] == ["ok", "unknown_word"]
    assert 'columns = [\n    "Week 2",' in Path("g.game.toml").read_text()


def test_racks_beside_other_columns():
    table = saved("r.csv", "Game,Date,North,South,Notes\n1,5/1/26,-,Y5 J,close\n")
    (result,) = json_of("rummy", "score", table)
    assert [(p["player"], p["score"]) for p in result["players"]] == [("North", 35), ("South", -35)]
    assert "'Notes'" in ok("rummy", "score", table).stderr
    assert "'J' is under no heading" in refused(
        "rummy", "score", saved("r.csv", "Game,A,B\n1,-,R5,J")
    )


def test_an_apostrophe_from_windows_is_kept():
    assert names("Ka’iulani\nRa’ed\nHawai‘i".encode("cp1252"))[0] == [
        "Ka’iulani",
        "Ra’ed",
        "Hawai‘i",
    ]


def test_a_rummy_player_may_be_called_team():
    (result,) = json_of("rummy", "score", saved("r.csv", "Game,Ann,Team A\n1,-,R5 J\n2,B3,-\n"))
    assert [player["score"] for player in result["players"]] == [32, -32]


def test_a_merged_cell_holds_for_all_its_rows():
    rows = [
        ["Name", "Division", "Attending"],
        ["Ann", "Open", "No"],
        ["Bo"],
        ["Cy", "Junior"],
        ["Di"],
    ]
    book, buffer = openpyxl.load_workbook(io.BytesIO(workbook(rows))), io.BytesIO()
    for cells in ("B2:B3", "C2:C3", "B4:B5"):
        book.active.merge_cells(cells)
    book.save(buffer)
    assert heard(read_roster, buffer.getvalue())[0] == [("Cy", "Junior", ""), ("Di", "Junior", "")]


def test_what_may_be_two_in_one_cell_draws_a_warning():
    assert "for one name" in names("Ann Lee, Bo Day\nCy Fox, Di Eve")[1]
    found, said = previous('Name,Score\nAnn Lee,"100,200"')
    assert found == {"Ann Lee": 100_200} and "for one score" in said


def test_a_field_among_racks_is_no_player():
    (result,) = json_of("rummy", "score", saved("r.txt", "Round: 1\nAnn: -\nBo: R5\nTime: 20"))
    assert [(p["player"], p["score"]) for p in result["players"]] == [("Ann", 5), ("Bo", -5)]
