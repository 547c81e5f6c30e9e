"""The hexagon that holds a card's class, and the disc that holds its copy's number."""

from cardgen.draw.canvas import Canvas, ellipse, hexagon
from cardgen.draw.colors import GOLD, INK, PAPER


def badge(text: str, size: float) -> Canvas:
    canvas, centre = Canvas(size, size), (size / 2, size / 2)
    if not text:
        return canvas
    canvas.path(hexagon(centre, size / 2 - 0.8), PAPER, GOLD, 1.3)
    canvas.path(hexagon(centre, size / 2 - 2.9), stroke=GOLD, width=0.3)
    canvas.label(*centre, text, "strong ink", size * min(0.58, 1.05 / max(1, len(text))))
    return canvas


def copy_disc(number: int, size: float) -> Canvas:
    """Which copy of a card this is, as its tile shows it."""
    canvas, text = Canvas(size, size), f"#{number}"
    canvas.path(ellipse(size / 2, size / 2, size / 2 - 0.5), PAPER, INK, 0.6)
    canvas.label(size / 2, size / 2, text, "strong ink", size * min(0.52, 1.35 / len(text)))
    return canvas
