"""Shots and the harm that they do, with scripted dice."""

import pytest

from cardgen.games.calidar.battle.combat import harm
from cardgen.games.calidar.battle.field import events
from tests.games.calidar.battle.scripts import CALM, HIT, HULL, QUIET_ROUND, play_round, shoot
from tests.games.calidar.battle.support import (
    Table,
    beast,
    bite,
    breath,
    galleon,
    galley,
    gun,
    only,
)

# Shots and their effects


@pytest.mark.parametrize(
    ("ar", "swarm", "roll", "damage"),
    [
        (20, None, 69, None),
        (20, None, 70, 5),
        (90, None, 94, None),
        (90, None, 95, 10),
        (0, 20, 5, None),
        (0, 20, 6, 25),
    ],
)
def test_natural_rolls_and_criticals(ar, swarm, roll, damage):
    table = Table(beast(bite(), swarm=swarm), beast(ar=ar))
    assert shoot(table, (100, roll), *[(8, 3)] * bool(damage))[0].damage == damage


@pytest.mark.parametrize(
    ("place", "dice", "section"),
    [
        ((10, 7), [], "fore"),
        ((10, 13), [], "aft"),
        ((12, 10), [(6, 2)], "fore"),
        ((12, 10), [(6, 3)], "midship"),
        ((10, 10), [(6, 5)], "aft"),
    ],
)
def test_where_a_hit_lands(place, dice, section):
    table = Table(galley(gun()), galleon())
    table.place(0, *place)
    assert shoot(table, *HIT, *dice, (10, 6))[1] == events.HitEffect(1, section, "nothing", "hull")


@pytest.mark.parametrize(
    ("target", "dice", "part", "left"),
    [
        (galleon(gun()), [(10, 7)], "crew", (36, [3, 3, 3], [1])),
        (galleon(gun()), [(10, 9), (9, 9)], "mast", (40, [3, 3, 2], [1])),
        (galleon(gun()), [(10, 10)], "weapon", (40, [3, 3, 3], [0])),
        (galleon(gun(at="aft")), [(10, 10)], "hull", (40, [3, 3, 3], [1])),
        (galley(gun()), [(10, 9)], "crew", (36, [], [1])),
        (galley(gun(), hull="aerolith"), [(10, 7)], "hull", (40, [], [1])),
        (galley(gun(), hull="aerolith"), [(10, 9)], "hull", (40, [], [1])),
    ],
)
def test_what_a_hit_does(target, dice, part, left):
    table = Table(galley(gun()), target)
    assert shoot(table, *HIT, (6, 1), *dice)[1].part == part
    ship = table.vessels[1]
    assert (ship.sr, ship.crew, ship.masts, ship.counts) == (93, *left)


@pytest.mark.parametrize(("trajectory", "left"), [("line of sight", 1), ("parabolic", 0)])
def test_only_a_lobbed_shot_reaches_the_far_side(trajectory, left):
    table = Table(galley(gun(trajectory=trajectory)), galley(gun(at="midship", side="port")))
    table.place(0, 14, 10)
    shoot(table, *HIT, (6, 3), (10, 10))
    assert table.vessels[1].counts == [left]


@pytest.mark.parametrize(
    ("trajectory", "dice", "left"),
    [
        ("line of sight", [*HIT, (6, 3), (10, 9), (6, 4)], [3, 1, 2]),
        ("parabolic", [*HIT, (6, 3), (10, 9), (7, 4)], [3, 0, 3]),
        ("line of sight", [(100, 100), (8, 3)], [2, 1, 3]),
        ("parabolic", [(100, 100), (8, 3)], [3, 0, 3]),
    ],
)
def test_nor_does_any_other_reach_a_mast_on_the_far_side(trajectory, dice, left):
    table = Table(galley(gun(trajectory=trajectory)), galleon(oars="light"))
    table.place(0, 14, 10)
    table.vessels[1].masts = [3, 1, 3]  # upright, port and starboard
    shoot(table, *dice)
    assert table.vessels[1].masts == left


@pytest.mark.parametrize(
    ("margin", "dice", "effect"),
    [
        (14, [(6, 1), (10, 7)], ("fore", "nothing", "crew")),
        (15, [(10, 7)], ("aft", "section", "crew")),
        (29, [(10, 7)], ("aft", "section", "crew")),
        (30, [], ("aft", "spot", "weapon")),
    ],
)
def test_a_good_shot_picks_the_section_and_a_better_one_the_spot(margin, dice, effect):
    table = Table(galley(gun()), galleon(gun(at="aft"), stats={"ar": 0}))
    told = shoot(table, (100, 50 + margin), (8, 3), *dice)[1]
    assert (told.section, told.picked, told.part) == effect


def test_a_monster_always_picks_the_spot():
    table = Table(beast(bite()), galleon(gun(at="aft")))
    assert shoot(table, *HIT)[1] == events.HitEffect(1, "aft", "spot", "weapon")


