"""The hexagon that holds a card's class."""

from cardgen.drawing.canvas import Canvas, hexagon
from cardgen.drawing.colors import GOLD, PAPER


def badge(text: str, size: float) -> Canvas:
    canvas, centre = Canvas(size, size), (size / 2, size / 2)
    canvas.path(hexagon(centre, size / 2 - 0.8), PAPER, GOLD, 1.3)
    canvas.path(hexagon(centre, size / 2 - 2.9), stroke=GOLD, width=0.3)
    canvas.label(*centre, text, "strong ink", size * min(0.58, 1.05 / max(1, len(text))))
    return canvas
