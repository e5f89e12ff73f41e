import io
import itertools
import re
import subprocess
import sys
import time
import unicodedata
from pathlib import Path

import click
import pytest

from shukuma_cards.cli.main import shukuma
from shukuma_cards.words.blocked import blocked_words

from support import COMMAND, PRACTICE, json_of, names_here, ok, refused, run, saved

TWO = ("--player", "A", "--player", "B")
CLEAR = "\033[2J\033[1;1H"


def play(typed, *options):
    return ok("play", PRACTICE, "-o", "game.csv", *options, typed=typed).stdout


def scores():
    return {p["player"]: p["score"] for p in json_of("score", PRACTICE, "game.csv")[0]["players"]}


def test_a_game_alone_ends_with_the_best_missed_words():
    shown = play("STAR B9 E14\nnot a turn\nc8 boat\nzzz\npass\n")
    assert "Best missed words" in shown and "COSMONAUTS" in shown
    assert scores() == {"Player 1": 48}


def test_the_longest_word_starts_and_a_played_word_is_dead():
    shown = play("4\n7\nDIARIES G10\nDIARIES G10\nSTAR B9\npass\npass\n", *TWO)
    assert "earlier turn" in shown and "Final standings" in shown
    assert scores() == {"B": 144, "A": 0}


def test_a_false_bid_passes_the_start_on():
    play("9\n4\nSTAR B9\nBOAT C8\n/end\n", *TWO)
    assert Path("game.csv").read_text().splitlines()[1:] == ["B,C8,BOAT"]


def test_an_interrupted_game_resumes_with_the_right_player():
    assert "--resume" in play("4\n0\nSTAR B9\n", *TWO)
    assert scores() == {"A": 16}
    assert "Resuming" in play("BOATS C8\n/quit\n", *TWO)
    ok("play", "--resume", "game.csv", typed="GOOSE C4\npass\npass\n")
    assert scores() == {"A": 48, "B": 32}


def test_the_word_and_score_limits_end_the_game():
    assert "Final" in play("STAR B9\nzzz\nBOAT C8\n", "--variation", "words", "--limit", 2)
    shown = ok("play", PRACTICE, "--variation", "score", "--limit", 100, typed="DIARIES\n").stdout
    assert "Final" in shown


def test_a_word_after_the_clock_runs_out_does_not_count(monkeypatch):
    ticks = itertools.count(step=8)
    monkeypatch.setattr(time, "monotonic", lambda: next(ticks))
    shown = play(
        "STAR B9\nBOAT C8\nGOOSE C4\nDIARIES G10\n", "--variation", "longest", "--limit", 1
    )
    assert "Time is up" in shown
    assert 0 < scores()["Player 1"] < 64


def test_the_same_command_goes_on_after_a_word_was_allowed():
    play("STAR B9\n/allow ZZZ\n/quit\n")
    assert "Resuming" in play("BOAT C8\n/quit\n") and scores() == {"Player 1": 32}


def test_another_file_is_never_played_over():
    saved("game.csv", "precious")
    assert "another game" in refused("play", PRACTICE, "-o", "game.csv")


def test_two_games_cannot_share_a_file():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "play", PRACTICE, "-o", "game.csv"], **pipes) as first:
        first.stdin.write("STAR B9\n")
        first.stdin.flush()
        assert any("+16" in line for line in first.stdout)
        assert "Another shukuma" in refused("play", "--resume", "game.csv")
        assert "Another shukuma" in refused("play", PRACTICE, "-o", "game.csv")
        first.kill()
    ok("play", "--resume", "game.csv", typed="BOAT C8\n")
    assert scores() == {"Player 1": 32} and names_here() == ["game.csv", "game.game.toml"]


def test_notes_typed_into_a_saved_game_are_kept():
    play("STAR B9\n")
    noted = saved("game.csv", "player,start,word,note\nPlayer 1,B9,STAR,first try\n").read_text()
    assert "game-previous.csv" in ok("play", "--resume", "game.csv", typed="BOAT C8\n").stderr
    assert Path("game-previous.csv").read_text() == noted and scores() == {"Player 1": 32}


def test_resuming_with_other_words_says_that_earlier_turns_may_change():
    play("STAR B9\n")
    assert "earlier turns" in ok("play", "--resume", "game.csv", "--deny", "STAR", typed="").stderr
    assert scores() == {"Player 1": 0}


