"""Guns. Their figures are inputs; the only rule is that the two sides balance."""

from collections import Counter
from fractions import Fraction
from typing import Any

from cardgen.rules import facings
from cardgen.rules.arithmetic import exact, figure
from cardgen.rules.game import Details
from cardgen.rules.worksheet import Worksheet

_COLUMNS = ("penetration", "damage", "rate", "range", "crew")


def review(sheet: Worksheet) -> None:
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


def armament(sheet: Worksheet) -> Details:
    guns = sheet.fields["guns"]
    mounted = [
        ({name: gun.get(name) for name in ("type", *_COLUMNS, "tons", "notes")}, _places(sheet, gun)) for gun in guns
    ]
    if not all(map(facings.stated_facing, guns)):
        sheet.derive("gun_facing", sheet.rule("deck", "facing"), "for each gun that gives none")
    columns = [name for name in _COLUMNS if any(name in gun for gun in guns)]
    return facings.armament(mounted, sheet.tables["deck"]["fan"]) | {"gun_columns": columns}


def _places(sheet: Worksheet, gun: dict[str, Any]) -> Counter[facings.Place]:
    return facings.places(gun, facings.stated_facing(gun) or sheet.tables["deck"]["facing"])


def _side(sheet: Worksheet, side: str) -> tuple[Fraction, Counter[str]]:
    """The weight of one side's guns, and those of them that give none, by type."""
    weight, unweighed = Fraction(), Counter[str]()
    for gun in sheet.fields["guns"]:
        count = sum(count for place, count in _places(sheet, gun).items() if place.facing == side)
        if "tons" in gun:
            weight += count * exact(gun["tons"])
        else:
            unweighed[gun["type"].casefold()] += count
    return weight, unweighed
