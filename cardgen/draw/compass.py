"""The wind compass that lies beside the map, and the arrow that is laid on it."""

from cardgen.draw.canvas import Canvas, ellipse, hexagon, line, polygon, toward, wedge
from cardgen.draw.colors import GOLD, INK, NAVY, PAPER, WHITE, mix
from cardgen.draw.text_width import size_to_fit
from cardgen.language.messages import gettext, ngettext

HOURS = 12  # the headings of a compass that is numbered like a clock


def compass(diameter: float, headings: int = HOURS) -> Canvas:
    """Numbered clockwise, with the highest at the top. Six headings cross the hex's sides, and six more its corners."""
    canvas, centre, radius = Canvas(diameter, diameter), (diameter / 2, diameter / 2), diameter / 2 - 1
    step = 360 // headings
    rose = radius * (0.65 if headings == HOURS else 0.55)
    bearings = range(step, 361, step)
    for heading, bearing in enumerate(bearings, 1):
        shade = PAPER if heading % 2 else "#c5dcf0"
        canvas.path(wedge(centre, radius, bearing, step), shade, mix(INK, WHITE, 0.5), 0.4)
        x, y = toward(centre, bearing, (radius + rose) / 2)
        canvas.label(x, y - 3, str(heading), "strong ink", 14)
        # A scenario gives its wind by the clock, whatever the game.
        caption = f"{bearing % 360}°" if headings == HOURS else o_clock(bearing * HOURS // 360)
        canvas.label(x, y + 7.5, caption, "caption", 6.5)
    canvas.path(ellipse(*centre, rose), WHITE, GOLD, 1)
    canvas.path(hexagon(centre, rose * 0.71, 30), PAPER, INK, 0.6)
    for bearing in sorted(bearings, key=lambda bearing: bearing % 60 == 0):
        color, reach = (GOLD, 0.86) if bearing % 60 else (NAVY, 0.98)
        tip = toward(centre, bearing, rose * reach)
        for side, fill in ((-1, color), (1, mix(color, WHITE, 0.55))):
            canvas.path(polygon([centre, toward(centre, bearing + side * 30, rose * 0.23), tip]), fill, INK, 0.3)
    canvas.path(ellipse(*centre, radius), stroke=INK, width=0.6)
    return canvas


def o_clock(hour: int) -> str:
    # Translators: A direction, as on the face of a clock.
    return ngettext("%(num)s\N{NBSP}o’clock", "%(num)s\N{NBSP}o’clock", hour)


def wind_arrow(length: float) -> Canvas:
    """Pointing right, with straight sides for the scissors."""
    canvas, middle, neck = Canvas(length, 44), 22, length - 32
    upper = [(1, middle - 11), (neck, middle - 11), (neck, 1)]
    lower = [(x, 2 * middle - y) for x, y in reversed(upper)]
    canvas.path(polygon([*upper, (length - 1, middle), *lower]), NAVY, INK, 0.6)
    canvas.path(line((neck + 6, middle - 9), (neck + 19, middle), (neck + 6, middle + 9)), stroke=GOLD, width=1.5)
    word = gettext("Wind").upper()
    canvas.label(neck / 2 + 3, middle, word, "reverse", size_to_fit(word, 14, neck - 10, bold=True))
    return canvas
