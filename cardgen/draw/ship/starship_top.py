"""Starships from above, heading right. Each role has an outline that can be told across a table."""

from collections.abc import Iterator
from contextlib import AbstractContextManager

from cardgen.draw.canvas import Canvas, Point, ellipse, line, polygon, spread, toward
from cardgen.draw.ship.kinds import size_of
from cardgen.draw.ship.paint import ALLOY, GILT, GLOW, IRON, SOOT, darker, painted, part, rod, shaded, tint
from cardgen.draw.ship.starship_parts import BRIGHT, container, gun_mount, thrusters
from cardgen.draw.ship.starship_roles import role_of
from cardgen.rules.looks import ShipLook


def draw_starship_top(canvas: Canvas, look: ShipLook) -> None:
    _SHAPES[role_of(look)](canvas, look.color, size_of(look))


def _each_side(canvas: Canvas) -> Iterator[None]:
    for side in (1, -1):
        with canvas.moved(scale=(1, side)):
            yield


def _hull(canvas: Canvas, fill: str, *starboard: Point) -> AbstractContextManager[None]:
    outline = polygon([*starboard, *((x, -y) for x, y in reversed(starboard))])
    shaded(canvas, outline, fill, "M-60 0H60V40H-60Z" if fill != BRIGHT else "")
    return painted(canvas, outline, None, 0.7)


def _cockpit(canvas: Canvas, x: float, scale: float = 1) -> None:
    with canvas.moved(x, scale=scale):
        shaded(canvas, "M-5 -3H2L6 0L2 3H-5Z", GLOW, "M-6 1H7V4H-6Z")


def _fighter(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -24, [0], 0.85)
    for _ in _each_side(canvas):
        rod(canvas, "M-22 25H6M-10 14H14" if size else "M-22 25H6", SOOT, 0.9)
        with painted(canvas, "M10 4L-16 25H-27L-20 4Z", color, 0.7):
            canvas.path("M-30 17H10V19.5H-30Z", BRIGHT)
        part(canvas, "M-30 23.5H-12L-8 25L-12 26.5H-30Z", ALLOY)
    with _hull(canvas, BRIGHT, (-26, 4), (-18, 6.5), (4, 5.5), (40, 0.4)):
        canvas.path("M24 -5H42V5H24ZM-27 -1H-6V1H-27Z", color)
    _cockpit(canvas, 8, 1.2)


def _corvette(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -30, [0], 0.7)
    for _ in _each_side(canvas):
        shaded(canvas, "M2 8L-12 20H-26L-20 8Z", color, "M-14 8L-21 20H-28V8Z")
        thrusters(canvas, -30, [20], 0.55)
        with painted(canvas, "M-31 16.5H-6Q2 17 4 20Q2 23 -6 23.5H-31Z", ALLOY):
            canvas.path("M-6 15H5V25H-6Z", color)
    with painted(canvas, "M-32 -6L-24 -10H12Q32 -9 38 0Q32 9 12 10H-24L-32 6Z", BRIGHT, 0.7):
        tint(canvas, "M-34 5H40V11H-34Z", ALLOY)
        canvas.path("M12 -11H17V11H12ZM-33 -1H-18V1H-33Z", color)
    _cockpit(canvas, 26, 1.2)
    shaded(canvas, ellipse(-13, 0, 4.4), ALLOY, "M-18 1H-8V5H-18Z")
    if size > 2:
        gun_mount(canvas, color, 1, scale=0.8)


def _destroyer(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -38, (-5.5, 5.5), 0.6)
    rod(canvas, "M30 0H50", SOOT, 1.4)
    for _ in _each_side(canvas):
        part(canvas, "M-24 10L-35 20H-40L-36 10Z", color)
        shaded(canvas, "M-8 4L-5 11H10L16 4Z", IRON, "M-9 9H17V12H-9Z")
        rod(canvas, "M34 18H45", SOOT, 1)
    with _hull(canvas, ALLOY, (-39, 11), (-24, 11), (-17, 6), (22, 6), (25, 22), (35, 22), (40, 4), (35, 4)):
        canvas.path("M27 -23H32V23H27ZM-28 -12H-24V12H-28Z", color)
    _cockpit(canvas, -13)
    for x in spread(0, 13, 1 + (size > 3)):
        gun_mount(canvas, color, x, scale=0.7)


