"""Damage in a fleet's form, in headless Chromium."""

import re
from pathlib import Path

import yaml
from playwright.sync_api import expect

from tests.support import fleet, ship
from tests.web.page.pages import button, field, go, saved, sound


def units():
    return yaml.safe_load(Path("fleets/red.yaml").read_text())["units"]


def test_damage_is_entered_kept_and_copied(visit, address, write):
    write("ships/heron.yaml", ship(length=120, weapons=[{"type": "ballista", "at": "fore"}]))
    broken = {"card": "Heron", "damage": {"weapons": ["scorpion", "ballista"]}, "log": ["Ran aground."]}
    write("fleets/red.yaml", fleet(units=[broken, {"card": "Star Phoenix", "names": ["Pride", "Joy"]}]))
    page = visit(address)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    go(page, "Fleets and battles")
    go(page, re.compile(r"\bRed\b"))

    expect(field(page, "Ballista, of 1")).to_have_value("1")
    button(page, "Remove scorpion").click()
    expect(page.locator(".histories")).to_contain_text("Weapons 1 of 1 (ballista)")

    page.get_by_role("group", name="Vessel 2").locator("summary").click()
    button(page, "Split off Joy").click()
    joy = page.get_by_role("group", name="Vessel 3")
    button(joy, "Enter damage").click()
    field(joy, "SR, of 120").fill("45")
    field(joy, "Port, of 3").fill("2")
    field(joy, "Commander fallen").check()
    expect(page.locator(".histories")).to_contain_text("Joy Lost: SR 45 of 120 · Masts 2 of 9 (port ×2) · Commander")

    # A new Heron is whole, and does not join the damaged one.
    page.get_by_role("button", name=re.compile("^Add Heron")).click()
    expect(page.get_by_role("group", name="Vessel 4")).to_be_visible()
    saved(page)
    assert units()[:3] == [
        broken | {"damage": {"weapons": {"ballista": 1}}},
        {"card": "Star Phoenix", "names": ["Pride"]},
        {"card": "Star Phoenix", "names": ["Joy"], "damage": {"sr": 45, "masts": {"port": 2}, "commander": "fallen"}},
    ]
    expect(field(joy, "SR, of 120")).to_have_value("45")
    sound(page)

    button(page, "Copy as text").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert "  Log 1: Ran aground." in page.evaluate("navigator.clipboard.readText()").splitlines()
