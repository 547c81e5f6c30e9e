"""Moves, rams and boardings, with scripted dice."""

from functools import partial

import pytest

from cardgen.games.calidar.battle.combat import boarding, harm
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.hexes import hex_at
from cardgen.games.calidar.battle.field.wind import Wind
from tests.games.calidar.battle.scripts import CALM, QUIET_ROUND, RAM, move, movers, play_round
from tests.games.calidar.battle.support import (
    NORTH,
    NORTH_EAST,
    SOUTH,
    SOUTH_EAST,
    Table,
    beast,
    galleon,
    galley,
    gun,
)


@pytest.mark.parametrize(
    ("wind", "heading", "end"),
    [
        ((9, "moderate"), NORTH, (11, 10)),
        ((9, "gale"), SOUTH, (12, 11)),
        ((9, "light"), NORTH, (10, 10)),
        ((9, "gale"), NORTH_EAST, (10, 10)),
        ((1, "strong"), SOUTH_EAST, (9, 10)),
    ],
)
def test_an_engined_airship_drifts_with_the_wind_on_the_beam(wind, heading, end):
    table = Table(galley(hull="dirigible", oars=None, engine=True), beast())
    table.field.wind = Wind(*wind)
    table.place(0, 10, 10, heading)
    move(table)
    assert table.vessels[0].place == hex_at(*end)


def test_a_monster_goes_along_with_an_enemy_that_moves_after_it():
    table = Table(beast(), galley())
    move(table)
    move(table, who=1, hexes=3)
    assert [vessel.place for vessel in table.vessels] == [hex_at(10, 7)] * 2


def closing(hexes, *designs, rules=None):
    table = Table(*designs, rules=rules)
    table.place(0, 10, 10 + hexes)
    return table


@pytest.mark.parametrize(("dice", "sr"), [([(6, 2)], 100), ([(6, 1), (8, 3), (8, 4)], 93)])
def test_both_take_the_damage_of_a_collision(dice, sr):
    table = closing(1, galley(), galley())
    move(table, *dice, hexes=1)
    assert [vessel.sr for vessel in table.vessels] == [sr, sr]


@pytest.mark.parametrize(("shown", "left"), [(1, [93, 93, 100]), (2, [93, 100, 93])])
def test_of_several_ships_in_a_hex_she_collides_with_one_at_random(shown, left):
    table = Table(galley(), galley(), galley(), sides=((0, 1), (2,)))
    table.place(0, 10, 11)
    move(table, (6, 1), (2, shown), (8, 3), (8, 4), hexes=1)
    assert [vessel.sr for vessel in table.vessels] == left


@pytest.mark.parametrize(
    ("hexes", "recoil", "dice", "left"),
    [
        (1, 0, [(6, 2)], [100, 100]),
        (2, 0, [(100, 70), (8, 3), (8, 4)], [100, 93]),
        (2, 50, [(100, 70), (8, 3), (8, 4)], [96, 93]),
        (2, 50, [(100, 69)], [100, 100]),
    ],
)
def test_a_ram_needs_a_run_and_harms_only_the_hull(hexes, recoil, dice, left):
    table = closing(hexes, galley(RAM), galley(), rules={"contact": {"ram_recoil_percent": recoil}})
    move(table, *dice, hexes=hexes, rams=True)
    assert ([vessel.sr for vessel in table.vessels], table.vessels[0].has_attacked) == (left, False)


@pytest.mark.parametrize(("shown", "holds"), [(3, True), (4, False)])
def test_grappling(shown, holds):
    table = closing(1, galley(), galley())
    assert move(table, (6, shown), hexes=1, boards=True)[1] == events.Grappled(0, 1, holds)
    assert movers(move(table, who=1)) == [1] * (not holds)


def grappled(*designs, **options):
    table = Table(*designs, **options)
    table.play(boarding.begin, *table.vessels[:2])
    return table


def test_grappled_ships_neither_move_nor_shoot_and_separating_ones_only_shoot():
    table = grappled(galley(gun()), galley())
    assert movers(play_round(table, *QUIET_ROUND, (10, 5), (10, 5))) == []
    assert movers(play_round(table, *QUIET_ROUND, (10, 1), (100, 99), (100, 99), (100, 10))) == []
    assert [vessel.crew for vessel in table.vessels] == [32, 36]
    assert movers(play_round(table, *QUIET_ROUND, (100, 10))) == [0, 1]


def test_defenders_may_counter_board_and_are_locked_until_the_next_phase():
    table = grappled(galley(commander="good"), galley(commander="excellent"))
    told = play_round(table, CALM, (20, 1), (20, 9), (10, 1), (100, 8), (100, 5), (10, 4), boards=True)
    assert told[-8:-1] == [
        events.MeleeLosses(0, 8, True),
        events.MeleeLosses(1, 4, False),
        events.CounterBoarded(1, 0),
        events.MeleeBegan(1, 0, (36, 32), "1:1", (2, 0)),
        events.PhaseBegan("D"),
        events.PhaseBegan("F"),
        events.MeleeRolled(1, 0, "1:1", 2, 6, "locked"),
    ]


def test_a_shift_past_the_end_stays_in_that_column():
    table = grappled(galley(stats={"crew": 500}), galley())
    told = table.play(boarding.fight, table.field.boardings[0], rolls=[(10, 6), (10, 1)])
    assert [(own.odds, own.outcome) for own in told] == [("3:1", "shift left"), ("3:1", "locked")]


def test_a_helpless_ship_strikes_once_the_melee_that_held_her_is_over():
    table = grappled(galleon(sets=1, masts=1), galley(), galley(), sides=((0,), (1, 2)))
    helpless, enemy, _ = table.vessels
    table.play(harm.lose_mast, helpless, 0)
    assert table.play(harm.check_if_out, helpless) == []
    enemy.fires = [100]
    told = table.play(partial(harm.burn, means_to_fight=True), enemy)
    assert told[1:] == [
        events.Out(1, "wrecked"),
        events.Out(0, "struck"),
    ]
