"""Whether wrapping changes what converts: python -m benchmarks.convert_widths 5e-SRD-Monsters.json

Sets each flier of a 5e-bits file as a book prints it, wraps that at every width, and compares the definitions.
"""

import json
import sys
import textwrap
from pathlib import Path

import yaml

from cardgen.games.calidar.convert.pasted import convert_pasted
from cardgen.games.calidar.convert.readers.entries import limit_of
from cardgen.rules.registry import DEFAULT_GAME, bundled_game

WIDTHS = range(35, 121)
SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SECTIONS = {
    "special_abilities": "",
    "actions": "Actions",
    "reactions": "Reactions",
    "legendary_actions": "Legendary Actions",
}


def printed(monster):
    speeds = [f"{mode} {rate}".removeprefix("walk ") for mode, rate in monster["speed"].items() if mode != "hover"]
    lines = [
        monster["name"],
        f"{monster['size']} {monster['type']}, {monster['alignment']}",
        f"Armor Class {monster['armor_class'][0]['value']}",
        f"Hit Points {monster['hit_points']} ({monster['hit_points_roll'].replace('+', ' + ').replace('-', ' - ')})",
        f"Speed {', '.join(speeds)}{' (hover)' * bool(monster['speed'].get('hover'))}",
        "STR DEX CON INT WIS CHA",
        " ".join(f"{monster[score]} ({(monster[score] - 10) // 2:+})" for score in SCORES),
    ]
    for kind in ("vulnerabilities", "resistances", "immunities"):
        lines += [f"Damage {kind.title()} {', '.join(monster[f'damage_{kind}'])}"] * bool(monster[f"damage_{kind}"])
    senses = (f"{sense.replace('_perception', ' Perception')} {reach}" for sense, reach in monster["senses"].items())
    lines += [f"Senses {', '.join(senses)}", f"Languages {monster['languages'] or '—'}"]
    lines.append(f"Challenge {monster['challenge_rating']} ({monster['xp']:,} XP)")
    for key, heading in SECTIONS.items():
        lines += [heading] * bool(heading and monster.get(key))
        for entry in monster.get(key, []):
            limit = limit_of(entry)
            lines += filter(None, f"{entry['name']}{f' ({limit})' * bool(limit)}. {entry['desc']}".split("\n"))
    return lines


def definitions(text):
    pasted = convert_pasted(text.encode(), "", bundled_game(DEFAULT_GAME).edition(1))
    return {card.name: (yaml.load(card.yaml, yaml.CSafeLoader), card.warnings) for card in pasted.cards}


def main(path, widths=WIDTHS):
    fliers = [monster for monster in json.loads(Path(path).read_text()) if "fly" in monster["speed"]]
    lines = [line for monster in fliers for line in (*printed(monster), "")]
    unwrapped, differing = definitions("\n".join(lines)), 0
    for width in widths:
        wrapped = definitions("\n".join(textwrap.fill(line, width) for line in lines))
        if names := [name for name in unwrapped.keys() | wrapped.keys() if unwrapped.get(name) != wrapped.get(name)]:
            differing += len(names)
            print(f"{width} columns: {', '.join(sorted(names))}")
    print(f"{len(unwrapped)} of {len(fliers)} fliers at {len(widths)} widths: {differing} differ.")
    return differing


if __name__ == "__main__":
    sys.exit(bool(main(sys.argv[1])))
