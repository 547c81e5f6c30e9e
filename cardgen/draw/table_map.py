"""The map that a battle is played on, at the size of its tiles: the whole of it, or the part that one page shows."""

import math
from collections.abc import Mapping, Sequence

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas, Point, ellipse, hexagon, line, polygon, rectangle, toward
from cardgen.draw.colors import INK, WHITE, deep, mix
from cardgen.draw.emblems import draw_emblem
from cardgen.draw.hex_window import cell_centre
from cardgen.draw.objective_marks import draw_objectives
from cardgen.draw.terrain import draw_terrain
from cardgen.rules.battlefield import Battlefield, Cell, number_of
from cardgen.rules.livery import Livery

SKY, GRID = "#f1f6fb", "#7f98b0"
_NUMBER_EMS = 2  # across four digits
_SHARE_OVER_TERRAIN = 0.38  # of a hex, for an emblem
_MARK = 4  # the radius of a joining mark
_LEADING, _PAD = 1.1, 0.25  # of a label, in ems


class Window(Record):
    """Part of the map, in points from its top left corner."""

    left: float
    top: float
    width: float
    height: float


class Caption(Record):
    """A hex's label, broken into lines."""

    lines: tuple[str, ...]
    size: float
    width: float  # of the longest line

    @property
    def height(self) -> float:
        """That of its plate."""
        return (len(self.lines) * _LEADING + _PAD) * self.size


def map_size(battlefield: Battlefield, across: float) -> Point:
    """The map's width and height to the corners of its outermost hexes. `across` is a hex's size, side to side."""
    return (cell_centre((battlefield.columns - 1, 0))[0] + 2 / math.sqrt(3)) * across, (battlefield.rows + 0.5) * across


def table_map(
    battlefield: Battlefield,
    liveries: Sequence[Livery],
    across: float,
    window: Window,
    number_size: float = 7,
    captions: Mapping[Cell, Caption] | None = None,
) -> Canvas:
    """`liveries` marks where each side starts."""
    canvas, radius = Canvas(window.width, window.height), across / math.sqrt(3)
    hexes: dict[Cell, Point] = {}
    for column in range(battlefield.columns):
        for row in range(battlefield.rows):
            x, y = cell_centre((column, row))
            x, y = x * across + radius - window.left, (y + 0.5) * across - window.top
            if -radius < x < window.width + radius and -across / 2 < y < window.height + across / 2:
                hexes[column, row] = x, y
    grid = "".join(hexagon(centre, radius, 30) for centre in hexes.values())
    with canvas.clipped(rectangle(-0.3, -0.3, window.width + 0.6, window.height + 0.6)):
        canvas.path(grid, SKY, shading=True)
        draw_terrain(canvas, hexes.items(), battlefield.terrain, across)
        for livery, start in zip(liveries, battlefield.starts, strict=False):
            for cell in (cell for cell in start.cells if cell in hexes):
                draw_starting_hex(
                    canvas, livery, hexes[cell], across, start.heading, has_terrain=cell in battlefield.terrain
                )
        canvas.path(grid, stroke=GRID, width=max(0.5, across / 150))
        draw_objectives(canvas, hexes.items(), battlefield.objectives, across, liveries, captions or ())
        for cell, caption in (captions or {}).items():
            if cell in hexes:
                _draw_caption(canvas, caption, hexes[cell], across)
    held = {cell for own in battlefield.objectives if own.kind == "hold" for cell in own.cells}  # their rims are thick
    for cell, (x, y) in hexes.items():
        # A number that the edge would cut is left to the next page, which overlaps this one.
        y, reach = y - across * (0.44 if cell in held else 0.5) + number_size, number_size * _NUMBER_EMS / 2
        if reach <= x <= window.width - reach and reach / 2 <= y <= window.height - reach / 2:
            canvas.label(x, y, number_of(cell), "caption", number_size)
    return canvas


