"""One round of a battle, on the part of the map where it was fought."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas, Point, ellipse, hexagon, line, spread, toward
from cardgen.draw.colors import INK, WHITE, mix
from cardgen.draw.hex_window import HexWindow
from cardgen.draw.objective_marks import draw_objectives
from cardgen.draw.terrain import draw_terrain
from cardgen.games.calidar.reports import battle_signs as signs
from cardgen.rules.battlefield import AnyTerrain, Cell, Objective, number_of

_SMALLEST_VESSEL = 13  # points: on a finer grid than this, a vessel overlaps the hexes around her own
_SMALLEST_NUMBERED = 26  # points across a hex
_NUMBER = (14, 6)  # the room that a hex's number takes
_FURTHEST_TAG = 60  # steps from its vessel


class MapVessel(Record):
    """A vessel, as the round leaves her."""

    number: int
    tag: str
    side: int
    path: tuple[Cell, ...]  # from where she began the round
    heading: int  # in hexsides, clockwise from north
    signs: tuple[signs.Sign, ...]
    is_out: bool  # and not by escaping


class Strike(Record):
    """An attack. Each end is a vessel's number, and the hex that she was in at the time."""

    kind: signs.Attack
    source: tuple[int, Cell]
    target: tuple[int, Cell]


class RoundMap(Record):
    extent: Cell
    vessels: list[MapVessel]
    strikes: list[Strike]
    terrain: Mapping[Cell, AnyTerrain]
    objectives: Sequence[Objective] = ()


class _Box(Record):
    x: float  # of its middle
    y: float
    width: float
    height: float

    def is_clear_of(self, others: Sequence["_Box"]) -> bool:
        return not any(
            2 * abs(self.x - other.x) < self.width + other.width
            and 2 * abs(self.y - other.y) < self.height + other.height
            for other in others
        )

    @property
    def centre(self) -> tuple[float, float]:
        return self.x, self.y


def battle_map(round_map: RoundMap, figures: Sequence[Canvas], width: float, height: float) -> Canvas:
    """`figures` has each vessel from above and heading right, by her number."""
    canvas = Canvas(width, height)
    window = HexWindow(round_map.extent, [cell for vessel in round_map.vessels for cell in vessel.path], width, height)
    window.draw(canvas)
    boxes = _vessel_boxes(round_map.vessels, window)

    def spot(number: int, cell: Cell) -> Point:
        return boxes[number, cell].centre if (number, cell) in boxes else window.point(cell)

    strikes = [(spot(*own.source), spot(*own.target), own.kind, 0.3 * window.size) for own in round_map.strikes]
    with canvas.clipped(window.outline):
        _tint(canvas, round_map.vessels, window)
        hexes = [(cell, window.point(cell)) for cell in window.cells()]
        draw_terrain(canvas, hexes, round_map.terrain, window.size)
        draw_objectives(canvas, hexes, round_map.objectives, window.size)
        for strike in sorted(strikes, key=lambda strike: strike[2] != "area"):
            signs.flight(canvas, *strike)
        for vessel in round_map.vessels:
            if len(vessel.path) > 1:
                points = [*map(window.point, vessel.path[:-1]), spot(vessel.number, vessel.path[-1])]
                signs.wake(canvas, points, vessel.side)
        for vessel in round_map.vessels:
            vessel_box = boxes[vessel.number, vessel.path[-1]]
            (x, y), length = vessel_box.centre, vessel_box.width
            with canvas.moved(x, y, rotate=60 * vessel.heading - 90):
                canvas.place(figures[vessel.number], -length / 2, -length / 2, length, length)
            if vessel.is_out:
                signs.cross(canvas, (x, y), 0.5 * length)
            else:
                signs.prow(
                    canvas, toward((x, y), 60 * vessel.heading, length / 2 + 1.5), 60 * vessel.heading, vessel.side
                )
        for strike in strikes:
            signs.impact(canvas, *strike)
    tags = _tag_all(canvas, round_map.vessels, boxes, window)
    if window.size >= _SMALLEST_NUMBERED:
        ways = [(start, end) for start, end, *_ in strikes]
        ways += [way for vessel in round_map.vessels for way in pairwise(map(window.point, vessel.path))]
        _number_hexes(canvas, window, [*tags, *boxes.values(), *(box for way in ways for box in _along(*way))])
    return canvas


