"""Lists and groups in one cell."""

import pytest

from cardgen.project.spreadsheets.headings import card_rule
from cardgen.project.spreadsheets.notation import CellNotation
from cardgen.read.schema.scalars import Unreadable
from cardgen.rules.registry import bundled_game


def read(field, text):
    game, kind, name = field.split()
    return CellNotation(bundled_game(game).forms).read(text, card_rule(bundled_game(game), kind).fields[name])


WEAPONS, ATTACKS, ABILITIES = "calidar ship weapons", "calidar monster attacks", "calidar ship abilities"
CARRIES, GUNS = "calidar ship carries", "sky-galleons ship guns"


@pytest.mark.parametrize(
    ("field", "text", "meant"),
    [
        (WEAPONS, "aft ballista", [{"type": "ballista", "at": "aft"}]),
        (WEAPONS, "- ram bow\n- ram stern", [{"type": "ram", "at": "bow"}, {"type": "ram", "at": "stern"}]),
        (WEAPONS, "2 × ballista (fore, port)", [{"type": "ballista", "count": "2", "at": "fore", "side": "port"}]),
        (WEAPONS, "Stern Chaser aft", [{"type": "Stern Chaser", "at": "aft"}]),
        (
            WEAPONS,
            "harpoon fore (2d6+1, range 2-6; shots: 1/2; swivels; notes: slow, but sure)",
            [
                {"type": "harpoon", "at": "fore", "damage": "2d6+1", "range": "2-6", "shots": "1/2"}
                | {"swivels": "true", "notes": "slow, but sure"}
            ],
        ),
        (
            ATTACKS,
            "Bite: 2d6+3, 2 Claws 1d8",
            [{"name": "Bite", "damage": "2d6+3"}, {"name": "Claws", "count": "2", "damage": "1d8"}],
        ),
        (ATTACKS, "Breath 4D6 area", [{"name": "Breath", "damage": "4D6", "area": "true"}]),
        (ATTACKS, "Spit 2M+3 range 1-4", [{"name": "Spit", "damage": "2M+3", "range": "1-4"}]),
        (ATTACKS, "Bite 2d10 + 8 plus 2d6 fire", [{"name": "Bite", "damage": "2d10 + 8 plus 2d6 fire"}]),
        (ATTACKS, "Breath (fire) (area; recharge 5-6)", [{"name": "Breath (fire)", "area": "true", "recharge": "5-6"}]),
        (ATTACKS, '"Hook, line; sinker" 1d4', [{"name": "Hook, line; sinker", "damage": "1d4"}]),
        (ABILITIES, "Swift, Tough", [{"name": "Swift"}, {"name": "Tough"}]),
        (
            ABILITIES,
            "Swift: Turns fast; never tires, ever; Tough: Hard.\nAnd proud of it.\nKeen Sight. Sees far: ten miles.",
            [
                {"name": "Swift", "text": "Turns fast; never tires, ever"},
                {"name": "Tough", "text": "Hard.\nAnd proud of it."},
                {"name": "Keen Sight", "text": "Sees far: ten miles."},
            ],
        ),
        (CARRIES, "3 Petrel; Old Veteran", [{"card": "Petrel", "count": "3"}, {"card": "Old Veteran"}]),
        (
            CARRIES,
            "Tin Kettle (names: Hammer, Green; veteran)",
            [{"card": "Tin Kettle", "names": ["Hammer", "Green"], "experience": "veteran"}],
        ),
        (
            GUNS,
            '6 inch gun fore, 2 3" gun',
            [{"type": "6 inch gun", "facing": "fore"}, {"type": '3" gun', "count": "2"}],
        ),
        (GUNS, "Pom (tons: 1,5)", [{"type": "Pom", "tons": "1,5"}]),
        ("sky-galleons ship crew", "officers: 2, 3 cooks", {"officers": "2", "cooks": "3"}),
        ("arrrr ship weapons", "cannon midship port", [{"type": "cannon", "at": "midship", "facing": "port"}]),
        ("arrrr ship upgrades", "oars, lightwood", ["oars", "lightwood"]),
        (
            "sword-of-terra ship weapons",
            "Heavy Turret fore, port, damage 3, range 2-8",
            [{"name": "Heavy Turret", "arcs": ["fore", "port"], "damage": "3", "range": "2-8"}],
        ),
        ("earthdawn ship squads", "5 Riggers; 3", [{"name": "Riggers", "size": "5"}, {"size": "3"}]),
    ],
)
def test_what_a_cell_means(field, text, meant):
    assert read(field, text) == meant


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        (ATTACKS, "Bite 2d6, poisonous; Claw 1d4", "could be one entry or 2"),
        (ATTACKS, "Bite 2d6 and Claw 1d8", "could be one entry or two"),
        (ATTACKS, "Bite 3", "does not say what its number is"),
        (ATTACKS, "2", "does not say what its number is"),
        (ATTACKS, "Bite; " * 501, "over the limit of 500"),
        (ATTACKS, "Claw (2)", "does not say what it is"),
        (ATTACKS, "Breath (rnage: 2-6)", "names no field"),
        (ATTACKS, "Breath (area, cone)", "'cone' names no field"),
        (ATTACKS, "Breath (area", "do not pair up"),
        (WEAPONS, "2 ballista fore (count: 3)", "given twice"),
        ("arrrr ship weapons", "cannon fore port", "'fore port' is ambiguous"),
    ],
)
def test_what_is_unclear_is_refused(field, text, message):
    with pytest.raises(Unreadable) as error:
        read(field, text)
    assert message in error.value.message
