"""The figures that the game's author published."""

import pytest

from cardgen.core import bundled
from tests.support import monster, only_card, ship


def test_star_phoenix():
    stats = only_card(bundled.DEFINITIONS[0] / "star-phoenix.yaml").stats
    published = {"sr": 120, "class": "B", "topfolk": 90, "airmen": 108, "artillerists": 20, "marines": 20}
    assert stats.items() >= (published | {"crew": 148, "officers": 6}).items()


def test_longship(card_of):
    stats = card_of(ship(length=60, hull="longship", sails={"sets": 1, "masts": 2})).stats
    assert stats.items() >= {"rowers": 48, "airmen": 7, "crew": 55, "officers": 2, "class": "A"}.items()


@pytest.mark.parametrize(("hull", "sr"), [("clipper", 96), ("warship", 144), ("ironclad", 240)])
def test_hulls_of_120_feet(card_of, hull, sr):
    assert card_of(ship(hull=hull)).stats["sr"] == sr


@pytest.mark.parametrize(
    ("top", "rules", "sr"), [(160, None, 50), (300, None, 26), (300, "{monsters: {round_up: true}}", 30)]
)
def test_80_life_points(card_of, top, rules, sr):
    assert card_of(monster(source={"life_points": 80, "life_range": top}, ar=10, mv=4), rules).stats["sr"] == sr


def test_ten_griffons(card_of):
    stats = card_of(monster(swarm=10)).stats
    assert (stats["hit_bonus"], stats["damage_bonus"], stats["sr"], stats["ar"]) == (30, 10, 130, 10)  # 91 of 660


def test_large_dragon(card_of):
    table = card_of(monster(size="large", mv=4)).stats["mv_table"]
    assert (table["moderate"][2], table["moderate"][4], table["strong"][4]) == (4, 6, 7)
