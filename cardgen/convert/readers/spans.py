"""Where one kind of stat block lies in a text that may hold others too."""

import re
from collections.abc import Iterable

from cardgen.convert.readers.fields import SIZE_LINE
from cardgen.convert.readers.lines import Line
from cardgen.convert.readers.prose import section_of

_FIRST_FIGURE = re.compile(
    r"\|? ?(?:Armou?r Class|AC|Hit Dice)[ :|]+[-−–]?\d|.{1,80}\bAC:? -?\d.{1,200}\bHD:? \d", re.I
)
# How many lines with words may part a name from its figures.
_NAME_REACH = 12


def is_title(text: str) -> bool:
    is_short = len(text) <= 80 and len(text.split()) <= 7
    return is_short and text[:1].isupper() and text[-1] not in ".,;-" and not re.search(r"[|&]|[.:] ", text)


def is_name(text: str) -> bool:
    """A title with a capital to every word that counts, as a line of description has not."""
    words = (word for word in text.split() if word not in ("of", "the", "and"))
    return is_title(text) and not any(word[0].islower() for word in words)


def name_above(lines: list[Line], at: int, floor: int) -> int:
    """The line that names the figures at `at`, with any description between. It is `at` if none does."""
    above = [n for n in range(at - 1, max(floor, at - 3 * _NAME_REACH) - 1, -1) if lines[n].text][:_NAME_REACH]
    for distance, n in enumerate(above):
        line = lines[n]
        if line.text.startswith("Name: "):
            return n
        if SIZE_LINE.fullmatch(line.text) and "," in line.text and distance + 1 < len(above):
            return above[distance + 1]
        if not section_of(line) and (line.heading or is_name(line.text)):
            return n
    return above[0] if above and is_title(lines[above[0]].text) else at


def end_of_block(lines: list[Line], start: int, stop: int) -> int:
    """Where another game's block starts, if one does before `stop`."""
    other = next((at for at in range(start, stop) if _FIRST_FIGURE.match(lines[at].text)), None)
    if other is None:
        return stop
    return other if re.search(r"\bHD:? \d", lines[other].text) else name_above(lines, other, start)


def without(lines: list[Line], spans: Iterable[tuple[int, int]]) -> list[Line]:
    kept = list(lines)
    for start, end in spans:
        kept[start:end] = [Line(line.number, "") for line in lines[start:end]]
    return kept
