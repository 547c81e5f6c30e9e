"""What formulas work with: exact numbers, text, dice, ranges, lists, groups, and the blank."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeGuard

from cardgen.read.spelling import quote
from cardgen.rules.arithmetic import exact, nearest
from cardgen.rules.dice import Dice, Roll
from cardgen.rules.formulas.limits import MOST_DIGITS, MOST_TEXT, FormulaError, spend
from cardgen.rules.spans import Reach

Number = int | Fraction
# A formula's types are known only as it runs. None is the blank: a field that is left out, or an empty cell.
Value = Any

FORMATS = ("plain", "signed", "fraction", "percent")
_LARGEST = 10**MOST_DIGITS
_EXACT_DECIMALS = 6  # a number that needs more is rounded for print
_RATIO = re.compile(r"(?:([0-9]{1,15}) )?([0-9]{1,15})/([1-9][0-9]{0,14})|(-?[0-9]{1,15}(?:\.[0-9]{1,15})?) ?%")
_MULTIPLIED = re.compile(r"(?:\(([^()]+)\)|([0-9]*d[0-9]+)) ?[x×*] ?([1-9][0-9]{0,5})", re.IGNORECASE)


class Ratio(Fraction):
    """A number that was written as 1/2 or 5%, and prints so."""

    text: str = ""


class Choice:
    """A value that was chosen from a list or from a table's rows, which gives it an order and perhaps columns."""

    among: Sequence[object] = ()
    row: Callable[[], Value] | None = None


class Made(dict[str, Value]):
    """A group that a formula made. No one has checked the names by which it is read, so a wrong one is an error."""


class CellText(str):
    """Words from a table, which know their place, since they may be a slip for a figure or a formula."""

    place = ""


class _TextChoice(Choice, str):
    pass


class _WholeChoice(Choice, int):
    pass


class _FractionChoice(Choice, Ratio):
    pass


def choice(value: str | Number, among: Sequence[object], row: Callable[[], Value] | None = None) -> Value:
    kind = _TextChoice if isinstance(value, str) else _WholeChoice if isinstance(value, int) else _FractionChoice
    chosen: Choice = kind(value)
    chosen.among, chosen.row = among, row
    if isinstance(chosen, Ratio) and isinstance(value, Ratio):
        chosen.text = value.text
    return chosen


def ratio(text: str) -> Ratio | None:
    """From 1/2, 1 1/2 or 5%."""
    if not (found := _RATIO.fullmatch(text)):
        return None
    whole, above, below, percent = found.groups()
    number = Ratio(Fraction(percent) / 100 if percent else int(whole or 0) + Fraction(int(above), int(below)))
    number.text = text
    return number


def roll_of(text: str) -> Roll:
    """Its dice may be multiplied, as in 2d6×10."""
    roll = Roll(text)
    if (found := _MULTIPLIED.fullmatch(text)) and (dice := Dice.parse(found[1] or found[2])) and dice.terms:
        roll.dice = Dice(dice.terms, dice.bonus, int(found[3]))
    return roll


def is_number(value: Value) -> TypeGuard[Number]:
    return isinstance(value, int | Fraction) and not isinstance(value, bool)


def exact_number(value: Number | float) -> Number:
    """A whole number where it is one. Raises FormulaError past the limit, which keeps arithmetic quick."""
    number = exact(value) if isinstance(value, float) else value
    if abs(number.numerator) >= _LARGEST or number.denominator >= _LARGEST:
        raise FormulaError(f"a number has grown past {MOST_DIGITS} digits", "Check the formula, or round a part of it.")
    return int(number.numerator) if number.denominator == 1 else Fraction(number)


def from_data(data: Any) -> Value:
    """Plain data, such as a stat of a game that is written in Python."""
    if isinstance(data, Mapping):
        return {name: from_data(part) for name, part in data.items()}
    if isinstance(data, list | tuple):
        return list(map(from_data, data))
    return exact_number(data) if isinstance(data, float) else data


def as_data(value: Value) -> Any:
    """As JSON and templates take it. A table is read whole, and a group's `blank_names` stand in it as None."""
    spend()
    if isinstance(value, Mapping):
        given = {str(name): as_data(value[name]) for name in value}
        return given | {name: None for name in getattr(value, "blank_names", ()) if name not in given}
    if isinstance(value, list):
        return list(map(as_data, value))
    if is_number(value):
        return int(value) if value.denominator == 1 else float(value)
    return value if value is None or isinstance(value, bool) else words(value)


def words(value: Value, style: str = "", decimals: int | None = None) -> str:
    """A value as it prints. `style` is one of FORMATS."""
    spend()
    if isinstance(value, Mapping):
        parts = ((name, value[name]) for name in value)
        named = (f"{words(name).replace('_', ' ')} {words(part, style)}" for name, part in parts if part is not None)
        return within_limit(", ".join(named))
    if isinstance(value, list):
        separator = "; " if any(isinstance(item, list | Mapping) for item in value) else ", "
        return within_limit(separator.join(words(item, style, decimals) for item in value if item is not None))
    if is_number(value):
        return _number_words(value, style, decimals).replace("-", "−")
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value).replace("-", "−") if isinstance(value, Dice) else str(value)


def within_limit(text: str) -> str:
    if len(text) > MOST_TEXT:
        raise FormulaError(f"a text has grown past {MOST_TEXT:,} characters", "Check the formula.")
    spend(len(text) // 100)
    return text


def described(value: Value) -> str:
    """For an error."""
    if isinstance(value, list | Mapping):
        return "a list" if isinstance(value, list) else "a group"
    if isinstance(value, Dice | Roll | Reach):
        return f"the {'range' if isinstance(value, Reach) else 'dice'} {value}"
    if isinstance(value, bool):
        return str(value).lower()
    return "blank" if value is None else f"the text {quote(value)}" if isinstance(value, str) else words(value)


def _number_words(number: Number, style: str, decimals: int | None) -> str:
    if isinstance(number, Ratio) and number.text and not style and decimals is None:
        return number.text
    if isinstance(number, int) and 0 <= number < 10_000 and style in ("", "plain") and not decimals:
        return str(int(number))  # Most are like this, and fractions are slow.
    if style == "percent":
        return _number_words(number * 100, "", decimals) + "%"
    sign, size = "-" if number < 0 else "+" if style == "signed" else "", abs(Fraction(number))
    if style == "fraction" and size.denominator > 1:
        return f"{sign}{size // 1 or ''} {size % 1}".replace("- ", "-").strip()
    places = decimals if decimals is not None else _places(size)
    whole, part = divmod(nearest(size * 10**places), 10**places)
    digits = f"{whole:,}" if whole >= 10_000 and style != "plain" else str(whole)
    return (sign if whole or part else sign.replace("-", "")) + digits + (f".{part:0{places}}" if places else "")


def _places(size: Fraction) -> int:
    """All of its decimals if they are few. Otherwise two, or enough for a small number to show two digits."""
    for places in range(_EXACT_DECIMALS + 1):
        if (size * 10**places).denominator == 1:
            return places
    return next(places for places in range(2, MOST_DIGITS + 3) if size * 10**places >= 10)
