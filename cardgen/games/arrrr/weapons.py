"""Weapons and rams."""

import re
from collections import Counter

from msgspec.structs import replace

from cardgen.core.problems import counted
from cardgen.games.arrrr.model import Sheet, Weapon, WeaponEntry, WeaponType
from cardgen.read.schema.scalars import Unreadable
from cardgen.read.spelling import quote, suggest
from cardgen.rules.facings import BEARINGS, Emplacement, Place, emplace
from cardgen.rules.looks import Arc, Mount
from cardgen.rules.stat import Standing


def dice(text: str) -> str:
    tidy = re.sub("[-–]", "−", text.replace(" ", "").lower())
    if not re.fullmatch(r"([1-9]\d*)?d[1-9]\d*([+−]\d+)?|\d+", tidy):
        raise Unreadable(f"{quote(text)} is not damage", "Write dice such as 1d6+3, and put any words under notes.")
    return tidy


def review(sheet: Sheet) -> None:
    table, most_rams, rams = sheet.tables.weapons, sheet.tables.limits.rams, 0
    for index, entry in enumerate(sheet.design.weapons):
        if entry.type not in table and not ((entry.damage and entry.range) or entry.notes or entry.ram):
            advice = f"{suggest(entry.type, table)} A new type needs its own damage and range, or notes."
            sheet.error(("weapons", index, "type"), f"unknown weapon {quote(entry.type)}", advice)
        if _figures(entry, table.get(entry.type, WeaponType())).ram:
            rams += entry.places(entry.stated_facing or "fore").total()
            if rams > most_rams:
                sheet.error(("weapons", index), f"a ship can have at most {counted(most_rams, 'ram')}", "Remove one.")
    total = sum(entry.places(entry.stated_facing or "fore").total() for entry in sheet.design.weapons)
    hd, each = sheet.design.hd, sheet.tables.deck.weapons_per_hd
    if total > hd * each:
        advice = "Remove some, add hull dice, or change the house default deck.weapons_per_hd."
        sheet.warn(("weapons",), f"{total} weapons on {hd} HD is more than {each} for each", advice)


def armament(sheet: Sheet) -> tuple[Emplacement[Weapon], ...]:
    placed = emplace(_mount(sheet, number, entry) for number, entry in enumerate(sheet.design.weapons, 1))
    fan = sheet.tables.deck.fan
    return tuple(replace(own, mounts=tuple(_with_pivots(mount, fan) for mount in own.mounts)) for own in placed)


def _with_pivots(mount: Mount, fan: int) -> Mount:
    """A pivot turns to port or to starboard, and not all round."""
    if all(arc.span < 360 for arc in mount.arcs):
        return mount
    return replace(mount, arcs=tuple(Arc(BEARINGS[side], fan) for side in ("port", "starboard")))


def _figures(entry: WeaponEntry, row: WeaponType, *, arcing: bool = False) -> Weapon:
    """The entry's own, or else those of its type."""
    return Weapon(
        type=entry.type,
        damage=entry.damage or row.damage,
        range=entry.range or row.range,
        ram=row.ram if entry.ram is None else entry.ram,
        ram_bonus=row.ram_bonus,
        arcing=arcing,
        notes=entry.notes or row.notes,
    )


def _mount(sheet: Sheet, number: int, entry: WeaponEntry) -> tuple[Weapon, Counter[Place], int | None]:
    row = sheet.rules.weapons[entry.type] if entry.type in sheet.tables.weapons else WeaponType()
    # The house default only has a say, and so a standing, where it is on.
    arcing = sheet.tables.weapons.get(entry.type, row).arcing and row.arcing if entry.arcing is None else entry.arcing
    weapon = _figures(entry, row, arcing=bool(arcing))
    facing = entry.stated_facing or row.facing or sheet.rules.deck.facing
    figures = {"facing": facing, "damage": weapon.damage, "range": weapon.range, "ram bonus": weapon.ram_bonus}
    parts = ["a ram"] * bool(weapon.ram) + ["an arc weapon"] * weapon.arcing
    parts += [f"{name} {figure}" for name, figure in figures.items() if figure]
    working = ", ".join(parts) + (f". {weapon.notes}" if weapon.notes else "")
    sheet.derive(f"weapon_{number}", entry.type, working, standing=Standing.GIVEN, label="weapons")
    return weapon, entry.places(facing), sheet.tables.deck.fan if weapon.range else None
