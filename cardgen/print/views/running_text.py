"""The fields and stats of a kind that is written as data, arranged for the width that they have."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cardgen.core.language import ENGLISH
from cardgen.core.record import Record
from cardgen.draw.text_width import width_of
from cardgen.language.messages import gettext, spoken
from cardgen.print.views.extra_table import Column, Grid, grids
from cardgen.print.views.measure import lines_of
from cardgen.print.views.regions import Region
from cardgen.print.views.words import DASH, NBSP, isolated, joined
from cardgen.read.spelling import sentence
from cardgen.rules.card import Ability
from cardgen.rules.data_games.unit_words import singular_of
from cardgen.rules.outline import Body, Entry, Listing, Row

_GUTTER = 0.05  # between pairs, as a share of the whole width
_DISC = "00"  # as wide as a weapon's number
# The sizes of a list's type, as shares of the one that it must fit in. Its text is set larger where there is room.
_TITLE, _HEADS, _CELLS = 1.35, 0.93, 1.08
_CELL_AIR, _PROSE_EMS = 3, 5.6  # points between columns, and the least width of one whose cells wrap
_NAME_EMS = 11  # beside a wordy column, which had better be a remark than squeeze the names
_FIGURE_CELL, _MOST_REMARKS = 7, 2  # the characters of a cell that is not wordy, and how many such may be remarks
_BACK_SIZE, _SHORT_CELL = 8, 14  # points, and the characters of a cell that will not wrap
_FRONT_SIZES = (9.0, 8.0, 7.5)  # a wide font of the user's own can still shrink from the last
_FRONT_LEADING, _FRONT_GAP = 1.2, 0.3  # in ems, as card.css has them
_FRONT_PADDING = 9  # points, above and below together


class Pair(Record):
    """A label, and straight after it its value."""

    label: str
    value: str
    unit: str
    width: float
    gap: float  # before it


class FrontText(Record):
    """What is printed under the picture, in place of a diagram."""

    body: Body
    abilities: tuple[Ability, ...]
    has_all: bool  # so the footnotes are there too, and the back is free
    size: float
    height: float


def with_unit(value: str, unit: str) -> str:
    """One of a unit with a regular plural is singular, as in 1 ton. In other languages, an entry's already agrees."""
    unit = singular_of(unit) if value == "1" and spoken().code == ENGLISH else unit
    return value + unit if unit in ("%", "°") else joined(NBSP, value, isolated(unit))


def pair_rows(entries: Sequence[Entry], width: float, size: float, columns: int) -> Iterator[list[Pair]]:
    """They keep their order. One that is too long for a column takes several."""
    gutter = math.ceil(width * _GUTTER)
    pitch, row, used = (width + gutter) / columns, list[Pair](), 0
    for entry in entries:
        label, value = sentence(entry.label), entry.value or gettext("yes")
        unit = with_unit(value, entry.unit).removeprefix(value)
        length = width_of(f"{label} {unit}", size) + width_of(value, size, bold=True)
        span = min(columns, math.ceil((length + 1 + gutter) / pitch))
        if used + span > columns:
            yield row
            row, used = [], 0
        own = math.floor(span * pitch - gutter)
        row.append(Pair(isolated(label), isolated(value), unit, own, gutter if row else 0))
        used += span
    if row:
        yield row


def narrowed(listing: Listing, width: float, size: float) -> Listing:
    """A few columns too many go under their rows as remarks, the wordiest first, and spare it a second table."""
    longest = [max(len(row.cells[index]) for row in listing.rows) for index in range(len(listing.heads))]
    order = sorted(range(len(longest)), key=lambda index: (max(longest[index], _FIGURE_CELL), index), reverse=True)
    most = max(_MOST_REMARKS, sum(own > _FIGURE_CELL for own in longest))
    choices = (_with_remarks(listing, sorted(order[:count])) for count in range(most + 1))
    return next((own for own in choices if len(listing_grids(own, width, size)) == 1), listing)


def _with_remarks(listing: Listing, moved: Sequence[int]) -> Listing:
    def kept(cells: Sequence[str]) -> tuple[str, ...]:
        return tuple(cell for index, cell in enumerate(cells) if index not in moved)

    def remark(row: Row) -> str:
        cells = ((listing.heads[index], row.cells[index].removesuffix(".")) for index in moved if row.cells[index])
        said = (gettext("%(label)s: %(value)s", label=head, value=cell) + "." for head, cell in cells)
        return joined(" ", *said, row.remark)

    rows = tuple(replace(row, cells=kept(row.cells), remark=remark(row)) for row in listing.rows)
    return Listing(listing.title, kept(listing.heads), rows)


def listing_grids(listing: Listing, width: float, size: float) -> list[Grid]:
    """The first column only measures the names, which the template prints from the rows."""
    names = (joined(" ", row.number and _DISC, row.name, row.tally) for row in listing.rows)
    columns = [
        _measured(head, [row.cells[index] or DASH for row in listing.rows], size, _HEADS, _PROSE_EMS)
        for index, head in enumerate(listing.heads)
    ]
    ems = _NAME_EMS if any(column.is_prose for column in columns) else _PROSE_EMS
    return list(grids([_measured(listing.title.upper(), list(names), size, _TITLE, ems), *columns], width, size))


def _measured(head: str, cells: Sequence[str], size: float, head_share: float, ems: float) -> Column:
    """Wide enough for each word, for the whole of a short cell, and for `ems` of a long one."""
    widths = [width_of(word, size * head_share) for word in head.split()]
    widths += [width_of(word, size * _CELLS) for cell in cells for word in cell.split()]
    widths += [min(width_of(cell, size * _CELLS), size * ems) for cell in cells]
    return Column((head, *cells), least=max(widths) + _CELL_AIR)


def spare_height(body: Body, abilities: Sequence[Ability], footnotes: Sequence[str], room: Region) -> float:
    """At least this much of a card's back is left blank, in the largest type that it is set in."""
    size, width = _BACK_SIZE, room.width * 0.9
    texts = [f"{own.label}. {own.text}" for own in body.paragraphs] + [f"{own.name}. {own.text}" for own in abilities]
    rows = len(list(pair_rows(body.entries, room.width, size, 2))) + 1.3 * bool(abilities)
    for listing in (narrowed(own, room.width, 6.5) for own in body.listings):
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
