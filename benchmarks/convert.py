"""CPU time and memory of `cardgen convert` as a file grows: python -m benchmarks.convert [MEGABYTES...]"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.games.calidar.convert import samples

PECK = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage."
LORE = "It nests on high crags, and follows ships for what they throw overboard. " * 8


def as_json(name):
    actions = [{"name": weapon, "desc": PECK} for weapon in ("Peck", "Spur", "Wing")]
    figures = {"name": name, "size": "Large", "ac": 14, "hp": "45 (6d10+12)", "speed": "fly 60 ft."}
    return json.dumps(figures | {"traits": [{"name": "Habits", "desc": LORE}], "actions": actions}) + "\n"


def as_xml(name):
    actions = "".join(f"<action><name>{weapon}</name><text>{PECK}</text></action>" for weapon in ("Peck", "Spur"))
    figures = f"<name>{name}</name><size>L</size><ac>14</ac><hp>45 (6d10+12)</hp><speed>fly 60 ft.</speed>"
    return f"<monster>{figures}<trait><name>Habits</name><text>{LORE}</text></trait>{actions}</monster>\n"


def as_text(sample):
    return lambda name: name + " CR 9" * ("CR 9\n" in sample) + sample[sample.index("\n") :] + "\n"


FORMATS = {
    "JSON": as_json,
    "XML": as_xml,
    "5e text": as_text(samples.FIFTH),
    "Pathfinder text": as_text(samples.PATHFINDER),
    "ships as text": as_text(samples.SALTMARSH),
}


def measure(block, megabytes, folder):
    count = megabytes * 2**20 // len(block("Kite 1000"))
    text = "".join(block(f"Kite {number}") for number in range(count))
    (folder / "source").write_text(f"<compendium>{text}</compendium>" if text[0] == "<" else text, encoding="utf-8")
    command = [sys.executable, "-m", "cardgen", "convert", folder / "source", "-o", folder / "out"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    assert len(list((folder / "out").iterdir())) == count
    return count, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(sizes):
    print(f"{'Format':16}{'MB':>4}{'Cards':>8}{'CPU s':>8}{'Peak MB':>9}")
    for name, block in FORMATS.items():
        for megabytes in sizes:
            with tempfile.TemporaryDirectory() as folder:
                count, seconds, memory = measure(block, megabytes, Path(folder))
            print(f"{name:16}{megabytes:4}{count:8,}{seconds:8.1f}{memory:9.0f}", flush=True)


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [1, 4])
