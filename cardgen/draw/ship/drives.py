"""Oars, engines and enchantments, seen from the side in the coordinates of a boat-shaped hull."""

from cardgen.draw.canvas import Canvas, ellipse, line, spread, toward
from cardgen.draw.colors import INK, WHITE, mix
from cardgen.draw.ship.kinds import size_of, stretch_of
from cardgen.draw.ship.paint import (
    CLOTH,
    COPPER,
    DECK,
    GILT,
    GLOW,
    SOOT,
    SPAR,
    WOOD,
    darker,
    lighter,
    painted,
    part,
    rod,
    shaded,
    tint,
)
from cardgen.rules.looks import ShipLook

SMOKE = (
    "M2 0C4 -4 1 -8 -3 -7C-3 -13 -11 -15 -14 -11C-16 -18 -27 -19 -29 -13C-34 -17 -42 -14 -40 -9"
    "C-45 -8 -43 -2 -37 -4C-35 0 -28 0 -26 -3C-23 1 -17 0 -15 -3C-12 0 -8 -1 -7 -2Q-4 -3 -3 0Z"
)
SPARKLE = "M0 -3Q.4 -.4 3 0Q.4 .4 0 3Q-.4 .4 -3 0Q-.4 -.4 0 -3Z"


def draw_oars(canvas: Canvas, look: ShipLook) -> None:
    banks = [(5.0, 1.0), (9.5, 0.66)] if look.oars == "war" else [(7.0, 0.85)]
    stretch = stretch_of(look)
    for y, length in banks:
        for x in spread(-34, 40, 6 + size_of(look)):
            # Each oar lags its neighbour, so the stroke runs down the side like a wave.
            with canvas.moved(x * stretch + (1 - length) * 8, y, rotate=30 - x * 0.2, scale=(1, length)):
                canvas.path(ellipse(0, 0, 1.2), SOOT)
                part(canvas, "M-.55 0L.55 0L.55 26L-.55 26Z", DECK, 0.35)
                part(canvas, "M0 22Q3 27 2.2 37Q0 35 -2.2 37Q-3 27 0 22Z", look.color if length > 0.8 else CLOTH, 0.4)


def draw_funnels(canvas: Canvas, look: ShipLook, positions: list[float], top: float) -> None:
    for x in reversed(positions):
        with canvas.moved(x - 2, top + 0.5), painted(canvas, SMOKE, "#b4b6bf", 0.3), canvas.moved(0.6, -2.6):
            tint(canvas, SMOKE, "#e9e9ec")
    for x in positions:
        with canvas.moved(x - 2, top, rotate=-4):
            with painted(canvas, f"M-3.6 0L3.6 0L3.8 {-top:g}L-3.8 {-top:g}Z", SOOT, 0.5):
                tint(canvas, "M.6 0L2.2 0L2.2 60L.6 60Z", lighter(SOOT, 0.3))
                canvas.path("M-5 4L5 4L5 9L-5 9Z", look.color, GILT, 0.7)
            part(canvas, "M-4.8 -1.4L4.8 -1.4L3.8 1.4L-3.8 1.4Z", GILT)


def draw_paddle_wheel(canvas: Canvas, look: ShipLook) -> None:
    with canvas.moved(-3, 7):
        canvas.path(ellipse(0, 0, 15), darker(WOOD, 0.6))
        for turn in range(0, 360, 30):
            with canvas.moved(rotate=turn + 10):
                canvas.path("M0 0L0 14", stroke=COPPER, width=0.9)
                part(canvas, "M-1.7 12.5L1.7 12.5L1.7 19L-1.7 19Z", "#b8402f", 0.4)
        rod(canvas, ellipse(0, 0, 13.5), COPPER, 0.8)
        part(canvas, "M-21 1A21 21 0 0 1 21 1Z", look.color, 0.6)
        rays = (line(toward((0, 0), bearing, 8), toward((0, 0), bearing, 16)) for bearing in range(-75, 76, 15))
        canvas.path("".join(rays) + "M-18.6 0A18.6 18.6 0 0 1 18.6 0", stroke=GILT, width=1)
        part(canvas, "M-5.5 0A5.5 5.5 0 0 1 5.5 0ZM-23 0L23 0L23 2.2L-23 2.2Z", GILT)


