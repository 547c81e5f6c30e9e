"""Lift, ceiling and speed."""

from cardgen.rules.arithmetic import exact, figure, round_down
from cardgen.rules.game import Details
from cardgen.rules.stat import Standing
from cardgen.rules.worksheet import Worksheet

# The field that sets each drive's speed.
POWER = {"steam": "engine_size", "screw galley": "turncranks", "kite": "speed"}
# Lift is cut to thousandths, never rounded, so that it cannot print as reaching a ceiling that it misses.
_LIFT_PARTS = 1000


def lift_and_ceiling(sheet: Worksheet) -> None:
    for name in ("hull_size", "tons"):
        sheet.given(name, sheet.fields[name])
    carries, hull, tons = sheet.rule("construction", "tons_per_hull_size"), sheet.stat("hull_size"), sheet.stat("tons")
    lift = round_down(carries * hull / exact(tons) * _LIFT_PARTS) / _LIFT_PARTS
    sheet.derive("lift", lift, f"{carries} × hull size {hull} ÷ {tons} tons")
    lift = sheet.stat("lift")
    for level in _from_the_top(sheet):
        if lift >= (least := sheet.rule("ceilings", level)):
            sheet.derive("ceiling", level, f"lift {lift} is at least {least}", standing=Standing.INFERRED)
            return
    if not sheet.derive("ceiling", "", f"lift {lift} is under {least}"):
        advice = f"Its hull lifts {round_down(carries * hull / exact(least)):,} tons at most. Lighten or enlarge it."
        sheet.error(("tons",), f"lift {lift} is under {least}, so this ship cannot fly", advice)


def altitudes(sheet: Worksheet) -> list[Details]:
    """Each level from the lowest up, and whether the ship can reach it."""
    levels = _from_the_top(sheet)[::-1]
    highest = levels.index(sheet.value("ceiling"))
    return [{"name": level, "reached": index <= highest} for index, level in enumerate(levels)]


def speed(sheet: Worksheet, drive: str) -> None:
    if drive == "kite":
        sheet.given("speed", sheet.fields["speed"])
        return
    hull = sheet.stat("hull_size")
    if drive == "steam":
        factor, engine = sheet.rule("construction", "steam_factor"), sheet.fields["engine_size"]
        value, working = factor * exact(engine) / hull, f"{factor} × engine size {engine} ÷ hull size {hull}"
    else:
        turncranks, full = sheet.stat("turncranks"), sheet.rule("construction", "galley_full_speed")
        value, working = exact(turncranks) / hull, f"{turncranks} turncranks ÷ hull size {hull}"
        if value > full:
            divisor = sheet.rule("construction", "galley_excess_divisor")
            working += f" = {figure(value)}; {full} + {figure(value - full)} ÷ {divisor}"
            value = full + (value - full) / divisor
    if not sheet.derive("speed", round_down(value), working + (", rounded down" if value % 1 else "")):
        sheet.warn((POWER[drive],), "speed is 0, so this ship cannot move", f"Raise its {POWER[drive]}.")


def _from_the_top(sheet: Worksheet) -> list[str]:
    ceilings = sheet.tables["ceilings"]
    return sorted(ceilings, key=ceilings.get, reverse=True)
