"""Measurements in the units that the user has chosen. Definitions and stats keep the game's own."""

import math
from decimal import ROUND_HALF_UP, Decimal

from cardgen.core.record import Record
from cardgen.language.formats import number
from cardgen.language.messages import deferred, gettext, spoken, translated


class _Metric(Record):
    unit: str
    size: str  # that of the game's unit, in this one


_METRES, _KILOMETRES, _KILOMETRES_AN_HOUR = deferred("m"), deferred("km"), deferred("km/h")
# Tons are left out. A game's ton may be long, short or a volume, and its rules reckon with the figure itself.
_METRIC = {
    **dict.fromkeys((deferred("ft"), "foot", "feet", "'", "′"), _Metric(_METRES, "0.3048")),
    **dict.fromkeys(("yd", "yds", "yard", "yards"), _Metric(_METRES, "0.9144")),
    **dict.fromkeys(("in", "inch", "inches", '"', "″"), _Metric(deferred("cm"), "2.54")),
    **dict.fromkeys(("mi", "mile", "miles"), _Metric(_KILOMETRES, "1.609344")),
    **dict.fromkeys(("mph",), _Metric(_KILOMETRES_AN_HOUR, "1.609344")),
    **dict.fromkeys((deferred("lb"), "lbs"), _Metric(deferred("kg"), "0.45359237")),
}


def converted(value: float, unit: str) -> float:
    """In `unit_text(unit)`. A converted figure is rounded to a whole number, but keeps at least two digits."""
    if not (metric := _metric(unit)) or not value:
        return value
    exact = Decimal(str(value)) * Decimal(metric.size)
    places = max(0, 1 - math.floor(exact.copy_abs().log10()))
    rounded = exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return int(rounded) if rounded == int(rounded) else float(rounded)


def is_converted(unit: str) -> bool:
    return bool(_metric(unit))


def unit_text(unit: str) -> str:
    metric = _metric(unit)
    return gettext(metric.unit) if metric else translated(unit)


def measure(value: float, unit: str, *, grouped: bool = False) -> str:
    """120 ft, or 37 m."""
    return f"{number(converted(value, unit), grouped=grouped)}\N{NBSP}{unit_text(unit)}"


def _metric(unit: str) -> _Metric | None:
    return _METRIC.get(unit.lower().rstrip(".")) if spoken().is_metric else None
