"""Batteries: their weapons, the arcane focus among them, and their places on deck."""

from collections.abc import Iterator

from msgspec.structs import replace

from cardgen.core.record import as_written
from cardgen.games.earthdawn import crew
from cardgen.games.earthdawn.model import Battery, BatteryEntry, Casting, Sheet, Spell, Unit, Weapon, WeaponType
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import match, nearest, quote, sentence
from cardgen.rules.facings import each_side
from cardgen.rules.looks import Mount, Side
from cardgen.rules.stat import Standing

_RATING_TERMS = ("attack_step", "size", "challenge_rating")
_FROM_THE_SPELL = ("damage_step", "short_range", "long_range")


def review(sheet: Sheet) -> None:
    for key, entry in _entries(sheet):
        missing = [term for term in _RATING_TERMS if term not in as_written(entry)]
        is_armed = entry.weapon or _figures(entry, WeaponType()) != Weapon()
        # An adept's figures may be unknown until play, so a weapon may stand with no rating at all.
        if missing and (len(missing) < len(_RATING_TERMS) or not is_armed):
            advice = "Its attack rating is attack_step + size + challenge_rating. Give all three."
            sheet.error(key, f"this battery has no {' or '.join(missing)}", advice)
        _review_weapon(sheet, key, entry)
    rated = sum(entry.size is not None for entry, _ in _aboard(sheet))
    crew.review_override(sheet, "battery_ratings", rated, "battery that has a rating")


def derive(sheet: Sheet) -> tuple[Battery, ...]:
    aboard = list(_aboard(sheet))
    units = [_unit(entry) for entry, _ in aboard]
    ratings = iter(crew.attack_ratings(sheet, "battery_ratings", [unit for unit in units if unit]))
    batteries = []
    for number, ((entry, side), unit) in enumerate(zip(aboard, units, strict=True), 1):
        weapon, casting = _weapon(sheet, number, entry)
        battery = Battery(
            name=entry.name,
            mount=Mount(number, entry.at, side, entry.count),  # the preview gives no firing arcs
            unit=unit,
            rating=next(ratings) if unit else None,
            weapon_name=entry.weapon if entry.weapon.casefold() != entry.name.casefold() else "",
            weapon=weapon,
            casting=casting,
            notes=entry.notes,
        )
        batteries.append(battery)
    return tuple(batteries)


def _review_weapon(sheet: Sheet, key: Key, entry: BatteryEntry) -> None:
    table, weapon, given = sheet.tables.weapons, entry.weapon, as_written(entry)
    row = table.get(weapon, WeaponType())
    if weapon not in table and (close := nearest(weapon, table)):
        message = f"{quote(weapon)} is not in the weapons table, so only its own figures print"
        sheet.warn((*key, "weapon"), message, f"Did you mean '{close}'?")
    if row.alone and entry.count > 1:
        sheet.error((*key, "count"), f"each {weapon} is a battery by itself", "List each one as its own battery.")
    if row.spell_range_factor:
        for name in (name for name in _FROM_THE_SPELL if name in given):
            advice = "Remove it, and write circle: 5, spell: {effect: 12, range: 40}."
            sheet.error((*key, name), f"the {weapon} has no {name} of its own: it casts a spell", advice)
        return
    for name in (name for name in ("spell", "circle") if name in given):
        sheet.error((*key, name), f"only a focus has a {name}", "Write weapon: arcane focus, or remove it.")
    figures = _figures(entry, row)
    short, long = figures.short_range, figures.long_range
    if short is not None and long is not None and long < short:
        sheet.error((*key, "long_range"), f"long range {long} is less than short range {short}", "Swap them.")


def _entries(sheet: Sheet) -> Iterator[tuple[Key, BatteryEntry]]:
    """A battery that is named after a weapon of the table has that weapon."""
    for field, entries in (("batteries", sheet.design.batteries), ("weapons", sheet.design.weapons)):
        for index, entry in enumerate(entries):
            yield (field, index), replace(entry, weapon=entry.weapon or match(entry.name, sheet.tables.weapons) or "")


def _aboard(sheet: Sheet) -> Iterator[tuple[BatteryEntry, Side]]:
    """Every battery, named. `side: both` stands for two."""
    for _, entry in _entries(sheet):
        named = replace(entry, name=entry.name or sentence(entry.weapon or "battery"))
        yield from ((named, side) for side in each_side(entry.side))


def _unit(entry: BatteryEntry) -> Unit | None:
    if entry.attack_step is None or entry.size is None or entry.challenge_rating is None:
        return None
    return Unit(entry.name, entry.attack_step, entry.size, entry.challenge_rating)


def _figures(entry: BatteryEntry, row: WeaponType) -> Weapon:
    """The entry's own, or else those of its type."""
    own = as_written(entry)
    return Weapon(**{name: own[name] if name in own else getattr(row, name) for name in Weapon.__struct_fields__})


def _weapon(sheet: Sheet, number: int, entry: BatteryEntry) -> tuple[Weapon, Casting | None]:
    row = sheet.rules.weapons[entry.weapon] if entry.weapon in sheet.tables.weapons else WeaponType()
    weapon, casting = _figures(entry, row), None
    if factor := row.spell_range_factor:
        casting = Casting(spell := entry.spell or Spell(), entry.circle, factor, row.weaving_rounds)
        if spell.effect is not None and entry.circle is not None:
            weapon = replace(weapon, damage_step=spell.effect + entry.circle)
        if spell.range is not None:
            weapon = replace(weapon, short_range=spell.range * factor)
    if known := ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in as_written(weapon).items()):
        working = str(casting or f"the weapons of {entry.name}")
        sheet.derive(f"weapon_{number}", known, working, standing=Standing.GIVEN, label="weapons")
    return weapon, casting
