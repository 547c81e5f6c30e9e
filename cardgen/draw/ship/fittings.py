"""What stands on each kind of hull: carvings, cabins and turrets."""

from collections.abc import Callable

from cardgen.draw.canvas import Canvas, ellipse, rectangle, spread
from cardgen.draw.colors import INK
from cardgen.draw.ship import ornaments
from cardgen.draw.ship.hulls import HULLS, draw_hull
from cardgen.draw.ship.kinds import size_of, stretch_of
from cardgen.draw.ship.paint import CLOTH, GILT, GLOW, IRON, LAMP, SOOT, darker, lighter, painted, part, shaded, tint
from cardgen.rules.looks import ShipLook

Fitter = Callable[[Canvas, ShipLook, float], None]
# Invented signs: a moon, a star, a wave and an eye.
RUNES = (
    "M1.2 -1.9C-2.6 -2 -2.6 2 1.2 1.9Q-1.4 0 1.2 -1.9Z",
    "M0 -2.1V2.1M-1.8 -1L1.8 1M-1.8 1L1.8 -1",
    "M-1.8 -.6Q-.9 -2.4 0 -1T1.8 -1.4M-1.8 1.4Q-.9 -.4 0 1T1.8 .6",
    "M-2 0L0 -2L2 0L0 2ZM0 0h.1",
)


def draw_vessel(canvas: Canvas, look: ShipLook, kind: str) -> None:
    """A boat-shaped hull with all that belongs to it."""
    behind, before = FITTERS[kind]
    stretch = stretch_of(look)
    if not look.afloat and look.engine not in ("screw", "crank") and kind != "longship":
        with canvas.moved(-55 * stretch, 7):
            ornaments.tail_fin(canvas, look.color)
    behind(canvas, look, stretch)
    draw_hull(canvas, HULLS[kind], look)
    before(canvas, look, stretch)


