"""Starships from the side. The role gives the shape, and the size how many guns, bays and lights it has."""

from cardgen.draw.canvas import Canvas, Point, ellipse, rectangle, spread
from cardgen.draw.colors import WHITE
from cardgen.draw.ship.kinds import size_of, stretch_of
from cardgen.draw.ship.paint import ALLOY, GILT, GLOW, IRON, SOOT, darker, lighter, painted, part, rod, shaded, tint
from cardgen.draw.ship.starship_parts import (
    BRIGHT,
    SHADOW,
    bridge,
    container,
    dish,
    portholes,
    seams,
    thrusters,
    turret,
)
from cardgen.draw.ship.starship_roles import role_of
from cardgen.rules.looks import ShipLook


def draw_starship(canvas: Canvas, look: ShipLook) -> None:
    role = role_of(look)
    # A station keeps its place, and everything else climbs.
    with canvas.moved(rotate=0 if role == "station" else -10, scale=(stretch_of(look), 1)):
        _SHAPES[role](canvas, look.color, size_of(look))


def _fighter(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -40, [2], 1.6)
    shaded(canvas, "M-34 -6L-52 -34L-41 -34L-8 -6Z", color, "M-34 -6L-52 -34L-47 -34L-26 -6Z")
    with painted(canvas, "M-4 -8Q4 -21 18 -17Q28 -13 36 -3Z", GLOW):
        tint(canvas, "M-4 -8Q16 -12 38 -5V0H-4Z", darker(GLOW))
        canvas.path("M14 -15Q21 -14 26 -9", stroke=WHITE, width=1.2, shading=True)
        seams(canvas, "M8 -19L5 -7")
    with painted(canvas, "M-42 -6L-30 -10H-2L34 -4L66 5L34 10L-6 13H-32L-42 9Z", ALLOY, 0.8):
        tint(canvas, "M-44 -12H70V4L30 -1L-2 -5H-44Z", BRIGHT)
        tint(canvas, "M-44 5H70V15H-44Z", IRON)
        canvas.path("M46 -6H70V12H42ZM38 -6H41L37 12H34Z", color)
        seams(canvas, "M-30 -10V13M-12 -10V4M20 -6V11")
    for y in (17, 30)[size < 1 :]:
        rod(canvas, f"M-30 {y}H{62 - 1.7 * y}", IRON, 1)
    with painted(canvas, "M-30 4H8L-24 30H-46Z", color, 0.7):
        tint(canvas, "M-30 4H-20L-39 30H-48Z", darker(color))
        canvas.path("M-50 20H0V23H-50Z", BRIGHT)
    shaded(canvas, "M-50 28H-18L-12 30.5L-18 33H-50Z", ALLOY, "M-52 31H-10V34H-52Z")


def _corvette(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -46, [-2], 1.25)
    shaded(canvas, "M-42 -10L-53 -30L-45 -30L-22 -10Z", color, "M-42 -10L-53 -30L-50 -30L-35 -10Z")
    dish(canvas, -12, -14, 1.2)
    turret(canvas, 24, 11, 1.2, hangs=True)
    if size > 2:
        turret(canvas, 8, -15, 1.1)
    with painted(canvas, "M-48 -8L-38 -14H14Q40 -14 58 2Q58 7 46 9L8 13H-38L-48 6Z", ALLOY, 0.8):
        tint(canvas, "M-50 -16H60V-4Q36 -10 14 -9H-50Z", BRIGHT)
        tint(canvas, "M-50 4H60V15H-50Z", IRON)
        canvas.path("M-50 0H60V4H-50ZM12 -15H19L15 0H8Z", color)
        part(canvas, "M27 -10Q40 -9 49 -2.5H25Z", GLOW)
        seams(canvas, "M34 -9.4L33 -2.5M41 -7L40 -2.5M-36 -14V0M-18 -14V0M14 4V12M34 4V10")
        for x in spread(-12, 2, 3):
            part(canvas, ellipse(x, -4.5, 1.7), SOOT, 0.3)
    shaded(canvas, "M-30 6H-6L-20 20H-38Z", color, "M-32 6H-22L-32 20H-40Z")
    thrusters(canvas, -44, [22], 0.85)
    with painted(canvas, "M-45 17H-12Q-2 18 0 22Q-2 26 -12 27H-45Z", ALLOY):
        tint(canvas, "M-46 23H2V28H-46Z", IRON)
        canvas.path("M-12 16H2V28H-12Z", color)
        canvas.path("M-39 20.5H-19", stroke=darker(GLOW), width=1.2)


