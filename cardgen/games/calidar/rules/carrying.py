"""Skiffs and riders that a ship carries into battle."""

from cardgen.games.calidar.rules.model import Carried, Monster, Ship, ShipSheet
from cardgen.language.messages import deferred
from cardgen.read.spelling import quote
from cardgen.rules.arithmetic import figure
from cardgen.rules.links import review_units

MOST_CARRIED = 20


def carried(sheet: ShipSheet) -> tuple[Carried, ...]:
    units = [(unit, sheet.linked.get(("carries", index))) for index, unit in enumerate(sheet.design.carries)]
    return tuple(Carried(card.name, tuple(unit.vessels), card.model) for unit, card in units if card)


def review(sheet: ShipSheet) -> None:
    review_units(sheet, "carries", sheet.design.carries)
    if (count := sum(len(unit.vessels) for unit in sheet.design.carries)) > MOST_CARRIED:
        sheet.error(("carries",), f"{count} vessels are over the limit of {MOST_CARRIED} aboard", "Carry fewer.")
    for index, unit in enumerate(carried(sheet)):
        key, model, name = ("carries", index), unit.model, quote(unit.card)
        if not isinstance(model, Ship | Monster):
            sheet.error(key, f"{name} is no ship or monster, so cannot be carried", "List it among a fleet's units.")
        elif (isinstance(model, Monster) and not model.movement) or (isinstance(model, Ship) and model.design.anchored):
            sheet.error(key, f"{name} cannot fly, and so cannot be launched", "Count such troops as marines.")
        elif isinstance(model, Ship) and model.design.length >= sheet.design.length:
            message = f"{name} is {figure(model.design.length)} ft long, and no shorter than the ship that carries her"
            sheet.warn(key, message, "Carry a smaller ship, or lengthen this one.")


def launches(sheet: ShipSheet) -> int:
    if not sheet.design.carries:
        return 0
    return sheet.derive("launches", sheet.rules.launching.per_round, "vessels a round", label=deferred("launching"))
