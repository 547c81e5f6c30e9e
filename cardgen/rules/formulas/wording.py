"""A formula's values in the language and the units that are being spoken.

Formulas reckon in English alone. A text that one makes keeps its translation beside it, and only `in_print` reads that.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from fractions import Fraction

from msgspec.structs import replace

from cardgen.core.language import PLAIN_ENGLISH
from cardgen.language import formats
from cardgen.language.messages import card_text, gettext, speaking, spoken, translated
from cardgen.language.units import converted, is_converted, unit_text
from cardgen.rules.dice import Dice, Roll
from cardgen.rules.formulas.limits import MOST_TEXT, spend
from cardgen.rules.formulas.values import Choice, Value, is_number, within_limit, words
from cardgen.rules.spans import Reach

_WORD = re.compile(r"[^\W\d_]{2}")
_LONGEST_TRANSLATION = 4 * MOST_TEXT
_LEAST_MEASURE, _MOST_MEASURE = Fraction(1, 10**9), 10**15


class Worded(str):
    """An English text that knows how it prints."""

    printed = ""
    unconverted = ""  # the same in the game's units


def with_wording(english: str, wording: Callable[[], str]) -> str:
    def bounded() -> str:
        return printed if len(printed := wording()) <= _LONGEST_TRANSLATION else str(english)

    if spoken() == PLAIN_ENGLISH:
        return english
    text = Worded(english)
    text.printed = text.unconverted = bounded()
    if spoken().is_metric:
        with in_the_games_units():
            text.unconverted = bounded()
    return text


def in_the_games_units() -> AbstractContextManager[None]:
    """For whatever stands beside a unit that is not converted."""
    return speaking(replace(spoken(), units=PLAIN_ENGLISH.units))


def has_metric(text: str) -> bool:
    """Whether some figure in it prints converted, and so with its unit."""
    return isinstance(text, Worded) and text.printed != text.unconverted


def own_text(text: str) -> str:
    """What a definition says in its own words, and not in the game's."""
    return with_wording(text, lambda: card_text(text) if has_words(text) else text)


def has_words(text: str) -> bool:
    """A figure or a code, such as 1/2 or A, is the same in every language."""
    return bool(_WORD.search(text))


def looked_up(text: str) -> str:
    """A game's text, with any spaces at its ends."""
    return text.replace(bare := text.strip(), translated(bare), 1) if has_words(text) else text


def name_in_print(name: str, spelt: str = "") -> str:
    """Of a field, a row or a column. Where it has no translation, it prints as it is `spelt`."""
    english = name.replace("_", " ")
    return printed if (printed := looked_up(english)) != english else spelt or english


def in_print(value: Value, style: str = "", decimals: int | None = None) -> str:
    if spoken() == PLAIN_ENGLISH:
        return words(value, style, decimals)
    return printed_text(worded(value, style, decimals))


def printed_text(text: str) -> str:
    """Of one that `worded` gave."""
    if not isinstance(text, Worded) or spoken() == PLAIN_ENGLISH:
        return str(text)
    return text.printed if spoken().is_metric else text.unconverted


def worded(value: Value, style: str = "", decimals: int | None = None) -> str:
    """What `words` gives, with its wording. It takes as many steps, so that the limit is the same in any language."""
    if spoken() == PLAIN_ENGLISH:
        return words(value, style, decimals)
    if not isinstance(value, list | Mapping):
        english = words(value, style, decimals)
        return with_wording(english, lambda: _single(value, english))
    spend()
    if isinstance(value, Mapping):
        parts = ((name, value[name]) for name in value)
        return joined(", ", (_named(name, worded(own, style)) for name, own in parts if own is not None))
    separator = "; " if any(isinstance(item, list | Mapping) for item in value) else ", "
    return joined(separator, (worded(item, style, decimals) for item in value if item is not None))


def joined(separator: str, texts: Iterable[str]) -> str:
    parts = list(texts)
    english = within_limit(separator.join(parts))
    return with_wording(english, lambda: printed_text(separator).join(map(printed_text, parts)))


def reworded(text: str, change: Callable[[str], str]) -> str:
    """With the same change to the English and to its wording."""
    return with_wording(change(text), lambda: change(printed_text(text)))


def figure_in_print(english: str) -> str:
    """With the language's own marks for thousands, decimals and percentages."""
    sample = formats.number(1_111_111.5)
    text = english.translate({ord(","): sample[1], ord("."): sample[-2]})
    return gettext("%(percent)s%%", percent=text[:-1]) if text.endswith("%") else text


def converts(value: Value, unit: str) -> bool:
    """Whether it prints in another unit. Dice and words cannot, so they keep the game's."""
    return is_converted(unit) and _is_measurable(value)


def _is_measurable(value: Value) -> bool:
    if isinstance(value, list | Mapping):
        parts = [own for own in (value.values() if isinstance(value, Mapping) else value) if own is not None]
        return bool(parts) and all(map(_is_measurable, parts))
    if is_number(value):
        return not value or _LEAST_MEASURE < abs(Fraction(value)) < _MOST_MEASURE
    return isinstance(value, Reach) and not value.is_contact


def in_metric(value: Value, unit: str, style: str = "") -> str:
    """The figures of a value that `converts`, without their unit."""
    if isinstance(value, Mapping):
        parts = ((name, own) for name, own in value.items() if own is not None)
        return ", ".join(f"{_name(name, str(name))} {in_metric(own, unit, style)}" for name, own in parts)
    if isinstance(value, list):
        return ", ".join(in_metric(own, unit, style) for own in value if own is not None)
    if isinstance(value, Reach):
        return "–".join(in_metric(int(end), unit) for end in str(value).split("–"))
    figure = converted(float(value), unit)
    plus = "+" * (style == "signed" and figure >= 0)
    return plus + formats.number(figure, grouped=figure >= 10_000 and style != "plain")


def measured(value: Value, unit: str, style: str = "") -> str:
    """A value that `converts`, with its unit."""
    return f"{in_metric(value, unit, style)}\N{NBSP}{unit_text(unit)}"


def _named(name: Value, text: str) -> str:
    """One part of a group."""
    english = words(name).replace("_", " ")
    return with_wording(f"{english} {text}", lambda: f"{_name(name, english)} {printed_text(text)}")


def _name(name: Value, english: str) -> str:
    return printed_text(name) if isinstance(name, Worded) and name.printed != name else name_in_print(english)


def _single(value: Value, english: str) -> str:
    if isinstance(value, Worded):
        return printed_text(value)
    if isinstance(value, bool):
        return gettext("yes") if value else gettext("no")
    if is_number(value):
        return figure_in_print(english)
    if isinstance(value, Choice) and value not in value.among:  # where other words are welcome too
        return printed_text(own_text(english))
    return formats.dice_text(english) if isinstance(value, Dice | Roll) else looked_up(english)
