"""Which of the values in a text share the unit after them, so that none is printed beside the wrong one."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from cardgen.core.record import Record
from cardgen.rules.formulas.values import Value, is_number
from cardgen.rules.formulas.wording import (
    converts,
    has_metric,
    has_words,
    in_metric,
    in_the_games_units,
    looked_up,
    measured,
    printed_text,
)

Hole = tuple[Value, str]  # a value in a text, and its words

_WORDS = "ft|feet|yds?|yards?|inch(?:es)?|miles?|mi|mph|lbs?"
# After a figure, the first sort is surely its unit. The second may be, as in "3 in reserve" or "20 vertical feet".
_UNIT = re.compile(rf"(\s?(?:{_WORDS})|-(?:foot|yard|inch|mile))\b(?!\^|\.? (?:sq|cub))(?:\.(?= [a-z]))?")
_PERHAPS_A_UNIT = re.compile(rf"""(?i)[\s-]?in\b|['"′″]|\W*(?:[a-z]+\.? )?(?:{_WORDS}|foot|pounds?)(?![a-z])""")
# Between two figures, the first sort surely gives them one unit. The second may.
_SPAN = re.compile(r"[/–-]| to ")
_LINK = re.compile(r"[.dD]|\s*(?:[-–—/+−±×x*,]|,? (?:and|or|to|by) )\s*")
_FIGURE = re.compile(r"[+−-]?([0-9]+(?:\.[0-9]+|(?: [0-9]+)?/[1-9][0-9]*)?)†?")
_ROUNDING = Fraction(1, 2)  # the most by which a figure is printed otherwise than it is


class Measure(Record):
    """Values that may share a unit, as in `{near}/{far} ft`."""

    holes: range
    first_sure: int  # the holes from this one on are known to share it
    unit: str  # as it is written, with its space. If it is empty, any unit stays among the words
    is_bare: bool  # nothing after it looks like a unit
    follows_a_figure: bool  # one that is typed among the words, and so cannot be converted

    def figures(self, holes: Sequence[Hole]) -> list[str]:
        """Its own `holes` as they print, and then its unit. The figures are all converted, or none is."""
        # Words end a run of figures, as in "{name}, {length} ft".
        start = max((index + 1 for index, (_, text) in enumerate(holes[:-1]) if has_words(text)), default=0)
        before, run = [printed_text(text) for _, text in holes[:start]], holes[start:]
        unit, is_whole = self.unit.lstrip("- \N{NBSP}"), bool(start) or not self.follows_a_figure
        if self.is_bare and is_whole and all(has_metric(text) for _, text in run[:-1]):
            return before + [printed_text(text) for _, text in run]
        is_sure = is_whole and self.holes[start] >= self.first_sure
        if is_sure and all(is_convertible(hole, unit) for hole in run):
            others = (converted(hole, unit, in_metric) for hole in run[:-1])
            return [*before, *others, converted(run[-1], unit)]
        with in_the_games_units():
            figures = [printed_text(text) for _, text in run]
        return [*before, *figures[:-1], figures[-1] + self.unit.removesuffix(unit) + looked_up(unit)]


def measures_in(texts: Sequence[str]) -> Iterator[Measure]:
    """`texts` are the words before each hole, and those after the last. The last measure comes first."""
    stop = len(texts) - 1
    while stop:
        unit = _UNIT.match(texts[stop])
        is_bare = not unit and not _PERHAPS_A_UNIT.match(texts[stop])
        link = _SPAN if is_bare else _LINK
        first, first_sure = (_first_linked(texts, stop - 1, own) for own in (link, _SPAN))
        follows = bool(re.search(rf"\d(?:{link.pattern})?$", texts[first]))
        yield Measure(range(first, stop), first_sure, unit[0] if unit else "", is_bare, follows)
        stop = first


def takes_unit(unit: str) -> bool:
    """Whether a text would know it for the unit of the value before it."""
    return bool(_UNIT.fullmatch(unit))


def is_convertible(hole: Hole, unit: str) -> bool:
    """Not if its words are other than its value, as a stat's `prints` can make them."""
    value, text = hole
    if not converts(value, unit) or has_words(text):
        return False
    if not is_number(value):
        return True
    figure = _FIGURE.fullmatch(text.replace(",", ""))
    return bool(figure and abs(sum(map(Fraction, figure[1].split())) - abs(Fraction(value))) <= _ROUNDING)


def converted(hole: Hole, unit: str, wording: Callable[[Value, str, str], str] = measured) -> str:
    """It keeps its plus and its dagger."""
    value, text = hole
    return wording(value, unit, "signed" * text.startswith("+")) + "†" * text.endswith("†")


def _first_linked(texts: Sequence[str], hole: int, link: re.Pattern[str]) -> int:
    while hole and link.fullmatch(texts[hole]):
        hole -= 1
    return hole
