"""The cells of a heat map of percentages, on a scale that diverges from an even 50."""

from collections.abc import Sequence
from typing import Literal

from cardgen.draw.canvas import Canvas, line, polygon, rectangle, spread
from cardgen.draw.colors import INK, NAVY, WHITE

Cell = int | Literal["itself", "drawn"]

STEPS = (10, 25, 40)  # how far from 50 each deeper shade begins
# Blue against orange, which colour-blind readers can tell apart. The keys count steps from even.
_SHADES = {-3: "#a84a0c", -2: "#eb9f55", -1: "#f8d9b0", 0: "#f7f4ec", 1: "#c6dcee", 2: "#80b1d8", 3: "#25598c"}
_BLANK = "#d9dce1"
_RULE = "#8b95a3"


def cells(values: Sequence[Cell], width: float, height: float, size: float, *, line_art: bool) -> Canvas:
    """A row of them, each `width` wide."""
    canvas = Canvas(width * len(values), height)
    for index, value in enumerate(values):
        left, middle = width * index, width * (index + 0.5)
        step = _step(value) if isinstance(value, int) else 0
        canvas.path(rectangle(left, 0, width, height), _SHADES[step] if isinstance(value, int) else _BLANK, WHITE, 0.5)
        if value == "itself":
            canvas.path(line((left, 0), (left + width, height)), stroke=_RULE)
        elif value == "drawn":
            canvas.label(middle, height / 2, "=", "strong", size)
        else:
            style = "reverse" if abs(step) == len(STEPS) and not line_art else "strong" if step > 0 else "ink"
            canvas.label(middle, height / 2, str(value), style, size)
        if line_art and step:
            _bar(canvas, left, width, step, size)
    return canvas


def captions(texts: Sequence[str], width: float, size: float, style: str = "strong") -> Canvas:
    """A few letters for each cell of a row."""
    canvas = Canvas(width * len(texts), size + 3)
    for index, text in enumerate(texts):
        canvas.label(width * (index + 0.5), canvas.height / 2, text, style, size)
    return canvas


def mark(size: float, verdict: str) -> Canvas:
    """A triangle that points up or down, or a question mark for a card that is too close to call."""
    canvas, is_up = Canvas(size, size), verdict == "more"
    if verdict == "close":
        canvas.label(size / 2, size / 2, "?", "strong", size)
        return canvas
    tip, base = (0.1 * size, 0.85 * size) if is_up else (0.9 * size, 0.15 * size)
    outline = polygon([(size / 2, tip), (0.08 * size, base), (0.92 * size, base)])
    canvas.path(outline, NAVY if is_up else _SHADES[-len(STEPS)])
    return canvas


def _step(percentage: int) -> int:
    steps = sum(abs(percentage - 50) >= start for start in STEPS)
    return steps if percentage > 50 else -steps


def _bar(canvas: Canvas, left: float, width: float, step: int, size: float) -> None:
    """Line art has no shades, so a bar thickens instead: over a winning figure, and under a losing one."""
    thickness = min(2.1, (canvas.height - size) / 2) * abs(step) / len(STEPS)
    # Line art has no fills either, so the bar is made of strokes.
    for depth in spread(0.6, max(0.6, thickness - 0.1), 2 + int(thickness / 0.5)):
        y = 0.5 + depth if step > 0 else canvas.height - 0.5 - depth
        canvas.path(line((left + 0.25 * width, y), (left + 0.75 * width, y)), stroke=INK, width=0.7)
