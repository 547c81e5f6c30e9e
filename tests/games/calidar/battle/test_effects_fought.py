"""Abilities' effects, special weapons and the author's options, with scripted dice."""

import pytest

from cardgen.games.calidar.battle import rounds
from cardgen.games.calidar.battle.combat import boarding
from cardgen.games.calidar.battle.field import events
from tests.games.calidar.battle.scripts import CALM, HIT, HULL, QUIET_ROUND, apart, move, play_round, shoot
from tests.games.calidar.battle.support import Pilot, Table, beast, bite, breath, galleon, galley, gun, only


def gift(**effects):
    return {"abilities": [{"name": "Gift", "effects": effects}]}


# Effects


@pytest.mark.parametrize("attacker", [galley(gun(), **gift(to_hit=7)), beast(bite(), **gift(to_hit=7))])
def test_to_hit(attacker):
    assert shoot(Table(attacker, beast()), (100, 62))[0].damage is None
    assert shoot(Table(attacker, beast()), (100, 63), (8, 1))[0].damage


def test_initiative_comes_off_the_roll_with_the_commanders_bonus():
    table = apart(galley(commander="good", **gift(initiative=3)), beast(**gift(initiative=-2)))
    told = play_round(table, CALM, (20, 10), (20, 10))
    assert [rolled.total for rolled in only(events.Initiative, told)] == [6, 12]


@pytest.mark.parametrize(("sr", "after"), [(90, 95), (98, 100), (100, 100)])
def test_mending_stops_at_whole_sr(sr, after):
    table = apart(galley(**gift(mends=5)), galley())
    table.vessels[0].sr = sr
    play_round(table, *QUIET_ROUND)
    assert table.vessels[0].sr == after


@pytest.mark.parametrize(
    ("effects", "roll", "dice", "damage", "fires"),
    [
        ({"resists": ["fire"]}, 70, [(6, 1)], 7 + 3, [3]),
        ({"resists": ["fire"]}, 95, [(6, 1)], 14 + 5, [5]),
        ({"immune": ["fire"]}, 70, [], 7, []),
        ({"immune": ["cold"]}, 70, [(6, 1)], 12, [5]),
    ],
)
def test_a_ward_stops_only_its_own_part_of_a_hit(effects, roll, dice, damage, fires):
    rules = {"hitting": {"picks_section": 99}}
    table = Table(galley(gun(damage="M+4 plus Lo fire")), galley(**gift(**effects)), rules=rules)
    assert shoot(table, (100, roll), (8, 3), (6, 5), *HULL, *dice)[0].damage == damage
    assert table.vessels[1].fires == fires


def test_a_hit_that_does_no_damage_harms_no_part():
    table = Table(beast(bite(damage="M+2 cold")), galley(gun(), **gift(immune=["cold"])))
    shoot(table, *HIT)
    assert (table.vessels[1].sr, table.vessels[1].counts) == (100, [1])


@pytest.mark.parametrize(("effects", "sr"), [({"immune": ["electrical"]}, 100), ({"resists": ["electrical"]}, 95)])
def test_a_storms_lightning_is_electrical(effects, sr):
    table = apart(galley(**gift(**effects)), galley())
    table.field.sky.storms = {table.vessels[0].place}
    play_round(table, CALM, (6, 1), (10, 4), (10, 5), (20, 1), (20, 2))
    assert table.vessels[0].sr == sr


@pytest.mark.parametrize(
    ("target", "needed"),
    [
        (galley(commander="excellent"), 41),
        (galley(commander="poor", **gift(defense=25)), 36),
        (beast(**gift(defense=-10)), 61),
        (galley(armor="dragon scales", scales="cold"), 5),
        (galley(armor="dragon scales", scales="fire"), 51),
    ],
)
def test_what_a_defense_check_needs(target, needed):
    for roll in (needed - 1, needed):
        (attack,) = shoot(Table(beast(breath(damage="2Lo cold")), target), (6, 3), (6, 4), (100, roll))
        assert attack.is_checked == (roll == needed)


def test_heroes_and_a_monstrous_crew_in_a_boarding():
    boarders = galley(stats={"crew": 60}, crew_life=25, heroes={"epic": 2, "adventurers": 4})
    table = Table(boarders, galley(stats={"crew": 100}, **gift(boarding=3)))
    table.play(boarding.begin, *table.vessels)
    told = table.play(boarding.fight, table.field.boardings[0], rolls=[(10, 5)])
    assert told == [events.MeleeRolled(0, 1, "3:2", 1 + 1 - 3, 4, "locked")]


# Weapons


def test_a_starfolk_weapon_never_picks():
    table = Table(galley(gun(starfolk=True)), galley(gun(), stats={"ar": 0}))
    assert shoot(table, (100, 94), (8, 3), *HULL)[1] == events.HitEffect(1, "midship", "nothing", "hull")


