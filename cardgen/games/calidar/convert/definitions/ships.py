"""A vehicle's stat block to a Calidar ship. Only the length carries over as it is; the rest is a marked guess."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from cardgen.games.calidar.convert.attacks import read_attacks
from cardgen.games.calidar.convert.attacks.described import TO_HIT
from cardgen.games.calidar.convert.common.markup import ascii_marks
from cardgen.games.calidar.convert.common.model import (
    TRAIT,
    AttackRow,
    NotASkyship,
    Paragraph,
    ShipWeapon,
    StatBlock,
    Vehicle,
)
from cardgen.games.calidar.convert.common.ship_hints import hints, suggested
from cardgen.games.calidar.convert.common.values import joined, whole_number
from cardgen.games.calidar.convert.definitions.new_definition import NewDefinition, new_definition
from cardgen.games.calidar.convert.definitions.ship_measures import BY_HAND, length_of, speed_of
from cardgen.games.calidar.convert.definitions.ship_parts import take_parts
from cardgen.games.calidar.convert.definitions.ship_weapons import weapons_field
from cardgen.games.calidar.convert.definitions.yaml_lines import YamlField, YamlFields
from cardgen.read.spelling import quote
from cardgen.rules.arithmetic import nearest

_MOST_SETS = 12
_SHORT_LINE = 60  # characters
# A vehicle's own defenses are those of any object.
_DEFENSES = ("Immune", "Resistant", "Vulnerable")


def define_ship(block: StatBlock, vehicle: Vehicle, tables: Mapping[str, Any]) -> NewDefinition:
    take_parts(block, vehicle)
    flies = _flies(block, vehicle)
    length, working = length_of(block, vehicle)
    speed = speed_of(block, vehicle, tables["scale"])
    bench_feet = tables["crew"]["feet_per_rower_bench"]
    hull = _hull(block, vehicle, can_row=length >= bench_feet)
    attacks, paragraphs = read_attacks(block)
    block.asides[:0] = [
        ("Size", joined(", ", block.size, vehicle.length)),
        ("Terrain", vehicle.terrain),
        ("Armor class", block.armor),
        ("Hit points", joined(" ", block.hit_points, block.hit_dice)),
        ("Speed", joined(", ", block.speed, block.fly and f"fly {block.fly}")),
    ]
    block.warnings += [
        f"an attack under {quote(label)} gave no weapon, and is left off the card"
        for label, text in block.asides
        if TO_HIT.search(ascii_marks(text)) and not suggested("weapons", label)
    ]
    weapons, others = weapons_field(block, vehicle.weapons, attacks, length, tables)
    block.warnings += [
        f"{quote(p.name or p.text)} has a roll to hit, but gave no weapon"
        for p in paragraphs
        if TO_HIT.search(ascii_marks(p.text))
    ]
    if not weapons.value and not others:
        block.warnings += _unread_weapons(block, paragraphs)
    else:
        block.warnings += _unread_counts(block, paragraphs, [*vehicle.weapons, *attacks])
    traits = [p for p in paragraphs if p.section == TRAIT and p.name and p.name not in _DEFENSES]
    block.asides += [(p.name or "Text", p.text or "no text") for p in paragraphs if p not in traits]
    block.remarks.append(
        f"SR, AR{'' if speed.value else ', MV'} and crew follow by Calidar's rules, not from the source's."
    )
    if not flies:
        block.remarks.append("The source's ship does not fly; a guess gives it a skyship's enchantment.")
    drives = _drives(block, vehicle, length, str(hull.value), flies, bench_feet)
    return new_definition(
        "ship", block, [YamlField("length", length, working), hull, *drives, weapons, speed], [*traits, *others]
    )


def _unread_weapons(block: StatBlock, paragraphs: list[Paragraph]) -> list[str]:
    texts = [
        *(f"{p.name} {p.text}" for p in paragraphs),
        *(f"{label} {text}" for label, text in block.asides if label != "Kind"),
    ]
    named = (kind for text in texts for kind in suggested("weapons", text) if kind not in ("ram", "battle-rod"))
    return [f"its text speaks of a {kind}, but lists no weapons in a form that can be read" for kind in named][:1]


def _unread_counts(block: StatBlock, paragraphs: list[Paragraph], read: list[ShipWeapon | AttackRow]) -> list[str]:
    """A short line that counts a kind of weapon which the ship did not get."""
    kinds = {kind for weapon in read for kind in suggested("weapons", weapon.name)}
    lines = [*(joined(": ", p.name, p.text) for p in paragraphs), *(f"{label}: {text}" for label, text in block.asides)]
    return [
        f"{quote(line)} seems to count weapons, but gave none"
        for line in lines
        if len(line) <= _SHORT_LINE and re.search(r"\d", line) and set(suggested("weapons", line)) - kinds - {"ram"}
    ]


def _flies(block: StatBlock, vehicle: Vehicle) -> bool:
    """Whether the source's vehicle flies. A sea ship does not, but can be converted. A land vehicle raises."""
    told = suggested("terrain", joined(" ", vehicle.terrain, re.sub(r"\bwalk\b", "", block.speed), block.fly and "fly"))
    moved = suggested("terrain", joined(" ", block.name, block.creature_type, *vehicle.drives))
    if "sky" in told or (not told and "sky" in moved):
        return True
    is_crawler = re.search(r"\bwalk [1-9].*\bswim [1-9]", block.speed) and "sea" not in moved
    if "land" in (told or moved) and "sea" not in (told or moved):
        raise NotASkyship("it cannot be a skyship, since it travels only on land", BY_HAND)
    is_rigged = "sea" in suggested("terrain", " ".join(label for label, _ in block.asides))
    if is_crawler or not (told or moved or is_rigged or re.search(r"\d", vehicle.length)):
        raise NotASkyship("it cannot be a skyship, since nothing shows that it flies or sails", BY_HAND)
    return False


