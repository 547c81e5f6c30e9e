"""Own fields, stats, kinds and games, in the browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import PHONE
from tests.support import only_card
from tests.web.own_games import GAME, GAME_FILE, SETTINGS
from tests.web.page.pages import button, field, go, saved, sound

pytestmark = pytest.mark.usefixtures("own_games")


def test_a_stat_is_added_by_keyboard_on_a_phone_and_undone(visit, address):
    page = visit(address)
    page.set_viewport_size(PHONE)
    go(page, "Heron")
    button(page, "Add a stat").press("Enter")
    expect(field(page, "Label")).to_be_focused()
    for words in ("Harbour dues", "", "gp"):
        page.keyboard.type(words)
        page.keyboard.press("Tab")
    page.keyboard.type("carg * 2")
    expect(page.locator(".trial")).to_contain_text("Did you mean 'cargo'?")
    field(page, "Formula").fill("2 * ")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(page.locator(".trial")).to_contain_text("488 gp2 * upkeep = 2 * 244")
    sound(page)
    page.keyboard.press("Enter")
    expect(page.locator(".result [data-stat=harbour_dues] .value")).to_have_text("488 gp")
    expect(button(page, "Add a stat")).to_be_focused()
    sound(page)
    button(page, "Undo").click()
    expect(button(page, "Change the stat harbour_dues")).to_be_hidden()
    assert Path("cardgen.yaml").read_text() == SETTINGS


def test_an_own_games_form_is_filled_in_and_follows_its_game(visit, address, write):
    page = visit(address)
    go(page, "Gull")
    page.get_by_role("group", name="Parts").get_by_role("button", name="Add").click()
    button(page, "Add a watch").click()
    expect(button(page, "Add an entry")).to_be_visible()
    button(page, "Add a field").click()
    field(page, "Label").fill("Rum")
    button(page, "Add the field").click()
    field(page, "Rum").fill("4")
    saved(page)
    expect(field(page, "Drones")).to_have_value("1")
    sound(page)

    write(GAME_FILE, GAME.replace("jumps[drive]", "jumps[driv]"))
    expect(page.locator(".banner")).to_contain_text(f"{GAME_FILE}:32")
    write(GAME_FILE, GAME.replace("ram: dice", "prow: dice"))
    field(page, "Prow").fill("1d6")
    field(page, "Prow").blur()
    saved(page)
    assert "rum: 4\nprow: 1d6" in Path("ships/gull.yaml").read_text()

    go(page, "House rules")
    expect(field(page, "Game")).to_have_value("pirates")
    field(page, "200: Price").fill("=hull / 20")
    expect(page.locator(".changes")).to_contain_text("Gull")
    assert only_card("ships/gull.yaml").stats["price"] == 10 + 4 + 5
    sound(page)


def test_a_fleets_long_costs_stay_whole_on_a_phone(visit, address, write):
    write(GAME_FILE, GAME.replace("tax: 5", "tax: 12345.125"))
    write("fleets/flock.yaml", "game: pirates\nkind: fleet\nname: Flock\nlimit: 50000.5\nunits: [Gull, Gull]\n")
    page = visit(address)
    page.set_viewport_size(PHONE)
    go(page, "Fleets")
    go(page, "Flock")
    expect(page.locator(".glance dd:visible")).to_have_text(["24,714.25", "50,000.5", "25,286.25"])
    assert page.locator(".headline dd").evaluate_all("all => all.filter(dd => dd.scrollWidth > dd.clientWidth)") == []
    sound(page)
