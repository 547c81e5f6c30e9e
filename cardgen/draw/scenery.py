"""Skies to stand behind a subject. All of it is shading, so line art leaves the paper bare."""

import math
import random

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas, ellipse, rectangle
from cardgen.draw.colors import WHITE, mix
from cardgen.draw.ship.paint import tint

BANDS = 28
ARRANGEMENTS = 4
CUMULUS = (
    "M-34 0C-36 -4 -30 -7 -26 -5C-27 -11 -19 -14 -15 -10C-16 -20 -2 -24 3 -16C7 -20 15 -17 14 -11"
    "C19 -14 26 -10 24 -5C29 -7 36 -4 35 0Q0 2.5 -34 0Z"
)
WISP = "M-30 0Q-18 -2.4 -8 -1.6Q0 -4.6 10 -2Q22 -2 32 0Q0 1.6 -30 0Z"
ISLE = "M-12 0L12 0L9 4L6 5L3 11L0 14L-3 8L-6 7L-9 3Z"
ISLE_TOP = "M-13 .6Q-10 -2.4 -5 -2V-6L-3.8 -9L-2.6 -6V-4H1V-8L2.4 -12L3.8 -8V-2Q10 -2.4 13 .6Z"
STAR = "M0 -2.4Q.3 -.3 2.4 0Q.3 .3 0 2.4Q-.3 .3 -2.4 0Q-.3 -.3 0 -2.4Z"


class Sky(Record):
    top: str
    middle: str
    horizon: str
    cloud: str
    land: str
    orb: str  # the sun or moon

    def at(self, depth: float) -> str:
        if depth < 0.5:
            return mix(self.top, self.middle, depth * 2)
        return mix(self.middle, self.horizon, min(1, depth * 2 - 1))


SKIES = {
    "day": Sky("#86bbe3", "#bfdff2", "#edf5f2", WHITE, "#7c9fc2", "#fffbe0"),
    "dawn": Sky("#a7bde3", "#f6d7d0", "#ffefc0", "#fff8ee", "#ab97bd", "#fffbe4"),
    "dusk": Sky("#9a8cc2", "#f0b9a4", "#ffdc96", "#ffe6cd", "#8f6d9e", "#fff3c4"),
    "storm": Sky("#76879b", "#adbbc4", "#dde0d2", "#c9d1d8", "#66788c", "#fffbd8"),
    "night": Sky("#4c62a0", "#879dcc", "#bccbe5", "#ccd6ee", "#55679e", "#fbf7df"),
    "sea": Sky("#8cc1e6", "#d5ebf4", "#f5f6e6", WHITE, "#84a9bf", "#fffbe0"),
    "mars": Sky("#d69f8c", "#f2cba4", "#fbe7c0", "#fbe6cf", "#bd6a48", "#fff6e2"),
    "space": Sky("#474c8c", "#858bc4", "#565699", "#c3b7e2", "#6fb0c4", "#f0d9b5"),
}


def backdrop(width: float, height: float, setting: str, seed: int = 0) -> Canvas:
    """A sky that fills a box. Its details keep to the edges, since the subject hides the middle."""
    canvas, sky, arrangement = Canvas(width, height), SKIES[setting], seed % ARRANGEMENTS
    rng = random.Random(arrangement)
    mirrored = arrangement % 2
    with canvas.clipped(rectangle(0, 0, width, height)), canvas.moved(width * mirrored, scale=(1 - 2 * mirrored, 1)):
        for band in range(BANDS):
            top = height * band / BANDS
            tint(canvas, rectangle(0, top, width, height / BANDS + 1), sky.at(band / (BANDS - 1)))
        if setting == "space":
            _space(canvas, sky, rng)
            return canvas
        if setting == "night":
            _stars(canvas, rng, 0.6)
        if setting == "storm":
            _storm(canvas, sky)
        else:
            _orb(canvas, sky, 0.62 if setting in ("dawn", "dusk") else 0.17, cratered=setting in ("night", "mars"))
            _high_clouds(canvas, sky, rng, wisps_only=setting == "mars")
        if setting == "sea":
            _sea(canvas, sky, rng)
        elif setting == "mars":
            _desert(canvas, sky, rng)
        else:
            _highlands(canvas, sky, rng)
    return canvas


def _orb(canvas: Canvas, sky: Sky, depth: float, *, cratered: bool) -> None:
    with canvas.moved(canvas.width * 0.14, canvas.height * depth):
        for radius, strength in ((21, 0.12), (16.5, 0.27), (12.5, 0.5), (9, 1)):
            tint(canvas, ellipse(0, 0, radius), mix(sky.at(depth), sky.orb, strength))
        if cratered:
            tint(canvas, ellipse(-3, -2, 2.3) + ellipse(3, 3, 1.7) + ellipse(3, -4, 1), mix(sky.orb, sky.top, 0.2))


