"""Masts and sails, seen from the side."""

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas, Point, ellipse, line, spread
from cardgen.draw.colors import mix
from cardgen.draw.ship import ornaments
from cardgen.draw.ship.kinds import size_of, stretch_of
from cardgen.draw.ship.paint import CLOTH, CLOTH_SHADE, GILT, ROPE, SPAR, WOOD, darker, painted, part, tint
from cardgen.rules.looks import ShipLook

MAST = 60  # every upright mast is drawn this tall, then scaled
SQUARE_SAIL = "M-13 1.2L13 -1.2C19 4 20.5 12 16.5 18.5Q3 12.5 -13.5 21.5C-8.5 15 -8.5 7 -13 1.2Z"
LATEEN_SAIL = "M19 -6Q8 -40 -17 -62C-9 -44 -9 -22 -18 -3Q2 -11 19 -6Z"
FAN_SAIL = "M0 -4L-21 -14Q-17 -22 -22 -33Q-14 -37 -13 -50Q-5 -49 2 -58Q8 -48 16 -47Q15 -35 22 -28Q16 -21 19 -12Z"
WING_SAIL = "M0 -3L0 -32Q-7 -25 -15 -25Q-14 -18 -21 -13Q-16 -9 -17 -2Q-8 -5 0 -3Z"


class RigLayout(Record):
    """Where a body carries its masts and its ram."""

    aft: float = -38
    fore: float = 40
    deck: float = -5  # the foot of the upright masts
    keel: float = 20
    height: float = 62
    castle: float = 0  # extra height of the deck at its ends
    heel: int = 6  # how far the shrouds run below the foot, to meet something solid
    rake: float = 0
    wing: float = 1  # the size of the masts that are not upright
    beak: Point = (60, 9)
    stem: Point | None = None  # the heel of the bowsprit


def mast_positions(look: ShipLook, layout: RigLayout) -> list[float]:
    inset = 0.62 if look.sets == 2 else 1
    return [x * stretch_of(look) for x in spread(layout.aft * inset, layout.fore * inset, look.sets)]


