"""Invented files that each show one way in which sources differ. `faults/expected.json` has their right figures."""

import json
from pathlib import Path

import pytest

from tests.games.calidar.convert.samples import armament

FAULTS = Path(__file__).with_name("faults")
EXPECTED = json.loads((FAULTS / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def fault(convert):
    return lambda name: convert((FAULTS / name).read_bytes(), "--all")


def rows_of(monster):
    return [(row["name"], row.get("count", 1), row.get("damage")) for row in monster.get("attacks", [])]


@pytest.mark.parametrize("name", [name for name, right in EXPECTED.items() if "life_points" in right])
def test_each_monster_has_its_right_figures(fault, name):
    right = EXPECTED[name]
    run = fault(right["file"])
    monster = run.monsters[name]
    assert (run.code, bool(run.err)) == (0, right["file"] == "fly-after-walk.json")
    assert [monster["source"].get(key, 0) for key in ("life_points", "ac", "fly")] == [
        right[key] for key in ("life_points", "ac", "fly")
    ]
    assert monster["size"] == (right["size"] or monster["size"])
    assert rows_of(monster) == rows_of(right)
    assert set(run.monsters) == {other for other, entry in EXPECTED.items() if entry["file"] == right["file"]}


@pytest.mark.parametrize("name", ["Minnow Cutter", "Thistle Sloop"])
def test_a_ship_is_one_ship(fault, name):
    ship = fault(EXPECTED[name]["file"]).ship
    assert (ship["name"], ship["length"]) == (name, EXPECTED[name]["length"])


@pytest.mark.parametrize("name", [name for name, right in EXPECTED.items() if right.get("length")])
def test_each_ship_has_its_length_and_weapons(fault, name):
    right = EXPECTED[name]
    ship = fault(right["file"]).monsters[name]
    assert (ship["kind"], ship["length"], armament(ship)) == (
        "ship",
        right["length"],
        right.get("weapons", armament(ship)),
    )


def test_a_damage_threshold_after_a_slash(fault):
    # 500 hit points, at 3 a foot, to the nearest 10 ft.
    assert [ship["length"] for ship in fault("ship-hp-slash.txt").monsters.values()] == [170, 170]


def test_a_breath_in_brackets_is_an_area(fault):
    assert fault("bracket-breath.json").reaches["Breath"][0]


def test_multiattack_alone_is_a_name(fault):
    assert fault("bare-multiattack.txt").abilities == {"Multiattack": None}


def test_a_trait_with_no_full_stop_does_not_take_in_the_next(fault):
    run = fault("trait-no-stop.txt")
    assert list(run.abilities) == ["Keen Sight", "Dive Attack"]
    assert run.abilities["Keen Sight"].endswith("its sharp sight")


def test_ability_scores_are_not_abilities(fault):
    assert list(fault("improved-initiative.json").abilities) == ["Multiattack"]


def test_a_rider_keeps_its_dice(fault):
    assert fault("rider-dice.json").notes["Tail"] == "Plus heat (1d10 per round)"


def test_a_sign_that_starts_a_line_is_no_bullet(fault):
    assert fault("wrapped-sign.txt").rows == [("Bite", 1, "2d6+4 piercing"), ("Tail", 1, "1d6-1 bludgeoning")]


def test_wrapped_traits_neither_merge_nor_split(fault):
    assert list(fault("wrapped-traits.txt").abilities) == ["Storm Gifts", "Slick Hide"]


@pytest.mark.parametrize("name", ["yards.csv", "flag.csv"])
def test_speeds_in_other_terms(fault, name):
    assert fault(name).figures[-1] == 60


def test_obsidian_blocks_build_on_each_other(fault):
    monsters = fault("obsidian-extends.md").monsters
    assert rows_of(monsters["Elder Drake"]) == [("Bite", 1, "2d6+3 piercing")]
    assert (rows_of(monsters["Toothless Drake"]), monsters["Toothless Drake"]["source"]["life_points"]) == ([], 96)


def test_obsidian_takes_a_quoted_true(fault):
    assert fault("obsidian-quoted.md").figures == ("5e", 20, 12, 60)


def test_each_5etools_version_is_a_monster(fault):
    run = fault("5etools-versions.json")
    monsters = run.monsters
    assert (run.code, len(monsters)) == (0, 10)
    assert [monsters[name]["source"]["fly"] for name in ("Grounded (Winged)", "Prop", "Skilled")] == [60, 30, 120]
    assert rows_of(monsters["Renamed"]) == [("Bill", 1, "3d8+7 piercing")]
    assert monsters["Spelled"]["abilities"] == [{"name": "Spellcasting", "text": "At will: light"}]
    assert monsters["Versioned (Fire)"]["abilities"] == [{"name": "Fire", "text": "burn"}]


def test_foundrys_pathfinder_codes_become_words(fault):
    run = fault("pf2e-codes.json")
    assert run.rows[1] == ("Speed Surge (1/10 minutes)", 1, "2d6+5 fire")
    assert "@" not in run.text
    assert "only Foundry can work out" in run.err


def test_another_language_is_named_as_the_cause(fault):
    run = fault("not-english.md")
    assert (run.code, run.texts, "labels must be in English" in run.err) == (1, {}, True)
