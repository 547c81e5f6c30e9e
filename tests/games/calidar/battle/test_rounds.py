"""Weather, initiative and endings, with scripted dice."""

import pytest

from cardgen.games.calidar.battle import rounds
from cardgen.games.calidar.battle.captains import Captain
from cardgen.games.calidar.battle.combat import boarding
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.hexes import hex_at
from cardgen.games.calidar.battle.field.wind import Wind
from tests.games.calidar.battle.scripts import CALM, RAM, apart, movers, play_round
from tests.games.calidar.battle.support import (
    DUEL,
    NORTH,
    NORTH_EAST,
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
    only,
)

# Wind and initiative


@pytest.mark.parametrize(
    ("before", "shown", "after"),
    [
        ((0, "moderate"), 2, (11, "moderate")),
        ((11, "moderate"), 3, (0, "moderate")),
        ((4, "moderate"), 5, (4, "light")),
        ((4, "light"), 5, (4, "light")),
        ((4, "strong"), 6, (4, "gale")),
        ((4, "gale"), 6, (4, "gale")),
        ((4, "moderate"), 7, (4, "moderate")),
    ],
)
def test_the_wind_shifts(before, shown, after):
    table = apart(galley(), galley())
    table.field.wind = Wind(*before)
    assert play_round(table, (12, shown), (20, 1), (20, 2))[0] == events.RoundBegan(2, Wind(*after), after != before)


@pytest.mark.parametrize(("dice", "masts"), [([(6, 2)], [3, 3, 3]), ([(6, 1), (9, 4)], [3, 2, 3])])
def test_a_gale_may_take_a_mast_from_a_ship_under_sail(dice, masts):
    table = apart(galleon(), galley())
    table.field.wind = Wind(6, "gale")
    play_round(table, CALM, *dice, (20, 1), (20, 2))
    assert table.vessels[0].masts == masts


def test_initiative_counts_the_commander_losses_and_an_emergency_for_one_round():
    table = apart(galley(commander="excellent"), galley(commander="poor"))
    table.vessels[0].lose_crew(20)
    table.vessels[1].made_emergency_maneuver = True
    for totals in ([10 - 2 + 4, 1 + 2 + 5], [10 - 2 + 4, 1 + 2]):
        assert [own.total for own in only(events.Initiative, play_round(table, CALM, (20, 10), (20, 1)))] == totals


@pytest.mark.parametrize(
    ("mv", "shown", "shooting", "moving"),
    [
        (3, [9, 8], [1, 0], [1, 0]),
        (4, [8, 9], [0, 1], [1, 0]),
        (4, [8, 8], [1, 0], [1, 0]),
        (3, [8, 8, 5, 5, 7, 6], [1, 0], [1, 0]),
    ],
)
def test_low_initiative_shoots_first_and_high_mv_moves_first(mv, shown, shooting, moving):
    table = Table(galley(gun()), galley(gun(), stats={"mv": mv}))
    told = play_round(table, CALM, *[(20, face) for face in shown], (100, 10), (100, 10))
    assert ([shot.who for shot in only(events.Shot, told)], movers(told)) == (shooting, moving)


# Endings and house rules


@pytest.mark.parametrize(
    ("design", "last"),
    [(beast(), 7), (beast(bite(range="0-99"), stats={"sr": 1_000_000}), 11)],
)
def test_a_battle_that_cannot_end_is_a_draw(design, last):
    field = arena_of(design, rules={"victory": {"rounds": 11, "quiet_rounds": 7}}).fought_battle(
        ((0,), (0,)), "draw", 0
    )
    assert events_of(field, events.Ended) == [events.Ended(None, last)]


def test_the_sides_start_in_two_columns_with_a_hex_between_friends():
    table = Table(galley(), galley(), galley(), sides=((0, 1), (2,)))
    (told,) = table.play(rounds.set_up, rolls=[(6, 1), (6, 6), (12, 3)])
    places = [(hex_at(4, 10), NORTH_EAST), (hex_at(4, 8), NORTH_EAST), (hex_at(16, 10), NORTH)]
    assert ([(own.place, own.heading) for own in told.vessels], told.wind) == (places, Wind(3, "moderate"))


def test_a_table_that_shifts_for_ever_does_not_hang():
    results = {
        name: {"outcome": "shift left"} for name in ("routed", "repelled", "losing", "locked", "taken", "stormed")
    }
    arena = arena_of(galley(), galley(), rules={"melee": {"results": results}}, captains=(Captain, Captain))
    field = arena.new_battle(DUEL, lambda sides: 1)
    boarding.begin(field, *field.vessels)
    assert not boarding.fight(field, field.boardings[0])


def story(rules):
    fleet = (
        galleon(gun(at="midship", damage="M+4 fire"), RAM, stats={"crew": 150}),
        galley(gun(), hull="dirigible", oars=None, engine=True),
        beast(bite(), breath()),
    )
    arena = arena_of(*fleet, rules=rules)
    return (arena.fought_battle(((0, 1, 2), (1, 2, 1)), "house", number).log for number in range(6))


@pytest.mark.parametrize(
    "rules",
    [
        {"setup": {"apart": 6}},
        {"victory": {"rounds": 2}},
        STEADY,
        {"commanders": {"average": 1}},
        {"turning": {"modifier": -3}},
        {"drift": {"moderate": 3}},
        {"contact": {"grapples_on": 0}},
        {"deck": {"arc": 300}},
        {"experience": {"regular": 5}},
        {"targets": {"ships": [5, 5, 5]}},
        {"hit_effects": {"least_casualties": 9}},
        {"damage": {"crippled_percent": 1}},
        {"melee": {"die": 12}},
        {"monster_attacks": {"checked_percent": 0}},
        {"defense": {"check_percent": 100}},
        {"fire": {"catches_on": "1-6"}},
    ],
    ids=lambda rules: next(iter(rules)),
)
def test_a_house_rule_changes_the_battle(rules):
    assert any(own != usual for own, usual in zip(story(rules), story({}), strict=True))