def _destroyer(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -58, (-8, 10), 1.05)
    for side in (1, -1):
        with canvas.moved(0, 1, scale=(1, side)):
            shaded(canvas, "M-54 12L-60 29H-52L-34 12Z", color, "M-54 12L-60 29H-57L-48 12Z")
    bridge(canvas, color, -14, -5, 0.7)
    for x in spread(10, 26, 1 + (size > 3)):
        turret(canvas, x, -5)
    turret(canvas, -8, 8, hangs=True)
    part(canvas, rectangle(50, 0, 34, 2), IRON)
    with painted(canvas, "M-40 -5H50V8H-40Z", ALLOY, 0.8):
        tint(canvas, "M-40 4H50V9H-40Z", IRON)
        canvas.path("M-40 -1.5H50V2.5H-40Z", SOOT)
        portholes(canvas, -22, 34, [0.5], 6 + size)
        seams(canvas, "M-8 -5V-1.5M18 -5V-1.5M6 4V8M28 4V8")
    with painted(canvas, "M-59 -14H-36L-26 -6V9L-36 16H-59Z", ALLOY, 0.8):
        tint(canvas, "M-60 -15H-24V-9H-60Z", BRIGHT)
        tint(canvas, "M-60 7H-24V17H-60Z", IRON)
        canvas.path("M-40 -15H-35V17H-40Z", color)
        canvas.path("M-54 -4h10M-54 -1h10M-54 2h10", stroke=SOOT, width=1.2)
    with painted(canvas, "M38 -5L44 -15H53L72 -3H58V5H72L53 18H44L38 8Z", ALLOY, 0.8):
        tint(canvas, "M36 -16H74V-9H36Z", BRIGHT)
        tint(canvas, "M36 5H74V19H36Z", IRON)
        canvas.path("M46 -16H53V19H46Z", color)
        canvas.path("M59 -4.6H66", stroke=darker(GLOW), width=1.2)