def draw_screw(canvas: Canvas, look: ShipLook) -> None:
    """A cranked screw turns slowly, so it needs far bigger blades, of cloth."""
    cranked = look.engine == "crank"
    with canvas.moved(-67 * stretch_of(look) - 8, 8):
        rod(canvas, "M0 0L34 0M5 0L26 -9", GILT if cranked else SOOT, 1.3)
        with canvas.moved(scale=1.6 if cranked else 1):
            canvas.path("M-3 -18Q-10 0 -3 18M-7 -13Q-12 0 -7 13", stroke=WHITE, width=0.7, shading=True)
            for turn, length in ((75, 0.36), (255, 0.36), (8, 1), (188, 1)):
                with canvas.moved(rotate=turn, scale=(1, length)):
                    blade = "M-.6 0C-6 -9 -5 -19 0 -19C5 -19 3.6 -8 .6 0Z"
                    shaded(canvas, blade, look.color if cranked else GILT, "M0 0Q-2 -10 0 -20L-8 -20L-8 0Z", 0.45)
                    if cranked:
                        canvas.path("M0 0L0 -19", stroke=SPAR, width=0.5)
            part(canvas, "M2 -2L2 2Q-3 2.4 -5 0Q-3 -2.4 2 -2Z", COPPER)


def draw_aura(canvas: Canvas, look: ShipLook, keel: float) -> None:
    """The rings of force that hold an enchanted hull up."""
    stretch = stretch_of(look)
    for drop, radius in ((14, 20), (8, 35), (0, 52)):
        with canvas.moved(0, keel + drop, scale=(radius / 40 * stretch, radius / 44)):
            tint(canvas, ellipse(0, 0, 43, 7.5), lighter(GLOW, 0.6))
            canvas.path(ellipse(0, 0, 38, 5.4), lighter(GLOW, 0.85), darker(GLOW, 0.2), 0.8)
    for x, drop, size in ((-56, 6, 1.2), (-42, 15, 0.8), (47, 12, 1.3), (60, 0, 0.8), (30, 18, 0.7)):
        with canvas.moved(x * stretch, keel + drop, scale=size):
            canvas.path(SPARKLE, WHITE, darker(GLOW), 0.3)


def draw_crystal(canvas: Canvas) -> None:
    for radius, strength in ((16, 0.55), (12.5, 0.75), (9, 0.92)):
        tint(canvas, ellipse(0, -23, radius), lighter(GLOW, strength))
    shaded(canvas, "M-6 4L-2 -6Q-11 -9 -10 -20Q-7 -11 0 -10.5Q7 -11 10 -20Q11 -9 2 -6L6 4Z", GILT, "M0 5V-22H-12V5Z")
    with painted(canvas, "M0 -37L5.4 -29L4.4 -19L0 -12.5L-4.4 -19L-5.4 -29Z", GLOW, 0.5):
        tint(canvas, "M0 -37L-1.6 -28L-1.2 -19L0 -12L-7 -18L-7 -30Z", mix(GLOW, "#2a5fc4", 0.55))
        tint(canvas, "M0 -37L2 -28L1.6 -19L0 -12L-1.2 -19L-1.6 -28Z", lighter(GLOW, 0.7))
        canvas.path("M0 -37L-1.6 -28L-1.2 -19L0 -12.5M-5.4 -29L-1.6 -28L5.4 -29", stroke=INK, width=0.25)
    for x, y in ((11, -33), (-12, -30)):
        with canvas.moved(x, y):
            canvas.path(SPARKLE, WHITE, darker(GLOW), 0.3)
