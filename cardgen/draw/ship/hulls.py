"""Boat-shaped hulls, seen from the side: 130 long about x = 0, with the deck at y = 0."""

from functools import lru_cache

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas, ellipse, rectangle, spread
from cardgen.draw.colors import INK
from cardgen.draw.ship.kinds import size_of, stretch_of
from cardgen.draw.ship.paint import COPPER, GILT, IRON, LAMP, SOOT, WOOD, darker, lighter, painted, part, tint
from cardgen.rules.looks import ShipLook

REACH = 80  # strakes run this far each way, past the ends of every hull


class Hull(Record):
    rail: str  # the top edge, from stern to bow
    underside: str  # and the way back
    sheer: float  # how far a strake rises by its ends
    band: tuple[float, float]  # the strake painted in the owner's colour
    keel: float = 20
    timber: str = WOOD
    bottom: str | None = None
    ports: str | None = None  # guns or lights
    castles: bool = False

    def y(self, level: float, x: float) -> float:
        """Where the strake that is at `level` amidships passes x."""
        return level - self.sheer * (x / REACH) ** 2


HULLS = {
    "galleon": Hull(
        "M-68 -25Q-59 -21.5 -50 -20Q-49 -15.5 -45 -14.5Q-38 -12.5 -30 -11.5Q-29 -5 -22 -4.5Q4 -2.5 29 -5"
        "Q35 -6 36 -11.5Q46 -12.5 56 -16L56 -8Q63 -8 69 -11",
        "C62 -2 60 15 38 19.5Q-5 24 -46 18.5C-56 15 -61 7 -62 -3",
        sheer=11,
        band=(0.5, 6.5),
        ports="guns",
        castles=True,
    ),
    "warship": Hull(
        "M-69 -28L-64 -28L-64 -25.5L-60 -25.5L-60 -28L-55 -28L-55 -25.5L-51 -25.5L-51 -28L-46 -28L-46 -17L-41 -17"
        "L-41 -14.5L-37 -14.5L-37 -17L-32 -17L-31 -7Q0 -5 35 -7L36 -20L41 -20L41 -17.5L45 -17.5L45 -20L50 -20"
        "L50 -17.5L54 -17.5L54 -20L60 -20L59 -9L69 -10",
        "C64 0 63 19 42 23Q-5 27 -48 22.5C-59 19 -63 8 -64 -4",
        sheer=6,
        band=(-2, 4),
        keel=24,
        timber="#6b452b",
        ports="guns",
        castles=True,
    ),
    "clipper": Hull(
        "M-72 -7.5Q-58 -5.5 -46 -5L-44 -3Q20 0 76 -10",
        "C65 -3 62 11 46 14Q0 16.5 -52 14C-58 11 -58 3 -69 -2",
        sheer=8,
        band=(0.4, 4.4),
        keel=15,
        timber="#3d3d4a",
        bottom=COPPER,
        ports="lights",
    ),
    "galley": Hull(
        "M-68 -13Q-60 -4 -44 -3L48 -3Q58 -4 63 -11",
        "C63 -3 62 4 69 12Q62 15 48 15L-36 15C-56 14 -68 2 -68 -13",
        sheer=3,
        band=(-1, 3),
        keel=15,
        timber="#a96f36",
        bottom="#54372a",
    ),
    "longship": Hull(
        "M-65 -17C-56 -3 -40 -1 0 -1C40 -1 56 -3 65 -17",
        "C68 4 52 14 0 14C-52 14 -68 4 -65 -17",
        sheer=18,
        band=(4, 6.5),
        keel=14,
        timber="#8a5a33",
    ),
    "boat": Hull(
        "M-62 -12Q-50 -9 -40 -8Q-38 -4 -33 -4Q20 0 65 -13",
        "C62 6 52 18 30 20Q-10 23 -44 19Q-59 12 -62 -12",
        sheer=13,
        band=(1, 6),
        timber="#ab7238",
    ),
    "skiff": Hull(
        "M-66 -16C-54 -2 -34 -2 0 -2C34 -2 54 -3 68 -19",
        "C62 6 40 16 0 16C-40 16 -62 6 -66 -16",
        sheer=19,
        band=(2, 9.5),
        keel=16,
        timber="#efe3c6",
    ),
    "steamer": Hull(
        "M-68 -8Q0 1 67 -10",
        "C64 2 64 16 48 18Q0 20 -48 18C-57 15 -57 6 -66 0",
        sheer=7,
        band=(-0.5, 5),
        keel=19,
        bottom="#9c3b2c",
        ports="lights",
    ),
    "ironclad": Hull(
        "M-65 -3L60 -4",
        "C60 3 64 8 71 12Q64 20 44 21L-46 21C-60 19 -68 8 -65 -3",
        sheer=0,
        band=(-0.5, 3.5),
        keel=21,
        timber=IRON,
        bottom="#8f3a2e",
        ports="lights",
    ),
    "martian": Hull(
        "M-66 -19Q-56 -14 -42 -14Q-40 -4 -30 -4L32 -4C50 -4 58 -10 65 -22",
        "C70 -6 60 4 50 7C44 18 30 19 0 19C-34 19 -46 17 -52 7Q-66 2 -66 -19",
        sheer=9,
        band=(0, 6),
        keel=19,
        timber="#c4803f",
        bottom="#3f7f78",
        ports="lights",
    ),
}


