"""A ship from end to end: what breaks the rules, and what they make of her."""

from cardgen.games.earthdawn import batteries, crew
from cardgen.games.earthdawn.model import Sheet, Ship


def review(sheet: Sheet) -> None:
    batteries.review(sheet)
    crew.review(sheet)


def derive(sheet: Sheet) -> Ship:
    ship, stats, maneuvers = sheet.design, sheet.stats, sheet.rules.maneuvers
    sheet.given("speed", ship.speed)
    sheet.given("maneuverability", ship.maneuverability)
    sheet.given("rating", ship.rating)
    sheet.given("rating_step", ship.rating_step)
    maneuverability, base = stats.maneuverability, sheet.rules.defense.base
    sheet.derive("physical_defense", maneuverability + base, f"maneuverability {maneuverability} + {base}")
    rating, ranks = stats.rating, maneuvers.ranks_per_officer_maneuver
    sheet.derive("officer_maneuvers", rating // ranks, f"rating {rating} ÷ {ranks} ranks, rounded down")
    _test_step(sheet, "speed", stats.speed)
    _test_step(sheet, "maneuverability", stats.maneuverability)
    core = sheet.derive("core_maneuvers", maneuvers.core, "open to every ship")
    minutes = sheet.derive("turn_minutes", maneuvers.turn_minutes, "the length of a turn", label="turn length")
    armament, squads, boarders = batteries.derive(sheet), crew.squads(sheet), crew.boarders(sheet)
    sizes = crew.bonus_by_size(sheet.tables, max((squad.size for squad in ship.squads), default=0))
    bonuses = tuple(bonus for _, bonus in sizes)
    return Ship(ship, sheet.totals(), core, minutes, armament, boarders, squads, bonuses)


def _test_step(sheet: Sheet, name: str, own: int) -> None:
    step = sheet.stats.rating_step
    sheet.derive(f"{name}_step", own + step, f"{name} {own} + rating step {step}")
