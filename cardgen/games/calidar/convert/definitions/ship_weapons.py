"""A vehicle's weapons, matched to Calidar's and given places on the deck."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from cardgen.core.record import Mutable
from cardgen.games.calidar.convert.attacks import read_attacks
from cardgen.games.calidar.convert.attacks.damage import DICE
from cardgen.games.calidar.convert.common.model import ACTION, AttackRow, Paragraph, ShipWeapon, StatBlock
from cardgen.games.calidar.convert.common.ship_hints import hints, suggested
from cardgen.games.calidar.convert.common.values import joined, mentions
from cardgen.games.calidar.convert.definitions.yaml_lines import YamlField, YamlFields
from cardgen.games.calidar.convert.readers.weapon_lists import weapon_titled
from cardgen.read.spelling import quote, sentence
from cardgen.rules.dice import Dice

_MOST_IN_A_PLACE = 50
_PLURAL = re.compile(r"\w+(?:s|ae)\b", re.I)


class _Battery(Mutable):
    """Several weapons of one of Calidar's types."""

    name: str
    type: str
    reason: str
    count: int


def weapons_field(
    block: StatBlock, weapons: list[ShipWeapon], attacks: list[AttackRow], length: int, tables: Mapping[str, Any]
) -> tuple[YamlField, list[Paragraph]]:
    """The `weapons` field, and a paragraph for each weapon that matches none of Calidar's."""
    described = [(weapon_titled(a.name, joined(" ", a.comment, a.damage, a.notes), a.count), a) for a in attacks]
    listed = [(weapon, _attack_of(weapon)) for weapon in weapons if weapon.is_clear]
    unclear = [weapon.name for weapon in weapons if not weapon.is_clear]
    block.warnings += [f"{quote(text)} does not say just what it carries, so it stays as text" for text in unclear]
    for weapon, _ in listed:
        # A weapon that is listed by name and then described is one weapon.
        for twin, row in [pair for pair in described if _kinds(weapon) and _kinds(pair[0])[:1] == _kinds(weapon)[:1]]:
            block.asides.append((twin.name, twin.text))
            described.remove((twin, row))
            weapon.count = max(weapon.count, twin.count)
    batteries, others = [], [Paragraph("Armament", f"{sentence(text)}.", ACTION) for text in unclear]
    for weapon, attack in [*listed, *described]:
        title = f"{weapon.count} × {weapon.name}" if weapon.count > 1 else weapon.name
        if battery := _matched(weapon, attack):
            batteries.append(battery)
            block.asides.append((title, weapon.text or "no figures"))
            if weapon.count == 1 and suggested("weapons", " ".join(_PLURAL.findall(weapon.name.partition("(")[0]))):
                block.warnings.append(f"cannot tell how many {quote(weapon.name)} it has; a guess gives it one")
        else:
            block.warnings.append(f"{quote(weapon.name)} matches no Calidar weapon, so it stays as text")
            others.append(Paragraph(title, weapon.text, ACTION))
    block.warnings += _trim_to_fit(batteries, length, tables)
    load: Counter[str] = Counter()
    groups = [
        entry
        for battery in sorted(batteries, key=lambda battery: not tables["weapons"][battery.type].get("ram"))
        for entry in _entries(battery, tables["weapons"][battery.type], load)
    ]
    return YamlField("weapons", tuple(groups)), others


def _kinds(weapon: ShipWeapon) -> list[str]:
    """A bracket may start with the weapon's weight, as in "Ballista (light)", but go on to speak of others."""
    return suggested("weapons", re.sub(r"(\(\w*)[^()]*", r"\1", weapon.name))


def _attack_of(weapon: ShipWeapon) -> AttackRow | None:
    rows, _ = read_attacks(StatBlock(paragraphs=[Paragraph(weapon.name, weapon.text, ACTION)]))
    return next((row for row in rows if row.damage), None)


def _matched(weapon: ShipWeapon, attack: AttackRow | None) -> _Battery | None:
    is_close = attack and not attack.feet and re.search(r"melee|reach", attack.comment, re.I)
    if named := [kind for kind in _kinds(weapon) if kind == "ram" or not is_close]:
        reason = "" if mentions([f"{named[0]}e?"], weapon.name) else f"a guess from the weapon called {weapon.name}"
        return _Battery(weapon.name, named[0], reason, weapon.count)
    if not attack or not attack.damage or not attack.feet:
        return None
    rolls = (Dice.parse(part.split(" ")[0]) for part in attack.damage.split(" plus ") if DICE.match(part))
    average = sum(roll.average for roll in rolls if roll)
    fitting = (kind for kind, most in hints()["weapons_by_damage"].items() if average <= most)
    reason = f"a guess from the damage of its {weapon.name}, {attack.damage}"
    return _Battery(weapon.name, next(fitting, hints()["heaviest_weapon"]), reason, weapon.count)


def _trim_to_fit(batteries: list[_Battery], length: int, tables: Mapping[str, Any]) -> list[str]:
    """Leave off what the rules have no room for: a second ram, then the most numerous. Returns the warnings."""
    before = [battery.count for battery in batteries]
    rams = [battery for battery in batteries if tables["weapons"][battery.type].get("ram")]
    for number, ram in enumerate(rams):
        ram.count = 0 if number else 1
    feet = tables["deck"]["feet_per_weapon"]
    room = length // feet
    for battery in batteries:
        battery.count = min(battery.count, room)
    for _ in range(sum(battery.count for battery in batteries) - room):
        max(reversed(batteries), key=lambda battery: battery.count).count -= 1
    return [
        f"{count - battery.count} of its {count} {quote(battery.name)} left off: "
        + ("a ship has one ram" if battery in rams and room else f"{length} ft has room for {room}, one each {feet} ft")
        for battery, count in zip(batteries, before, strict=True)
        if battery.count < count
    ]


def _entries(battery: _Battery, figures: Mapping[str, Any], load: Counter[str]) -> list[YamlFields]:
    """Place a battery where the deck is emptiest: lobbing weapons on the centreline, and others in pairs."""
    named, sides = suggested("places", battery.name), suggested("sides", battery.name)
    told_side = "both" if len(sides) > 1 else "".join(sides)
    reason = "from its name" if named else "a guess, since the stat block does not say where"
    if figures.get("ram"):
        named, told_side, reason = ["fore"], "", ""
    in_pairs = told_side == "both" or (not told_side and len(named) < 2 and figures.get("trajectory") != "parabolic")
    pairs = battery.count // 2 if in_pairs else 0
    lone_side = "" if told_side == "both" else told_side
    places: Counter[tuple[str, str]] = Counter()
    for side in ["both"] * pairs + [lone_side] * (battery.count - 2 * pairs):
        order = ("midship", "fore", "aft") if side else ("fore", "aft", "midship")
        at = min(named, key=lambda at: places[at, side]) if named else min(order, key=load.__getitem__)
        load[at] += 2 if side == "both" else 1
        places[at, side] += 1
    return [
        [
            YamlField("type", battery.type, battery.reason),
            YamlField("at", at, reason),
            YamlField("side", side, "a guess, since such weapons go in pairs" if named and not told_side else ""),
            YamlField("count", count if (count := min(_MOST_IN_A_PLACE, total - done)) > 1 else ""),
        ]
        for (at, side), total in places.items()
        for done in range(0, total, _MOST_IN_A_PLACE)
    ]
