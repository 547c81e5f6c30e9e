"""The signs on a battle's map. Each has a shape of its own, so that none rests on colour."""

import math
from typing import Literal

from cardgen.draw.canvas import Canvas, Point, ellipse, line, polygon, rectangle, toward
from cardgen.draw.colors import GOLD, INK, NAVY, WHITE, mix
from cardgen.language.messages import pgettext

Attack = Literal["area", "miss", "hit"]
Sign = Literal["ram", "grapple", "fire"]
Sample = Attack | Sign | Literal["path", "heading", "out"]

SIDE_COLORS = (NAVY, "#8c2119")
TAG_HEIGHT = SIGN_WIDTH = 8.6
_TAG_TEXT = 6.5
_HIT, _MISS, _FLAME, _GLOW = "#d9480f", "#5c6773", "#f08c1a", "#ffd95e"
# How far to the right of the line of fire each is drawn, so that an answering shot does not hide it.
_ASIDE = {"area": 0, "hit": 1.6, "miss": 4.6}


def tag_width(text: str) -> float:
    return 4.6 + 3.5 * len(text)


def tag(canvas: Canvas, at: Point, text: str, side: int) -> None:
    """Round and dark for the first side; square and pale for the second."""
    (x, y), half, radius = at, tag_width(text) / 2, TAG_HEIGHT / 2
    if side:
        canvas.path(
            rectangle(x - half + 0.4, y - radius + 0.4, 2 * half - 0.8, TAG_HEIGHT - 0.8), WHITE, SIDE_COLORS[1], 0.9
        )
    else:
        left, right, arc = x - half + radius, x + half - radius, f"A{radius} {radius} 0 0 1 "
        top = line((left, y - radius), (right, y - radius))
        ends = f"{arc}{right:.2f} {y + radius:.2f}H{left:.2f}{arc}{left:.2f} {y - radius:.2f}Z"
        canvas.path(top + ends, SIDE_COLORS[0], WHITE, 0.4)
    canvas.label(x, y, text, "strong" if side else "reverse", _TAG_TEXT)


def sign(canvas: Canvas, at: Point, which: Sign) -> None:
    with canvas.moved(*at):
        if which == "fire":
            flame = "M.4 -4.3C1 -2 3.3 -1 3.3 1.3C3.3 5 -3.3 5 -3.3 1.3Q-3.3 -.3 -2.2 -1.8L-1.3 -.5Q-1.4 -2.8 .4 -4.3Z"
            canvas.path(flame, _FLAME, INK, 0.4)
            canvas.path("M0 0Q3 3.2 0 3.4Q-2.6 3.2 0 0Z", _GLOW, shading=True)
            return
        canvas.path(ellipse(0, 0, 4), _GLOW, INK, 0.4)
        if which == "ram":
            canvas.path("M-2.2 -2L-.2 0L-2.2 2M.4 -2L2.4 0L.4 2", stroke=INK, width=0.9)
        else:
            canvas.path("M0 -2.8V2.5M-2.3 0C-2.3 3.3 2.3 3.3 2.3 0M-1 -1.6H1", stroke=INK, width=0.8)


def cross(canvas: Canvas, at: Point, reach: float) -> None:
    """The cross over a vessel that is out of the fight."""
    half, corners = 1.1, []
    for bearing in (45, 135, 225, 315):
        end = toward(at, bearing, reach)
        corners += [toward(end, bearing - 90, half), toward(end, bearing + 90, half)]
        corners.append(toward(at, bearing + 45, half * math.sqrt(2)))
    canvas.path(polygon(corners), INK, WHITE, 0.6)


def prow(canvas: Canvas, at: Point, bearing: float, side: int) -> None:
    """An arrowhead at the bow, since sails and wings can hide which way a small figure faces."""
    with canvas.moved(*at, rotate=bearing):
        canvas.path("M0 -2.6L2.4 1.4H-2.4Z", SIDE_COLORS[side], WHITE, 0.4)


def wake(canvas: Canvas, points: list[Point], side: int) -> None:
    """A vessel's path, with a ring where it began and a dot in each hex on the way."""
    color = mix(SIDE_COLORS[side], WHITE, 0.2)
    canvas.path(line(*points), stroke=mix(color, WHITE, 0.55), width=2.6)
    for point in points[1:-1]:
        canvas.path(ellipse(*point, 1.3), color)
    canvas.path(ellipse(*points[0], 2.3), WHITE, color, 1)


