"""Speed at each heading, with the wind from the top."""

import math
from collections.abc import Sequence
from functools import lru_cache

from cardgen.core.printing import SMALLEST_TEXT
from cardgen.draw.canvas import Canvas, ellipse, line, polygon, rectangle, toward, wedge
from cardgen.draw.colors import INK, NAVY, WHITE, mix
from cardgen.draw.text_width import size_to_fit, width_of
from cardgen.language.messages import gettext

_ARROW = 0.15  # its height, as a share of the diameter
_CALM, _SLOW, _FAST = "#dcdde0", "#e3edf5", "#8fbbde"


def wind_rose(speeds: Sequence[int], tints: Sequence[str], diameter: float, text_size: float = 7) -> Canvas:
    """`speeds` and `tints` run from dead into the wind to dead before it; the other side mirrors them.

    Figures stand in a ring of their own, so that slow headings are no more cramped than fast ones.
    """
    return _rose(gettext("Wind").upper(), tuple(tints), diameter, text_size, *speeds)


@lru_cache(maxsize=256, typed=True)  # many ships sail alike
def _rose(wind: str, tints: tuple[str, ...], diameter: float, text_size: float, *speeds: int) -> Canvas:
    arrow, radius = diameter * _ARROW, diameter / 2 - 0.4
    canvas = Canvas(diameter, diameter + arrow)
    centre = (diameter / 2, arrow + diameter / 2)
    headings = [*range(len(speeds)), *range(len(speeds) - 2, 0, -1)]
    step, inner = 360 / len(headings), radius - text_size * 1.45
    for turn, heading in enumerate(headings):
        canvas.path(wedge(centre, radius, turn * step, step), tints[heading], WHITE, 0.6)
        canvas.label(*toward(centre, turn * step, (radius + inner) / 2), str(speeds[heading]), "strong", text_size)
    canvas.path(ellipse(*centre, inner), WHITE, mix(INK, WHITE, 0.6), 0.3)
    hub, fastest = inner * 0.16, max(*speeds, 1)
    for turn, heading in enumerate(headings):
        if speeds[heading]:
            reach = hub + (inner - 1.2 - hub) * speeds[heading] / fastest
            canvas.path(wedge(centre, reach, turn * step, min(step - 6, 34)), mix(tints[heading], NAVY, 0.5))
    canvas.path(ellipse(*centre, hub), WHITE, INK, 0.5)
    canvas.path(ellipse(*centre, radius), stroke=INK, width=0.5)

    x, barb = centre[0], arrow * 0.42
    canvas.path(line((x, 0.8), (x, arrow / 2)), stroke=INK, width=arrow * 0.18)
    canvas.path(polygon([(x - barb, arrow * 0.4), (x + barb, arrow * 0.4), (x, arrow)]), INK)
    aside = max(text_size * 1.35, width_of(wind, max(SMALLEST_TEXT, text_size - 1.5)) / 2 + 0.5)
    canvas.label(x - barb - aside, arrow * 0.42, wind, "caption", text_size - 1.5)
    return canvas


def wind_panel(speeds: Sequence[int], width: float, height: float, text_size: float) -> Canvas:
    """The wheel, with the same speeds in a table beside it."""
    canvas, diameter = Canvas(width, height), min(height / (1 + _ARROW), width * 0.45)
    tints = [mix(_SLOW, _FAST, speed / max(speeds)) if speed else _CALM for speed in speeds]
    canvas.place(wind_rose(speeds, tints, diameter, text_size), 0, 0, diameter, height)
    left = diameter + text_size * 0.8
    rows = 1 if (width - left) / len(speeds) > text_size * 2.5 else 2
    across = math.ceil(len(speeds) / rows)
    cell, pitch = (width - left - 0.5) / across, text_size * (4 if rows == 1 else 3.2)
    top = (height - rows * pitch + text_size * 1.6) / 2
    # Translators: Over a table of a ship's speed at each angle to the wind. Keep it to 22 letters.
    title = gettext("SPEED BY HEADING")
    fitted = size_to_fit(title, text_size, width - left, bold=True)
    canvas.label((left + width) / 2, top - text_size * 0.9, title, "strong", fitted)
    for index, (speed, tint) in enumerate(zip(speeds, tints, strict=True)):
        x, y = left + cell * (index % across), top + pitch * (index // across)
        canvas.path(rectangle(x + 0.4, y + 0.4, cell - 0.8, pitch - 0.8), tint)
        canvas.label(x + cell / 2, y + pitch * 0.26, f"{180 * index // (len(speeds) - 1)}°", "ink", text_size - 0.5)
        size = min(text_size * 1.6, cell * 1.7 / len(str(speed)))
        canvas.label(x + cell / 2, y + pitch * 0.67, str(speed), "strong ink", size)
    return canvas
