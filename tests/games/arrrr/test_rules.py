import json

import pytest

import cardgen
from cardgen.core import bundled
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
        ({"player": True, "characters": 5}, (2, 8, 20), 5),
        ({"player": True, "crew": 5, "upgrades": ["oars"]}, (8, 14, 26), 4),
        ({"armor": 3, "upgrades": ["layered hardwood"]}, (0, 6, 18), 2),
        ({"player": True, "upgrades": ["lightwood", "oars"]}, (11, 17, 29), 1),
        ({"override": {"speed": {"value": 10, "why": "Copper"}}}, (4, 10, 22), 2),
        ({"override": {"hd": {"value": 7, "why": "Refit"}}}, (0, 5, 17), 3),
    ],
)
def test_speed_by_heading_and_crew_in_edition_1(write, fields, speeds, crew):
    stats = only_card(write("a.yaml", ship(**fields)), edition=1).stats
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
        ({"weapons": [{"type": "ballista", "damage": "lots"}]}, "is not dice"),
        ({"characters": 3}, "only a player's ship is crewed by player characters"),
        ({"hd": 1, "weapons": [{"type": "ballista", "count": 10}]}, "warning: 10 weapons on 1 HD"),
        ({"hd": 8, "sails": 1}, "warning: speed is −2"),
        ({"hd": 3, "upgrades": ["oars"]}, "warning: this ship has no crew"),
        ({"player": True, "upgrades": ["oars", "oars"]}, "warning: oars is listed more than once"),
    ],
)
def test_designs_that_break_the_rules(write, run, fields, message):
    assert message in run("check", "--strict", write("a.yaml", ship(**fields)), code=1).stdout


def test_upwind_speed_is_our_reading_and_downwind_speed_is_published(write, run):
    assert "[house default" in run("explain", write("a.yaml", ship()), "speed_upwind").stdout
    assert "[published" in run("explain", "a.yaml", "speed_downwind").stdout


@pytest.mark.parametrize(
    ("edition", "speeds"),
    [
        (1, {"Caravel": 4, "Smuggler": 0, "Longship": 3, "Frigate": 0, "Man-O-War": 0, "Gunship": 3}),
        (2, {"Caravel": 3, "Smuggler": 3, "Longship": 6, "Frigate": 2, "Man-O-War": 2, "Gunship": 3}),
    ],
)
def test_each_edition_has_its_reading_of_the_headwind(edition, speeds):
    assert {card.name: card.stats["speed_upwind"] for card in cardgen.load(FLEET, edition=edition)} == speeds


@pytest.mark.parametrize(("written", "armor", "speed"), [(0, 1, 8), (1, 1, 8), (2, 2, 7)])
def test_layered_hardwood_gives_a_point_of_armor_that_costs_no_speed(write, written, armor, speed):
    stats = only_card(write("a.yaml", ship(armor=written, upgrades=["layered hardwood"]))).stats
    assert (stats["armor"], stats["speed"]) == (armor, speed)


def test_a_pivot_faces_port_or_starboard(write):
    (weapon,) = only_card(
        write("a.yaml", ship(weapons=[{"type": "mangonel", "facing": "pivot"}]))
    ).model.outline.weapons
    assert [way for way in (0, 90, 180, 270) if any(arc.covers(way) for arc in weapon.mounts[0].arcs)] == [90, 270]


def test_a_players_ship_that_gives_no_characters_says_so(write, run):
    run("build", write("a.yaml", ship(player=True)), "--layout", "cards")
    assert "true crew is the number of player characters" in pdf_text("deck.pdf")
    assert "[house default" in run("explain", "a.yaml", "crew").stdout


def test_oars_are_a_sail_that_ignores_the_wind(run):
    run("build", FLEET / "longship.yaml", "--layout", "cards")
    run("sheet", FLEET / "longship.yaml")
    assert "Full sail 2 hexes" in pdf_text("deck.pdf")
    assert "2 hexes straight ahead. Wind applies, but not to the 1 by oars" in pdf_text("sheets.pdf")


def test_sheets_and_reference_cards_have_the_articles_rules(write, run):
    path = write("a.yaml", ship(weapons=[{"type": "ballista", "arcing": True}]))
    run("build", path, "--reference", "--layout", "cards")
    run("sheet", path)
    for text in (pdf_text("deck.pdf"), pdf_text("sheets.pdf")):
        for words in (
            "Roll to attack a crew. Great success: it misses its next turn. Mixed: its last",
            "A ship faced, within 1 hex",
            "STR or DEX",
            "Dead in the Water",
            "Ballista^",
            "^ fires over ships",
        ):
            assert words in text


@pytest.mark.parametrize("fields", [{}, {"abilities": [{"name": "Lucky"}]}, {"weapons": ["ballista"]}])
def test_only_a_card_with_room_spells_out_the_crack_shot(write, run, fields):
    run("build", write("a.yaml", ship(**fields)), "--layout", "cards")
    assert ("Great success" in pdf_text("deck.pdf")) == (not fields)


def test_card_and_sheet_carry_the_ships_own_figures(run):
    run("build", FLEET / "man-o-war.yaml", "--layout", "cards", "-o", "deck.pdf")
    front, back = read_pdf("deck.pdf")
    assert "5† speed" in front.text
    for words in ("Downwind 23", "Defense 1d8+2", "Boarding 1d6+4", "Mangonel^ ×2 each side 1d10 6", "gives 6"):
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
    assert only_card(path).stats["speed_upwind"] == 6  # half of 15 − 4 + 2, rounded down
    run("build", path, "--reference", "--layout", "cards", "-o", "deck.pdf")
    text = pdf_text("deck.pdf")
    for words in ("13 speed", "Defense 1d10", "Harpoon fore 2d4 2", "5 × sails", "Figurehead. Lucky.", "House rules:"):
        assert words in text
    assert "1: A leak." in text
