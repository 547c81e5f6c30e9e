"""Many battles against odds that are worked out exactly. Each margin is four standard errors."""

import math
import random
from collections import Counter
from fractions import Fraction
from functools import cache
from statistics import fmean

import pytest

from cardgen.games.calidar.battle import movement
from cardgen.games.calidar.battle.captains import Captain, SeasonedCaptain
from cardgen.games.calidar.battle.combat import boarding
from cardgen.games.calidar.battle.field import events
from tests.games.calidar.battle.support import DUEL, Table, arena_of, beast, bite, events_of, galleon, galley, gun

BATTLES = 600


def assert_likely(count, trials, chance):
    assert abs(count - trials * chance) <= 4 * math.sqrt(trials * chance * (1 - chance)) + 0.5


def one_shot(needed):
    """The chance of each damage from a d8 + 4. 95 and up doubles it."""
    chances = Counter({0: (needed - 1) / 100})
    for damage in range(5, 13):
        chances[damage] += (95 - needed) / 800
        chances[2 * damage] += 6 / 800
    return chances


def wrecked_within(rounds, shots, needed, sr):
    afloat = {0: 1.0}
    for _ in range(rounds * shots):
        after = Counter()
        for taken, chance in afloat.items():
            for damage, own in one_shot(needed).items():
                after[taken + damage] += chance * own * (taken + damage < sr)
        afloat = +after
    return 1 - sum(afloat.values())


@cache
def standing(is_answered):
    """Neither can move, every arc bears, and hits harm only the hull. The veterans need 60, and the others 70."""
    never = {"crew": 0, "weapon": 0}
    rules = {"setup": {"apart": 4}, "deck": {"arc": 360}, "hit_effects": {"other": never}}
    rules["hitting"] = {"picks_spot": 100}
    stats = {"mv": 0, "sr": 30}
    first = galley(gun(shots=2), experience="veteran", stats=stats)
    arena = arena_of(first, galley(*[gun(shots=2)] * is_answered, stats=stats), rules=rules, captains=(Captain,) * 2)
    return [arena.fought_battle(DUEL, "standing", number) for number in range(BATTLES)]


def test_hits_criticals_and_damage():
    shots = [shot for field in standing(False) for shot in events_of(field, events.Shot)]
    assert_likely(sum(shot.damage is not None for shot in shots), len(shots), 0.41)
    assert_likely(sum(shot.is_critical for shot in shots), len(shots), 0.06)
    mean = 8.5 * (0.35 + 2 * 0.06)
    variance = sum(chance * (damage - mean) ** 2 for damage, chance in one_shot(60).items())
    assert fmean(shot.damage or 0 for shot in shots) == pytest.approx(mean, abs=4 * math.sqrt(variance / len(shots)))


@pytest.mark.parametrize("rounds", [1, 2, 3, 4, 5, 6, 8, 11])
def test_rounds_to_a_wreck(rounds):
    assert_likely(sum(field.round <= rounds for field in standing(False)), BATTLES, wrecked_within(rounds, 2, 60, 30))


def test_who_wins_a_standing_duel():
    """Where both would be wrecked in one round, initiative decides, and is even."""
    own, theirs = ([wrecked_within(rounds, 2, needed, 30) for rounds in range(40)] for needed in (60, 70))
    chance = sum((own[at] - own[at - 1]) * (1 - (theirs[at] + theirs[at - 1]) / 2) for at in range(1, 40))
    assert_likely(sum(field.winner == 0 for field in standing(True)), BATTLES, chance)


def chance_to_take(start, modifier):
    """A d10, and from 3 for the column of 3:1 down to −3 for 1:3: 1 or less retreats, and 10 or more wins."""
    chances = [0.0] * 7
    for _ in range(200):
        for column in range(7):
            left, right = chances[max(0, column - 1)], chances[min(6, column + 1)]
            totals = [face + modifier + 3 - column for face in range(1, 11)]
            chances[column] = fmean(
                0 if total < 2 else 1 if total > 9 else {2: right, 9: left}.get(total, chances[column])
                for total in totals
            )
    return chances[start]


