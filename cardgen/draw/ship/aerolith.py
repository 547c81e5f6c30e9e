"""A flying rock with a walled town on top, or a lone beacon tower."""

from cardgen.draw.canvas import Canvas, ellipse, spread
from cardgen.draw.colors import INK
from cardgen.draw.ship import ornaments
from cardgen.draw.ship.kinds import size_of, stretch_of
from cardgen.draw.ship.paint import GRASS, IRON, LAMP, ROCK, SPAR, darker, lighter, painted, part, shaded, tint
from cardgen.rules.looks import ShipLook

STONE = "#ece0c6"
TILES = "#b5573a"
_FORTRESS_FEET, _FORTRESS_GARRISON = 150, 60
CRAG = (
    "M-66 -1L66 -1L68 5L60 11L56 20L48 18L42 30L34 27L27 39L19 36L7 52L0 42L-7 45L-15 34L-25 39L-32 26L-42 29"
    "L-48 17L-57 17L-61 8Z"
)
TURF = (
    "M-68 0Q-66 -4 -50 -4L50 -4Q68 -4 69 1Q64 5 58 2Q52 7 44 3Q36 6 28 3Q20 8 10 3Q0 6 -8 3Q-18 8 -28 3"
    "Q-38 6 -46 3Q-54 7 -60 2Q-65 4 -68 0Z"
)


def is_tower(look: ShipLook) -> bool:
    """Too small for walls, or with too few to man them."""
    return look.length < _FORTRESS_FEET or (look.garrison is not None and look.garrison < _FORTRESS_GARRISON)


def draw_aerolith(canvas: Canvas, look: ShipLook) -> None:
    # Masts and drives are placed for a rock of full length.
    is_bare = not (look.sets or look.engine or look.oars or look.magic or look.ram)
    stretch = stretch_of(look) * (0.72 if is_tower(look) and is_bare else 1)
    # The town keeps low under sail, so that the masts show.
    with canvas.moved(0, -2, scale=(1, 0.8 if look.sets else 1)):
        (_beacon if is_tower(look) else _town)(canvas, look, stretch)
    stone = IRON if look.armor else ROCK
    with canvas.moved(scale=(stretch, 1)):
        with painted(canvas, CRAG, stone, 0.8):
            lit = "M66 0L56 20L52 4ZM46 4L42 30L35 12ZM28 5L27 39L18 18ZM10 8L7 52L1 22ZM-20 6L-25 39L-29 14Z"
            tint(canvas, lit, lighter(stone))
            unlit = "M-66 0L-42 29L-45 6L-34 14L-25 39L-16 12L-7 45L-4 16L7 52L-70 50Z"
            tint(canvas, unlit + "M19 36L15 14L27 39ZM34 27L32 12L42 30Z", darker(stone))
            tint(canvas, "M-70 0L70 0L70 6Q30 11 0 8Q-30 11 -70 6Z", darker(stone, 0.42))
            cracks = "M-45 8L-42 29M-16 12L-25 39M-4 16L0 42M15 14L19 36M32 12L34 27M48 9L48 18M-34 14L-32 26"
            canvas.path(cracks, stroke=darker(stone, 0.65), width=0.4)
        shaded(canvas, TURF, GRASS, "M-70 .5L70 .5L70 9L-70 9Z")
        canvas.path("M-52 4q-3 7 0 12t-1 9M53 4q3 6 0 11M-12 5q-2 5 0 10", stroke=darker(GRASS), width=0.8)
    if not look.afloat and not look.sets:
        for x, y, size in ((-40, 39, 1), (38, 41, 0.8), (55, 29, 0.6), (-17, 47, 0.55)):
            with canvas.moved(x * stretch, y, scale=size):
                shaded(canvas, "M-4 -2L1 -4L5 -1L1 6L-2 3Z", stone, "M-5 -3L0 -1L1 7L-5 5Z")


def _trees(canvas: Canvas, stretch: float, *places: float) -> None:
    for x in places:
        with canvas.moved(x * stretch):
            canvas.path("M0 0L0 -6", stroke=SPAR, width=1.2)
            crown = "M-3 -4C-8 -5 -6 -11 -3 -10.5C-3 -16 4 -15 3.6 -10.5C8 -10 7 -4 3 -4Z"
            shaded(canvas, crown, darker(GRASS, 0.1), "M-8 -12Q-2 -5 8 -7L8 0L-8 0Z", 0.4)


