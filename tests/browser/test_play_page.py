"""Playing the page that `card` and `hide` write."""

import codecs
import json
from pathlib import Path

import pytest

from shukuma_cards.render.html.policy import policy_for
from shukuma_cards.words.families import family_of

from browser_support import PHONE, assert_accessible
from support import json_of, ok, saved

RUDE = codecs.decode("FUVG", "rot13")
FARM = ("hide", "--theme", "farm", "--size", "small", "--difficulty", "easy")
CLUES = ("card", 6, "--kind", "clues", "--difficulty", "easy")
TOUCH = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
WATERED, CO_BLANK = ["C2", "B3", "B5", "B7", "B9", "A10", "B11"], ["H11", "I10", "I8"]
CENTRES = """refs => {
  const board = document.querySelector(".board");
  board.scrollIntoView({ block: "nearest" });
  return refs.map((ref) => {
    const tile = board.querySelector(`[data-ref=${ref}] path`);
    const { x, y, width, height } = tile.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}"""


def opened(page, *command):
    """It returns the puzzles, as JSON describes them."""
    puzzles = json_of(*command, "-o", "p.html")
    page.emulate_media(reduced_motion="reduce")
    page.goto(Path("p.html").resolve().as_uri())
    return puzzles


def drag(page, path, word=""):
    first, *rest = page.evaluate(CENTRES, path)
    page.mouse.move(*first)
    page.mouse.down()
    for place in rest:
        page.mouse.move(*place)
    page.mouse.up()


def swipe(page, path, word=""):
    screen = page.context.new_cdp_session(page)
    for at, (x, y) in enumerate(page.evaluate(CENTRES, path)):
        kind = "touchMove" if at else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def tap(page, path, word=""):
    for place in page.evaluate(CENTRES, path):
        page.touchscreen.tap(*place)


def type_in(page, path, word):
    enter(page, f"{word} {path[0]}")


def enter(page, *typed):
    """It returns what the page says of the last."""
    for each in typed:
        page.fill("#word", each)
        page.keyboard.press("Enter")
    return said(page)


def said(page):
    return page.inner_text("#message")


def score(page):
    return int(page.inner_text("#score").split()[0].replace(",", ""))


def route(page):
    return set(page.eval_on_selector_all(".on-route", "all => all.map((x) => x.dataset.ref)"))


def finish(page):
    page.click("#finish")
    page.click("#finish_dialog .main")


def new_game(page, variation, limit):
    page.click("#new_game")
    page.check(f"[value={variation}]")
    page.fill("#limit", str(limit))
    page.click("#new_game_dialog .main")


def scored(page, card, *options):
    """What `score` makes of the page's sheet."""
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as("sheet.csv")
    result = ok("score", card, "sheet.csv", *options, "--json")
    assert not result.stderr
    (player,) = json.loads(result.stdout)["players"]
    return player


def answers_of(puzzle):
    return puzzle.get("words") or [*puzzle["clues"], puzzle["last_word"]]


@pytest.mark.parametrize("play", [drag, swipe, tap, type_in])
def test_clues_and_a_theme_are_played_to_their_ends(new_page, play):
    page = new_page(**TOUCH if play in (swipe, tap) else {})
    for command, card, ending in ((CLUES, 6, "Solved!"), (FARM, "p.board.txt", "All found!")):
        answers = answers_of(*opened(page, *command))
        for answer in answers:
            play(page, answer["path"], answer["word"])
        assert page.inner_text("#ending h2") == ending
        player = scored(page, card)
        assert [each["word"] for each in player["plays"]] == [each["word"] for each in answers]
        assert player["score"] == score(page) if card == 6 else player["found"] == len(answers)


@pytest.mark.parametrize("play", [drag, swipe, tap, type_in])
def test_a_hunt_is_played_to_its_end(new_page, play):
    page = new_page(**TOUCH if play in (swipe, tap) else {})
    opened(page, "card", 6, "--variation", "score", "--limit", 136)
    for path, word in ((CO_BLANK, "COW"), (WATERED, "WATERED")):
        play(page, path + path[-1:] * (play is tap), word)
        if word == "COW" and play is not type_in:
            assert score(page) == 0
            page.click("#letters [value=W]")
    assert page.inner_text("#ending h2") == "You made it!"
    assert score(page) == scored(page, 6)["score"] == 136


def test_a_route_can_be_taken_back_while_it_is_traced(new_page):
    page = new_page(**TOUCH)
    opened(page, "card", 6)
    tap(page, ["C2", "B3", "B5", "B7", "B3"])
    assert route(page) == {"C2", "B3"} and page.input_value("#word") == "WA"
    tap(page, ["K18"])
    assert route(page) == {"K18"}
    drag(page, ["C2", "B3", "A4", "B3", "B5", "B7", "B9"])
    assert said(page) == "WATER scores 32."
    drag(page, ["A2", "A4", "A6", "A8"])
    assert said(page) == "Not in the list."
    assert page.get_attribute(".board", "data-state") == "refused"