def draw_upright_masts(canvas: Canvas, look: ShipLook, layout: RigLayout) -> None:
    positions = mast_positions(look, layout)
    if not positions:
        return
    width = _sail_width(look, layout) * min(1, layout.height / 50)
    # With nothing hung below the keel, the picture has room for a loftier rig.
    tallest = layout.height * (1.2 if look.sets > 1 and (look.afloat or (look.masts == 1 and not look.oars)) else 1)
    masts = []
    for x in positions:
        outboard = abs(x / stretch_of(look) - 2) / 40
        foot = layout.deck - layout.castle * outboard**2
        masts.append((x, foot, tallest * (1 - 0.17 * outboard) + (foot - layout.deck) * 0.6))
    lean = layout.rake / 57
    heads = [(x - lean * height * 0.9, foot - height * 0.9) for x, foot, height in masts]
    if layout.stem:
        canvas.path(line((-60 * stretch_of(look), layout.deck - layout.castle), *heads), stroke=ROPE, width=0.3)
        _headsails(canvas, look, heads[-1], (layout.stem[0] * stretch_of(look), layout.stem[1]))
    for index, (x, foot, height) in enumerate(masts):
        with canvas.moved(x, foot, rotate=-layout.rake, scale=(width, height / MAST)):
            _upright_mast(canvas, look, layout.heel, main=index == len(masts) // 2)
        with canvas.moved(x - lean * height * 1.08, foot - height * 1.08, scale=min(0.9, width)):
            ornaments.pennant(canvas, look.color)


def draw_ring_masts(canvas: Canvas, look: ShipLook, layout: RigLayout, *, near: bool) -> None:
    """The masts that are not upright, on the viewer's side of the hull or beyond it.

    In true perspective, level masts would point at the viewer and vanish, so near ones lean aft and far ones forward.
    """
    if look.afloat:
        return
    angles = sorted((360 * row / look.masts for row in range(1, look.masts)), key=lambda angle: abs(angle - 180))
    spars = [(x, angle) for x in mast_positions(look, layout) for angle in angles]
    # Stabilizers are the aftmost masts. A ship with too few to spare carries them under its keel.
    extra = min(4, max(0, look.stabilizers - len(spars)))
    spars = [((layout.aft + 13 * index) * stretch_of(look), 180.0) for index in range(extra)] + spars
    width = layout.wing * min(1.05 if look.masts < 4 else 0.85, _sail_width(look, layout))
    middle, radius = (layout.deck + layout.keel) / 2, (layout.keel - layout.deck) / 2
    for index, (x, angle) in enumerate(spars):
        if (angle < 180) != near:
            continue
        from_top = min(angle, 360 - angle)
        up = from_top < 80
        lean = (from_top * 0.36 if up else (180 - from_top) * 0.36) * (1 if near else -0.8)
        depth = -0.95 if up else 0.58 + (from_top - 80) / 330
        length = layout.wing * (0.72 if up else 0.72 + (from_top - 80) / 400)
        rotate, scale = (-lean, length) if up else (lean, -length)
        with canvas.moved(x + (0 if near else 6), middle + radius * depth, rotate=rotate, scale=(width, scale)):
            _wing(canvas, look, near=near or angle == 180, stabilizer=index < look.stabilizers)


def _sail_width(look: ShipLook, layout: RigLayout) -> float:
    return max(0.42, min(1.45, (layout.fore - layout.aft) * stretch_of(look) / 26 / max(look.sets, 1) * 1.1))


def _wing(canvas: Canvas, look: ShipLook, *, near: bool, stabilizer: bool) -> None:
    cloth = look.color if stabilizer else CLOTH
    cloth = cloth if near else darker(cloth, 0.16)
    with painted(canvas, WING_SAIL, cloth, 0.45):
        tint(canvas, "M0 -3L-15 -25L-17 -19ZM0 -3L-21 -13L-19 -7ZM0 -3L0 -32L-5 -29Z", mix(cloth, WOOD, 0.22))
        canvas.path("M0 -32Q-7 -25 -15 -25Q-14 -18 -21 -13Q-16 -9 -17 -2", stroke=look.color, width=3, shading=True)
        canvas.path("M-15 -25L0 -3L-21 -13", stroke=SPAR, width=0.45)
    part(canvas, "M-1 0L-.4 -35L.4 -35L1 0Z", WOOD, 0.4)
    part(canvas, ellipse(0, 0, 1.5), GILT, 0.35)


def _headsails(canvas: Canvas, look: ShipLook, head: Point, stem: Point) -> None:
    with canvas.moved(*stem):
        ornaments.bowsprit(canvas)
    tip = (stem[0] + 25, stem[1] - 10.6)
    canvas.path(line(head, tip, (stem[0] + 2, stem[1] + 9)), stroke=ROPE, width=0.3)
    # The jib is drawn in a 40 by 40 box, with its stay on the diagonal.
    box = ((tip[0] - head[0]) / 40, (tip[1] - head[1]) / 40)
    with canvas.moved(*head, scale=box), painted(canvas, "M8 8L38 38Q28 36 17 43C20 32 16 19 8 8Z", CLOTH, 0.4):
        tint(canvas, "M8 8Q24 26 23 42L10 45Z", CLOTH_SHADE)
        canvas.path("M38 38Q28 36 17 43", stroke=look.color, width=2.6, shading=True)


def _upright_mast(canvas: Canvas, look: ShipLook, heel: int, *, main: bool) -> None:
    shrouds = "".join(f"M0 -32L{x} {heel}" for x in (-13, -9, -5, 9))
    rungs = ((y, (y + 32) / (heel + 32)) for y in range(-12, heel, 3))
    ratlines = "".join(f"M{-13 * spread_out:.1f} {y}H{-5 * spread_out:.1f}" for y, spread_out in rungs)
    canvas.path(shrouds + ratlines, stroke=ROPE, width=0.25)
    part(canvas, f"M-1.1 {heel + 4}L-.4 -65L.4 -65L1.1 {heel + 4}Z", WOOD, 0.35)
    if look.cut == "triangular":
        _lateen(canvas, look)
    elif look.hull == "martian":
        _fan(canvas, look)
    elif look.hull == "longship":
        with canvas.moved(-2, -55, scale=(1.3, 2.2)):
            _square(canvas, look, "stripes")
    else:
        tiers = min(4, (1, 2, 2, 3, 3, 3, 4, 4, 4)[size_of(look)] + (look.hull == "clipper"))
        heights = [0.8**tier for tier in range(tiers)]
        unit, y = 50 / sum(heights), -5.0
        for tier, share in enumerate(heights):
            y -= share * unit
            with canvas.moved(-1, y, scale=(1 - tier * (0.2 if tiers < 4 else 0.16), share * unit / 19.5)):
                _square(canvas, look, "plain" if tier else "badge" if main else "hem")
        part(canvas, "M-2.4 -59.6L2.4 -59.6L1.6 -57L-1.6 -57Z", GILT, 0.35)


def _square(canvas: Canvas, look: ShipLook, pattern: str) -> None:
    with painted(canvas, SQUARE_SAIL, CLOTH, 0.4):
        tint(canvas, "M-14 0L14 -3L15 1Q2 1 -4 4C-2 9 -2 14 -4 22L-15 23Z", mix(CLOTH, CLOTH_SHADE, 0.5))
        tint(canvas, "M-14 0L-9 0C-5 7 -5 14 -8 22L-15 23Z", CLOTH_SHADE)
        if pattern == "stripes":
            for x in (-13.4, -5.8, 1.8, 9.4):
                with canvas.moved(x):
                    canvas.path("M-1 -2C7 6 7 14 1 23L4.8 23C10.8 14 10.8 6 2.8 -2Z", look.color)
        else:
            seams = "M-6 0Q1 9 -4 19M0 0Q7 8 3 17M6 -1Q14 7 10 17"
            canvas.path(seams, stroke=darker(CLOTH_SHADE, 0.12), width=0.25, shading=True)
        if pattern in ("hem", "badge"):
            canvas.path("M19 17Q3 10.5 -14 19.4", stroke=look.color, width=1.2, shading=True)
        if pattern == "badge":
            canvas.path("M3.6 1.6L5.6 5.8L10.4 7L6 8.6L4.6 13L3 8.8L-1.6 7.8L2.8 6Z", look.color)
            tint(canvas, ellipse(4.3, 7.3, 1.2), GILT)
    canvas.path("M-15 1.4L15 -1.4", stroke=SPAR, width=0.9)


def _lateen(canvas: Canvas, look: ShipLook) -> None:
    with painted(canvas, LATEEN_SAIL, CLOTH, 0.45):
        tint(canvas, "M-17 -62C-2 -42 0 -22 -6 -3L-20 0Z", mix(CLOTH, CLOTH_SHADE, 0.5))
        tint(canvas, "M-17 -62C-6 -42 -5 -22 -12 -3L-20 0Z", CLOTH_SHADE)
        canvas.path(
            "M-20 -10Q2 -20 20 -13L20 -17Q2 -24 -20 -14ZM-20 -17Q2 -27 20 -20L20 -21Q2 -28 -20 -18Z", look.color
        )
        canvas.path("M-9 -53Q4 -30 1 -6M0 -42Q10 -24 9 -6", stroke=darker(CLOTH_SHADE, 0.12), width=0.25, shading=True)
    canvas.path("M20 -3Q9 -40 -18.5 -63.4", stroke=SPAR, width=1)


def _fan(canvas: Canvas, look: ShipLook) -> None:
    with canvas.moved(scale=(0.85, 1)), painted(canvas, FAN_SAIL, "#fbe3a6", 0.45):
        tint(canvas, "M0 -4L-24 -36L-14 -54ZM0 -4L2 -60L18 -52ZM0 -4L26 -32L24 -14Z", look.color)
        canvas.path("M-22 -33L0 -4L-13 -50M2 -58L0 -4L16 -47M22 -28L0 -4", stroke=SPAR, width=0.6)
