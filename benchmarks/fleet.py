"""A fleet of distinct, valid ships: python -m benchmarks.fleet COUNT FOLDER"""

import random
import sys
from pathlib import Path

import yaml

HULL_ODDS = {"standard": 3, "clipper": 1, "warship": 1, "ironclad": 1, "longship": 1, "dirigible": 1, "aerolith": 1}
WOODEN_DRIVES = {"sails": 3, "sails engine": 1, "sails oars": 1, "oars": 1, "magic": 1}
AIRSHIP_DRIVES = {"sails": 1, "engine": 1}
DRIVE_ODDS = {
    "standard": WOODEN_DRIVES,
    "warship": WOODEN_DRIVES,
    "clipper": {"sails": 1},
    "longship": {"sails": 1},
    "ironclad": {"engine": 1},
    "dirigible": AIRSHIP_DRIVES,
    "aerolith": AIRSHIP_DRIVES,
}
REALMS = ("calidar", "kragdur", "alorea", "munaan", "draconic", "belledor", "kumoshima")
WEAPONS = ("scorpion", "ballista", "light catapult", "heavy catapult", "trebuchet", "cannon")
STATIONS = ({"at": "fore"}, {"at": "midship", "side": "both"}, {"at": "aft"})


def design(serial, dice):
    def roll(odds):
        return dice.choices(list(odds), list(odds.values()))[0]

    hull = roll(HULL_ODDS)
    drives = {
        "sails": {"sets": dice.randint(1, 4), "masts": dice.randint(2, 5)},
        "engine": {"stokers": dice.randint(4, 9)},
        "oars": dice.choice(("light", "war")),
        "magic": True,
    }
    ship = {"kind": "ship", "name": f"Skyship {serial:04}", "hull": hull, "length": dice.randint(45, 220)}
    ship |= {drive: drives[drive] for drive in roll(DRIVE_ODDS[hull]).split()}
    ship["realm"] = dice.choice(REALMS)
    ship["marines"] = dice.random() < 0.6 and hull != "longship"
    ship["weapons"] = [{"type": dice.choice(WEAPONS), **station} for station in STATIONS[: dice.randint(1, 3)]]
    ship["abilities"] = [{"name": "Old pilot", "text": f"Has crossed the cloud wall {serial + 2} times, and lived."}]
    return ship


def launch(count, folder):
    dice = random.Random(1)
    folder.mkdir(parents=True, exist_ok=True)
    for serial in range(count):
        text = yaml.safe_dump(design(serial, dice), sort_keys=False, default_flow_style=None)
        (folder / f"skyship-{serial:04}.yaml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    launch(int(sys.argv[1]), Path(sys.argv[2]))
