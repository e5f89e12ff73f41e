"""An event's day in real browsers: the director's, a typist's and the projector's."""

from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from shukuma_cards import deal

from browser_support import assert_accessible
from event_support import EVENT, find, make_event, results, scores
from support import ok, saved, texts
from web_support import running

expect.set_options(timeout=60_000)


@pytest.fixture
def app():
    make_event()
    with running("--share") as started:
        yield started


def at_desk(page, address):
    page.goto(address)
    page.get_by_role("link", name="Score", exact=True).click()
    page.get_by_role("link", name="cup", exact=True).click()
    expect(page.locator("#find")).to_be_focused()
    return page


def open_sheet(page, typed):
    page.locator("#find").fill(typed)
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-ready]")
    expect(page.locator("#line")).to_be_focused()


def route_on(page):
    tiles = page.locator("#board .on-route").all()
    return {tile.get_attribute("data-ref") for tile in tiles}


def test_a_round_from_the_keyboard(page, new_page, app):
    at_desk(page, app.address)
    assert_accessible(page)
    wall = new_page()
    wall.goto(f"{app.shared.replace('/?', '/desk/projector?')}&{urlencode({'of': EVENT})}")
    assert "key" not in wall.url
    assert_accessible(wall)
    page.get_by_role("button", name="Start round 1").click()
    expect(wall.get_by_role("timer")).to_contain_text("19:")

    page.get_by_label("Claimed by Ann Lee").focus()
    page.keyboard.type("340\n410\n\n9x\n")
    expect(page.locator("#audit")).to_contain_text("Bo Day, round 1")
    expect(page.locator("#grid")).to_contain_text("'9x' is not a claim")
    expect(page.locator("#rounds")).to_contain_text("4 missing")
    expect(page.get_by_label("Claimed by Ed Day")).to_be_focused()
    assert scores() == {"Ann Lee": 340, "Bo Day": 410}
    assert_accessible(page)

    open_sheet(page, "bo")
    start, word = find(1, 7).split()
    page.keyboard.type(f"{start} {word[:5]}".lower())
    assert_accessible(page)
    page.keyboard.press(page.get_by_role("option", name=word).first.locator("kbd").inner_text())
    expect(page.locator(".lines .counts")).to_contain_text(word)
    assert len(route_on(page)) == 7 and start in route_on(page)
    # Enter never completes: the paper may say just this.
    page.keyboard.type(f"{start}{word[:1]}\n{find(1, 4)}\n")
    expect(page.locator(".lines .refused")).to_contain_text("at least 2 letters")
    expect(page.locator(".sum")).to_contain_text("144 points")
    page.get_by_role("button", name="Type it afresh").click()
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Edit line 2").click()
    page.keyboard.type(f"{find(1, 5)}\n")
    expect(page.locator(".sum")).to_contain_text("176 points")
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    expect(page.locator(".sum")).to_contain_text("128 points")
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.locator("#said")).to_contain_text("Bo Day (round 1): 128 points")
    expect(page.locator("#find")).to_be_focused()
    assert {"player": "Bo Day", "round": 1} not in results()["audit"]
    expect(wall.locator(".showing tbody tr").nth(1)).to_have_text("2Bo Day128")
    assert_accessible(wall)


def test_a_line_that_is_not_saved_is_not_passed_over(page, app):
    open_sheet(at_desk(page, app.address), "1")
    page.keyboard.type(f"two words\nnor this\n{find(1, 4)}\n\n")
    expect(page.locator("#line-error")).to_contain_text("A line is not saved")
    page.keyboard.press("ArrowUp")
    page.reload()
    expect(page.locator("#unsaved li strong")).to_have_text(["TWO WORDS", "NOR THIS", find(1, 4)])
    assert_accessible(page)
    page.get_by_role("button", name="Retype: TWO WORDS").click()
    page.locator("#line").fill(find(1, 5))
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Leave out: NOR THIS").click()
    expect(page.locator(".lines .counts")).to_have_count(2)

    page.context.set_offline(True)
    page.get_by_role("button", name="Edit line 1").click()
    page.keyboard.type(f"{find(1, 6)}\n{find(1, 7)}\n")
    expect(page.locator("#unsaved")).to_contain_text("did not answer")
    page.context.set_offline(False)
    newest_first = [find(1, length).split()[1] for length in (7, 4, 6)]
    expect(page.locator(".lines strong")).to_have_text(newest_first)
    page.keyboard.type(find(1, 5))
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("#line-error")).to_contain_text("Press Enter to save it")
    page.keyboard.type("\n\n")
    expect(page.locator("#said")).to_contain_text("Ann Lee (round 1): 240 points")

    page.keyboard.type("99:340\n2 410\n")
    expect(page.locator("#said")).to_contain_text("Bo Day (round 1) claims 410")
    expect(page.locator("#unsaved")).to_contain_text("99:340")


