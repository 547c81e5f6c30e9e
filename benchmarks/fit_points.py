"""Fits the constants of the points formula to simulated battles: make points

Prints them for an edition's tables. `make fairness` then tries them on other vessels.
"""

import random
import sys

from msgspec.structs import replace
from scipy.optimize import least_squares

from benchmarks.muster import FLEET, YARDSTICK, cost_of, fought, matches, muster
from cardgen.games.calidar.rules.points import worth
from cardgen.project.loading import load_deck
from cardgen.project.settings import Ruleset

VESSELS = 600
# For each pass: how many duels, how many fleet actions, and how unequal they may be by the points so far.
# Most are fleet actions, since points are for making up fleets.
PASSES = ((1500, 1000, 2), (1500, 10000, 1.25))
BATTLES = 2
YARDSTICK_POINTS = 100
# Every fit starts here, so that it does not depend on the last.
START = {
    "ship_firepower_power": 0.6,
    "ship_staying_power": 0.5,
    "monster_scale": 1.0,
    "monster_firepower_power": 0.5,
    "monster_staying_power": 0.5,
    "speed_power": 0.3,
    "turn_power": 0.1,
    "per_hex": 0.2,
    "per_shot": 3.0,
    "off_side_share": 0.4,
    "area_share": 2.0,
    "per_to_hit": 0.02,
    "ram_share": 0.1,
    "per_boarder": 2.0,
    "crew_power": 0.5,
    "per_boarding_bonus": 0.1,
    "spare_sr": 10.0,
    "frail_rig_share": 0.8,
    "airship_share": 1.0,
    "steepness": 2.5,
    "fleet_steepness": 5.0,  # only for the fit: fleet actions are less chancy than duels
}


def rules_of(constants, base):
    return replace(base, ship_scale=1, **{name: value for name, value in constants.items() if hasattr(base, name)})


def misses(values, profiles, base, results):
    """Wins beyond those expected in each match, if the odds go as a power of the ratio of points."""
    constants = dict(zip(START, values.tolist(), strict=True))
    rules = rules_of(constants, base)
    costs, found = [worth(profile, rules) for profile in profiles], []
    for (first, second), won, decided in results:
        steepness = constants["steepness" if len(first) == 1 else "fleet_steepness"]
        odds = (cost_of(first, costs) / cost_of(second, costs)) ** steepness
        found.append(won - decided * odds / (1 + odds))
    return found


def main(edition):
    cards, arena = muster(VESSELS, "fit", edition)
    profiles, base = [card.model.profile for card in cards], arena.tables.points
    constants, results, dice = START, [], random.Random("fit")
    most = [1 if name.endswith("power") else 100 for name in START]
    for number, (duels, actions, ratio) in enumerate(PASSES):
        costs = [worth(profile, rules_of(constants, base)) for profile in profiles]
        pairings = matches(duels, costs, [1], (1, ratio), dice) + matches(actions, costs, FLEET, (1, ratio), dice)
        tallies = fought(arena, pairings, BATTLES, f"fit/{number}")
        results += [(match, tally.wins(0), tally.decided) for match, tally in zip(pairings, tallies, strict=True)]
        start, data = list(constants.values()), (profiles, base, results)
        fit = least_squares(misses, start, bounds=(0, most), x_scale=[*START.values()], ftol=1e-5, args=data)
        constants = dict(zip(START, fit.x.tolist(), strict=True))

    (yardstick,) = load_deck(rules=Ruleset(None, edition)).only([YARDSTICK])
    scale = YARDSTICK_POINTS / worth(yardstick.model.profile, rules_of(constants, base))
    constants = {"ship_scale": scale} | constants | {"monster_scale": scale * constants["monster_scale"]}
    print("points:")
    for name, value in constants.items():
        if hasattr(base, name):
            print(f"  {name}: {round(float(f'{value:.3g}'), 4)}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
