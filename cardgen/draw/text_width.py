"""How wide a line of the cards' type is, so that a drawing can leave room for a word in any language."""

import unicodedata
from functools import cache, lru_cache

from PIL import ImageFont

from cardgen.core.bundled import font_files

UNITS = 1000  # in an em


@lru_cache(maxsize=4096)
def width_of(text: str, size: float, *, bold: bool = False) -> float:
    """In points, on one line, without kerning."""
    return size * sum(_letter_ems(letter, bold) for letter in text)


def size_to_fit(text: str, largest: float, room: float, *, bold: bool = False) -> float:
    """Of type that keeps it within `room` points. A canvas sets no label smaller than can be read."""
    return min(largest, room / (width_of(text, 1, bold=bold) or 1))


@lru_cache(maxsize=4096)
def _letter_ems(letter: str, bold: bool) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    return 0 if is_mark(letter) else font(bold).getlength(letter) / UNITS


def is_mark(letter: str) -> bool:
    return bool(letter) and unicodedata.category(letter).startswith("M")


@cache
def font(bold: bool) -> ImageFont.FreeTypeFont:
    file = font_files()["FiraSansCondensed-SemiBold" if bold else "FiraSansCondensed-Regular"]
    return ImageFont.truetype(file, UNITS, layout_engine=ImageFont.Layout.BASIC)
