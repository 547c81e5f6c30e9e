"""The marks on the two sides of the calibration sheet.

The front's lines run through the middle of the page, which stays put whichever way the sheet is flipped. If the
back lands 2 mm too far right, the line shows through 2 mm left of the back's middle, behind the dash marked −2:
the offset that cures it. So the scales run right and down, as the offset does.
"""

from collections.abc import Sequence

from cardgen.core.printing import MILLIMETRE
from cardgen.draw.canvas import Canvas, Point, ellipse, line, rectangle
from cardgen.draw.colors import INK, WHITE, mix
from cardgen.language.messages import gettext

_BLACK, _FAINT = "#000000", mix(INK, WHITE, 0.7)
_DOT = (-215, -100)  # on the front, from the middle of the page
_DOT_RADIUS = 3 * MILLIMETRE
# Each value has a row or column to itself, since figures a millimetre apart could not be read.
_ROW, _COLUMN = 9.5, 17
_X_SCALE = 165  # from the middle of the page down to the row of 0
_LINE = (50, 280)  # where each half of the upright line starts and ends


def calibration_front(width: float, height: float) -> Canvas:
    canvas, x, y = Canvas(width, height), width / 2, height / 2
    lines = "".join(line(*((x, y + side * reach) for reach in _LINE)) for side in (-1, 1))
    canvas.path(lines + line((x - 200, y), (x + 200, y)), stroke=_BLACK, width=1)
    canvas.path(ellipse(x + _DOT[0], y + _DOT[1], _DOT_RADIUS), _BLACK)
    return canvas


def calibration_back(width: float, height: float, most: int, shift: Sequence[float]) -> Canvas:
    """Scales of `most` millimetres each way. Only the rings move by `shift`, so a reading never needs adding to."""
    canvas, x, y = Canvas(width, height), width / 2, height / 2
    reach = most * MILLIMETRE + 6
    for value in range(-most, most + 1):
        figure, along = str(value).replace("-", "−"), value * MILLIMETRE
        row, column = y + _X_SCALE + value * _ROW, x + value * _COLUMN
        leaders = line((x + along + 2, row), (x + reach, row)) + line((column, y + along + 2), (column, y + reach))
        canvas.path(leaders, stroke=_FAINT, width=0.3)
        dashes = line((x + along, row - 3.5), (x + along, row + 3.5))
        canvas.path(dashes + line((column - 6, y + along), (column + 6, y + along)), stroke=_BLACK, width=0.8)
        canvas.label(x + reach + 10, row, figure, "strong ink", 8)
        canvas.label(column, y + reach + 7, figure, "strong ink", 8)
    wide, high = (most + 1) * _COLUMN, (most + 1) * _ROW
    _frame(canvas, "Y", (x - wide - 24, y - reach), (x + wide, y + reach + 15))
    _frame(canvas, "X", (x - reach - 24, y + _X_SCALE - high), (x + reach + 24, y + _X_SCALE + high))
    # Translators: The edge of the paper on which a printer flips it. Each names a ring on the calibration sheet.
    for edge, turn in ((gettext("long edge"), -1), (gettext("short edge"), 1)):
        ring = (x + turn * _DOT[0] + shift[0], y - turn * _DOT[1] + shift[1])
        canvas.path(ellipse(*ring, _DOT_RADIUS + MILLIMETRE), stroke=_BLACK, width=0.8)
        canvas.label(ring[0], ring[1] + 21, edge, "strong ink", 9)
    return canvas


def _frame(canvas: Canvas, name: str, start: Point, end: Point) -> None:
    canvas.path(rectangle(*start, end[0] - start[0], end[1] - start[1]), stroke=_FAINT, width=0.6)
    canvas.label(start[0] + 14, start[1] + 16, name, "strong ink", 20)
