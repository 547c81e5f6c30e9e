"""Effects, elements, and a variant's changes, in cells."""

import pytest

import cardgen
from tests.support import as_yaml, only_card, ship

ABILITIES = [
    {"name": "Runes", "effects": {"ar": 10, "turn": -1, "immune": ["fire", "cold"], "resists": ["acid"]}},
    {"name": "Gilded (in parts)", "text": "It gleams; Look: gold (effects: none)."},
    {"name": "Troll wood", "text": "It knits.\nSlowly.", "effects": {"mends": 2}},
]
WEAPONS = [{"type": "ballista", "at": "fore", "element": "fire", "area": True, "recharge": "5-6", "starfolk": True}]


@pytest.mark.parametrize("style", ["csv", "xlsx"])
def test_they_read_back_from_an_export(write, run, style):
    fields = {"heroes": {"epic": 1}, "crew_life": 25, "armor": "dragon scales", "element": "cold"}
    changes = {"add": {"abilities": ABILITIES[:1]}, "remove": {"abilities": ["Runes"], "weapons": [{"at": "fore"}]}}
    write("ships/a.yaml", ship(abilities=ABILITIES, weapons=WEAPONS, **fields))
    write("ships/b.yaml", as_yaml(name="Egret", like="Heron", **changes))
    run("export", style, "ships")
    written, read = ([card.revision for card in cardgen.load(path)] for path in ("ships", f"cards.{style}"))
    assert read == written


@pytest.mark.parametrize(
    "columns",
    [
        'Abilities\nHeron,120,yes,"Runes: They glow. (effects: AR +10; immune: fire, cold)"',
        'Abilities\nHeron,120,yes,"Old; Runes: They glow (Effects: ar: 10, immune: flame, frost); Gilded"',
        'Ability,Text,Effects\nHeron,120,yes,Runes,They glow.,"ar 10; immune: fire, cold"',
    ],
)
def test_effects_follow_an_ability(write, columns):
    card = only_card(write("a.csv", f"Name,Length,Magic,{columns}\n"))
    assert (card.effects["ar"], card.effects["immune"]) == (10, ["cold", "fire"])
    assert [own.text.rstrip(".") for own in card.abilities if own.effects] == ["They glow"]


def test_an_element_is_not_taken_out_of_a_name_or_of_damage(write):
    attacks = "Breath of fire 3d6; Bite 1d8 plus 1d6 fire; Claw 1d4 (element: cold)"
    card = only_card(write("a.csv", f"Name,Size,SR,AR,MV,Attacks\nDrake,large,20,10,4,{attacks}\n"))
    found = {own["name"]: own["damage"]["elements"] for own in card.attacks}
    assert found == {"Breath of fire": {}, "Bite": {"fire": 3.5}, "Claw": {"cold": 2.5}}


def test_an_element_column_after_a_weapon_is_the_weapons(write):
    card = only_card(
        write("a.csv", "Name,Length,Magic,Armor,Weapon,Element\nHeron,120,yes,scales,ballista fore,acid\n")
    )
    assert (card.weapons[0]["damage"]["text"], card.traits["scales"]) == ("Hi+6 acid", "fire")
