"""Random ships and monsters, and random matches among them."""

import random
import tempfile
from pathlib import Path

import yaml

from benchmarks.fleet import WEAPONS, design
from cardgen.games.calidar.battle.odds.batches import Arena
from cardgen.games.calidar.battle.odds.sides import fighting_tables
from cardgen.project.loading import load_deck
from cardgen.project.settings import Ruleset

YARDSTICK = "Star Phoenix"
FLEET = range(2, 6)  # vessels on a side
MONSTER_SHARE = 1 / 3
# For each size: the range of 5e life points, and of the dice in one attack.
BUILDS = {
    "small": ((5, 40), (1, 1)),
    "human": ((20, 120), (1, 2)),
    "horse": ((50, 200), (1, 3)),
    "large": ((120, 400), (2, 3)),
    "colossal": ((300, 650), (2, 5)),
}
PLACES = ({"at": "fore"}, {"at": "aft"}, {"at": "midship"}, *({"at": at, "side": "both"} for at in ("fore", "midship")))

ELEMENTS = ("fire", "fire", "fire", "cold", "acid", "electrical")
EFFECTS = {
    "sr": (10, 30),
    "ar": (5, 10, 20),
    "mv": (1, 2),
    "turn": (-1,),
    "to_hit": (10, 20),
    "damage": (2, 4),
    "initiative": (5, 10),
    "boarding": (1, 3),
    "defense": (20, 40),
    "mends": (2, 5),
    "immune": [[element] for element in ELEMENTS],
    "resists": [[element] for element in ELEMENTS],
}


def abilities(dice):
    """Half of all vessels have none."""
    names = dice.sample(list(EFFECTS), dice.choice((0, 0, 0, 1, 2, 3)))
    return [{"name": name, "effects": {name: dice.choice(EFFECTS[name])}} for name in names]


def ship(serial, dice):
    vessel = design(serial, dice)
    places = dice.sample(PLACES, dice.randint(1, min(4, vessel["length"] // 40)) if dice.random() < 0.95 else 0)
    counts = (1, 1, 1, 2, 3) if vessel["length"] > 120 else (1,)
    vessel["weapons"] = [
        {"type": dice.choice((*WEAPONS, "battle-rod")), "count": dice.choice(counts), **place} for place in places
    ]
    for weapon in vessel["weapons"]:
        if (special := dice.random()) < 0.15:
            weapon["element"] = dice.choice(ELEMENTS)
        if special < 0.03:
            weapon |= {"area": True, "recharge": dice.randint(2, 4), "damage": f"{dice.randint(3, 10)}d6", "shots": 1}
    if dice.random() < 0.15:
        vessel["weapons"].append({"type": "ram", "at": "fore"})
    vessel["experience"] = dice.choice(("green", "regular", "regular", "regular", "veteran", "elite"))
    vessel["commander"] = dice.choice(("poor", "mediocre", "average", "average", "average", "good", "excellent"))
    vessel["abilities"] = abilities(dice)
    if dice.random() < 0.3:  # so that the fit can tell SR from the crew and size that go with it
        vessel["override"] = {"sr": {"value": round(vessel["length"] * 2 ** dice.uniform(-1.5, 1)), "why": "A test"}}
        vessel["abilities"] = [own for own in vessel["abilities"] if own["name"] != "sr"]
    rarities = {"heroes": {"epic": 1}, "crew_life": dice.choice((5, 25)), "armor": "dragon scales", "anchored": True}
    return vessel | {name: value for name, value in rarities.items() if dice.random() < 0.05}


def monster(serial, dice):
    size = dice.choices(list(BUILDS), (1, 2, 3, 4, 2))[0]
    life, count = BUILDS[size]
    attacks = [
        {
            "name": name,
            "damage": f"{dice.randint(*count)}d{dice.choice((4, 6, 8, 10))}+{dice.randint(1, 2 * count[1] + 1)}",
            "count": dice.randint(1, 2),
        }
        for name in ("Bite", "Claw", "Tail")[: dice.randint(1, 3)]
    ]
    if (special := dice.random()) < 0.25:
        breath = f"{dice.randint(2, 5) * count[1]}d6 {dice.choice(('fire', 'cold'))}"
        attacks.append({"name": "Breath", "damage": breath, "area": True})
    elif special < 0.4:
        attacks[-1]["range"] = f"0-{dice.randint(1, 4)}"
    if dice.random() < 0.15:
        attacks[0]["element"] = dice.choice(ELEMENTS)
    source = {"life_points": dice.randint(*life), "ac": dice.randint(11, 21), "fly": dice.randrange(40, 130, 10)}
    vessel = {"kind": "monster", "name": f"Monster {serial:04}", "size": size, "attacks": attacks}
    vessel["abilities"] = abilities(dice)
    vessel |= {"flight": dice.choice(("wings", "wings", "magic")), "source": {"system": "5e", **source}}
    if count[1] <= 3 and size != "large" and dice.random() < 0.5:
        vessel["swarm"] = dice.randint(3, 12)
    return vessel


def muster(count, seed, edition):
    """So many cards, and an arena for them."""
    dice = random.Random(seed)
    return loaded(
        [(monster if dice.random() < MONSTER_SHARE else ship)(serial, dice) for serial in range(count)], edition
    )


def loaded(designs, edition):
    """The cards of these designs, in order, and an arena for them."""
    with tempfile.TemporaryDirectory() as folder:
        for serial, vessel in enumerate(designs):
            Path(folder, f"{serial:04}.yaml").write_text(yaml.safe_dump(vessel))
        return _with_arena(load_deck([Path(folder)], rules=Ruleset(None, edition)).sound())


def bundled(edition):
    return _with_arena(load_deck(rules=Ruleset(None, edition)))


def _with_arena(deck):
    cards = [card for card in deck.cards if card.game == "calidar"]
    return cards, Arena([card.model for card in cards], fighting_tables(deck.project))


def matches(count, costs, sizes, ratios, dice):
    """Random sides, with a number of vessels from `sizes`. The dearer is first, by a ratio within `ratios`."""
    found = []
    while len(found) < count:
        sides = [tuple(dice.choices(range(len(costs)), k=dice.choice(sizes))) for _ in range(2)]
        sides.sort(key=lambda side: -cost_of(side, costs))
        if ratios[0] <= cost_of(sides[0], costs) / cost_of(sides[1], costs) <= ratios[1] and sides[0] != sides[1]:
            found.append(tuple(sides))
    return found


def cost_of(side, costs):
    return sum(costs[index] for index in side)


def fought(arena, pairings, battles, seed):
    return arena.tallies(pairings, battles, [f"{seed}/{number}" for number in range(len(pairings))])
