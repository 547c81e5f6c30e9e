"""Tetra-cube, CritterDB, Improved Initiative, Fight Club and Open5e v2's fixtures."""

import json
from pathlib import Path

import pytest

from cardgen.games.calidar.convert.common import limits

PECK = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) acid damage."
BREATH = "Each creature in a 30-foot cone makes a DC 13 save, taking 21 (6d6) cold damage on a failure."
FIGURES = ("5e", 72, 14, 60)
ROWS = [("Peck", 1, "1d8+3 acid")]
TETRA = {
    "name": "Gale Kite",
    "size": "large",
    "type": "beast",
    "hitDice": 6,
    "armorName": "none",
    "shieldBonus": 0,
    "natArmorBonus": 3,
    "otherArmorDesc": "19 (wards)",
    "speed": 10,
    "flySpeed": 60,
    "hpText": "9 (2d8)",
    "speedDesc": "fly 25 ft.",
    "strPoints": 16,
    "dexPoints": 18,
    "conPoints": 14,
    "cr": "5",
    "shortName": "kite",
}


@pytest.mark.parametrize(
    ("changes", "figures"),
    [
        ({}, FIGURES),
        ({"armorName": "natural armor", "shieldBonus": 2}, ("5e", 72, 19, 60)),
        ({"armorName": "mage armor"}, FIGURES),
        ({"armorName": "studded leather"}, ("5e", 72, 16, 60)),
        ({"armorName": "hide armor"}, FIGURES),
        ({"armorName": "plate"}, ("5e", 72, 18, 60)),
        ({"armorName": "other", "customHP": True, "customSpeed": True}, ("5e", 16, 19, 25)),
    ],
)
def test_tetra_cube_works_out_its_figures(convert, changes, figures):
    assert convert(TETRA | changes).figures == figures


@pytest.mark.parametrize(("changes", "bonus"), [({}, 3), ({"cr": "*", "customProf": 5}, 5)])
def test_tetra_cubes_codes(convert, changes, bonus):
    odd = {"name": "Odd", "desc": "The [MON] has DC [CON SAVE], [DEX ATK], [STR], [2D6] and [str 1d4 - 1]. [Hm]"}
    hidden = {"legendaries": [{"name": "Soar", "desc": "Up."}], "damagetypes": [{"name": "cold", "type": "i"}]}
    run = convert(TETRA | changes | hidden | {"abilities": [odd]})
    assert run.abilities == {
        "Immune": None,
        "Odd": f"The kite has DC {10 + bonus}, +{4 + bonus}, +3, 7 (2d6) and 4 (1d4+2). [Hm]",
    }
    assert run.effects == [{"immune": ["cold"]}]


def test_a_folder_takes_monster_and_xml_files(convert):
    Path("in").mkdir()
    Path("in/kite.monster").write_text(json.dumps(TETRA))
    Path("in/all.xml").write_text(compendium().replace("Gale", "Dusk"))
    assert set(convert(None, "in").monsters) == {"Gale Kite", "Dusk Kite"}


def test_a_critterdb_bestiary(convert):
    stats = {
        "size": "Large",
        "race": "Beast",
        "armorClass": 14,
        "numHitDie": 6,
        "speed": "fly 60 ft.",
        "abilityScores": {"strength": 16, "constitution": 14},
        "additionalAbilities": [{"name": "Keen", "description": "It <i>sees</i>."}],
        "actions": [{"name": "Peck", "description": PECK}],
        "legendaryActions": [{"name": "Soar", "description": "Up."}],
    }
    run = convert({"name": "My Birds", "creatures": [{"name": "Gale Kite", "flavor": {}, "stats": stats}]})
    assert (run.monster["name"], run.figures, run.rows) == ("Gale Kite", FIGURES, ROWS)
    assert run.abilities == {"Keen": "It sees.", "Legendary: Soar": "Up."}


@pytest.mark.parametrize("pack", [json.dumps, dict])
def test_an_improved_initiative_backup(convert, pack):
    kite = {
        "Name": "Gale Kite",
        "HP": {"Value": 45, "Notes": "(6d10+12)"},
        "AC": {"Value": 14},
        "Speed": ["fly 60 ft."],
        "Actions": [{"Name": "Peck", "Content": PECK}, {"Name": "Hail", "Content": BREATH, "Usage": "Recharge 5-6"}],
    }
    hero = {"Name": "Ann", "StatBlock": kite | {"Name": "Ann"}}
    run = convert({"ImprovedInitiative.Creatures.a1": pack(kite), "PersistentCharacters.b2": pack(hero)})
    assert (run.figures, run.rows[:1], run.reaches["Hail"]) == (FIGURES, ROWS, (True, "0-1", "5-6"))


