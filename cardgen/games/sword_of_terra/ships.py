"""A starship from end to end: what breaks the rules, and what they make of her."""

from msgspec.structs import replace

from cardgen.games.sword_of_terra import effects
from cardgen.games.sword_of_terra.model import ARCS, Sheet, Ship
from cardgen.games.sword_of_terra.weapons import arcs_named
from cardgen.rules.looks import Quarter


def review(sheet: Sheet) -> None:
    overrides = sheet.overrides
    hull = overrides["hull"].value if "hull" in overrides else sheet.design.hull
    threshold = overrides["threshold"].value if "threshold" in overrides else sheet.design.threshold
    if threshold >= hull:
        key = next((("override", name) for name in ("threshold", "hull") if name in overrides), ("threshold",))
        sheet.error(key, f"threshold {threshold} is not less than hull {hull}", "Lower the threshold, or add hull.")


def derive(sheet: Sheet) -> Ship:
    ship = sheet.design
    sheet.given("hull", ship.hull)
    sheet.given("threshold", ship.threshold)
    sheet.given("thrust", ship.thrust)
    sheet.given("turning_cost", ship.turning_cost)
    sheet.given("target_number", ship.target_number)
    sheet.given("effect_modifier", ship.effect_modifier)
    armor = sheet.given("armor", _armor(ship.armor))
    weapons = tuple(replace(weapon, arcs=arcs_named(weapon.arcs)) for weapon in ship.weapons)
    arcs = {
        arc: Quarter(armor[arc], tuple(number for number, weapon in enumerate(weapons, 1) if arc in weapon.arcs))
        for arc in ARCS
    }
    outcomes = effects.derive(sheet)
    return Ship(ship, sheet.totals(), weapons, arcs, sheet.tables.effect_roll.die, outcomes)


def _armor(given: dict[str, int]) -> dict[str, int]:
    """An arc's own figure wins over `sides`, and that over `all`."""
    armor = dict.fromkeys(ARCS, 0)
    for name in ("all", "sides", *ARCS):
        if name in given:
            armor |= dict.fromkeys(arcs_named([name]), given[name])
    return armor