def flight(canvas: Canvas, start: Point, end: Point, kind: Attack, short: float) -> None:
    """The line or cone of an attack. It ends `short` points before the middle of its target."""
    origin, tip, bearing = _aimed(start, end, kind, short)
    if kind == "area":
        reach = max(4, 1.3 * short)
        sides = line(toward(end, bearing + 90, reach), start, toward(end, bearing - 90, reach))
        x, y = toward(end, bearing + 90, reach)
        cone = f"{sides}A{reach:.2f} {reach:.2f} 0 0 1 {x:.2f} {y:.2f}Z"
        canvas.path(cone if math.dist(start, end) > reach else ellipse(*end, reach), "#fcd9a0", _FLAME, 0.7)
    elif kind == "hit":
        canvas.path(line(origin, tip), stroke=_HIT, width=0.9)
    else:
        canvas.path(line(origin, tip), stroke=_MISS, width=0.55, dash=1.8)


def impact(canvas: Canvas, start: Point, end: Point, kind: Attack, short: float) -> None:
    """The mark at the end of an attack's line, which is drawn over the vessels."""
    _, tip, bearing = _aimed(start, end, kind, short)
    if kind == "hit":
        reach = min(4, max(2.8, 0.5 * short)) if short else 4
        canvas.path(polygon(toward(tip, 22.5 * ray, reach / (1 + ray % 2)) for ray in range(16)), _GLOW, _HIT, 0.6)
    elif kind == "miss":
        head = line(toward(tip, bearing + 150, 3), tip, toward(tip, bearing - 150, 3))
        canvas.path(head, stroke=_MISS, width=0.7)


def wind_vane(source: float, barbs: int, size: float = 14) -> Canvas:
    """An arrow that flies with a wind from that bearing, with a barb for each step of its strength."""
    canvas = Canvas(size, size)
    with canvas.moved(size / 2, size / 2, rotate=source, scale=size / 14):
        canvas.path(ellipse(0, 0, 6.7), WHITE, GOLD, 0.5)
        feathers = "".join(f"M-1.8 {1.5 * barb - 5.4:g}l1.8 1.2l1.8 -1.2" for barb in range(barbs))
        canvas.path(f"M0 -4.2V2{feathers}", stroke=INK, width=0.7)
        canvas.path("M0 5.8L-2.3 1.6H2.3Z", INK)
    return canvas


def marker(text: str, side: int) -> Canvas:
    canvas = Canvas(tag_width(text) + 1, TAG_HEIGHT + 1)
    tag(canvas, (canvas.width / 2, canvas.height / 2), text, side)
    return canvas


def key(*shown: Sample) -> list[tuple[Canvas, str]]:
    """Each of these signs by itself, and what it means."""
    meanings = {
        "path": pgettext("key to a map", "Path flown"),
        # Translators: The way that a vessel faces.
        "heading": pgettext("key to a map", "Heading"),
        # Translators: A shot that hit.
        "hit": pgettext("key to a map", "Hit"),
        # Translators: A shot that missed.
        "miss": pgettext("key to a map", "Miss"),
        "area": pgettext("key to a map", "Area attack"),
        # Translators: A verb: this vessel rams another.
        "ram": pgettext("key to a map", "Rams"),
        "grapple": pgettext("key to a map", "Grappled"),
        # Translators: This vessel is burning.
        "fire": pgettext("key to a map", "Fire"),
        # Translators: This vessel is put out of the battle in this round.
        "out": pgettext("key to a map", "Goes out"),
    }
    return [(_sample(which), meanings[which]) for which in shown]


def _sample(which: Sample) -> Canvas:
    canvas = Canvas(26 if which in ("path", "area", "miss", "hit") else 10, 11)
    match which:
        case "path":
            wake(canvas, [(3, 5.5), (14, 5.5), (25, 5.5)], 0)
        case "heading":
            prow(canvas, (5, 5.5), 90, 0)
        case "out":
            cross(canvas, (5, 5.5), 4.5)
        case "ram" | "grapple" | "fire":
            sign(canvas, (5, 5.5), which)
        case _:
            y = 5.5 - _ASIDE[which]
            for draw in (flight, impact):
                draw(canvas, (1, y), (21, y), which, 0)
    return canvas


def _aimed(start: Point, end: Point, kind: Attack, short: float) -> tuple[Point, Point, float]:
    bearing = math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))
    tip = toward(end, bearing, -min(short, math.dist(start, end) / 4))
    return toward(start, bearing + 90, _ASIDE[kind]), toward(tip, bearing + 90, _ASIDE[kind]), bearing
