"""Fleets, scenarios and their odds, in headless Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import fleet, scenario, ship
from tests.web.client import files_in
from tests.web.page.pages import button, field, figure, go, holding_tasks, saved, sound

CLASH = Path("scenarios/clash.yaml")
CUT_OFF = """() => [...document.querySelectorAll(".menu input")].map(({ id }) => id).filter(id => {
  document.getElementById(id).dispatchEvent(new Event("change"));
  return [...document.querySelectorAll(".scroller")].some(box => box.scrollWidth > box.clientWidth);
})"""


def heron(points):
    return ship(override={"points": {"value": points, "why": "Agreed"}})


@pytest.fixture
def page(visit, address, write):
    write("ships/heron.yaml", heron(70))
    write("fleets/red.yaml", fleet(units=["Heron"]))
    starts = [{"side": "vault bat", "at": ["0505"]}, {"side": "Red", "at": ["0202"]}]
    write(CLASH, scenario(sides=["Red", "Vault Bat", "Roc"], rounds=1, deployment=starts))
    return visit(address)


def open_battle(page, name):
    go(page, "Fleets and battles")
    go(page, re.compile(f"^{name}"))
    expect(page.get_by_role("heading", level=1)).to_have_text(name)


@pytest.mark.parametrize("changed", ["the scenario", "a card in it"])
def test_odds_that_are_being_fought_are_dropped_when_anything_changes(page, write, changed):
    write(CLASH, scenario(sides=["Red", "Vault Bat"], rounds=1))
    open_battle(page, "Clash")
    with holding_tasks(page):
        button(page, "Ask for the odds").click()
        expect(page.locator(".progress")).to_contain_text("1 of 2")
        if changed == "the scenario":
            field(page, "Rounds").fill("2")
        else:
            write("ships/heron.yaml", heron(90))
        expect(page.locator(".outcome")).to_have_text(re.compile("^Something has changed"))
    button(page, "Ask for the odds").click()
    expect(page.locator(".odds li").first).to_contain_text(f"Red {70 if changed == 'the scenario' else 90} points")
    expect(page.locator(".outcome").first).to_contain_text(
        f"them {'2 rounds' if changed == 'the scenario' else '1 round'} long"
    )
    write("ships/heron.yaml", heron(50))
    expect(page.locator(".odds")).to_have_count(0)


def test_forms_that_are_not_saved_are_named_beside_points_odds_and_printouts(page):
    go(page, re.compile("^Heron"))
    field(page, "Length").fill("long")
    expect(page.locator(".saved")).to_have_text("Not saved")
    go(page, "House rules")
    field(page, "Ballista: Crew").fill("many")
    expect(page.locator(".saved")).to_have_text("Not saved")
    open_battle(page, "Red")
    expect(page.locator(".unsaved a")).to_have_text(["Heron", "House rules"])
    field(page, "Count").fill("some")
    expect(page.locator(".total")).to_contain_text("from before the last change")
    button(page, "Ask for its odds").click()
    button(page, "Fight it out").click()
    names = ["Heron", "House rules", "Red"]
    expect(page.get_by_role("dialog").locator(".unsaved a")).to_have_text(names)
    button(page, "Cancel").click()
    open_battle(page, "Clash")
    expect(page.locator(".unsaved a")).to_have_text(names)
    button(page, "Print its kit").click()
    expect(page.locator(".printing .unsaved a")).to_have_text(names)
    sound(page)
    page.locator(".unsaved a").first.click()
    expect(field(page, "Length")).to_have_value("long")


def test_a_fleet_s_lists_follow_an_undo_of_a_card_s_points(page):
    go(page, re.compile("^Heron"))
    field(page, "Value").fill("95")
    saved(page)
    open_battle(page, "Red")
    offer = page.get_by_role("button", name="Add Heron")
    expect(offer).to_contain_text("95 points")
    button(page, "Undo").click()
    expect(offer).to_contain_text("70 points")
    expect(field(page, "Card").locator(":checked")).to_have_text("Heron (70)")
    expect(figure(page, "points")).to_have_text("70")


def test_a_starting_place_follows_its_side_and_shows_its_terrain(page):
    open_battle(page, "Clash")
    page.locator('[data-hex="0505"]').click()
    expect(page.locator('[data-hex="0505"] text')).to_have_text(["B", "≈"])
    field(page, "Side 2").select_option("Griffon")
    expect(field(page, "Side").first).to_have_value("Griffon")
    button(page, "Remove Side 1").click()
    expect(page.locator('[data-hex="0505"] text')).to_have_text(["A", "≈"])
    saved(page)
    assert re.findall("Red|Griffon|(?i:vault bat)", CLASH.read_text()) == ["Griffon", "Griffon"]


def test_no_rule_table_is_cut_off_at_any_width(page):
    go(page, "House rules")
    for game in field(page, "Game").locator("option").all_inner_texts():
        if game != "Calidar":
            field(page, "Game").select_option(label=game)
            page.reload()
        expect(page.locator(".menu input").first).to_be_attached()
        # Each is the least width of one layout.
        for width in (360, 640, 860, 1160, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate(CUT_OFF) == [], (game, width)


def test_a_change_that_evens_two_cards_is_made_and_undone_in_the_dialog(page):
    before = files_in()
    go(page, "Fleets and battles")
    button(page, "Ask for the odds").click()
    field(page, "One side").select_option("Petrel")
    field(page, "Against").select_option("Vagabond")
    button(page, "Fight it out").click()
    expect(page.locator(".evening")).to_be_visible()
    with holding_tasks(page):
        button(page, "Find changes that even the sides").click()
        button(page, "Stop").click()
    button(page, "Find changes that even the sides").click()
    offer = page.locator(".offers > li").first
    expect(offer).to_contain_text("becomes your own fleet, Petrel Squadron")
    sound(page)
    offer.get_by_role("button").click()
    expect(field(page, "One side")).to_have_value("Petrel Squadron")
    button(page, "Undo this change").click()
    expect(field(page, "One side")).to_have_value("Petrel")
    assert files_in() == before
