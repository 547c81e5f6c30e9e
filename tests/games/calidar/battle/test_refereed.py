"""Random battles, each held to the rules by the referee."""

import random
from functools import cache
from typing import get_args

import pytest
from msgspec.structs import replace

from cardgen.games.calidar.battle.captains import Captain, SeasonedCaptain
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.hexes import SIDES
from tests.games.calidar.battle.pieces import hexes_between, neighbour
from tests.games.calidar.battle.referee import Foul, Referee
from tests.games.calidar.battle.support import arena_of, beast, bite, breath, galleon, galley, gun

HULLS = ["standard", "clipper", "warship", "ironclad", "longship", "dirigible", "aerolith"]
WEAPONS = ["scorpion", "ballista", "light catapult", "heavy catapult", "trebuchet", "cannon", "battle-rod"]
BATTLES = 40
RULES = {
    "edition 1": (1, {}),
    "edition 2": (2, {}),
    "the author's options": (
        3,
        {
            "options": {"proportional_damage": True, "critical_fires": True, "plus_is_percent": True},
            "hitting": {"always_hits": 80},
        },
    ),
    "hard parts": (2, {"hit_effects": {"least_damage": {"mast": 9, "weapon": 13}}, "setup": {"apart": 5}}),
    "stormy and cramped": (
        2,
        {
            "setup": {"columns": 8, "rows": 7, "apart": 3, "wind": "gale"},
            "weather": {
                "die": 6,
                "backs_on": 1,
                "veers_on": 2,
                "drops_on": 3,
                "rises_on": "4-6",
                "gale_mast_on": "1-2",
            },
            "victory": {"swarm_flees": False, "rounds": 15},
            "contact": {"collides_on": "1-4", "collision": "3Lo", "ram_run": 1, "ram_recoil_percent": 30},
            "fire": {"catches_on": "1-5", "put_out_on": 1},
            "drift": {"gale": 3},
            "initiative": {"die": 4},
        },
    ),
    "nimble and bloody": (
        1,
        {
            "setup": {"apart": 5},
            "victory": {"quiet_rounds": 4},
            "turning": {"modifier": -2, "emergency_sides": 2, "crippled_hexes": 2},
            "handling": {"turn_cost": 0, "tight_turn_cost": 1, "tight_turn_mv": 3},
            "contact": {"grapples_on": "1-6"},
            "deck": {"arc": 90, "swivel_arc": 240},
            "targets": {"ships": [10, 20, 30]},
            "hit_effects": {
                "die": 12,
                "masted": {"crew": "1-3", "mast": "4-8", "weapon": "9-11"},
                "least_casualties": 5,
            },
            "melee": {"die": 12},
            "monster_attacks": {"checked_percent": 10, "scales_resist": "cold"},
        },
    ),
}


def random_abilities(chance, *also):
    effects = [{name: chance.choice([-2, 3, 10])} for name in ("initiative", "defense", *also)]
    effects += [{"mends": 3}, {"immune": ["fire"]}, {"resists": ["fire", "cold"]}]
    return [{"name": f"Gift {number}", "effects": own} for number, own in enumerate(chance.sample(effects, 2))]


def random_ship(chance):
    pick = chance.choice
    weapons = [
        {
            "type": pick(WEAPONS),
            "at": pick(["fore", "midship", "aft"]),
            "side": pick(["center", "port", "starboard", "both"]),
            "count": pick([1, 1, 2]),
            **pick([{}, {}, {}, {"damage": "M+3 plus Lo fire"}, {"damage": "2Lo+1 fire"}, {"range": "contact"}]),
            **pick([{}, {}, {}, {"starfolk": True}, {"area": True, "recharge": "4-6"}, {"recharge": 3}]),
        }
        for _ in range(pick([0, 1, 2, 3, 4]))
    ]
    sails = {"sails": {"sets": pick([1, 2, 3]), "masts": pick([1, 2, 3, 4])}}
    innate = pick([{"oars": "light"}, {"engine": True}, {"engine": True}, {"magic": True}])
    return {
        "kind": "ship",
        "length": pick([30, 60, 90, 120]),
        "hull": pick(HULLS),
        "armor": pick([None, "dragon scales"]),
        "marines": pick([True, False]),
        "experience": pick(["green", "regular", "veteran", "elite"]),
        "commander": pick(["poor", "average", "good", "excellent"]),
        "weapons": weapons + pick([[], [{"type": "ram", "at": "fore"}]]),
        "heroes": pick([None, None, {"epic": 2}, {"epic": 1, "adventurers": 4}]),
        "crew_life": pick([None, None, 4, 25]),
        "abilities": random_abilities(chance, *["to_hit"] * bool(weapons), "boarding"),
        **pick([sails, sails, innate, sails | innate]),
    }


