"""An option that has no effect is never passed over in silence."""

import shlex
import shutil

import pytest

from support import CASES, ok, saved

EVENT = "event/event.toml"


@pytest.fixture(autouse=True)
def inputs(in_an_empty_folder):
    shutil.copytree(CASES / "format-1", ".", dirs_exist_ok=True)
    saved("w.txt", "water\nleader\n")
    saved("s.csv", "player,start,word\nA,C2,WATERED\n")
    saved("rummy.toml", 'sections = [{count = 1, kind = "rummy"}]')


@pytest.mark.parametrize(
    ("command", "idle"),
    [
        ("play 6", "--difficulty easy"),
        ("play --resume game.csv", "--variation words --limit 5 --min-length 4 --max-finds 1"),
        ("play --resume game.csv", "--mode puzzle --seed x --difficulty easy --player C -o x.csv"),
        ("play -o game.csv", "--max-finds 2 --round 2 --players w.txt"),
        ("card 6", "--dpi 100 --jobs 2"),
        ("card", "--skip-rude"),
        ("card 6 --board-only", "--key full --paper a5 --title T --max-finds 2 --spelling us"),
        ("card 6 --board-only", "--duplex --min-length 4"),
        (
            "card 6 --key none",
            "--duplex --vocabulary full --allow OSLO --unfiltered --proper-names",
        ),
        ("card 6 --key-file k.pdf", "--duplex"),
        ("card hidden.board.txt", "--seed x"),
        (f"card {EVENT} --round 1", "--deny STAR"),
        ("card 6 --kind clues", "--min-length 4 --variation time --proper-names --key full"),
        ("card 6 --json", "--paper a5 --per-page 2"),
        ("card 6 --kind shukuma", "--clues w.txt"),
        ("book --count 2 --kind clues", "--max-finds 2 --allow OSLO"),
        ("book book.edition.toml", "--kind clues --clues w.txt"),
        ("hide w.txt", "--dpi 100 --spelling us --show clues"),
        ("hide w.txt --json", "--paper a5 --per-page 2"),
        ("book --count 2 --kind clues", "--size small --themes w.txt --theme Farm"),
        ("book --count 2 --kind theme", "--spelling us --vocabulary full --show clues"),
        ("book --themes w.txt", "--vocabulary children"),
        (f"score {EVENT} event/sheets.csv", "--players w.txt --team-best 2 --date D"),
        ("score 6 s.csv", "--prizes 2 --division-prizes 1 --team-best 2 --venue V --final"),
        ("score 6 s.csv -o r.html", "--paper a5 --large-print"),
        (f"event enter {EVENT}", "--column A"),
        ("hide w.txt --board-only", "--key top --show count --spelling us"),
        ("scoresheet", "--seed x"),
        ("solve 6 --words w.txt", "--spelling us --vocabulary full"),
        ("card 6", "--unfiltered"),
        ("book --count 2 --vocabulary children", "--unfiltered"),
        ("score 6 s.csv", "--lines --round 2 --title T --paper a5 --large-print --template colour"),
        ("score 6 s.csv -o r.xlsx --json", "--lines --title T"),
        ("book --count 2", "--stock cream --back-text B --avoid book.edition.toml"),
        ("book --count 24 --for lulu", "--stock cream"),
        ("book rummy.toml", "--min-length 4 --spelling us"),
        (f"series {EVENT}", "--jobs 2"),
        ("rummy card 1 --json", "--paper a5 --key none"),
        ("rummy card 1 --key-file k.pdf", "--key none"),
    ],
)
def test_it_is_named_in_a_warning(command, idle):
    assert "no effect" not in ok(*shlex.split(command), typed="").stderr
    said = ok(*shlex.split(f"{command} {idle}"), typed="").stderr
    subjects = [line.split(" no effect")[0] for line in said.splitlines() if "no effect" in line]
    named = {word.rstrip(",") for line in subjects for word in line.split() if word[0] == "-"}
    assert named == {word for word in idle.split() if word[0] == "-"}


@pytest.mark.parametrize(
    "command",
    [
        "card 6 --key-file k.png --dpi 30",
        "card 6 --duplex --jobs 1",
        "card 6 --key full --unfiltered",
        "card 6 --key none --words w.txt --proper-names",
        "card 1-9 --difficulty easy --jobs 2 --skip-rude",
        "card 6 --board-only --key full --key-file k.pdf --paper a5 --min-length 9",
        "play --difficulty easy",
        "play --resume game.csv --player A --player B --variation time --allow OSLO",
        "score 6 s.csv --lines --csv",
        "score 6 s.csv --lines --title T -o r.pdf",
        f"score {EVENT} event/sheets.csv --lines",
        "book --count 16 --for kdp --stock cream --back-text B",
        "book book.edition.toml --jobs 2",
    ],
)
def test_one_that_has_an_effect_is_not(command):
    assert "no effect" not in ok(*shlex.split(command), typed="").stderr
