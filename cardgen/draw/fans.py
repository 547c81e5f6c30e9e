"""A vessel from above with her armor, and beside her a dial for each weapon that shows where it can fire."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from cardgen.draw.arcs import UNARMED, Mark, draw_mark
from cardgen.draw.canvas import Canvas, ellipse, wedge
from cardgen.draw.deck_plan import ARC_EDGE, ARC_FILL, number_ranges
from cardgen.rules.looks import Arc, Mount, Quarter

Dial = tuple[str, tuple[Arc, ...]]  # the numbers of its weapons, and their arcs
# In ems.
_SMALLEST_DIAL, _LARGEST_DIAL, _CAPTION, _LETTER = 2.6, 5.4, 1.15, 0.55
_ARMORED_SHIP, _BARE_SHIP = (10.4, 6.8), (7.5, 3.5)  # her usual width, and the least where dials are many


def fan_diagram(
    top_view: Canvas,
    color: str,
    sides: Mapping[str, Quarter],
    mounts: Sequence[Mount],
    width: float,
    height: float,
    text_size: float = 6.5,
) -> Canvas:
    """Bow to the right, for the dials too. With no `mounts`, it shows only her armor."""
    canvas = Canvas(width, height)
    armor = {side: own.armor for side, own in sides.items() if own.armor is not None}
    for dials, ship in product(_groupings(mounts), _ARMORED_SHIP if armor else _BARE_SHIP):
        is_captioned = not all(text.isdigit() for text, _ in dials)
        caption = text_size * _CAPTION * is_captioned
        least = text_size * _LETTER * max((len(text) + 1 for text, _ in dials), default=0)
        size, across = _grid(len(dials), width - ship * text_size, height, caption, least)
        if size >= text_size * (_SMALLEST_DIAL - is_captioned):
            break
    size = min(size, text_size * _LARGEST_DIAL)
    pitch, rows = max(size, least), math.ceil(len(dials) / across)
    left = width - pitch * min(across, len(dials))
    _draw_ship(canvas, top_view, color, armor, left - 2, text_size)
    for index, (text, arcs) in enumerate(dials):
        row, column = divmod(index, across)
        x, y = left + (column + 0.5) * pitch, (height - caption) / 2 + (row - (rows - 1) / 2) * (size + caption)
        _draw_dial(canvas, arcs, x, y, size * 0.46)
        if is_captioned:
            canvas.label(x, y + (size + caption) / 2, text, "strong ink", text_size)
        else:
            draw_mark(canvas, Mark("disc", text), x, y, text_size, color)
    return canvas


def dial(arcs: Sequence[Arc], size: float) -> Canvas:
    """One weapon's arcs, to stand in a line of text. Bow to the right, as on a deck plan."""
    canvas = Canvas(size, size)
    _draw_dial(canvas, arcs, size / 2, size / 2, size / 2 - 0.3)
    # Without its hub, a narrow fan in line art looks the same whichever way it points.
    canvas.path(ellipse(size / 2, size / 2, size / 9), ARC_EDGE, solid=True)
    return canvas


def _groupings(mounts: Sequence[Mount]) -> Iterator[list[Dial]]:
    """From the most detailed to the shortest, which only counts the weapons."""
    arcs: dict[int, set[Arc]] = {}
    for mount in mounts:
        arcs.setdefault(mount.number, set()).update(mount.arcs)
    each = {number: tuple(sorted(own, key=lambda arc: (arc.bearing, arc.span))) for number, own in arcs.items()}
    yield [(str(number), own) for number, own in each.items()]
    kinds = dict.fromkeys(each.values())
    yield [(number_ranges([mount for mount in mounts if each[mount.number] == own]), own) for own in kinds]
    yield [(f"{len(each)} mounts", tuple(dict.fromkeys(arc for own in kinds for arc in own)))]


def _grid(count: int, width: float, height: float, caption: float, least: float) -> tuple[float, int]:
    """The largest dials that fit, and how many stand in a row. Each needs the `least` width for its caption."""
    fitting = (across for across in range(1, max(1, count) + 1) if width / across >= least)
    sizes = ((min(width / own, height / math.ceil(max(1, count) / own) - caption), own) for own in fitting)
    return max(sizes, key=lambda pair: pair[0], default=(0, 1))


def _draw_dial(canvas: Canvas, arcs: Sequence[Arc], x: float, y: float, radius: float) -> None:
    # Line art leaves the circle out, since there it would look like one more fan.
    canvas.path(ellipse(x, y, radius), UNARMED, shading=True)
    for fill, edge in ((ARC_FILL, None), (None, ARC_EDGE)):
        for arc in arcs:
            canvas.path(wedge((x, y), radius, arc.bearing + 90, arc.span), fill, edge)


def _draw_ship(
    canvas: Canvas, top_view: Canvas, color: str, armor: Mapping[str, int], width: float, text_size: float
) -> None:
    shield = text_size * 2.1 * bool(armor)
    scale = min((width - 2 * shield) / top_view.width, (canvas.height - 2 * shield) / top_view.height)
    x, y, length, beam = width / 2, canvas.height / 2, top_view.width * scale, top_view.height * scale
    canvas.place(top_view, x - length / 2, y - beam / 2, length, beam)
    ahead, aside = (length + shield) / 2, (beam + shield) / 2
    places = {"fore": (x + ahead, y), "aft": (x - ahead, y), "port": (x, y - aside), "starboard": (x, y + aside)}
    for side, figure in armor.items():
        draw_mark(canvas, Mark("shield", str(figure)), *places[side], text_size, color)
