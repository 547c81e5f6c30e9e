"""One creature or a swarm, laid out in its box."""

import math
import random

from cardgen.draw.canvas import Canvas, toward
from cardgen.draw.creature.bodies import BY_NAME, Drawing
from cardgen.draw.creature.brush import Brush
from cardgen.draw.creature.palette import HAZE, Palette, palette_of
from cardgen.draw.creature.shapes import bow, xy
from cardgen.rules.looks import CreatureLook

_SIDE = (180, 140)
_TOP = (100, 100)

# Centre x, centre y, scale and turn of each member of a swarm, nearest first.
Place = tuple[float, float, float, float]
_PAIR: tuple[Place, ...] = ((119, 92, 0.66, 0), (45, 36, 0.46, -6))
_FLOCK: tuple[Place, ...] = (
    (122, 94, 0.62, 0),
    (42, 44, 0.4, -8),
    (36, 108, 0.34, 9),
    (146, 27, 0.3, -10),
    (98, 24, 0.24, 12),
    (62, 80, 0.15, -14),
    (17, 78, 0.16, 14),
    (166, 52, 0.12, 8),
    (74, 128, 0.13, -6),
    (14, 12, 0.12, -15),
    (68, 10, 0.11, 10),
    (166, 129, 0.11, -12),
)
_MOST_SPECKS = 60
_MOST_ON_A_TILE = 7


def side_view(look: CreatureLook) -> Canvas:
    """The card's portrait, with no background."""
    drawing, tones = BY_NAME[look.body].side, _tones(look)
    leader = _portrait(drawing, tones)
    if look.swarm <= 1:
        return leader
    canvas = Canvas(*_SIDE)
    places = _PAIR if look.swarm == 2 else _FLOCK[: look.swarm]
    _specks(canvas, min(look.swarm - len(places), _MOST_SPECKS), tones)
    near, distant = (_portrait(drawing, tones.tinted(HAZE, haze), modelled=False) for haze in (0.12, 0.3))
    for place in reversed(places[1:]):
        _put(canvas, near if place[2] > 0.2 else distant, place)
    _put(canvas, leader, places[0])
    return canvas


def top_view(look: CreatureLook) -> Canvas:
    """The figure for a hex tile, heading right."""
    figure = Canvas(*_TOP)
    with figure.moved(50, 50):
        BY_NAME[look.body].top(Brush(figure, _tones(look), modelled=look.swarm <= 1))
    if look.swarm <= 1:
        return figure
    canvas = Canvas(*_TOP)
    count = min(look.swarm, _MOST_ON_A_TILE)
    ring = min(count, _MOST_ON_A_TILE - 1)
    # The largest circles that fit in a ring, then a little more, since no figure fills its circle.
    spacing = math.sin(math.pi / ring)
    scale = 1.12 * spacing / (1 + spacing)
    for number in range(count):
        x, y = toward((50, 50), 90 + 360 * number / ring, 50 * (1 - scale) if number < ring else 0)
        _put(canvas, figure, (x, y, scale, (0, 10, -10)[number % 3]))
    return canvas


def _tones(look: CreatureLook) -> Palette:
    return palette_of(look.color or BY_NAME[look.body].natural_color)


def _portrait(drawing: Drawing, tones: Palette, *, modelled: bool = True) -> Canvas:
    canvas = Canvas(*_SIDE)
    drawing(Brush(canvas, tones, modelled))
    return canvas


def _put(canvas: Canvas, figure: Canvas, place: Place) -> None:
    x, y, scale, turn = place
    with canvas.moved(x, y, rotate=turn, scale=scale):
        canvas.place(figure, -figure.width / 2, -figure.height / 2, figure.width, figure.height)


def _specks(canvas: Canvas, count: int, tones: Palette) -> None:
    """The rest of the swarm, too far off to be more than a pair of wings each."""
    chance = random.Random(1)
    marks = ""
    for _ in range(count):
        centre = complex(chance.uniform(5, 175), chance.triangular(5, 135, 30))
        wing = complex(1, chance.uniform(-0.3, 0.3)) * chance.uniform(1.1, 2.4)
        left, right = centre - wing * (1 + 0.5j), centre + wing * (1 - 0.5j)
        marks += f"M{xy(left)}{bow(left, centre, -0.3)}{bow(centre, right, -0.3)}"
    canvas.path(marks, None, tones.tinted(HAZE, 0.3).dark, 0.55)
