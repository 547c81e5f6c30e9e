"""A vessel from above amid its four arcs, each with its armor and the weapons that bear on it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas, ellipse, polygon
from cardgen.draw.colors import GOLD, INK, WHITE, is_light, label_on, mix
from cardgen.language.messages import ngettext, pgettext
from cardgen.rules.looks import Quarter

_ARMED, UNARMED, _EDGE = "#fae7a9", "#e9e7e0", mix(GOLD, INK, 0.35)
_SHIELD = "M0 -.86Q.4 -.66 .86 -.66Q.96 .5 0 .98Q-.96 .5 -.86 -.66Q-.4 -.66 0 -.86Z"
_LINE = 1.75  # in ems, as are the marks' widths
_OVERHANG = 0.9  # by which a line may pass its room, since the marks at its ends have margins


class Mark(Record):
    shape: Literal["words", "shield", "disc"]
    text: str

    @property
    def width(self) -> float:
        return {"words": 0.53 * len(self.text) + 0.4, "shield": 2.35, "disc": 1.55}[self.shape]


def arc_diagram(
    top_view: Canvas, color: str, arcs: Mapping[str, Quarter], width: float, height: float, text_size: float = 6.5
) -> Canvas:
    """Bow to the right. `arcs` are fore, port, starboard and aft."""
    canvas = Canvas(width, height)
    end, band = width * 0.27, height * 0.235
    outer = [(0.5, 0.5), (width - 0.5, 0.5), (width - 0.5, height - 0.5), (0.5, height - 0.5)]
    inner = [(end, band), (width - end, band), (width - end, height - band), (end, height - band)]
    beam_room, end_room = (width - end * 1.4, band), (end - 2, height - band * 1.4)
    places = {
        "port": ((width / 2, band / 2), beam_room),
        "fore": ((width - end / 2, height / 2), end_room),
        "starboard": ((width / 2, height - band / 2), beam_room),
        "aft": ((end / 2, height / 2), end_room),
    }
    for side, (name, (centre, room)) in enumerate(places.items()):
        corners = [outer[side - 4], outer[side - 3], inner[side - 3], inner[side - 4]]
        canvas.path(polygon(corners), _ARMED if arcs[name].weapons else UNARMED, _EDGE)
        lines = _fullest(name, arcs[name], room[0] / text_size, room[1] / text_size)
        for row, marks in enumerate(lines):
            x = centre[0] - sum(mark.width for mark in marks) * text_size / 2
            y = centre[1] + (row - (len(lines) - 1) / 2) * _LINE * text_size
            for mark in marks:
                draw_mark(canvas, mark, x + mark.width * text_size / 2, y, text_size, color)
                x += mark.width * text_size
    canvas.place(top_view, end + 2, band + 1, width - 2 * end - 4, height - 2 * band - 2)
    return canvas


def _fullest(name: str, arc: Quarter, width: float, height: float) -> list[list[Mark]]:
    """An arc's lines of marks: each weapon's number if they all fit, or else only how many there are."""
    head = [Mark("words", _title(name)), *[Mark("shield", str(arc.armor))] * (arc.armor is not None)]
    discs = [Mark("disc", str(number)) for number in arc.weapons]
    count = [Mark("words", mounts_counted(len(discs)))]
    flowed = list(_wrapped(head + discs, width))
    layouts = [[head, *_wrapped(discs, width)] if height > width / 2 else flowed, flowed, [head, count]]
    if sum(mark.width for mark in head) > width + _OVERHANG:
        layouts = [flowed, list(_wrapped(head + count, width)), *layouts]
    return next((lines for lines in layouts if len(lines) * _LINE <= height), [head + count])


def _title(arc: str) -> str:
    return {
        # Translators: The four arcs of fire round a ship, on a small diagram. Keep each to 10 letters.
        "fore": pgettext("arc", "FORE"),
        "port": pgettext("arc", "PORT"),
        "starboard": pgettext("arc", "STARBOARD"),
        "aft": pgettext("arc", "AFT"),
    }[arc]


def mounts_counted(count: int) -> str:
    # Translators: On a diagram, where there is no room for each weapon's number. Keep it very short.
    return ngettext("%(num)s mount", "%(num)s mounts", count)


def _wrapped(marks: Sequence[Mark], width: float) -> Iterator[list[Mark]]:
    row: list[Mark] = []
    for mark in marks:
        if row and sum(other.width for other in row) + mark.width > width:
            yield row
            row = []
        row.append(mark)
    if row:
        yield row


def draw_mark(canvas: Canvas, mark: Mark, x: float, y: float, size: float, color: str) -> None:
    with canvas.moved(x, y, scale=size):
        if mark.shape == "shield":
            # A heavy rim tells it from the discs where there is no colour.
            canvas.path(_SHIELD, WHITE, INK, 0.17)
        elif mark.shape == "disc":
            canvas.path(ellipse(0, 0, 0.7), color, INK if is_light(color) else color, 0.05)
    style = {"words": "caption", "shield": "strong ink", "disc": label_on(color)}[mark.shape]
    canvas.label(x, y, mark.text, style, size * 0.9 if mark.shape == "words" else size)
