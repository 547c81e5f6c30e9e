"""The colours and the ways of painting that all pictures of ships share."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from cardgen.draw.canvas import Canvas
from cardgen.draw.colors import INK, WHITE, channels, mix

WOOD = "#96602f"
SPAR = "#4d2f1a"
DECK = "#e0c08a"
ROPE = "#4a3d33"
GILT = "#efc04e"
CLOTH = "#fffaea"
CLOTH_SHADE = "#e6d5b0"
IRON = "#78858f"
SOOT = "#323a44"
COPPER = "#c47a45"
LAMP = "#ffe9a0"
ROCK = "#97836f"
GRASS = "#7fae55"
GLOW = "#7fe6ef"
ALLOY = "#c9d1da"


@lru_cache(maxsize=1024)
def darker(color: str, share: float = 0.28) -> str:
    # Shadows lean to violet, as black would turn wood and gilt muddy.
    return mix(color, "#1d1226", share)


@lru_cache(maxsize=1024)
def lighter(color: str, share: float = 0.25) -> str:
    return mix(color, WHITE, share)


def brightened(color: str) -> str:
    """The owner's colour, brightened: card colours are dark enough to swallow an outline."""
    return "#" + bytes(min(255, round(channel * 1.3) + 10) for channel in channels(color)).hex()


def part(canvas: Canvas, outline: str, fill: str, width: float = 0.45) -> None:
    """A filled shape with an inked outline."""
    canvas.path(outline, fill, INK, width)


def tint(canvas: Canvas, outline: str, fill: str) -> None:
    """Colour with no outline, which line art leaves out."""
    canvas.path(outline, fill, shading=True)


@contextmanager
def painted(canvas: Canvas, outline: str, fill: str | None, width: float = 0.6) -> Iterator[None]:
    """An outlined part. What is drawn inside the block stays within it."""
    if fill:
        canvas.path(outline, fill)
    with canvas.clipped(outline):
        yield
    canvas.path(outline, stroke=INK, width=width)


def shaded(canvas: Canvas, outline: str, fill: str, shadow: str, width: float = 0.5) -> None:
    """An outlined part that is darker where the shape `shadow` overlaps it."""
    with painted(canvas, outline, fill, width):
        tint(canvas, shadow, darker(fill))


def rod(canvas: Canvas, outline: str, color: str, width: float) -> None:
    """A line with an inked edge."""
    canvas.path(outline, stroke=INK, width=width + 0.6)
    canvas.path(outline, stroke=color, width=width, shading=True)
