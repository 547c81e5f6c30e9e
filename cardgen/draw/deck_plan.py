"""The deck from above, with each weapon's number at its place and the arcs that it can fire into."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from msgspec.structs import replace

from cardgen.core.language import Language
from cardgen.core.printing import SMALLEST_TEXT
from cardgen.core.record import Record
from cardgen.draw.arcs import mounts_counted
from cardgen.draw.canvas import Canvas, ellipse, line, spread, wedge
from cardgen.draw.colors import GOLD, INK, WHITE, is_light, label_on, mix
from cardgen.draw.ship.kinds import kind_of
from cardgen.draw.ship.outlines import draw_deck, half_breadth, outline
from cardgen.draw.ship.paint import SPAR
from cardgen.draw.text_width import width_of
from cardgen.language.messages import spoken
from cardgen.rules.looks import Arc, Mount, ShipLook, every_arc

SECTIONS = {"fore": 1, "midship": 0, "aft": -1}
SIDES = {"center": 0, "port": -1, "starboard": 1}
ARC_FILL, ARC_EDGE = "#f8d772", mix(GOLD, INK, 0.35)
Arcs = tuple[Arc, ...]


class DeckPlan(Canvas):
    is_crowded = False  # some place has no room for its weapons' numbers, and only counts them


class _Marker(Record):
    """A weapon's number on the deck: a disc, or a pill whose sides are `straight` longer each way."""

    text: str
    arcs: Arcs
    straight: float
    x: float = 0
    y: float = 0
    is_count: bool = False  # it only says how many weapons stand here

    def gap_to(self, other: "_Marker") -> float:
        """The distance along the ship between the centres of the two markers' nearest ends."""
        return max(0, abs(self.x - other.x) - self.straight - other.straight)


class _Deck(Record):
    """The hull's measures, taken from its middle."""

    kind: str
    length: float
    beam: float
    room: tuple[float, float]  # to the edges of the picture
    text_size: float

    @property
    def radius(self) -> float:
        return self.text_size * 0.68

    @property
    def pitch(self) -> float:
        """Markers stand at least this far apart, which leaves a rim of each one's arcs in view."""
        return self.radius * 2.62

    @property
    def section(self) -> float:
        return self.length * 2 / 3


def deck_plan(
    look: ShipLook,
    mounts: Sequence[Mount],
    width: float,
    height: float,
    *,
    sections: Sequence[str] = ("", "", ""),
    text_size: float = 6.5,
) -> DeckPlan:
    """Bow to the right, so port is up. `sections` are the captions for fore, midship and aft."""
    return _plan(look, tuple(mounts), width, height, tuple(sections), text_size, spoken())


@lru_cache(maxsize=16)  # a card asks for its plan several times
def _plan(
    look: ShipLook,
    mounts: tuple[Mount, ...],
    width: float,
    height: float,
    sections: tuple[str, ...],
    text_size: float,
    _language: Language,
) -> DeckPlan:
    """A marker may have a word on it, so the language is part of the cache's key."""
    canvas, size = DeckPlan(width, height), max(text_size, SMALLEST_TEXT)
    x, y = width / 2, (height - size * 1.3 * any(sections)) / 2
    length = round(x - max(size * 1.5, y * 0.36))
    deck = _Deck(kind_of(look), length, round(min(y * 0.6, length * 0.3)), (x - 0.6, y - 0.6), size)
    markers = _lay_out(deck, mounts)
    canvas.is_crowded = any(marker.is_count for marker in markers)
    with canvas.moved(x, y):
        _draw_ship(canvas, look, deck)
        _draw_arcs(canvas, deck, markers)
        # The hull shows through the arcs, as if they were tinted glass.
        canvas.path(outline(deck.kind, deck.length, deck.beam), stroke=INK, width=0.55, shading=True)
        for marker in markers:
            with canvas.moved(marker.x, marker.y):
                canvas.path(
                    _pill(marker.straight, deck.radius), look.color, INK if is_light(look.color) else WHITE, 0.6
                )
            canvas.label(x + marker.x, y + marker.y, marker.text, label_on(look.color), size)
    for caption, place in zip(sections, SECTIONS.values(), strict=True):
        if caption:
            # Long captions stand further out, clear of the middle one.
            apart = max(deck.section, (width_of(caption, size) + width_of(sections[1], size)) / 2 + 2)
            canvas.label(x + place * apart, height - size * 0.65, caption, "caption", size)
    return canvas


def _draw_ship(canvas: Canvas, look: ShipLook, deck: _Deck) -> None:
    draw_deck(canvas, look, deck.length, deck.beam, pale=0.35)
    dividers = (line((x, -deck.room[1]), (x, deck.room[1])) for x in (-deck.section / 2, deck.section / 2))
    canvas.path("".join(dividers), stroke=mix(INK, WHITE, 0.4), width=0.45, dash=1.6)
    for x in spread(-deck.length * 0.52, deck.length * 0.52, look.sets):
        with canvas.moved(x, scale=deck.text_size / 6.5):
            canvas.path("M0 -5V5", stroke=SPAR, width=0.7)
            canvas.path(ellipse(0, 0, 1.6), SPAR)


