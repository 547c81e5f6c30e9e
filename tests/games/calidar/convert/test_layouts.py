"""The layouts that web pages, PDFs and other apps give a stat block."""

import pytest

from tests.games.calidar.convert.samples import BOLT

FIGURES = "Armor Class 14\nHit Points 45 (6d10 + 12)\nSpeed 10 ft., fly 60 ft.\n"
KITE = f"Gale Kite\nLarge beast, unaligned\n{FIGURES}"
LION = """Crag Lion
Large Magical Beast
Hit Dice: 6d10+18 (51hp)
Speed: 30 ft., fly 70 ft. (average)
AC: 16 (-1 size, +1 Dex, +6 natural)
Attacks: Bite +9 melee, bite +9 melee, 2 claws +7 melee
Damage: Bite 2d6+4, bite 1d8+4, 2 claws 1d4+2/19-20
Face/Reach: 5 ft. by 10 ft./5 ft.
"""
RUN_TOGETHER = (
    "Crag Lion: CR 4; Large magical beast; HD 6d10+18; hp 51; Init +1; Spd 30 ft., fly 70 ft. (average); AC 16, "
    "touch 10, flat-footed 15; Base Atk +6; Grp +14; Atk +9 melee (2d6+4, bite); Full Atk +9 melee (2d6+4, bite) and "
    "+9 melee (1d8+4, bite) and +7 melee (1d4+2, 2 claws); AL N; SV Fort +8, Ref +6, Will +3."
)
PARTS = (
    "Movement: Sails\nArmor Class 12\nHit Points 80;\n"
    f"Weapon: Ballista\nSiege weapon\nArmor Class 15\nHit Points 50\n{BOLT}\n"
)


def action(convert, kite, text):
    return convert(kite(actions=[{"name": "Peck", "desc": text}]))


@pytest.mark.parametrize(
    "text",
    [
        LION,
        LION.replace(": ", ":\n\n"),
        RUN_TOGETHER,
        RUN_TOGETHER.replace("; Init", ";\nInit").replace(" and ", "\nand "),
    ],
    ids=["no touch AC", "values below labels", "run together", "run together and wrapped"],
)
def test_the_third_editions_layouts(convert, text):
    run = convert(text)
    assert (run.monster["name"], run.figures, run.err) == ("Crag Lion", ("3.5e", 78, 16, 70), "")
    assert run.rows == [("Bite", 1, "2d6+4"), ("Bite", 1, "1d8+4"), ("Claws", 2, "1d4+2")]


def test_a_third_edition_ability_ends_where_the_afterword_starts(convert):
    run = convert(f"{LION}Howl (Su): Those near take 2d6 sonic damage.\nSkills: It climbs well.\n")
    assert run.abilities["Howl"] == "Those near take 2d6 sonic damage."
    assert "Crag Lion: 'Howl' has damage dice but does not count as an attack" in run.err


def test_a_shot_takes_its_range_from_its_paragraph(convert):
    text = LION.replace("2 claws +7 melee", "2 claws +7 ranged") + "Claws (Ex): It flings them to a range of 250 feet."
    assert convert(text).reaches["Claws"][1] == "0-3"


def test_shadowdark_with_the_level_in_the_heading(convert):
    block = "## {} (LV 2)\nAC 12, HP 9, ATK 1 nip +2 (1d6), MV near (fly), S -1, D +2, AL N\n- **Shy.** It hides.\n\n"
    run = convert(block.format("Moth") + block.format("Midge"))
    assert (sorted(run.monsters), run.err) == (["Midge", "Moth"], "")
    assert run.monsters["Moth"]["abilities"] == [{"name": "Shy", "text": "It hides."}]


@pytest.mark.parametrize(
    "head",
    [
        "Gale Kite\nSource: Sky Notes\nLarge beast, unaligned",
        "Gale Kite\nHabitat Mountains",
        "Gale Kite\nLarge beast, unaligned\nHabitat: Peaks\nTreasure: None",
        "GALE KITEGALE KITE\nLarge beast, unaligned",
        "GALE KiTE\nLarge beast, unaligned",
    ],
)
def test_the_name_among_other_lines(convert, head):
    run = convert(f"{head}\n{FIGURES}")
    assert (run.monster["name"], run.err) == ("Gale Kite", "")


