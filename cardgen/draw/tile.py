"""The hex tile that stands for a ship or monster on the map. Its top side is the bow."""

import math

from cardgen.draw.badge import badge
from cardgen.draw.canvas import Canvas, Point, ellipse, hexagon, line, polygon, rectangle
from cardgen.draw.colors import GOLD, INK, PAPER, mix
from cardgen.draw.emblems import draw_emblem
from cardgen.read.art.picture import Art
from cardgen.rules.livery import Livery
from cardgen.rules.looks import Box, Frame

EDGE = 1  # points of canvas round the hexagon, for its outline
_SKY = "#dcebf5"
_SLOPE = math.tan(math.radians(30))


def breadth(across: float, down: float) -> float:
    """How wide a tile is, this far below its top side."""
    return 2 * _SLOPE * (across - abs(down - across / 2))


def tile_box(across: float) -> Point:
    return breadth(across, across / 2) + 2 * EDGE, across + 2 * EDGE


def tile(view: Canvas | Art, badge_text: str, color: str, across: float, plate: float, livery: Livery | None) -> Canvas:
    """A drawn `view` heads right; art stands upright. The name's plate starts `plate` points below the top side."""
    canvas = Canvas(*tile_box(across))
    middle, top = canvas.width / 2, EDGE
    centre, radius = (middle, canvas.height / 2), breadth(across, across / 2) / 2
    canvas.path(hexagon(centre, radius, 30), color, shading=True)
    with canvas.clipped(rectangle(0, 0, canvas.width, top + plate)):
        window, sky = hexagon(centre, radius * 0.93, 30), Canvas(canvas.width, canvas.height)
        (sky if isinstance(view, Art) else canvas).path(window, _SKY, shading=True)
        if isinstance(view, Art):
            with canvas.clipped(window):
                canvas.inset(view, _art_frame(across, plate), backdrop=sky)
    reach = breadth(across, plate) / 2
    canvas.path(line((middle - reach, top + plate), (middle + reach, top + plate)), stroke=GOLD, width=0.7)

    arrow = across * 0.14
    if isinstance(view, Canvas):
        long, wide = plate - arrow - across * 0.03, across * 0.62
        with canvas.moved(middle, top + arrow + across * 0.015 + long / 2, rotate=-90):
            canvas.place(view, -long / 2, -wide / 2, long, wide)
    _bow(canvas, (middle, top + 0.6), arrow)

    size, (x, y) = _badge_place(across, plate)
    canvas.place(badge(badge_text, size), middle - x - size / 2, y - size / 2, size, size)
    if livery:
        draw_emblem(canvas, livery, (middle + x - size * 0.06, y), size * 1.12)
    canvas.path(hexagon(centre, radius, 30), stroke=INK, width=0.4)
    return canvas


def copy_number(number: int, across: float, plate: float) -> Canvas:
    """A disc with the copy's number, to lay over a tile opposite its badge."""
    canvas, (size, (x, y)) = Canvas(*tile_box(across)), _badge_place(across, plate)
    centre = (canvas.width / 2 + x, y)
    canvas.path(ellipse(*centre, size * 0.46), PAPER, INK, 0.6)
    text = f"#{number}"  # in some games the badge is a number too
    canvas.label(*centre, text, "strong ink", size * min(0.52, 1.35 / len(text)))
    return canvas


def _art_frame(across: float, plate: float) -> Frame:
    """A whole picture keeps within the slanting sides, and clear of the arrow."""
    middle, widest, rim = tile_box(across)[0] / 2, 0.93 * breadth(across, across / 2), 0.035 * across
    window = Box(middle - widest / 2, EDGE + rim, widest, plate - rim)
    wide, top = 0.66 * across, 0.15 * across
    return Frame(window, window, Box(middle - wide / 2, EDGE + top, wide, plate - top - rim / 2), is_trimmed=True)


def _bow(canvas: Canvas, tip: Point, length: float) -> None:
    """An arrowhead within an arrowhead, which stands out even as line art."""
    x, y = tip
    for drop, share, fill in ((0, 1, mix(GOLD, "#ffe14d", 0.7)), (0.3, 0.5, INK)):
        start, high = y + length * drop, length * share
        barbs = [(x + high * 0.95, start + high), (x, start + high * 0.76), (x - high * 0.95, start + high)]
        canvas.path(polygon([(x, start), *barbs]), fill, INK, 0.7)


def _badge_place(across: float, plate: float) -> tuple[float, Point]:
    """The size of the badge and the copy's number, how far they stand from the middle, and how far down."""
    size = max(12, across * 0.19)
    down = min(across / 2, plate - size / 2 - 1)
    return size, (breadth(across, down) / 2 - size * 0.55 - across * 0.05, EDGE + down)
