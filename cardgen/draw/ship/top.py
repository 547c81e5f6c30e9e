"""A ship from above, for the tile that stands for it on the map."""

from msgspec.structs import replace

from cardgen.draw.canvas import Canvas, ellipse, rectangle, spread, wedge
from cardgen.draw.colors import INK
from cardgen.draw.ship import ornaments
from cardgen.draw.ship.aerolith import TILES, is_tower
from cardgen.draw.ship.kinds import has_boiler, kind_of, size_of
from cardgen.draw.ship.outlines import draw_deck, half_breadth, outline
from cardgen.draw.ship.paint import (
    CLOTH,
    CLOTH_SHADE,
    DECK,
    GILT,
    GLOW,
    GRASS,
    IRON,
    LAMP,
    SOOT,
    SPAR,
    WOOD,
    brightened,
    darker,
    lighter,
    painted,
    part,
    shaded,
    tint,
)
from cardgen.draw.ship.sketch import Sketch
from cardgen.draw.ship.starship_parts import gun_mount
from cardgen.draw.ship.starship_top import draw_starship_top
from cardgen.rules.looks import ShipLook

LENGTH = 40  # from the middle to each end
BEAMS = {"clipper": 9, "longship": 9.5, "galley": 9.5, "warship": 13, "dirigible": 16, "aerolith": 24}


def top_view(look: ShipLook) -> Canvas:
    """The ship heading right, filling 100 by 60."""
    look, kind, sketch = replace(look, color=brightened(look.color)), kind_of(look), Sketch()
    if kind == "starship":
        draw_starship_top(sketch, look)
        return sketch.fitted(100, 60)
    beam = BEAMS.get(kind, 11.5) * (1.16 - 0.04 * size_of(look))
    if look.sets and look.masts > 2:
        beam = min(beam, 17)  # leaves room for the side masts
    if look.magic:
        for grown, strength in ((6, 0.6), (3, 0.2)):
            tint(sketch, outline(kind, LENGTH + grown, beam + grown), lighter(GLOW, strength))
    for side in (1, -1):
        with sketch.moved(scale=(1, side)):
            _outboard(sketch, look, kind, beam)
    _ends(sketch, look, kind)
    draw_deck(sketch, look, LENGTH, beam)
    DECKS.get(kind, _timber_deck)(sketch, look, beam)
    if has_boiler(look) and kind != "dirigible":
        for x in (-12.0,) if look.sets or kind == "aerolith" else (-9, 2):
            part(sketch, ellipse(x, 0, 3.8), GILT)
            part(sketch, ellipse(x, 0, 2.6), SOOT)
    if look.magic:
        with sketch.moved(30 if look.sets else 12):
            part(sketch, ellipse(0, 0, 5), GILT)
            shaded(sketch, "M-6.5 0L0 -3.8L6.5 0L0 3.8Z", GLOW, "M-7 0H7V4H-7Z")
    for x in _masts(look):
        with sketch.moved(x, rotate=12, scale=(min(1.1, 4 / look.sets), min(beam + 8, 21) / 20 * (1 - abs(x) / 130))):
            _sail(sketch, look)
    return sketch.fitted(100, 60)


def _masts(look: ShipLook) -> list[float]:
    return spread(-15, 13, 2) if look.sets == 2 else spread(-23, 21, look.sets)


