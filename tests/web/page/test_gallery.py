"""The page itself, in headless Chromium."""

import re
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from cardgen.web.files.sources import Sources
from cardgen.web.server.app import previewing
from tests.support import monster, pdf_text, ship


@pytest.fixture(autouse=True)
def _fleet(write):
    write("ships/heron.yaml", ship())
    write("monsters/shrike.yaml", monster(name="Éole’s Shrike"))


def test_a_problem_comes_and_goes_while_the_last_good_card_stays(visit, write):
    page = visit()
    front = page.get_by_alt_text("Heron, front")
    expect(page.get_by_alt_text("Heron, back")).to_be_visible()
    good = front.get_attribute("src")

    write("ships/heron.yaml", ship(length="long"))
    expect(page.locator("#problems")).to_contain_text(f"{Path('ships/heron.yaml')}:3:9")
    expect(page.get_by_role("button", name="Heron")).to_contain_text("Out of date")
    expect(front).to_have_attribute("src", good)
    page.get_by_role("button", name="Download deck").click()
    expect(page.get_by_role("alert")).to_contain_text("No PDF was made. Mend this first")

    write("ships/heron.yaml", ship(length=90))
    expect(front).not_to_have_attribute("src", good)
    expect(page.locator("footer")).to_be_hidden()


def test_filtering_and_the_closeup_by_keyboard(visit, write):
    page = visit()
    tiles, closeup = page.locator("#cards button:visible"), page.get_by_role("dialog")
    expect(tiles).to_have_count(2)
    page.keyboard.press("/")
    page.keyboard.type("eoles")
    expect(tiles).to_contain_text(["Shrike"])
    expect(tiles).to_have_count(1)
    page.keyboard.type("x")
    expect(page.get_by_role("status")).to_have_text("No card matches “eolesx”.")
    page.get_by_role("searchbox").clear()

    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(closeup).to_contain_text("120 ft × 1 for the standard hull")
    expect(closeup.locator("img[src*=large]")).to_have_count(2)
    write("ships/heron.yaml", ship(name="Egret", length=90))
    expect(closeup).to_contain_text("90 ft × 1 for the standard hull")
    expect(closeup.get_by_alt_text("Egret, front")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(closeup.get_by_role("heading", level=2)).to_have_text("Éole’s Shrike")
    page.keyboard.press("Escape")
    expect(tiles.last).to_be_focused()


def test_downloads(visit):
    page = visit()
    with page.expect_download() as deck:
        page.get_by_role("button", name="Download deck").click()
    page.get_by_role("button", name="Heron").click()
    with page.expect_download() as sheet:
        page.get_by_role("button", name="Download record sheet").click()
    assert (deck.value.suggested_filename, sheet.value.suggested_filename) == ("deck.pdf", "heron-sheet.pdf")
    assert "shrike" in pdf_text(deck.value.path()).lower()
    assert "shrike" not in pdf_text(sheet.value.path()).lower()


def test_users_text_stays_text_and_fits_a_narrow_window(visit, write):
    markup = "<i id=made>Heron</i>"
    write("cardgen.yaml", f"title: {markup}")
    write("ships/heron.yaml", ship(name=markup, override={"sr": {"value": 5, "why": markup}}))
    write(f"ships/{'long' * 20}.yaml", ship(name="Other", hull=markup))
    page = visit()
    page.set_viewport_size({"width": 320, "height": 640})
    for place in ("h1", "#cards", "#problems"):
        expect(page.locator(place)).to_contain_text(markup)
    page.get_by_role("button", name=markup).click()
    expect(page.locator("#explanation")).to_contain_text(markup)
    expect(page.locator("#made")).to_have_count(0)
    for place in ("html", "dialog", ".spread"):
        assert page.locator(place).evaluate("box => box.scrollWidth") <= 320


def test_says_when_the_preview_stops_even_over_the_closeup_and_follows_the_next_run(visit, start, write, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["cardgen", "preview", "my ships", "--size", "tarot"])
    with previewing(Sources(), 0) as address:
        page = visit(address)
        page.get_by_role("button", name="Heron").click()
        closeup = page.get_by_role("dialog")
        expect(closeup.locator("img[src*=large]")).to_have_count(2)
    notice = closeup.get_by_role("alert").first
    expect(notice).to_contain_text(
        re.compile(r"has stopped.*run cardgen preview .my ships. --size tarot --port \d+ in the folder")
    )
    notice.click(trial=True)  # nothing lies over it
    closeup.get_by_role("button", name="Download record sheet").click()
    expect(closeup.get_by_role("alert").last).to_contain_text("No PDF was made")
    page.keyboard.press("Escape")
    expect(page.get_by_role("alert")).to_contain_text("The preview has stopped")
    page.get_by_role("button", name="Download deck").click()
    expect(page.get_by_role("alert")).to_have_count(2)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")

    write("ships/heron.yaml", ship(name="Egret"))
    start(port=urlsplit(address).port)
    expect(closeup.get_by_alt_text("Egret, front")).to_be_visible()
    expect(page.locator(".notice:visible")).to_have_count(0)


def test_a_failed_claim_is_flagged_on_the_new_card(visit, write):
    write("ships/heron.yaml", ship(expect={"sr": 120}))
    page = visit()
    page.get_by_role("button", name="Heron").click()
    closeup, line = page.get_by_role("dialog"), page.locator("[data-stat=sr]")
    front = closeup.locator("img[src*=large]").first
    old = front.get_attribute("src")
    write("ships/heron.yaml", ship(length=150, expect={"sr": 120}))
    expect(front).not_to_have_attribute("src", old)
    expect(closeup.locator(".mark")).to_have_text("A claim fails")
    expect(line).to_contain_text("150 ft × 1 for the standard hull")
    expect(line).to_contain_text("Your file claims 120. If the card is right, write “sr: 150” under expect")
    write("ships/heron.yaml", ship(length=150, expect={"sr": 150}))
    expect(line).not_to_contain_text("claims")


def test_the_closeup_waits_for_a_card_that_has_gone(visit, write):
    page = visit()
    page.get_by_role("button", name="Heron").click()
    Path("ships/heron.yaml").unlink()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("no longer in your files")
    write("monsters/moved.yaml", ship(length=90))
    expect(page.get_by_role("dialog")).to_contain_text("90 ft × 1 for the standard hull")
    expect(page.get_by_role("alert")).to_have_count(0)
