"""A ruler, to show that a page was printed at actual size."""

from cardgen.core.printing import INCH, MILLIMETRE
from cardgen.draw.canvas import Canvas, line
from cardgen.draw.colors import INK
from cardgen.draw.text_width import width_of
from cardgen.language.messages import gettext, pgettext, spoken

HEIGHT = 16
_START, _ROOM_FOR_UNITS = 1, 20


def ruler(inches: int) -> Canvas:
    """The user's own units above the line and the others below, from the same zero. A figure stands after its tick."""
    length, middle = inches * INCH, HEIGHT / 2
    canvas = Canvas(_START + length + _ROOM_FOR_UNITS, HEIGHT)
    ticks = line((_START, middle), (_START + length, middle))
    # For each scale: its unit, its smallest step, the steps from one figure to the next, and the units in those.
    # Translators: Inches, on a ruler. Keep it to 4 letters.
    imperial = (pgettext("unit", "in"), INCH / 8, 8, 1)
    millimetres, centimetres = (gettext("mm"), MILLIMETRE, 10, 10), (gettext("cm"), 5 * MILLIMETRE, 2, 1)
    scales = (millimetres, imperial) if spoken().is_metric else (imperial, centimetres)
    for side, (unit, step, steps, units) in zip((-1, 1), scales, strict=True):
        last = int(length / step + 0.001) // steps
        for tick in range(last * steps + 1):
            x, (whole, part) = _START + tick * step, divmod(tick, steps)
            ticks += line((x, middle), (x, middle + side * (7.5 if not part else 3.5 if 2 * part == steps else 1.8)))
            if whole and not part:
                text = f"{whole * units} {unit}" if whole == last else str(whole * units)
                canvas.label(
                    x + 1.5 + max(1.5 * len(text), width_of(text, 6) / 2 - 0.5), middle + side * 4.6, text, "ink", 6
                )
    canvas.path(ticks, stroke=INK, width=0.4)
    return canvas
