"""Each thing is made in a real browser, and its PDF opened."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser_support import PHONE, assert_accessible
from support import assert_printable, json_of, saved, texts, workbook
from web_support import MARKUP, running

expect.set_options(timeout=60_000)


@pytest.fixture
def app():
    with running() as started:
        yield started


def go(page, app, name):
    page.goto(app.address)
    assert "key" not in page.url
    page.get_by_role("link", name=name).first.click()


def box(page, label):
    return page.get_by_label(label, exact=True)


def previewed(page):
    """The address of the first page's picture, once that has been drawn."""
    page.wait_for_selector("#preview[aria-busy=false]")
    assert page.evaluate("document.querySelector('.pages img').naturalWidth") > 300
    return page.locator(".pages img").first.get_attribute("src")


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=f"Download {name}").first.click()
    assert download.value.suggested_filename == name
    return download.value.path()


def test_a_class_set_of_cards_and_an_error_on_the_way(page, app):
    go(page, app, "Cards")
    first = previewed(page)
    assert_accessible(page)
    box(page, "Title").fill(MARKUP)
    assert previewed(page) != first
    unfold(page, "Names and copies")
    box(page, "Names").fill("Ann Lee\nBo Day")
    expect(page.locator(".reading").first).to_contain_text("We read 2 names")
    box(page, "Copies of each").fill("lots")
    unfold(page, "Names and copies")
    page.get_by_role("button", name="Make the cards").click()
    expect(box(page, "Copies of each")).to_be_focused()
    expect(page.locator("[data-box=copies] .error")).to_contain_text("whole number")
    assert_accessible(page)

    page.reload()
    expect(box(page, "Title")).to_have_value(MARKUP)
    box(page, "Copies of each").fill("")
    box(page, "Title").fill("Year 5")
    start = box(page, "Count up from game").input_value()
    page.get_by_role("button", name="Make the cards").click()
    pages = texts(pdf := downloaded(page, "year-5.pdf"))
    assert "Ann Lee" in pages[0] and "Bo Day" in pages[1] and "Answers" in pages[2]
    assert_printable(pdf)
    assert_accessible(page)

    page.get_by_role("button", name="Score a class on it").click()
    previewed(page)
    assert box(page, "Game number").input_value() in pages[0]
    page.get_by_role("button", name="Open the desk").click()
    expect(page.locator("#grid")).to_contain_text("Bo Day")

    go(page, app, "Cards")
    expect(box(page, "Title")).to_have_value("Year 5")
    assert box(page, "Count up from game").input_value() not in ("", start)


def test_a_book_with_its_own_sections_is_saved_reopened_and_made(page, app):
    go(page, app, "A book")
    box(page, "Title").fill("Twists")
    box(page, "How many").fill("18")
    unfold(page, "Sections")
    page.get_by_role("button", name="Edit the sections").click()
    expect(box(page, "How many")).to_have_attribute("placeholder", "18")
    sections = page.locator(".sections > li")
    sections.nth(0).get_by_label("Its title").fill("Warming up")
    sections.nth(2).get_by_label("Kind").select_option("Themed puzzle")
    sections.nth(2).get_by_label("Its themes").fill("Farm")
    sections.nth(2).get_by_label("Puzzles").fill("")
    sections.nth(2).get_by_role("button", name="Move up").click()
    expect(page.locator("#preview .caption")).to_contain_text("13 puzzles")
    cover = previewed(page)
    page.get_by_role("button", name="A puzzle").click()
    expect(page.locator(".pages img").first).not_to_have_attribute("src", cover)
    assert_accessible(page)
    page.get_by_role("button", name="Save the recipe").click()
    recipe = saved("sent.toml", downloaded(page, "twists-recipe.toml").read_bytes())

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start afresh").click()
    expect(sections).to_have_count(0)
    expect(page.locator("#recipes")).to_contain_text("twists-recipe.toml")
    unfold(page, "Reopen a recipe")
    page.locator("#reopening [type=file]").set_input_files(recipe)
    expect(sections.nth(1).get_by_label("Its themes")).to_have_value("Farm")
    page.get_by_role("button", name="Make the book").click()
    book = " ".join(texts(downloaded(page, "twists.pdf")))
    assert book.index("Warming up") < book.index("Farm") and "Puzzle 13" in book
    assert "Twists" in texts(downloaded(page, "twists-cover.pdf"))[0]
    expect(page.locator("[data-box=avoid]")).to_contain_text("twists.edition.toml")
    expect(page.locator("summary", has_text="Correct a clue")).to_be_hidden()
    edition = page.get_by_role("link", name="Reopen twists.edition.toml").get_attribute("href")
    page.get_by_role("button", name="Start afresh").click()
    expect(page.locator(".made")).to_be_empty()
    page.goto(app.home + edition)
    expect(page.locator("summary", has_text="Correct a clue")).to_be_visible()
    expect(page.locator("#opened")).to_contain_text("puzzles stay")
    expect(box(page, "How many")).to_be_hidden()
    expect(page.locator("#preview .caption")).to_contain_text("13 puzzles")