def _cloud(canvas: Canvas, x: float, y: float, size: float, lit: str, shadow: str) -> None:
    with canvas.moved(x, y, scale=(size, abs(size))):
        tint(canvas, CUMULUS, lit)
        with canvas.clipped(CUMULUS):
            with canvas.moved(5, 4, scale=(1.05, 0.68)):
                tint(canvas, CUMULUS, shadow)
            with canvas.moved(-7, 4.5, scale=(0.62, 0.55)):
                tint(canvas, CUMULUS, mix(lit, shadow, 0.25))


def _high_clouds(canvas: Canvas, sky: Sky, rng: random.Random, *, wisps_only: bool) -> None:
    for across, depth in ((0.3, 0.09), (0.72, 0.36), (0.1, 0.42), (0.92, 0.55)):
        with canvas.moved(
            canvas.width * across + rng.uniform(-9, 9), canvas.height * depth, scale=rng.uniform(0.8, 1.3)
        ):
            tint(canvas, WISP, mix(sky.at(depth), sky.cloud, 0.55))
    if not wisps_only:
        depth = rng.uniform(0.2, 0.3)
        shadow = mix(sky.cloud, sky.at(depth), 0.45)
        _cloud(canvas, canvas.width * 0.9, canvas.height * depth, rng.uniform(0.65, 0.85), sky.cloud, shadow)


def _peaks(canvas: Canvas, rng: random.Random, base: float, rise: float, rock: str, light: str) -> None:
    for step in rng.sample(range(8), 8):
        across = (step + rng.random() * 0.6) / 7.4
        tall = rise * rng.uniform(0.75, 1.1) * (0.55 + abs(across - 0.5))
        with canvas.moved(canvas.width * across, base, scale=(1.1, tall / 30)):
            tint(canvas, "M-34 8L-15 -14L-11 -13L0 -30L8 -19L12 -20L36 8Z", rock)
            tint(canvas, "M0 -30L-11 -13L-15 -14L-34 8L-12 -4L-7 -2L-4 -14L1 -19Z", light)


def _highlands(canvas: Canvas, sky: Sky, rng: random.Random) -> None:
    width, height = canvas.width, canvas.height
    for across, depth, size in ((0.9, rng.uniform(0.5, 0.62), 0.85), (0.09, rng.uniform(0.4, 0.48), 0.5)):
        haze = mix(sky.at(depth), sky.land, 0.2 + size / 2)
        with canvas.moved(width * across, height * depth, scale=size):
            tint(canvas, ISLE, haze)
            tint(canvas, "M2 0L12 0L9 4L6 5L3 11L0 14Z", mix(haze, sky.land, 0.6))
            tint(canvas, ISLE_TOP, mix(haze, "#7ba882", 0.3))
    for lift, haze_share in ((8, 0.3), (0, 0.58)):
        rock = mix(sky.horizon, sky.land, haze_share)
        _peaks(canvas, rng, height - lift, height * 0.27, rock, mix(rock, sky.cloud, 0.4))
    shadow = mix(sky.cloud, sky.land, 0.22)
    for across, drop, size in ((0.3, 4, 0.65), (0.68, 4, -0.7), (0.5, 5, 0.6), (0.04, 2, 1.1), (0.97, 2, -1.2)):
        _cloud(canvas, width * across, height + drop, size * rng.uniform(0.9, 1.15), sky.cloud, shadow)


def _storm(canvas: Canvas, sky: Sky) -> None:
    width, height = canvas.width, canvas.height
    rain = "".join(
        f"M{step * 37 % 101 / 100 * width:.0f} {step * 23 % 59 / 70 * height:.0f}l-4 11" for step in range(44)
    )
    canvas.path(rain, stroke=mix(sky.middle, WHITE, 0.35), width=0.35, shading=True)
    with canvas.moved(width * 0.13, 0, scale=height / 125):
        tint(canvas, "M2 0L-5 20L0 19L-7 38L-2 37L-8 58L5 32L0 33L7 14L2 15L8 0Z", sky.orb)
    for size, darkness in ((1.25, 0.55), (0.8, 0.95)):
        tone = mix(sky.middle, sky.land, darkness)
        with canvas.moved(scale=(1, -1)):
            for step in range(5):
                x = width * (step + darkness - 0.7) / 4
                _cloud(canvas, x, 2, size * (-1) ** step, tone, mix(tone, sky.land, 0.45))


