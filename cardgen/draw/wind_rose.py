"""Speed at each heading, with the wind from the top."""

from collections.abc import Sequence

from cardgen.draw.canvas import Canvas, ellipse, line, polygon, toward, wedge
from cardgen.draw.colors import INK, NAVY, WHITE, mix

_ARROW = 0.15  # its height, as a share of the diameter


def wind_rose(speeds: Sequence[int], tints: Sequence[str], diameter: float, text_size: float = 7) -> Canvas:
    """`speeds` and `tints` run from dead into the wind to dead before it; the other side mirrors them.

    Figures stand in a ring of their own, so that slow headings are no more cramped than fast ones.
    """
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
    canvas.label(x - barb - text_size * 1.35, arrow * 0.42, "WIND", "caption", text_size - 1.5)
    return canvas
