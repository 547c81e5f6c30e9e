import re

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
# With these house rules, points are ten times firepower.
FIREPOWER_ALONE = """
rules:
  points:
    {ship_scale: 10, ship_firepower_power: 1, ship_staying_power: 0, speed_power: 0, turn_power: 0, per_hex: 0.1,
     monster_scale: 10, monster_firepower_power: 1, monster_staying_power: 0, per_shot: 0.5, area_share: 2,
     per_boarder: 0}
"""
STAYING_POWER_ALONE = """
rules:
  targets: {ships: [0, 0, 0]}
  points:
    {ship_scale: 1, ship_firepower_power: 0, ship_staying_power: 1, speed_power: 0, turn_power: 0, spare_sr: 0,
     frail_rig_share: 0.5}
"""


def points(write, text):
    return only_card(write("a.yaml", text), edition=2).stats["points"]


def test_the_formula_worked_by_hand(write):
    """A ballista is 2 × (11.5 + 0.5) × 1.6 = 38.4, and the pair 48. Of 100 shots, 31 hit AR 20, 6 doubly."""
    write("cardgen.yaml", PLAIN)
    text = ship(weapons=BALLISTAE, override={"ar": {"value": 20, "why": "Test"}})
    assert points(write, text) == round(2 * (48 * 120 / 0.37) ** 0.5)


@pytest.mark.parametrize(
    ("shots", "count", "a_round"), [(1, 1, 1), (2, 1, 2), ("1/3", 1, 1 / 3), (1, 3, 3), ("1/2", 4, 2)]
)
def test_a_weapon_counts_for_its_shots_in_an_average_round(write, shots, count, a_round):
    """A shot of d8 + 4 that reaches 5 hexes is worth (8.5 + 0.5) × 1.5 = 13.5. No shot is fired while reloading."""
    write("cardgen.yaml", FIREPOWER_ALONE)
    gun = {"type": "gun", "at": "fore", "damage": "M+4", "range": "0-5", "crew": 0, "shots": shots, "count": count}
    assert points(write, ship(weapons=[gun])) == round(10 * 13.5 * a_round)


@pytest.mark.parametrize(
    ("attacks", "firepower"),
    [
        ([BITE], 13.5),
        ([BITE, BITE | {"name": "Claw", "count": 2}], 3 * 13.5),
        ([BITE | {"recharge": 3}], 13.5 / 3),
        ([BITE, BITE | {"name": "Spike", "range": "0-10"}], 2 * 13.5),
        ([BITE, {"name": "Jet", "damage": "6d6", "area": True, "range": "0-5", "recharge": 3}], (63 + 2 * 13.5) / 3),
    ],
    ids=["a bite", "all close attacks", "a recharge", "close or ranged", "an area attack in one round of three"],
)
def test_a_monster_counts_for_the_best_that_it_can_do_in_each_round(write, attacks, firepower):
    """A bite is worth 13 + 0.5, and twice that if it reaches 10 hexes. The jet is worth 21 × 2 × 1.5 = 63."""
    write("cardgen.yaml", FIREPOWER_ALONE)
    assert points(write, monster(attacks=attacks)) == round(10 * firepower)


@pytest.mark.parametrize(("sets", "oars", "share"), [(1, None, 0.5), (2, None, 0.5), (3, None, 1), (2, "light", 1)])
def test_a_ship_that_rests_on_one_or_two_rows_of_masts_is_frail(write, sets, oars, share):
    """She has SR 120, and 100 shots do the damage of 37 hits."""
    write("cardgen.yaml", STAYING_POWER_ALONE)
    assert points(write, ship(sails={"sets": sets, "masts": 3}, oars=oars)) == round(share * 120 / 0.37)


def test_the_star_phoenix_is_the_yardstick(run):
    for edition in (1, 2, 3):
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


def newest(write, text):
    return only_card(write("a.yaml", text)).stats["points"]


GIFTS = [
    {"sr": 20},
    {"ar": 10},
    {"mv": 1},
    {"turn": -1},
    {"to_hit": 10},
    {"damage": 2},
    {"initiative": 10},
    {"defense": 30},
    {"mends": 3},
    {"immune": ["fire"]},
    {"immune": ["cold"]},
    {"resists": ["fire"]},
    {"resists": ["acid"]},
    {"boarding": 2},
]
GREAT_SHIP = {"length": 200, "weapons": [BALLISTAE[0] | {"count": 4}]}
GREAT_MONSTER = {"size": "large", "sr": 90, "ar": 30, "attacks": [BITE | {"count": 6}]}


def gifted(effects):
    return {"abilities": [{"name": "Gift", "effects": effects}]}


@pytest.mark.parametrize("effects", GIFTS, ids=str)
def test_each_effect_raises_points_and_its_opposite_lowers_them(write, effects):
    ((name, size),) = effects.items()
    for make, design in [(ship, GREAT_SHIP)] + [(monster, GREAT_MONSTER)] * (name != "boarding"):
        plain = newest(write, make(**design))
        assert newest(write, make(**design | gifted(effects))) > plain
        if name not in ("immune", "resists", "mends"):
            assert newest(write, make(**design | gifted({name: -size}))) < plain


@pytest.mark.parametrize(
    "better",
    [
        {"weapons": [GREAT_SHIP["weapons"][0] | {"element": "fire"}]},
        {"heroes": {"epic": 1}},
        {"crew_life": 25},
        {"weapons": [*GREAT_SHIP["weapons"], {"type": "ram", "at": "fore"}]},
    ],
    ids=["fire", "a hero", "a monstrous crew", "a ram"],
)
def test_what_a_ship_may_be_given_is_never_free(write, better):
    assert newest(write, ship(**GREAT_SHIP | better)) > newest(write, ship(**GREAT_SHIP))


def test_a_ships_weapon_that_recharges_counts_for_one_round_in_so_many(write):
    """A jet of 6d6 that reaches 5 hexes is worth 21 × 2 × 1.5 = 63."""
    write("cardgen.yaml", FIREPOWER_ALONE)
    jet = {"type": "jet", "at": "fore", "damage": "6d6", "range": "0-5", "crew": 0, "shots": 1, "area": True}
    assert points(write, ship(weapons=[jet | {"recharge": 3}])) == 10 * 63 / 3


def test_the_working_of_points_multiplies_out(run, write):
    design = GREAT_SHIP | gifted({"initiative": 5, "mends": 2, "immune": ["fire"]})
    working = " ".join(run("explain", write("a.yaml", ship(**design)), "points").stdout.split())
    stated, formula = re.search(r"points = (\d+)\D*?(\d.*?), nearest", working).groups()
    arithmetic = re.sub(r"[a-zA-Z]", "", formula).translate(str.maketrans({"×": "*", "÷": "/", "^": "**", ",": ""}))
    assert eval(arithmetic) == pytest.approx(int(stated), rel=0.01)