def _outboard(canvas: Canvas, look: ShipLook, kind: str, beam: float) -> None:
    """All that sticks out from one side."""
    if look.oars or kind == "longship":
        for x in spread(-22, 24, (10 if look.oars == "war" else 6) + size_of(look) // 2):
            with canvas.moved(x, beam * 0.7, rotate=20 - x * 0.3):
                canvas.path("M0 0V12", stroke=SPAR, width=0.8)
                part(canvas, "M0 10Q2 13 1.3 18H-1.3Q-2 13 0 10Z", look.color, 0.35)
    if look.masts > 2 and not look.afloat:
        for x in _masts(look):
            with canvas.moved(
                x, beam * half_breadth(kind, x / LENGTH) - 2, rotate=14, scale=(min(1, 3.4 / look.sets), 1)
            ):
                with painted(canvas, "M0 0V19Q-4 14 -10 14Q-9 9 -14 6L-11 0Z", CLOTH_SHADE, 0.4):
                    canvas.path("M0 19Q-4 14 -10 14Q-9 9 -14 6", stroke=look.color, width=3, shading=True)
                canvas.path("M0 20V0L-10 14", stroke=SPAR, width=0.7)
    if not look.afloat and (look.stabilizers or kind in ("dirigible", "martian", "skiff")):
        with canvas.moved(-30, beam * 0.45):
            shaded(canvas, "M12 0Q2 13 -13 16Q-9 10 -12 6L-6 -4Z", look.color, "M6 -2L-13 16L-14 -4Z")
    if look.engine == "paddle":
        with canvas.moved(-2, beam - 2):
            part(canvas, rectangle(-12, 0, 24, 8), WOOD)
            part(canvas, rectangle(-8, 0, 16, 8.6), look.color)
            canvas.path("M-4 2V8M0 2V8M4 2V8", stroke=GILT, width=0.7)
    if look.engine in ("screw", "crank") and not look.afloat:
        with canvas.moved(-44, scale=1.5 if look.engine == "crank" else 1):
            canvas.path("M0 0H6", stroke=INK, width=1.2)
            part(canvas, "M0 0C-4 4 -3 11 0 11C2.4 11 2 4 0 0Z", GILT)


def _ends(canvas: Canvas, look: ShipLook, kind: str) -> None:
    if look.ram:
        with canvas.moved(LENGTH - 2, scale=0.6):
            ornaments.ram(canvas)
    elif kind == "longship":
        part(
            canvas,
            "M37 -1.4L43 -1.4L42 -4L46 -2.4L52 -1.2V1.2L46 2.4L42 4L43 1.4L37 1.4ZM-38 -1.4L-47 0L-38 1.4Z",
            GILT,
        )
    elif look.sets and kind not in ("aerolith", "dirigible"):
        part(canvas, "M36 -1L52 -.4V.4L36 1Z", WOOD, 0.4)


def _sail(canvas: Canvas, look: ShipLook) -> None:
    lateen = look.cut == "triangular"
    with canvas.moved(rotate=38 if lateen else 0):
        belly = "M0 -20C4 -8 15 6 0 20Z" if lateen else "M0 -19C12 -14 12 14 0 19Q2 0 0 -19Z"
        with painted(canvas, belly, CLOTH, 0.5):
            tint(canvas, "M0 -19C5 -10 5 10 0 19Z", CLOTH_SHADE)
            stripes = (-14, -6, 2, 10) if look.hull == "longship" else (-2,)
            canvas.path("".join(rectangle(0, y, 12, 4) for y in stripes), look.color)
        canvas.path("M0 -20Q1 0 0 20", stroke=SPAR, width=1.2)
    part(canvas, ellipse(0, 0, 1.8), GILT, 0.4)


def _timber_deck(canvas: Canvas, look: ShipLook, beam: float) -> None:
    kind = kind_of(look)
    if kind == "longship":
        canvas.path("".join(f"M{x} -6V6" for x in range(-24, 25, 6)), stroke=WOOD, width=1.2)
        for x in range(-25, 26, 5):
            for side in (1, -1):
                with canvas.moved(x, side * beam * half_breadth(kind, x / LENGTH) * 0.96):
                    part(canvas, ellipse(0, 0, 2.3, 1.4), GILT if x % 2 else look.color, 0.35)
        return
    with painted(canvas, outline(kind, LENGTH, beam), None, 0.7):
        part(canvas, rectangle(-42, -20, 16, 40) + rectangle(28, -20, 14, 40), darker(DECK, 0.16))
        canvas.path(outline(kind, LENGTH, beam), stroke=GILT, width=4.4, shading=True)
        canvas.path(outline(kind, LENGTH, beam), stroke=look.color, width=3.2, shading=True)
    if has_boiler(look):
        part(canvas, rectangle(-21, -5.5, 38, 11), CLOTH)
    elif kind in ("skiff", "galley", "martian"):
        _roof(canvas, -20, 6.5, look.color)
    else:
        for x in (-14, 10):
            part(canvas, rectangle(x, -3, 7, 6), WOOD, 0.4)
            canvas.path(f"M{x} -1h7M{x} 1h7M{x + 2.3} -3v6M{x + 4.7} -3v6", stroke=INK, width=0.3)


def _roof(canvas: Canvas, x: float, radius: float, color: str, y: float = 0) -> None:
    with canvas.moved(x, y, scale=radius / 6), painted(canvas, ellipse(0, 0, 6), color, 0.5):
        tint(canvas, "M0 0L8 0L8 8ZM0 0L0 8L-8 8ZM0 0L-8 0L-8 -8ZM0 0L0 -8L8 -8Z", lighter(color, 0.35))
        part(canvas, ellipse(0, 0, 1), GILT, 0.3)


def _turrets(canvas: Canvas, look: ShipLook, places: tuple[float, ...]) -> None:
    for x in places:
        with canvas.moved(x, scale=(1 if x > 0 else -1, 1)):
            gun_mount(canvas, look.color, 0)


def _armored_deck(canvas: Canvas, look: ShipLook, beam: float) -> None:
    shaded(canvas, "M-18 -4L-15 -7H13L18 -3V3L13 7H-15L-18 4Z", IRON, "M-19 4H19V8H-19Z")
    _turrets(canvas, look, (-26, 25))


def _envelope(canvas: Canvas, look: ShipLook, beam: float) -> None:
    with painted(canvas, outline("dirigible", LENGTH, beam), CLOTH_SHADE, 0.7):
        for share, color in ((0.8, lighter(CLOTH_SHADE, 0.45)), (0.52, CLOTH), (0.2, look.color)):
            canvas.path(outline("dirigible", LENGTH, beam * share), color, darker(CLOTH_SHADE), 0.3)
        canvas.path("".join(f"M{x} -20q5 20 0 40" for x in range(-26, 26, 12)), stroke=WOOD, width=0.35)
        part(canvas, "M34 -12Q37 0 34 12H42V-12Z", GILT)


def _town(canvas: Canvas, look: ShipLook, beam: float) -> None:
    for x, y in ((-31, 3), (-28, -6), (29, 5), (32, -3), (24, -8)):
        with canvas.moved(x, y):
            shaded(canvas, ellipse(0, 0, 3.6), darker(GRASS, 0.1), "M-4 2L4 -1V4H-4Z", 0.4)
    if is_tower(look):
        _beacon(canvas, look)
        return
    part(canvas, rectangle(-18, -11, 34, 22), CLOTH)
    part(canvas, rectangle(-15.5, -8.5, 29, 17), DECK, 0.3)
    for x, y, radius in ((-17, -10, 4.4), (15, -10, 4.4), (-17, 10, 4.4), (15, 10, 4.4), (2, 0, 6.5)):
        _roof(canvas, x, radius, look.color, y)


def _beacon(canvas: Canvas, look: ShipLook) -> None:
    shaded(canvas, rectangle(-22, -5, 14, 10), TILES, rectangle(-23, 0, 16, 6))
    for bearing in range(0, 360, 45):
        tint(canvas, wedge((2, 0), 17, bearing, 18), LAMP)
    part(canvas, ellipse(2, 0, 11), CLOTH)
    canvas.path(ellipse(2, 0, 9.6), stroke=SPAR, width=0.8, dash=1.6)
    _roof(canvas, 2, 7.5, look.color)


DECKS = {"ironclad": _armored_deck, "dirigible": _envelope, "aerolith": _town}