def _draw_arcs(canvas: Canvas, deck: _Deck, markers: list[_Marker]) -> None:
    fans = []
    for marker in markers:
        for arc in marker.arcs:
            # A pill fires from whichever end faces the arc.
            start = replace(
                marker, x=marker.x + marker.straight * round(math.cos(math.radians(arc.bearing))), straight=0
            )
            others = [other for other in markers if other is not marker]
            reach = _reach(deck, start, arc.bearing, arc.span, others)
            fans.append((start, wedge((0, 0), math.floor(reach * 2) / 2, arc.bearing + 90, arc.span)))
    # Every edge goes over every fill, so that crossing arcs both stay whole.
    for fill, edge in ((ARC_FILL, None), (None, ARC_EDGE)):
        for start, fan in fans:
            with canvas.moved(start.x, start.y):
                canvas.path(fan, fill, edge, 0.5)


def _reach(deck: _Deck, start: _Marker, bearing: float, span: float, others: list[_Marker]) -> float:
    """How far an arc can be drawn before it meets another marker or the edge of the picture."""

    def off_arc(direction: float) -> float:
        return math.radians(max(0, abs((direction - bearing + 180) % 360 - 180) - span / 2))

    reach = deck.radius * 4.2
    across, down = deck.room
    for direction, room in (
        (0, across - start.x),
        (90, down - start.y),
        (180, across + start.x),
        (270, down + start.y),
    ):
        if (slant := math.cos(off_arc(direction))) > 0.01:
            reach = min(reach, room / slant)
    for other in others:
        ahead, aside = math.copysign(start.gap_to(other), other.x - start.x), other.y - start.y
        distance = math.hypot(ahead, aside)
        if distance - deck.radius < reach:
            miss = min(off_arc(math.degrees(math.atan2(aside, ahead))), math.pi / 2)
            if distance * math.sin(miss) < deck.radius:
                reach = distance - deck.radius
    return reach


def _lay_out(deck: _Deck, mounts: Sequence[Mount]) -> list[_Marker]:
    placed: list[_Marker] = []
    # The centreline comes first, as the sides must keep clear of it.
    for side, outward in SIDES.items():
        centreline = [marker for marker in placed if not marker.y]
        for at, place in SECTIONS.items():
            here = [mount for mount in mounts if (mount.at, mount.side) == (at, side)]
            if here:
                row = _in_a_row(deck, _markers(deck, here), place, on_centreline=not outward)
                placed += [replace(marker, y=outward * _outboard(deck, marker, centreline)) for marker in row]
    return placed


def _markers(deck: _Deck, mounts: list[Mount]) -> list[_Marker]:
    """The markers for one place's weapons, in as much detail as fits its section."""
    for labelling in _labellings(mounts):
        row = [_Marker(text, arcs, _straight(deck, text)) for text, arcs in labelling]
        if _row_length(deck, row) <= deck.section:
            return row
    # A range would claim numbers that stand elsewhere, so the last resort only counts them.
    text = mounts_counted(len(mounts))
    return [_Marker(text, every_arc(mounts), _straight(deck, text), is_count=True)]


def _labellings(mounts: list[Mount]) -> Iterator[list[tuple[str, Arcs]]]:
    """Ways to label one place's weapons, from the most detailed to the shortest."""
    if sum(mount.count for mount in mounts) <= 12:
        yield [(str(mount.number), mount.arcs) for mount in mounts for _ in range(mount.count)]
    yield [(str(mount.number), mount.arcs) for mount in mounts]
    kinds = dict.fromkeys(mount.arcs for mount in mounts)
    yield [(number_ranges([mount for mount in mounts if mount.arcs == arcs]), arcs) for arcs in kinds]
    yield [(number_ranges(mounts), every_arc(mounts))]


def number_ranges(mounts: list[Mount]) -> str:
    numbers = sorted({mount.number for mount in mounts})
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ",".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _straight(deck: _Deck, text: str) -> float:
    """How far a marker must be drawn out to hold its text. Two digits fit a disc."""
    ems = sum(0.27 if letter in ", " else 0.54 for letter in text)
    return 0 if len(text) <= 2 else round((ems - 0.8) * deck.text_size / 2, 1)


def _row_length(deck: _Deck, row: list[_Marker]) -> float:
    return sum(deck.pitch + 2 * marker.straight for marker in row)


def _in_a_row(deck: _Deck, row: list[_Marker], place: int, *, on_centreline: bool) -> list[_Marker]:
    spare = max(0, deck.section - _row_length(deck, row))
    gap = min(spare / len(row), deck.pitch)
    slack = (spare - gap * (len(row) - 1)) / 2
    # Chasers move out towards the ends; broadside weapons move in, where the hull is wider.
    middle = place * (deck.section + slack * (0.8 if on_centreline else -0.4))
    x = middle - (_row_length(deck, row) + gap * (len(row) - 1)) / 2
    spaced = []
    for marker in row:
        spaced.append(replace(marker, x=x + deck.pitch / 2 + marker.straight))
        x += deck.pitch + 2 * marker.straight + gap
    return spaced


def _outboard(deck: _Deck, marker: _Marker, centreline: list[_Marker]) -> float:
    """How far from the centreline a marker stands: at the rail, unless that would crowd another."""
    rail = deck.beam * half_breadth(deck.kind, marker.x / deck.length) - deck.radius * 0.7
    clear = (math.sqrt(max(0, deck.pitch**2 - marker.gap_to(other) ** 2)) for other in centreline)
    return max(rail, deck.pitch / 2, *clear)


def _pill(straight: float, radius: float) -> str:
    end = f"A{radius:.2f} {radius:.2f} 0 0 1"
    return f"M{straight} {-radius:.2f}{end} {straight} {radius:.2f}H{-straight}{end} {-straight} {-radius:.2f}Z"