def test_no_turn_is_lost_while_the_sheet_is_open_elsewhere(monkeypatch):
    replace = Path.replace

    def unless_open(source, target):
        if target.name == "game.csv" and target.exists():
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", unless_open)
    result = ok("play", PRACTICE, "-o", "game.csv", typed="STAR B9\nBOAT C8\n")
    assert "close it" in result.stderr and "--resume game-2.csv" in result.stdout
    assert json_of("score", PRACTICE, "game-2.csv")[0]["players"][0]["score"] == 32


def lines_saved():
    return Path("game.csv").read_text().splitlines()[1:]


def hints(shown):
    found = re.findall(r"Hint: (\d+) letters from (\w+): ([A-Z _]+)", shown)
    return [(int(length), start, re.sub("[ _]", "", pattern)) for length, start, pattern in found]


def test_an_allowed_word_is_saved_and_earlier_lines_are_judged_again():
    shown = play("4\n0\nSTAR B9\nBOATU C8\nGOOSE C4\n/allow\n/allow\n", *TWO)
    assert "B: C8 BOATU: +32" in shown and "list already" in shown
    assert scores() == {"A": 48, "B": 32}
    assert "B (32 points)" in ok("play", "--resume", "game.csv", typed="").stdout


def test_allow_remembers_a_refusal_after_a_resume_and_lifts_a_denial():
    play("STAR B9\nBOATU C8\nzzz\n", "--deny", "STAR")
    ok("play", "--resume", "game.csv", typed="/allow\n/ALLOW star\n")
    assert scores() == {"Player 1": 48}


def test_allowing_a_failed_opening_gives_back_the_start():
    play("4\n5\nBOATU C8\n/allow\nSTAR B9\n", *TWO)
    assert lines_saved() == ["B,C8,BOATU", "A,B9,STAR"]


def test_an_allowed_word_can_reach_the_limit():
    assert "Final" in play("BOATU C8\n/allow\n", "--variation", "words", "--limit", 1)


@pytest.mark.parametrize(
    ("word", "why"),
    [("", "Name one"), ("ZZZZZZZZ", "No chain"), ("B*AT", "in full"), ("a b", "one word")],
)
def test_allow_says_why_not(word, why):
    assert why in play(f"/allow {word}\n")
    assert "allow = []" in Path("game.game.toml").read_text()


def test_undo_takes_back_a_whole_turn_even_after_a_resume():
    play("4\n0\nBOAT C8\nSTAR B9 E14\npass\n", *TWO)
    shown = ok("play", "--resume", "game.csv", typed="/undo\n/undo\nGOOSE C4\n").stdout
    assert "from A: pass" in shown and "from B: STAR B9, E14" in shown
    assert lines_saved() == ["A,C8,BOAT", "B,C4,GOOSE"]


def test_undo_leaves_an_earlier_turn_with_the_same_word():
    assert "no turn to take back" in play("/undo\nSTAR B9\nSTAR A2\n/undo\n")
    assert lines_saved() == ["Player 1,B9,STAR"]


def test_undo_and_allow_are_saved_at_once():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "play", PRACTICE, "-o", "game.csv"], **pipes) as game:
        for typed, reply in [("BOATU C8\n/allow", "now counts"), ("STAR B9\n/undo", "Taken back")]:
            print(typed, file=game.stdin, flush=True)
            assert any(reply in line for line in game.stdout)
            assert scores() == {"Player 1": 32}
        game.kill()


def test_undoing_the_opening_word_opens_the_bidding_again():
    play("4\n0\nSTAR B9\n/undo\n0\n4\nSTAR B9\n", *TWO)
    assert scores() == {"B": 16}


def test_hints_spell_out_a_word_that_scores_and_then_move_on():
    given = hints(play("/hint\n" * 12))
    length, start, word = given[-1]
    assert given[:length] == [(length, start, word[: n + 1]) for n in range(length)]
    after = hints(play(f"{word} {start}\n" + "/hint\n" * 12))
    assert scores() == {"Player 1": 2**length} and after[-1][2] != word


def test_a_hint_is_never_dead_or_barred_by_a_plural():
    words = saved("w.txt", "boats\nboat\nstar\nego\n")
    shown = play("4\n0\nBOAT C8\nSTAR B9\n/hint\nEGO\n/hint\n", *TWO, "--words", words)
    assert [hint[0] for hint in hints(shown)] == [3] and "No familiar word" in shown


def test_a_hint_never_offends_even_unfiltered():
    rude = next(
        word
        for word in sorted(blocked_words())
        if len(word) == 4 and run("check", PRACTICE, word).exit_code == 0
    )
    shown = play("/hint\n", "--words", saved("w.txt", f"{rude}\nego\n"), "--unfiltered")
    assert [hint[0] for hint in hints(shown)] == [3]