def compendium(more=""):
    figures = "<name>Gale Kite</name><size>L</size><ac>14</ac><hp>45 (6d10+12)</hp><speed>fly 60 ft.</speed>"
    return f"<compendium><spell><name>Fog</name></spell><monster>{figures}{more}</monster></compendium>"


def test_fight_club(convert):
    run = convert(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        + compendium(
            "<trait><name>Keen</name><text>It sees.</text><text>It hears &amp; smells.</text></trait>"
            "<trait><name>Source</name><text>Sky Book p. 4</text></trait><immune>cold</immune>"
            f"<action><name>Peck</name><text>{PECK}</text><attack>Peck|5|9d9</attack></action>"
            "<action><name>Spur</name><attack>Spur|+5|1d4+3</attack></action>"
            f"<action><name>Hail</name><recharge>D5</recharge><text>{BREATH}</text></action>"
        )
    )
    assert (run.figures, run.monster["size"], run.monster["credit"]) == (FIGURES, "horse", "Sky Book p. 4")
    assert run.rows == [*ROWS, ("Spur", 1, "1d4+3"), ("Hail", 1, "6d6 cold")]
    assert (run.reaches["Hail"][2], run.abilities) == (
        "5-6",
        {"Keen": "It sees.\nIt hears & smells.", "Immune": None},
    )
    assert run.effects == [{"immune": ["cold"]}]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('<!DOCTYPE compendium [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + compendium("<type>&b;</type>"), "entities"),
        ('<!DOCTYPE compendium [<!ENTITY a SYSTEM "source">]>' + compendium("<type>&a;</type>"), "entities"),
        ("\n\n" + compendium("\n<type>fish & fowl</type>"), "source:4: error: this is not valid XML"),
        (compendium()[:-9], "not valid XML"),
        (compendium("<a>" * 100 + "</a>" * 100), "60 levels"),
    ],
)
def test_unsound_xml_is_refused(convert, source, cause):
    run = convert(source)
    assert (run.code, run.texts, cause in run.err) == (1, {}, True), run.err


def test_xml_has_a_size_limit(convert, monkeypatch):
    monkeypatch.setattr(limits, "XML_BYTES", 100)
    assert "MB for XML" in convert(compendium()).err


def test_open5e_v2_fixtures_in_any_order(convert):
    creature = {"name": "Gale Kite", "size": "large", "armor_class": 14, "hit_points": 45, "hit_dice": "6d10 + 12"}
    hail = {"name": "Hail", "desc": BREATH, "uses_type": "RECHARGE_ON_ROLL", "uses_param": 5, "order": 2}
    tables = {
        "Creature": {"kite": creature | {"fly": 60.0, "walk": 10.0, "swim": None, "document": "sky", "unit": None}},
        "CreatureAction": {
            "kite_hail": hail | {"parent": "kite", "action_type": "ACTION"},
            "kite_peck": {"name": "Peck", "desc": PECK, "parent": "kite", "action_type": "ACTION", "order": 1},
            "hog_gore": {"name": "Gore", "desc": PECK, "parent": "hog", "action_type": "ACTION"},
        },
        "CreatureActionAttack": {"a": {"parent": "kite_peck", "damage_die_count": 9, "damage_die_type": "D4"}},
        "CreatureTrait": {"kite_keen": {"name": "Keen", "desc": "It sees.", "parent": "kite"}},
        "Document": {"sky": {"name": "Sky Book", "author": "Kite Press"}},
    }
    Path("in").mkdir()
    for name, rows in tables.items():
        fixture = [{"model": f"api_v2.{name.lower()}", "pk": key, "fields": row} for key, row in rows.items()]
        Path(f"in/{name}.json").write_text(json.dumps(fixture))
    assert "Name CreatureAction.json" in convert(None, "in/Creature.json").err
    run = convert(None, "in")
    assert (run.figures, run.rows, run.err) == (FIGURES, [*ROWS, ("Hail", 1, "6d6 cold")], "")
    assert (run.reaches["Hail"][2], run.abilities) == ("5-6", {"Keen": "It sees."})
    assert run.monster["credit"] == "Sky Book, Kite Press"
    assert "lack their traits" in convert(None, "in/CreatureAction.json", "in/Creature.json", "--force").err
