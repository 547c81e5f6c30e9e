"""Objectives, labels and own terrain, made on a scenario's map in headless Chromium."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests.support import fleet, scenario
from tests.web.page.pages import button, field, go, saved, sound

CLASH = Path("scenarios/clash.yaml")


@pytest.fixture
def page(visit, address, write):
    write("fleets/red.yaml", fleet(units=[{"card": "Petrel", "names": ["Dart", "Dash"]}]))
    starts = [{"side": "Red", "at": ["0202", "0204"]}, {"side": "Roc", "at": ["0603"]}]
    write(CLASH, scenario(sides=["Red", "Roc"], rounds=5, deployment=starts, map={"columns": 7, "rows": 6}))
    page = visit(address)
    go(page, "Fleets and battles")
    go(page, "Clash")
    return page


def click(page, *hexes):
    for number in hexes:
        page.locator(f'[data-hex="{number}"]').click()


def written(page):
    saved(page)
    return yaml.load(CLASH.read_text(), yaml.BaseLoader)


def add_objective(page, number, side, aim):
    button(page, "Add an objective").click()
    group = page.get_by_role("group", name=f"Objective {number}", exact=True)
    field(group, "Side").select_option(side)
    field(group, "Must").select_option(aim)
    page.get_by_role("radio", name=f"Objective {number}").check()
    return group


@pytest.mark.parametrize("width", [1280, 380])
def test_objectives_labels_and_own_terrain_are_made_on_the_map(page, width):
    page.set_viewport_size({"width": width, "height": 900})
    group = add_objective(page, 1, "Red", "escape")
    click(page, "0204", "0703")
    expect(page.locator(".aims li")).to_have_text(["Red must escape by the east edge with Dash."])
    expect(page.locator(".map .exit")).to_have_count(6)
    field(group, "Dart").check()
    field(group, "Needed, if not all").fill("1")
    add_objective(page, 2, "Roc", "hold")
    click(page, "0403", "0404", "0403")
    page.get_by_role("radio", name="Label…").check()
    field(page, "Words of the label").fill("The <Well>")
    click(page, "0404")
    page.get_by_role("radio", name="New terrain…").check()
    field(page, "Name of the new terrain").fill("Weed")
    click(page, "0501", "0502")
    field(page, "Rule").fill("Ships stop here.")
    expect(page.locator(".map .words")).to_contain_text("The <Well>")
    found = written(page)
    assert found["objectives"] == [
        {"side": "Red", "escape": ["Dash", "Dart"], "edge": "east", "need": "1"},
        {"side": "Roc", "hold": ["0404"]},
    ]
    assert found["map"]["labels"] == [{"at": "0404", "text": "The <Well>"}]
    assert found["map"]["terrain"] == [{"name": "Weed", "at": ["0501", "0502"], "rule": "Ships stop here."}]
    page.evaluate("scrollTo(0, 0)")  # so that the bar at the top covers no field
    sound(page)
    field(page, "Side 2").select_option("Griffon")
    expect(page.locator(".aims li").last).to_have_text("Griffon must hold hex 0404 for a round.")
    field(group, "Must").select_option("survive")
    expect(page.locator(".aims li").first).to_have_text("Red must keep Dash or Dart safe until the battle ends.")
