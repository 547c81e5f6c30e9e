"""The fields and stats of a kind that is written as data, arranged for the width that they have."""

import math
from collections.abc import Iterator, Sequence

from cardgen.core.record import Record
from cardgen.print.views.extra_table import Column, Grid, grids
from cardgen.print.views.measure import lines_of, width_of
from cardgen.print.views.regions import Region
from cardgen.print.views.words import DASH, NBSP, isolated, joined
from cardgen.read.spelling import sentence
from cardgen.rules.card import Ability
from cardgen.rules.outline import Body, Entry, Listing

_GUTTER = 0.05  # between pairs, as a share of the whole width
_AIR = 3  # between a label and its value
_STEP = 10  # percent. Few shares make few layouts, which cards then have in common
_DISC = "00"  # as wide as a weapon's number
_BACK_SIZE, _SHORT_CELL = 8, 14  # points, and the characters of a cell that will not wrap
_FRONT_SIZES = (9.0, 8.0, 7.5)  # a wide font of the user's own can still shrink from the last
_FRONT_LEADING, _FRONT_GAP = 1.2, 0.3  # in ems, as card.css has them
_FRONT_PADDING = 9  # points, above and below together


class Pair(Record):
    """A label with its value at the right."""

    label: str
    value: str
    unit: str
    width: float
    share: int  # of that width, in percent, for the label
    gap: float  # before it


class FrontText(Record):
    """What is printed under the picture, in place of a diagram."""

    body: Body
    abilities: tuple[Ability, ...]
    has_all: bool  # so the footnotes are there too, and the back is free
    size: float
    height: float


def with_unit(value: str, unit: str) -> str:
    return value + unit if unit in ("%", "°") else joined(NBSP, value, isolated(unit))


def pair_rows(entries: Sequence[Entry], width: float, size: float, columns: int) -> Iterator[list[Pair]]:
    """They keep their order. One that is too long for a column takes several."""
    gutter = math.ceil(width * _GUTTER)
    pitch, row, used = (width + gutter) / columns, list[Pair](), 0
    for entry in entries:
        label, value = sentence(entry.label), entry.value or "yes"
        left = width_of(label, size) + _AIR
        right = width_of(value, size, bold=True) + width_of(with_unit("0", entry.unit)[1:], size)
        span = min(columns, math.ceil(((left + right) * (1 + _STEP / 100) + gutter) / pitch))
        if used + span > columns:
            yield row
            row, used = [], 0
        own = math.floor(span * pitch - gutter)
        # Spare room is split between them. With none, the label wraps before a figure does.
        room = max(own - right - max(0, own - left - right) / 2, min(left, own * 0.4))
        steps = 100 * room / own / _STEP
        percent = min(90, max(10, _STEP * (round(steps) if left + right < own * 0.9 else math.floor(steps))))
        row.append(Pair(label, isolated(value), with_unit("0", entry.unit)[1:], own, percent, gutter if row else 0))
        used += span
    if row:
        yield row


def listing_grids(listing: Listing, width: float, size: float) -> list[Grid]:
    """The first column only measures the names, which the template prints from the rows."""
    names = (joined(" ", row.number and _DISC, row.name, row.count > 1 and f"×{row.count}") for row in listing.rows)
    columns = [
        Column((head, *(row.cells[index] or DASH for row in listing.rows))) for index, head in enumerate(listing.heads)
    ]
    return list(grids([Column((listing.title.upper(), *names)), *columns], width, size))


def spare_height(body: Body, abilities: Sequence[Ability], footnotes: Sequence[str], room: Region) -> float:
    """At least this much of a card's back is left blank, in the largest type that it is set in."""
    size, width = _BACK_SIZE, room.width * 0.9
    texts = [f"{own.label}. {own.text}" for own in body.paragraphs] + [f"{own.name}. {own.text}" for own in abilities]
    rows = len(list(pair_rows(body.entries, room.width, size, 2))) + 1.3 * bool(abilities)
    for listing in body.listings:
        rows += (len(listing.rows) + 1.5) * len(listing_grids(listing, room.width, 6.5))
        texts += [text for row in listing.rows for text in (row.remark, *(own.name + own.remark for own in row.parts))]
        texts += [cell for row in listing.rows for cell in (row.name, *row.cells) if len(cell) > _SHORT_CELL]
    texts += [f"{own.label} {own.value}" for own in body.entries if len(own.label + own.value) > 2 * _SHORT_CELL]
    lines = sum(lines_of(text, size, width) for text in texts)
    return room.height - size * (1.5 * rows + 1.3 * lines) - sum(7 * lines_of(own, 6, width) for own in footnotes)


def front_text(
    body: Body, abilities: tuple[Ability, ...], footnotes: Sequence[str], width: float, room: float
) -> FrontText | None:
    """Everything if it fits, or else the main text. None if there is no text, or if even that is too long."""
    main = Body(paragraphs=tuple(own for own in body.paragraphs if not own.label))
    choices = [] if body.listings else [(body, abilities, True)]
    choices += [(Body(paragraphs=body.paragraphs), abilities, False), (main, (), False)]
    for part, named, has_all in choices:
        texts = [f"{own.label}. {own.text}" for own in part.paragraphs] + [f"{own.name}. {own.text}" for own in named]
        if part.entries:
            texts.append(" · ".join(f"{own.label} {own.value} {own.unit}" for own in part.entries))
        small = sum(7.2 * lines_of(note, 6, width * 0.95) + 2 for note in footnotes if note and has_all)
        for size in _FRONT_SIZES if texts else ():
            # The width is understated, to allow for bold words and indents.
            lines = sum(lines_of(text, size, width * 0.95) for text in texts)
            height = math.ceil(size * (_FRONT_LEADING * lines + _FRONT_GAP * (len(texts) - 1)) + small + _FRONT_PADDING)
            # The picture gives up its last room only to the smallest size.
            if height <= (room if size == _FRONT_SIZES[-1] else room * 0.75):
                return FrontText(part, named, has_all, size, height)
    return None
