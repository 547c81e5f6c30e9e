"""Whatever happens, the cards that are being looked at stay where they are."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from cardgen.web.files.sources import Sources
from cardgen.web.server.app import previewing
from tests.support import ship

NAMES = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Oak"]


@pytest.fixture(autouse=True)
def _fleet(write):
    for name in NAMES:
        write(f"ships/{name}.yaml", ship(name=name))


def scrolled(page):
    """With Fir 150 pixels down a window that is one card wide."""
    page.set_viewport_size({"width": 700, "height": 600})
    expect(page.locator("#status")).to_have_text("8 cards · redrawn whenever you save")
    page.evaluate("by => scrollBy(0, by)", top_of(page, "Fir") - 150)
    assert top_of(page, "Fir") == 150
    return page


def top_of(page, name):
    top = page.locator("#cards li", has_text=name).evaluate("tile => tile.getBoundingClientRect().top")
    return 150 if abs(top - 150) < 2 else top  # scrolling goes by whole pixels


def test_filtering(visit):
    page = scrolled(visit())
    page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()
    assert top_of(page, "Fir") == 150
    page.keyboard.type("galleon")
    expect(page.locator("#cards li:visible")).to_have_count(8)
    assert top_of(page, "Fir") == 150
    page.keyboard.type(" oak")
    expect(page.locator("#cards li:visible")).to_be_in_viewport(ratio=1)
    page.get_by_role("searchbox").clear()
    assert top_of(page, "Fir") == 150


def test_renaming_files_and_cards(visit, write):
    page = scrolled(visit())
    Path("ships/Ash.yaml").rename("ships/Zelkova.yaml")
    expect(page.locator("#cards .name").last).to_have_text("Ash")
    assert top_of(page, "Fir") == 150
    page.get_by_role("button", name="Fir").click()
    Path("ships/Fir.yaml").rename("ships/Firs.yaml")
    expect(page.get_by_role("dialog")).to_contain_text("Firs.yaml")
    write("ships/Firs.yaml", "# Renamed\n" + ship(name="Spruce"))
    expect(page.get_by_role("dialog").get_by_alt_text("Spruce, front")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Spruce")).to_be_focused()
    assert top_of(page, "Spruce") == 150


def test_restarting_and_reloading(visit, start, write):
    with previewing(Sources(), 0) as address:
        page = scrolled(visit(address))
        page.get_by_role("button", name="Fir").click()
    expect(page.get_by_role("dialog")).to_contain_text("The preview has stopped")
    write("ships/Alder.yaml", ship(name="Alder"))
    start(port=urlsplit(address).port)
    for _ in ("restarted", "reloaded"):
        expect(page.locator("#status")).to_have_text("9 cards · redrawn whenever you save")
        expect(page.get_by_role("dialog").get_by_alt_text("Fir, front")).to_be_visible()
        assert top_of(page, "Fir") == 150
        page.reload()
