"""Things to mark with a pencil: tracks in groups of five, tick boxes, logs and ruled lines."""

import itertools
import math
import textwrap
from bisect import bisect_left
from collections.abc import Sequence

from cardgen.draw.canvas import Canvas, line, polygon, rectangle
from cardgen.draw.colors import INK, WHITE, mix
from cardgen.draw.text_width import width_of

_GROUP = 5
_LETTER = 0.48  # the usual width of one, in ems
_CELL = 22  # points across a cell that takes a figure in pencil
_NARROWEST_CELL = 13  # points
_DANGER, _STRUCK = "#c8502e", "#c9ccd1"


def points_per_box(total: int, most_boxes: int) -> int:
    """The smallest round figure that keeps a track within `most_boxes`."""
    steps = (int(digit * 10**power) for power in itertools.count() for digit in (1, 2, 5))
    return next(step for step in steps if math.ceil(total / step) <= most_boxes)


def track(
    total: int,
    width: float,
    *,
    across: int = 25,
    step: int = 1,
    marks: Sequence[int] = (),
    text_size: float = 6,
    rows: Sequence[int] = (),
    struck: int = 0,
    notes: Sequence[str] = (),
) -> Canvas:
    """A box for each `step` points lost. Each row ends with its running total, and a bar stands at each mark.

    `rows` has the points in each row, if the rows are not simply filled. The first `struck` points are crossed off.
    `notes` has a word or two for each mark, to stand over its bar.
    """
    ends = list(itertools.accumulate(rows)) or [*range(across * step, total, across * step), total]
    starts = [0, *ends[:-1]]
    margin, gap_share = text_size * 0.55 * len(str(total)) + 3, 0.3
    size = (width - margin - 1) / (across + (math.ceil(across / _GROUP) - 1) * gap_share)
    pitch = max(size * (1 + gap_share), text_size)  # or the totals would overlap on a narrow card
    noted, headroom = {bisect_left(ends, mark) for mark in marks[: len(notes)] if 0 < mark <= total}, text_size * 0.72
    canvas = Canvas(width, len(ends) * pitch + len(noted) * headroom + 1)

    def corner(row: int, column: int) -> tuple[float, float]:
        above = headroom * sum(own <= row for own in noted) if noted else 0
        return 0.5 + (column + column // _GROUP * gap_share) * size, 0.5 + size * gap_share + row * pitch + above

    by_stage: dict[int, str] = {}
    crossed: list[tuple[float, float, float, float]] = []
    for row, (start, end) in enumerate(zip(starts, ends, strict=True)):
        for column, lost in enumerate(range(start, end, step)):
            stage, (x, y) = sum(lost >= mark for mark in marks), corner(row, column)
            # The last box is narrower where it holds less than a full step.
            filled = min(1, (end - lost) / step)
            by_stage[stage] = by_stage.get(stage, "") + rectangle(x, y, size * max(filled, 0.3), size)
            if lost < struck:
                share = min(1, (struck - lost) / min(step, end - lost))
                crossed.append((x, y, size * max(filled, 0.3), share))
            if lost + step >= end:
                canvas.label(x + size + margin / 2 + 0.5, y + size / 2, str(end), "", text_size)
    for stage, outline in by_stage.items():
        canvas.path(outline, mix(WHITE, _DANGER, 0.24 * stage / max(1, len(marks))), INK, 0.45)
    for x, y, wide, share in crossed:
        _strike(canvas, x, y, wide, size, share)
    bars: list[tuple[float, float, str]] = []
    for mark, note in itertools.zip_longest(marks, notes):
        if 0 < mark <= total:
            row = bisect_left(ends, mark)
            along = (mark - starts[row]) / step
            x, y = corner(row, column := math.ceil(along) - 1)
            x, tip = x + size * (along - column), size * gap_share * 0.8
            # Thin strokes side by side, since line art has no thick ones.
            bar = "".join(line((x + side, y), (x + side, y + size + tip / 2)) for side in (-0.75, -0.25, 0.25, 0.75))
            canvas.path(bar, stroke=INK, width=0.7)
            canvas.path(polygon([(x - tip, y - tip), (x + tip, y - tip), (x, y + tip / 2)]), INK, INK, 0.7)
            bars.append((x, y, note or ""))
    _write_notes(canvas, bars, size * gap_share, text_size)
    return canvas


def _write_notes(canvas: Canvas, bars: Sequence[tuple[float, float, str]], clear: float, text_size: float) -> None:
    """Each follows its bar, or comes before it at the end of a row.

    If one would pass another bar, all are left out, since the rest might be read with the wrong bars.
    """
    placed = []
    for x, y, note in (bar for bar in bars if bar[2]):
        length = len(note) * text_size * _LETTER + clear
        left = x + clear if x + clear + length < canvas.width else x - clear - length
        # A note that comes before its bar must also clear the note that follows the bar before.
        start = left if left > x else left - length
        if any(other != x and row == y and start < other < left + length for other, row, _ in bars):
            return
        placed.append((left + length / 2, y - text_size * 0.52, note))
    for x, y, note in placed:
        canvas.label(x, y, note, "strong ink", text_size)


def _strike(canvas: Canvas, x: float, y: float, width: float, height: float, share: float = 1) -> None:
    """A cross through a box. A box that is only partly lost has one stroke of it, for a pencil to finish."""
    canvas.path(rectangle(x, y, width * share, height), _STRUCK, shading=True)
    canvas.path(rectangle(x, y, width, height), stroke=INK, width=0.45)
    strokes = line((x, y + height), (x + width, y)) + line((x, y), (x + width, y + height)) * (share == 1)
    canvas.path(strokes, stroke=INK, width=0.7)


def boxes(count: int, width: float, size: float, struck: int = 0) -> Canvas:
    """A few loose boxes to tick, wrapping at `width`. The first `struck` are crossed off."""
    pitch = size * 1.25
    across = max(1, min(count, int(width // pitch)))
    canvas = Canvas(across * pitch, max(1, math.ceil(count / across)) * pitch)
    corners = [(box % across * pitch + 1, box // across * pitch + 1) for box in range(count)]
    canvas.path("".join(rectangle(x, y, size, size) for x, y in corners), WHITE, INK, 0.5)
    for x, y in corners[:struck]:
        _strike(canvas, x, y, size, size)
    return canvas


def cells(count: int, width: float = 500, height: float = 11) -> Canvas:
    """A few cells to write a figure in, wrapping at `width`."""
    across = max(1, min(count, int(width // _CELL)))
    canvas = Canvas(across * _CELL + 1, math.ceil(count / across) * height + 1)
    corners = [(cell % across * _CELL + 0.5, cell // across * height + 0.5) for cell in range(count)]
    canvas.path("".join(rectangle(x, y, _CELL, height) for x, y in corners), WHITE, INK, 0.45)
    return canvas


def choices(titles: Sequence[str], text_size: float = 7.5) -> Canvas:
    """A row of cells, one of which is to be ringed."""
    cell, height = max(_CELL, (1 + max(map(len, titles))) * text_size * _LETTER), text_size * 1.45
    canvas = Canvas(len(titles) * cell + 1, height + 1)
    for column, title in enumerate(titles):
        canvas.path(rectangle(column * cell + 0.5, 0.5, cell, height), WHITE, INK, 0.45)
        canvas.label((column + 0.5) * cell + 0.5, height / 2 + 0.5, title, "ink", text_size)
    return canvas


def log(
    rows: Sequence[str],
    columns: Sequence[object],
    width: float,
    text_size: float = 7,
    margin: float = 0,
    *,
    is_low: bool = False,
) -> Canvas:
    """Cells to write in, such as the altitude in each round. Too many columns for a pencil go on beneath."""
    labels = [_label_lines(title, text_size, width / 2) for title in rows]
    texts = [text for label in labels for text in label]
    margin = margin or max(map(len, texts)) * text_size * 0.42 + 5
    margin = max(min(margin, width / 2), *(width_of(text, text_size, bold=True) + 3 for text in texts))
    head, height = text_size + 2, text_size * ((1.7 if is_low else 2.1) + max(map(len, labels)) - 1)
    banks = math.ceil(len(columns) / max(1, (width - margin) // _NARROWEST_CELL))
    across = math.ceil(len(columns) / banks)
    cell, pitch = (width - margin - 0.5) / across, head + len(rows) * height + 2
    canvas = Canvas(width, banks * pitch - 1.5)
    for bank in range(banks):
        titles = columns[bank * across : (bank + 1) * across]
        for column, title in enumerate(titles):
            x, y = margin + (column + 0.5) * cell, bank * pitch + head / 2 - 0.5
            canvas.label(x, y, str(title), "caption", text_size - 0.5)
        for row, label in enumerate(labels):
            top = bank * pitch + head + row * height
            for index, text in enumerate(label):
                middle = top + height / 2 + (index - (len(label) - 1) / 2) * text_size * 1.1
                canvas.label(margin / 2 - 1.5, middle, text, "strong", text_size)
            cells = (rectangle(margin + column * cell, top, cell, height) for column in range(len(titles)))
            canvas.path("".join(cells), WHITE, INK, 0.45)
    return canvas


def _label_lines(title: str, size: float, room: float) -> list[str]:
    width = width_of(title, size, bold=True)
    return [title] if width <= room else textwrap.wrap(title, max(1, int(0.9 * len(title) * room / width)))


def ruling(width: float, height: float, pitch: float = 15) -> Canvas:
    """Lines to write on."""
    canvas = Canvas(width, height)
    heights = [pitch * row - 1 for row in range(1, int(height // pitch) + 1)]
    canvas.path("".join(line((0, y), (width, y)) for y in heights), stroke=mix(INK, WHITE, 0.55), width=0.3)
    return canvas