def _draw_caption(canvas: Canvas, caption: Caption, centre: Point, across: float) -> None:
    """On a plate in the lower part of its hex."""
    leading, pad = _LEADING * caption.size, _PAD * caption.size
    width, height = max(caption.width + 2 * pad, leading + pad), caption.height
    top = centre[1] + max(0.42 * across - height, -height / 2)
    canvas.path(rectangle(centre[0] - width / 2, top, width, height), WHITE, INK, across / 200)
    for number, text in enumerate(caption.lines):
        y = top + pad / 2 + (number + 0.5) * leading
        canvas.label(centre[0], y, text, "strong ink", caption.size, is_clipped=True)


def draw_starting_hex(
    canvas: Canvas,
    livery: Livery,
    centre: Point,
    across: float,
    heading: int | None,
    share: float = 0.3,
    *,
    has_terrain: bool = False,
) -> None:
    """A starting hex: its side's emblem, `share` of the hex across, and an arrowhead if the heading is set."""
    radius = across / math.sqrt(3)
    if has_terrain:
        # The terrain is to show, so the hex is only outlined, and its emblem is small.
        canvas.path(hexagon(centre, radius * 0.95, 30), stroke=livery.color, width=across / 25)
        share = min(share, _SHARE_OVER_TERRAIN)
    else:
        canvas.path(hexagon(centre, radius * 0.985, 30), mix(livery.color, WHITE, 0.8), shading=True)
    draw_emblem(canvas, livery, centre, across * share)
    if heading is not None:
        bearing, near = 60 * heading, across * (share / 2 + 0.02)
        foot = toward(centre, bearing, near)
        barbs = [toward(foot, bearing + side, across * 0.11) for side in (-90, 90)]
        tip = toward(centre, bearing, min(across * 0.49, near + across * 0.14))
        canvas.path(polygon([tip, *barbs]), deep(livery.color), WHITE if has_terrain else None, across / 80, solid=True)


def join_down(canvas: Canvas, x: float, across: float, window: Window, *, is_cut: bool) -> None:
    """Where this page meets the one beside it. The marks stand between the rows of numbers."""
    marks = [(x, y) for y in _mark_places(window.top, window.height, across / 2, 0.35 * across)]
    _join(canvas, line((x, 0), (x, window.height)) * is_cut, marks)


def join_across(canvas: Canvas, y: float, across: float, window: Window, *, is_cut: bool) -> None:
    """Where this page meets the one above or below it. The marks stand between the columns."""
    pitch = cell_centre((1, 0))[0] * across
    marks = [(x, y) for x in _mark_places(window.left, window.width, pitch, across / math.sqrt(3) + pitch / 2)]
    _join(canvas, line((0, y), (window.width, y)) * is_cut, marks)


def _mark_places(start: float, length: float, pitch: float, first: float) -> set[float]:
    """A place for a joining mark near each end of an edge, on the map's grid of `pitch` from `first` if possible."""
    wanted = [length * share for share in (0.2, 0.8)]
    places = {round((start + own - first) / pitch) * pitch + first - start for own in wanted}
    return {own for own in places if 2 * _MARK < own < length - 2 * _MARK} or set(wanted)


def _join(canvas: Canvas, cut: str, marks: Sequence[Point]) -> None:
    """Both pages have the marks. The one that goes on top is cut along the line."""
    canvas.path(cut, stroke=INK, width=0.5, dash=3)
    for x, y in sorted(marks):
        cross = line((x - 1.7 * _MARK, y), (x + 1.7 * _MARK, y)) + line((x, y - 1.7 * _MARK), (x, y + 1.7 * _MARK))
        canvas.path(ellipse(x, y, _MARK) + cross, stroke=INK, width=0.5)


def page_key(columns: int, rows: int, own: tuple[int, int], height: float) -> Canvas:
    """The pages as they are laid out, with this one filled."""
    high = height / max(rows, 2)
    wide = high * 0.78
    canvas = Canvas(columns * wide + 1, height + 1)
    for column in range(columns):
        for row in range(rows):
            is_own = (column, row) == own
            outline = rectangle(0.5 + column * wide, 0.5 + row * high, wide, high)
            canvas.path(outline, INK if is_own else WHITE, INK, 0.3, solid=is_own)
    return canvas