def test_a_mouse_and_a_keyboard_take_turns(page):
    opened(page, "card", 6)
    for place in page.evaluate(CENTRES, CO_BLANK):
        page.mouse.click(*place)
    page.keyboard.type("\nw")
    assert said(page) == "COW scores 8."
    page.keyboard.type("birth\n")
    assert score(page) == 40


def test_a_hunt_with_refusals_an_undo_and_a_reload_scores_as_its_sheet_does(page):
    opened(page, "card", 6)
    assert enter(page, "leader") == "LEADER scores 64."
    assert "needs its start" in enter(page, "leader")
    assert enter(page, "leader a2") == "Wrong start. It can’t be traced from A2."
    assert "Not on the board" in enter(page, "zzzzzzzz")
    assert "STAR E14" in enter(page, "12 34")
    assert enter(page, "E2 G8 leader") == "LEADER again, for 128 more."
    assert "Singular or plural" in enter(page, "lad", "lads")
    assert enter(page, "cor*er").startswith("COR")
    enter(page, "birth")
    page.click("#undo")
    page.fill("#player", '=Zoë, "Z"')
    page.reload()
    assert page.locator("#lines tbody tr").count() == 5
    player = scored(page, 6)
    assert player["score"] == score(page) == 256 + 8 + 64
    assert player["player"].endswith('=Zoë, "Z"')
    assert Path("sheet.csv").read_text("utf-8-sig").splitlines()[1].startswith("\"'=Zoë")


def test_words_that_look_like_headings_stay_on_the_sheet(page):
    words = ["TOTAL", "WORD", "START", "PLAYER", "NAME", "PASS", "NONE", "SCORE"]
    puzzle, *_ = opened(
        page, "hide", saved("w.txt", "\n".join(["OTTER", *words])), "--max-finds", 1
    )
    assert scored(page, "p.board.txt")["plays"] == []
    for answer in reversed(puzzle["words"]):
        type_in(page, answer["path"], answer["word"])
    player = scored(page, "p.board.txt")
    assert player["score"] == score(page) and player["found"] == len(words) + 1


def test_the_clock_hides_the_board_survives_a_reload_and_ends_the_game(page):
    page.clock.install(time=1_000_000)
    page.clock.pause_at(1_000_010)
    opened(page, "card", 6, "--variation", "longest", "--limit", 2)
    assert not page.is_visible("[data-ref=A2] text") and page.is_disabled("#word")
    page.clock.fast_forward("05:00")
    page.click("#start")
    enter(page, "watered")
    page.clock.fast_forward("01:30")
    page.reload()
    assert page.inner_text("#clock") == "0:30" and page.inner_text("#longest") == "7"
    page.click("#finish")
    page.clock.fast_forward("00:31")
    assert page.inner_text("#ending h2") == "Time’s up"
    assert not page.is_visible("#word") and not page.is_visible("#finish_dialog")


def test_the_player_picks_a_variation(page):
    opened(page, "card", 6)
    enter(page, "birth")
    new_game(page, "words", 0)
    assert page.is_visible("#new_game_dialog") and score(page) == 32
    page.keyboard.press("Escape")
    new_game(page, "words", 1)
    (limited,) = json_of("card", 6, "--variation", "words", "--limit", 1)
    assert page.locator(".targets b").all_inner_texts() == list(map(str, limited["targets"]))
    assert "last new word" in enter(page, "leader")
    assert "Over the limit" in enter(page, "birth")
    enter(page, "leader e2")
    assert score(page) == scored(page, 6, "--variation", "words", "--limit", 1)["score"] == 128


def test_hints_grow_and_the_end_shows_what_was_missed(page):
    opened(page, "card", 6)
    for letters in ("AL", "ALT"):
        page.click("#hint")
        assert said(page) == f"Hint: 7 letters from A2, beginning {letters}."
    assert page.locator(".hinted").count() == 3
    enter(page, "altered", "sizeable", "categorised", "water")
    page.click("#hint")
    assert "7 letters" in said(page) and page.inner_text("#hints") == "3"
    finish(page)
    missed = page.locator(".missed .word").all_inner_texts()
    assert len(set(map(family_of, missed))) == 12 and "WATERED" not in missed
    page.click(".missed :text('CATERED')")
    assert route(page) == {"C4", "B3", "B5", "B7", "B9", "A10", "B11"}


def test_an_offensive_word_scores_but_is_never_shown(page):
    board = saved("b.txt", "# custom tiles\n" + f"{RUDE[:3]}*".ljust(104, "Q"))
    opened(page, "card", board)
    assert enter(page, RUDE) == "S--- scores 16."
    finish(page)
    assert RUDE not in "".join(page.text_content("main").split())
    assert scored(page, board)["score"] == 16


