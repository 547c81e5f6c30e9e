"""Outlines, as SVG path data, from short lists of points.

A point is a complex number, so that offsets and turns are plain arithmetic. A list is written "x,y x,y* x,y":
the line runs smoothly through each point, and a star makes a corner. Path data passes through unchanged.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from cardgen.draw.canvas import spread


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f} "


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def bow(start: complex, end: complex, bend: float) -> str:
    """Continue a path from `start` to `end`, bulging to the right of travel in proportion to `bend`."""
    return _arc(start, (start + end) / 2 + (end - start) * 1j * bend, end)


def _arc(start: complex, control: complex, end: complex) -> str:
    """A quadratic curve, written as a cubic so that its handles are rounded too, which makes the PDF smaller."""
    return f"C{xy((start + 2 * control) / 3)}{xy((end + 2 * control) / 3)}{xy(end)}"


def leaf(root: complex, tip: complex, width: float, bend: float = 0) -> str:
    """A feather or a lock of hair: open at the root, widest near the tip."""
    along = tip - root
    side = unit(along) * 1j * width
    belly = root + along * (0.85 + 1j * bend)
    start = root + side / 2
    return f"M{xy(start)}{_arc(start, belly + side * 1.5, tip)}{_arc(tip, belly - side * 1.5, root - side / 2)}"


def thorn(root: complex, tip: complex, width: float, bend: float = 0) -> str:
    """A claw, tooth or spine: open at the root, and widest there."""
    side = unit(tip - root) * 0.5j * width
    return f"M{xy(root + side)}{bow(root + side, tip, bend)}{bow(tip, root - side, -bend)}"


@lru_cache(maxsize=1024)
def curve(points: str) -> str:
    """Open lines through lists of points, with "|" between lists. A closing "z" makes a list a loop."""
    if points.startswith("M"):
        return points
    return "".join(_one_curve(part.split()) for part in points.split("|"))


def _one_curve(words: list[str]) -> str:
    closed = words[-1] == "z"
    points = [complex(*map(float, word.rstrip("*").split(","))) for word in words if word != "z"]
    return smooth(points, {index for index, word in enumerate(words) if word.endswith("*")}, closed=closed)


def smooth(points: Sequence[complex], corners: Collection[int] = (), *, closed: bool = False) -> str:
    count = len(points)
    headings = [
        0
        if index in corners or (not closed and index in (0, count - 1))
        else unit(unit(points[(index + 1) % count] - point) + unit(point - points[index - 1]))
        for index, point in enumerate(points)
    ]
    path = f"M{xy(points[0])}"
    for here in range(count if closed else count - 1):
        there = (here + 1) % count
        start, end = points[here], points[there]
        # Handles scaled to their own segment keep short segments from looping beside long ones.
        reach = abs(end - start) * 0.36
        if headings[here] or headings[there]:
            path += f"C{xy(start + headings[here] * reach)}{xy(end - headings[there] * reach)}{xy(end)}"
        else:
            path += f"L{xy(end)}"
    return path + "Z" * closed


def opening(outline: str) -> str:
    """The line across the gap in an open outline."""
    numbers = re.findall(r"-?[\d.]+", outline)
    return f"M{numbers[0]} {numbers[1]}L{numbers[-2]} {numbers[-1]}"


class Tube:
    """A tapered limb, neck or tail through joints written "x,y,radius".

    `along` runs from 0 at the first joint to 1 at the last; `across` from -1 on the left of travel to 1 on the right.
    """

    def __init__(self, joints: str) -> None:
        numbers = [[float(number) for number in joint.split(",")] for joint in joints.split()]
        self._centres = [complex(x, y) for x, y, _ in numbers]
        self._radii = [radius for _, _, radius in numbers]
        self._stops = spread(0, 1, len(numbers))

    def at(self, along: float, across: float = 0) -> complex:
        centre, heading, radius = self._frame(along)
        return centre + heading * 1j * radius * across

    def heading(self, along: float) -> complex:
        return self._frame(along)[1]

    def outline(self, left: float = -1, right: float = 1) -> str:
        """The whole tube or a lengthwise band of it, open at the root so that it grows out of what is beneath."""
        out = [self.at(stop, left) for stop in self._stops]
        back = [self.at(stop, right) for stop in reversed(self._stops)]
        tip = (out[-1] + back[0]) / 2 + self.heading(1) * abs(out[-1] - back[0]) * 0.4
        if tip == out[-1]:
            return smooth([*out, *back[1:]], (len(out) - 1,))
        return smooth([*out, tip, *back])

    def rungs(self, stops: Iterable[float], left: float = -1, right: float = 1) -> str:
        ends = [(self.at(stop, left), self.at(stop, right)) for stop in stops]
        return "".join(f"M{xy(start)}{bow(start, end, -0.2)}" for start, end in ends)

    def thorns(self, stops: Iterable[float], across: float, reach: complex, width: float) -> str:
        """A row of spines. `reach` is from root to tip: its real part along the tube, its imaginary part across."""
        roots = [(self.at(stop, across), self.heading(stop), 1 - stop / 2) for stop in stops]
        bend = 0.15 if reach.imag > 0 else -0.15
        return "".join(thorn(root, root + heading * reach * size, width * size, bend) for root, heading, size in roots)

    def _frame(self, along: float) -> tuple[complex, complex, float]:
        """Centre, heading and radius on a Catmull-Rom spline."""
        last = len(self._centres) - 1
        index = min(int(along * last), last - 1)
        t = along * last - index
        start, end = self._centres[index : index + 2]
        before = self._centres[index - 1] if index else 2 * start - end
        after = self._centres[index + 2] if index + 2 <= last else 2 * end - start
        linear = (end - before) / 2
        square = before - 2.5 * start + 2 * end - after / 2
        cubic = 1.5 * (start - end) + (after - before) / 2
        return (
            start + t * (linear + t * (square + t * cubic)),
            unit(linear + t * (2 * square + 3 * t * cubic)),
            self._radii[index] * (1 - t) + self._radii[index + 1] * t,
        )


@lru_cache(maxsize=256)
def tubes(joints: str) -> str:
    """The outlines of tubes, with "|" between them."""
    return "".join(Tube(part).outline() for part in joints.split("|"))
