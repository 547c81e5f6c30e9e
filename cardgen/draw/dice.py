"""A die that shows a roll. Each kind has the outline that players know it by."""

from cardgen.draw.canvas import Canvas, Point, ellipse, polygon, toward
from cardgen.draw.colors import WHITE, mix
from cardgen.language.formats import die_text

_RADIUS, _CAPTION = 11.5, 7
# The corners of each outline, as a bearing and a share of the radius. Any other die is round.
_OUTLINES: dict[int, list[tuple[float, float]]] = {
    4: [(0, 1.1), (122, 1.15), (238, 1.15)],
    6: [(bearing, 1.12) for bearing in range(45, 360, 90)],
    8: [(bearing, 1.05) for bearing in range(0, 360, 90)],
    10: [(0, 1.05), (75, 1.0), (112, 1.02), (180, 0.95), (248, 1.02), (285, 1.0)],
    12: [(bearing, 1.02) for bearing in range(0, 360, 72)],
    20: [(bearing, 1) for bearing in range(0, 360, 60)],
}


def die(sides: int, shown: int, color: str) -> Canvas:
    """`color` must be dark enough for white figures."""
    canvas = Canvas(2 * _RADIUS + 3, 2 * _RADIUS + 2 + _CAPTION)
    centre = (canvas.width / 2, _RADIUS + 1.2)
    canvas.path(_outline(sides, centre, _RADIUS), color, color, 0.8)
    canvas.path(_outline(sides, centre, _RADIUS - 1.6), stroke=mix(color, WHITE, 0.45), width=0.4, shading=True)
    canvas.label(*centre, str(shown), "reverse", 10 if shown < 100 else 8)
    canvas.label(centre[0], canvas.height - _CAPTION / 2 + 0.6, die_text(sides), "caption", 6.5)
    return canvas


def _outline(sides: int, centre: Point, radius: float) -> str:
    if sides not in _OUTLINES:
        return ellipse(*centre, 0.95 * radius)
    return polygon(toward(centre, bearing, share * radius) for bearing, share in _OUTLINES[sides])