def test_clues_take_only_their_answers_and_build_the_last_word(page):
    first, *_, last = answers_of(*opened(page, *CLUES))
    assert page.locator("#tasks .given").first.inner_text() == first["path"][0]
    assert enter(page, "watered") == "That isn’t one of the answers."
    drag(page, WATERED)
    assert "exactly one blank" in said(page)
    enter(page, first["word"])
    assert "".join(page.inner_text("#tasks .last .boxes").split()) == last["word"][0]
    assert "already" in enter(page, first["word"])
    page.click("#undo")
    assert not page.inner_text("#tasks .last .boxes").strip()


def test_a_listed_word_needs_its_start_and_its_plural_counts_as_found(page):
    words = saved("w.txt", "cat\ncats\nrock pool\n")
    (puzzle,) = opened(page, "hide", words, "--difficulty", "easy", "--lower-case")
    assert page.locator(".marked").count() == len({x["path"][0] for x in puzzle["words"]})
    assert page.text_content("[data-ref=A2]").islower()
    assert "start" in enter(page, "rock pool")
    page.keyboard.type("b3")
    assert page.input_value("#word") == "rock pool b3"
    for answer in puzzle["words"]:
        type_in(page, answer["path"], answer["text"])
    assert page.inner_text("#found") == "3 of 3" and scored(page, "p.board.txt")["found"] == 3


@pytest.mark.parametrize("show", ["count", "clues"])
def test_words_that_are_not_listed_stay_secret_until_they_are_found(page, show):
    words = saved("w.csv", "Word,Clue\notter,Swimmer <b>\nrock pool,Left by the tide\n")
    opened(page, "hide", words, "--show", show, "--size", "small")
    text = page.text_content("#side").upper()
    assert "OTTER" not in text and ("SWIMMER <B>" in text) == (show == "clues")
    assert enter(page, "rock-pool") == "ROCK POOL is found."


def test_each_of_several_puzzles_keeps_its_own_progress(page):
    opened(page, "card", "6-7")
    enter(page, "birth")
    finish(page)
    page.click("#ending .main")
    page.reload()
    assert page.title() == "SHUKUMA · Game #007" and score(page) == 0
    page.select_option("#chooser", label="Game #006 (done)")
    assert score(page) == 32


def test_it_plays_where_nothing_can_be_stored(page):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    opened(page, "card", "6-7")
    enter(page, "birth")
    for place in (1, 0):
        page.select_option("#chooser", index=place)
    assert score(page) == 32 and page.is_visible("#unsaved")


def test_damaged_progress_is_dropped(page):
    opened(page, "card", 6)
    enter(page, "birth")
    for damage in ("localStorage[key].replace('route', 'rout')", "'{'"):
        page.evaluate(f"for (const key of Object.keys(localStorage)) localStorage[key] = {damage}")
        page.reload()
        assert score(page) == 0


def test_the_keyboard_alone_plays_a_game(page):
    def press_on(name):
        for _ in range(40):
            if page.evaluate("name => document.activeElement.matches(name)", name):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reached {name}.")

    opened(page, "card", 6, "--variation", "time")
    press_on("#start")
    press_on("#hint")
    page.keyboard.type("altered\n")
    for name in ("#finish", "#finish_dialog .main", ".missed .word"):
        press_on(name)
    assert score(page) == 128 and said(page) == "SIZEABLE starts at G4."


def test_a_title_stays_text_and_a_served_page_fetches_nothing(page):
    title = "</title></script><img src=x onerror=alert(1)> &amp; {name} " + "W" * 60
    ok("card", 6, "--title", title, "--seed", "<i>", "-o", "p.html")
    content, asked = Path("p.html").read_bytes(), []
    headers = {"Content-Type": "text/html", "Content-Security-Policy": policy_for(content)}

    def serve(route):
        asked.append(route.request.url)
        route.fulfill(body=content, headers=headers)

    page.route("**", serve)
    page.goto("http://localhost/p")
    assert page.inner_text("h1") == title and page.inner_text("#seed") == "Seed: <i>"
    assert not page.locator("img, footer i").count() and asked == ["http://localhost/p"]
    assert_accessible(page)


@pytest.mark.parametrize(
    "command",
    [("card", "6-7"), (*CLUES, "--template", "colour"), (*FARM, "--template", "children")],
    ids=["hunt", "clues", "theme"],
)
def test_every_screen_is_accessible(page, command):
    puzzle, *_ = opened(page, *command)
    answer = (puzzle.get("to_find") or answers_of(puzzle))[0]
    type_in(page, answer["path"], answer["word"])
    page.click("#hint")
    enter(page, "zzz")
    assert_accessible(page)
    if "to_find" in puzzle:
        drag(page, CO_BLANK)
        assert_accessible(page)
        page.keyboard.press("Escape")
        new_game(page, "time", 5)
        assert_accessible(page)
        page.click("#start")
    finish(page)
    assert_accessible(page)
