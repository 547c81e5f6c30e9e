"""The wind compass that lies beside the map, and the arrow that is laid on it."""

from cardgen.drawing.canvas import Canvas, ellipse, hexagon, line, polygon, toward, wedge
from cardgen.drawing.colors import GOLD, INK, NAVY, PAPER, WHITE, mix

HEADINGS = 12


def compass(diameter: float) -> Canvas:
    """Numbered like a clock. Even headings cross the sides of the hex in the middle, odd ones its corners."""
    canvas, centre, radius = Canvas(diameter, diameter), (diameter / 2, diameter / 2), diameter / 2 - 1
    step = 360 / HEADINGS
    for heading in range(1, HEADINGS + 1):
        bearing, odd = heading * step, heading % 2
        canvas.path(wedge(centre, radius, bearing, step), PAPER if odd else "#c5dcf0", mix(INK, WHITE, 0.5), 0.4)
        x, y = toward(centre, bearing, radius * 0.82)
        canvas.label(x, y - 3, str(heading), "strong ink", 14)
        canvas.label(x, y + 7.5, f"{bearing % 360:g}°", "caption", 6.5)
    canvas.path(ellipse(*centre, radius * 0.65), WHITE, GOLD, 1)
    canvas.path(hexagon(centre, radius * 0.46, 30), PAPER, INK, 0.6)
    for heading in (*range(1, HEADINGS, 2), *range(0, HEADINGS, 2)):
        bearing, color = heading * step, GOLD if heading % 2 else NAVY
        tip = toward(centre, bearing, radius * (0.56 if heading % 2 else 0.64))
        for side, fill in ((-1, color), (1, mix(color, WHITE, 0.55))):
            canvas.path(polygon([centre, toward(centre, bearing + side * 30, radius * 0.15), tip]), fill, INK, 0.3)
    canvas.path(ellipse(*centre, radius), stroke=INK, width=0.6)
    return canvas


def wind_arrow(length: float) -> Canvas:
    """Pointing right, with straight sides for the scissors."""
    canvas, middle, neck = Canvas(length, 44), 22, length - 32
    upper = [(1, middle - 11), (neck, middle - 11), (neck, 1)]
    lower = [(x, 2 * middle - y) for x, y in reversed(upper)]
    canvas.path(polygon([*upper, (length - 1, middle), *lower]), NAVY, INK, 0.6)
    canvas.path(line((neck + 6, middle - 9), (neck + 19, middle), (neck + 6, middle + 9)), stroke=GOLD, width=1.5)
    canvas.label(neck / 2 + 3, middle, "WIND", "reverse", 14)
    return canvas
