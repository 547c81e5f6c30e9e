"""A gas envelope with a boat slung beneath it."""

from cardgen.draw.canvas import Canvas, ellipse, line, spread
from cardgen.draw.ship.kinds import size_of, stretch_of
from cardgen.draw.ship.paint import COPPER, GILT, IRON, ROPE, darker, lighter, painted, part, shaded, tint
from cardgen.rules.looks import ShipLook

ENVELOPE = "M-76 0C-56 -18 -24 -25 12 -25C48 -25 74 -14 74 0C74 14 48 25 12 25C-24 25 -56 18 -76 0Z"
NACELLE_DROP = 43
NACELLE_SCALE = 0.62


def draw_envelope(canvas: Canvas, look: ShipLook) -> None:
    skin = {"metal": lighter(IRON, 0.5), "scales": lighter(COPPER, 0.4)}.get(look.armor or "", "#f3e4bf")
    with canvas.moved(scale=(stretch_of(look), 1)):
        slings = (line((x * 1.3 - 7, 14), (x, NACELLE_DROP), (x * 1.3 + 9, 14)) for x in (-30, -10, 10, 30))
        canvas.path("".join(slings), stroke=ROPE, width=0.4)
        for side in (1, -1):
            with canvas.moved(scale=(1, side)):
                fin = "M-42 -15Q-56 -27 -76 -29Q-73 -23 -79 -19Q-74 -15 -78 -9L-68 -3Z"
                shaded(canvas, fin, look.color, "M-50 -10L-80 -19L-80 0Z")
                canvas.path("M-48 -12L-76 -28M-52 -10L-78 -19", stroke=GILT, width=0.5)
        with painted(canvas, ENVELOPE, skin, 0.8):
            tint(canvas, _gore(-29, -17), lighter(skin, 0.6))
            for start, shadow in ((12, 0.09), (21, 0.18), (28, 0.3)):
                tint(canvas, _gore(start, 44), darker(skin, shadow))
            canvas.path(_gore(-5, 6), look.color, GILT, 0.8)
            seams = "".join(_gore(bulge, -bulge) for bulge in (17, 27))
            hoops = "".join(f"M{x:.0f} -26q9 26 0 52" for x in spread(-52, 48, 4 + size_of(look) // 2))
            canvas.path(seams + hoops, stroke=darker(skin, 0.5), width=0.35)
            part(canvas, "M64 -14Q69 0 64 14L78 14L78 -14Z", GILT)
        part(canvas, "M73 -1.6L84 0L73 1.6Z", GILT)
    part(canvas, ellipse(12, 0, 9), look.color)
    canvas.path(ellipse(12, 0, 7.8), stroke=GILT, width=0.8, shading=True)
    part(canvas, "M12 -7L13.8 -1.8L19 0L13.8 1.8L12 7L10.2 1.8L5 0L10.2 -1.8Z", GILT, 0.3)


def _gore(upper: float, lower: float) -> str:
    """The panel between two seams that run from tail to nose."""
    return f"M-78 0C-40 {upper} 66 {upper * 1.15:g} 76 0C66 {lower * 1.15:g} -40 {lower} -78 0Z"