def _cruiser(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -39, (-7, 7, 0), 0.55)
    for _ in _each_side(canvas):
        shaded(canvas, "M-16 10L-36 23H-43L-36 10Z", color, "M-28 10L-40 23H-45V10Z")
    with _hull(canvas, BRIGHT, (-40, 10), (-36, 14), (-16, 14), (-12, 11), (16, 11), (33, 6.5), (44, 0.5)):
        canvas.path("M-34 -9.5H-16M-34 9.5H-16M-8 -7.5H16L28 -4.5M-8 7.5H16L28 4.5", stroke=color, width=2)
    shaded(canvas, "M-37 -6H-14L-8 -3.5H26L35 0L26 3.5H-8L-14 6H-37Z", ALLOY, "M-38 1H36V7H-38Z")
    _cockpit(canvas, -23)
    for x in spread(2, 18, 1 + (size > 5)):
        gun_mount(canvas, color, x)


def _dreadnought(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -40, (-15, -5, 5, 15), 0.6)
    rod(canvas, "M40 -3H52M40 3H52", SOOT, 1.6)
    with _hull(canvas, ALLOY, (-41, 20), (-35, 26), (-14, 26), (-10, 21), (8, 21), (12, 16), (30, 14), (30, 0)):
        canvas.path("M-36 -23H-15M-36 23H-15", stroke=color, width=2)
    with _hull(canvas, color, (25, 11), (30, 18), (36, 18), (46, 7)):
        canvas.path("M31 -18L38 0L31 18", stroke=GILT, width=2)
    shaded(canvas, "M-38 -9H-14L-8 -6H24V6H-8L-14 9H-38Z", BRIGHT, "M-39 4H25V10H-39Z")
    _cockpit(canvas, -25, 1.3)
    for x, y in ((-4, 0), (12, 0), (-28, 15.5), (-28, -15.5), (-6, 14), (-6, -14))[: 6 if size > 5 else 4]:
        gun_mount(canvas, color, x, y, 0.85)


def _carrier(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -40, (-8, 8), 0.65)
    with _hull(canvas, BRIGHT, (-41, 14), (-36, 20), (18, 20), (24, 13), (46, 12)):
        canvas.path("M-42 -7H47V7H-42Z", SOOT)
        canvas.path("M-38 0H44", stroke=GILT, width=1, dash=4)
        canvas.path("M32 -14h5V-7h-5ZM32 14h5V7h-5Z", color)
    shaded(canvas, "M-32 -23H-8L-3 -17L-8 -11H-32Z", color, "M-33 -15H-2V-10H-33Z")
    with canvas.moved(0, -17):
        _cockpit(canvas, -14)
    for x, y in ((8, -13.5), *((x, 13.5) for x in spread(-28, 10, 2 + size // 3))):
        part(canvas, polygon([(x + 5, y), (x - 4, y + 4.4), (x - 2, y), (x - 4, y - 4.4)]), color, 0.4)


def _freighter(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -40, (-5, 5), 0.55)
    part(canvas, "M-30 -3H30V3H-30Z", SOOT)
    stacks = 2 + size // 3
    for stack in range(stacks):
        for tier, y in enumerate((-12, 3, -21, 12)[: 4 if size > 2 else 2]):
            container(canvas, color, 2 * stack + tier, -26 + 54 * stack / stacks, y, 54 / stacks - 1.5, 9)
    with _hull(canvas, ALLOY, (-41, 10), (-31, 12), (-28, 7)):
        canvas.path("M-37 -13H-34V13H-37Z", color)
    with _hull(canvas, BRIGHT, (28, 6), (31, 9), (39, 9), (46, 4)):
        canvas.path("M31 -10H34V10H31Z", color)
    _cockpit(canvas, 40, 0.8)


def _station(canvas: Canvas, color: str, size: int) -> None:
    bearings = range(30, 360, 60)
    rod(canvas, "".join(line((0, 0), toward((0, 0), bearing, 24)) for bearing in bearings), IRON, 2)
    rod(canvas, ellipse(0, 0, 25), ALLOY, 7)
    canvas.path(ellipse(0, 0, 25), stroke=darker(GLOW), width=1, dash=2)
    for bearing in bearings:
        with canvas.moved(rotate=bearing - 90):
            if size > 5 or bearing % 120 == 90:
                gun_mount(canvas, color, 25, scale=0.85)
            else:
                part(canvas, "M20.5 -3.5H29.5V3.5H20.5Z", color)
    shaded(canvas, ellipse(0, 0, 10), BRIGHT, "M-11 4H11V11H-11Z")
    _cockpit(canvas, 0)


_SHAPES = {
    "fighter": _fighter,
    "corvette": _corvette,
    "destroyer": _destroyer,
    "cruiser": _cruiser,
    "dreadnought": _dreadnought,
    "carrier": _carrier,
    "freighter": _freighter,
    "station": _station,
}
