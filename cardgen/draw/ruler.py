"""A ruler, to show that a page was printed at actual size."""

from cardgen.core.printing import INCH, MILLIMETRE
from cardgen.draw.canvas import Canvas, line
from cardgen.draw.colors import INK

HEIGHT = 16
_START, _ROOM_FOR_UNITS = 1, 20


def ruler(inches: int) -> Canvas:
    """Inches above the line and centimetres below, from the same zero. Each figure stands after its tick."""
    length, middle = inches * INCH, HEIGHT / 2
    canvas = Canvas(_START + length + _ROOM_FOR_UNITS, HEIGHT)
    ticks = line((_START, middle), (_START + length, middle))
    # For each scale: its direction, unit, smallest step, and steps in a unit.
    for side, unit, step, steps in ((-1, "in", INCH / 8, 8), (1, "cm", 5 * MILLIMETRE, 2)):
        last = int(length / step + 0.001) // steps
        for tick in range(last * steps + 1):
            x, (whole, part) = _START + tick * step, divmod(tick, steps)
            ticks += line((x, middle), (x, middle + side * (7.5 if not part else 3.5 if 2 * part == steps else 1.8)))
            if whole and not part:
                text = f"{whole} {unit}" if whole == last else str(whole)
                canvas.label(x + 1.5 + 1.5 * len(text), middle + side * 4.6, text, "ink", 6)
    canvas.path(ticks, stroke=INK, width=0.4)
    return canvas