def _cabin(canvas: Canvas, look: ShipLook, left: float, right: float, floor: float, wall: str = CLOTH) -> None:
    left, right = round(left), round(right)
    shaded(canvas, rectangle(left, floor - 8, right - left, 12), wall, rectangle(left, floor - 8, right - left, 1.4))
    for x in spread(left + 3.5, right - 3.5, max(1, int(right - left) // 6)):
        with canvas.moved(x, floor - 2):
            part(canvas, "M-1.3 0L-1.3 -2.6Q0 -4.4 1.3 -2.6L1.3 0Z", LAMP, 0.35)
    part(canvas, rectangle(left - 1.5, floor - 9.6, right - left + 3, 1.6), look.color)


def _stern_flag(canvas: Canvas, look: ShipLook, x: float, y: float) -> None:
    with canvas.moved(x, y):
        ornaments.ensign(canvas, look.color)


def _castle_flag(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    _stern_flag(canvas, look, -63 * stretch, -26)


def _castle_carvings(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    with canvas.moved(-58.5 * stretch, -12.5, rotate=9 if look.hull != "warship" else 3):
        ornaments.gallery(canvas, look.color)
    with canvas.moved(-68 * stretch - 1, -23):
        ornaments.lantern(canvas)
    with canvas.moved(68 * stretch, -7):
        ornaments.figurehead(canvas)


def _clipper_cabins(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    _stern_flag(canvas, look, -69 * stretch, -7)
    _cabin(canvas, look, -62 * stretch, -46 * stretch, -3)


def _clipper_carvings(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    with canvas.moved(73 * stretch, -5.5, rotate=14, scale=0.8):
        ornaments.figurehead(canvas)


def _galley_tents(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    with canvas.moved(-43 * stretch, -3, scale=0.85):
        ornaments.pavilion(canvas, look.color)
    if not look.sets:
        for x in spread(-4, 28, 1 + size_of(look) // 3):
            with canvas.moved(x * stretch, -6, scale=1.25):
                ornaments.ensign(canvas, look.color)
    if look.oars == "war":
        with canvas.moved(44 * stretch, -3):
            tower = "M-8 2L-7 -8L-9 -10V-15H-5.4V-13H-1.8V-15H1.8V-13H5.4V-15H9V-10L7 -8L8 2Z"
            shaded(canvas, tower, look.color, "M-9 -10L9 -10L9 -7L-9 -7Z")
            part(canvas, "M-2 0L-2 -4Q0 -7.5 2 -4L2 0Z", LAMP, 0.35)


def _galley_carvings(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    with canvas.moved(-67 * stretch, -11):
        ornaments.plume(canvas, look.color)
    with canvas.moved(62 * stretch, -12, scale=0.85):
        ornaments.scroll(canvas)
    with canvas.moved(54 * stretch, 4):
        ornaments.eye(canvas)
    if look.oars == "war":
        _shields(canvas, look, 34 * stretch, -2.5)


def _shields(canvas: Canvas, look: ShipLook, reach: float, y: float) -> None:
    for index, x in enumerate(spread(-reach, reach, int(reach / 3.6) + 1)):
        with canvas.moved(x, y - 3 * (x / reach) ** 4 * (look.hull == "longship")):
            ornaments.shield(canvas, GILT if index % 2 else look.color)


def _steering_oar(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    with canvas.moved(-52 * stretch, -4):
        part(canvas, "M5 -8L6.4 -7L-5 11Q-6 19 -13 23L-17 19Q-14 12 -6.6 10Z", look.color)


def _longship_carvings(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    with canvas.moved(64.5 * stretch, -14, rotate=6, scale=1.15):
        ornaments.dragon_head(canvas, look.color)
    with canvas.moved(-64.5 * stretch, -16, scale=(-1.15, 1.15)):
        ornaments.scroll(canvas)
    _shields(canvas, look, 46 * stretch, -0.5)


def _boat_flag(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    _stern_flag(canvas, look, -57 * stretch, -12)


def _boat_carvings(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    with canvas.moved(-62 * stretch - 1, -11):
        ornaments.lantern(canvas)
    with canvas.moved(53 * stretch, -2.4, rotate=-12, scale=0.8):
        ornaments.eye(canvas)


def _skiff_pavilions(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    size = size_of(look)
    if size > 2:
        floors = 1 + (size > 3) + (size > 6)
        with canvas.moved(-18 * stretch, -3 - 9.6 * floors):
            ornaments.pavilion(canvas, look.color)
        for floor in reversed(range(floors)):
            _cabin(canvas, look, (-42 + 6 * floor) * stretch, (6 - 6 * floor) * stretch, -3 - 9.6 * floor)
    else:
        with canvas.moved(-24 * stretch, -3, scale=1.25 - size * 0.05):
            ornaments.pavilion(canvas, look.color)


def _skiff_carvings(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    with canvas.moved(67.5 * stretch, -18, rotate=14):
        ornaments.scroll(canvas)
    with canvas.moved(-65.5 * stretch, -15, rotate=-14, scale=(-0.85, 0.85)):
        ornaments.scroll(canvas)
    for index, x in enumerate(spread(-46, 46, 8 + size_of(look))):
        with canvas.moved(x * stretch, HULLS["skiff"].y(5.7, x), rotate=-x / 3):
            canvas.path(RUNES[index % len(RUNES)], stroke=lighter(GLOW, 0.5), width=0.65)


def _steamer_cabins(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    _stern_flag(canvas, look, -64 * stretch, -8)
    if not look.sets:
        _cabin(canvas, look, 20 * stretch, 36 * stretch, -13.6)
        if size_of(look) > 3:
            _cabin(canvas, look, -38 * stretch, -18 * stretch, -13.6)
    _cabin(canvas, look, -46 * stretch, 42 * stretch, -4)


def _steamer_carvings(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    with canvas.moved(67 * stretch, -6, scale=0.8):
        ornaments.figurehead(canvas)


def _turret(canvas: Canvas, look: ShipLook) -> None:
    part(canvas, "M5 -7.4L13 -8.4L13 -8L21 -9L21.2 -7.2L13.3 -5.9L13.3 -5.4L5 -4Z", SOOT)
    with painted(canvas, "M-8 2L-8 -7Q-7 -10 0 -10Q7 -10 8 -7L8 2Z", lighter(IRON)):
        tint(canvas, "M-9 -11L-3.5 -11L-4.5 3L-9 3Z", IRON)
        canvas.path("M-9 -4L9 -4L9 -2L-9 -2Z", look.color)
        canvas.path("M-6 -6h.1M-3 -6h.1M0 -6h.1M3 -6h.1M6 -6h.1", stroke=INK, width=0.6)


def _citadel(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    _stern_flag(canvas, look, -63 * stretch, -5)
    for facing in (1, -1)[: 1 + (size_of(look) > 2)]:
        with canvas.moved(facing * 41 * stretch, -3.5, scale=(facing, 1)):
            _turret(canvas, look)
    if not look.sets:
        with canvas.moved(22 * stretch, -20):
            canvas.path("M0 0L0 -32M-6 -23L6 -23M-9 0L0 -23L7 0", stroke=SOOT, width=0.7)
            part(canvas, "M-3.5 -18L3.5 -18L2.5 -14L-2.5 -14Z", lighter(IRON))
            with canvas.moved(0, -32, scale=(-0.8, 0.8)):
                ornaments.pennant(canvas, look.color)
    _cabin(canvas, look, 22 * stretch - 8, 22 * stretch + 5, -15, lighter(IRON, 0.4))
    with canvas.moved(scale=(stretch, 1)), painted(canvas, "M-32 0L-27 -15L27 -15L32 0Z", lighter(IRON, 0.2)):
        tint(canvas, "M-33 -6.5L33 -6.5L33 0L-33 0Z", IRON)
        canvas.path("".join(f"M{x} -15L{x * 1.15:g} 0" for x in (-15, -5, 5, 15)), stroke=darker(IRON), width=0.35)
        canvas.path("".join(f"M{x} -13.6h.1" for x in range(-25, 26, 2)), stroke=SOOT, width=0.55)
        part(canvas, "".join(rectangle(x - 2, -11.6, 4, 3.6) for x in range(-20, 21, 10)), SOOT, 0.35)


def _anchor(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    with canvas.moved(55 * stretch, 5):
        canvas.path("M0 0L0 7M-2 1.6L2 1.6M-3 4.6Q0 9.4 3 4.6" + ellipse(0, -0.6, 0.7), stroke=INK, width=0.8)


def _martian_deckhouse(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    with canvas.moved(-53 * stretch, -14, scale=0.8):
        ornaments.pavilion(canvas, look.color)
    if not look.sets:
        with canvas.moved(2 * stretch, -13):
            with canvas.moved(0, -17, scale=(-1, 1)):
                canvas.path("M0 4L0 -10", stroke=SOOT, width=0.7)
                with canvas.moved(0, -10):
                    ornaments.pennant(canvas, look.color)
            shaded(canvas, "M-9 0C-14 -9 -3 -11 0 -17C3 -11 14 -9 9 0Z", GILT, "M-2 0Q-6 -8 0 -17L-16 -9L-9 1Z")
        _cabin(canvas, look, -20 * stretch, 24 * stretch, -4)


def _martian_carvings(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    with canvas.moved(65 * stretch, -19, rotate=-8, scale=(-1, 1)):
        ornaments.plume(canvas, look.color)
    if not look.afloat and (look.masts == 1 or not look.sets):
        # Trim louvres, which tilt the lifting timber.
        for x in spread(-28, 32, 4 + size_of(look) // 2):
            with canvas.moved(x * stretch, 16):
                shaded(canvas, "M4 -1Q2 7 -9 10Q-5 5 -4 -1Z", GILT, "M0 -1Q-1 6 -9 10L-6 -2Z", 0.4)


FITTERS: dict[str, tuple[Fitter, Fitter]] = {
    "galleon": (_castle_flag, _castle_carvings),
    "warship": (_castle_flag, _castle_carvings),
    "clipper": (_clipper_cabins, _clipper_carvings),
    "galley": (_galley_tents, _galley_carvings),
    "longship": (_steering_oar, _longship_carvings),
    "boat": (_boat_flag, _boat_carvings),
    "skiff": (_skiff_pavilions, _skiff_carvings),
    "steamer": (_steamer_cabins, _steamer_carvings),
    "ironclad": (_citadel, _anchor),
    "martian": (_martian_deckhouse, _martian_carvings),
}
