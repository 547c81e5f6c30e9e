"""The author's worked examples, through the code that fights battles."""

import pytest

from cardgen.games.calidar.battle.combat import boarding, gunnery
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.helm import PORT, STARBOARD, courses
from cardgen.games.calidar.battle.field.hexes import SIDES
from cardgen.games.calidar.battle.field.wind import Wind
from cardgen.games.calidar.rules.melee import column_for
from tests.games.calidar.battle.support import NORTH, Table, arena_of, beast, bite, galley, gun, only


def dragons_helm(wind):
    """Class C, with MV 4, heading north."""
    table = Table(beast(size="large", mv=4), galley())
    return table.vessels[0].helm(wind, table.field.tables)


def test_e1_a_dragon_flies_three_hexes_and_turns():
    helm = dragons_helm(Wind(9, "moderate"))
    course = helm.ahead(helm.ahead(helm.ahead(helm.start())))
    turned = helm.turn(course, STARBOARD)
    assert (helm.start().left, course.left, turned.spent) == (4, 1, 4)
    assert turned.steps == ("ahead", "ahead", "ahead", "starboard")
    assert turned.steps in [own.steps for own in courses(helm, NORTH, 2)]


@pytest.mark.parametrize(("source", "downwind"), [(9, STARBOARD), (3, PORT)])
def test_e1_or_it_dives_through_two_tight_turns(source, downwind):
    helm = dragons_helm(Wind(source, "moderate"))
    first = helm.turn(helm.start(), downwind, diving=1)
    assert (first.left, first.levels) == (4 + 2 - 1 - 1, -1)
    assert helm.turn(first, downwind, diving=1) is None  # turns need a hex between them
    second = helm.turn(helm.ahead(first), downwind, diving=1)
    assert (second.left, second.levels) == (2, -2)


def test_e2_a_strong_tailwind_carries_it_four_hexes_and_three_levels_up():
    helm = dragons_helm(Wind(6, "strong"))
    course = helm.start()
    assert course.left == 7
    for climbing in (True, True, True, False):
        course = helm.ahead(course, climbing=climbing)
    assert (course.way, course.levels, course.left) == (4 * SIDES[NORTH], 3, 0)
    assert helm.ahead(course) is None


@pytest.mark.parametrize(("own", "theirs", "fallen"), [(5, 15, True), (6, 16, False)])
def test_e3_fifty_elite_take_a_ship_of_seventy_five(own, theirs, fallen):
    table = Table(galley(experience="elite", stats={"crew": 50}), galley(stats={"crew": 75}))
    table.play(boarding.begin, *table.vessels)
    (melee,) = table.field.boardings
    assert table.play(boarding.fight, melee, rolls=[(10, 2)]) == [events.MeleeRolled(0, 1, "2:3", 4, 6, "locked")]
    assert [vessel.crew for vessel in table.vessels] == [50, 75]
    assert table.play(boarding.fight, melee, rolls=[(10, 6), (10, 7), (100, own), (100, theirs)]) == [
        events.MeleeRolled(0, 1, "2:3", 4, 10, "shift left"),
        events.MeleeRolled(0, 1, "1:1", 4, 11, "surrender"),
        events.MeleeLosses(0, 5, fallen),
        events.MeleeLosses(1, 15, fallen),
        events.Out(1, "surrendered"),
    ]
    assert ([vessel.crew for vessel in table.vessels], table.field.winner) == ([45, 60], 0)


def test_e4_monstrous_crews_compare_life_points():
    melee = arena_of(galley()).tables.melee
    assert melee.odds[column_for(melee, 60 * 25, 100 * 10)] == "3:2"


@pytest.mark.parametrize(("roll", "dice", "damage"), [(40, [(8, 3)], 3 + 2 + 10), (39, [], None)])
def test_e5_ten_griffons_add_thirty_to_hit_and_ten_to_damage(roll, dice, damage):
    table = Table(beast(bite(), swarm=10), beast())
    (shot,) = table.play(gunnery.volley, table.vessels[0], 0, table.vessels[1:], rolls=[(100, roll), *dice])
    assert (shot.modifier, shot.needed, shot.damage) == (30, 70, damage)


def test_e6_an_elite_crew_makes_ar_65_count_as_45():
    """A base of 50 would ask for 95, which always hits, and so prove nothing."""
    hitting = []
    for experience, ar in (("elite", 65), ("regular", 45)):
        designs = galley(gun(damage="VL"), experience=experience), beast(ar=ar)
        for roll, dice in ((54, []), (55, [(4, 1)])):
            table = Table(*designs, rules={"structure": {"hit_score_base": 10}})
            told = table.play(gunnery.volley, table.vessels[0], 0, table.vessels[1:], rolls=[(100, roll), *dice])
            hitting += [shot.damage for shot in only(events.Shot, told)]
    assert hitting == [None, 1, None, 1]
