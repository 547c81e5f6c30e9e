"""Terrain, a hex at a time. Each has its own outline, so none rests on colour."""

import math
from collections.abc import Iterable, Mapping

from cardgen.draw.canvas import Canvas, Point, hexagon, polygon
from cardgen.draw.colors import INK, WHITE
from cardgen.draw.patterns import draw_pattern, tint_of
from cardgen.rules.battlefield import AnyTerrain, Cell, OwnTerrain, Terrain

# Drawn in a hex that is 100 from side to side, about its centre, and clear of its number at the top.
_TINTS: dict[Terrain, str] = {"cloud": "#d3e0ee", "storm": "#b4b8cf", "rock": "#e6dcc6"}
_CLOUD = "M-28 18A13 13 0 0 1 -30 -7A15 15 0 0 1 -9 -18A18 18 0 0 1 22 -11A15 15 0 0 1 30 18Z"
_UNDERSIDE = "M-39 10Q-22 14 -12 8Q0 15 12 8Q26 14 41 9A15 15 0 0 1 30 18H-28A13 13 0 0 1 -39 10Z"
_WISP = "M-22 33A5 5 0 0 1 -19 24A7 7 0 0 1 -6 23A6 6 0 0 1 4 27A3 3 0 0 1 4 33Z"
_BOLT = polygon([(0, 2), (13, 2), (5, 17), (14, 17), (-8, 45), (-2, 25), (-10, 25)])
_CRAG = polygon([(-38, -6), (38, -8), (30, 10), (21, 14), (14, 30), (7, 27), (1, 43), (-9, 25), (-17, 28), (-26, 9)])
_CRAG_SHADE = polygon([(9, -6), (38, -8), (30, 10), (21, 14), (14, 30), (7, 27), (1, 43), (3, 16)])
_CRACKS = "M-20 0L-15 12L-17 28M-4 2L-7 14L-9 25M20 0L21 14"
_PEAKS = polygon([(-22, -11), (-12, -26), (-6, -20), (3, -31), (19, -12)])
_TURF = "M-38 -6Q-28 -15 -8 -14Q20 -17 38 -8Q30 0 18 -2Q8 4 -4 0Q-14 4 -22 -1Q-32 1 -38 -6Z"


def draw_terrain(
    canvas: Canvas, hexes: Iterable[tuple[Cell, Point]], terrain: Mapping[Cell, AnyTerrain], across: float
) -> None:
    """Draw the terrain of those `hexes` that have any. Each comes with its centre."""
    for cell, centre in hexes:
        if kind := terrain.get(cell):
            _draw_hex(canvas, kind, centre, across, is_mirrored=kind in _TINTS and sum(cell) % 2 == 1)


def _draw_hex(canvas: Canvas, kind: AnyTerrain, centre: Point, across: float, *, is_mirrored: bool = False) -> None:
    tint = tint_of(kind.pattern) if isinstance(kind, OwnTerrain) else _TINTS[kind]
    canvas.path(hexagon(centre, across / math.sqrt(3) * 0.985, 30), tint, shading=True)
    scale = across / 100
    pen = max(0.7, 0.35 / scale)
    with canvas.moved(*centre, scale=(-scale if is_mirrored else scale, scale)):
        if isinstance(kind, OwnTerrain):
            draw_pattern(canvas, kind.pattern, pen)
        elif kind == "rock":
            canvas.path(_CRAG, "#9a8468", INK, pen)
            canvas.path(_CRAG_SHADE, "#75624d", shading=True)
            canvas.path(_CRACKS + _CRAG, stroke=INK, width=pen)
            canvas.path(_PEAKS, "#b3a58f", INK, pen)
            canvas.path(_TURF, "#86a85c", INK, pen)
        elif kind == "cloud":
            _cloud(canvas, WHITE, "#dfe8f3", "#6f88a3", pen)
            canvas.path(_WISP, WHITE, "#6f88a3", pen)
        else:
            with canvas.moved(0, -4):
                _cloud(canvas, "#666b8a", "#4b4e69", INK, pen)
            canvas.path(_BOLT, "#ffd94a", INK, pen, solid=True)


def sample(kind: AnyTerrain, across: float) -> Canvas:
    """One hex, for a key or a tile."""
    radius = across / math.sqrt(3)
    canvas = Canvas(2 * radius + 2, across + 2)
    _draw_hex(canvas, kind, centre := (canvas.width / 2, canvas.height / 2), across)
    canvas.path(hexagon(centre, radius, 30), stroke=INK, width=0.4)
    return canvas


def _cloud(canvas: Canvas, top: str, beneath: str, edge: str, pen: float) -> None:
    canvas.path(_CLOUD, top, shading=True)
    with canvas.clipped(_CLOUD):
        canvas.path(_UNDERSIDE, beneath, shading=True)
    canvas.path(_CLOUD, stroke=edge, width=pen)
