"""A ship from end to end: what breaks the rules, and what its card and sheet say."""

from collections.abc import Mapping
from typing import Any

from cardgen.games.earthdawn import batteries, crew
from cardgen.rules.game import Details
from cardgen.rules.worksheet import Worksheet

_COLOR = "#6b3320"
_REFERENCE_COLUMNS = 5
_LOOKS: dict[str, Details] = {
    "airship": {"hull": "clipper", "length": 100, "sets": 2},
    "drakkar": {"hull": "longship", "length": 70, "sets": 1, "oars": "light"},
    "galley": {"length": 130, "sets": 2, "oars": "war", "cut": "triangular", "ram": True},
    "galleon": {"length": 150, "sets": 3},
    "warship": {"hull": "warship", "length": 200, "sets": 3},
    "stone ship": {"hull": "aerolith", "length": 250, "magic": True},
    "skiff": {"length": 30, "magic": True},
    "riverboat": {"length": 110, "engine": "paddle", "afloat": True},
}


def review(sheet: Worksheet) -> None:
    batteries.review(sheet)
    crew.review(sheet)


def derive(sheet: Worksheet) -> Details:
    ship = sheet.fields
    for name in ("speed", "maneuverability", "rating", "rating_step"):
        sheet.given(name, ship[name])
    maneuverability, base = sheet.stat("maneuverability"), sheet.rule("defense", "base")
    sheet.derive("physical_defense", maneuverability + base, f"maneuverability {maneuverability} + {base}")
    maneuvers, armament, squads = _maneuvers(sheet), batteries.describe(sheet), crew.squads(sheet)
    color = ship.get("color", _COLOR)
    return {
        "subtitle": ship.get("subtitle") or ship["hull"].capitalize(),
        "captain": ship.get("captain", ""),
        "badge": sheet.marked("physical_defense"),
        "color": color,
        "look": _LOOKS[ship["hull"]] | {"color": color},
        **maneuvers,
        "batteries": armament,
        "mounts": batteries.mounts(armament),
        "boarding_units": crew.boarding_units(sheet),
        "squads": squads,
        "elite_teams": [{"leader": "", "notes": "", **team} for team in ship["elite_teams"]],
        "record": {"bonus_by_size": crew.bonus_by_size(sheet.tables, max((s["size"] for s in squads), default=0))},
    }


def ready_reckoners(tables: Mapping[str, Any]) -> Details:
    """The first few steps of two rules, worked out for the reference card."""
    if "maneuvers" not in tables:
        return {}
    ranks, largest = tables["maneuvers"]["ranks_per_officer_maneuver"], tables["squads"]["size"]["most"]
    return {
        "officers_by_rank": [(count * ranks, count) for count in range(_REFERENCE_COLUMNS)],
        "bonus_by_size": crew.bonus_by_size(tables, min(largest, _REFERENCE_COLUMNS)),
    }


def _maneuvers(sheet: Worksheet) -> Details:
    rating, ranks = sheet.stat("rating"), sheet.rule("maneuvers", "ranks_per_officer_maneuver")
    sheet.derive("officer_maneuvers", rating // ranks, f"rating {rating} ÷ {ranks} ranks, rounded down")
    for name in ("speed", "maneuverability"):
        own, step = sheet.stat(name), sheet.stat("rating_step")
        sheet.derive(f"{name}_step", own + step, f"{name} {own} + rating step {step}")
    return {
        "core_maneuvers": sheet.derive("core_maneuvers", sheet.rule("maneuvers", "core"), "open to every ship"),
        "turn_minutes": sheet.derive(
            "turn_minutes", sheet.rule("maneuvers", "turn_minutes"), "the length of a turn", label="turn length"
        ),
    }