def draw_hull(canvas: Canvas, hull: Hull, look: ShipLook) -> None:
    stretch, outline = stretch_of(look), f"{hull.rail}{hull.underside}Z"
    plated = look.armor == "metal" or hull.timber == IRON
    skin = IRON if plated else COPPER if look.armor == "scales" else hull.timber
    with canvas.moved(scale=(stretch, 1)), painted(canvas, outline, skin, 0.8):
        _shade(canvas, hull, skin)
        _draw_cladding(canvas, hull, "metal" if plated else look.armor, darker(skin, 0.55))
        _paint_trim(canvas, hull, look.color)
        canvas.path(hull.rail, stroke=INK, width=3.3, shading=True)
        canvas.path(hull.rail, stroke=lighter(IRON) if hull.timber == IRON else GILT, width=2.7, shading=True)
    if hull.ports:
        _draw_ports(canvas, hull, look)


def _strake(hull: Hull, level: float, backwards: bool = False) -> str:
    """A line of planking from end to end, as path data without its opening command."""
    start = REACH if backwards else -REACH
    return f"{start} {level - hull.sheer:g}Q0 {level + hull.sheer:g} {-start} {level - hull.sheer:g}"


def _band(hull: Hull, top: float, bottom: float) -> str:
    return f"M{_strake(hull, top)}L{_strake(hull, bottom, backwards=True)}Z"


def _shade(canvas: Canvas, hull: Hull, skin: str) -> None:
    """The hull darkens as it turns under."""
    tint(canvas, _band(hull, -40, hull.band[0]), lighter(skin, 0.12))
    belly = hull.bottom or darker(skin, 0.18)
    for depth, shadow in ((0.58, 0), (0.76, 0.18), (0.92, 0.36)):
        tint(canvas, _band(hull, hull.keel * depth, 50), darker(belly, shadow))


def _draw_cladding(canvas: Canvas, hull: Hull, armor: str | None, seam: str) -> None:
    if armor == "scales":
        for row in range(5):
            with canvas.moved(row % 2 * 2.5, hull.band[1] + row * 3.4):
                canvas.path(_scales(hull), stroke=seam, width=0.35)
    elif armor == "metal":
        for row in range(-4, 4):
            with canvas.moved(row % 2 * 7, hull.band[1] + row * 6):
                canvas.path(_plates(hull), stroke=seam, width=0.35)
                canvas.path(_rivets(hull), stroke=seam, width=0.6)
    else:
        canvas.path("".join(f"M{_strake(hull, level * 2.5)}" for level in range(-8, 12)), stroke=seam, width=0.22)


@lru_cache(maxsize=32)
def _scales(hull: Hull) -> str:
    return "".join(f"M{x} {hull.y(0, x):.1f}c0 4.4 5 4.4 5 0" for x in range(-70, 70, 5))


@lru_cache(maxsize=32)
def _plates(hull: Hull) -> str:
    return f"M{_strake(hull, 0)}" + "".join(f"M{x} {hull.y(0, x):.1f}v6" for x in range(-70, 71, 14))


@lru_cache(maxsize=32)
def _rivets(hull: Hull) -> str:
    """A round-capped line of next to no length is the cheapest dot."""
    return "".join(f"M{x} {hull.y(1.3, x):.1f}h.1" for x in spread(-75.25, 68.25, 42))


def _paint_trim(canvas: Canvas, hull: Hull, color: str) -> None:
    top, bottom = hull.band
    canvas.path(_band(hull, top, bottom), color)
    wales = f"M{_strake(hull, top)}M{_strake(hull, bottom)}"
    if hull.castles:
        canvas.path(_band(hull, -40, top - 7), color)
        wales += f"M{_strake(hull, top - 7)}"
        windows = (f"M{x} {hull.y(top - 8.6, x):.1f}v-1.6q.9 -1.6 1.8 0v1.6Z" for x in (-47, -43, -39, 42, 46, 50))
        canvas.path("".join(windows), LAMP)
    canvas.path(wales, stroke=GILT, width=0.8, shading=True)


def _draw_ports(canvas: Canvas, hull: Hull, look: ShipLook) -> None:
    """Longer ships have more ports, smaller, on more decks."""
    size, stretch = size_of(look), stretch_of(look)
    guns = hull.ports == "guns"
    decks = 1 + (size > 5) + (look.hull == "warship" and size > 1)
    for deck in range(decks):
        level = sum(hull.band) / 2 + deck * 6.6
        for x in spread(-44 + deck * 4, 48 - deck * 4, 5 + size - deck):
            with canvas.moved(x * stretch, hull.y(level, x), scale=1.15 - size * 0.04):
                if guns:
                    part(canvas, "M-1.9 -1.8L-2.4 -3.1L2.4 -3.1L1.9 -1.8Z", "#b8402f", 0.3)
                    canvas.path(rectangle(-1.8, -1.8, 3.6, 3.6), SOOT, GILT, 0.45)
                    canvas.path(ellipse(0.2, 0.1, 0.9), INK, lighter(IRON), 0.45)
                else:
                    part(canvas, ellipse(0, 0, 1.25), LAMP, 0.4)
