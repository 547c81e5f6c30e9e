"""A fleet's emblem, which tells the sides apart without their colours."""

from cardgen.draw.canvas import Canvas, Point, ellipse
from cardgen.draw.colors import GOLD, INK, WHITE, is_light
from cardgen.draw.signs import SIGNS
from cardgen.rules.livery import Livery

_RADIUS = 10  # of the roundel that the shapes are drawn for, about its centre


def roundel(livery: Livery, size: float) -> Canvas:
    canvas = Canvas(size, size)
    with canvas.moved(size / 2, size / 2, scale=size / (2 * _RADIUS + 1)):
        # A light colour would not show on white, so it is the ground instead.
        ground, rim, sign = (livery.color, INK, INK) if is_light(livery.color) else (WHITE, GOLD, livery.color)
        canvas.path(ellipse(0, 0, _RADIUS), ground, rim, 0.9)
        canvas.path(SIGNS[livery.emblem].shape, sign, solid=True)
    return canvas


def draw_emblem(canvas: Canvas, livery: Livery, centre: Point, size: float) -> None:
    canvas.place(roundel(livery, size), centre[0] - size / 2, centre[1] - size / 2, size, size)
