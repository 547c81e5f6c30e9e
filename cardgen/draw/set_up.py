"""A scenario's set-up diagram: the whole map in small, with its terrain, its starting hexes and its objectives."""

import math
from collections.abc import Collection, Iterable, Sequence
from string import ascii_uppercase

from cardgen.draw.canvas import Canvas, Point, ellipse, line, polygon, rectangle, spread, toward
from cardgen.draw.colors import GOLD, INK, NAVY, PAPER, WHITE
from cardgen.draw.hex_window import HexWindow
from cardgen.draw.objective_marks import draw_objectives
from cardgen.draw.table_map import draw_starting_hex, map_size
from cardgen.draw.terrain import draw_terrain
from cardgen.rules.battlefield import Battlefield, Cell, number_of
from cardgen.rules.livery import Livery

_SMALLEST_NUMBERED = 25  # points across a hex
_TAG = 8.5  # points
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
    draw_objectives(canvas, hexes, battlefield.objectives, window.size, liveries)
    taken = {*battlefield.terrain, *(cell for start in battlefield.starts for cell in start.cells)}
    _letter_hexes(canvas, window, battlefield.labels, taken)
    if window.size >= _SMALLEST_NUMBERED:
        taken |= {*battlefield.labels, *(cell for own in battlefield.objectives if own.edge for cell in own.cells)}
        for cell, (x, y) in hexes:
            if cell not in taken:
                canvas.label(x, y, number_of(cell), "faint", 6)
    return canvas


def letter_tag(letter: str) -> Canvas:
    """What stands for a label on the diagram, whose hexes are too small for its words."""
    canvas = Canvas(_TAG + 1, _TAG + 1)
    _draw_letter(canvas, letter, (canvas.width / 2, canvas.height / 2))
    return canvas


def _letter_hexes(canvas: Canvas, window: HexWindow, cells: Iterable[Cell], taken: Collection[Cell]) -> None:
    """On a fine grid, a letter that would hide another stands aside, with a line to its hex."""
    places: list[Point] = []
    for cell in cells:
        x, y = window.point(cell)
        home = (x, y + 0.4 * window.size * (cell in taken))
        around = (toward(home, bearing, _TAG * step) for step in range(12) for bearing in range(0, 360, 30))
        free = (own for own in around if all(math.dist(own, other) > 1.3 * _TAG for other in places))
        places.append(place := next((own for own in free if window.holds(own, _TAG / 2, _TAG / 2)), home))
        if math.dist(place, home) > 1:
            canvas.path(line(place, (x, y)) + ellipse(x, y, 0.6), stroke=INK, width=0.4)
    for letter, place in zip(ascii_uppercase, places, strict=False):
        _draw_letter(canvas, letter, place)


def _draw_letter(canvas: Canvas, letter: str, centre: Point) -> None:
    canvas.path(rectangle(centre[0] - _TAG / 2, centre[1] - _TAG / 2, _TAG, _TAG), WHITE, INK, 0.5)
    canvas.label(*centre, letter, "strong ink", 7)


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
