"""A flyer from end to end: what breaks the rules, and what they make of her."""

from cardgen.games.sky_galleons import crew, flight, guns, variants
from cardgen.games.sky_galleons.model import NOUNS, Drive, Sheet, Ship, ShipDesign


def review(sheet: Sheet) -> None:
    _review_drive(sheet)
    # Whether she flies at all rests on her lift, overrides and all.
    hull_size = sheet.given("hull_size", sheet.design.hull_size)
    sheet.given("tons", sheet.design.tons)
    flight.lift_and_ceiling(sheet)
    crew.review(sheet, hull_size)
    guns.review(sheet)
    guns.review_weight(sheet)


def derive(sheet: Sheet) -> Ship:
    ship, drive = sheet.design, _drive(sheet.design)
    assert drive
    sheet.given("armor", ship.armor)
    posts = crew.muster(sheet)
    flight.speed(sheet, drive)
    quality = sheet.derive("crew_quality", sheet.rules.crew_quality[ship.crew_quality], f"a {ship.crew_quality} crew")
    armament, stats = guns.armament(sheet), sheet.totals()
    altitudes, sides = flight.altitudes(sheet, stats.ceiling), sheet.tables.dice.sides
    return Ship(ship, stats, drive, altitudes, posts, quality, armament, sides, variants.derive(sheet, drive))


def _powered(ship: ShipDesign) -> list[Drive]:
    """The drives whose figure the definition gives."""
    given: dict[Drive, float | None] = {
        "steam": ship.engine_size,
        "screw galley": crew.posts(ship).get("turncranks") or None,
        "kite": ship.speed,
    }
    return [drive for drive, power in given.items() if power is not None]


def _drive(ship: ShipDesign) -> Drive | None:
    # Any ship has a speed, so that alone does not make a kite.
    return ship.drive or next((drive for drive in _powered(ship) if drive != "kite"), None)


def _review_drive(sheet: Sheet) -> None:
    drive, powered = _drive(sheet.design), _powered(sheet.design)
    if not drive:
        advice = "Add drive: steam and its engine_size, screw galley and its turncranks, or kite and its speed."
        sheet.error((), f"{sheet.design.name} has no drive", advice)
        return
    if drive not in powered:
        sheet.error(("drive",), f"a {NOUNS[drive]} needs its {flight.POWER[drive]}", "Add it: it sets her speed.")
    for other in powered:
        if other != drive:
            power = flight.POWER[other]
            advice = "Put it under expect or override." if other == "kite" else "Remove it, or change the drive."
            sheet.error((power,), f"{power} is given only for a {NOUNS[other]}, not a {NOUNS[drive]}", advice)
