"""Objectives on a map: a double outline for a hex to be held, and arrows along an edge to escape by."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from cardgen.draw.canvas import Canvas, Point, ellipse, hexagon, polygon, toward
from cardgen.draw.colors import INK, WHITE
from cardgen.draw.emblems import draw_emblem
from cardgen.rules.battlefield import Cell, Edge, Objective
from cardgen.rules.livery import Livery

_BEARINGS: dict[Edge, int] = {"north": 0, "east": 90, "south": 180, "west": 270}
_TIPS: dict[Edge, float] = {"north": 0.3, "east": 0.5, "south": 0.44, "west": 0.5}  # a hex's number is at its top
# From the arrow round to each side's emblem, keeping clear of that number.
_TURNS: dict[Edge, tuple[int, ...]] = {
    "north": (-62, 62, -110, 110),
    "east": (62, 118, 180, -62),
    "south": (-62, 62, -110, 110),
    "west": (-62, -118, 180, 62),
}
_HOLDERS = (270, 90, 210, 150)  # the bearings of their emblems from the hex's centre
# A label takes the lower part of its hex. The emblems then stand here, in hexes right and down from the centre.
_AT_THE_SIDES = ((-0.34, -0.02), (0.34, -0.02), (-0.24, -0.19), (0.24, -0.19))
_ABOVE_A_LABEL: dict[Edge | None, Sequence[Point]] = {
    None: _AT_THE_SIDES,
    "north": _AT_THE_SIDES,
    "south": _AT_THE_SIDES,
    "east": ((-0.34, -0.02), (-0.24, -0.19), (0.24, -0.26), (0, -0.02)),
    "west": ((0.34, -0.02), (0.24, -0.19), (-0.24, -0.26), (0, -0.02)),
}
_RAISED_TIP = 0.06  # of an arrow that points south, at a label
_GOLD = "#ffd94a"
_SMALLEST_EMBLEM = 5  # points
_SMALLEST_PLAIN = 12  # points across a hex. A smaller one to be held is ringed too, or nobody would find it


def draw_objectives(
    canvas: Canvas,
    hexes: Iterable[tuple[Cell, Point]],
    objectives: Sequence[Objective],
    across: float,
    liveries: Sequence[Livery] = (),
    labelled: Collection[Cell] = (),
) -> None:
    """Mark those `hexes` that objectives name. With `liveries`, each mark has the emblems of those whose it is.

    The marks in `labelled` hexes leave the lower part clear.
    """
    marks: dict[Cell, dict[Edge | None, set[int]]] = defaultdict(lambda: defaultdict(set))
    for objective in objectives:
        for cell in objective.cells:
            marks[cell][objective.edge].add(objective.side)
    for cell, centre in hexes:
        for edge, sides in marks.get(cell, {}).items():
            # A hex with several marks has no room for its arrows' emblems, which the rest of the edge shows.
            has_emblems = liveries and not (edge and len(marks[cell]) > 1)
            owners = [liveries[side] for side in sorted(sides)] if has_emblems else []
            _draw_mark(canvas, edge, centre, across, owners, is_labelled=cell in labelled)


def objective_sample(edge: Edge | None, across: float) -> Canvas:
    """One marked hex, for a key. With no `edge`, it is one to be held."""
    canvas = Canvas(2 * across / math.sqrt(3) + 2, across + 2)
    centre = (canvas.width / 2, canvas.height / 2)
    canvas.path(hexagon(centre, across / math.sqrt(3), 30), WHITE, INK, 0.4)
    _draw_mark(canvas, edge, centre, across, [])
    return canvas


def _draw_mark(
    canvas: Canvas,
    edge: Edge | None,
    centre: Point,
    across: float,
    owners: Sequence[Livery],
    *,
    is_labelled: bool = False,
) -> None:
    radius, pen = across / math.sqrt(3), max(0.4, across / 70)
    size = across * 0.17  # of an emblem
    if edge:
        bearing = _BEARINGS[edge]
        # On a small hex the arrow fills the room that the emblems would take.
        length = across * (0.26 if size >= _SMALLEST_EMBLEM else 0.45)
        tip = toward(centre, bearing, across * (_RAISED_TIP if is_labelled and edge == "south" else _TIPS[edge]))
        barbs = [toward(toward(tip, bearing, -length), bearing + side, 0.62 * length) for side in (-90, 90)]
        notch = toward(tip, bearing, -0.68 * length)
        canvas.path(polygon([tip, barbs[0], notch, barbs[1]]), _GOLD, INK, pen, solid=True)
        places = [toward(centre, bearing + turn, 0.34 * across) for turn in _TURNS[edge]]
    else:
        canvas.path(hexagon(centre, radius * 0.92, 30), stroke=_GOLD, width=across * 0.06, shading=True)
        canvas.path(hexagon(centre, radius * 0.98, 30) + hexagon(centre, radius * 0.86, 30), stroke=INK, width=pen)
        if across < _SMALLEST_PLAIN:
            canvas.path(ellipse(*centre, _SMALLEST_PLAIN / 2), stroke=INK, width=0.7)
        places = [toward(centre, bearing, 0.32 * across) for bearing in _HOLDERS]
    if is_labelled:
        places = [(centre[0] + x * across, centre[1] + y * across) for x, y in _ABOVE_A_LABEL[edge]]
    if size >= _SMALLEST_EMBLEM:
        for livery, place in zip(owners, places, strict=False):
            draw_emblem(canvas, livery, place, size)