def _sea(canvas: Canvas, sky: Sky, rng: random.Random) -> None:
    width, height = canvas.width, canvas.height
    horizon = height * 0.62
    for across, size in ((0.08, 0.8), (0.3, -0.45), (0.8, -0.6)):
        _cloud(canvas, width * across, horizon, size, sky.cloud, mix(sky.cloud, sky.top, 0.22))
    with canvas.moved(width * 0.9, horizon):
        tint(canvas, "M-26 1L-14 -4L-9 -4L-2 -11L4 -7L9 -8L28 1Z", sky.land)
    for band in range(10):
        tint(
            canvas,
            rectangle(0, horizon + (height - horizon) * band / 10, width, height),
            mix("#a9d2e2", "#5b9dc0", band / 9),
        )
    for _ in range(26):
        near = rng.random()
        with canvas.moved(rng.random() * width, horizon + 2 + (height - horizon) * near, scale=0.4 + near * 0.8):
            tint(canvas, "M-8 0Q-3 0 0 -1.8Q3 0 8 0Q3 .8 0 -.6Q-3 .8 -8 0Z", "#dceff5")


def _desert(canvas: Canvas, sky: Sky, rng: random.Random) -> None:
    width, height = canvas.width, canvas.height
    horizon = height * 0.84
    for across, size in ((0.3, 0.5), (0.66, 0.4), (0.07, 1), (0.92, 1.2)):
        rock = mix(sky.horizon, sky.land, 0.2 + size * 0.4)
        with canvas.moved(width * across, horizon, scale=(size, size * rng.uniform(0.8, 1.2))):
            tint(canvas, "M-30 1L-17 -8L-15 -20H2L4 -13H9L10 -17H14L16 -7L30 1Z", rock)
            tint(canvas, "M-30 1L-17 -8L-15 -20H-8L-9 -8L-15 1Z", mix(rock, sky.cloud, 0.35))
    for band in range(5):
        tint(
            canvas,
            rectangle(0, horizon + (height - horizon) * band / 5, width, height),
            mix(sky.middle, sky.land, 0.3 + band / 11),
        )
    # A canal runs to the horizon between its green banks.
    with canvas.moved(width * 0.5, horizon, scale=(1, (height - horizon) / 20)):
        tint(canvas, "M-3 0H3L72 20H22Z", "#a9a468")
        tint(canvas, "M-.8 0H.8L56 20H36Z", "#a5d0cf")


def _stars(canvas: Canvas, rng: random.Random, depth: float) -> None:
    places = [(rng.random() * canvas.width, rng.random() * canvas.height * depth) for _ in range(70)]
    canvas.path("".join(f"M{x:.0f} {y:.0f}h.1" for x, y in places[9:]), stroke="#eef0ff", width=0.65, shading=True)
    for x, y in places[:9]:
        with canvas.moved(x, y, scale=rng.uniform(0.6, 1.2)):
            tint(canvas, STAR, WHITE)


def _space(canvas: Canvas, sky: Sky, rng: random.Random) -> None:
    width, height = canvas.width, canvas.height
    # A galaxy lights the middle, where a dark outline would otherwise be lost.
    for ring in range(12):
        shrink = 1 - ring / 14
        with canvas.moved(width / 2, height / 2, rotate=-14, scale=(width * 0.7 * shrink, height * 0.42 * shrink)):
            tint(canvas, ellipse(0, 0, 1), mix(sky.at(0.3), "#d9cfee", (ring + 0.4) / 12))
    _stars(canvas, rng, 1)
    with canvas.moved(width * 0.9, height + 16):
        tint(canvas, ellipse(0, 0, 48), mix(sky.middle, sky.land, 0.5))
        tint(canvas, ellipse(0, 0, 46), sky.land)
        with canvas.clipped(ellipse(0, 0, 46)):
            for x, y in ((-14, -38), (16, -30), (-26, -24)):
                with canvas.moved(x, y, rotate=math.copysign(8, x) - 14, scale=(0.9, 1.5)):
                    tint(canvas, WISP, mix(sky.land, WHITE, 0.65))
    with canvas.moved(width * 0.14, height * 0.16, rotate=-20):
        canvas.path(ellipse(0, 0, 14, 3.4), stroke=sky.cloud, width=1.3, shading=True)
        tint(canvas, ellipse(0, 0, 7.5), sky.orb)
        canvas.path("M-14 0A14 3.4 0 0 0 14 0", stroke=sky.cloud, width=1.3, shading=True)
