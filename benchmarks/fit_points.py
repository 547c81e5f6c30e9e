"""Fits the constants of the points formula to simulated battles: python -m benchmarks.fit_points EDITION

Prints them for that edition's tables. benchmarks/fairness.py then tries them on other vessels.
"""

import math
import random
import sys

from msgspec.structs import replace

from benchmarks.muster import cost_of, fought, matches, muster
from cardgen.deck.loading import load_deck
from cardgen.deck.project import Ruleset
from cardgen.games.calidar.points import worth

VESSELS = 400
# For each pass: how many duels, how many fleet actions, and how unequal they may be by the points so far.
PASSES = ((1500, 500, 3), (2000, 2500, 1.6))
BATTLES = 3
FLEET = range(2, 6)
YARDSTICK, ITS_POINTS = "Star Phoenix", 100
# Every fit starts here, so that it does not depend on the last.
START = {
    "monster_scale": 1.0,
    "firepower_power": 0.5,
    "staying_power": 0.5,
    "speed_power": 0.1,
    "per_hex": 0.05,
    "blind_share": 0.7,
    "off_side_share": 0.4,
    "per_to_hit": 0.02,
    "ram_share": 0.1,
    "per_boarder": 0.1,
    "per_boarding_bonus": 0.1,
    "area_share": 1.5,
    "fire_share": 1.0,
    "sr_per_crew": 0.1,
    "spare_sr": 5.0,
    "frail_rig_share": 0.8,
    "steepness": 4.0,
    "fleet_steepness": 6.0,  # only for the fit: fleet actions are less chancy than duels
}


def rules_of(constants, base):
    return replace(base, ship_scale=1, **{name: value for name, value in constants.items() if hasattr(base, name)})


def surprise(constants, profiles, base, results):
    """The negative log-likelihood of the results, if the odds go as a power of the ratio of points."""
    rules = rules_of(constants, base)
    costs, total = [worth(profile, rules) for profile in profiles], 0.0
    for (first, second), won, lost in results:
        steepness = constants["steepness" if len(first) == 1 else "fleet_steepness"]
        edge = steepness * math.log(cost_of(first, costs) / cost_of(second, costs))
        total += won * math.log1p(math.exp(-edge)) + lost * math.log1p(math.exp(edge))
    return total


def minimised(loss, start):
    """A compass search, by ratios, which keeps every constant positive."""
    best, least, steps = dict(start), loss(start), dict.fromkeys(start, 0.2)
    for _ in range(25):
        for name, step in steps.items():
            for signed in (step, -step):
                trial = best | {name: best[name] * math.exp(signed)}
                if (found := loss(trial)) < least - 0.01:
                    best, least, steps[name] = trial, found, max(-0.5, min(0.5, signed * 1.5))
                    break
            else:
                steps[name] = step / 2
    return best


def main(edition):
    cards, arena = muster(VESSELS, "fit", edition)
    profiles, base = [card.model.profile for card in cards], arena.tables.points
    constants, results, dice = START, [], random.Random("fit")
    for number, (duels, actions, ratio) in enumerate(PASSES):
        costs = [worth(profile, rules_of(constants, base)) for profile in profiles]
        pairings = matches(duels, costs, [1], (1, ratio), dice) + matches(actions, costs, FLEET, (1, ratio), dice)
        tallies = fought(arena, pairings, BATTLES, f"fit/{number}")
        results += [(match, tally.wins(0), tally.wins(1)) for match, tally in zip(pairings, tallies, strict=True)]
        constants = minimised(lambda trial: surprise(trial, profiles, base, results), constants)

    (yardstick,) = load_deck(rules=Ruleset(None, edition)).only([YARDSTICK])
    scale = ITS_POINTS / worth(yardstick.model.profile, rules_of(constants, base))
    constants = {"ship_scale": scale} | constants | {"monster_scale": scale * constants["monster_scale"]}
    print("points:")
    for name, value in constants.items():
        if hasattr(base, name):
            print(f"  {name}: {round(float(f'{value:.3g}'), 3)}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
