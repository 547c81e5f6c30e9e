"""Movement (3.1 to 3.4): MV at each point of sail, turning and climbing."""

from typing import Any

from cardgen.games.calidar.drives import Drives, hull_of
from cardgen.rules.arithmetic import percent
from cardgen.rules.game import Details
from cardgen.rules.stat import value_text
from cardgen.rules.worksheet import Worksheet

SECTION = "3.1–3.4"
WINDS = ("light", "moderate", "strong", "gale")
BEAM = 2

Table = dict[str, list[int]]


def ship_movement(sheet: Worksheet, drives: Drives) -> tuple[Details, dict[str, Table]]:
    """What the card says of movement, and each drive's own table."""
    sailing, innate = _sailing(sheet, drives), _innate(sheet, drives)
    if override := sheet.fields["override"].get("mv"):
        sailing, innate = _at_speed(override["value"], sailing, innate)
    airship = hull_of(sheet).get("airship", False)
    by_drive = {"sails": sailing} if sailing else {}
    for drive, mv in innate.items():
        by_drive[drive] = _in_wind(sheet, mv, "airship_engine" if drive == "engine" and airship else drive)
    best = {wind: list(map(max, zip(*(rows[wind] for rows in by_drive.values()), strict=True))) for wind in WINDS}
    sources = [f"Class {sheet.stat('class')} sails"] if sailing else []
    sources += [f"{drive} {mv}" for drive, mv in innate.items()]
    working = f"cell by cell, the best of: {', '.join(sources)}"
    table = sheet.derive("mv_table", best, working + (", set to the overridden MV" if override else ""), SECTION)

    # Read afresh, so that MV has the standing of its own sources and its working shows the rules' figure.
    speeds = _innate(sheet, drives)
    if sailing:
        speeds["sails in a moderate wind"] = max(_sailing(sheet, drives, ("moderate",))["moderate"])
    if "mv_table" in sheet.fields["override"]:
        moderate = sheet.stat("mv_table")["moderate"]
        speeds, innate, by_drive = {"the overridden table": max(moderate) if sailing else moderate[BEAM]}, {}, {}
    sheet.stat("class")
    working = "the best of: " + ", ".join(f"{source} {mv}" for source, mv in speeds.items())
    sheet.derive("mv", max(speeds.values()), working, SECTION)
    marks = {
        wind: [bool(sailing and innate) and mv > sailing[wind][point] for point, mv in enumerate(table[wind])]
        for wind in WINDS
    }
    details = {
        "drive": "sails" if sailing else _drive_names(drives)[0],
        "innate": innate,
        "not_sails": marks if any(map(any, marks.values())) else None,
        "drifts": bool(airship and drives.engine),
    }
    return details | _handling(sheet, winged=False), by_drive


def monster_movement(sheet: Worksheet) -> Details:
    flight, mv = sheet.fields["flight"], sheet.stat("mv")
    if flight == "none":
        sheet.derive("mv_table", {wind: [0] * 5 for wind in WINDS}, "it cannot fly", SECTION)
        for name in ("turn", "climb"):
            sheet.derive(name, 0, "it cannot fly", SECTION)
        return {"drive": flight}
    table = _in_wind(sheet, mv, flight)
    pushes = [row[-1] - mv for row in table.values()]
    working = f"MV {mv}; from light wind to gale, {value_text(pushes)} more when running and less into the wind"
    sheet.derive("mv_table", table, working, SECTION)
    return {"drive": flight, "innate": {flight: mv}, "not_sails": None, **_handling(sheet, winged=flight == "wings")}


def _drive_names(drives: Drives) -> list[str]:
    return [name for name in ("oars", "engine", "magic") if getattr(drives, name)]


def _sailing(sheet: Worksheet, drives: Drives, winds: tuple[str, ...] = WINDS) -> Table:
    if not drives.sails:
        return {}
    table = {wind: sheet.rule("sailing", sheet.stat("class"), wind) for wind in winds}
    return _shifted(table, sheet.rule("hulls", sheet.fields["hull"], "sail_bonus", default=0))


def _innate(sheet: Worksheet, drives: Drives) -> dict[str, int]:
    return {
        drive: sheet.rule("innate", drive) if drive == "oars" else sheet.rule("innate", drive, sheet.stat("class"))
        for drive in _drive_names(drives)
    }


def _at_speed(mv: int, sailing: Table, innate: dict[str, int]) -> tuple[Table, dict[str, int]]:
    """Bring the fastest drive to an overridden MV, and hold the others to it, so that the table agrees."""
    under_sail = max(sailing["moderate"]) if sailing else 0
    ceiling = min(mv, max([under_sail, *innate.values()]))
    if sailing and under_sail >= ceiling:
        sailing = _shifted(sailing, mv - under_sail) if mv else {wind: [0] * 5 for wind in sailing}
    return sailing, {drive: mv if own >= ceiling else own for drive, own in innate.items()}


def _shifted(table: Table, change: int) -> Table:
    return {wind: [max(1, mv + change) if mv else 0 for mv in row] for wind, row in table.items()}


def _in_wind(sheet: Worksheet, mv: int, drive: str) -> Table:
    felt = sheet.rule("wind", "drives_percent", drive)
    if not felt:
        return {wind: [mv] * 5 for wind in WINDS}
    table = {}
    for wind in WINDS:
        push = int(percent(felt, sheet.rule("wind", "push", wind)))
        table[wind] = [max(0, mv + int(percent(share, push))) for share in sheet.rule("wind", "points_percent")]
    return table


def _handling(sheet: Worksheet, *, winged: bool) -> dict[str, Any]:
    grade = sheet.stat("class")
    sheet.derive("turn", sheet.rule("handling", "turn", grade), f"hexes flown before a turn, for Class {grade}")
    climb = sheet.rule("handling", "winged_climb" if winged else "climb", sheet.stat("class"))
    sheet.derive("climb", climb, f"free levels a round, for {'winged ' if winged else ''}Class {grade}")
    rules = sheet.tables["handling"]
    handling = {name: rules[name] for name in ("turn_cost", "tight_turn_cost", "tight_turn_mv")}
    handling["headings"] = headings = sheet.tables["wind"]["headings"]
    handling["angles"] = [_angles(headings, point) for point in range(1, 6)]
    handling["descend"] = rules["descend"] if climb or not winged else 0
    if winged:
        factor, mv = sheet.rule("handling", "dive_factor"), sheet.stat("mv")
        handling["dive"] = sheet.derive("dive", factor * mv, f"{factor} × MV {mv} levels straight down")
        handling |= {"dive_per_hex": rules["dive_per_hex"], "climb_cost": rules["winged_climb_cost"]}
    return handling


def _angles(headings: list[int], point: int) -> str:
    """The angles off the wind at which a point of sail applies."""
    angles = [180 * step // (len(headings) - 1) for step, own in enumerate(headings) if own == point]
    if len(angles) < 2:
        return f"{angles[0]}°" if angles else "–"
    return f"{angles[0]}°+" if angles[-1] == 180 else f"{angles[0]}–{angles[-1]}°"
