import pytest

TABLE = """## Crag Flapper

Leathery and loud

| Armour Class | 5 [14] |
| --- | --- |
| Hit Dice | 4** (18hp) |
| Attacks | 2 × spur (1d4) |
| Movement | 90’ (30’) / 180’ (60’) flying |

- **Screech:** Wakes the camp.
"""
LABELLED = """Crag Flapper
Armor Class: 14
Hit Dice: 4**
No. of Attacks: 2 spur
Damage: 1d4 spur
Movement: 30' Fly 60' (20')
Save As: Fighter: 4

Screech: Wakes the camp.
"""
LAYOUTS = {
    "table": TABLE,
    "labelled": LABELLED,
    "tabs": LABELLED.replace(": ", ":\t", 5),
    "doubled title": "Crag FlapperCrag Flapper\n\nMove: 30 ft., 60 ft. (Fly)\n\nArmor Class: 5\n\n"
    "Hit Dice: 4 (18 HP)\n\nAttacks: 2x Spur (1d4)\n\nScreech: Wakes the camp.",
    "one line": "Crag Flapper: AC 5 [14], HD 4** (18hp), Att 2 × spur (1d4), THAC0 16 [+3], MV 90' (30') / 180' (60') "
    "flying, SV D10 W11 P12 B13 S14 (4), ML 8\n▶ Screech: Wakes the camp.",
    "wrapped line": "Crag Flapper\nLeathery and loud.\nAC 5 [14], HD 4** (18hp), Att 2 × spur\n(1d4), THAC0 16 [+3], "
    "MV 180' (60') flying,\nML 8\n▶ Screech: Wakes the\ncamp.",
    "in brackets": "**Crag Flapper** (AC 5; MV 180' (60') flying; HD 4; hp 18; #AT 2 spur; D 1-4/1-4; ML 8)\n\n"
    "**Screech.** Wakes the camp.",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_card(convert, layout):
    run = convert(LAYOUTS[layout])
    assert (run.monster["name"], run.figures) == ("Crag Flapper", ("osr", 32, 14, 60))
    assert (run.rows, run.abilities) == ([("Spur", 2, "1d4")], {"Screech": "Wakes the camp."})


def test_several_one_line_blocks(convert):
    run = convert("Ash Bat: AC 6, HD 1, MV Fly 40'\nMud Hog: AC 7, HD 2, MV 40'\nFog Owl: HD 3; AC 4; Move Fly 80'\n")
    assert [monster["source"]["life_points"] for monster in run.monsters.values()] == [8, 24]
    assert "Left out 1" in run.out


OSRIC = """CRAG FLAPPER
FREQUENCY Rare
SIZE Large
MOVE 90ft; 240ft flying (AA:III)
ARMOUR CLASS –1 [21]
HIT DICE 7+7
MELEE ATTACKS 2 spurs (1d4) and 1
peck (2d8 +poison)
MORALE 80
It nests in shal -
low caves.
===== PAGE 9 =====
8 | THE BOOK OF FLAPPERS
Special Attacks
Poison Beak. Save or sneeze.
"""


def test_osric_from_a_pdf(convert):
    run = convert(OSRIC)
    assert (run.figures, run.rows) == (("osric", 63, 21, 240), [("Spurs", 2, "1d4"), ("Peck", 1, "2d8")])
    assert run.abilities == {"Notes": "It nests in shallow caves.", "Poison Beak": "Save or sneeze."}
    assert run.out.split()[-3:] == ["21", "55", "4"]


def test_columns_that_have_run_together_are_refused(convert):
    assert "share one block" in convert(OSRIC.replace("7+7", "7 9+1")).err


def test_a_family_shares_its_abilities(convert):
    run = convert(f"# Flapper\n\n- **Dive:** Double damage.\n\n{TABLE}- **Dive:** See main entry.\n")
    assert run.abilities == {"Screech": "Wakes the camp.", "Dive": "Double damage."}


def test_three_strengths_in_one_block(convert):
    text = TABLE.replace("5 [14]", "5 [14] / 3 [16]").replace("4** (18hp)", "4 / 8* (18 / 36hp)")
    strong = convert(text.replace("(1d4)", "(1d4 / 2d4)")).monsters["Crag Flapper (8 HD)"]
    assert (*strong["source"].values(), strong["attacks"][0]["damage"]) == ("osr", 64, 16, 60, "2d4")


def test_creatures_side_by_side(convert):
    run = convert(
        "Flapper\n| | Young | Old |\n| Armor Class | 13 | 16 |\n| Hit Dice | 2 | 5 |\n| Move | Fly 40' | Fly 80' |"
    )
    assert run.monsters["Flapper (Old)"]["source"] == {"system": "osr", "life_points": 40, "ac": 16, "fly": 80}


def test_basic_fantasy_json(convert):
    record = {"name": "Flapper*", "armorclass": "15 (m)", "hitdice": "4+1** (+4)", "movement": "Fly 60' (20')"}
    run = convert([record | {"description": ["It breathes soot."]}])
    assert (run.monster["name"], run.figures) == ("Flapper", ("osr", 33, 15, 60))
    assert run.abilities == {"Immune": "Only magical weapons harm it.", "Notes": "It breathes soot."}


def test_old_school_essentials_json(convert):
    record = {
        "name": "Flapper",
        "ac": 5,
        "ac_ascending": 14,
        "hit_dice": {"count": 4, "die": 8, "modifier": -1},
        "movement": [{"rate_feet": 180, "encounter_rate_feet": 60, "descriptor": "flying"}],
        "attacks": [{"attacks": [{"count": 2, "name": "spur", "damage": "1d4", "effects": ["itch"]}]}],
        "abilities": [{"name": "[Song](/srd/Song) and dance", "prose": "Loud."}],
    }
    run = convert({"_meta": {"license": "Free to all"}, "monsters": [record]})
    assert (run.figures, run.rows, run.notes) == (("osr", 31, 14, 60), [("Spur", 2, "1d4")], {"Spur": "Plus itch"})
    assert (run.abilities, run.monster["credit"]) == ({"Song and dance": "Loud."}, "Free to all")
