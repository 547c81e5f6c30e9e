"""Invented ships, in the layouts that homebrew, AD&D, Pathfinder and the 3.5 edition give them."""

import re
from pathlib import Path

import pytest

from tests.games.calidar.convert import samples
from tests.games.calidar.convert.samples import armament

SHIPS = Path(__file__).with_name("ships")
TUB = "Tub\nLength: 200 ft.\nAC: 15\nHP: 300\nCrew: 20\nSpeed: 60 ft.\n"


def figures(ship):
    return ship["length"], ship.get("override", {}).get("mv", {}).get("value"), armament(ship)


# A round of 40 seconds in hexes of 100 ft makes MV a fifteenth of the feet moved in 6 seconds, and at most 10.
@pytest.mark.parametrize(
    ("file", "right"),
    {
        "pathfinder-vehicle.txt": {"Gull's Ransom": (75, 10, {})},
        "third-run-together.txt": {"Dunlin": (60, 2, {}), "Sky Dunlin": (300, 7, {})},
        "third-labelled.txt": {"Knot": (70, 1, {})},
        "adnd-wiki.txt": {"Paper Wasp": (80, 3, {"ram": 1, "ballista": 1})},
        "adnd-book.txt": {
            "Thistledown": (200, None, {"ram": 1, "ballista": 2, "light catapult": 2}),
            "Burr": (520, None, {"heavy catapult": 1, "ballista": 3}),
        },
        "homebrew.md": {
            "The Wandering Albatross": (90, 5, {"ballista": 2, "cannon": 1}),
            "Little Auk": (40, 4, {"ballista": 2, "cannon": 2}),
        },
        "one-line.txt": {"Sky Tub": (90, 3, {})},
        "table-down.md": {"Linnet": (100, 6, {"ballista": 2})},
        "tables-across.md": {"Pipit": (70, 3, {"ballista": 2})},
        "as-a-creature.txt": {"Stonechat": (30, 4, {"ballista": 1})},
        "own-labels.txt": {"Redpoll": (120, 9, {"cannon": 4, "scorpion": 2})},
        "hull-labels.txt": {"Siskin": (85, 5, {})},
        "adnd.csv": {"Serin": (110, 4, {"ballista": 2, "light catapult": 1})},
        "adnd.json": {"Wren": (150, 4, {"ballista": 2, "heavy catapult": 1})},
        "adnd-two-columns.txt": {"Pikefish": (180, None, {"ram": 1, "ballista": 2, "heavy catapult": 1})},
        "pathfinder-armed.txt": {"Red Tern": (90, 6, {"scorpion": 4, "light catapult": 1})},
        "weapon-labels.txt": {"Tern": (150, 4, {"cannon": 8, "ballista": 2, "light catapult": 2})},
        "weapon-columns.csv": {"Mistral": (100, 4, {"cannon": 4})},
        "old-school.txt": {"Sky Galleon": (150, 8, {"ballista": 4})},
        "price-list.md": {"Puffin": (100, 5, {}), "Dabchick": (20, 1, {})},
    }.items(),
)
def test_each_ship_has_its_length_speed_and_weapons(convert, file, right):
    run = convert((SHIPS / file).read_bytes())
    ships = {name: figures(card) for name, card in run.monsters.items() if card["kind"] == "ship"}
    assert (run.code, ships) == (0, right)


def test_the_speed_is_marked_as_a_guess_and_sets_the_mv(convert):
    run = convert(samples.PATHFINDER_SHIP)
    assert "value: 6  # a guess from its speed, 60 ft. (muscle)" in run.text
    assert run.out.split()[-1] == "6"


@pytest.mark.parametrize("speed", ["80 + 2d10", "120 miles per day", '24"'])
def test_a_speed_that_cannot_be_read_is_refused(convert, speed):
    run = convert(TUB.replace("60 ft.", speed))
    assert (run.code, run.texts, "Tub: cannot read a speed from" in run.err) == (1, {}, True)


def test_a_rating_that_cannot_be_read_leaves_mv_to_the_rules(convert):
    run = convert(TUB.replace("Speed: 60 ft.", "Ship's Rating: 1 to 3 by helm"))
    assert ("override" in run.ship, "cannot read its speed, '1 to 3 by helm'" in run.err) == (False, True)


@pytest.mark.parametrize(
    ("weapons", "right"),
    [
        ("6 cannons per side, 2 ballistae on the aft deck", {"cannon": 12, "ballista": 2}),
        ("Cannons (2 per side)", {"cannon": 4}),
        ("4 12-pounder guns (2 a side)", {"cannon": 4}),
        ("\nPort: 3 ballistae\nStarboard: 3 ballistae\nFore: 1 mangonel", {"ballista": 6, "light catapult": 1}),
        ("Port and starboard: 3 ballistae each", {"ballista": 6}),
        ("ballista (may be replaced with a catapult)", {"ballista": 1}),
        ("2 ballistas (2d6, crew 2 each) 1 catapult (3d10, crew 3)", {"ballista": 2, "light catapult": 1}),
        ("\n2 Ballistae - +6 to hit, 3d10 piercing\n4 Cannons: 8d10 bludgeoning", {"ballista": 2, "cannon": 4}),
        ("None (a trader)", {}),
    ],
)
def test_a_list_of_weapons_is_read_whole(convert, weapons, right):
    run = convert(f"{TUB}Weapons: {weapons}")
    assert (armament(run.ship), run.err) == (right, "")