def test_a_picked_spot_does_not_bounce_off_a_gas_bag():
    table = Table(galley(gun(trajectory="parabolic")), galley(hull="dirigible", stats={"ar": 0}))
    assert shoot(table, (100, 80), (8, 3))[0].damage == 7


def test_a_ship_shoots_her_area_weapon_with_her_others_and_rolls_to_recharge_it():
    table = Table(galley(gun(), gun(type="horn", area=True, recharge="5-6")), galley())
    play_round(table, *QUIET_ROUND, (100, 10), (8, 3), (100, 50))
    play_round(table, CALM, (6, 4), (20, 1), (20, 2), (100, 10))
    play_round(table, CALM, (6, 5), (20, 1), (20, 2), (100, 10), (8, 3), (100, 51))
    assert table.vessels[1].sr == 100 - 7 - 4


# Swarms and melee


def test_a_swarmed_crew_attacks_only_the_swarm_and_grapples_nobody():
    table = Table(galley(gun()), beast(swarm=5), galley(), sides=((0,), (1, 2)))
    assert shoot(table, target=2) == []
    assert only(events.Grappled, move(table, boards=True)) == []
    assert shoot(table, (100, 10), target=1)


def test_a_swarm_attacks_only_in_its_targets_hex():
    table = Table(beast(bite(range="0-3"), swarm=5), galley())
    table.place(1, 10, 9)
    assert only(events.Shot, play_round(table, *QUIET_ROUND)) == []


@pytest.mark.parametrize("fields", [{}, {"anchored": True}])
def test_a_ship_grapples_without_moving(fields):
    assert only(events.Grappled, move(Table(galley(**fields), galley()), (6, 1), boards=True))


class Shy(Pilot):
    def withdraws(self, battle, boarding):
        return True

    def fights_fires(self, battle, vessel):
        return False


def test_boarders_may_withdraw_unharmed_and_lose_their_next_move():
    table = Table(galley(), galley())
    table.play(boarding.begin, *table.vessels)
    told = table.play(rounds.play_round, [Shy(table)] * 2, rolls=QUIET_ROUND)
    assert (only(events.Withdrew, told), only(events.Moved, told)) == ([events.Withdrew(0, 1)], [])
    assert [vessel.crew for vessel in table.vessels] == [40, 40]


def test_a_crew_that_lets_a_fire_burn_may_shoot():
    table = Table(galley(gun()), galley())
    table.vessels[0].fires = [5]
    table.play(rounds.play_round, [Shy(table)] * 2, rolls=[*QUIET_ROUND, (100, 10)])
    assert table.vessels[0].sr == 90


@pytest.mark.parametrize(("dice", "sr"), [([(6, 3)], 93), ([(6, 2), (8, 1), (8, 2), (8, 3)], 93 - 9)])
def test_with_one_row_of_masts_left_she_may_roll_over(dice, sr):
    table = Table(galley(gun()), galleon(sets=1, masts=2))
    shoot(table, *HIT, (6, 1), (10, 9), (2, 1), *dice)
    assert table.vessels[1].sr == sr


# The author's options


def optional(name, *designs, **rules):
    return Table(*designs, rules={"options": {name: True}, **rules})


@pytest.mark.parametrize(("ar", "roll", "damage"), [(0, 74, 4), (0, 75, 7), (30, 95, 7), (20, 95, 14)])
def test_proportional_damage(ar, roll, damage):
    assert shoot(optional("proportional_damage", galley(gun()), beast(ar=ar)), (100, roll), (8, 3))[0].damage == damage


def test_proportional_damage_leaves_a_hits_effect_as_it_was():
    table = optional("proportional_damage", galley(gun()), galley(gun()), hit_effects={"least_damage": {"weapon": 7}})
    shoot(table, *HIT, (6, 1), (10, 10))
    assert (table.vessels[1].sr, table.vessels[1].counts) == (96, [0])


@pytest.mark.parametrize(
    ("fields", "effect", "sr", "fires"), [({}, 1, 93, [7]), ({}, 7, 86, []), (gift(immune=["fire"]), 1, 86, [])]
)
def test_a_critical_on_the_hull_starts_a_fire(fields, effect, sr, fires):
    table = optional("critical_fires", galley(gun()), galley(stats={"ar": 40}, **fields))
    shoot(table, (100, 95), (8, 3), (6, 3), (10, effect))
    assert (table.vessels[1].sr, table.vessels[1].fires) == (sr, fires)


@pytest.mark.parametrize(("shown", "damage"), [(5, 7), (3, 5)])
def test_each_plus_as_ten_percent(shown, damage):
    assert shoot(optional("plus_is_percent", galley(gun()), beast()), (100, 70), (8, shown))[0].damage == damage
