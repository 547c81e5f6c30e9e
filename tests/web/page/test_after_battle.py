"""A campaign on a tablet, in headless Chromium."""

import re
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests.browser import PHONE, visiting
from tests.support import fleet, pdf_text, scenario, ship
from tests.web.client import files_in
from tests.web.page.pages import button, field, go, small_controls, sound

RED = Path("fleets/red.yaml")


@pytest.fixture
def page(browser, address, write):
    agreed = {"sr": {"value": 120, "why": "Agreed"}}
    write("ships/heron.yaml", ship(weapons=[{"type": "ballista", "at": "fore"}], override=agreed))
    write(RED, fleet(units=["Heron"]))
    write("fleets/blue.yaml", fleet(name="Blue", units=[{"card": "Heron", "names": ["Ash", "Birch"]}]))
    starts = [{"side": "Blue", "at": ["0502", "0504"]}]
    write(
        "scenarios/clash.yaml",
        scenario(sides=["Red", "Blue"], rounds=2, deployment=starts, map={"columns": 5, "rows": 5}),
    )
    with visiting(browser, viewport={"width": 768, "height": 1024}, has_touch=True) as visit:
        page = visit(address)
        go(page, "Fleets and battles")
        go(page, re.compile("^Clash"))
        expect(page.get_by_role("heading", level=1)).to_have_text("Clash")
        yield page


def vessel(page, name):
    return page.get_by_role("group", name=name, exact=True)


def kit(page):
    button(page, "Print its kit").tap()
    with page.expect_download() as download:
        page.locator("#make").tap()
    download.value.save_as(path := Path("..", "kit.pdf"))
    return pdf_text(path)


def test_two_linked_battles_with_a_prize_and_a_repair_between_them(page, run):
    assert "45 of 120" not in kit(page)
    page.go_back()
    button(page, "After the battle").tap()
    field(vessel(page, "Heron"), "SR lost").fill("45")
    field(vessel(page, "Heron"), "Ballista").tap()
    field(vessel(page, "Heron"), "Crew’s experience").select_option("veteran")
    field(vessel(page, "Birch"), "Taken").tap()
    button(vessel(page, "Birch"), "One more: SR lost").tap()
    expect(page.locator(".outcomes")).to_contain_text("Red: 2 vessels")
    go(page, "Print")
    go(page, "The results of Clash")
    page.reload()
    expect(page.locator(".outcomes")).to_contain_text("Red: 2 vessels")
    for size in (PHONE, {"width": 768, "height": 1024}):
        page.set_viewport_size(size)
        assert small_controls(page) == []
        sound(page)
    button(page, "Save the results").tap()
    expect(page.get_by_role("dialog")).to_contain_text("In Clash, no vessel starts at 0504 any more.")
    button(page, "Save").tap()
    expect(page.locator(".made")).to_contain_text("Saved to")

    field(vessel(page, "Heron"), "SR lost").fill("15")
    expect(vessel(page, "Heron")).to_contain_text("105 of 120 left, 30 repaired")
    button(vessel(page, "Birch"), "Repair in full").tap()
    button(page, "Save the results").tap()
    expect(page.locator(".made")).to_contain_text("Saved to fleets/red.yaml.")
    assert yaml.safe_load(RED.read_text())["units"] == [
        {"card": "Heron", "damage": {"sr": 15, "weapons": {"ballista": 1}}, "experience": "veteran"},
        {"card": "Heron", "names": ["Birch"], "log": ["Taken from Blue in Clash."]},
    ]

    button(page, "Set up the next battle").tap()
    button(page, "Make the scenario").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Clash II")
    second = kit(page)
    assert "15 of 120" in second
    assert "Taken from Blue in Clash." in second
    run("check")


def test_a_change_from_elsewhere_is_never_overwritten_unasked(page, write):
    button(page, "After the battle").tap()
    field(vessel(page, "Heron"), "SR lost").fill("5")
    write(RED, fleet(units=[{"card": "Heron", "damage": {"sr": 9, "crew": 3}}]))
    before = files_in()
    expect(field(vessel(page, "Heron"), "Crew lost")).to_have_value("3")
    button(page, "Save the results").tap()
    expect(page.locator(".saving")).to_contain_text("1 thing to mend")
    assert files_in() == before
    button(page, "Put mine on top").tap()
    button(page, "Save the results").tap()
    expect(page.locator(".made")).to_be_visible()
    assert yaml.safe_load(RED.read_text())["units"][0]["damage"] == {"sr": 5, "crew": 3}
    button(page, "Undo").tap()
    expect(field(vessel(page, "Heron"), "SR lost")).to_have_value("9")
    expect(page.locator(".made")).to_be_hidden()
    assert files_in() == before