def test_piped_prose_wraps_between_words_and_nothing_is_cleared(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    name = "a game " * 12 + "saved.csv"
    ok("play", PRACTICE, "-o", name, *TWO, typed="4\n0\nSTAR B9\n")
    shown = ok("play", "--resume", name, typed="BOATU C8 E14\n").stdout
    assert "\033" not in shown and shown.count(name) == 2
    assert all(len(line) < 80 for line in shown.splitlines() if name not in line)
    assert "Play until nobody finds more." in " ".join(shown.split())


class Terminal(io.StringIO):
    """It echoes what is read from it, as a real one does."""

    def isatty(self):
        return True

    def readline(self):
        typed = super().readline()
        sys.stdout.write(typed)
        return typed


def rows_on(screen, columns):
    rows = []
    for line in click.unstyle(screen).split("\n"):
        rows.append("")
        used = 0
        for character in line:
            width = 2 if unicodedata.east_asian_width(character) in "WF" else 1
            if used + width > columns:
                rows.append("")
                used = 0
            rows[-1] += character
            used += width
    return rows


@pytest.fixture
def screens(monkeypatch):
    """Plays on a terminal, and gives the rows of each screen, down to the cursor's."""

    def played(typed, *options, columns=80, lines=24):
        shown = Terminal()
        with monkeypatch.context() as patch:
            for name, value in {"COLUMNS": columns, "LINES": lines, "TERM": "xterm"}.items():
                patch.setenv(name, str(value))
            for name, stream in [("stdin", Terminal(typed)), ("stdout", shown), ("stderr", shown)]:
                patch.setattr(sys, name, stream)
            shukuma(["play", *map(str, options)], standalone_mode=False)
        # Each is taken just before the Enter that clears it.
        drawn = shown.getvalue().replace(f"\n{CLEAR}", CLEAR).split(CLEAR)
        return [rows_on(each, columns) for each in drawn if each]

    return played


def assert_board_in_view(screens):
    assert screens
    for rows in screens:
        assert len(rows) <= 24, "\n".join(rows)
        assert "".join(row[0] for row in rows[2:13]) == "ABCDEFGHIJK"


def test_every_screen_of_a_game_fits_80_by_24(screens):
    names = ["--player", "山田" * 20, "--player", "Wolfeschlegel " * 4]
    typed = "many\n9\n4\n/help\nzzz\nAT\n/hint\n/board\n" + "x" * 40 + "\n/undo\n0\n0\npass\npass\n"
    shown = screens(typed, 6, "--seed", "a long seed " * 8, *names, "--variation", "time")
    assert_board_in_view(shown)
    last = "\n".join(shown[-1])
    assert "Final standings" in last and "Best missed words" in last and "game-006" in last


def test_typing_may_wrap_and_the_last_find_is_marked(screens):
    typed = "zzzzzzzz\n" * 9 + "STAR" + " " * 90 + "B9\nzzz\n/undo\n/undo\n/quit\n"
    shown = screens(typed, PRACTICE, "-o", "game.csv")
    assert_board_in_view(shown)
    marks = [re.findall(r"[\[(](.)[\])]", "".join(rows[2:13])) for rows in shown[9:14]]
    assert [len(each) for each in marks] == [0, 4, 4, 4, 0]
    assert "[S]" in shown[10][3] and shown[10][-2] == "  Player 1: B9 STAR: +16"
    assert "To go on: shukuma play --resume game.csv" in shown[-1]


def test_messages_that_do_not_fit_wait_for_enter(screens):
    starts = [f"A{column}" for column in range(2, 20, 2)]
    shown = screens(f"DIARIES {' '.join(starts)}\n\n\n/quit\n", PRACTICE)
    assert_board_in_view(shown)
    assert "Press Enter" in shown[1][-2]
    assert all(any(f"{start} DIARIES" in "".join(rows) for rows in shown) for start in starts)


def test_the_first_screen_keeps_the_warnings_and_the_drawn_number(screens):
    first = "\n".join(screens("/quit\n", "--worksheet", "Names")[0])
    number = re.search(r"Drew game (\d+)", first)[1]
    assert re.match(f"Game #0*{number}\n", first) and "Warning: --worksheet" in first


def test_a_small_window_scrolls(screens):
    (rows,) = screens("STAR B9\npass\n", PRACTICE, lines=14)
    assert sum(row.startswith("K  ") for row in rows) == 1
    assert "  Player 1: B9 STAR: +16" in rows and "Final standings" in rows