def test_a_place_holds_for_its_clause_and_two_places_share_the_weapons(convert):
    run = convert(f"{TUB}Weapons: Aft: 1 cannon, 1 trebuchet; Ballista x2 (fore and aft)")
    places = [weapon[:2] for weapon in run.weapons]
    assert places == [("cannon", "aft"), ("trebuchet", "aft"), ("ballista", "fore"), ("ballista", "aft")]


@pytest.mark.parametrize(
    "line",
    [
        "Weapons: Up to 6 Large siege engines, or up to 4 Huge ones",
        "Weapons: Has room for 4 ballistae",
        "Weapons: 2 ballistae or 1 catapult",
        "Weapons: 2 ballistae with 1 catapult",
        "Mounts: 2 light and 1 heavy",
    ],
)
def test_what_a_ship_could_carry_stays_as_text(convert, line):
    run = convert(TUB + line)
    assert (armament(run.ship), run.abilities) == ({}, {"Armament": f"{line.removeprefix('Weapons: ')}."})
    assert "does not say just what it carries" in run.err


@pytest.mark.parametrize("text", ["Max Beam: 20", "\nTwo ballistae were lost.", "\nSome carry\n4 ballistae instead."])
def test_other_words_add_no_weapons(convert, text):
    assert armament(convert(f"Tub\nWeapons: 1 cannon\n{TUB[4:]}{text}").ship) == {"cannon": 1}


def test_a_sentence_below_the_weapons_is_none_of_them(convert):
    assert armament(convert(f"{TUB}Weapons: 1 cannon\n\nHer old ram was sold.").ship) == {"cannon": 1}


def test_weapons_with_no_count_are_reported(convert):
    assert "cannot tell how many 'several cannons' it has" in convert(f"{TUB}Weapons: several cannons").err


def test_only_a_weapon_of_another_name_is_a_guess(convert):
    text = convert(f"{TUB}Weapons: 2 ballistae, 1 mangonel").text
    assert re.findall(r"type: (.*?)  # a guess", text) == ["light catapult"]


def test_an_adnd_ships_material_and_helm(convert):
    ship = convert(samples.ADND_SHIP).ship
    assert (ship["hull"], ship["magic"], "sails" in ship) == ("ironclad", True, False)


def test_a_pathfinder_wagon_is_no_skyship(convert):
    run = convert("Ox Wain\nLarge land vehicle\nSquares 4 (10 ft. by 10 ft.)\nAC 9; Hardness 5\nhp 60 (29)")
    assert (run.texts, "Ox Wain: it cannot be a skyship, since it travels only on land" in run.err) == ({}, True)


def test_a_ship_with_no_name_is_called_a_ship(convert):
    run = convert(samples.ADND_SHIP.partition("\n")[2])
    assert (run.code, run.texts, "this ship has no name" in run.err) == (1, {}, True)


@pytest.mark.parametrize("line", ["Length: 30 ft.", "Beam: +5 to hit, 2d6 fire", "Crew. It has 4 riders."])
def test_one_of_a_ships_words_makes_no_ship_of_a_creature(convert, line):
    assert convert(samples.FIFTH_2024.replace("CR 2", f"{line}\nCR 2")).monster["kind"] == "monster"


@pytest.mark.parametrize(
    "text",
    [
        "Mate\nMedium humanoid, lawful evil\nArmor Class 15\nHit Points 65\nSpeed fly 30 ft.\nCrew: 12 bandits",
        "Whale\nHuge beast, unaligned\nAC 13\nHP 186 (12d20 + 60)\nSpeed fly 50 ft.\nLength 90 ft.\nCargo 5 tons",
        "Horror\nArmor Class: 2\nHit Dice: 7\nMove: fly 120' (40')\nBeam: 60' long\nHelm: glows red",
        "Idol CR 5\nN Large construct\nAC 15, touch 9\nhp 52 (4d10+30)\nHardness 5\nSpeed fly 40 ft.\nLength 12 ft.",
        "Name,Type,AC,HP,Speed,Passengers\nPegasus,celestial,12,59,fly 90 ft.,1",
        "Name,Type,AC,HP,Speed\nGhost Ship,undead,15,200,fly 40 ft.",
    ],
)
def test_a_creature_with_a_ships_words_is_still_a_creature(convert, text):
    assert convert(text).monster["kind"] == "monster"


@pytest.mark.parametrize(
    "text",
    [
        "Name,Type,AC,HP,Speed,Crew,Length\nEmber,Elemental sloop,15,300,60 ft,10,100 ft",
        "Oak\nHuge plant, unaligned\nAC 15\nHP 310 (20d20+100)\nSpeed fly 50 ft.\nCrew 20\nCargo 10 tons",
        "Shag\nArmor Class 15\nHit Points 300 (damage threshold 15)\nSpeed fly 40 ft.",
        "Skua (airship)\nAC 14\nHP 180\nSpeed 70 ft. (fly)",
        "Old Oak\nArmor Class 15\nHit Points 310 (20d20+100)\nSpeed fly 50 ft.\nCrew Capacity 20\nCargo Space 10 tons",
    ],
)
def test_a_ship_is_told_by_its_words(convert, text):
    assert convert(text).ship["kind"] == "ship"
