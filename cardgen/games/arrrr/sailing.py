"""Speed across, with and against the wind, and the crew that works the ship."""

from cardgen.problems import counted
from cardgen.rules.arithmetic import ROUNDINGS, exact, figure, round_up
from cardgen.rules.worksheet import Worksheet


def speed(sheet: Worksheet) -> None:
    per_sail = sheet.rule("movement", "speed_per_sail")
    sails, hd, armor = sheet.stat("sails"), sheet.stat("hd"), sheet.stat("armor")
    terms, heavy_armor = _upgrade_terms(sheet, "speed"), armor
    for name, free in _upgrade_terms(sheet, "free_armor"):
        terms.append((name, min(free, heavy_armor)))
        heavy_armor = max(0, heavy_armor - free)
    working = f"{per_sail} × {counted(sails, 'sail')} − {hd} HD − {armor} armor{_written(terms)}"
    value = sheet.derive("speed", per_sail * sails - hd - armor + sum(change for _, change in terms), working)
    if value < 0:
        advice = "Add sails, lightwood or oars, or take off armor."
        sheet.warn(("sails",), f"speed is {figure(value)}, so this ship makes no way across the wind", advice)


def speed_with_wind(sheet: Worksheet, heading: str) -> None:
    """The wind changes only the sails' share. It is worked from `speed`, so that an override carries over."""
    across, share = sheet.stat("speed"), sheet.rule("movement", "speed_per_sail") * sheet.stat("sails")
    factor = sheet.rule("wind", f"{heading}_factor")
    value = across + share * (exact(factor) - 1)
    working = f"speed {figure(across)}, with the sails' {share} × {figure(factor)} = {figure(share * exact(factor))}"
    # A house default only has a say, and so a standing, where it changes the result.
    if value < sheet.tables["wind"]["least_speed"]:
        value = sheet.rule("wind", "least_speed")
        working += f", but never below {value}"
    elif value.denominator != 1:
        rounding = sheet.rule("wind", "rounding")
        value, working = ROUNDINGS[rounding](value), f"{working}, rounded {rounding}"
    sheet.derive(f"speed_{heading}", int(value), working)


def crew(sheet: Worksheet) -> None:
    hd, hd_per_crew, terms = sheet.stat("hd"), sheet.rule("crew", "hd_per_crew"), _upgrade_terms(sheet, "crew")
    hands = round_up(exact(hd) / hd_per_crew) + sum(change for _, change in terms)
    working = f"{hd} HD ÷ {hd_per_crew}, rounded up{',' if terms else ''}{_written(terms)}"
    if not sheet.derive("crew", max(0, hands), working):
        sheet.warn(("upgrades",), "this ship has no crew, and so no actions", "Add hull dice, or drop an upgrade.")


def _upgrade_terms(sheet: Worksheet, effect: str) -> list[tuple[str, int]]:
    changes = ((name, sheet.rule("upgrades", name, effect)) for name in sheet.fields["upgrades"])
    return [(name, change) for name, change in changes if change is not None]


def _written(terms: list[tuple[str, int]]) -> str:
    return "".join(f" {'−' if change < 0 else '+'} {abs(change)} for {name}" for name, change in terms)
