"""Speed across, with and against the wind, and the crew that works the ship."""

from collections.abc import Callable

from cardgen.games.arrrr.model import Effects, Sheet
from cardgen.problems import counted
from cardgen.rules.arithmetic import ROUNDINGS, exact, figure, round_up


def speed(sheet: Sheet) -> None:
    per_sail = sheet.rules.movement.speed_per_sail
    sails, hd, armor = sheet.stats.sails, sheet.stats.hd, sheet.stats.armor
    terms, heavy_armor = _upgrade_terms(sheet, lambda effects: effects.speed), armor
    for name, free in _upgrade_terms(sheet, lambda effects: effects.free_armor):
        terms.append((name, min(free, heavy_armor)))
        heavy_armor = max(0, heavy_armor - free)
    working = f"{per_sail} × {counted(sails, 'sail')} − {hd} HD − {armor} armor{_written(terms)}"
    value = sheet.derive("speed", per_sail * sails - hd - armor + sum(change for _, change in terms), working)
    if value < 0:
        advice = "Add sails, lightwood or oars, or take off armor."
        sheet.warn(("sails",), f"speed is {figure(value)}, so this ship makes no way across the wind", advice)


def speed_with_wind(sheet: Sheet, *, downwind: bool) -> None:
    """The wind changes only the sails' share. It is worked from `speed`, so that an override carries over."""
    wind = sheet.rules.wind
    across, share = sheet.stats.speed, sheet.rules.movement.speed_per_sail * sheet.stats.sails
    factor = wind.downwind_factor if downwind else wind.upwind_factor
    value = across + share * (exact(factor) - 1)
    working = f"speed {figure(across)}, with the sails' {share} × {figure(factor)} = {figure(share * exact(factor))}"
    # A house default only has a say, and so a standing, where it changes the result.
    if value < sheet.tables.wind.least_speed:
        value = exact(wind.least_speed)
        working += f", but never below {value}"
    elif value.denominator != 1:
        value, working = exact(ROUNDINGS[wind.rounding](value)), f"{working}, rounded {wind.rounding}"
    sheet.derive("speed_downwind" if downwind else "speed_upwind", int(value), working)


def crew(sheet: Sheet) -> None:
    hd, hd_per_crew = sheet.stats.hd, sheet.rules.crew.hd_per_crew
    terms = _upgrade_terms(sheet, lambda effects: effects.crew)
    hands = round_up(exact(hd) / hd_per_crew) + sum(change for _, change in terms)
    working = f"{hd} HD ÷ {hd_per_crew}, rounded up{',' if terms else ''}{_written(terms)}"
    if not sheet.derive("crew", max(0, hands), working):
        sheet.warn(("upgrades",), "this ship has no crew, and so no actions", "Add hull dice, or drop an upgrade.")


def _upgrade_terms(sheet: Sheet, effect: Callable[[Effects], int | None]) -> list[tuple[str, int]]:
    changes = ((name, effect(sheet.rules.upgrades[name])) for name in sheet.design.upgrades)
    return [(name, change) for name, change in changes if change is not None]


def _written(terms: list[tuple[str, int]]) -> str:
    return "".join(f" {'−' if change < 0 else '+'} {abs(change)} for {name}" for name, change in terms)
