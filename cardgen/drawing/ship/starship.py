"""A warship of the space lanes: a gunboat when short, a capital ship when long."""

from cardgen.drawing.canvas import Canvas, spread
from cardgen.drawing.colors import INK, WHITE
from cardgen.drawing.ship.kinds import size_of, stretch_of
from cardgen.drawing.ship.paint import ALLOY, GLOW, IRON, LAMP, SOOT, darker, lighter, painted, part, shaded, tint
from cardgen.rules.looks import ShipLook

FUSELAGE = "M-60 -10L-52 -14L-8 -14L0 -9L36 -8L62 -2L76 5L62 11L30 14L22 19L-46 19L-60 13Z"


def draw_starship(canvas: Canvas, look: ShipLook) -> None:
    size, stretch = size_of(look), stretch_of(look)
    thrusters = [(-6.0, 0.85), (12, 0.85), (3, 1.1)] if size > 2 else [(3, 1.5)]
    for y, scale in thrusters:
        with canvas.moved(-59 * stretch, y, scale=scale):
            _thruster(canvas)
    if size > 3:
        for x in spread(8, 42, size // 2 - 1):
            for y, facing in ((-8.5 + max(0, x - 34) / 4, 1), (15 - x / 14, -1)):
                with canvas.moved(x * stretch, y, scale=(0.9, 0.9 * facing)):
                    part(canvas, "M2 -4.6L13 -6.4L13.2 -5.2L2 -3Z", SOOT, 0.3)
                    shaded(canvas, "M-5 2L-4 -4L-1 -5.6L3 -5.6L5.4 2Z", ALLOY, "M-6 -2H6V3H-6Z", 0.4)
    with canvas.moved(scale=(stretch, 1)):
        shaded(canvas, "M-50 16L-62 37L-52 37L-20 16Z", look.color, "M-70 10H0V24H-70Z")
        if size > 3:
            _bridge(canvas, look)
        else:
            shaded(canvas, "M-52 -12L-64 -38L-54 -38L-22 -12Z", look.color, "M-52 -12L-64 -38L-60 -38L-42 -12Z")
            shaded(canvas, "M2 -8Q12 -20 28 -16Q38 -13 46 -4Z", GLOW, "M0 -8Q20 -14 48 -6L48 0L0 0Z")
        _fuselage(canvas, look)
        with painted(canvas, "M-56 5L-22 5L-10 9L-22 15L-56 15L-59 10Z", lighter(IRON)):
            tint(canvas, "M-60 11H0V16H-60Z", IRON)
            canvas.path("M-28 4L-23 4L-20 16L-25 16Z", look.color)
            canvas.path("M-52 8.5H-33", stroke=GLOW, width=1.4)


def _fuselage(canvas: Canvas, look: ShipLook) -> None:
    with painted(canvas, FUSELAGE, darker(ALLOY, 0.15) if look.armor else ALLOY, 0.8):
        tint(canvas, "M-62 -16H80V4L36 -4H-2L-10 -9H-62Z", lighter(ALLOY, 0.55))
        tint(canvas, "M-62 5H80V20H-62Z", IRON)
        tint(canvas, "M-62 14L24 14L30 10L80 7V20H-62Z", darker(IRON))
        canvas.path("M-62 -2H36L76 5H-62Z", SOOT)
        canvas.path("M44 -10H53L47 16H38ZM56 -10H59L53 16H50ZM-62 -8H-14L-8 -4.5H-62Z", look.color)
        panels = "M-44 -14V-8M-28 -14V-8M8 -9V-2M22 -9V-2M-4 5V19M10 5V14H22M26 5V10M62 -2L60 11"
        canvas.path(panels, stroke=INK, width=0.3)
        rows = (1.5,) if size_of(look) < 7 else (0.2, 2.8)
        lights = (f"M{x:.0f} {y}h1.4" for x in spread(-52, 32, 5 + size_of(look) * 2) for y in rows)
        canvas.path("".join(lights), stroke=LAMP, width=0.9)


def _bridge(canvas: Canvas, look: ShipLook) -> None:
    canvas.path("M-38 -32V-46M-34 -32V-41M-41 -41H-35", stroke=INK, width=0.5)
    shaded(
        canvas, "M-50 -12L-46 -21L-42 -21L-41 -30L-30 -30L-27 -21L-19 -21L-12 -12Z", ALLOY, "M-52 -10V-32H-38L-40 -10Z"
    )
    canvas.path("M-36 -17H-20", stroke=look.color, width=1.8)
    shaded(canvas, "M-45 -28L-43 -34L-26 -34L-20 -30L-23 -27Z", lighter(ALLOY), "M-46 -29H-18V-26H-46Z")
    canvas.path("M-36 -31H-24", stroke=darker(GLOW), width=1.2)


def _thruster(canvas: Canvas) -> None:
    tint(canvas, "M-7 -5Q-18 -6 -30 0Q-18 6 -7 5Z", GLOW)
    canvas.path("M-7 -3Q-14 -3 -22 0Q-14 3 -7 3Z", WHITE)
    shaded(canvas, "M3 -3.5L-3 -4L-8 -5.6L-8 5.6L-3 4L3 3.5Z", IRON, "M-9 1H4V7H-9Z")
