"""Whether the page can be read: by anyone, at any width, for each game."""

import pytest
from playwright.sync_api import expect

from cardgen.core import bundled
from tests.browser import PHONE, WIDE, accessibility_faults, broken_words, scrolls_sideways
from tests.support import ship

CARDS = {"Iron Concordat", "Frigate", "Basalt Decree", "Man-O-War"}


@pytest.fixture
def page(visit, write):
    for name in CARDS:
        (file,) = bundled.DEFINITIONS[0].rglob(f"{name.lower().replace(' ', '-')}.yaml")
        write(f"ships/{file.name}", file.read_bytes())
    write("ships/heron.yaml", ship(name="Søren’s Heron", expect={"sr": 1}))
    write("ships/twice.yaml", "game: arrrr\nname: Twice\nhd: 6\nsails: 1\nplayer: true\nupgrades: [oars, oars]\n")
    page = visit()
    expect(page.locator("#status")).to_have_text("6 cards · mend the errors below and save")
    return page


def enlarge(page, name):
    page.get_by_role("button", name=name).click()
    expect(page.locator("#explanation dt").first).to_be_attached()
    expect(page.locator("#closeup-faces img").first).to_be_attached()
    return page.get_by_role("dialog")


@pytest.mark.parametrize("window", [WIDE, PHONE], ids=["wide", "phone"])
def test_no_word_is_chopped_nothing_runs_off_the_side_and_axe_finds_no_fault(page, window):
    page.set_viewport_size(window)
    expect(page.locator("#problems .severity")).to_contain_text(["error", "warning"])
    assert (broken_words(page.locator("body")), scrolls_sideways(page.locator("html"))) == ([], False)
    assert accessibility_faults(page) == []
    for name in [*CARDS, "Twice", "Heron"]:
        closeup = enlarge(page, name)
        assert broken_words(closeup) == []
        assert not any(scrolls_sideways(page.locator(box)) for box in ("dialog", ".spread", ".spread section"))
        page.keyboard.press("Escape")
    expect(enlarge(page, "Heron").get_by_role("columnheader")).to_have_text(
        ["Wind", "Into", "Close", "Beam", "Broad", "Run"]
    )
    assert accessibility_faults(page) == []


def test_the_filter_takes_a_name_however_typed_or_a_game(page):
    for typed, names in {
        "man o war": ["Man-O-War"],
        "manowar": ["Man-O-War"],
        "earthdawn": ["Basalt Decree"],
        "ARRRR": ["Frigate", "Man-O-War", "Twice"],
        "arrrr fri": ["Frigate"],
        "sword of terra": ["Iron Concordat"],
        "sorens": ["Søren’s Heron"],
        "cord": ["Iron Concordat"],
        "?": [],
    }.items():
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator("#cards .name:visible")).to_have_text(names)
