"""Square counters, in a strip that is cut apart."""

import textwrap
import zlib
from collections.abc import Sequence

from cardgen.core.printing import SMALLEST_TEXT
from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas, ellipse, rectangle
from cardgen.draw.colors import INK, WHITE, mix
from cardgen.draw.emblems import draw_emblem
from cardgen.draw.icons import icon
from cardgen.draw.text_width import size_to_fit, width_of
from cardgen.draw.tile import EDGE
from cardgen.language.messages import pgettext, translated
from cardgen.rules.livery import Livery

CounterKind = str  # one of those below, or any name that a game chooses

SIDE = 45
_TINTS: dict[CounterKind, str] = {
    "moved": "#cfe5c3",
    "attacked": "#f1dfae",
    "fire": "#f5b79a",
    "altitude": "#c5dcf0",
    "boarding": "#ddd0ea",
    "crew": "#e9e4d6",
    "crisis": "#f5b79a",
    "repair": "#c5dcf0",
    "effect": "#f5b79a",
}
_OWN_TINTS = ("#f6cf9a", "#bfe3dc", "#f0c8d4", "#dfe6ae", "#cdd0f0")
_LETTERS_IN_A_LINE = 10
_ROOM = SIDE - 3  # for a name
_SIGNS = {"repair": "engine", "effect": "crisis"}


class Counter(Record):
    kind: CounterKind
    figure: str = ""
    # One that stands for a vessel has her name, in lines of the smallest type, and her side's emblem.
    owner: tuple[str, ...] = ()
    livery: Livery | None = None


def counters(strip: Sequence[Counter]) -> Canvas:
    canvas = Canvas(SIDE * len(strip) + 2 * EDGE, SIDE + 2 * EDGE)
    for index, counter in enumerate(strip):
        left = EDGE + SIDE * index
        if counter.kind not in _TINTS:
            _lettered(canvas, left, counter.kind)
            continue
        sign = icon(_SIGNS.get(counter.kind, counter.kind))
        tint = mix(counter.livery.color, WHITE, 0.75) if counter.livery else _TINTS[counter.kind]
        canvas.path(rectangle(left, EDGE, SIDE, SIDE), tint, INK, 0.4)
        if counter.owner:
            canvas.place(sign, left + (5 if counter.livery else 15), EDGE + 4, 15, 15)
            if counter.livery:
                draw_emblem(canvas, counter.livery, (left + 32, EDGE + 11.5), 17)
            for number, text in enumerate(counter.owner):
                canvas.label(
                    left + SIDE / 2, EDGE + 32 + 6.6 * (number - (len(counter.owner) - 1) / 2), text, "strong ink", 6
                )
            continue
        if counter.figure:
            canvas.place(sign, left + 4, EDGE + 6, 17, 24)
            canvas.label(left + 32, EDGE + 18, counter.figure, "strong ink", 19 if len(counter.figure) == 1 else 16)
        else:
            canvas.place(sign, left, EDGE + 6, SIDE, 24)
        lines = _lines(_name(counter.kind).upper())
        size = min(size_to_fit(text, SMALLEST_TEXT if lines[1:] else 7, _ROOM, bold=True) for text in lines)
        for number, text in enumerate(reversed(lines)):
            canvas.label(left + SIDE / 2, EDGE + (40.5 if lines[1:] else 37) - 6.2 * number, text, "strong ink", size)
    return canvas


def _name(kind: CounterKind) -> str:
    return {
        # Translators: On a small counter, which marks a vessel that has moved this round. 11 letters fit a line.
        "moved": pgettext("counter", "moved"),
        # Translators: It marks a vessel that has made her attacks this round. 11 letters fit a line.
        "attacked": pgettext("counter", "attacked"),
        # Translators: Flames.
        "fire": pgettext("counter", "fire"),
        "altitude": pgettext("counter", "altitude"),
        "boarding": pgettext("counter", "boarding"),
        "crew": pgettext("counter", "crew"),
        "crisis": pgettext("counter", "crisis"),
        "repair": pgettext("counter", "repair"),
        "effect": pgettext("counter", "effect"),
    }[kind]


def _lines(name: str) -> list[str]:
    fits = width_of(name, SMALLEST_TEXT, bold=True) <= _ROOM
    return [name] if fits else textwrap.wrap(name, _LETTERS_IN_A_LINE)


def _lettered(canvas: Canvas, left: float, name: str) -> None:
    """A game's own counter has its first letter in a ring, over its name."""
    lines = textwrap.wrap(translated(name.replace("_", " ")).upper(), _LETTERS_IN_A_LINE) or ["?"]
    middle = left + SIDE / 2
    canvas.path(rectangle(left, EDGE, SIDE, SIDE), _OWN_TINTS[zlib.crc32(name.encode()) % len(_OWN_TINTS)], INK, 0.4)
    size = 7 if len(lines) == 1 and len(lines[0]) < _LETTERS_IN_A_LINE - 1 else 6
    radius = 12 - 3 * (len(lines) - 1)
    canvas.path(ellipse(middle, EDGE + 5 + radius, radius), WHITE, INK, 1.2)
    canvas.label(middle, EDGE + 5 + radius, lines[0][0], "strong ink", radius * 1.35)
    for number, text in enumerate(reversed(lines)):
        canvas.label(middle, EDGE + 38 - 6.4 * number, text, "strong ink", size)
