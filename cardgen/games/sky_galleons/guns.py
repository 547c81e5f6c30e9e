"""Guns. Their figures are inputs; the two sides must balance."""

from collections import Counter
from fractions import Fraction

from cardgen.games.sky_galleons.model import Gun, GunEntry, Sheet
from cardgen.rules.arithmetic import exact, figure
from cardgen.rules.facings import Emplacement, Place, emplace


def review(sheet: Sheet) -> None:
    (port, port_unweighed), (starboard, starboard_unweighed) = _side(sheet, "port"), _side(sheet, "starboard")
    # Guns of one type weigh the same, whatever that is.
    port_extra, starboard_extra = port_unweighed - starboard_unweighed, starboard_unweighed - port_unweighed
    advice = "Port and starboard guns must weigh the same. facing: both puts one on each side."
    if not (port_extra or starboard_extra):
        if port != starboard:
            message = f"port guns weigh {figure(port)} tons, but starboard guns {figure(starboard)}"
            sheet.error(("guns",), message, advice)
    elif not starboard_extra and port >= starboard:
        sheet.error(("guns",), "the port guns outweigh the starboard guns", advice)
    elif not port_extra and starboard >= port:
        sheet.error(("guns",), "the starboard guns outweigh the port guns", advice)
    else:
        sheet.warn(("guns",), "cannot tell whether port and starboard guns weigh the same", "Give each gun its tons.")


def review_weight(sheet: Sheet) -> None:
    guns = sum((_places(sheet, gun).total() * exact(gun.tons or 0) for gun in sheet.design.guns), Fraction())
    if guns > exact(tons := sheet.workings["tons"].value):
        message = f"her guns weigh {figure(guns)} tons, which is more than the whole ship's {figure(tons)}"
        sheet.warn(("tons",), message, "Give her weight with everything aboard.")


def armament(sheet: Sheet) -> tuple[Emplacement[Gun], ...]:
    guns = sheet.design.guns
    if not all(gun.stated_facing for gun in guns):
        sheet.derive("gun_facing", sheet.rules.deck.facing, "for each gun that gives none")
    return emplace((_figures(gun), _places(sheet, gun), sheet.tables.deck.fan) for gun in guns)


def _figures(gun: GunEntry) -> Gun:
    return Gun(gun.type, gun.penetration, gun.damage, gun.rate, gun.range, gun.crew, gun.tons, gun.notes)


def _places(sheet: Sheet, gun: GunEntry) -> Counter[Place]:
    return gun.places(gun.stated_facing or sheet.tables.deck.facing)


def _side(sheet: Sheet, side: str) -> tuple[Fraction, Counter[str]]:
    """The weight of one side's guns, and those of them that give none, by type."""
    weight, unweighed = Fraction(), Counter[str]()
    for gun in sheet.design.guns:
        count = sum(count for place, count in _places(sheet, gun).items() if place.facing == side)
        if gun.tons is not None:
            weight += count * exact(gun.tons)
        else:
            unweighed[gun.type.casefold()] += count
    return weight, unweighed
