"""The words on a map: its labels, broken to fit their hexes, and its key."""

import math
from collections.abc import Sequence
from string import ascii_uppercase

from cardgen.core.printing import SMALLEST_TEXT
from cardgen.draw.canvas import Canvas
from cardgen.draw.emblems import roundel
from cardgen.draw.objective_marks import objective_sample
from cardgen.draw.set_up import letter_tag
from cardgen.draw.table_map import Caption
from cardgen.draw.terrain import sample
from cardgen.draw.text_width import width_of
from cardgen.language.messages import card_text, deferred, gettext
from cardgen.print.views.measure import bold_lines
from cardgen.rules.battlefield import Battlefield, Cell, terrain_title
from cardgen.rules.livery import Livery
from cardgen.rules.printed_names import printed_name

_SAMPLE, _ROW, _KEY_TEXT, _GAP = 22, 27, 8, 14  # points
_TALLEST = 0.33  # of its hex, for a label that leaves the marks in the middle clear
_MARKS = {
    # Translators: These are in a map's key, beside the marks of objectives.
    None: deferred("Hex to be held"),
    "west": deferred("Escape by the west edge"),
    "east": deferred("Escape by the east edge"),
    "north": deferred("Escape by the north edge"),
    "south": deferred("Escape by the south edge"),
}


def captions_on(battlefield: Battlefield, across: float, *, has_key: bool) -> dict[Cell, Caption]:
    """Where there is a key to spell it out, a label that would hide its hex is only a letter, as on the briefing."""
    letters = {cell: letter for letter, cell in _long_labels(battlefield, across)} if has_key else {}
    return {cell: _caption(letters.get(cell) or card_text(text), across) for cell, text in battlefield.labels.items()}


def _long_labels(battlefield: Battlefield, across: float) -> list[tuple[str, Cell]]:
    lettered = zip(ascii_uppercase, battlefield.labels.items(), strict=False)
    return [
        (letter, cell)
        for letter, (cell, text) in lettered
        if _caption(card_text(text), across).height > _TALLEST * across
    ]


def _caption(text: str, across: float) -> Caption:
    """The largest type that takes two lines of its hex. Failing that, the smallest, on as many as it needs."""
    largest, room = max(SMALLEST_TEXT, across / 9), 0.74 * across
    tries = [(max(SMALLEST_TEXT, largest * share), count, False) for share in (1, 0.8) for count in (1, 2)]
    smallest = max(SMALLEST_TEXT, 0.7 * largest)
    tries += [(smallest, len(text), split_words) for split_words in (False, True)]
    size, lines = next(
        (size, lines)
        for size, count, split_words in tries
        if (lines := bold_lines(text, size, [room] * count, split_words=split_words))
    )
    return Caption(tuple(filter(None, lines)), size, max(width_of(own, size, bold=True) for own in lines))


def signs_on(battlefield: Battlefield, across: float) -> list[tuple[Canvas, str]]:
    """A hex of each terrain and each objective's mark on this map, with its meaning."""
    edges = dict.fromkeys(own.edge for own in battlefield.objectives if own.cells)
    return [
        *((sample(kind, across), terrain_title(kind)) for kind in battlefield.kinds_of_terrain),
        *((objective_sample(own, across), gettext(_MARKS[own])) for own in edges),
    ]


def map_key(battlefield: Battlefield, liveries: Sequence[Livery], across: float, width: float) -> Canvas | None:
    """Each sign on the map beside its meaning, in rows. None for a map with nothing to explain."""
    lettered = [
        (letter_tag(letter), card_text(battlefield.labels[cell])) for letter, cell in _long_labels(battlefield, across)
    ]
    if not (entries := signs_on(battlefield, _SAMPLE) + lettered):
        return None
    entries += [(roundel(livery, 16), printed_name(livery.fleet)) for livery in liveries]
    placed, left, row = [], 0.0, 0
    for picture, meaning in entries:
        widths = [width - 2 * _ROW] * len(meaning)
        broken = bold_lines(meaning, _KEY_TEXT, widths) or bold_lines(meaning, _KEY_TEXT, widths, split_words=True)
        lines = list(filter(None, broken or [meaning]))
        wide = picture.width + 4 + 1.03 * max(width_of(own, _KEY_TEXT, bold=True) for own in lines)
        if left and left + wide > width:
            left, row = 0, row + 1
        placed.append((picture, lines, left, row))
        row += math.ceil(len(lines) / 3) - 1
        left += wide + _GAP
    canvas = Canvas(width, (row + 1) * _ROW)
    for picture, lines, left, row in placed:
        canvas.place(picture, left, row * _ROW + (_ROW - picture.height) / 2, picture.width, picture.height)
        first = (row + 0.5) * _ROW - (min(3, len(lines)) - 1) * _ROW / 6
        for number, text in enumerate(lines):
            middle = left + picture.width + 4 + width_of(text, _KEY_TEXT, bold=True) / 2
            canvas.label(middle, first + number * _ROW / 3, text, "strong ink", _KEY_TEXT)
    return canvas