def _vessel_boxes(vessels: Sequence[MapVessel], window: HexWindow) -> dict[tuple[int, Cell], _Box]:
    """Where each vessel is drawn. Those that share a hex stand in a ring within it, and are smaller."""
    boxes = {}
    for vessel in vessels:
        sharers = [other.number for other in vessels if other.path[-1] == vessel.path[-1]]
        count = len(sharers)
        bearing = 360 * sharers.index(vessel.number) / count - 90
        x, y = toward(window.point(vessel.path[-1]), bearing, window.size * (0.3 if count > 1 else 0))
        length = max(_SMALLEST_VESSEL, 1.08 * window.size / count**0.45)
        boxes[vessel.number, vessel.path[-1]] = _Box(x, y, length, length)
    return boxes


def _tint(canvas: Canvas, vessels: Sequence[MapVessel], window: HexWindow) -> None:
    for cell in dict.fromkeys(vessel.path[-1] for vessel in vessels):
        sides = {vessel.side for vessel in vessels if vessel.path[-1] == cell}
        color = signs.SIDE_COLORS[sides.pop()] if len(sides) == 1 else "#6b4a7a"
        outline = hexagon(window.point(cell), window.size / math.sqrt(3), 30)
        canvas.path(outline, mix(color, WHITE, 0.82), mix(color, WHITE, 0.4), 0.6)


def _tag_all(
    canvas: Canvas, vessels: Sequence[MapVessel], boxes: dict[tuple[int, Cell], _Box], window: HexWindow
) -> list[_Box]:
    """Each tag takes the nearest room that hides no other tag, nor the middle of a vessel."""
    hulls = [_Box(own.x, own.y, 0.55 * own.width, 0.55 * own.height) for own in boxes.values()]
    tags: list[_Box] = []
    for vessel in vessels:
        vessel_box = boxes[vessel.number, vessel.path[-1]]
        width = signs.tag_width(vessel.tag) + signs.SIGN_WIDTH * len(vessel.signs)
        taken = tags + hulls
        rooms = (
            own
            for own in _around(vessel_box, width, vessel.heading)
            if window.holds(own.centre, width / 2, own.height / 2)
        )
        tags.append(box := next((own for own in rooms if own.is_clear_of(taken)), replace(vessel_box, width=width)))
        # In a crowd, a line shows which vessel the tag belongs to.
        if len(vessels) > 2 or math.dist(box.centre, vessel_box.centre) > vessel_box.width:
            canvas.path(line(box.centre, vessel_box.centre), stroke=INK, width=0.4)
            canvas.path(ellipse(vessel_box.x, vessel_box.y, 0.7), INK)
    for vessel, box in zip(vessels, tags, strict=True):
        left, width = box.x - box.width / 2, signs.tag_width(vessel.tag)
        signs.tag(canvas, (left + width / 2, box.y), vessel.tag, vessel.side)
        for index, sign in enumerate(vessel.signs):
            signs.sign(canvas, (left + width + signs.SIGN_WIDTH * (index + 0.5), box.y), sign)
    return tags


def _around(vessel_box: _Box, width: float, heading: int) -> Iterator[_Box]:
    """Places for a vessel's tag: the nearest first, and astern before ahead, since the bow shows her heading."""
    stern = 180 if heading in (0, 1, 5) else 0
    for step in range(_FURTHEST_TAG):
        reach = 0.28 * vessel_box.width + signs.TAG_HEIGHT / 2 + 0.3 + 3 * step
        for turn in (0, 30, -30, 60, -60, 90, -90, 180, 120, -120, 150, -150):
            yield _Box(*toward(vessel_box.centre, stern + turn, reach), width, signs.TAG_HEIGHT + 0.3)


def _along(start: Point, end: Point) -> list[_Box]:
    """Small boxes that cover a line, so that hex numbers keep clear of it."""
    count = 2 + int(math.dist(start, end) / 8)
    points = zip(spread(start[0], end[0], count), spread(start[1], end[1], count), strict=True)
    return [_Box(x, y, 7, 7) for x, y in points]


def _number_hexes(canvas: Canvas, window: HexWindow, taken: Sequence[_Box]) -> None:
    """Text lies over all else, so a number is left out where it would hide something."""
    for column, row in window.cells():
        x, y = window.point((column, row))
        box = _Box(x, y - window.size / 2 + 4.5, *_NUMBER)
        if window.holds(box.centre, box.width / 2 + 1, box.height / 2 + 1) and box.is_clear_of(taken):
            canvas.label(box.x, box.y, number_of((column, row)), "faint", 6)
