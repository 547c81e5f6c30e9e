"""Movement (3.1 to 3.4): MV at each point of sail, turning and climbing."""

from cardgen.games.calidar.rules import effects
from cardgen.games.calidar.rules.drives import hull_of
from cardgen.games.calidar.rules.model import Drives, MonsterSheet, Movement, Sheet, ShipSheet
from cardgen.games.calidar.rules.tables import MvTable
from cardgen.language.messages import deferred
from cardgen.rules.arithmetic import percent
from cardgen.rules.stat import Standing

SECTION = "3.1–3.4"
WINDS = ("light", "moderate", "strong", "gale")
BEAM = 2
MOST_MV = 99


def ship_movement(sheet: ShipSheet, drives: Drives) -> Movement:
    if sheet.design.anchored:
        working = "she fights on without weapons, and her masts do not count"
        sheet.derive("at_anchor", "yes", working, standing=Standing.HOUSE_DEFAULT, label=deferred("anchoring"))
        sheet.derive("mv", 0, "she is anchored", SECTION)
        _stands_still(sheet, "she is anchored")
        return Movement("none", {}, {}, sheet.tables.handling, sheet.tables.wind.headings, descend=0)
    sailing, innate = _sailing(sheet, drives), _innate(sheet, drives)
    # The change that effects make to her best speed is made to every drive's.
    fastest = max([*sailing.get("moderate", ()), *innate.values()])
    changed, change_working = effects.counted(sheet, "mv", fastest, "", least=1, most=MOST_MV)
    if change := changed - fastest:
        sailing = _shifted(sailing, change)
        innate = {drive: max(1, mv + change) if mv else 0 for drive, mv in innate.items()}
    if override := sheet.overrides.get("mv"):
        sailing, innate = _at_speed(override.value, sailing, innate)
    airship = hull_of(sheet).airship
    by_drive = {"sails": sailing} if sailing else {}
    for drive, mv in innate.items():
        by_drive[drive] = _in_wind(sheet, mv, "airship_engine" if drive == "engine" and airship else drive)
    best = {wind: list(map(max, zip(*(rows[wind] for rows in by_drive.values()), strict=True))) for wind in WINDS}
    sources = [f"Class {sheet.stats.grade} sails"] if sailing else []
    sources += [f"{drive} {mv}" for drive, mv in innate.items()]
    working = f"cell by cell, the best of: {', '.join(sources)}"
    working += f", with MV {change:+} for effects" if change else ""
    sheet.derive("mv_table", best, working + (", set to the overridden MV" if override else ""), SECTION)

    # Read afresh, so that MV has the standing of its own sources and its working shows the rules' figure.
    speeds = _innate(sheet, drives)
    if sailing:
        speeds["sails in a moderate wind"] = max(_sailing(sheet, drives, ("moderate",))["moderate"])
    if "mv_table" in sheet.overrides:
        moderate = sheet.stats.mv_table["moderate"]
        change, change_working = 0, ""
        speeds, innate, by_drive = {"the overridden table": max(moderate) if sailing else moderate[BEAM]}, {}, {}
    sheet.cite(sheet.stats.grade)
    working = "the best of: " + ", ".join(f"{source} {mv}" for source, mv in speeds.items())
    sheet.derive("mv", max(speeds.values()) + change, working + change_working, SECTION)
    drive = "sails" if sailing else drives.innate[0]
    return _handled(sheet, drive, innate, by_drive, drifts=airship and bool(drives.engine))


def monster_movement(sheet: MonsterSheet) -> Movement | None:
    flight, mv = sheet.design.flight, sheet.stats.mv
    if flight == "none":
        _stands_still(sheet, "it cannot fly")
        return None
    wingless = "wind_riders" if sheet.design.rides_wind else "wingless"
    table = _in_wind(sheet, mv, "wings" if flight == "wings" else wingless)
    pushes = ", ".join(str(row[-1] - mv) for row in table.values())
    working = f"MV {mv}; from light wind to gale, {pushes} more when running and less into the wind"
    if flight == "magic" and all(row == [mv] * 5 for row in table.values()):
        working = f"MV {mv} in any wind, since it has no wings"
    return _handled(sheet, flight, {flight: mv}, {flight: sheet.derive("mv_table", table, working, SECTION)})


def _stands_still(sheet: Sheet, why: str) -> None:
    sheet.derive("mv_table", {wind: [0] * 5 for wind in WINDS}, why, SECTION)
    for name in ("turn", "climb"):
        sheet.derive(name, 0, why, SECTION)


def _sailing(sheet: ShipSheet, drives: Drives, winds: tuple[str, ...] = WINDS) -> MvTable:
    if not drives.sails:
        return {}
    table = {wind: sheet.rules.sailing[sheet.stats.grade][wind] for wind in winds}
    return _shifted(table, sheet.rules.hulls[sheet.design.hull].sail_bonus)


def _innate(sheet: ShipSheet, drives: Drives) -> dict[str, int]:
    rules, speeds = sheet.rules.innate, {}
    if drives.oars:
        speeds["oars"] = rules.oars
    if drives.engine:
        speeds["engine"] = rules.engine[sheet.stats.grade]
    if drives.magic:
        speeds["magic"] = rules.magic[sheet.stats.grade]
    return speeds


def _at_speed(mv: int, sailing: MvTable, innate: dict[str, int]) -> tuple[MvTable, dict[str, int]]:
    """When MV is overridden, give the fastest drive that MV and cap the others at it, so that the table agrees."""
    under_sail = max(sailing["moderate"]) if sailing else 0
    ceiling = min(mv, max([under_sail, *innate.values()]))
    if sailing and under_sail >= ceiling:
        sailing = _shifted(sailing, mv - under_sail) if mv else {wind: [0] * 5 for wind in sailing}
    return sailing, {drive: mv if own >= ceiling else own for drive, own in innate.items()}


def _shifted(table: MvTable, change: int) -> MvTable:
    return {wind: [max(1, mv + change) if mv else 0 for mv in row] for wind, row in table.items()}


def _in_wind(sheet: Sheet, mv: int, drive: str) -> MvTable:
    rules = sheet.rules.wind
    if not (felt := rules.drives_percent[drive]) or not mv:
        return {wind: [mv] * 5 for wind in WINDS}
    table = {}
    for wind in WINDS:
        push = int(percent(felt, rules.push[wind]))
        table[wind] = [max(0, mv + int(percent(share, push))) for share in rules.points_percent]
    return table


def _handled(
    sheet: Sheet, drive: str, innate: dict[str, int], by_drive: dict[str, MvTable], *, drifts: bool = False
) -> Movement:
    rules, table, winged, dive = sheet.rules.handling, sheet.tables.handling, drive == "wings", None
    grade = sheet.stats.grade
    working = f"hexes flown before a turn, for Class {grade}"
    sheet.derive("turn", *effects.counted(sheet, "turn", rules.turn[grade], working, least=0, most=MOST_MV))
    climb = (rules.winged_climb if winged else rules.climb)[sheet.stats.grade]
    sheet.derive("climb", climb, f"free levels a round, for {'winged ' if winged else ''}Class {grade}")
    if winged:
        factor, mv = rules.dive_factor, sheet.stats.mv
        dive = sheet.derive("dive", factor * mv, f"{factor} × MV {mv} levels straight down", label=deferred("dive"))
    descend = table.descend if climb or not winged else 0
    return Movement(drive, innate, by_drive, table, sheet.tables.wind.headings, descend, dive, drifts)
