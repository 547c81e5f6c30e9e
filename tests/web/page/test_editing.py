"""The editor as its users meet it, in headless Chromium."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from cardgen.web.server.app import editing
from tests.browser import PHONE
from tests.support import only_card, pdf_text, ship
from tests.web.actions.test_uploads import STAT_BLOCK
from tests.web.page.pages import button, field, figure, go, saved, sound

FILE = Path("ships/heron.yaml")


def heron(visit, address, write, **fields):
    write(FILE, ship(**fields))
    go(page := visit(address), "Heron")
    expect(figure(page, "SR")).to_have_text("120")
    return page


def tab_to(page, locator):
    for _ in range(150):
        if locator.evaluate("wanted => wanted === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"the keyboard cannot reach {locator}")


def test_from_an_empty_folder_to_a_printed_ship_by_keyboard_alone(visit, address):
    page = visit(address)
    keys = page.keyboard
    tab_to(page, page.get_by_role("button", name="New ship"))
    sound(page)
    keys.press("Enter")
    expect(field(page, "Name")).to_be_focused()
    keys.type("Sun Heron\n")
    expect(page.get_by_role("heading", name="Sun Heron")).to_be_focused()
    tab_to(page, page.get_by_role("radio", name="Standard"))
    for key in ("ArrowRight", "ArrowRight", "Tab", "ArrowUp"):  # a warship, of 100 ft
        keys.press(key)
    expect(figure(page, "SR")).to_have_text("120")
    tab_to(page, page.get_by_role("radio", name="Scorpion"))
    keys.press("ArrowRight")
    tab_to(page, button(page, "Place midship port"))
    for _ in range(2):
        keys.press("Enter")
    expect(page.locator(".drawing .reverse")).to_have_text(["1"] * 4)
    expect(page.get_by_alt_text("Sun Heron, back")).to_be_visible()
    sound(page)
    assert "yaml" not in page.locator("body").inner_text().lower()
    tab_to(page, button(page, "Print this card"))
    keys.press("Enter")
    tab_to(page, button(page, "Make the PDF"))
    with page.expect_download() as download:
        keys.press("Enter")
    text = pdf_text(download.value.path())
    assert [words for words in ("warship · 100 ft", "Ballista ×4") if words not in text] == []
    expect(page.locator(".made")).to_contain_text("Print at actual size")
    sound(page)


def test_a_half_filled_form_outlasts_a_reload_and_a_stopped_server(visit, project, write):
    with editing(project, 0) as address:
        page = heron(visit, address, write, subtitle="Mine", copies=2)
        field(page, "Subtitle").fill("")
        page.wait_for_timeout(700)  # longer than the pause after which it would be saved
        field(page, "Subtitle").fill("My pride")
        saved(page)
        field(page, "Length").fill("long")
        for _ in range(2):
            expect(field(page, "Length")).to_have_accessible_description(re.compile("'long' is not a length"))
            expect(field(page, "Length")).to_have_value("long")
            expect(page.locator(".saved")).to_have_text("Not saved")
            page.reload()
        expect(page.locator(".banner")).to_contain_text("1 thing to mend")
        sound(page)
    expect(page.get_by_role("alert")).to_contain_text("The editor has stopped")
    field(page, "Length").fill("150")
    assert only_card(FILE).stats["sr"] == 120
    with editing(project, urlsplit(address).port) as again:
        expect(page.get_by_role("alert")).to_contain_text("Open the address")
        visit(again)
        expect(figure(page, "SR")).to_have_text("150")
        saved(page)
    assert FILE.read_text() == ship(length=150, subtitle="My pride", copies=2)


def test_changes_from_elsewhere_are_followed_and_never_overwritten(visit, address, write):
    page = heron(visit, address, write)
    write(FILE, ship(length=90))
    expect(field(page, "Length")).to_have_value("90")
    field(page, "Copies").fill("many")
    write(FILE, theirs := ship(length=70) + "# theirs\n")
    expect(page.locator(".banner")).to_contain_text("Another program or tab has changed this (length)")
    field(page, "Copies").fill("3")
    page.keyboard.press("Control+s")
    assert FILE.read_text() == theirs
    button(page, "Put mine on top").click()
    expect(figure(page, "SR")).to_have_text("70")
    saved(page)
    assert (only_card(FILE).copies, "# theirs" in FILE.read_text()) == (3, True)


def test_copy_rename_delete_and_undo_with_a_name_that_is_markup(visit, address, write):
    name = "<img src=x onerror=alert(1)>"
    write(FILE, ship())
    write("cardgen.yaml", "spreadsheets: [navy.csv]\n")
    write("navy.csv", "kind,name,length,magic\nship,Wisp,30,yes\n")
    page = visit(address)
    expect(page.get_by_text("Edit it in navy.csv")).to_be_visible()
    button(page, "Rename Heron").click()
    page.keyboard.type(f"{name}\n")
    button(page, f"Copy {name}").click()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{name} II")
    button(page, "Delete").click()
    expect(page.locator(".tiles b")).to_have_text([name, "Wisp"])
    sound(page)
    page.locator("#toast button").click()
    expect(page.locator(".tiles b")).to_have_text([name, f"{name} II", "Wisp"])
    # The restoring, the deletion, the copy and the new name.
    for left in ([name], [name, f"{name} II"], [name], ["Heron"]):
        page.keyboard.press("Control+z")
        expect(page.locator(".tiles b")).to_have_text([*left, "Wisp"])
    assert FILE.read_text() == ship()


def test_a_picture_is_cropped_and_a_stat_block_reviewed_on_a_phone(visit, address, write):
    Image.new("RGB", (200, 600), "teal").save("../tall.png")
    page = heron(visit, address, write)
    page.set_viewport_size(PHONE)
    sound(page)
    page.locator("input[type=file]").set_input_files("../tall.png")
    for _ in range(5):
        page.get_by_role("application").press("ArrowUp")
    sound(page)
    button(page, "Use this picture").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert only_card(FILE).art.focus == (0.5, 0.4)

    go(page, "Cards")
    button(page, "Paste a stat block").click()
    page.get_by_role("textbox").fill(STAT_BLOCK)
    button(page, "Read it").click()
    expect(page.locator(".converted")).to_contain_text("Body is dragon.")
    sound(page)
    button(page, "Add 1 monster").click()
    guess = page.locator("[data-field=field-body] .guess")
    guess.get_by_role("button", name="It is right").click()
    expect(guess).to_have_count(0)
    expect(field(page, "Life points")).to_have_value("91")


def test_house_rules_and_a_new_edition_on_a_phone(visit, address, write):
    write("cardgen.yaml", "# mine\nedition: 1\n")
    write(FILE, ship(weapons=[{"type": "ballista", "at": "fore"}]))
    page = visit(address)
    page.set_viewport_size(PHONE)
    go(page, "House rules")
    field(page, "Ballista: Shots").fill("3")
    expect(page.locator(".changed")).to_contain_text("was 2, published")
    expect(page.locator(".changes")).to_contain_text("Shots 2 → 3")
    sound(page)
    button(page, "See what would change").click()
    expect(page.get_by_role("dialog")).to_contain_text("Light catapult · Range 2–6 → 2–8")
    sound(page)
    button(page, "Move to edition 3").click()
    expect(field(page, "Light catapult: Range")).to_have_value("2–8")
    button(page, "Put back Ballista: Shots").click()
    expect(page.locator(".changed")).to_have_count(0)
    saved(page)
    assert Path("cardgen.yaml").read_text() == "# mine\nedition: 3\n"
    field(page, "A row of your own").fill("harpoon")
    page.keyboard.press("Enter")
    expect(field(page, "Harpoon: Damage")).to_be_focused()


def test_a_fleet_with_its_total_and_a_scenario_with_its_odds(visit, address, write):
    write(FILE, ship(override={"points": {"value": 70, "why": "Agreed"}}))
    write("fleets/red.yaml", "kind: fleet\nname: Reds\nlimit: 200\nunits: [Heron]\n")
    scenario = write("scenarios/duel.yaml", "kind: scenario\nname: Duel\nsides: [Reds, Vault Bat]\nrounds: 1\n")
    page = visit(address)
    go(page, "Fleets and battles")
    go(page, re.compile("^Reds"))
    page.get_by_role("button", name="Add Heron").click()
    expect(figure(page, "points")).to_have_text("140")
    expect(figure(page, "to spend")).to_have_text("60")
    sound(page)
    go(page, "Fleets and battles")
    go(page, re.compile("^Duel"))
    page.locator('[data-hex="0203"]').click()
    expect(page.locator('[data-hex="0203"]')).to_have_class("cloud")
    button(page, "Ask for the odds").click()
    expect(page.locator(".odds li")).to_contain_text(["Reds 140 points", "Vault Bat", "Draws"])
    assert "0203" in scenario.read_text()
    page.set_viewport_size(PHONE)
    sound(page)
