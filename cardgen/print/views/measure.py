"""Measuring text before layout: to choose where it goes, and to fill lines of unequal width, as CSS cannot."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import ImageFont

from cardgen.core.bundled import font_files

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


def width_of(text: str, size: float, *, bold: bool = False) -> float:
    """In points, on one line, without kerning."""
    return size * sum(_letter_ems(letter, bold) for letter in text)


def lines_of(text: str, size: float, width: float, *, bold: bool = False) -> int:
    """How many lines it wraps to. A word that is wider than a line is broken."""
    lines, space = 0, width_of(" ", size, bold=bold)
    for paragraph in filter(None, text.split("\n")):
        lines, used = lines + 1, 0.0
        for word in paragraph.split(" "):
            own = width_of(word, size, bold=bold)
            if used and used + own > width:
                lines, used = lines + 1, 0
            broken, used = divmod(used + own, width + 0.01)
            lines, used = lines + int(broken), used + space
    return lines


@lru_cache(maxsize=4096)
def _letter_ems(letter: str, bold: bool) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    return 0 if _is_mark(letter) else _font(bold).getlength(letter) / _UNITS


def _is_mark(letter: str) -> bool:
    return bool(letter) and unicodedata.category(letter).startswith("M")


def _ems(text: str) -> float:
    # Chinese and its like come from a system font, a full em each.
    narrow = "".join(letter for letter in text if unicodedata.east_asian_width(letter) not in "WF")
    return (_font(True).getlength(narrow) / _UNITS + len(text) - len(narrow)) * _SPARE


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    file = font_files()["FiraSansCondensed-SemiBold" if bold else "FiraSansCondensed-Regular"]
    return ImageFont.truetype(file, _UNITS, layout_engine=ImageFont.Layout.BASIC)