def _beacon(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    _trees(canvas, stretch, -56, 55, 43)
    if not (look.sets or look.engine):  # its beams would cross sails or smoke
        for side in (1, -1):
            with canvas.moved(4, -49.5, scale=(side, 1)):
                tint(canvas, "M4 -2.5L62 -11Q65 0 62 9L4 2.5Z", LAMP)
                tint(canvas, "M4 -1.2L50 -4Q51 0 50 3L4 1.2Z", lighter(LAMP, 0.65))
    shaded(canvas, "M-23 -14V-22H-19.5V-14Z", STONE, "M-24 -23H-22V-13H-24Z", 0.4)
    shaded(canvas, "M-26 0V-11H-2V0Z", STONE, "M-27 -11H0V-9H-27Z", 0.4)
    shaded(canvas, "M-28 -11L-23 -18H-2V-11Z", TILES, "M-29 -12.5H0V-10H-29Z", 0.45)
    canvas.path("M-22 -4v-3h3v3ZM-14 -4v-3h3v3Z", LAMP, INK, 0.3)
    with canvas.moved(4):
        with painted(canvas, "M-10 0L-6.5 -40H6.5L10 0Z", STONE):
            tint(canvas, "M-11 0V-41H-2.5L-4 0Z", darker(STONE))
            canvas.path("M-11 -20L11 -23V-29L-11 -26Z", look.color)
            courses = "M1 -16h5M3 -13.5h5M-7 -12h4M-6 -32h4M4 -3h5M-9 -4h4"
            canvas.path(courses, stroke=darker(STONE, 0.5), width=0.35)
        part(canvas, "M-2.5 0V-6Q.5 -11 3.5 -6V0Z", SPAR)
        canvas.path("M0 -32V-35Q1.2 -37.5 2.4 -35V-32Z", LAMP, INK, 0.3)
        with painted(canvas, "M-5.5 -43V-54H5.5V-43Z", LAMP):
            tint(canvas, "M0 -53Q4.5 -48 2.4 -45H-2.4Q-4.5 -48 0 -53Z", "#f59a2e")
            canvas.path("M-3.2 -54V-43M3.2 -54V-43", stroke=INK, width=0.35)
        merlons = "".join(f"V-46H{x + 2.7:.1f}V-44H{x + 4.2:.1f}" for x in (-9.75, -5.55, -1.35, 2.85))
        shaded(canvas, f"M-6.5 -38L-9.75 -41{merlons}V-46H9.75V-41L6.5 -38Z", STONE, "M-11 -41H11V-37H-11Z", 0.45)
        shaded(canvas, "M-8 -54Q-2.5 -57 0 -64Q2.5 -57 8 -54Z", look.color, "M0 -64L-2 -53L-10 -53Z", 0.45)
        canvas.path("M0 -64V-68", stroke=INK, width=0.4)
        with canvas.moved(0, -68, scale=0.6):
            ornaments.pennant(canvas, look.color)


def _town(canvas: Canvas, look: ShipLook, stretch: float) -> None:
    _trees(canvas, stretch, -58, 57, 50)
    towers = spread(-40 * stretch, 36 * stretch, 3 + size_of(look) // 3 * 2)
    for x in towers[:-1]:
        with canvas.moved(x + (towers[1] - towers[0]) / 2):
            shaded(canvas, "M-9 0V-16H9V0Z", STONE, "M-9 -16H9V-14H-9Z", 0.4)
            part(canvas, "M-10.5 -16L-6 -23H6L10.5 -16Z", TILES)
    for x in sorted(towers, key=abs, reverse=True):
        with canvas.moved(x, scale=1.35 - abs(x + 2) / stretch / 75):
            _tower(canvas, look)
    with canvas.moved(-2 * stretch, scale=(stretch, 1)):
        merlons = "".join(f"V-10H{x + 3}V-8H{x + 6}" for x in range(-45, 39, 6))
        shaded(canvas, f"M-45 0{merlons}V-10H42V0Z", STONE, "M-46 -4H46V0H-46Z", 0.45)
        part(canvas, "M-3.5 0V-4Q0 -9.5 3.5 -4V0Z", SPAR)


def _tower(canvas: Canvas, look: ShipLook) -> None:
    shaded(canvas, "M-4.5 0V-19L-5.6 -21V-24H5.6V-21L4.5 -19V0Z", STONE, "M-6 0V-25H-2V0Z", 0.4)
    canvas.path("M0 -14V-17Q1 -19 2 -17V-14Z" + ellipse(1, -22, 0.7), LAMP, INK, 0.3)
    shaded(canvas, "M-7 -24Q-2 -29 0 -37Q2 -29 7 -24Z", look.color, "M0 -37L-2 -23L-9 -23Z", 0.4)
    if not look.sets:
        canvas.path("M0 -37V-41", stroke=INK, width=0.4)
        with canvas.moved(0, -41, scale=0.5):
            ornaments.pennant(canvas, look.color)
