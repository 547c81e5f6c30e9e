import pytest

from cardgen.games.calidar.rules.bodies import likely_body


@pytest.mark.parametrize(
    ("name", "size", "dice", "expected"),
    [
        ("Kite", "Tiny", 6, "small"),
        ("Kite", "small", 6, "small"),
        ("Kite", "Medium or Small", 6, "human"),
        ("Kite", "Large", 9, "horse"),
        ("Kite", "Large", 10, "large"),
        ("Reed Wyvern", "Large", 6, "large"),
        ("Reed Dragon", "Medium", 6, "human"),
        ("Ancient Reed Dragon", "Gargantuan", 20, "large"),
        ("Dragon Wasp", "Large", 6, "horse"),
        ("Kite", "Huge", 6, "large"),
        ("Kite", "Gargantuan", 6, "colossal"),
    ],
)
def test_sizes(convert, kite, name, size, dice, expected):
    assert convert(kite(name=name, size=size, hit_dice=f"{dice}d10", hp=None)).monster["size"] == expected


def test_a_missing_size_is_a_marked_guess(convert, kite):
    assert "size: horse  # a guess" in convert(kite(size=None)).text


@pytest.mark.parametrize(
    ("fields", "flight", "body"),
    [
        ({"name": "Marsh Wraith"}, "magic", "spirit"),
        ({"name": "Gargoyle", "type": "fiend"}, "wings", "winged humanoid"),
        ({"name": "Cloud Horse"}, "wings", "winged horse"),
        ({"name": "Giant Horse Fly"}, "wings", "insect"),
        ({"name": "Bee, Giant"}, "wings", "insect"),
        ({"name": "Dusk Angel", "speed": "fly 90 ft. (hover)"}, "wings", "winged humanoid"),
        ({"name": "Zorp", "speed": "fly 30 ft. (hover)"}, "magic", "bird"),
        ({"name": "Zorp", "type": "fiend"}, "wings", "fiend"),
        (
            {"name": "Zorp", "type": "humanoid", "traits": [["Glide", "Its wings are stiff."]]},
            "wings",
            "winged humanoid",
        ),
        ({"name": "Zorp", "type": "fiend", "speed": "30 ft."}, "none", "humanoid"),
    ],
)
def test_flight_and_body(convert, kite, fields, flight, body):
    monster = convert(kite(**fields), "--all").monster
    assert (monster["flight"], monster["body"]) == (flight, body)


def test_a_swarm_is_drawn_as_many_but_counted_once(convert, kite):
    monster = convert(kite(name="Swarm of Green Moths")).monster
    assert (monster["flock"], monster["body"], monster["color"], "swarm" in monster) == (True, "insect", "green", False)


@pytest.mark.parametrize(
    "name", ["Dragon Wasp", "Wasp Dragon", "Ghost Owl", "Raven Spirit", "Storm Harpies", "Bat Golem"]
)
def test_the_body_is_the_one_that_a_card_would_choose(convert, kite, name):
    assert convert(kite(name=name)).monster["body"] == likely_body(name, "horse", "wings")