def test_a_claim_goes_to_its_player_whoever_joins_above(page, app):
    at_desk(page, app.address).get_by_label("Claimed by Bo Day").fill("410")
    roster = Path(EVENT).with_name("roster.csv")
    heading, *rows = roster.read_text("utf-8").splitlines()
    saved(roster, "\n".join([heading, "Abe First", *rows]))
    expect(page.locator("#grid")).to_contain_text("Abe First")
    page.keyboard.press("Enter")
    expect(page.locator("#said")).to_contain_text("claims 410")
    page.get_by_label("Claimed by Di Ray").press("4")
    ok("event", "rename", EVENT, "Di Ray", "Di Rae")
    page.get_by_label("Claimed by Di Rae").wait_for()
    page.locator("#find").fill("ann 7")
    page.keyboard.press("Enter")
    expect(page.locator("#said")).to_contain_text("claims 7")
    assert scores() == {"Bo Day": 410, "Ann Lee": 7}


def test_two_typists_are_told_of_each_other(page, new_page, app):
    other = at_desk(new_page(), app.shared)
    expect(other.get_by_label("Claimed by Ann Lee")).to_be_disabled()
    expect(other.get_by_role("link", name="Director")).to_have_count(0)
    at_desk(page, app.address).get_by_role("button", name="Open to typists").click()
    other.get_by_label("Claimed by Ann Lee").fill("430")
    page.locator("#find").fill("1 340")
    page.keyboard.press("Enter")
    expect(other.locator("#audit")).to_contain_text("340 points")
    other.keyboard.press("Enter")
    expect(other.locator("#grid")).to_contain_text("its claim is 340 points")
    assert scores() == {"Ann Lee": 340}

    for each in (page, other):
        open_sheet(each, "2")
    for each in (page, other):
        expect(each.locator("#company")).to_contain_text("Somebody else has this sheet open")
    page.keyboard.type(f"{find(1, 4)}\n")
    other.keyboard.type(f"{find(1, 5)}\n")
    for each in (page, other):
        expect(each.locator(".sum")).to_contain_text("48 points")
    assert_accessible(other)


def test_a_challenge_a_ruling_a_penalty_and_the_results(page, app):
    at_desk(page, app.address)
    odd = deal(1, "day").rows[0][:5].replace("*", "Q")
    page.get_by_label("A word, and its start").fill(f"A2 {odd}")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("does not count")
    assert route_on(page) >= {"A2"} and len(route_on(page)) == 5
    assert_accessible(page)
    page.get_by_role("button", name=f"Allow {odd}").click()
    expect(page.locator("#rulings")).to_contain_text(f"{odd} counts")
    open_sheet(page, "flo")
    page.keyboard.type(f"a2{odd}\n\n")

    page.wait_for_selector("#grid")
    page.get_by_role("link", name="Director").click()
    page.get_by_text("Adjust a score").click()
    form = page.locator("#adjust")
    for label, typed in {"Player": "Nobody", "Points": "-2", "Why": "Talking"}.items():
        form.get_by_label(label, exact=True).fill(typed)
    page.keyboard.press("Enter")
    expect(form.locator("[data-box=name] .error")).to_contain_text("not in this event")
    assert_accessible(page)
    form.get_by_label("Player", exact=True).fill("6")
    page.keyboard.press("Enter")
    expect(form).to_contain_text("Adjusted round 1")
    page.get_by_role("button", name="Make it").click()
    with page.expect_download() as download:
        page.locator("#papers").get_by_role("link", name="Download results.pdf").click()
    assert all(x in texts(download.value.path())[0] for x in ("Flo Óg Junior 30", "Talking"))
    page.get_by_role("link", name="Standings").click()
    expect(page.locator("#standings")).to_contain_text("Talking")
    assert_accessible(page)
    page.get_by_role("link", name="Score", exact=True).click()
    assert_accessible(page)
