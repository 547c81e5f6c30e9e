"""The portrait of a ship: a body, then its rig and drives, in the order that they overlap."""

from contextlib import nullcontext

from msgspec.structs import replace

from cardgen.draw.canvas import Canvas, spread
from cardgen.draw.colors import WHITE
from cardgen.draw.ship import drives, ornaments
from cardgen.draw.ship.aerolith import draw_aerolith
from cardgen.draw.ship.dirigible import NACELLE_DROP, NACELLE_SCALE, draw_envelope
from cardgen.draw.ship.fittings import draw_vessel
from cardgen.draw.ship.kinds import has_boiler, kind_of, size_of, stretch_of
from cardgen.draw.ship.paint import brightened
from cardgen.draw.ship.rig import RigLayout, draw_ring_masts, draw_upright_masts, mast_positions
from cardgen.draw.ship.sketch import Sketch
from cardgen.draw.ship.starship import draw_starship
from cardgen.rules.looks import ShipLook

WIDTH, HEIGHT = 180, 110
# Degrees, bow up. A little makes a ship look airborne; a town must stay level.
CLIMBS = {"aerolith": 0}
WATERLINE = 13
SEA = "#5b9dc0"
RIG_LAYOUTS = {
    "galleon": RigLayout(castle=8, stem=(60, -11)),
    "warship": RigLayout(deck=-7, keel=24, castle=10, stem=(61, -13)),
    "clipper": RigLayout(-42, 42, deck=-2, keel=15, height=68, castle=3, rake=6, beak=(60, 6), stem=(71, -9)),
    "galley": RigLayout(-22, 30, deck=-3, keel=15, height=58, beak=(66, 11)),
    "longship": RigLayout(-32, 32, deck=-1, keel=14, wing=0.75, beak=(56, 3)),
    "boat": RigLayout(-30, 30, deck=-3, castle=3, beak=(57, 8), stem=(58, -11)),
    "steamer": RigLayout(-42, 42, deck=-10, keel=19, height=56, rake=3, stem=(61, -9)),
    "ironclad": RigLayout(-42, 42, deck=-11, keel=21, height=52, heel=10, beak=(68, 11.5)),
    "martian": RigLayout(-26, 34, keel=19, beak=(60, 0)),
    "dirigible": RigLayout(-30, 42, deck=-22, keel=22, height=34, heel=14, wing=0.8),
    "aerolith": RigLayout(-44, 44, deck=-20, keel=26, height=50, heel=27),
    "skiff": RigLayout(keel=16, beak=(56, 3)),
}


def side_view(look: ShipLook) -> Canvas:
    """The ship from its starboard side, filling 180 by 110."""
    kind = kind_of(look)
    look = replace(look, color=brightened(look.color), oars=look.oars or ("light" if kind == "longship" else None))
    sketch = Sketch()
    if kind == "starship":
        draw_starship(sketch, look)
        return sketch.fitted(WIDTH, HEIGHT)
    if look.afloat:
        waterline, breadth = (NACELLE_DROP + 8, NACELLE_SCALE) if kind == "dirigible" else (WATERLINE, 1)
        with sketch.cut_off(waterline + 3):
            _ship(sketch, look, kind)
        with sketch.moved(0, waterline, scale=(stretch_of(look) * breadth, 1)):
            _waves(sketch)
        return sketch.fitted(WIDTH, HEIGHT, grounded=True)
    with sketch.moved(rotate=-CLIMBS.get(kind, 3)):
        _ship(sketch, look, kind)
    return sketch.fitted(WIDTH, HEIGHT)


def _ship(canvas: Canvas, look: ShipLook, kind: str) -> None:
    layout, slung = RIG_LAYOUTS[kind], kind == "dirigible"
    draw_ring_masts(canvas, look, layout, near=False)
    draw_upright_masts(canvas, look, layout)
    if slung:
        draw_envelope(canvas, look)
        draw_ring_masts(canvas, look, layout, near=True)
    with canvas.moved(0, NACELLE_DROP, scale=NACELLE_SCALE) if slung else nullcontext():
        _driven_body(canvas, look, kind)
    if not slung:
        draw_ring_masts(canvas, look, layout, near=True)


def _driven_body(canvas: Canvas, look: ShipLook, kind: str) -> None:
    stretch = stretch_of(look)
    if look.magic and not look.afloat:
        drives.draw_aura(canvas, look, RIG_LAYOUTS[kind].keel + 2)
    if look.engine in ("screw", "crank") and not look.afloat:
        drives.draw_screw(canvas, look)
    if has_boiler(look):
        _funnels(canvas, look, kind)
    if kind == "skiff":
        with canvas.moved(26 * stretch, -3, scale=1.1):
            drives.draw_crystal(canvas)
    elif look.magic:
        with canvas.moved(50 * stretch, -12 if kind in ("galleon", "warship") else -5, scale=0.6):
            drives.draw_crystal(canvas)
    if kind == "aerolith":
        draw_aerolith(canvas, look)
    elif kind == "dirigible":
        draw_vessel(canvas, replace(look, sets=1), "steamer" if look.length >= 45 else "boat")
    else:
        draw_vessel(canvas, look, kind)
    if look.ram:
        x, y = RIG_LAYOUTS[kind].beak
        with canvas.moved(x * stretch, y):
            ornaments.ram(canvas)
    if look.oars:
        drives.draw_oars(canvas, look)
    if look.engine == "paddle":
        drives.draw_paddle_wheel(canvas, look)


def _funnels(canvas: Canvas, look: ShipLook, kind: str) -> None:
    stretch = stretch_of(look)
    masts = mast_positions(look, RIG_LAYOUTS[kind])
    if kind == "dirigible":
        drives.draw_funnels(canvas, look, [-52 * stretch], -22)
    elif len(masts) > 1:
        gap = (len(masts) - 1) // 2
        drives.draw_funnels(canvas, look, [(masts[gap] + masts[gap + 1]) / 2 + 3], -36)
    elif masts or kind == "aerolith":
        drives.draw_funnels(canvas, look, [-28 * stretch], -38)
    else:
        drives.draw_funnels(canvas, look, spread(-14 * stretch, 7 * stretch, 1 + size_of(look) // 3), -42)


def _waves(canvas: Canvas) -> None:
    """A patch of swell that thins out at its ends, so that it sits on any sea or none."""
    crests = "".join(f"Q{x + 9} 3.5 {x + 14} -1.5" for x in range(-84, 84, 14))
    swell = f"M-90 3L-84 -1.5{crests}Q86 3 92 4Q60 10.5 0 10.5Q-60 10.5 -90 3Z"
    canvas.path(swell, SEA)
    canvas.path(f"M-90 3L-84 -1.5{crests}Q86 3 92 4", stroke=WHITE, width=1.3)
    canvas.path("M-60 5.5q6 2 12 -.5M-28 7q7 2 14 -.5M6 5.5q6 2 12 -.5M40 6.5q7 2 14 -.5", stroke="#cfe8f2", width=0.7)
    spray = "M52 1Q60 0 63 -6Q66 -9 69 -6Q73 -8 74 -4Q79 -4 78 0Q70 4 52 1Z"
    canvas.path(spray, WHITE, SEA, 0.4)
