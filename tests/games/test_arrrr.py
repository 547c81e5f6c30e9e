import json

import pytest

import cardgen
from cardgen import bundled
from tests.support import as_yaml, only_card, pdf_text, read_pdf

FLEET = bundled.DEFINITIONS[0] / "arrrr"
# Hull dice, armor, sails, upgrade, and then speed and crew as printed.
PUBLISHED = {
    "Caravel": (2, 0, 1, "lightwood", 7, 1),
    "Smuggler": (6, 0, 2, "darkened hull", 6, 2),
    "Longship": (6, 0, 1, "oars", 6, 1),
    "Frigate": (6, 2, 2, "layered hardwood", 5, 2),
    "Man-O-War": (10, 2, 3, "advanced mountings", 5, 4),
    "Gunship": (3, 1, 1, "lightwood", 6, 1),
}


def ship(**fields):
    return as_yaml(**{"game": "arrrr", "name": "Tern", "hd": 4, "sails": 2, **fields})


@pytest.mark.parametrize(
    ("fields", "speeds", "crew"),
    [
        ({}, (2, 8, 20), 2),
        ({"hd": 18, "armor": 0, "sails": 3}, (0, 0, 18), 6),
        ({"hd": 6, "sails": 1, "upgrades": ["oars"]}, (3, 6, 12), 1),
        ({"upgrades": ["layered hardwood"]}, (2, 8, 20), 2),
        ({"armor": 3, "upgrades": ["layered hardwood"]}, (0, 6, 18), 2),
        ({"player": True, "upgrades": ["lightwood", "oars"]}, (11, 17, 29), 1),
        ({"override": {"speed": {"value": 10, "why": "Copper"}}}, (4, 10, 22), 2),
        ({"override": {"hd": {"value": 7, "why": "Refit"}}}, (0, 5, 17), 3),
    ],
)
def test_speed_by_heading_and_crew(write, fields, speeds, crew):
    stats = only_card(write("a.yaml", ship(**fields))).stats
    assert (stats["speed_upwind"], stats["speed"], stats["speed_downwind"], stats["crew"]) == (*speeds, crew)


def test_check_finds_only_the_two_misprinted_speeds(write, run):
    for name, (hd, armor, sails, upgrade, speed, crew) in PUBLISHED.items():
        claims = {"speed": speed, "crew": crew}
        write(f"ships/{name}.yaml", ship(name=name, hd=hd, armor=armor, sails=sails, upgrades=[upgrade], expect=claims))
    errors = [line for line in run("check", code=1).stdout.splitlines() if ": error:" in line]
    assert [(line.split(".yaml")[0], line.split("error: ")[1]) for line in errors] == [
        ("ships/Gunship", "expected speed 6, but the rules give 5"),
        ("ships/Man-O-War", "expected speed 5, but the rules give 6"),
    ]


def test_the_bundled_fleet_is_the_published_one(run):
    run("check", "--strict", FLEET)
    found = {
        card.name: [card.stats[name] for name in ("hd", "armor", "sails", "speed", "crew")]
        for card in cardgen.load(FLEET)
    }
    assert found == {name: [*row[:3], *row[4:]] for name, row in PUBLISHED.items()}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hd": 19}, "outside 1 to 18"),
        ({"upgrades": ["lightwood", "oars"]}, "at most 1 upgrade, not 2"),
        ({"hd": 5, "player": True, "upgrades": ["lightwood", "oars", "darkened hull"]}, "at most 2 upgrades, not 3"),
        ({"weapons": ["hooked ram", "reinforced ram"]}, "at most 1 ram"),
        ({"weapons": [{"type": "hooked ram", "facing": "both"}]}, "at most 1 ram"),
        ({"weapons": ["balista"]}, "Did you mean 'ballista'?"),
        ({"weapons": [{"type": "ballista", "damage": "lots"}]}, "is not damage"),
        ({"hd": 8, "sails": 1}, "warning: speed is −2"),
        ({"hd": 3, "upgrades": ["oars"]}, "warning: this ship has no crew"),
        ({"player": True, "upgrades": ["oars", "oars"]}, "warning: oars is listed more than once"),
    ],
)
def test_designs_that_break_the_rules(write, run, fields, message):
    assert message in run("check", "--strict", write("a.yaml", ship(**fields)), code=1).stdout


def test_the_floor_on_speed_is_owned_up_to_only_where_it_applies(write, run):
    assert "house default" not in run("explain", write("a.yaml", ship()), "speed_upwind").stdout
    assert "house default" in run("explain", write("a.yaml", ship(hd=9)), "speed_upwind").stdout


def test_card_and_sheet_carry_the_ships_own_figures(run):
    run("build", FLEET / "man-o-war.yaml", "--layout", "cards", "-o", "deck.pdf")
    front, back = read_pdf("deck.pdf")
    assert "5† speed" in front.text
    for words in ("Downwind 23", "Defense 1d8+2", "Boarding 1d6+4", "Mangonel ×2 each side 1d10 6", "formula gives 6"):
        assert words in back.text
    run("sheet", FLEET / "man-o-war.yaml", "-o", "sheet.pdf")
    (sheet,) = read_pdf("sheet.pdf")
    for words in ("HULL DICE 10", "3 hexes straight ahead", "speed you have left, +2", "starboard 1d10 6"):
        assert words in sheet.text


def test_house_rules_reach_ships_and_reference_cards(write, run):
    changes = {
        "movement": {"speed_per_sail": 5},
        "combat": {"defense_die": 10},
        "upgrades": {"copper bottom": {"speed": 2}, "figurehead": {"notes": "Lucky."}},
        "weapons": {"harpoon": {"range": 2, "damage": "2d4"}},
        "extra_tables": {"Crises": ["1: A leak."]},
    }
    write("cardgen.yaml", json.dumps({"rules": {"arrrr": changes}}))
    path = write("a.yaml", ship(sails=3, upgrades=["copper bottom"], weapons=["harpoon"]))
    assert only_card(path).stats["speed_upwind"] == 5  # 7½ − 4 + 2, rounded down
    run("build", path, "--reference", "--layout", "cards", "-o", "deck.pdf")
    text = pdf_text("deck.pdf")
    for words in ("13 speed", "Defense 1d10", "Harpoon fore 2d4 2", "5 × sails", "Figurehead. Lucky.", "House rules:"):
        assert words in text
    assert "1: A leak." in text
