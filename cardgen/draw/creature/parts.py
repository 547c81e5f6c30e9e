"""Parts that several bodies share. Each is drawn about the origin, facing right."""

import cmath
import math

from cardgen.draw.canvas import spread
from cardgen.draw.creature.brush import Brush
from cardgen.draw.creature.shapes import Tube, leaf, thorn, tubes


def talons(brush: Brush, color: str) -> None:
    claws = (
        thorn(7 - 4j, 14 - 2j, 2.8, -0.3) + thorn(8 + 1.5j, 13.5 + 6j, 2.8, -0.3) + thorn(2 + 6j, 7.5 + 10j, 2.6, 0.3)
    )
    brush.flat(claws, brush.tones.horn)
    for toe in ("-1,0,2 1,4,1.6 3,7,1.3", "-2,0,2.4 4,-3.3,1.7 8,-4.2,1.4", "-3,0,2.2 4,0.2,1.9 9,1.9,1.4"):
        brush.flat(tubes(toe), color, 0.6)


def scaly_trunk(brush: Brush, trunk: Tube) -> None:
    """A reptile from neck to tail tip, with the belly on the left of travel."""
    tones = brush.tones
    brush.flat(trunk.outline(), tones.base)
    brush.wash(trunk.outline(-1, 0), tones.dark)
    brush.wash(trunk.outline(0.62, 1), tones.light)
    if brush.modelled:
        stops = spread(0.03, 0.7, 22)
        scales = trunk.rungs(stops[::2], 0.05, 0.4) + trunk.rungs(stops[1::2], 0.3, 0.65)
        brush.streaks(scales, tones.dark)
    brush.flat(trunk.outline(-1, -0.32), tones.pale)
    brush.lines(trunk.rungs(spread(0.02, 0.9, 34), -1, -0.32), 0.35)
    brush.lines(trunk.outline(), 0.85)


def barbed_tip(brush: Brush, tail: Tube, size: float = 1) -> None:
    tip = tail.at(1)
    with brush.at(tip.real, tip.imag, math.degrees(cmath.phase(tail.heading(1))), size):
        brush.solid("-1,0* -4,-6* 4,-3.5 13,0* 4,3.5 -4,6* z", brush.tones.dark, 1)
        brush.lines("-1,0 9,0")


def fan(brush: Brush, bearings: tuple[float, float], count: int, length: float, width: float, color: str) -> None:
    """Feathers or locks radiating from the origin, between two angles clockwise from the right."""
    for angle in spread(*bearings, count):
        brush.flat(leaf(0, cmath.rect(length, math.radians(angle)), width), color, 0.55)


def locks(brush: Brush, strands: str, colors: tuple[str, ...]) -> None:
    """Flowing hair, plumes or flames: tubes, with "|" between them, in alternating colours."""
    for number, strand in enumerate(strands.split("|")):
        brush.flat(tubes(strand), colors[number % len(colors)], 0.55)


def sparks(brush: Brush, places: str, color: str) -> None:
    """Four-pointed stars, each written "x,y,size"."""
    for place in places.split():
        x, y, size = map(float, place.split(","))
        with brush.at(x, y, scale=size / 4):
            brush.canvas.path("M0 -4Q.5 -.5 4 0Q.5 .5 0 4Q-.5 .5 -4 0Q-.5 -.5 0 -4Z", color)
