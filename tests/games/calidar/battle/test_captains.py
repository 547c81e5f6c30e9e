"""What a seasoned captain does where a player would know what to do."""

import pytest

from cardgen.games.calidar.battle import movement
from cardgen.games.calidar.battle.captains import Captain, SeasonedCaptain
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.hexes import column_and_row, distance
from cardgen.games.calidar.battle.field.wind import Wind
from cardgen.games.calidar.battle.odds.batches import Arena
from cardgen.rules.battlefield import Battlefield, Named, Objective, Start, edge_cells
from tests.games.calidar.battle.support import (
    DUEL,
    STEADY,
    Table,
    arena_of,
    beast,
    bite,
    breath,
    events_of,
    galleon,
    galley,
    gun,
)

DRAGON = beast(bite(), breath(damage="10Lo fire"), size="large")
HULK = galley(stats={"mv": 0})
FIREPROOF = [{"name": "Fireproof", "effects": {"immune": ["fire"]}}]
BITE, BREATH = 0, 1


def orders(table, who=0):
    given = SeasonedCaptain(table.field.tables).orders(table.field, table.vessels[who], may_wait=False)
    return [(station, [target.number for target in targets]) for station, targets in given]


@pytest.mark.parametrize(("sr", "station"), [(100, BREATH), (1, BITE)])
def test_a_breath_is_saved_when_a_bite_would_do(sr, station):
    table = Table(DRAGON, galley(gun()), galley(gun()), sides=((0,), (1, 2)))
    table.place(2, 1, 1)
    table.vessels[1].sr = sr
    assert orders(table) == [(station, [1])]


def test_a_breath_is_not_saved_when_it_would_end_the_battle():
    table = Table(DRAGON, galley(gun()))
    table.vessels[1].sr = 1
    assert orders(table) == [(BREATH, [1])]


def test_what_she_expects_of_a_breath_does_not_depend_on_earlier_battles():
    """Or else the results would depend on which process fights which battle."""
    table = Table(DRAGON, galley(commander="excellent"))
    dragon, ship = table.vessels
    veteran, fresh = (SeasonedCaptain(table.field.tables).threats for _ in range(2))
    while_he_lives = veteran.of(table.field, dragon, ship).peak
    ship.commander = 0
    assert veteran.of(table.field, dragon, ship).peak == fresh.of(table.field, dragon, ship).peak > while_he_lives


def test_nobody_breathes_fire_on_the_fireproof():
    assert orders(Table(DRAGON, galley(gun(), abilities=FIREPROOF))) == [(BITE, [1])]


@pytest.mark.parametrize(("friend_row", "expected"), [(8, []), (15, [(0, [2])])])
def test_she_does_not_shoot_into_a_swarm_that_is_on_a_friend(friend_row, expected):
    table = Table(galley(gun()), galley(gun()), beast(bite(), swarm=5), sides=((0, 1), (2,)))
    table.place(1, 10, friend_row)
    table.place(2, 10, 8)
    assert orders(table) == expected


@pytest.mark.parametrize(("fire", "enemy_sr", "fights"), [(30, 100, True), (1, 5, False)])
def test_she_lets_a_small_fire_burn_to_finish_her_enemy(fire, enemy_sr, fights):
    table = Table(galley(gun(count=3)), galley(gun()))
    table.place(1, 10, 8)
    table.vessels[0].fires, table.vessels[1].sr = [fire], enemy_sr
    assert SeasonedCaptain(table.field.tables).fights_fires(table.field, table.vessels[0]) is fights


@pytest.mark.parametrize("heading", range(6))
@pytest.mark.parametrize("source", [0, 2, 4, 8, 10])
def test_a_sailing_ship_works_out_of_a_corner(heading, source):
    """The enemy lies 10 hexes off to the south-east, and none of these winds forbids the way there."""
    table = Table(galleon(gun(range="0-3")), HULK)
    table.field.wind = Wind(source, "moderate")
    table.place(0, 0, 0, heading)
    table.place(1, 7, 7)
    ship, hulk = table.vessels
    hulk.has_moved, captain, gaps = True, SeasonedCaptain(table.field.tables), []
    for _ in range(16):
        movement._fly(table.field, ship, captain)
        gaps.append(distance(hulk.place - ship.place))
        if gaps[-1] <= 3:
            break
    assert gaps[-1] <= 3


