"""What a fleet's units bring from earlier battles: damage, a log, or the word that they are wrecked or taken."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from cardgen.read.spelling import quote
from cardgen.rules.card import Card, Member, members
from cardgen.rules.condition import Condition, Loss
from cardgen.rules.damage import Written, losses_of
from cardgen.rules.kind import AnyKind
from cardgen.rules.links import Unit
from cardgen.rules.worksheet import AnySheet


class FleetUnit(Unit):
    damage: dict[str, Written] = {}
    wrecked: bool = False
    taken_by: str = ""
    log: tuple[str, ...] = ()

    @property
    def is_gone(self) -> bool:
        return self.wrecked or bool(self.taken_by)


def review_damage(sheet: AnySheet, units: Sequence[FleetUnit]) -> None:
    for index, unit in enumerate(units):
        if unit.damage and len(unit.vessels) > 1:
            message = f"damage belongs to one vessel, but this unit has {len(unit.vessels)}"
            name = f", name: {unit.names[0]}" if unit.names else ""
            advice = f"Take the damaged one out of this unit, and give her one of her own: {{card: {unit.card}{name}, "
            sheet.error(("units", index, "damage"), message, advice + "damage: …}.")
        else:
            _losses(sheet, index, unit)


def serving(sheet: AnySheet, units: Sequence[FleetUnit], kinds: Sequence[AnyKind]) -> tuple[Member, ...]:
    """Each of the units' cards, in the condition that her unit gives."""
    enlisted = []
    for member in members("units", units, sheet.linked):
        unit = units[member.unit]
        if condition := Condition(_losses(sheet, member.unit, unit), unit.log, unit.wrecked, unit.taken_by):
            kind = next(own for own in kinds if own.name == member.card.kind)
            member = replace(member, card=_in_condition(member.card, condition, kind, sheet.tables))
        if (why := member.card.condition.unfit) and not unit.is_gone:
            message = f"{quote(member.name or member.card.name)} is left out of battles, since {why}"
            sheet.warn(("units", member.unit, "damage"), message, "Lower the damage, or add wrecked: true.")
        enlisted.append(member)
    return tuple(enlisted)


def _losses(sheet: AnySheet, index: int, unit: FleetUnit) -> tuple[Loss, ...]:
    card = sheet.linked["units", index]
    assert isinstance(card, Card)
    return losses_of(unit.damage, card.tracks, unit.vessels[0] or card.name, sheet, ("units", index, "damage"))


def _in_condition(card: Card, condition: Condition, kind: AnyKind, tables: Any) -> Card:
    """Her cost falls only where her game knows what damage does to that very figure."""
    if not (condition.losses and kind.projection and kind.projection.damaged):
        return replace(card, condition=condition)
    damaged, cost = kind.projection.damaged(card.model, condition, tables), card.cost
    if cost and cost.name == damaged.stat:
        condition, cost = replace(condition, whole_cost=cost), cost.of(damaged.cost)
    return replace(card, model=damaged.model, cost=cost, condition=replace(condition, unfit=damaged.unfit))
