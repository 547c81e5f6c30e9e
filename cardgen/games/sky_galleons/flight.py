"""Lift, ceiling and speed."""

from cardgen.games.sky_galleons.model import Drive, Sheet
from cardgen.rules.arithmetic import exact, figure, round_down
from cardgen.rules.stat import Standing

# The field that sets each drive's speed.
POWER: dict[Drive, str] = {"steam": "engine_size", "screw galley": "turncranks", "kite": "speed"}
# Lift is cut to thousandths, never rounded, so that it cannot print as reaching a ceiling that it misses.
_LIFT_PARTS = 1000


def lift_and_ceiling(sheet: Sheet) -> None:
    """From the hull size and tons, which must be on the sheet."""
    carries, hull, tons = sheet.rules.construction.tons_per_hull_size, sheet.stats.hull_size, sheet.stats.tons
    lift = round_down(carries * hull / exact(tons) * _LIFT_PARTS) / _LIFT_PARTS
    sheet.derive("lift", lift, f"{carries} × hull size {hull} ÷ {tons} tons")
    lift = sheet.stats.lift
    for level in _from_the_top(sheet):
        if lift >= (least := sheet.rules.ceilings[level]):
            sheet.derive("ceiling", level, f"lift {lift} is at least {least}", standing=Standing.INFERRED)
            return
    if not sheet.derive("ceiling", "", f"lift {lift} is under {least}"):
        advice = f"Its hull lifts {round_down(carries * hull / exact(least)):,} tons at most. Lighten or enlarge it."
        sheet.error(("tons",), f"lift {lift} is under {least}, so this ship cannot fly", advice)


def altitudes(sheet: Sheet, ceiling: str) -> dict[str, bool]:
    levels = _from_the_top(sheet)[::-1]
    return {level: index <= levels.index(ceiling) for index, level in enumerate(levels)}


def speed(sheet: Sheet, drive: Drive) -> None:
    if drive == "kite":
        sheet.given("speed", sheet.design.speed)
        return
    hull, rules = sheet.stats.hull_size, sheet.rules.construction
    if engine := sheet.design.engine_size:
        factor = rules.steam_factor
        value, working = factor * exact(engine) / hull, f"{factor} × engine size {engine} ÷ hull size {hull}"
    else:
        turncranks, full = sheet.stats.turncranks, rules.galley_full_speed
        value, working = exact(turncranks) / hull, f"{turncranks} turncranks ÷ hull size {hull}"
        if value > full:
            divisor = rules.galley_excess_divisor
            working += f" = {figure(value)}; {full} + {figure(value - full)} ÷ {divisor}"
            value = full + (value - full) / divisor
    if not sheet.derive("speed", round_down(value), working + (", rounded down" if value % 1 else "")):
        sheet.warn((POWER[drive],), "speed is 0, so this ship cannot move", f"Raise its {POWER[drive]}.")


def _from_the_top(sheet: Sheet) -> list[str]:
    ceilings = sheet.tables.ceilings
    return sorted(ceilings, key=lambda level: ceilings[level], reverse=True)