@pytest.mark.parametrize("mv", [4, 7])
def test_a_monster_with_a_wide_turn_comes_to_grips(mv):
    arena = arena_of(beast(bite(), size="large", mv=mv, sr=100), galley(gun(damage="VL")))
    fields = [arena.fought_battle(DUEL, "grips", number) for number in range(20)]
    assert all(any(shot.who == 0 for shot in events_of(field, events.Shot)) for field in fields)


def fought(designs, match, starts, objective, terrain=None, captains=(SeasonedCaptain,) * 2, battles=12):
    plain = arena_of(*designs, rules=STEADY)
    starts = tuple(Start(cells, 2) for cells in starts)
    ground = Battlefield(15, 11, starts, terrain or {}, 12, "moderate", 15, objectives=(objective,))
    arena = Arena(plain.models, plain.tables, captains, ground)
    return [arena.fought_battle(match, "aims", number) for number in range(battles)]


def ways(fields, side=0):
    return [field.verdict.way for field in fields if field.winner == side]


def test_she_runs_for_her_edge_and_goes_around_a_wall_of_rocks():
    wall = {(7, row): "rock" for row in range(1, 11)}
    escape = Objective(0, "escape", 1, (Named(0, 0, ""),), tuple(edge_cells(15, 11, "east")), "east")
    fields = fought([galley(gun()), HULK], DUEL, [((4, 4),), ((0, 10),)], escape, wall)
    assert ways(fields) == ["escape"] * len(fields)


def test_she_goes_to_the_hex_that_she_must_hold_and_stays_there():
    hold = Objective(0, "hold", 1, cells=((9, 5),), rounds=3)
    fields = fought([galley(gun()), HULK], DUEL, [((1, 1),), ((0, 10),)], hold)
    assert ways(fields) == ["hold"] * len(fields)
    assert {column_and_row(field.vessels[0].place) for field in fields} == {(9, 5)}


def test_she_breaks_the_enemys_hold_by_entering_the_hex():
    hold = Objective(1, "hold", 1, cells=((6, 5),), rounds=4)
    sturdy = galley(stats={"sr": 900, "crew": 400})
    fields = fought([sturdy, galley(stats={"mv": 0, "sr": 900})], DUEL, [((2, 3),), ((6, 5),)], hold)
    assert not ways(fields, 1)


def test_she_passes_a_nearer_enemy_for_the_one_that_she_must_destroy():
    destroy = Objective(0, "destroy", 1, (Named(1, 1, ""),))
    designs = [galley(gun(count=4, range="0-3"), stats={"crew": 5}), galley(stats={"mv": 0, "sr": 900}), HULK]
    fields = fought(designs, ((0,), (1, 2)), [((0, 5),), ((3, 9), (10, 2))], destroy)
    assert ways(fields) == ["destroy"] * len(fields)


def test_she_boards_a_prize_that_her_guns_could_wreck():
    capture = Objective(0, "capture", 1, (Named(1, 0, ""),))
    designs = [galley(gun(count=6), stats={"crew": 120}), galley(stats={"mv": 0, "sr": 30})]
    assert ways(fought(designs, DUEL, [((2, 5),), ((9, 5),)], capture)).count("capture") >= 10


def test_she_keeps_away_from_a_stronger_and_slower_enemy_if_she_has_only_to_survive():
    survive = Objective(0, "survive", 1, (Named(0, 0, ""),))
    designs = [galley(gun(damage="VL"), stats={"mv": 5, "sr": 20}), galley(gun(count=6, range="0-2"), stats={"mv": 2})]
    starts = [[((column, row),), ((12, other),)] for column in (2, 5) for row in (1, 4, 7, 9) for other in (2, 8)]
    seasoned, plain = (
        ways(fought(designs, DUEL, own, survive, captains=(kind, SeasonedCaptain), battles=1)[0] for own in starts)
        for kind in (SeasonedCaptain, Captain)
    )
    assert len(seasoned) >= len(starts) / 2 > 4 * len(plain)


def test_a_faster_gunship_mostly_keeps_clear_of_a_stronger_crew():
    guns = gun(count=2), gun(at="aft", count=2), gun(at="midship", side="both", count=2)
    arena = arena_of(galley(*guns, stats={"mv": 5, "crew": 20}), galley(stats={"crew": 200}), edition=3)
    fields = [arena.fought_battle(DUEL, "clear", number) for number in range(30)]
    assert sum(field.vessels[0].fate == "surrendered" for field in fields) <= 6
