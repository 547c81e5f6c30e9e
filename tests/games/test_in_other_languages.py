"""The templates of the games that are written as data, in a language that is not English."""

import re

import pytest

from tests.faces import read_faces
from tests.pseudo import CODE, accented, english_words, pseudo_catalog
from tests.support import as_yaml

UNIT = {"attack_step": 9, "size": 6, "challenge_rating": 2}
STARSHIP = {"hull": 30, "threshold": 10, "thrust": 5, "turning_cost": 2, "target_number": 7}
AIRSHIP = {"speed": 7, "maneuverability": 4, "rating": 9, "rating_step": 13}
LASER = {"name": "X", "damage": "2d6", "range": 8, "arcs": ["fore", "sides"], "effect_modifier": 1}
GUN = {"type": "X", "facing": "pivot", "penetration": 1, "damage": "2d6", "rate": 1, "range": "2/4", "crew": 2}

# Each has what the bundled ships lack. Their own words are all X, which is the same in the made-up language.
ODD_SHIPS = {
    "arrrr": {
        "hd": 12,
        "sails": 3,
        "player": True,
        "upgrades": ["oars", "darkened hull", "advanced mountings"],
        "weapons": ["drag barrels", "reinforced ram", {"type": "X", "damage": "2d6", "range": 2, "facing": "both"}],
    },
    "earthdawn": {
        **AIRSHIP,
        "batteries": [{"name": "X", "weapon": "arcane focus", "at": "aft", "side": "port", "notes": "X"}],
        "boarding_units": [UNIT],
        "squads": [3],
        "elite_teams": [{"adepts": 1}],
    },
    "sky-galleons": {
        "hull_size": 5,
        "tons": 600,
        "engine_size": 4.5,
        "hull_hits": 900,
        "pole_mine": True,
        "marines": 1,
        "crew": {"deckhands": 400, "topmen": 1},
        "guns": [GUN],
    },
    "sword-of-terra": STARSHIP | {"hull": 500, "threshold": 0, "effect_modifier": 2, "weapons": [LASER]},
}


@pytest.fixture
def in_pseudo(run, write):
    def in_pseudo(game, ship, *command):
        write(f"locale/{CODE}.po", pseudo_catalog())
        write("cardgen.yaml", as_yaml(title="X", language=CODE, units="metric"))
        run(*command, write("ships/x.yaml", as_yaml(game=game, name="X", **ship)), "--jobs", 1, "-o", "out.pdf")
        return " ".join(face.text for face in read_faces("out.pdf"))

    return in_pseudo


@pytest.mark.parametrize("command", [("build", "--layout", "cards"), ("sheet",)], ids=["card", "sheet"])
@pytest.mark.parametrize("game", ODD_SHIPS)
def test_no_word_or_die_of_an_odd_ship_stays_english(in_pseudo, game, command):
    text = in_pseudo(game, ODD_SHIPS[game], *command)
    assert english_words(re.sub(rf"{accented('rev')} \w{{5}}", "", text)) == []
    assert (accented("2d6") in text) == (game != "earthdawn")


def test_a_weapons_weight_is_metric(in_pseudo):
    assert "68 kg" in in_pseudo("earthdawn", AIRSHIP | {"batteries": ["arcane focus"]}, "sheet")  # 150 lb


def test_a_copy_of_a_game_prints_in_the_language_of_its_model(run, in_pseudo):
    run("new", "game", "x", "--like", "arrrr")
    assert accented("Come about") in in_pseudo("x", ODD_SHIPS["arrrr"], "sheet")


@pytest.mark.parametrize(
    ("game", "heads", "written_out"),
    [
        ("sky-galleons", {"rate": "Feuerrate", "range": "Reichweite"}, "Feuerrate 1"),
        ("sword-of-terra", {"Range": "Reichweite", "Arcs": "Feuerwinkel"}, "Reichweite 8"),
    ],
)
def test_weapons_are_written_out_where_their_heads_would_break(run, write, game, heads, written_out):
    write("cardgen.yaml", as_yaml(title="X", words=heads))
    ship = write("ships/x.yaml", as_yaml(game=game, name="X", **ODD_SHIPS[game]))
    run("build", ship, "--layout", "cards", "--size", "mini", "--jobs", 1, "-o", "out.pdf")
    assert written_out in read_faces("out.pdf")[1].text
