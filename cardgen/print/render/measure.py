"""Measuring text before layout: to fill lines of unequal width, as CSS cannot."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from PIL import ImageFont

from cardgen.print.render.fonts import font_files

_UNITS = 1000
_SPARE = 1.03  # Pango kerns a little differently


def bold_lines(text: str, size: float, widths: Sequence[float], *, split_words: bool = False) -> list[str] | None:
    """The text in the cards' bold type, on one line for each width, or None if it needs more."""
    rest, lines = " ".join(text.split()), []
    for width in widths:
        if split_words:
            ends = [end for end in range(1, len(rest) + 1) if not _is_mark(rest[end : end + 1])]
        else:
            ends = [found.end() for found in re.finditer(r"\S(?= |$)|(?<=\w)-", rest)]
        end = max((end for end in ends if _ems(rest[:end]) * size <= width), default=0)
        lines.append(rest[:end].strip())
        rest = rest[end:].strip()
    return None if rest else lines


def _is_mark(letter: str) -> bool:
    return bool(letter) and unicodedata.category(letter).startswith("M")


def _ems(text: str) -> float:
    # Chinese and its like come from a system font, a full em each.
    narrow = "".join(letter for letter in text if unicodedata.east_asian_width(letter) not in "WF")
    return (_font().getlength(narrow) / _UNITS + len(text) - len(narrow)) * _SPARE


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_files()["FiraSansCondensed-SemiBold"], _UNITS, layout_engine=ImageFont.Layout.BASIC)
