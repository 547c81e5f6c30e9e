"""Deck weapons (4.1): their figures, places and firing arcs."""

from collections import Counter

from cardgen.core.record import as_written
from cardgen.games.calidar.rules import effects, ratings
from cardgen.games.calidar.rules.design import WeaponEntry
from cardgen.games.calidar.rules.model import ShipSheet, Weapon
from cardgen.games.calidar.rules.notation import Rate
from cardgen.games.calidar.rules.tables import WeaponType
from cardgen.language.messages import deferred
from cardgen.read.spelling import quote, suggest
from cardgen.rules.arithmetic import exact, figure
from cardgen.rules.facings import BEARINGS, each_side
from cardgen.rules.looks import Arc, Mount, Section, Side
from cardgen.rules.stat import Standing

_NEEDED = ("damage", "range", "shots", "crew")
_Places = Counter[tuple[Section, Side]]


def review(sheet: ShipSheet) -> None:
    table, rams, total = sheet.tables.weapons, 0, 0
    for index, entry in enumerate(sheet.design.weapons):
        count = entry.count * len(each_side(entry.side))
        total += count
        _review_figures(sheet, index, entry)
        if entry.type not in table:
            if missing := [name for name in _NEEDED if name not in as_written(entry)]:
                advice = f"{suggest(entry.type, table)} A new type needs its own {', '.join(missing)}."
                sheet.error(("weapons", index, "type"), f"unknown weapon {quote(entry.type)}", advice)
        elif table[entry.type].ram:
            rams += count
            if entry.at != "fore":
                sheet.error(("weapons", index, "at"), f"a ram cannot stand {entry.at} (4.1)", "Write at: fore.")
            if rams > 1:
                sheet.error(("weapons", index), "a ship can have only one ram (4.1)", "Keep one, on the centreline.")
    length, feet = sheet.design.length, sheet.tables.deck.feet_per_weapon
    if total > exact(length) / feet:
        sheet.warn(
            ("weapons",),
            f"{total} weapons on {figure(length)} ft is more than one for each {feet} ft",
            "Remove some, lengthen the ship, or change the house default deck.feet_per_weapon.",
        )


def _review_figures(sheet: ShipSheet, index: int, entry: WeaponEntry) -> None:
    key, row = ("weapons", index), sheet.tables.weapons.get(entry.type)
    if (damage := entry.damage or (row and row.damage)) and (entry.damage or entry.element):
        ratings.review(sheet, key, damage, entry.element)
    for name in ("area", "recharge"):
        if row and row.ram and getattr(entry, name):
            sheet.error((*key, name), f"a ram cannot have {name}, since it is not shot", "Remove it.")
    if entry.recharge and entry.shots and entry.shots.reload_rounds:
        message = f"the recharge takes the place of shots: {entry.shots}"
        sheet.warn((*key, "shots"), message, "Write shots: 1, or remove the recharge.")


def armament(sheet: ShipSheet) -> tuple[Weapon, ...]:
    alike: dict[tuple[str, WeaponType], tuple[WeaponEntry, _Places]] = {}
    for entry in sheet.design.weapons:
        figures = _figures(entry, sheet.tables.weapons.get(entry.type))
        _, places = alike.setdefault((entry.type, figures), (entry, Counter()))
        places.update({(entry.at, side): entry.count for side in each_side(entry.side)})
    return tuple(_weapon(sheet, number, *group) for number, group in enumerate(alike.values(), 1))


def line_for(weapon_type: str, number: int) -> str:
    """The weapon's name in `explain`."""
    return f"{weapon_type} ({number})"


def _figures(entry: WeaponEntry, row: WeaponType | None) -> WeaponType:
    """The figures that the entry gives, or else those of its type of weapon."""
    if row is None:
        assert entry.damage and entry.range and entry.shots and entry.crew is not None  # noqa: PT018
        row = WeaponType(entry.damage, entry.range, entry.shots, entry.crew)
    shots = entry.shots or row.shots
    # An entry that gives its own reload has no use for its type's recharge.
    recharge = entry.recharge or (None if entry.shots and entry.shots.reload_rounds else row.recharge)
    return WeaponType(
        damage=entry.damage or row.damage,
        range=entry.range or row.range,
        shots=Rate("1") if recharge and shots.reload_rounds else shots,
        crew=row.crew if entry.crew is None else entry.crew,
        trajectory=entry.trajectory or row.trajectory,
        swivels=row.swivels if entry.swivels is None else entry.swivels,
        notes=entry.notes or row.notes,
        element=entry.element or row.element,
        area=bool(row.area if entry.area is None else entry.area),
        recharge=recharge,
        starfolk=bool(row.starfolk if entry.starfolk is None else entry.starfolk),
    )


def _weapon(sheet: ShipSheet, number: int, entry: WeaponEntry, places: _Places) -> Weapon:
    row = sheet.tables.weapons.get(entry.type)
    figures = _figures(entry, row and sheet.rules.weapons[entry.type])
    working = f"damage {figures.damage}, range {figures.range}, shots {figures.shots}, crew {figures.crew}"
    working += ", an area attack" * bool(figures.area) + f", recharge {figures.recharge}" * bool(figures.recharge)
    damage = ratings.damage_of(figures.damage, sheet.tables, figures.element, effects.of(sheet.design).damage)
    if added := effects.terms(sheet, "damage"):
        working += f"; damage {added}"
    sheet.derive(line_for(entry.type, number), str(damage), working, "4.1", Standing.GIVEN, label=deferred("weapons"))
    return Weapon(
        number=number,
        type=entry.type,
        damage=damage,
        reach=figures.range,
        rate=figures.shots,
        crew=figures.crew,
        parabolic=figures.trajectory == "parabolic",
        swivels=bool(figures.swivels),
        ram=bool(row and row.ram),
        notes=figures.notes or "",
        mounts=tuple(
            Mount(number, at, side, count, _arcs(sheet, figures, at, side)) for (at, side), count in places.items()
        ),
        area=bool(figures.area),
        recharge=figures.recharge,
        starfolk=bool(figures.starfolk),
    )


def _arcs(sheet: ShipSheet, figures: WeaponType, at: Section, side: Side) -> tuple[Arc, ...]:
    if figures.range.is_contact:
        return ()
    span = sheet.tables.deck.swivel_arc if figures.swivels else sheet.tables.deck.arc
    facings: list[str] = [side] if side != "center" else ["port", "starboard"] if at == "midship" else [at]
    return tuple(Arc(BEARINGS[facing], span) for facing in facings)