def test_a_themed_card_from_an_uploaded_list_on_a_phone(new_page, app):
    page = new_page(viewport=PHONE)
    go(page, app, "A themed card")
    previewed(page)
    box(page, "Hide").select_option("My own words")
    chooser = page.get_by_label("Your words: upload a file")
    chooser.set_input_files(saved("list.docx", "x"))
    expect(page.locator("[data-box=words_to_hide] .error")).to_contain_text(".xlsx")
    chooser.set_input_files(saved("week 5.xlsx", workbook([["Word"], ["rock pool"], ["piñata"]])))
    expect(page.locator("[data-box=words_to_hide]")).to_contain_text("rock pool, piñata")
    previewed(page)
    assert_accessible(page)
    page.get_by_role("button", name="Make the card").click()
    assert "piñata" in texts(downloaded(page, "my-words.pdf"))[0]


def test_scoresheets_from_the_keyboard_alone_are_there_after_a_restart(page):
    def tab_to(target):
        for _ in range(40):
            page.keyboard.press("Tab")
            if target.evaluate("each => each === document.activeElement"):
                return
        pytest.fail("The keyboard never reached it.")

    with running() as app:
        page.goto(app.address)
        assert_accessible(page)
        tab_to(page.get_by_role("link", name="Scoresheets"))
        page.keyboard.press("Enter")
        previewed(page)
        tab_to(box(page, "Names"))
        page.keyboard.type("Ann\nBo")
        tab_to(box(page, "Large print"))
        page.keyboard.press("Space")
        tab_to(page.get_by_role("button", name="Make the sheets"))
        page.keyboard.press("Enter")
        expect(page.locator(".made")).to_be_focused()
    box(page, "Title").fill("Not lost")
    expect(page.locator("#offline")).to_contain_text("not answering")
    with running() as app:
        go(page, app, "Files")
        assert_accessible(page)
        pdf = downloaded(page, "scoresheets.pdf")
        assert "Bo" in texts(pdf)[-1]
        assert_printable(pdf, least_type=16)
        page.goto(f"{app.home}/nowhere")
        expect(page.locator("main")).to_contain_text("no such page")
        assert_accessible(page)


def test_a_competition_after_one_that_was_cancelled(page, app):
    go(page, app, "A competition")
    box(page, "Title").fill("Winter Cup")
    box(page, "Players").fill("Name\tDivision\nAnn Lee\tOpen\nBo Day\tJunior")
    unfold(page, "Rules and balance")
    box(page, "Richest over poorest").fill("1")
    page.get_by_role("button", name="Make the competition").click()
    expect(page.locator(".progress")).to_contain_text("Balancing cards")
    page.reload()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".made")).to_contain_text("Cancelled")
    assert not list(Path().glob("w*"))

    unfold(page, "Rules and balance")
    box(page, "Richest over poorest").fill("3")
    box(page, "Rounds").fill("1")
    previewed(page)
    page.get_by_role("button", name="Make the competition").click()
    assert "Bo Day" in texts(downloaded(page, "round-1.pdf"))[-1]
    seal = re.search("[0-9a-f]{64}", page.locator(".made").inner_text())[0]
    assert seal in "".join(texts(downloaded(page, "announcement.pdf"))).replace(" ", "")
    assert_accessible(page)


def test_a_game_is_dealt_played_and_come_back_to(page, app):
    go(page, app, "A game to play now")
    assert_accessible(page)
    box(page, "Kind").select_option("Word hunt")
    unfold(page, "A card of your choice")
    box(page, "Game number").fill("6")
    page.get_by_role("button", name="Deal a game").click()
    page.wait_for_url("**/word-hunt.html")
    page.get_by_role("textbox").first.fill("watered")
    page.keyboard.press("Enter")
    page.reload()
    expect(page.locator("body")).to_contain_text("WATERED")
    json_of("card", 6, "-o", "by-command.html")
    assert page.request.get(page.url).body() == Path("by-command.html").read_bytes()
