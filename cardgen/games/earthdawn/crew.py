"""Units and their attack ratings, squads and elite teams."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.problems import counted
from cardgen.rules.game import Details
from cardgen.rules.worksheet import Worksheet

RATING_TERMS = ("attack_step", "size", "challenge_rating")


def review(sheet: Worksheet) -> None:
    ship, tables = sheet.fields, sheet.tables
    for field, name, limits, whose in (
        ("batteries", "size", tables["units"]["size"], "a unit's size"),
        ("weapons", "size", tables["units"]["size"], "a unit's size"),
        ("boarding_units", "size", tables["units"]["size"], "a unit's size"),
        ("squads", "size", tables["squads"]["size"], "a squad's size"),
        ("elite_teams", "adepts", tables["elite_teams"]["adepts"], "an elite team's count of adepts"),
    ):
        for index, entry in enumerate(ship[field]):
            if name in entry:
                sheet.within((field, index, name), whose, entry[name], limits)
    review_override(sheet, "boarding_ratings", len(ship["boarding_units"]), "boarding unit")
    review_override(sheet, "squad_bonuses", len(ship["squads"]), "squad")


def review_override(sheet: Worksheet, stat: str, wanted: int, noun: str) -> None:
    """A stat that lists a figure for each unit must keep doing so."""
    override = sheet.fields["override"].get(stat)
    if override and len(override["value"]) != wanted:
        message = f"{stat} has {counted(len(override['value']), 'figure')}, but needs {wanted}"
        sheet.error(("override", stat), message, f"Give one for each {noun}, in order.")


def attack_ratings(sheet: Worksheet, stat: str, units: Sequence[Mapping[str, Any]]) -> list[int]:
    sums = map("{name}: attack step {attack_step} + size {size} + challenge {challenge_rating}".format_map, units)
    ratings = [sum(unit[term] for term in RATING_TERMS) for unit in units]
    return sheet.derive(stat, ratings, "; ".join(sums) or "none aboard")


def boarding_units(sheet: Worksheet) -> list[Details]:
    units = sheet.fields["boarding_units"]
    ratings = attack_ratings(sheet, "boarding_ratings", units)
    return [{"notes": "", **unit, "rating": rating} for unit, rating in zip(units, ratings, strict=True)]


def squads(sheet: Worksheet) -> list[Details]:
    entries = sheet.fields["squads"]
    each = sheet.rule("squads", "step_bonus") if entries else 0
    working = "; ".join(f"{squad['name']}: {each} × {squad['size'] - 1} after the first" for squad in entries)
    bonuses = sheet.derive("squad_bonuses", [each * (squad["size"] - 1) for squad in entries], working or "none aboard")
    return [
        {"notes": "", **squad, "bonus": bonus, "total": squad["step"] + bonus if "step" in squad else None}
        for squad, bonus in zip(entries, bonuses, strict=True)
    ]


def bonus_by_size(tables: Mapping[str, Any], largest: int) -> list[tuple[int, int]]:
    return [(size, tables["squads"]["step_bonus"] * (size - 1)) for size in range(1, largest + 1)]