@pytest.mark.parametrize(
    ("first", "name"),
    [("Ancient Thunderhead Storm Crowned", "Ancient Thunderhead Storm Crowned Gale Kite"), ("Birds", "Gale Kite")],
)
def test_a_name_that_wraps(convert, first, name):
    assert convert(f"{first}\n{KITE}").monster["name"] == name


@pytest.mark.parametrize(
    ("rest", "word", "is_doubted"),
    [("It is sky-blue.", "sky-blue", False), ("It is skyblue.", "skyblue", False), ("It is odd.", "skyblue", True)],
)
def test_a_hyphen_at_the_end_of_a_line(convert, rest, word, is_doubted):
    run = convert(f"{KITE}Plumage. Its feathers are all sky-\nblue. {rest}")
    assert run.abilities == {"Plumage": f"Its feathers are all {word}. {rest}"}
    assert ("Gale Kite: a hyphen at the end of a line was dropped; check 'skyblue'" in run.err) == is_doubted


def test_a_trait_with_no_full_stop_that_fills_its_line(convert):
    run = convert(f"{KITE}Slick. It sheds every rope and net\nKeen Sight. It sees far.")
    assert "Gale Kite: 'Keen Sight' is taken for a trait of its own" in run.err


def test_two_blocks_side_by_side(convert):
    run = convert("\n".join(f"{line:<32}{line}" for line in KITE.splitlines()))
    assert (run.code, run.texts, "side by side" in run.err) == (1, {}, True)


@pytest.mark.parametrize(
    ("text", "damage", "hexes"),
    [
        ("Melee Weapon Attack +6 to hit, reach 5ft. Hit 8 1d8+4 piercing damage.", "1d8+4 piercing", None),
        ("Ranged Weapon Attack: +5 to hit 150/600' one target 7 (1d8+3) cold damage.", "1d8+3 cold", "0-2"),
        ("Range 250ft. +6 to hit. 3d6 fire damage", "3d6 fire", "0-3"),
        ("Each foe within 30' of a point within 200': 45 (10d8) cold (DC 19 Dex half).", "10d8 cold", "0-2"),
        ("Dives along a 120' line. All in line: 14 (4d6) cold damage (DC 13 Dex half).", "4d6 cold", "0-2"),
    ],
)
def test_clipped_wording(convert, kite, text, damage, hexes):
    run = action(convert, kite, text)
    assert (run.rows, run.reaches["Peck"][1], run.err) == ([("Peck", 1, damage)], hexes, "")


@pytest.mark.parametrize(
    "text",
    [
        "It traps a foe (DC 12). The cage breaks after taking 15 slashing damage.",
        "+5 to hit. Hit: The foe is caught. Dealing 10 slashing damage to the snare frees it.",
    ],
)
def test_damage_that_frees_a_victim_is_not_rated(convert, kite, text):
    assert not any(damage for *_, damage in action(convert, kite, text).rows)


@pytest.mark.parametrize(
    ("routine", "rows"),
    [
        ("claw/claw/bite (1-3/1-3/2-12)", [("Claw", 2, "1d3"), ("Bite", 1, "2d6")]),
        ("1 beak or 2 spurs (1d8 or 1d4/1d4)", [("Beak", 1, "1d8"), ("Spurs", 2, "1d4")]),
    ],
)
def test_one_bracket_with_the_damage_of_all(convert, routine, rows):
    assert convert(f"Flapper: AC 5 [14], HD 4, Att {routine}, MV 180' (60') flying").rows == rows


