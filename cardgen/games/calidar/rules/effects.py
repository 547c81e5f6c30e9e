"""What abilities do to a vessel's figures."""

from collections.abc import Collection, Iterator

from cardgen.games.calidar.rules.design import Effects, MonsterDesign, ShipDesign
from cardgen.games.calidar.rules.elements import Elements
from cardgen.games.calidar.rules.model import Sheet
from cardgen.rules.stat import Standing

NUMBERS = ("sr", "ar", "mv", "turn", "to_hit", "damage", "initiative", "boarding", "defense", "mends")
_IN_NO_STAT = ("initiative", "defense", "mends")
_NO_ROLL = "an area attack needs no roll to hit"


def of(design: ShipDesign | MonsterDesign) -> Effects:
    """The sum of all its abilities' effects, but for those that cannot apply to it."""
    each, idle = [ability.effects for ability in design.abilities], idle_effects(design)
    if not each:
        return Effects()
    immune = Elements(element for own in each for element in own.immune)
    return Effects(
        **{name: sum(getattr(own, name) for own in each) for name in NUMBERS if name not in idle},
        immune=immune,
        resists=Elements(element for own in each for element in own.resists if element not in immune),
    )


def idle_effects(design: ShipDesign | MonsterDesign) -> dict[str, str]:
    """The effects that cannot apply to it, each with the reason."""
    if isinstance(design, ShipDesign):
        idle = dict.fromkeys(("mv", "turn"), "an anchored ship never moves") if design.anchored else {}
        if not design.weapons:
            idle |= dict.fromkeys(("to_hit", "damage"), "she has no weapons")
        elif all(weapon.area for weapon in design.weapons):
            idle["to_hit"] = _NO_ROLL
        return idle
    idle = {"boarding": "a monster neither boards nor is boarded"}
    if design.flight == "none":
        idle |= dict.fromkeys(("mv", "turn"), "it cannot fly")
    if not design.attacks:
        idle["to_hit"] = "it has no attacks"
    elif all(attack.area for attack in design.attacks):
        idle["to_hit"] = _NO_ROLL
    if not any(attack.damage for attack in design.attacks):
        idle["damage"] = "it has no attack that does damage"
    return idle


def is_overridden(name: str, overrides: Collection[str]) -> bool:
    return name in overrides or (name == "mv" and "mv_table" in overrides)


def review(sheet: Sheet) -> None:
    idle, immune = idle_effects(sheet.design), of(sheet.design).immune
    for index, ability in enumerate(sheet.design.abilities):
        key = ("abilities", index, "effects")
        for name in NUMBERS:
            if not getattr(ability.effects, name):
                continue
            if name in idle:
                sheet.warn((*key, name), f"the {name} effect does nothing, since {idle[name]}", "Remove it.")
            elif is_overridden(name, sheet.overrides):
                message = f"the {name} effect does nothing, since {name} is overridden"
                sheet.warn((*key, name), message, "Remove the effect, or the override.")
        for element in Elements(ability.effects.resists & immune).in_order:
            message = f"resisting {element} adds nothing, since {sheet.design.name} is immune to it"
            sheet.warn((*key, "resists"), message, "Keep one or the other.")


def counted(sheet: Sheet, name: str, value: int, working: str, least: int, most: int | None = None) -> tuple[int, str]:
    """A figure and its working, with the abilities' effects added. They never take it past `least` or `most`."""
    if not (sources := list(_sources(sheet, name))):
        return value, working
    total = value + sum(change for _, _, change in sources)
    kept = max(min(least, value), total if most is None else min(total, max(most, value)))
    working += f"; {value} {terms(sheet, name)}"
    if kept != total:
        working += f", but at {'least' if kept > total else 'most'} {kept}"
        message = f"effects would take {name} from {value} to {total}, so it stops at {kept}"
        sheet.warn(("abilities", sources[-1][0], "effects", name), message, "Make the effect smaller.")
    return kept, working


def terms(sheet: Sheet, name: str) -> str:
    """The abilities' part in a line of working: "+ 10 for Rune Plating"."""
    return " ".join(f"{'−+'[change > 0]} {abs(change)} for {title}" for _, title, change in _sources(sheet, name))


def derive(sheet: Sheet, *also: str) -> Effects:
    """Give a line of working to each effect that is counted in no other line."""
    total = of(sheet.design)
    for name in (*also, *_IN_NO_STAT):
        if working := terms(sheet, name):
            sheet.derive(name, getattr(total, name), working.removeprefix("+ "), standing=Standing.GIVEN)
    for name in ("immune", "resists"):
        if elements := getattr(total, name):
            titles = [own.name for own in sheet.design.abilities if getattr(own.effects, name) & elements]
            sheet.derive(name, elements.in_order, f"from {', '.join(titles)}", standing=Standing.GIVEN)
    return total


def _sources(sheet: Sheet, name: str) -> Iterator[tuple[int, str, int]]:
    """The index, name and change of each ability that has this effect."""
    for index, ability in enumerate(sheet.design.abilities):
        if (change := getattr(ability.effects, name)) and name not in idle_effects(sheet.design):
            yield index, ability.name, change