@pytest.mark.parametrize(("shown", "left"), [(5, 1), (6, 0)])
@pytest.mark.parametrize("dice", [[(100, 80)], [(100, 50)]], ids=["picked", "rolled"])
def test_a_weapon_is_destroyed_only_by_enough_damage(dice, shown, left):
    rules = {"hit_effects": {"least_damage": {"weapon": 10}}}
    table = Table(galley(gun()), galley(gun(), stats={"ar": 0}), rules=rules)
    told = shoot(table, *dice, (8, shown), *[(6, 1), (10, 10)] * (dice == [(100, 50)]))
    assert (told[1].withstands, table.vessels[1].counts) == (bool(left), [left])


@pytest.mark.parametrize(("shown", "masts"), [(7, 9), (8, 8)])
def test_so_is_a_mast(shown, masts):
    table = Table(galley(gun()), galleon(), rules={"hit_effects": {"least_damage": {"mast": 12}}})
    shoot(table, (100, 70), (8, shown), (6, 1), (10, 9), (9, 1))
    assert sum(table.vessels[1].masts) == masts


def test_from_dead_ahead_no_spot_aft_can_be_picked():
    table = Table(galley(gun(at="aft")), galley(gun(at="aft"), stats={"ar": 0}))
    table.place(0, 10, 7)
    assert shoot(table, (100, 80), (8, 3))[1] == events.HitEffect(1, "fore", "spot", "crew", 4)


@pytest.mark.parametrize(
    ("hull", "trajectory", "dice", "sr"),
    [
        ("dirigible", "parabolic", [(6, 3)], 100),
        ("dirigible", "parabolic", [(6, 4), (8, 3), *HULL], 93),
        ("dirigible", "line of sight", [(8, 3), *HULL], 93),
        ("aerolith", "parabolic", [(8, 3), *HULL], 93),
    ],
)
def test_a_lobbed_shot_may_bounce_off_a_gas_bag(hull, trajectory, dice, sr):
    table = Table(galley(gun(trajectory=trajectory)), galley(hull=hull))
    shoot(table, (100, 70), *dice)
    assert table.vessels[1].sr == sr


@pytest.mark.parametrize(
    ("attacker", "period"),
    [(galley(gun()), 1), (galley(gun(shots="1/2")), 2), (beast(bite(recharge=3)), 3)],
)
def test_reloading(attacker, period):
    table = Table(attacker, galley())
    for number in range(5):
        play_round(table, *QUIET_ROUND, *[(100, 10)] * (number % period == 0))


def test_a_recharge_is_rolled_for_in_each_later_round():
    table = Table(beast(bite(recharge="5-6")), galley())
    play_round(table, *QUIET_ROUND, (100, 10))
    play_round(table, CALM, (6, 4), (20, 1), (20, 2))
    play_round(table, CALM, (6, 5), (20, 1), (20, 2), (100, 10))


def test_a_weapon_stays_loaded_if_its_target_falls_before_it_shoots():
    table = Table(galley(gun(), gun(at="aft", shots="1/2")), beast(sr=1), galley(), sides=((0,), (1, 2)))
    table.place(2, 10, 20)
    play_round(table, *QUIET_ROUND, (20, 3), *HIT)
    table.place(2, 10, 13)
    assert [shot.station for shot in only(events.Shot, play_round(table, *QUIET_ROUND, (100, 10)))] == [1]


# Thresholds


@pytest.mark.parametrize(("lost", "modifier"), [(9, 0), (10, -10), (19, -10), (20, -20), (30, -30)])
def test_a_crew_shoots_worse_for_its_losses(lost, modifier):
    table = Table(galley(gun()), galley())
    table.vessels[0].lose_crew(lost)
    assert shoot(table, (100, 10))[0].modifier == modifier


@pytest.mark.parametrize(("sr", "hexes"), [(31, 1), (30, 2)])
def test_a_crippled_ship_turns_later(sr, hexes):
    table = Table(galley(), galley())
    table.vessels[0].sr = sr
    assert table.vessels[0].helm(table.field.wind, table.field.tables).hexes_before_a_turn == hexes


@pytest.mark.parametrize(
    ("oars", "lost", "mv", "turns", "fate"),
    [
        (None, [0, 0, 1, 1], 7, True, []),
        (None, [0, 0, 1, 1, 2], 3, True, []),
        (None, [0, 0, 0], 7, False, []),
        (None, [0, 0, 0, 1, 1, 1], 0, False, ["struck"]),
        ("light", [0, 0, 0, 1, 1, 1], 3, True, []),
    ],
)
def test_lost_masts(oars, lost, mv, turns, fate):
    sailing = {grade: {"moderate": [7] * 5} for grade in "AB"}
    table = Table(galleon(gun(), oars=oars), galley(), rules={"sailing": sailing})
    ship = table.vessels[0]
    for row in lost:
        is_last_of_two_rows = ship.masts[row] == 1 and ship.masts.count(0) == 1
        table.play(harm.lose_mast, ship, row, rolls=[(6, 6)] * is_last_of_two_rows)
    helm = ship.helm(table.field.wind, table.field.tables)
    assert (helm.start().left, any(helm.emergencies()), ship.can_shoot) == (mv, turns, len(lost) < 6)
    assert [out.fate for out in table.play(harm.check_if_out, ship)] == fate