def random_monster(chance):
    pick = chance.choice
    attacks = [
        bite(count=pick([1, 2])),
        bite(name="Spikes", range=pick(["0-3", "2-4"]), recharge=pick([1, 2, "4-6"])),
        breath(damage=pick(["4Lo fire", "4Lo cold"]), recharge=pick([3, "5-6"])),
        breath(name="Roar", damage="3M"),
    ]
    swarm, flight = pick([None, None, 6, 12]), pick(["wings", "wings", "wings", "magic", "none"])
    return beast(
        *chance.sample(attacks, pick([1, 2, 3])),
        size=pick(["small", "human", "horse", "large", "colossal"]),
        body=pick(["dragon", "bird"]),
        sr=pick([5, 10]) if swarm else pick([20, 60]),
        ar=pick([0, 20, 50]),
        mv=None if flight == "none" else pick([1, 3, 5, 8]),
        flight=flight,
        swarm=swarm,
        abilities=random_abilities(chance, "to_hit"),
    )


@cache
def battles(name):
    chance, (edition, rules) = random.Random(name), RULES[name]
    designs = [random_ship(chance) for _ in range(20)] + [random_monster(chance) for _ in range(10)]
    arena = arena_of(*designs, rules=rules, edition=edition)
    mixed = arena_of(*designs, rules=rules, edition=edition, captains=(Captain, SeasonedCaptain))
    matches = [[chance.choices(range(30), k=chance.randint(1, 4)) for _ in range(2)] for _ in range(BATTLES)]
    return [(arena if number % 4 else mixed).fought_battle(match, name, number) for number, match in enumerate(matches)]


class Rash(SeasonedCaptain):
    def boards(self, field, vessel, enemy):
        return bool(vessel.ship and enemy.ship) and not (vessel.grappled or enemy.grappled)

    def withdraws(self, battle, boarding):
        return battle.round % 4 == 0

    def fights_fires(self, battle, vessel):
        return battle.round % 2 == 0


@cache
def brawls():
    """For what random battles seldom come to: counter-boarding, a last hand lost, and a swarm that fights on."""
    designs = galley(gun()), galleon(gun(damage="M+4 fire"), stats={"crew": 4}), beast(bite(), sr=3, swarm=8)
    arena = arena_of(*designs, rules={"victory": {"swarm_flees": False}}, captains=(Rash, Rash))
    return [arena.fought_battle(((0, 1, 2), (0, 0, 1)), "brawl", number) for number in range(15)]


@pytest.mark.parametrize("name", [*RULES, "brawls"])
def test_every_battle_keeps_the_rules(name):
    for field in battles(name) if name in RULES else brawls():
        Referee(field).judge()


def test_those_battles_show_the_referee_everything():
    told = [event for fields in (*map(battles, RULES), brawls()) for field in fields for event, _ in field.log]
    # Terrain, carriers and objectives have their own tests.
    assert set(map(type, told)) == set(get_args(events.Event)) - {events.Lightning, events.Launched, events.Held}
    fates = {event.fate for event in told if isinstance(event, events.Out)}
    assert fates == set(get_args(events.Fate)) - {"lost aboard", "escaped"}
    steps = {step for event in told if isinstance(event, events.Moved) for step in event.steps}
    assert steps == set(get_args(events.Step))
    shots = [event for event in told if isinstance(event, events.Shot)]
    assert any(shot.is_stray for shot in shots)
    assert any(shot.has_bounced for shot in shots)
    assert any(shot.station is None for shot in shots)


def test_the_referees_distances_are_counts_of_steps():
    ring, seen = {(4, 4)}, set()
    for hexes in range(5):
        assert {hexes_between((4, 4), place) for place in ring} == {hexes}
        seen |= ring
        ring = {neighbour(place, heading) for place in ring for heading in range(6)} - seen


def changed(**changes):
    return lambda event, dice: [(replace(event, **{name: new(event) for name, new in changes.items()}), dice)]


