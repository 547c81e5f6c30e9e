"""Armor, speed across, with and against the wind, and the crew that works the ship."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from cardgen.core.problems import counted
from cardgen.games.arrrr.model import Effects, Sheet
from cardgen.rules.arithmetic import ROUNDINGS, exact, figure, round_up
from cardgen.rules.stat import Standing

# Names the house default on a card that rests only on our reading of the headwind rule. Its code does not cover that.
READING = "upwind speed"


def armor(sheet: Sheet) -> None:
    """As in the published ships, the figure that is written counts what upgrades add."""
    given = sheet.design.armor
    if given >= sum(sheet.tables.upgrades[name].free_armor or 0 for name in sheet.design.upgrades):
        sheet.given("armor", given)
        return
    terms = _upgrade_terms(sheet, lambda effects: effects.free_armor)
    sheet.derive("armor", sum(points for _, points in terms), f"0{_written(terms)}")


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


def downwind(sheet: Sheet) -> None:
    """The wind changes only the sails' share. It is worked from `speed`, so that an override carries over."""
    _whole_speed(sheet, "speed_downwind", *_with_sails_scaled(sheet, sheet.rules.wind.downwind_factor))


def upwind(sheet: Sheet) -> None:
    factor = sheet.rules.wind.upwind_factor
    scaled = _with_sails_scaled if sheet.rules.wind.upwind_slows == "sails" else _with_speed_scaled
    was_adjusted = _whole_speed(sheet, "speed_upwind", *scaled(sheet, factor))
    stat = sheet.workings["speed_upwind"]
    if stat.standing == Standing.HOUSE_DEFAULT and not was_adjusted:
        sheet.workings[stat.name] = replace(stat, label=READING)


def crew(sheet: Sheet) -> None:
    ship, standing = sheet.design, Standing.PUBLISHED
    if ship.characters:
        hands, working = ship.characters, counted(ship.characters, "player character")
    else:
        hd, hd_per_crew = sheet.stats.hd, sheet.rules.crew.hd_per_crew
        hands, working = round_up(exact(hd) / hd_per_crew), f"{hd} HD ÷ {hd_per_crew}, rounded up"
        if ship.player:
            working, standing = f"{working}, since characters is not given", Standing.HOUSE_DEFAULT
    terms = _upgrade_terms(sheet, lambda effects: effects.crew)
    hands += sum(change for _, change in terms)
    if not sheet.derive("crew", max(0, hands), f"{working}{',' if terms else ''}{_written(terms)}", standing=standing):
        advice = f"Add {'characters' if ship.characters else 'hull dice'}, or drop an upgrade."
        sheet.warn(("upgrades",), "this ship has no crew, and so no actions", advice)


def _with_sails_scaled(sheet: Sheet, factor: float) -> tuple[Fraction, str]:
    across, share = sheet.stats.speed, sheet.rules.movement.speed_per_sail * sheet.stats.sails
    working = f"speed {figure(across)}, with the sails' {share} × {figure(factor)} = {figure(share * exact(factor))}"
    return across + share * (exact(factor) - 1), working


def _with_speed_scaled(sheet: Sheet, factor: float) -> tuple[Fraction, str]:
    """Oars ignore the wind, so only the speed that she has beyond theirs is scaled."""
    across = sheet.stats.speed
    terms = _upgrade_terms(sheet, lambda effects: effects.speed if effects.sails else None)
    rowed = max(0, min(across, sum(change for _, change in terms)))
    working = f"{rowed} by oars + {across - rowed}" if rowed else f"speed {figure(across)}"
    return rowed + (across - rowed) * exact(factor), f"{working} × {figure(factor)}"


def _whole_speed(sheet: Sheet, stat: str, value: Fraction, working: str) -> bool:
    """Whether it had to be raised or rounded. Those house defaults only have a standing where they change it."""
    wind, whole = sheet.rules.wind, int(value)
    if value < sheet.tables.wind.least_speed:
        whole = wind.least_speed
        working += f", but never below {whole}"
    elif value != whole:
        whole, working = ROUNDINGS[wind.rounding](value), f"{working}, rounded {wind.rounding}"
    sheet.derive(stat, whole, working)
    return whole != value


def _upgrade_terms(sheet: Sheet, effect: Callable[[Effects], int | None]) -> list[tuple[str, int]]:
    changes = ((name, effect(sheet.rules.upgrades[name])) for name in sheet.design.upgrades)
    return [(name, change) for name, change in changes if change is not None]


def _written(terms: list[tuple[str, int]]) -> str:
    return "".join(f" {'−' if change < 0 else '+'} {abs(change)} for {name}" for name, change in terms)