def _cruiser(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -59, (-6, 12), 0.85)
    thrusters(canvas, -59, [3], 1.1)
    for x in spread(8, 42, max(1, size // 2)):
        turret(canvas, x, -8.5 + max(0, x - 34) / 4)
        turret(canvas, x, 15 - x / 14, hangs=True)
    shaded(canvas, "M-50 16L-62 37L-52 37L-20 16Z", color, "M-70 10H0V24H-70Z")
    bridge(canvas, color, -32, -13)
    with painted(canvas, "M-60 -10L-52 -14L-8 -14L0 -9L36 -8L62 -2L76 5L62 11L30 14L22 19L-46 19L-60 13Z", ALLOY, 0.8):
        tint(canvas, "M-62 -16H80V4L36 -4H-2L-10 -9H-62Z", BRIGHT)
        tint(canvas, "M-62 5H80V20H-62Z", IRON)
        tint(canvas, "M-62 14L24 14L30 10L80 7V20H-62Z", SHADOW)
        canvas.path("M-62 -2H36L76 5H-62Z", SOOT)
        canvas.path("M44 -10H53L47 16H38ZM56 -10H59L53 16H50ZM-62 -8H-14L-8 -4.5H-62Z", color)
        seams(canvas, "M-44 -14V-8M-28 -14V-8M8 -9V-2M22 -9V-2M-4 5V19M10 5V14H22M26 5V10M62 -2L60 11")
        portholes(canvas, -52, 32, (1.5,) if size < 7 else (0.2, 2.8), 5 + size * 2)
    with painted(canvas, "M-56 5L-22 5L-10 9L-22 15L-56 15L-59 10Z", lighter(IRON)):
        tint(canvas, "M-60 11H0V16H-60Z", IRON)
        canvas.path("M-28 4L-23 4L-20 16L-25 16Z", color)
        canvas.path("M-52 8.5H-33", stroke=GLOW, width=1.4)


def _dreadnought(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -66, (-12, 18, -2, 8), 0.9)
    bridge(canvas, color, -20, -25, 0.75)
    bridge(canvas, color, -42, -25, 1.05)
    guns: list[Point] = [(2, -25), (20, -18), (38, -12), (-4, 28), (16, 22), (36, 22), (-26, 28)]
    for x, y in guns[: max(4, size)]:
        turret(canvas, x, y, 1.15, hangs=y > 0)
    for y in (-1.0, 7.0):
        part(canvas, rectangle(70, y - 1.3, 18, 2.6), IRON)
    armor = "M-67 -17L-60 -25H8L12 -18H27L31 -12H50V22H8L3 28H-58L-67 22Z"
    with painted(canvas, armor, darker(ALLOY, 0.1), 0.9):
        tint(canvas, "M-68 -26H52V-15H-68Z", BRIGHT)
        tint(canvas, "M-68 10H52V30H-68Z", IRON)
        tint(canvas, "M-68 21H52V30H-68Z", SHADOW)
        canvas.path("M-68 -14H24L27 -10H52V-6H-68ZM-68 12H52V16H-68Z", SOOT)
        portholes(canvas, -60, 20, (-11.5, -8.5), 8 + size * 2)
        portholes(canvas, -60, 40, [14], 6 + size * 2)
        canvas.path("M-68 -21H6L8 -18H-68Z", color)
        seams(canvas, "M-48 16V28M-28 16V28M-8 16V28M14 16V22M-36 -25V-21M-14 -25V-21")
    for x in spread(-56, 26, 5):
        shaded(canvas, f"M{x - 8} -2l3 -3h12l3 3v10l-3 3h-12l-3 -3Z", ALLOY, rectangle(x - 9, 6, 20, 6))
        part(canvas, ellipse(x + 1, 2.4, 3.4), color)
        part(canvas, ellipse(x + 1, 2.4, 1.5), SOOT, 0.3)
    with painted(canvas, "M42 -8L52 -21H62L78 -7V13L66 31H54L42 18Z", color, 0.9):
        tint(canvas, "M40 -22H80V-13H40Z", lighter(color))
        tint(canvas, "M40 13H80V32H40Z", darker(color))
        canvas.path("M52 -22H56L66 3L57 32H53L62 3Z", GILT)
        canvas.path("M71 -5H79V11H71Z", SOOT)
        canvas.path("M74.5 -2V8", stroke=GLOW, width=1.6)


def _carrier(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -62, (0, 13))
    bridge(canvas, color, -36, -13, 0.9)
    dish(canvas, -58, -13, 0.9)
    shaded(canvas, "M-44 18L-40 29H-6L6 18Z", IRON, "M-46 25H8V30H-46Z")
    turret(canvas, 24, 20, hangs=True)
    with painted(canvas, "M-63 -9H64L60 8L44 20H-56L-63 17Z", ALLOY, 0.8):
        tint(canvas, "M-64 -10H66V-5H-64Z", darker(ALLOY))
        tint(canvas, "M-64 10H66V21H-64Z", IRON)
        canvas.path("M-64 13.5H66V17H-64Z", SOOT)
        portholes(canvas, -54, 40, [15.2], 8 + size * 2)
        canvas.path("M48 -10H56L50 21H42ZM-58 -10H-54V21H-58Z", color)
    bays = 2 + size // 3
    for x in (-50 + 94 * number / bays for number in range(bays)):
        wide = 94 / bays - 5
        with painted(canvas, f"M{x:.1f} 0l2 -3h{wide - 4:.1f}l2 3v8h{-wide:.1f}Z", SOOT):
            tint(canvas, rectangle(x, 5.5, wide, 3), GLOW)
            _small_craft(canvas, color, x + wide / 2, 2.6, 0.8)
    with painted(canvas, "M-68 -14H70L78 -11L70 -8H-66Z", BRIGHT, 0.8):
        canvas.path("M-70 -10.4H80V-7H-70Z", color)
    for x, y in ((0, -17), (22, -17), (44, -25), (68, -35)):
        if y < -20:
            tint(canvas, f"M{x - 7} {y - 1.2}l-13 2.4l13 .6Z", GLOW)
        _small_craft(canvas, color, x, y, 1.1)


def _small_craft(canvas: Canvas, color: str, x: float, y: float, scale: float) -> None:
    with canvas.moved(x, y, scale=scale):
        part(canvas, "M-6 -1L-7.5 -5H-5.5L-1 -1Z", color, 0.3)
        part(canvas, "M-7 -1.4H0L2 -2.4L9 1.2L0 2.4H-7Z", BRIGHT, 0.35)


def _freighter(canvas: Canvas, color: str, size: int) -> None:
    thrusters(canvas, -60, (-6, 8), 0.95)
    with painted(canvas, rectangle(-44, -3, 92, 8), SOOT):
        canvas.path("M-44 5" + "l4 -8l4 8" * 12, stroke=ALLOY, width=0.6)
    stacks = 2 + size // 3
    wide = 76 / stacks
    for stack in range(stacks):
        tiers = (-14, 5, -25, 16)[: 2 + (size > 2) + (size > 4) - (size > 2 and stack == stacks - 1)]
        for tier, y in enumerate(tiers):
            container(canvas, color, 2 * stack + tier, -37 + wide * stack, y, wide - 2, 11)
    shaded(canvas, "M-57 -14L-60 -31H-48L-46 -14Z", IRON, "M-62 -32H-55L-53 -14H-62Z")
    with painted(canvas, "M-61 -13L-57 -16H-44L-40 -10V12L-44 18H-57L-61 15Z", ALLOY, 0.8):
        tint(canvas, "M-62 8H-38V19H-62Z", IRON)
        canvas.path("M-62 -10H-38V-6H-62Z", color)
        canvas.path("M-56 -1h11M-56 2h11M-56 5h11", stroke=SOOT, width=1)
    dish(canvas, 49, -14, 0.9)
    with painted(canvas, "M41 -10L45 -14H58L70 -3V8L62 15H45L41 11Z", ALLOY, 0.8):
        tint(canvas, "M40 -15H72V-10H40Z", BRIGHT)
        tint(canvas, "M40 6H72V16H40Z", IRON)
        canvas.path("M40 1H72V6H40Z", color)
        part(canvas, "M54 -9H61L67 -3H54Z", GLOW)
        seams(canvas, "M59 -9V-3M49 -14V1M54 6V15")


def _station(canvas: Canvas, color: str, size: int) -> None:
    canvas.path("M0 -36V-52M-3 -46H3M0 38V50", stroke=IRON, width=0.6)
    for side in (1, -1):
        with canvas.moved(scale=(side, 1)):
            rod(canvas, "M4 25H22", IRON, 1.2)
            with painted(canvas, "M18 19H46L50 31H20Z", color):
                canvas.path("M19 25H48M25 19L27.5 31M32 19L35 31M39 19L42.5 31", stroke=lighter(color, 0.5), width=0.4)
    shaded(canvas, "M-62 -6A62 15 0 0 1 62 -6V2A62 15 0 0 0 -62 2Z", IRON, "M-64 -24H-20V4H-64Z", 0.7)
    rod(canvas, "M-58 -1H58M-30 -12L30 11M30 -12L-30 11", ALLOY, 1.8)
    hub = "M-5 -38H5L8 -32H15L18 -26L10 -19V14L6 20V32L2 40H-2L-6 32V20L-10 14V-19L-18 -26L-15 -32H-8Z"
    with painted(canvas, hub, ALLOY):
        tint(canvas, "M-20 -40H-3V42H-20Z", darker(ALLOY))
        canvas.path("M-20 -29H20V-25H-20Z", SOOT)
        canvas.path("M-12 -15H12V-11H-12ZM-12 28H12V31H-12Z", color)
        portholes(canvas, -14, 13, [-27], 8)
    for x in spread(-48, 42, 2 * max(1, size // 3)):
        turret(canvas, x, 10 - x * x / 420, 0.8)
    with painted(canvas, "M-62 -6A62 15 0 0 0 62 -6V5A62 15 0 0 1 -62 5Z", ALLOY, 0.8):
        tint(canvas, "M-64 -8H-34V22H-64Z", darker(ALLOY))
        canvas.path("M-62 0A62 15 0 0 0 62 0", stroke=SOOT, width=3.6, shading=True)
        canvas.path("M-62 0A62 15 0 0 0 62 0", stroke=GILT, width=0.9, dash=2.2)
        canvas.path("M-38 0h8V22h-8ZM30 0h8V22h-8ZM-4 0h8V22h-8Z", color)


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
