"""A map of flat-topped hexes.

A hex is one integer, so the offset from one hex to another is their difference. The simulator calls a hex on the map a
`place`, and an offset a `way`.
"""

import math
from collections.abc import Iterator
from functools import cache

from cardgen.rules.battlefield import number_of

Hex = int
_COLUMN = 1024  # more than twice the rows of any map

# Headings count hexsides clockwise from north.
SIDES = (-1, _COLUMN - 1, _COLUMN, 1, 1 - _COLUMN, -_COLUMN)


def hex_at(column: int, row: int) -> Hex:
    """Both count from 0. Odd columns lie half a hex lower."""
    return column * _COLUMN + row - column // 2


def column_and_row(place: Hex) -> tuple[int, int]:
    across, down = _axes(place)
    return across, down + across // 2


def label(place: Hex) -> str:
    """As maps number it: 0507 is the fifth column and the seventh row."""
    return number_of(column_and_row(place))


@cache
def distance(way: Hex) -> int:
    across, down = _axes(way)
    return max(abs(across), abs(down), abs(across + down))


@cache
def centre(place: Hex) -> complex:
    """In hexes, with east real and south imaginary."""
    across, down = _axes(place)
    return complex(across * math.sqrt(3) / 2, down + across / 2)


@cache
def bearing(way: Hex) -> float:
    """In degrees, clockwise from north."""
    point = centre(way)
    return round(math.degrees(math.atan2(point.real, -point.imag)), 6) % 360


@cache
def rotated(way: Hex, sides: int) -> Hex:
    across, down = _axes(way)
    for _ in range(sides % 6):
        across, down = -down, across + down
    return across * _COLUMN + down


def hexsides(heading: int, other: int) -> int:
    """Between two headings, the short way round."""
    return min((heading - other) % 6, (other - heading) % 6)


def within(reach: int) -> Iterator[Hex]:
    """The offset of each hex that is at most `reach` away."""
    for across in range(-reach, reach + 1):
        for down in range(max(-reach, -reach - across), min(reach, reach - across) + 1):
            yield across * _COLUMN + down


def _axes(place: Hex) -> tuple[int, int]:
    across = (place + _COLUMN // 2) // _COLUMN
    return across, place - across * _COLUMN


def off_the_bow(way: Hex, heading: int) -> float | None:
    """The degrees clockwise from a heading to an offset, or None if the offset is her own hex."""
    return (bearing(way) - 60 * heading) % 360 if way else None
