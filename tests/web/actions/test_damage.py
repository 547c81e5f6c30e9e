"""Damage in a fleet's form, and edits that must not lose it."""

from pathlib import Path

import pytest

from tests.support import ship

RED, HERON = "fleets/red.yaml", "ships/heron.yaml"
FLEET = """kind: fleet
name: Red
units:
  - Roc
  - card: Heron
    name: Pride
    damage: {sr: 45, weapons: [ballista, scorpion]}  # at the Lode
    log: [Took the Petrel.]
"""
DAMAGE = "    damage: {sr: 45, weapons: [ballista, scorpion]}  # at the Lode\n"
WEAPONS = [{"type": "ballista", "at": "fore"}, {"type": "scorpion", "at": "aft"}]


@pytest.fixture(autouse=True)
def files(editor, write):
    write(HERON, ship(length=120, weapons=WEAPONS))
    write(RED, FLEET)
    editor.ask("project")


def test_renaming_the_card_or_the_vessel_and_moving_her_keep_the_damage(editor):
    assert editor.save(HERON, ("set", ["name"], "Egret"))["notes"] == []
    check = editor.save(RED, ("set", ["units", 1, "names", 0], "Joy"), ("move", ["units", 1], 0))
    assert "card: Egret" in (text := Path(RED).read_text())
    assert DAMAGE in text
    first = check["fleet"]["vessels"][0]
    assert (first["name"], first["log"]) == ("Joy", ["Took the Petrel."])
    assert first["state"].startswith("Lost: SR 45 of 120 · Weapons 2 of 2 (ballista, scorpion).")
    assert "Log 1: Took the Petrel." in check["fleet"]["text"]


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (("remove", ["weapons", 0]), "there is no 'ballista' among the weapons of 'Pride'"),
        (("set", ["length"], "40"), "'Pride' has lost 45 of her SR, but has only 40"),
        (
            ("set", ["override", "sr"], {"value": "45", "why": "Rotten"}),
            "'Pride' is left out of battles, since she has no SR left",
        ),
    ],
)
def test_an_edit_to_her_card_keeps_the_damage_and_tells_of_the_conflict(editor, write, edit, words):
    write(HERON, ship(length=120, magic=True, sails=None, weapons=WEAPONS))
    (note,) = editor.save(HERON, edit)["notes"]
    assert (note["severity"], note["message"]) == ("warning", f"In the fleet 'Red', {words}.")
    assert "open 'Red'" in note["hint"]
    assert Path(RED).read_text() == FLEET


def test_the_conflict_is_told_straight_after_the_card_is_renamed(editor):
    editor.save(HERON, ("set", ["name"], "Egret"))
    assert "is no 'ballista'" in editor.save(HERON, ("remove", ["weapons", 0]))["notes"][0]["message"]


def test_the_conflict_is_told_on_a_variants_base_and_on_no_other_card(editor, write):
    write("ships/b.yaml", "name: Egret\nlike: Heron\n")
    write("ships/c.yaml", ship(name="Stork"))
    write(RED, FLEET.replace("card: Heron", "card: Egret"))
    editor.ask("project")
    assert "is no 'ballista'" in editor.save(HERON, ("remove", ["weapons", 0]))["notes"][0]["message"]
    assert editor.notes("ships/c.yaml") == []


@pytest.mark.parametrize("edit", [("set", ["units", 1, "count"], "2"), ("set", ["units", 1, "card"], "Roc")])
def test_a_change_to_her_unit_that_conflicts_is_not_saved(editor, edit):
    reply = editor.ask("save", **editor.request(RED, edit))
    assert not reply.get("saved")
    assert {tuple(note["key"][:3]) for note in reply["check"]["notes"]} == {("units", 1, "damage")}
    assert Path(RED).read_text() == FLEET


def test_the_boxes_show_what_fits_and_list_what_does_not(editor):
    damage = {"SR": "45", "hull": "3", "masts": "99", "weapons": {"trebuchet": "1", "scorpion": "1"}}
    boxes = editor.ask("damage", game="calidar", card="Heron", damage=damage)
    tracks = {own["name"]: own for own in boxes["tracks"]}
    assert (tracks["SR"]["lost"], tracks["SR"]["size"], boxes["strays"]) == (45, 120, ["hull", "masts"])
    assert [(own["key"], own["lost"]) for own in tracks["weapons"]["parts"]] == [("ballista", 0), ("scorpion", 1)]
    assert tracks["weapons"]["strays"] == ["trebuchet"]


def test_two_tabs_losses_on_one_track_are_merged(editor):
    def values(**weapons):
        unit = {"card": "Heron", "names": ["Pride"], "damage": {"sr": "45", "weapons": weapons}}
        return {"kind": "fleet", "name": "Red", "units": [{"card": "Roc"}, unit | {"log": ["Took the Petrel."]}]}

    address = {"file": RED, "index": 0, "name": "Red"}
    # The other tab has added the scorpion, and this one has repaired the ballista and lost a ram.
    reply = editor.ask("merge", address=address, base=values(ballista="1"), mine=values(ram="1"))
    assert [(own["key"][2:], own["value"]) for own in reply["edits"]] == [
        (["damage", "weapons"], {"scorpion": "1", "ram": "1"})
    ]


def test_a_fleet_of_wrecks_still_opens(editor):
    check = editor.save(RED, ("set", ["units", 0, "wrecked"], True), ("set", ["units", 1, "wrecked"], True))
    assert (check["fleet"]["vessels"], [own["name"] for own in check["fleet"]["absent"]]) == ([], ["Roc", "Pride"])
    assert not any(own["hasErrors"] for own in editor.ask("project")["entries"])
