"""The picture of a card that is no vessel: a gilded emblem in a wreath, against rays of the card's colour."""

import math
import random
from functools import lru_cache

from cardgen.draw.canvas import Canvas, ellipse, polygon, rectangle, toward, wedge
from cardgen.draw.colors import GOLD, INK, WHITE, deep, mix
from cardgen.draw.scenery import CUMULUS, STAR
from cardgen.draw.ship.paint import GILT, LAMP, darker, lighter, painted, part, tint
from cardgen.draw.signs import SIGNS
from cardgen.rules.looks import EmblemLook

_WIDTH, _HEIGHT = 132, 110
_RIM, _FIELD = 39, 34  # radii
_LEAF = "M0 0C-4 -4 -3 -10 0 -14C3 -10 4 -4 0 0Z"
_RAYS, _GLOWS = 18, 12
_ORIGIN = (0.0, 0.0)


@lru_cache(maxsize=64)
def crest(look: EmblemLook) -> Canvas:
    canvas = Canvas(_WIDTH, _HEIGHT)
    with canvas.moved(_WIDTH / 2, _HEIGHT / 2):
        _points(canvas)
        for side in (-1, 1):
            with canvas.moved(scale=(side, 1)):
                _bough(canvas)
        _medal(canvas, look)
    return canvas


@lru_cache(maxsize=64)
def medal(look: EmblemLook) -> Canvas:
    """Without its wreath, and turned to lie on a tile, which heads right."""
    canvas = Canvas(2 * _RIM + 2, 2 * _RIM + 2)
    with canvas.moved(_RIM + 1, _RIM + 1, rotate=90):
        _medal(canvas, look)
    return canvas


@lru_cache(maxsize=64)
def radiance(width: float, height: float, color: str, *, has_clouds: bool = True) -> Canvas:
    """A backdrop that is brightest in the middle. All of it is shading, so line art leaves the paper bare."""
    canvas, centre, reach = Canvas(width, height), (width / 2, height / 2), math.hypot(width, height) / 2 + 1
    edge, heart = darker(color, 0.12), mix(lighter(color, 0.45), LAMP, 0.5)
    with canvas.clipped(rectangle(0, 0, width, height)):
        for step in range(_GLOWS):
            radius, tone = reach * (1 - step / (_GLOWS + 2)), mix(edge, heart, (step / (_GLOWS - 1)) ** 1.3)
            tint(canvas, ellipse(*centre, radius), tone)
            rays = (wedge(centre, radius, 360 * ray / _RAYS, 180 / _RAYS) for ray in range(_RAYS))
            tint(canvas, "".join(rays), mix(tone, heart, 0.2))
        chance = random.Random(4)
        for _ in range(26):
            with canvas.moved(chance.random() * width, chance.random() * height, scale=chance.uniform(0.4, 1.3)):
                tint(canvas, STAR, mix(LAMP, WHITE, 0.5))
        if has_clouds:
            _clouds(canvas, color)
    return canvas


def _clouds(canvas: Canvas, color: str) -> None:
    size = min(1.3, canvas.height / 100)
    for paleness, drop, places in ((0.45, -4, (0.02, 0.98)), (0.65, 2, (0.2, 0.8)), (0.85, 5, (0.03, 0.5, 0.97))):
        for across in places:
            with canvas.moved(
                canvas.width * across, canvas.height + drop * size, scale=(size if across < 0.5 else -size, size)
            ):
                tint(canvas, CUMULUS + rectangle(-34, -0.5, 69, 8), mix(lighter(color, paleness), LAMP, 0.15))


def _points(canvas: Canvas) -> None:
    """Those of a compass, which stand out above the rim."""
    for bearing, length in ((-22, 48), (22, 48), (0, 54)):
        tip, foot = toward(_ORIGIN, bearing, length), toward(_ORIGIN, bearing, _RIM - 2)
        for side, fill in ((-9, LAMP), (9, GOLD)):
            part(canvas, polygon([tip, toward(_ORIGIN, bearing + side, _RIM - 2), foot]), fill)


def _bough(canvas: Canvas) -> None:
    """Half of the wreath, from its tip down to the knot."""
    for bearing in range(62, 175, 14):
        radius = _RIM + 3 + 8 * math.sin(math.radians(bearing)) ** 2
        for splay, fill in ((-22, GOLD), (30, GILT)):
            with canvas.moved(*toward(_ORIGIN, bearing, radius), rotate=bearing - 90 + splay):
                part(canvas, _LEAF, fill)
                canvas.path("M0 -1V-9", stroke=darker(fill), width=0.35, shading=True)
    part(canvas, "M0 42L9 53L4 51.5L2 54.5L0 48Z", GOLD)


def _medal(canvas: Canvas, look: EmblemLook) -> None:
    field, sign = deep(look.color), SIGNS[look.emblem]
    with painted(canvas, ellipse(0, 0, _RIM), GOLD, 0.7):
        tint(canvas, ellipse(-2, -2.5, _RIM), GILT)
    studs = (ellipse(*toward(_ORIGIN, bearing, (_RIM + _FIELD) / 2), 0.8) for bearing in range(0, 360, 12))
    canvas.path("".join(studs), darker(GOLD))
    with painted(canvas, ellipse(0, 0, _FIELD), darker(field, 0.4), 0.7):
        for step in range(5):
            tint(canvas, ellipse(1, 1.5, _FIELD - 1 - 5 * step), lighter(field, 0.035 * step))
    with canvas.moved(1.2, 1.6, scale=3.7):
        tint(canvas, sign.shape, darker(field, 0.55))
    with canvas.moved(scale=3.7):
        with painted(canvas, sign.shape, GOLD, 0.22), canvas.moved(-0.45, -0.45):
            tint(canvas, sign.shape, GILT)
            with canvas.clipped(sign.shape):
                tint(canvas, "M-9 -9H7L-9 5Z", mix(GILT, LAMP, 0.65))
        canvas.path(sign.engraving, stroke=mix(GOLD, INK, 0.6), width=0.2)
