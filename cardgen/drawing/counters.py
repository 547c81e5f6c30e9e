"""Square counters, in a strip that is cut apart."""

from collections.abc import Sequence

from cardgen.drawing.canvas import Canvas, rectangle
from cardgen.drawing.colors import INK
from cardgen.drawing.icons import icon
from cardgen.drawing.tile import EDGE

SIDE = 45
_TINTS = {"moved": "#cfe5c3", "attacked": "#f1dfae", "fire": "#f5b79a", "altitude": "#c5dcf0"}


def counters(kind: str, figures: Sequence[str]) -> Canvas:
    """One for each figure, which may be empty."""
    canvas, sign = Canvas(SIDE * len(figures) + 2 * EDGE, SIDE + 2 * EDGE), icon(kind)
    for index, figure in enumerate(figures):
        left = EDGE + SIDE * index
        canvas.path(rectangle(left, EDGE, SIDE, SIDE), _TINTS[kind], INK, 0.4)
        if figure:
            canvas.place(sign, left + 4, EDGE + 6, 17, 24)
            canvas.label(left + 32, EDGE + 18, figure, "strong ink", 19 if len(figure) == 1 else 16)
        else:
            canvas.place(sign, left, EDGE + 6, SIDE, 24)
        canvas.label(left + SIDE / 2, EDGE + 37, kind.upper(), "strong ink", 7)
    return canvas
