"""Diagrams on flat-topped hexes: a turn, and the hexes in a firing arc."""

import math

from cardgen.draw.canvas import Canvas, Point, ellipse, hexagon, line, polygon, toward, wedge
from cardgen.draw.colors import GOLD, INK, NAVY, PAPER, WHITE, mix
from cardgen.language.messages import gettext

_RADIUS = 10
_STEP = _RADIUS * math.sqrt(3)  # from one hex's centre to the next
_WIDTH = 8 * _RADIUS + 2
_GRID, _ROUTE, _IN_ARC = mix(INK, WHITE, 0.6), "#d5e5f2", "#f1dfae"
_HULL = "M0 -7.5C3.6 -4 3.6 2 2.4 6L-2.4 6C-3.6 2 -3.6 -4 0 -7.5Z"
_RINGS = 2


def turn_diagram(straight: int, cost: int) -> Canvas:
    """A move of four hexes, with a turn after the first one or two. Each hex entered, and the turn, shows its cost."""
    canvas = Canvas(_WIDTH, 2.5 * _STEP + 11)
    bearings = [60] * straight + [120] * (4 - straight)
    route: list[Point] = [(_RADIUS + 1, 10 + _STEP * (straight + 1) / 2)]
    for bearing in bearings:
        route.append(toward(route[-1], bearing, _STEP))
    for centre in route:
        _hex(canvas, centre, _ROUTE)
    corner = route[straight]
    _hex(canvas, corner, _IN_ARC)
    for start, bearing in zip(route, bearings, strict=False):
        _arrowhead(canvas, toward(start, bearing, _STEP / 2), bearing)
    for centre in route[1:]:
        canvas.label(*centre, f"1+{cost}" if centre == corner else "1", "strong ink")
    _ship(canvas, route[0], 60)
    # Translators: Over the hex of a diagram in which a ship turns. Keep it to 16 letters.
    canvas.label(corner[0], corner[1] - _STEP / 2 - 4, gettext("turn 60°"), "caption", 6.5)
    return canvas


def hex_arc_diagram(bearing: int, span: int) -> Canvas:
    """The bow is up. Each hex whose centre is in the arc, edges included, has a dot."""
    canvas = Canvas(_WIDTH, (2 * _RINGS + 1) * _STEP + 2)
    centre, steps = (canvas.width / 2, canvas.height / 2), range(-_RINGS, _RINGS + 1)
    offsets = [(1.5 * _RADIUS * q, _STEP * (r + q / 2)) for q in steps for r in steps if abs(q + r) <= _RINGS]
    hexes = {(centre[0] + x, centre[1] + y): _bears((x, y), bearing, span) for x, y in offsets if x or y}
    for place, bears in hexes.items():
        _hex(canvas, place, _IN_ARC if bears else PAPER)
    _hex(canvas, centre, _ROUTE)
    for edge in (bearing - span / 2, bearing + span / 2) if span < 360 else ():
        canvas.path(line(centre, toward(centre, edge, 3.9 * _RADIUS)), stroke=NAVY, width=0.6, dash=1.6)
    canvas.path(wedge(centre, _RADIUS * 1.15, bearing, span), GOLD, INK, 0.3)
    for place in (place for place, bears in hexes.items() if bears):
        canvas.path(ellipse(*place, 1.7), NAVY)
    _ship(canvas, centre, 0)
    return canvas


def _bears(offset: Point, bearing: int, span: int) -> bool:
    off_axis = (math.degrees(math.atan2(offset[0], -offset[1])) - bearing + 180) % 360 - 180
    return round(abs(off_axis), 6) <= span / 2


def _hex(canvas: Canvas, centre: Point, fill: str) -> None:
    canvas.path(hexagon(centre, _RADIUS, 30), fill, _GRID, 0.4)


def _arrowhead(canvas: Canvas, place: Point, bearing: float) -> None:
    canvas.path(polygon(toward(place, bearing + side, 2.4) for side in (0, 130, -130)), NAVY)


def _ship(canvas: Canvas, place: Point, bearing: float) -> None:
    with canvas.moved(*place, rotate=bearing, scale=0.9):
        canvas.path(_HULL, NAVY, INK, 0.5)
        for y in (-1.5, 2.5):
            canvas.path(line((-1.8, y), (1.8, y)), stroke=WHITE, width=0.7)
