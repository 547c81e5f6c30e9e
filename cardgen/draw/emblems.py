"""A fleet's emblem, which tells the sides apart without their colours."""

from cardgen.draw.canvas import Canvas, Point, ellipse, polygon, toward
from cardgen.draw.colors import GOLD, INK, WHITE, is_light
from cardgen.rules.livery import Livery

_RADIUS = 10  # of the roundel that the shapes are drawn for, about its centre


def _spiked(points: int, outer: float, inner: float, centre: Point = (0, 0)) -> str:
    return polygon(toward(centre, 180 * step / points, inner if step % 2 else outer) for step in range(2 * points))


def _hole(x: float, y: float, radius: float) -> str:
    """A circle drawn the other way round, which cuts it out."""
    arc = f"A{radius} {radius} 0 0 0 "
    return f"M{x - radius} {y}{arc}{x + radius} {y}{arc}{x - radius} {y}Z"


_RAYS = "".join(
    polygon([toward((0, 0), bearing - 15, 4.6), toward((0, 0), bearing, 7.8), toward((0, 0), bearing + 15, 4.6)])
    for bearing in range(0, 360, 45)
)
_SHAPES = {
    "star": _spiked(5, 7.5, 3, (0, 0.3)),
    "moon": "M2.6 -6.4A6.8 6.8 0 1 0 5.9 3.6A5.4 5.4 0 0 1 2.6 -6.4Z",
    "anchor": (
        "M-.9 -3.6H.9V-2.6H3.2V-1H.9V4.6Q3.4 4.2 4.3 2.4L3 1.9L6.2 -.2L6.6 3.4L5.7 3Q4.2 6.2 0 7.2"
        "Q-4.2 6.2 -5.7 3L-6.6 3.4L-6.2 -.2L-3 1.9L-4.3 2.4Q-3.4 4.2 -.9 4.6V-1H-3.2V-2.6H-.9Z"
        + ellipse(0, -5.2, 2.1)
        + _hole(0, -5.2, 0.9)
    ),
    "crown": "M-5.2 2.8L-6.6 -4L-2.9 -.9L0 -6.2L2.9 -.9L6.6 -4L5.2 2.8ZM-5 3.7H5V5.3H-5Z",
    "bolt": polygon([(-1.2, -7), (3.8, -7), (1.2, -1.8), (4.8, -1.8), (-2.6, 7.6), (-0.8, 1), (-4.2, 1)]),
    "tower": (
        "M-4.6 -6H-2.6V-4.2H-1V-6H1V-4.2H2.6V-6H4.6V-2.4L3.2 -1.2L4.2 6H1.4V3.2A1.4 1.4 0 0 0 -1.4 3.2V6H-4.2"
        "L-3.2 -1.2L-4.6 -2.4Z"
    ),
    "sun": ellipse(0, 0, 3.5) + _RAYS,
    "diamond": polygon([(0, -7.6), (5.2, 0), (0, 7.6), (-5.2, 0)]),
    "cross": "M-2 -6.8H2V-2H6.8V2H2V6.8H-2V2H-6.8V-2H-2Z",
    "ring": ellipse(0, 0, 6.6) + _hole(0, 0, 3.7),
    "arrow": polygon([(0, -7.6), (5.8, -0.4), (2, -0.4), (2, 6.6), (-2, 6.6), (-2, -0.4), (-5.8, -0.4)]),
    "heart": "M0 6.8C-3 4 -6.6 1.4 -6.6 -2A3.4 3.4 0 0 1 0 -3A3.4 3.4 0 0 1 6.6 -2C6.6 1.4 3 4 0 6.8Z",
}


def roundel(livery: Livery, size: float) -> Canvas:
    canvas = Canvas(size, size)
    with canvas.moved(size / 2, size / 2, scale=size / (2 * _RADIUS + 1)):
        # A light colour would not show on white, so it is the ground instead.
        ground, rim, sign = (livery.color, INK, INK) if is_light(livery.color) else (WHITE, GOLD, livery.color)
        canvas.path(ellipse(0, 0, _RADIUS), ground, rim, 0.9)
        canvas.path(_SHAPES[livery.emblem], sign, solid=True)
    return canvas


def draw_emblem(canvas: Canvas, livery: Livery, centre: Point, size: float) -> None:
    canvas.place(roundel(livery, size), centre[0] - size / 2, centre[1] - size / 2, size, size)