def test_an_attack_given_as_figures(convert, kite):
    peck = {"name": "Peck", "attack_bonus": 2, "damage": "1d6", "damage_modifier": 3, "extra": "2d8 fire"}
    run = convert(kite(actions=[peck]))
    assert (run.rows, "Gale Kite: 'Peck' has more dice under 'extra'" in run.err) == ([("Peck", 1, "1d6+3")], True)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"ac": "AC-15"}, "is below 0"),
        ({"speed": "30 ft.", "other_speeds": "fly: 50 ft."}, "cannot read a flying speed"),
        ({"speed": "40 ft.", "Can fly": "yes"}, "a guess takes its speed"),
        ({"traits": {"Odd": "It is knocked [condition]prone[/condition]."}}, "still holds the markup"),
        ({"actions": {"Pico": "Impacto: 7 (1d8 + 3) de daño perforante."}}, "'Pico' has damage dice"),
    ],
)
def test_what_was_not_understood_is_told(convert, kite, changes, words):
    assert words in convert(kite(**changes)).err


@pytest.mark.parametrize(
    "own",
    ["", "Ship Statistics\nCreature Capacity 4 crew\nTravel Pace 8 miles per hour\n"],
    ids=["parts alone", "figures under a heading"],
)
def test_a_ship_typed_in_as_a_creature(convert, own):
    head = "Sea Swift\nGargantuan construct, unaligned\nArmor Class 13\nHit Points 250\nSpeed fly 40 ft.\n"
    run = convert(f"{head}{own}{PARTS}")
    assert (run.ship["name"], "sails" in run.ship, run.weapons) == ("Sea Swift", True, [("ballista", "fore", None, 1)])


def test_a_fight_club_ship(convert):
    def part(tag, role, name, text=""):
        return f"<{tag}><name>{role}:</name><text>{name}</text><text>Armor Class: 15</text><text>{text}</text></{tag}>"

    parts = part("trait", "Control", "Balloon") + part("trait", "Movement", "Propeller")
    parts += part("action", "Weapons", "Ballistas (2)", BOLT)
    head = "<name>Puff</name><size>G</size><type>vehicle (70 ft. x 20 ft.)</type><ac>15</ac><hp>300</hp>"
    run = convert(f"<compendium><monster>{head}<speed>9 miles per hour</speed>{parts}</monster></compendium>")
    assert (run.ship["length"], run.ship["hull"], run.ship["engine"]) == (70, "dirigible", True)
    assert (run.weapons, run.abilities, run.err) == ([("ballista", "midship", "both", 1)], {}, "")


@pytest.mark.parametrize(("points", "length"), [(50, 10), (300, 100)])
def test_a_large_vehicle_with_no_keel_goes_by_its_hit_points_if_they_are_many(convert, points, length):
    run = convert({"name": "Tub", "vehicleType": "SHIP", "size": "L", "terrain": ["air"], "hull": {"hp": points}})
    assert run.ship["length"] == length


def test_an_attack_of_a_ship_that_is_no_weapons(convert):
    run = convert({"name": "Tub", "vehicleType": "SHIP", "dimensions": ["60 ft."], "entries": [BOLT]})
    assert "Tub: an attack under 'description' gave no weapon" in run.err


def test_open5e_fixtures_that_lack_the_ordinary_actions(convert):
    kite = {"name": "Gale Kite", "size": "large", "armor_class": 14, "hit_points": 45, "fly": 60.0}
    kite |= {"damage_resistances": ["cold", "piercing"], "nonmagical_attack_resistance": True}
    dart = {"name": "Dart", "desc": "It darts.", "parent": "kite", "action_type": "BONUS_ACTION"}
    rows = {"creature": kite, "creatureaction": dart}
    run = convert([{"model": f"api_v2.{model}", "pk": "kite", "fields": row} for model, row in rows.items()])
    assert "the fixtures hold none of its ordinary actions" in run.err
    assert run.abilities["Resistant"] == "Also piercing from nonmagical attacks."
    assert run.effects == [{"resists": ["cold"]}]


def test_a_boat_too_short_to_row_is_no_longship(convert):
    assert convert({"name": "Toy Longship", "vehicleType": "SHIP", "dimensions": ["5 ft."]}).ship["hull"] == "standard"


def test_a_name_that_starts_like_a_note(convert):
    run = convert(f"{KITE}Actions\nCry. It cries.\n{KITE.replace('Gale Kite', 'Source Warden')}")
    assert sorted(run.monsters) == ["Gale Kite", "Source Warden"]
