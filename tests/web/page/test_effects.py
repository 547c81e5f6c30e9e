"""Effects, and a variant's changes to its base's lists, in the editor's forms."""

from playwright.sync_api import expect

import cardgen
from tests.support import as_yaml, ship
from tests.web.page.pages import button, field, figure, go, saved, sound


def choose(page, group, label):
    select = field(page, f"{group}: one to add")
    select.select_option(label=label)
    select.locator("xpath=following-sibling::button").click()


def test_a_variant_loses_a_weapon_and_gains_an_ability_with_effects(visit, address, write):
    write("ships/heron.yaml", ship(weapons=[{"type": "ballista", "at": "fore"}, {"type": "scorpion", "at": "aft"}]))
    write("ships/egret.yaml", as_yaml(name="Egret", like="Heron"))
    go(page := visit(address), "Egret")
    expect(figure(page, "SR")).to_have_text("120")

    choose(page, "Removed from its base", "Weapons")
    removed = page.get_by_role("group", name="Removed from its base")
    button(removed, "Add a weapon").click()
    field(removed, "Type").select_option(label="Cannon")
    expect(removed.locator(".remark.error")).to_contain_text("It has: ballista; scorpion.")
    field(removed, "Type").select_option(label="Ballista")

    choose(page, "Added to its base", "Abilities")
    added = page.get_by_role("group", name="Added to its base")
    button(added, "Add an ability").click()
    field(added, "Name").fill("Runes")
    choose(page, "Effects", "SR")
    field(added, "SR").fill("15")
    choose(page, "Effects", "Immune to")
    field(added, "Fire").check()
    expect(figure(page, "SR")).to_have_text("135")
    saved(page)
    page.evaluate("scrollTo(0, 0)")  # so that the toolbar covers no button
    sound(page)

    card = next(card for card in cardgen.load("ships") if card.name == "Egret")
    assert ([own["name"] for own in card.weapons], card.effects["immune"]) == (["scorpion"], ["fire"])
