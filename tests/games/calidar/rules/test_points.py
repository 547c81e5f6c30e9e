import pytest

from tests.support import monster, only_card, ship

BALLISTAE = [{"type": "ballista", "at": "midship", "side": "both"}]
BITE = {"name": "Bite", "damage": "2d8+4"}
PLAIN = """
rules:
  weapons: {ballista: {damage: Hi+6, range: 0-6, shots: 2}}
  targets: {ships: [0, 0, 0]}
  points:
    {ship_scale: 2, ship_firepower_power: 0.5, ship_staying_power: 0.5, speed_power: 0, turn_power: 0, per_hex: 0.1,
     per_shot: 0.5, off_side_share: 0.25, per_boarder: 0, spare_sr: 0}
"""


def points(write, text):
    return only_card(write("a.yaml", text), edition=2).stats["points"]


def test_the_formula_worked_by_hand(write):
    """A ballista is 2 × (11.5 + 0.5) × 1.6 = 38.4, and the pair 48. Of 100 shots, 31 hit AR 20, 6 doubly."""
    write("cardgen.yaml", PLAIN)
    text = ship(weapons=BALLISTAE, override={"ar": {"value": 20, "why": "Test"}})
    assert points(write, text) == round(2 * (48 * 120 / 0.37) ** 0.5)


def test_the_star_phoenix_is_the_yardstick(run):
    for edition in (1, 2):
        assert "points = 100" in run("explain", "Star Phoenix", "points", "--edition", edition).stdout


@pytest.mark.parametrize(
    "better",
    [
        {"weapons": [*BALLISTAE, {"type": "cannon", "at": "fore"}]},
        {"armor": "dragon scales"},
        {"experience": "elite"},
        {"commander": "excellent"},
        {"length": 200},
        {"override": {"sr": {"value": 300, "why": "Test"}}},
    ],
    ids=lambda better: next(iter(better)),
)
def test_a_better_ship_costs_more(write, better):
    assert points(write, ship(**{"weapons": BALLISTAE} | better)) > points(write, ship(weapons=BALLISTAE))


@pytest.mark.parametrize(
    "better",
    [
        {"swarm": 8},
        {"attacks": [BITE | {"range": "0-4"}]},
        {"attacks": [BITE, {"name": "Jet", "damage": "9d6", "area": True}]},
    ],
)
def test_a_better_monster_costs_more(write, better):
    assert points(write, monster(**{"attacks": [BITE]} | better)) > points(write, monster(attacks=[BITE]))


def test_points_are_claimed_overridden_and_explained_like_any_stat(run, write):
    assert "expected points 99999" in run("check", write("a.yaml", ship(expect={"points": 99999})), code=1).stdout
    working = run("explain", write("a.yaml", ship()), "points").stdout
    assert all(words in working for words in ("firepower", "staying power", "[house default]"))
    assert points(write, ship(override={"points": {"value": 7, "why": "A hulk"}})) == 7
