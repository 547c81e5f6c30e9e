"""The page itself, in headless Chromium."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from cardgen.preview.server import serving
from cardgen.preview.sources import Sources
from tests.browser import accessibility_faults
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


def test_says_when_the_preview_stops_and_follows_the_next_run(visit, start, write):
    with serving(Sources(), 0) as address:
        page = visit(address)
        expect(page.locator("#cards img")).to_have_count(4)
    expect(page.get_by_role("alert")).to_contain_text("The preview has stopped")
    write("ships/heron.yaml", ship(name="Egret"))
    start(port=urlsplit(address).port)
    expect(page.get_by_alt_text("Egret, front")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_is_accessible(visit):
    page = visit()
    expect(page.locator("#cards img")).to_have_count(4)
    assert accessibility_faults(page) == []