@pytest.mark.parametrize(
    ("crew", "column", "experience", "commander", "modifier"),
    [
        (60, 3, "regular", "average", 0),
        (89, 3, "regular", "good", -1),
        (90, 2, "green", "poor", 0),
        (30, 5, "veteran", "mediocre", 3),
        (10, 6, "elite", "average", 4),
        (500, 0, "green", "excellent", -4),
    ],
)
def test_boarding_follows_its_chain(crew, column, experience, commander, modifier):
    designs = galley(experience=experience, stats={"crew": crew}), galley(commander=commander, stats={"crew": 60})
    arena, chance, won = arena_of(*designs), random.Random(crew), 0
    for _ in range(BATTLES):
        field = arena.new_battle(DUEL, lambda sides: chance.randint(1, sides))
        boarding.begin(field, *field.vessels)
        while field.boardings:
            boarding.fight(field, field.boardings[0])
        won += field.winner == 0
    assert_likely(won, BATTLES, chance_to_take(column, modifier))


FRIGATE = galleon(gun(at="midship", side="both", damage="3M+8"), gun(damage="2M"), stats={"sr": 60})
RAM = {"type": "ram", "at": "fore", "damage": "6VH"}
RAIDER = beast(bite(count=3), sr=30)


def wins(arena, match, battles):
    (tally,) = arena.tallies([match], battles, ["fair"], workers=1)
    return tally.wins(0), tally.wins(1)


@pytest.mark.parametrize(("side", "battles"), [((0,), 300), ((1,), 300), ((0, 1, 0), 120)])
def test_a_mirror_match_favours_neither_side(side, battles):
    first, second = wins(arena_of(FRIGATE, RAIDER), (side, side), battles)
    assert first + second > 0.9 * battles
    assert_likely(first, first + second, Fraction(1, 2))


@pytest.mark.parametrize("side", [0, 1])
def test_the_seasoned_captain_beats_the_plain_one(side):
    captains = (Captain, SeasonedCaptain) if side else (SeasonedCaptain, Captain)
    won = wins(arena_of(FRIGATE, captains=captains), ((0,), (0,)), 150)
    assert won[side] - won[1 - side] > 4 * math.sqrt(sum(won))


def fought(*designs):
    """No weapon is ever lost, so each keeps her reasons to the end."""
    arena = arena_of(*designs, rules={"hit_effects": {"other": {"crew": 0, "weapon": 0}}})
    return [arena.fought_battle(DUEL, "tactics", number) for number in range(20)]


@pytest.mark.parametrize("hexes", [2, 3])
def test_she_rams_when_she_has_the_run_for_it(hexes):
    table = Table(galley(RAM, gun()), galley(gun(), stats={"mv": 0}))
    table.place(0, 10, 10 + hexes)
    _, shot = table.play(movement.move, table.vessels[0], SeasonedCaptain(table.field.tables), rolls=[(100, 10)])
    assert (shot.target, shot.station) == (1, None)


def test_a_ship_with_only_a_ram_does_not_board_a_crew_that_she_cannot_beat():
    fields = fought(galley(RAM), galley(gun(), stats={"mv": 0, "crew": 200}))
    assert 0 not in {grapple.who for field in fields for grapple in events_of(field, events.Grappled)}


def test_the_stronger_crew_boards_and_the_weaker_never_does():
    fields = fought(galley(gun(), stats={"crew": 150}), galley(gun(), stats={"mv": 2}))
    assert {grapple.who for field in fields for grapple in events_of(field, events.Grappled)} == {0}
    assert sum(events.Out(1, "surrendered") in events_of(field, events.Out) for field in fields) >= 15


def test_nobody_boards_at_even_odds_when_her_guns_would_win():
    table = Table(galley(gun(count=6)), galley(gun()))
    captain, (strong, weak) = SeasonedCaptain(table.field.tables), table.vessels
    assert (captain.boards(table.field, strong, weak), captain.boards(table.field, weak, strong)) == (False, True)
