"""The shape of each emblem, drawn about the origin to fit a circle of radius 8."""

from cardgen.core.record import Record
from cardgen.draw.canvas import Point, ellipse, line, polygon, toward


class Sign(Record):
    shape: str
    engraving: str = ""  # lines on it, for where it is drawn large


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
_COG = polygon(
    toward((0, 0), 45 * tooth + offset, radius)
    for tooth in range(8)
    for offset, radius in ((-14, 5.5), (-8, 7.5), (8, 7.5), (14, 5.5))
)
_SNOWFLAKE = polygon(
    toward(toward((0, 0), arm, out), arm + 90, side * aside)
    for arm in range(0, 360, 60)
    for side in (-1, 1)
    for out, aside in ((1.3, 0.6), (4, 0.6), (5.3, 2.4), (6.2, 1.8), (5.4, 0.6), (7.2, 0.6), (7.9, 0))[::-side]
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
_ENGRAVINGS = {
    "star": "".join(line((0, 0.3), toward((0, 0.3), 72 * point, 7.5)) for point in range(5)),
    "moon": ellipse(-4.6, -0.6, 0.8) + ellipse(-2.4, 3.6, 1) + ellipse(1, 5.2, 0.5),
    "crown": ellipse(0, 0.2, 0.8, 1.1) + ellipse(-3.4, 1, 0.55) + ellipse(3.4, 1, 0.55),
    "tower": "M-3.2 -1.2H3.2M-.5 1V-.3H.5V1ZM-3.5 1.6H-2M2.2 3.4H3.8",
    "sun": ellipse(0, 0, 2.6),
    "diamond": "M0 -3.8L2.6 0L0 3.8L-2.6 0ZM0 -7.6V-3.8M0 7.6V3.8M-5.2 0H-2.6M5.2 0H2.6",
    "cross": "M0 -5.2V5.2M-5.2 0H5.2",
    "ring": ellipse(0, 0, 5.15),
    "arrow": "M0 -7.6V6.6",
    "heart": "M-5.2 -1.8Q-5 -3.8 -3 -3.9",
}
SIGNS = {name: Sign(shape, _ENGRAVINGS.get(name, "")) for name, shape in _SHAPES.items()} | {
    "flame": Sign(
        "M-.6 -7.8C3 -5.6 2.6 -2.4 2.8 -1Q4 -1.8 4.3 -3.4C7.4 1.6 5.6 7.2 0 7.2C-5.6 7.2 -6.6 2 -4.6 -1.8"
        "Q-4 -.6 -3.2 -.3C-3.2 -3.4 -.2 -4.6 -.6 -7.8Z",
        "M0 7.2C-3.4 6.4 -2.2 3.2 .1 .8C.8 3 3.8 5.8 0 7.2Z",
    ),
    "cloud": Sign(
        "M-4.6 2A2.7 2.7 0 0 1 -4.4 -3.3A3.7 3.7 0 0 1 2.6 -4.2A3.1 3.1 0 1 1 4.4 2Z"
        "M-.6 2H2L.9 3.9H2.5L-1 8L-.2 5.1H-1.7ZM-3.6 2.9L-2.9 3.2L-4.2 6L-4.9 5.7ZM4.4 2.9L5.1 3.2L3.8 6L3.1 5.7Z",
        "M-4.4 -3.3Q-2.8 -3.2 -2.2 -2M2.6 -4.2Q1.4 -3.4 1.2 -2.2",
    ),
    "snowflake": Sign(_SNOWFLAKE),
    "book": Sign(
        "M0 -3.8Q3 -5.8 6.6 -4.6V4.2Q3 3.2 0 5.2Q-3 3.2 -6.6 4.2V-4.6Q-3 -5.8 0 -3.8Z",
        "M0 -3.8V5.2" + "".join(f"M{1.3 * x} {y}q{1.9 * x} -1 {4 * x} -.6" for x in (-1, 1) for y in (-2.4, -0.2, 2)),
    ),
    "potion": Sign(
        "M-1.2 -7.6H1.2V-6H2.2V-4.8H1.5V-2.3A4.9 4.9 0 1 1 -1.5 -2.3V-4.8H-2.2V-6H-1.2Z",
        "M-1.2 -6H1.2M-1.5 -4.8H1.5M-4.7 1.2Q-2.4 0 0 1.2T4.7 1.2" + ellipse(-1.4, 4, 0.8) + ellipse(1.6, 3.2, 0.5),
    ),
    "eye": Sign(
        "M-7.8 0Q0 -9 7.8 0Q0 9 -7.8 0Z" + _hole(0, 0, 3.4) + ellipse(0, 0, 1.9), "M-5.8 0L-4.4 -1.2M5.8 0L4.4 1.2"
    ),
    "skull": Sign(
        "M0 -6.8C7 -6.8 7 1 4.6 2.8L3.2 3.6V6.6H-3.2V3.6L-4.6 2.8C-7 1 -7 -6.8 0 -6.8ZM0 1.2L-.9 3.2H.9Z"
        + _hole(-2.4, -0.6, 1.6)
        + _hole(2.4, -0.6, 1.6),
        "M-1.6 4.6V6.6M0 4.6V6.6M1.6 4.6V6.6M1.4 -6.6L.8 -5L1.8 -4",
    ),
    "sword": Sign(
        "M0 -8L1.4 -6V2.2H4L4.5 3.7H.8V6A1.2 1.2 0 1 1 -.8 6V3.7H-4.5L-4 2.2H-1.4V-6Z",
        "M0 -6V1.2M-1.4 2.2H1.4M-.8 3.7H.8M-.8 4.8H.8M-.8 6H.8",
    ),
    "shield": Sign(
        "M0 -6.8Q2.8 -5 5.8 -5.2C6.4 1.4 4.2 5.2 0 7.6C-4.2 5.2 -6.4 1.4 -5.8 -5.2Q-2.8 -5 0 -6.8Z",
        "M0 -5.4Q2.2 -4.2 4.7 -4.1C4.9 1 3.2 4.2 0 6.2C-3.2 4.2 -4.9 1 -4.7 -4.1Q-2.2 -4.2 0 -5.4V6.2M-4.6 -.8H4.6",
    ),
    "person": Sign(
        "M-5.6 -3.4Q-3.4 -4 -2.4 -6Q0 -7.8 2.4 -6Q3.4 -4 5.6 -3.4Q4.2 -2.2 2.4 -2.5Q2.6 -.2 1.3 .8V1.6"
        "Q5.6 2 5.8 5.6Q0 8.4 -5.8 5.6Q-5.6 2 -1.3 1.6V.8Q-2.6 -.2 -2.4 -2.5Q-4.2 -2.2 -5.6 -3.4Z",
        "M-2.4 -2.5Q0 -3.5 2.4 -2.5M-1.3 .8Q0 1.7 1.3 .8M-1.3 1.6L0 4.2L1.3 1.6M-2.6 1.9L-2 4L0 7L2 4L2.6 1.9"
        + ellipse(0, -5, 0.6),
    ),
    "cog": Sign(_COG + _hole(0, 0, 2), ellipse(0, 0, 3.8)),
    "key": Sign(
        "M-.9 -.9A3.4 3.4 0 1 1 .9 -.9V3H3.6V4.4H2.4V5.4H3.6V6.8H.9V7.7H-.9Z" + _hole(0, -4.2, 1.7),
        "M-.9 0H.9M-.9 .8H.9",
    ),
    "flag": Sign(
        "M-4.4 -6.6H-3.2V-5.6Q-1 -6.8 1.2 -5.4T6.2 -4.8L4 -2L6.6 1Q3.6 2 1.2 .6T-3.2 .6V6.8H-4.4Z",
        "M-3.2 -5.6V.6M1.2 -5.4V.6",
    ),
    "hourglass": Sign(
        "M-4.4 -6.6H4.4V-5.2H3.5Q3.5 -1.8 .8 0Q3.5 1.8 3.5 5.2H4.4V6.6H-4.4V5.2H-3.5Q-3.5 1.8 -.8 0"
        "Q-3.5 -1.8 -3.5 -5.2H-4.4Z",
        "M-3.5 -5.2H3.5M-3.5 5.2H3.5M-2.8 -2.6H2.8M0 0V2.8M-3 5.2Q-1.4 4.6 0 2.8Q1.4 4.6 3 5.2",
    ),
}