def _hull(block: StatBlock, vehicle: Vehicle, can_row: bool) -> YamlField:
    named = suggested("hulls", joined(" ", block.name, block.armor, vehicle.material, *vehicle.drives))
    # A longship always has oars.
    if hulls := [hull for hull in named if can_row or hull != "longship"]:
        return YamlField("hull", hulls[0], "a guess from its name, its parts and its hull's material")
    armor = whole_number(block.armor.partition(" ")[0]) or 0
    if armor >= hints()["warship_ac"]:
        return YamlField("hull", "warship", f"a guess from its armor class of {armor}")
    return YamlField("hull", "standard", "a guess, since nothing points to another hull")


def _drives(block: StatBlock, vehicle: Vehicle, length: int, hull: str, flies: bool, bench_feet: int) -> YamlFields:
    drives = suggested("drives", joined(" ", block.speed, *vehicle.drives))
    reason = "a guess from what moves it"
    if not drives:
        reason = "a guess, since the stat block names no drive"
        by_name = suggested("drives", block.name) + suggested("drives_by_name", block.name)
        drives = by_name or ["engine" if hull == "dirigible" else "magic" if flies else "sails"]
    if "magic" in drives and "engine" in drives:
        drives.remove("engine")
    if length < bench_feet:
        drives = [drive for drive in drives if drive != "oars"] or ["magic"]
    sets = min(_MOST_SETS, max(1, nearest(Fraction(length, hints()["feet_per_set_of_masts"]))))
    masts = 3 if length >= hints()["three_masts_from"] else 2
    if hull == "longship":
        sets, masts = 1, 2
    fields = {
        "sails": YamlField(
            "sails", [YamlField("sets", sets), YamlField("masts", masts)], f"{reason}; the masts suit its length"
        ),
        "oars": YamlField("oars", "war" if length >= hints()["war_galley_from"] else "light", reason),
        "engine": YamlField("engine", True, reason),
        "magic": YamlField("magic", True, reason),
    }
    return [field for drive, field in fields.items() if drive in drives]
