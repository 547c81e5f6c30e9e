"""Fits the constants of the points formula to simulated battles: make points

Prints them for the newest edition's tables. `make fairness` then tries them on other vessels.
"""

import random

import numpy as np
from msgspec.structs import replace
from scipy.optimize import least_squares
from scipy.sparse import csr_array

from benchmarks.muster import FLEET, YARDSTICK, bundled, fought, matches, muster
from cardgen.games.calidar.rules.points import worth
from cardgen.rules.game import NEWEST_EDITION

VESSELS = 700
# How many duels and fleet actions, each with how unequal it may be by the points that the fit starts from.
DUELS, ACTIONS = (16000, 2.5), (6500, 1.6)
BATTLES = 2
YARDSTICK_POINTS = 100
# Boarders tell against a ship and not against a monster, so no one price suits both. Most battles are between ships.
SHIP_DUEL_WEIGHT = 5
# Each constant's start, least and most. The start also pairs the sides, so it must be roughly right.
# A ward, a defense or a ram tells only against a few of the fit's enemies, so a least weight keeps it from being free.
CONSTANTS = {
    "ship_firepower_power": (0.75, 0, 1),
    "ship_staying_power": (0.35, 0, 1),
    "monster_scale": (1.3, 0, 100),
    "monster_firepower_power": (0.5, 0, 1),
    "monster_staying_power": (0.85, 0, 1),
    "speed_power": (0.2, 0, 1),
    "turn_power": (0.1, 0.05, 1),
    "per_hex": (2, 0, 3),
    "per_shot": (1, 0, 100),
    "off_side_share": (0.3, 0, 1),
    "area_share": (1.5, 0, 100),
    "per_to_hit": (0.02, 0, 1),
    "ram_share": (1, 0.5, 100),
    "per_boarder": (60, 0, 1000),
    "crew_power": (0.3, 0, 1),
    "per_boarding_bonus": (0.2, 0, 1),
    "spare_sr": (5, 1, 100),
    "frail_rig_share": (0.9, 0, 1),
    "airship_share": (1, 0, 100),
    "ship_armor_power": (1.5, 0, 4),
    "monster_armor_power": (0.6, 0, 4),
    "monster_extra_sr": (25, 0, 100),
    "monster_reach_share": (0.2, 0, 100),
    "weapon_count_power": (0.2, 0, 1),
    "fire_share": (0.3, 0, 100),
    "dismasting_share": (0.5, 0, 0.8),
    "defenders_power": (0.1, 0, 1),
    "only_sails_share": (0.9, 0, 1),
    "mending_rounds": (3, 0, 100),
    "per_initiative": (0.005, 0.002, 1),
    "per_defense": (0.002, 0.0005, 1),
    "fire_ward": (0.1, 0.05, 1),
    "other_ward": (0.04, 0.02, 1),
    "steepness": (2.5, 0, 100),
    # These two are not in the table `points`. Fleet actions are less chancy than duels.
    "anchoring": (0.5, 0, 1),
    "fleet_steepness": (5, 0, 100),
}


def rules_of(constants, base):
    return replace(base, ship_scale=1, **{name: value for name, value in constants.items() if hasattr(base, name)})


def costs_of(constants, profiles, base):
    rules = rules_of(constants, base)
    return np.array([worth(own, rules) * (constants["anchoring"] if own.is_anchored else 1) for own in profiles])


def fit(profiles, base, results):
    """The constants that best foretell the wins in each match, if the odds go as a power of the ratio of points."""
    pairings, won, decided = zip(*results, strict=True)
    is_duel = np.array([len(first) == 1 for first, _ in pairings])
    is_of_ships = np.array([all(profiles[index].is_ship for side in match for index in side) for match in pairings])
    weights = np.sqrt(np.where(is_duel & is_of_ships, SHIP_DUEL_WEIGHT, 1))
    first, second = (_members([match[side] for match in pairings], len(profiles)) for side in (0, 1))

    def misses(values):
        constants = dict(zip(CONSTANTS, values.tolist(), strict=True))
        costs = costs_of(constants, profiles, base)
        steepness = np.where(is_duel, constants["steepness"], constants["fleet_steepness"])
        expected = np.array(decided) / (1 + ((second @ costs) / (first @ costs)) ** steepness)
        return weights * (np.array(won) - expected)

    start, least, most = zip(*CONSTANTS.values(), strict=True)
    found = least_squares(misses, start, bounds=(least, most), x_scale=start, ftol=1e-5)
    return dict(zip(CONSTANTS, found.x.tolist(), strict=True))


def _members(sides, vessels):
    """A row for each side, with how many of each vessel it has."""
    cells = [(row, vessel) for row, side in enumerate(sides) for vessel in side]
    return csr_array((np.ones(len(cells)), tuple(zip(*cells, strict=True))), shape=(len(sides), vessels))


def battles(profiles, arena):
    start = {name: start for name, (start, _, _) in CONSTANTS.items()}
    costs, dice = costs_of(start, profiles, arena.tables.points).tolist(), random.Random("fit")
    pairings = [
        match
        for sizes, (count, ratio) in (([1], DUELS), (FLEET, ACTIONS))
        for match in matches(count, costs, sizes, (1, ratio), dice)
    ]
    tallies = fought(arena, pairings, BATTLES, "fit")
    return [(match, tally.wins(0), tally.decided) for match, tally in zip(pairings, tallies, strict=True)]


def _rounded(value):
    return round(float(f"{value:.3g}"), 4)


def show(constants, base):
    """The scale is found after the rest are rounded, so that the yardstick keeps her points."""
    constants = {name: _rounded(value) for name, value in constants.items()}
    (yardstick,) = (card for card in bundled(NEWEST_EDITION)[0] if card.name == YARDSTICK)
    scale = YARDSTICK_POINTS / worth(yardstick.model.profile, rules_of(constants, base))
    constants = {"ship_scale": scale} | constants | {"monster_scale": scale * constants["monster_scale"]}
    print(f"anchoring:\n  points_share: {{house: {constants['anchoring']:.2g}}}\npoints:")
    for name, value in constants.items():
        if hasattr(base, name):
            print(f"  {name}: {{house: {_rounded(value):g}}}")


if __name__ == "__main__":
    cards, arena = muster(VESSELS, "fit", NEWEST_EDITION)
    profiles = [card.model.profile for card in cards]
    show(fit(profiles, arena.tables.points, battles(profiles, arena)), arena.tables.points)
