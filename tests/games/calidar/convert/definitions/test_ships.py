"""Vehicles become Calidar ships. The fixture fails any that `check --strict` would."""

import pytest

from tests.games.calidar.convert.samples import BOLT, SALTMARSH, SPELLJAMMER, STONE

KITE = (
    "Gale Kite\nLarge beast, unaligned\nArmor Class 14\nHit Points 45 (6d10 + 12)\nSpeed fly 60 ft.\nKeen. It sees.\n"
)
HERON_WEAPONS = [
    ("ram", "fore", None, 1),
    ("ballista", "midship", "both", 1),
    ("ballista", "aft", None, 1),
    ("light catapult", "aft", None, 1),
]


def marked_up(text):
    lines = text.splitlines()
    rows = [f"| **{line.replace(': ', ':** ').replace(' Cargo', ' | **Cargo')} |" for line in lines[1:2]]
    rest = [f"### {line}" if "(Crew" in line or line == "Blunt Ram" else line for line in lines[2:]]
    return "\n".join([f"## {lines[0]}", "| | |", "|---|---|", *rows, "", *rest])


@pytest.mark.parametrize(
    "text",
    [
        SPELLJAMMER,
        SPELLJAMMER.replace(" Cargo", "\tCargo").replace(" Keel", "\tKeel"),
        SPELLJAMMER.replace("\n", "\n\n"),
        SPELLJAMMER.replace("Class:", "Class").replace("Points:", "Points").replace("Beam:", "Beam"),
        marked_up(SPELLJAMMER),
    ],
    ids=["plain", "tabs", "spaced", "no colons", "markdown"],
)
def test_a_spelljammer_as_text(convert, text):
    run = convert(text)
    ship = run.ship
    assert (ship["name"], ship["length"], ship["hull"], ship["magic"]) == ("Glass Heron", 120, "ironclad", True)
    assert (run.weapons, run.err) == (HERON_WEAPONS, "")


def test_every_guess_is_commented_and_the_sources_figures_are_kept(convert):
    text = convert(SPELLJAMMER).text
    guessed = [
        line for line in text.splitlines() if line.strip(" -").startswith(("hull", "magic", "type: light", "at: mid"))
    ]
    assert all("# a guess" in line for line in guessed)
    for figure in ("19 (metal)", "250", "Threshold: 15", "55 ft.", "25,000 gp", "Crew: 11", "16 (3d10)", "25 ft."):
        assert figure in text


def test_a_sea_ship_as_text(convert):
    run = convert(SALTMARSH)
    ship = run.ship
    assert (ship["length"], ship["oars"], ship["sails"], "magic" in ship) == (
        130,
        "war",
        {"sets": 4, "masts": 3},
        False,
    )
    assert run.weapons == [
        ("ballista", "midship", "both", 1),
        ("ballista", "fore", "both", 1),
        ("light catapult", "aft", None, 1),
    ]
    assert (run.abilities, run.err) == ({"Shallow Draft": "She can cross any reef."}, "")
    assert "does not fly; a guess" in run.text


def test_ships_and_monsters_in_one_text(convert):
    run = convert(f"{KITE}{SPELLJAMMER}{SALTMARSH}{KITE.replace('Gale', 'Dusk')}")
    kinds = {name: (card["kind"], len(card.get("abilities", []))) for name, card in run.monsters.items()}
    assert kinds == {
        "Gale Kite": ("monster", 1),
        "Glass Heron": ("ship", 0),
        "Brine Widow": ("ship", 1),
        "Dusk Kite": ("monster", 1),
    }
    assert (run.err, "Converted 2 monsters and 2 ships" in run.out) == ("", True)


def test_weapons_that_are_only_named(convert):
    head = "Tub\nKeel/Beam: 90 ft./20 ft.\nArmor Class: 14\nSpeed: fly 40 ft.\n"
    parts = "Weapons: 2 scorpions, 1 cannon\nTrebuchet\nCrew: 4\nArmor Class: 15\n"
    monsters = convert(head + parts + head.replace("Tub", "Tub Two")).monsters
    assert [weapon["type"] for weapon in monsters["Tub"]["weapons"]] == ["scorpion", "cannon", "trebuchet"]
    assert set(monsters) == {"Tub", "Tub Two"}


def test_a_vehicle_laid_out_like_a_monster(convert):
    head = "Sky Tub\nGargantuan vehicle (60 ft. by 20 ft.)\nArmor Class 13\nHit Points 200\nSpeed fly 80 ft."
    run = convert(f"{head}\nActions\nSpike Thrower. {BOLT}")
    assert (run.ship["length"], run.weapons) == (60, [("ballista", "fore", None, 1)])


def vehicle(**changes):
    base = {"name": "Tub", "vehicleType": "SHIP", "size": "G", "dimensions": ["80 ft.", "20 ft."], "terrain": ["air"]}
    return {"vehicle": [base | changes]}


def test_a_5etools_balloon(convert):
    run = convert(
        vehicle(
            hull={"ac": 15, "hp": 500, "dt": 15},
            control=[{"name": "Balloon", "ac": 12, "hp": 75}],
            movement=[{"name": "Propeller", "speed": [{"mode": "air", "entries": ["80 ft."]}]}],
            weapon=[
                {"name": "Harpoon Gun", "count": 2, "entries": [BOLT]},
                {"name": "Sun Lance", "action": [{"name": "Flash", "entries": [STONE.replace("5d10", "9d10")]}]},
                {"name": "Grabber", "entries": ["{@atk mw} {@hit 8} to hit. {@h}9 ({@damage 2d8}) cold damage."]},
            ],
        )
    )
    assert (run.ship["hull"], run.ship["engine"]) == ("dirigible", True)
    assert run.weapons == [("scorpion", "midship", "both", 1), ("cannon", "fore", None, 1)]
    assert ("'Grabber' matches no Calidar weapon" in run.err, list(run.abilities)) == (True, ["Grabber"])