def test_a_ship_with_no_crew_left_is_out():
    table = Table(galley(gun()), galley(stats={"crew": 3}))
    assert shoot(table, *HIT, (6, 1), (10, 7))[1:] == [
        events.HitEffect(1, "fore", "nothing", "crew", 3),
        events.Out(1, "crewless"),
    ]


# Fire and defense checks


@pytest.mark.parametrize(("roll", "shown", "fires"), [(70, 2, [5]), (70, 3, []), (95, 1, [10])])
def test_a_fire_repeats_only_the_dice_that_are_fire(roll, shown, fires):
    table = Table(
        galley(gun(damage="M+4 plus Lo fire")), galley(stats={"ar": 20}), rules={"hitting": {"picks_section": 99}}
    )
    shoot(table, (100, roll), (8, 3), (6, 5), *HULL, (6, shown))
    assert table.vessels[1].fires == fires


def test_a_crew_that_fights_a_fire_shoots_only_in_a_phase_without_one():
    table = Table(galley(gun()), galley())
    table.vessels[0].fires = [5]
    play_round(table, *QUIET_ROUND, (6, 3), (6, 6))
    assert table.vessels[0].sr == 90
    told = play_round(table, *QUIET_ROUND, (6, 2), (100, 10))
    assert (told[-3], type(told[-2]), table.vessels[0].fires) == (events.PhaseBegan("F"), events.Shot, [])


def test_a_swarmed_crew_cannot_fight_a_fire_but_shoots():
    table = Table(galley(gun()), beast(swarm=5))
    table.vessels[0].fires = [5]
    told = play_round(table, *QUIET_ROUND, (100, 10))
    assert only(events.Burned, told) == [events.Burned(0, False, 5, left, is_locked=True) for left in (95, 90)]


@pytest.mark.parametrize(
    ("element", "target", "dice", "damage"),
    [
        ("fire", beast(), [(100, 50)], 7),
        ("fire", beast(), [(100, 51)], 4),
        ("fire", beast(breath(), body="dragon"), [], 4),
        ("cold", beast(breath(), body="dragon"), [(100, 50)], 7),
        ("fire", beast(breath(), body="bird"), [(100, 50)], 7),
        ("fire", galley(armor="dragon scales"), [(100, 5), (6, 6)], 4),
        ("fire", galley(armor="dragon scales"), [(100, 4), (6, 6)], 7),
        ("cold", galley(armor="dragon scales"), [(100, 50)], 7),
        ("fire", galley(armor="metal sheathing"), [(100, 50), (6, 6)], 7),
    ],
)
def test_a_defense_check_halves_an_area_attack(element, target, dice, damage):
    table = Table(beast(breath(damage=f"2Lo {element}")), target)
    assert shoot(table, (6, 3), (6, 4), *dice)[0].damage == damage


# Swarms


@pytest.mark.parametrize(("shown", "after"), [(5, []), (6, [events.Out(1, "fled")])])
def test_a_swarm_flees_at_half_its_sr(shown, after):
    assert shoot(Table(galley(gun()), beast(sr=2, swarm=10)), (100, 70), (8, shown))[1:] == after


def test_or_it_fights_on_at_half_its_bonuses():
    table = Table(beast(bite(), sr=2, swarm=10), beast(), rules={"victory": {"swarm_flees": False}})
    table.vessels[0].sr = 10
    assert table.play(harm.check_if_out, table.vessels[0]) == [events.Broke(0)]
    (shot,) = shoot(table, *HIT)
    assert (shot.modifier, shot.damage) == (15, 3 + 2 + 5)


def swarmed_friend():
    table = Table(galley(gun()), galley(gun(at="aft"), stats={"ar": 0}), beast(swarm=5), sides=((0, 1), (2,)))
    table.place(0, 12, 10)
    return table


def test_a_miss_on_a_swarm_is_rolled_again_against_the_friend_beneath():
    _, stray, _ = shoot(swarmed_friend(), (100, 69), (100, 50), (8, 3), *HULL, target=2)
    assert (stray.target, stray.is_stray, stray.sr_left) == (1, True, 93)


def test_nobody_picks_where_a_stray_shot_lands():
    told = shoot(swarmed_friend(), (100, 69), (100, 90), (8, 3), (6, 1), (10, 7), target=2)
    assert told[-1] == events.HitEffect(1, "fore", "nothing", "crew", 4)
