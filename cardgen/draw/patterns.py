"""The patterns of a user's own terrain. Each has its own shapes, so none rests on colour."""

from cardgen.draw.canvas import Canvas, ellipse, hexagon, line, polygon, rectangle
from cardgen.draw.colors import WHITE, mix
from cardgen.rules.battlefield import Pattern

_COLORS: dict[Pattern, str] = {
    "stripes": "#b0562c",
    "dots": "#4f7d2d",
    "waves": "#1f74a3",
    "crosses": "#7a4a9c",
    "grid": "#7d6a1c",
    "rings": "#a83a68",
    "zigzags": "#1d7d72",
    "checks": "#5d6672",
}
_STEPS = range(-60, 61, 20)
_SPOTS = [(x + y % 40 / 2, y) for x in _STEPS for y in _STEPS]
# In a hex that is 100 from side to side, about its centre.
_SHAPES: dict[Pattern, str] = {
    "stripes": "".join(line((x - 50, 50), (x + 50, -50)) for x in range(-80, 81, 20)),
    "dots": "".join(ellipse(x, y, 3.6) for x, y in _SPOTS),
    "waves": "".join(f"M-60 {y}" + "q7.5 -11 15 0t15 0" * 4 for y in _STEPS),
    "crosses": "".join(line((x - 5, y), (x + 5, y)) + line((x, y - 5), (x, y + 5)) for x, y in _SPOTS),
    "grid": "".join(line((own, -60), (own, 60)) + line((-60, own), (60, own)) for own in range(-50, 51, 20)),
    "rings": "".join(ellipse(x, y, 6.5) for x, y in _SPOTS),
    "zigzags": "".join(line(*((x + 12 * (y % 24 == 0) - 6, y) for y in range(-60, 61, 12))) for x in _STEPS),
    "checks": "".join(
        rectangle(x - 7, y - 7, 14, 14) for x in range(-56, 57, 14) for y in range(-56, 57, 14) if (x + y) % 28
    ),
}
_FILLED = ("dots", "checks")
_CLEAR_OF_THE_NUMBER = polygon([(-60, -32), (60, -32), (60, 60), (-60, 60)])


def tint_of(pattern: Pattern) -> str:
    return mix(_COLORS[pattern], WHITE, 0.84)


def draw_pattern(canvas: Canvas, pattern: Pattern, pen: float) -> None:
    """In a hex that is 100 from side to side, about the origin."""
    color = mix(_COLORS[pattern], WHITE, 0.25)
    with canvas.clipped(hexagon((0, 0), 53, 30)), canvas.clipped(_CLEAR_OF_THE_NUMBER):
        if pattern in _FILLED:
            canvas.path(_SHAPES[pattern], color, solid=True)
        else:
            canvas.path(_SHAPES[pattern], stroke=color, width=max(2, 1.5 * pen))
