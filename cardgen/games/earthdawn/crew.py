"""Units and their attack ratings, squads and elite teams."""

from collections.abc import Sequence

from cardgen.core.problems import counted
from cardgen.games.earthdawn.model import BatteryEntry, Boarders, DrilledSquad, Sheet, Tables, Unit

_RECKONED = 5  # steps of a rule that the reference card works out


def review(sheet: Sheet) -> None:
    ship, tables = sheet.design, sheet.tables
    listed: list[tuple[str, Sequence[BatteryEntry | Unit]]] = [
        ("batteries", ship.batteries),
        ("weapons", ship.weapons),
        ("boarding_units", ship.boarding_units),
    ]
    for field, units in listed:
        for index, unit in enumerate(units):
            if unit.size is not None:
                sheet.within((field, index, "size"), "a unit's size", unit.size, tables.units.size)
    for index, squad in enumerate(ship.squads):
        sheet.within(("squads", index, "size"), "a squad's size", squad.size, tables.squads.size)
    for index, team in enumerate(ship.elite_teams):
        key = ("elite_teams", index, "adepts")
        sheet.within(key, "an elite team's count of adepts", team.adepts, tables.elite_teams.adepts)
    review_override(sheet, "boarding_ratings", len(ship.boarding_units), "boarding unit")
    review_override(sheet, "squad_bonuses", len(ship.squads), "squad")


def review_override(sheet: Sheet, stat: str, wanted: int, noun: str) -> None:
    """A stat that lists a figure for each unit must keep doing so."""
    override = sheet.overrides.get(stat)
    if override and len(override.value) != wanted:
        message = f"{stat} has {counted(len(override.value), 'figure')}, but needs {wanted}"
        sheet.error(("override", stat), message, f"Give one for each {noun}, in order.")


def attack_ratings(sheet: Sheet, stat: str, units: Sequence[Unit]) -> list[int]:
    sums = (
        f"{unit.name}: attack step {unit.attack_step} + size {unit.size} + challenge {unit.challenge_rating}"
        for unit in units
    )
    ratings = [unit.attack_step + unit.size + unit.challenge_rating for unit in units]
    return sheet.derive(stat, ratings, "; ".join(sums) or "none aboard")


def boarders(sheet: Sheet) -> tuple[Boarders, ...]:
    units = sheet.design.boarding_units
    return tuple(map(Boarders, units, attack_ratings(sheet, "boarding_ratings", units)))


def squads(sheet: Sheet) -> tuple[DrilledSquad, ...]:
    entries = sheet.design.squads
    each = sheet.rules.squads.step_bonus if entries else 0
    working = "; ".join(f"{squad.name}: {each} × {squad.size - 1} after the first" for squad in entries)
    bonuses = sheet.derive("squad_bonuses", [each * (squad.size - 1) for squad in entries], working or "none aboard")
    return tuple(map(DrilledSquad, entries, bonuses))


def bonus_by_size(tables: Tables, largest: int | None = None) -> list[tuple[int, int]]:
    largest = min(tables.squads.size.most, _RECKONED) if largest is None else largest
    return [(size, tables.squads.step_bonus * (size - 1)) for size in range(1, largest + 1)]


def officers_by_rank(tables: Tables) -> list[tuple[int, int]]:
    return [(count * tables.maneuvers.ranks_per_officer_maneuver, count) for count in range(_RECKONED)]
