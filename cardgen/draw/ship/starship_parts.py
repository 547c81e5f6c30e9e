"""What starships of every role are built from."""

from collections.abc import Iterable

from cardgen.draw.canvas import Canvas, ellipse, rectangle, spread
from cardgen.draw.colors import INK, WHITE
from cardgen.draw.ship.paint import (
    ALLOY,
    COPPER,
    GILT,
    GLOW,
    IRON,
    LAMP,
    SOOT,
    darker,
    lighter,
    painted,
    part,
    shaded,
    tint,
)

BRIGHT = lighter(ALLOY, 0.55)
SHADOW = darker(IRON)


def thrusters(canvas: Canvas, x: float, heights: Iterable[float], scale: float = 1) -> None:
    for y in heights:
        with canvas.moved(x, y, scale=scale):
            tint(canvas, "M-7 -5Q-18 -6 -30 0Q-18 6 -7 5Z", GLOW)
            tint(canvas, "M-7 -3Q-14 -3 -22 0Q-14 3 -7 3Z", WHITE)
            shaded(canvas, "M3 -3.5L-3 -4L-8 -5.6L-8 5.6L-3 4L3 3.5Z", IRON, "M-9 1H4V7H-9Z")


def turret(canvas: Canvas, x: float, y: float, scale: float = 0.9, *, hangs: bool = False) -> None:
    """From the side."""
    with canvas.moved(x, y, scale=(scale, -scale if hangs else scale)):
        part(canvas, "M2 -4.6L13 -6.4L13.2 -5.2L2 -3Z", lighter(IRON), 0.3)
        shaded(canvas, "M-5 2L-4 -4L-1 -5.6L3 -5.6L5.4 2Z", ALLOY, "M-6 -2H6V3H-6Z", 0.4)


def bridge(canvas: Canvas, color: str, x: float, y: float, scale: float = 1) -> None:
    """From the side, standing on (x, y)."""
    with canvas.moved(x + 32 * scale, y + 13 * scale, scale=scale):
        canvas.path("M-38 -32V-46M-34 -32V-41M-41 -41H-35", stroke=IRON, width=0.5)
        tower = "M-50 -12L-46 -21L-42 -21L-41 -30L-30 -30L-27 -21L-19 -21L-12 -12Z"
        shaded(canvas, tower, ALLOY, "M-52 -10V-32H-38L-40 -10Z")
        canvas.path("M-36 -17H-20", stroke=color, width=1.8)
        shaded(canvas, "M-45 -28L-43 -34L-26 -34L-20 -30L-23 -27Z", lighter(ALLOY), "M-46 -29H-18V-26H-46Z")
        canvas.path("M-36 -31H-24", stroke=darker(GLOW), width=1.2)


def dish(canvas: Canvas, x: float, y: float, scale: float = 1) -> None:
    with canvas.moved(x, y, scale=scale):
        part(canvas, "M-2 1L-1 -7H1L2 1Z", IRON, 0.4)
        with canvas.moved(0, -7, rotate=35):
            canvas.path("M0 -3V-9M-4 -4L0 -9L4 -4", stroke=IRON, width=0.35)
            shaded(canvas, "M-8 -4Q0 5 8 -4Z", BRIGHT, "M-9 -5L-2 -5L0 2H-9Z", 0.4)


def portholes(canvas: Canvas, start: float, end: float, rows: Iterable[float], count: int) -> None:
    lights = (f"M{x:.1f} {y}h1.4" for y in rows for x in spread(start, end, count))
    canvas.path("".join(lights), stroke=LAMP, width=0.9, shading=True)


def seams(canvas: Canvas, outline: str) -> None:
    canvas.path(outline, stroke=INK, width=0.3)


def container(canvas: Canvas, color: str, number: int, x: float, y: float, width: float, height: float) -> None:
    """A cargo is of mixed colours, the owner's among them."""
    fill = (color, COPPER, BRIGHT, color, GILT)[number % 5]
    with painted(canvas, rectangle(x, y, width, height), fill, 0.5):
        tint(canvas, rectangle(x, y + height * 0.72, width, height), darker(fill))
        ribs = (f"M{rib:.1f} {y + 1.5}v{height - 3}" for rib in spread(x + 2.5, x + width - 2.5, int(width // 3)))
        canvas.path("".join(ribs), stroke=darker(fill, 0.45), width=0.35)


def gun_mount(canvas: Canvas, color: str, x: float, y: float = 0, scale: float = 1) -> None:
    """From above."""
    with canvas.moved(x, y, scale=scale):
        canvas.path("M3 -1.5H11M3 1.5H11", stroke=SOOT, width=1.2)
        shaded(canvas, ellipse(0, 0, 5), color, "M-6 1.5H6V6H-6Z")
