import pytest

import cardgen
from tests.support import monster


@pytest.mark.parametrize(
    ("system", "life_points", "ac", "fly", "expected"),
    [
        ("5e", 361, 19, 80, (54, 45, 4)),  # 361 of 660
        ("5e", 3, 8, 5, (1, 0, 1)),
        ("5e", 1020, 35, 50, (100, 100, 3)),
        ("osr", 56, 14, 120, (19, 20, 6)),
        ("osric", 56, 17, 300, (19, 35, 5)),
        ("pf2e", 60, 21, 45, (16, 15, 2)),  # 60 of 370
        ("pf2e", 60, 15, 44, (16, 10, 1)),
    ],
)
def test_conversion(card_of, system, life_points, ac, fly, expected):
    stats = card_of(monster(source={"system": system, "life_points": life_points, "ac": ac, "fly": fly})).stats
    assert (stats["sr"], stats["ar"], stats["mv"]) == expected


@pytest.mark.parametrize(
    ("size", "flight", "grade", "climb"),
    [
        ("small", "wings", "A", 2),
        ("human", "wings", "B", 0),
        ("horse", "wings", "B", 0),
        ("large", "wings", "C", 0),
        ("colossal", "wings", "D", 0),
        ("colossal", "magic", "A", 2),
    ],
)
def test_class_and_free_climb(card_of, size, flight, grade, climb):
    stats = card_of(monster(size=size, flight=flight)).stats
    assert (stats["class"], stats["climb"]) == (grade, climb)


@pytest.mark.parametrize(("name", "body"), [("Giant Bees", "insect"), ("Dragon Wasp", "insect"), ("Shrike", "griffon")])
def test_the_picture_follows_the_name_or_else_the_size(card_of, name, body):
    assert card_of(monster(name=name)).cover.look.body == body


def test_a_wingless_monster_ignores_the_wind_unless_it_rides_it(card_of):
    assert card_of(monster(flight="magic")).stats["mv_table"]["strong"] == [4, 4, 4, 4, 4]
    assert card_of(monster(flight="magic", rides_wind=True)).stats["mv_table"]["strong"] == [1, 4, 4, 4, 7]


def test_a_monster_that_cannot_fly_has_no_mv(card_of):
    assert card_of(monster(flight="none", source=None, sr=5, ar=5)).stats["mv"] == 0


@pytest.mark.parametrize(
    ("typed", "damage", "rider"),
    [
        ("2d10+8", "2Hi+8", ""),
        ("1d4 - 1", "VL−1", ""),
        ("d12", "VH", ""),
        ("2d3", "2VL", ""),
        (7, "VL", ""),
        ("3d20+1", "6Hi+1", ""),
        ("2m + 3", "2M+3", ""),
        ("1d8 + 2d6", "M+2Lo", ""),
        ("15 (2d10 + 4) piercing plus 7 (2d6) fire", "2Hi+4", "piercing plus 2Lo fire"),
        ("2D6 + 4 piercing plus 7d6 poison", "2Lo+4", "piercing plus 7Lo poison"),
        ("1 plus 3d4 poison, 5 m away", "VL", "plus 3VL poison, 5 m away"),
    ],
)
def test_dice_become_ratings(card_of, typed, damage, rider):
    (attack,) = card_of(monster(attacks=[{"name": "Bite", "damage": typed}])).model.attacks
    assert ((attack.damage.rating, attack.damage.rider) if attack.damage else ("", "")) == (damage, rider)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"attacks": [{"name": "Bite", "damage": "lots"}]}, "is not damage"),
        ({"attacks": [{"name": "Bite", "damage": "1-6"}]}, "is not damage"),
        ({"attacks": [{"name": "Bite", "damage": "2d7"}]}, "a d7 has no damage rating"),
        ({"source": None, "sr": 5, "ar": 5}, "Give mv, or source.fly"),
        ({"source": {"ac": 12}, "sr": 5, "mv": 5}, "without a system"),
        ({"size": "large", "swarm": 3}, "warning: swarms are meant for Class A and B"),
        ({"attacks": [{"name": "Slam", "damage": 40}]}, "warning: a flat 40 damage prints as VL"),
        ({"source": {"system": "osr", "life_points": 56, "ac": 5, "fly": 120}}, "If it is descending, write ac: 14"),
        ({"expect": {"hit_bonus": 3}}, "has no hit_bonus"),
    ],
)
def test_problems(write, fields, words):
    (problem,) = cardgen.check(write("monster.yaml", monster(**fields)))
    assert words in str(problem)
