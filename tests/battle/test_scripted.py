"""Each rule of a battle by itself, with scripted dice."""

import pytest

from cardgen.battle import boarding, events, gunnery, harm, movement, rounds
from cardgen.battle.captains import Captain
from cardgen.battle.hexes import hex_at
from cardgen.battle.wind import Wind
from tests.battle.support import (
    DUEL,
    NORTH,
    NORTH_EAST,
    SOUTH,
    SOUTH_EAST,
    STEADY,
    Pilot,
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

CALM = (12, 12)  # the wind holds
QUIET_ROUND = [CALM, (20, 1), (20, 2)]
HIT = [(100, 70), (8, 3)]  # for 7 damage, by no margin
HULL = [(6, 3), (10, 1)]
RAM = {"type": "ram", "at": "fore", "damage": "2M"}


def apart(*designs, **options):
    """Out of each other's range."""
    table = Table(*designs, **options)
    table.place(0, 0, 10)
    return table


def play_round(table, *rolls, **orders):
    return table.play(rounds.play_round, [Pilot(table, **orders)] * 2, rolls=rolls)


def shoot(table, *rolls, target=1):
    return table.play(gunnery.volley, table.vessels[0], 0, [table.vessels[target]], rolls=rolls)


def move(table, *rolls, who=0, **orders):
    return table.play(movement.move, table.vessels[who], Pilot(table, **orders), rolls=rolls)


def movers(told):
    return [event.who for event in only(events.Moved, told)]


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
    assert play_round(table, (12, shown), (20, 1), (20, 2))[0] == events.RoundBegan(2, after, after != before)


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
    assert shoot(table, *HIT, *dice, (10, 6))[1] == events.HitEffect(1, section, False, "hull")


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
    ("margin", "dice", "effect"),
    [
        (14, [(6, 1), (10, 7)], ("fore", False, "crew")),
        (15, [(10, 7)], ("aft", False, "crew")),
        (29, [(10, 7)], ("aft", False, "crew")),
        (30, [(10, 7)], ("aft", True, "weapon")),
        (30, [(10, 6)], ("aft", True, "hull")),
    ],
)
def test_a_good_shot_picks_the_section_and_a_better_one_the_spot(margin, dice, effect):
    table = Table(galley(gun()), galleon(gun(at="aft"), stats={"ar": 0}))
    told = shoot(table, (100, 50 + margin), (8, 3), *dice)[1]
    assert (told.section, told.is_picked, told.part) == effect


def test_a_monster_always_picks_the_spot():
    table = Table(beast(bite()), galleon(gun(at="aft")))
    assert shoot(table, *HIT, (10, 7))[1] == events.HitEffect(1, "aft", True, "weapon")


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
        table.play(harm.lose_mast, ship, row)
    helm = ship.helm(table.field.wind, table.field.tables)
    assert (helm.start().left, any(helm.emergencies()), ship.can_shoot) == (mv, turns, len(lost) < 6)
    assert [out.fate for out in table.play(harm.settle, ship)] == fate


def test_a_ship_with_no_crew_left_is_out():
    table = Table(galley(gun()), galley(stats={"crew": 3}))
    assert shoot(table, *HIT, (6, 1), (10, 7))[1:] == [
        events.HitEffect(1, "fore", False, "crew", 3),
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
    assert only(events.Burned, told) == [events.Burned(0, False, 5, 95), events.Burned(0, False, 5, 90)]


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
    assert table.play(harm.settle, table.vessels[0]) == [events.Broke(0)]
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
    assert told[-1] == events.HitEffect(1, "fore", False, "crew", 4)


# Moving and meeting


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
    assert move(table, (6, shown), hexes=1, boards=True)[1:] == [events.Grappled(0, 1, holds)]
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
    assert told[-7:-1] == [
        events.MeleeLosses(0, 8, True),
        events.MeleeLosses(1, 4, False),
        events.CounterBoarded(1, 0),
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
    assert table.play(harm.settle, helpless) == []
    enemy.fires = [100]
    assert table.play(harm.burn, enemy)[1:] == [events.Out(1, "wrecked"), events.Out(0, "struck")]


# Endings and house rules


@pytest.mark.parametrize(
    ("design", "last"),
    [(beast(), 7), (beast(bite(range="0-99"), stats={"sr": 1_000_000}), 11)],
)
def test_a_battle_that_cannot_end_is_a_draw(design, last):
    field = arena_of(design, rules={"victory": {"rounds": 11, "quiet_rounds": 7}}).battle(((0,), (0,)), "draw", 0)
    assert events_of(field, events.Ended) == [events.Ended(None, last)]


def test_the_sides_start_in_two_columns_with_a_hex_between_friends():
    table = Table(galley(), galley(), galley(), sides=((0, 1), (2,)))
    (told,) = table.play(rounds.set_up, rolls=[(6, 1), (6, 6), (12, 3)])
    places = [(hex_at(4, 10), NORTH_EAST), (hex_at(4, 8), NORTH_EAST), (hex_at(16, 10), NORTH)]
    assert ([(own.place, own.heading) for own in told.vessels], told.wind) == (places, (3, "moderate"))


def test_a_table_that_shifts_for_ever_does_not_hang():
    results = {
        name: {"outcome": "shift left"} for name in ("routed", "repelled", "losing", "locked", "taken", "stormed")
    }
    arena = arena_of(galley(), galley(), rules={"melee": {"results": results}}, captains=(Captain, Captain))
    field = arena.field(DUEL, lambda sides: 1)
    boarding.begin(field, *field.vessels)
    assert not boarding.fight(field, field.boardings[0])


def story(rules):
    fleet = (
        galleon(gun(at="midship", damage="M+4 fire"), RAM, stats={"crew": 150}),
        galley(gun(), hull="dirigible", oars=None, engine=True),
        beast(bite(), breath()),
    )
    arena = arena_of(*fleet, rules=rules)
    return (arena.battle(((0, 1, 2), (1, 2, 1)), "house", number).log for number in range(6))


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