def test_a_5etools_file_gives_its_monsters_and_its_vehicles(convert, kite):
    assert set(convert(vehicle() | {"monster": [kite()]}).monsters) == {"Tub", "Gale Kite"}


@pytest.mark.parametrize(
    ("dimensions", "length"),
    [(["20 ft.", "95 ft."], 95), (["30 m", "6 m"], 100), (["1,200 ft."], 1200), (["15'", "5'"], 15), (None, 100)],
)
def test_the_length_is_the_keel(convert, dimensions, length):
    run = convert(vehicle(dimensions=dimensions))
    assert (run.ship["length"], "is a guess from its size" in run.err) == (length, dimensions is None)


def test_weapons_with_no_room_are_reported(convert):
    weapons = [{"name": "Ballistae", "count": 9}, {"name": "Ram", "count": 2}, {"name": "Trebuchet"}]
    run = convert(vehicle(dimensions=["40 ft."], weapon=weapons))
    assert run.weapons == [("ram", "fore", None, 1), ("ballista", "midship", "both", 1), ("trebuchet", "aft", None, 1)]
    assert "7 of its 9 'Ballistae' left off: 40 ft has room for 4" in run.err
    assert "a ship has one ram" in run.err


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"vehicleType": "INFWAR", "terrain": ["land"], "speed": 100}, "it travels only on land"),
        ({"terrain": ["sea"], "speed": {"walk": 30, "swim": 30}, "vehicleType": "OBJECT"}, "nothing shows that it"),
        ({"dimensions": ["3 ft."]}, "it is 3 ft long"),
        ({"dimensions": ["3,100 ft."]}, "it is 3,100 ft long"),
        ({"dimensions": None, "size": "M"}, "it is only Medium"),
    ],
)
def test_a_vehicle_that_cannot_be_a_skyship(convert, changes, cause):
    run = convert(vehicle(**changes))
    assert (run.code, run.texts, "Left out 1 vehicle" in run.out) == (1, {}, True)
    assert f"Tub (record 1): it cannot be a skyship, since {cause}" in run.err


def test_a_war_machine_as_text(convert):
    run = convert(
        "Devil Cart\nLarge vehicle (500 lb.)\nCreature Capacity 1\nArmor Class 23\nHit Points 30\nSpeed 120 ft."
    )
    assert "Devil Cart: it cannot be a skyship" in run.err


@pytest.mark.parametrize(
    "source",
    [
        "Tub\nGargantuan Object\nAC 13\nHP 300\nSpeed Fly 80 ft.\nCrew: 10\nPassengers: 20",
        "Tub\nArmor Class\n13\nHit Points\n120\nKeel\n100 ft.\nBeam\n15 ft.\nSpeed\nfly 50 ft.",
        {"name": "Tub", "vehicleType": "ELEMENTAL_AIRSHIP", "terrain": ["air"], "hull": {"ac": 15, "hp": 300}},
        "Name,AC,HP,Speed,Crew,Length\nTub,15,300,fly 40,12,100",
        {"name": "Tub", "size": "Gargantuan", "type": "vehicle", "ac": 14, "hp": 100, "speed": "fly 60 ft."},
    ],
)
def test_a_ship_with_few_marks_is_still_no_monster(convert, source):
    assert convert(source).ship["length"] == 100


def test_a_length_in_an_unknown_unit_is_refused(convert):
    assert "cannot read a length from '3 miles'" in convert(vehicle(dimensions=["3 miles"])).err


@pytest.mark.parametrize(
    "system",
    [
        {"vehicleType": "water", "traits": {"size": "grg", "dimensions": "(70 ft. by 20 ft.)"}},
        {"details": {"type": "water"}, "traits": {"size": "grg", "keel": {"value": 21, "units": "m"}}},
    ],
    ids=["3.x", "5.2"],
)
def test_a_foundry_vehicle(convert, system):
    shot = {"actionType": "rwak", "range": {"value": 120, "long": 480}, "damage": {"parts": [["3d10", "piercing"]]}}
    items = [
        {"name": "Sails", "type": "equipment", "system": {"armor": {"value": 12}, "hp": {"max": 100}}},
        {"name": "Deck Bow", "type": "weapon", "system": shot | {"quantity": 2}},
    ]
    attributes = {"ac": {"flat": 17}, "hp": {"max": 300, "dt": 15}}
    run = convert({"name": "Tub", "type": "vehicle", "system": system | {"attributes": attributes}, "items": items})
    assert (run.ship["length"], run.ship["hull"], run.ship["sails"]) == (70, "warship", {"sets": 2, "masts": 3})
    assert [weapon[0] for weapon in run.weapons] == ["ballista"]
    assert "Hit points: 300" in run.text


def test_a_table_of_ships(convert):
    run = convert('Ship,AC,HP,Keel (m),Speed,Weapons\nTub,15,300,27,fly 40 ft.,"two ballistae, 1 heavy catapult"')
    assert run.ship["length"] == 90
    assert run.weapons == [("ballista", "midship", "both", 1), ("heavy catapult", "fore", None, 1)]