def further(move):
    return (*move.path, *(move.path[-1] + SIDES[move.heading] * hexes for hexes in range(1, 21)))


@pytest.mark.parametrize(
    ("kind", "corrupt", "foul"),
    [
        (events.Moved, changed(mv=lambda move: move.mv + 1), "mv should be"),
        (events.Moved, changed(steps=lambda move: move.steps + ("ahead",) * 20, path=further), "no MV|whole move"),
        (events.Moved, changed(steps=lambda _: ("port", "port")), "is not port|cannot turn|no MV"),
        (events.Moved, changed(heading=lambda move: (move.heading + 1) % 6), "heading should be"),
        (events.Moved, lambda event, dice: [(event, dice)] * 2, "was due"),
        (events.Shot, changed(modifier=lambda shot: shot.modifier + 1), "modifier should be"),
        (events.Shot, changed(damage=lambda shot: (shot.damage or 0) + 1), "damage should be"),
        (events.Shot, changed(target=lambda shot: shot.who), "does not bear|no right to ram"),
        (events.Shot, lambda event, dice: [(event, (*dice, (6, 1)))], "rolled for nothing"),
        (events.AreaAttack, changed(is_checked=lambda attack: not attack.is_checked), "is_checked should be"),
        (events.Initiative, changed(total=lambda rolled: rolled.total - 1), "total should be"),
        (events.MeleeLosses, changed(lost=lambda losses: losses.lost + 1), "lost should be"),
        (events.Carried, lambda event, dice: [], "."),
        (events.Burned, lambda event, dice: [], "."),
        (events.Out, lambda event, dice: [], "Out was due"),
        (events.Ended, changed(winner=lambda end: 1 - (end.winner or 0)), "winner should be"),
    ],
)
def test_the_referee_catches_a_corrupted_log(kind, corrupt, foul):
    fields = battles("edition 1")
    field, at = next((own, at) for own in fields for at, (event, _) in enumerate(own.log) if isinstance(event, kind))
    with pytest.raises(Foul, match=foul):
        Referee(field, [*field.log[:at], *corrupt(*field.log[at]), *field.log[at + 1 :]]).judge()


GUNS = [gun(damage=f"M+{number}", range=f"{number % 4}-{999 - number}", side="both") for number in range(60)]
WINDS = ("light", "moderate", "strong", "gale")
EXTREMES = {
    "ship of MV 0": galleon(gun(), stats={"mv": 0}),
    "ship of MV 99": galleon(gun(), stats={"mv": 99}),
    "monster of MV 0": beast(bite(), stats={"mv": 0}),
    "monster of MV 99 and turn 0": beast(bite(), stats={"mv": 99, "turn": 0}),
    "turn 0": galley(gun(), stats={"turn": 0}),
    "turn 99": galley(gun(), stats={"turn": 99}),
    "no crew": galley(gun(), stats={"crew": 0}),
    "one hand": galley(stats={"crew": 1}),
    "a million crew": galley(stats={"crew": 1_000_000}),
    "SR 1": galleon(gun(), stats={"sr": 1}),
    "SR of a million": galleon(gun(), stats={"sr": 1_000_000, "ar": 1000}),
    "an overridden table": galleon(gun(), engine=True, stats={"mv_table": dict.fromkeys(WINDS, (9, 0, 99, 0, 1))}),
    "60 weapons of range 999": galleon(*GUNS),
    "nothing in range": galley(gun(range="900-999")),
    "damage below nothing": galley(gun(damage="VL-9 fire")),
    "144 masts": galleon(gun(), sets=12, masts=12),
    "no weapons": galleon(),
    "no attacks": beast(),
    "an attack with no damage": beast({"name": "Glare"}),
    "a swarm of 1,000": beast(bite(), swarm=1000, size="small"),
    "a swarm of SR 1": beast(bite(), swarm=2, stats={"sr": 1}),
}


@pytest.mark.parametrize("name", EXTREMES)
def test_an_extreme_card_fights_by_the_rules(name):
    others = galleon(gun(), gun(at="midship")), beast(bite(), breath())
    arena = arena_of(EXTREMES[name], *others, rules={"victory": {"rounds": 12}})
    for number, match in enumerate([((0,), (0,)), ((0,), (1,)), ((2,), (0,))]):
        Referee(arena.fought_battle(match, name, number)).judge()
