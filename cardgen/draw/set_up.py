"""A scenario's set-up diagram: the whole map in small, with its terrain, its starting hexes and its wind."""

from collections.abc import Sequence

from cardgen.draw.canvas import Canvas, ellipse, line, polygon, spread, toward
from cardgen.draw.colors import GOLD, INK, NAVY, PAPER
from cardgen.draw.hex_window import HexWindow
from cardgen.draw.table_map import draw_starting_hex, map_size
from cardgen.draw.terrain import draw_terrain
from cardgen.rules.battlefield import Battlefield, number_of
from cardgen.rules.livery import Livery

_SMALLEST_NUMBERED = 25  # points across a hex
_RULERS = 22  # points beside and above the hexes


def set_up_diagram(battlefield: Battlefield, liveries: Sequence[Livery], width: float, most_height: float) -> Canvas:
    wide, high = map_size(battlefield, 1)
    across = min((width - _RULERS) / wide, (most_height - _RULERS) / high)
    canvas = Canvas(wide * across + _RULERS, high * across + _RULERS)
    columns, rows = battlefield.columns, battlefield.rows
    corners = [(column, row) for column in (0, 1, columns - 1) for row in (0, rows - 1)]
    window = HexWindow((columns, rows), corners, canvas.width, canvas.height)
    window.draw(canvas)
    hexes = [(cell, window.point(cell)) for cell in window.cells()]
    draw_terrain(canvas, hexes, battlefield.terrain, window.size)
    for livery, start in zip(liveries, battlefield.starts, strict=True):
        for cell in start.cells:
            has_terrain = cell in battlefield.terrain
            draw_starting_hex(
                canvas, livery, window.point(cell), window.size, start.heading, 0.62, has_terrain=has_terrain
            )
    if window.size >= _SMALLEST_NUMBERED:
        taken = {*battlefield.terrain, *(cell for start in battlefield.starts for cell in start.cells)}
        for cell, (x, y) in hexes:
            if cell not in taken:
                canvas.label(x, y, number_of(cell), "faint", 6)
    return canvas


def wind_dial(source: int | None, size: float) -> Canvas:
    """A clock's face, with an arrow across it if it is known where the wind comes from."""
    canvas, centre, radius = Canvas(size, size), (size / 2, size / 2), size / 2 - 0.5
    canvas.path(ellipse(*centre, radius), PAPER, GOLD, 0.8)
    for hour in range(1, 13):
        x, y = toward(centre, 30 * hour, radius - 5.5)
        canvas.label(x, y, str(hour), "strong ink" if hour == source else "caption", 7.5 if hour == source else 6)
    if source is None:
        canvas.label(*centre, "?", "strong ink", 10)
        return canvas
    reach, bearing = radius - 11, 30 * source + 180
    neck = toward(centre, bearing, reach - 9)
    for side in spread(-0.6, 0.6, 3):
        ends = (toward(end, bearing + 90, side) for end in (toward(centre, bearing, -reach), neck))
        canvas.path(line(*ends), stroke=NAVY, width=0.7)
    barbs = [toward(neck, bearing + side, 5) for side in (-90, 90)]
    canvas.path(polygon([toward(centre, bearing, reach), *barbs]), NAVY, INK, 0.3, solid=True)
    return canvas
