"""Measuring text before layout: to choose where it goes, and to fill lines of unequal width, as CSS cannot."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from cardgen.draw.text_width import UNITS, font, is_mark, width_of

_SPARE = 1.03  # Pango kerns a little differently


def bold_lines(text: str, size: float, widths: Sequence[float], *, split_words: bool = False) -> list[str] | None:
    """The text in the cards' bold type, on one line for each width, or None if it needs more."""
    rest, lines = " ".join(text.split()), []
    for width in widths:
        if split_words:
            ends = [end for end in range(1, len(rest) + 1) if not is_mark(rest[end : end + 1])]
        else:
            ends = [found.end() for found in re.finditer(r"\S(?= |$)|(?<=\w)-", rest)]
        end = max((end for end in ends if _ems(rest[:end]) * size <= width), default=0)
        lines.append(rest[:end].strip())
        rest = rest[end:].strip()
    return None if rest else lines


@lru_cache(maxsize=1024)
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


def _ems(text: str) -> float:
    # Chinese and its like come from a system font, a full em each.
    narrow = "".join(letter for letter in text if unicodedata.east_asian_width(letter) not in "WF")
    return (font(True).getlength(narrow) / UNITS + len(text) - len(narrow)) * _SPARE
