"""Typed text to the values of a data game's fields, tables and claims."""

import re
from typing import Any

from cardgen.read.schema import scalars
from cardgen.read.schema.scalars import Form, Unreadable
from cardgen.read.spelling import quote
from cardgen.rules.formulas.limits import FormulaError
from cardgen.rules.formulas.syntax import parsed, parsed_words
from cardgen.rules.formulas.values import Value, from_data, ratio, roll_of
from cardgen.rules.spans import Reach, ends_of

_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}
_NUMBER = re.compile(r"[-+−–]?([0-9]+([.,][0-9]+)*|\.[0-9]+)")


def value_of(data: Any, form: str = "value") -> Value:
    """What a formula sees of something that one of these forms has read."""
    if isinstance(data, list):
        return [value_of(item, form) for item in data]
    if not isinstance(data, str):
        return from_data(data)
    if form in ("fraction", "value") and (number := ratio(data)) is not None:
        return number
    if form == "dice" or (form == "value" and "d" in data.lower() and roll_of(data).dice):
        return roll_of(data)
    if form == "reach" or (form == "value" and re.fullmatch(r"[0-9]+[-–][0-9]+", data) and ends_of(data)):
        return Reach(_reach(data))
    return data


def any_value(text: str) -> bool | int | float | str:
    """A number or a switch if it looks like one. A fraction, dice and a formula stay as they are written."""
    if text.startswith("="):
        return _formula(text)
    if _NUMBER.fullmatch(text):
        number = scalars.number(text)
        return float(number) if re.search(r"\.0+$", text) else number
    return _SWITCHES.get(text.lower(), text)


def is_other_than_text(text: str) -> bool:
    """Whether `any_value` would take it for a number or a switch."""
    return bool(_NUMBER.fullmatch(text)) or text.lower() in _SWITCHES


def _figure(text: str) -> int | float | str:
    return _formula(text) if text.startswith("=") else _fraction(text)


def _fraction(text: str) -> int | float | str:
    return text if ratio(text) is not None else scalars.number(text)


def _dice(text: str) -> str:
    if len(text) > 40 or not roll_of(text).dice or text[0] in "+-−–":
        advice = "Write dice such as 1d6+3, or a figure such as 3. Words go in another field."
        raise Unreadable(f"{quote(text)} is not dice", advice)
    return re.sub("[-–]", "−", re.sub("[x*]", "×", text.replace(" ", "").lower()))


def _reach(text: str) -> str:
    if not (ends := ends_of(text)):
        raise Unreadable(f"{quote(text)} is not a range", "Write a figure such as 8, or near and far, as in 2-8.")
    return "–".join(filter(None, ends))


def _formula(text: str) -> str:
    try:
        parsed(text)
    except FormulaError as error:
        raise Unreadable(error.message, error.hint) from None
    return text


def _words(text: str) -> str:
    try:
        parsed_words(text)
    except FormulaError as error:
        raise Unreadable(error.message, error.hint) from None
    return text


FORMS: dict[str, Form] = {
    "value": any_value,
    "figure": _figure,
    "fraction": _fraction,
    "dice": _dice,
    "reach": _reach,
    "formula": _formula,
    "words": _words,
}
