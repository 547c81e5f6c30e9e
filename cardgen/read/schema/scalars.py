"""Typed text to numbers, lengths, switches and colours."""

import math
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from cardgen.core.printing import MOST_BACK_OFFSET
from cardgen.read.schema.colors import color_advice, color_code
from cardgen.read.spelling import fold, quote

_FEET_IN_A_METRE = Fraction(10000, 3048)
_SWITCHES = {"true": True, "yes": True, "on": True, "y": True, "false": False, "no": False, "off": False, "n": False}

Form = Callable[[str], Any]


class Unreadable(Exception):
    """Text is not of the form asked for. The reader adds the field and its place."""

    def __init__(self, message: str, hint: str) -> None:
        self.message = message
        self.hint = hint


def number(text: str) -> int | float:
    return _plain(_exact(text))


def integer(text: str) -> int:
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        raise _ambiguous(text, ".")
    # A whole number has no decimals, so here a comma can only group thousands.
    value = _exact(text.replace(",", "") if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", text) else text)
    if value.denominator != 1:
        raise Unreadable(f"{quote(text)} is not a whole number", "Round it up or down.")
    return int(value)


def amount(text: str) -> int | float:
    """A figure that is usually whole, so that a comma before three digits groups thousands."""
    return integer(text) if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", text) else number(text)


def boolean(text: str) -> bool:
    if fold(text) not in _SWITCHES:
        raise Unreadable(f"{quote(text)} is neither true nor false", "Write true or false.")
    return _SWITCHES[fold(text)]


def length(text: str) -> int | float:
    """Feet, from 120, 120 ft, 120' or 36.5 m."""
    found = re.fullmatch(r"([-+]?[\d.,]+)[ -]*(?:(m|met(?:er|re)s?)|ft|feet|foot|['’‘′´])?\.?", text, re.IGNORECASE)
    if not found:
        raise Unreadable(f"{quote(text)} is not a length", "Write feet or metres, as in 120, 120 ft or 36.5 m.")
    value = _exact(found[1])
    # To the nearest foot, since 36.5 m and 36.6 m are both how people write 120 ft.
    return math.floor(value * _FEET_IN_A_METRE + Fraction(1, 2)) if found[2] else _plain(value)


def color(text: str) -> str:
    if code := color_code(text):
        return code
    raise Unreadable(f"{quote(text)} is not a colour", color_advice(text))


def offset(text: str) -> tuple[float, float]:
    """Two distances in millimetres, from "1.5,-2" or, with decimal commas, "1,5; -2"."""
    bare = re.sub("mm", "", text, flags=re.IGNORECASE).strip()
    parts = re.split(r"\s*;\s*|\s*,\s+|\s+" if re.search(r"[;\s]", bare) else ",", bare)
    if len(parts) != 2:
        raise Unreadable(f"{quote(text)} is not two distances", "Write right and down in millimetres, as in 1.5,-2.")
    right, down = map(number, parts)
    if max(abs(right), abs(down)) > MOST_BACK_OFFSET:
        raise Unreadable(f"it is at most {MOST_BACK_OFFSET} mm each way", "Measure it with cardgen calibrate.")
    return right, down


def hex_number(text: str) -> str:
    """A column and a row as four digits, from 0507, 507, 05.07 or 5/7."""
    if found := re.fullmatch(r"(\d{1,2})(\d\d)|(\d{1,2}) ?[./-] ?(\d{1,2})", text, re.ASCII):
        column, row = (int(number) for number in found.groups() if number)
        return f"{column:02}{row:02}"
    raise Unreadable(
        f"{quote(text)} is not a hex's number", 'Write its column and then its row, and list several: ["0507", "0508"].'
    )


def _exact(text: str) -> Fraction:
    digits = re.sub("^[−–]", "-", text)
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", digits):
        raise _ambiguous(text, ",")
    if not re.fullmatch(r"[-+]?(\d{1,15}([.,]\d{0,18})?|\.\d{1,18})", digits, re.ASCII):
        raise Unreadable(f"{quote(text)} is not a number", "Write it in digits alone, at most 15 of them.")
    return Fraction(digits.replace(",", "."))


def _ambiguous(text: str, separator: str) -> Unreadable:
    whole, decimal = text.replace(separator, ""), f"{float(text.replace(',', '.')):g}"
    return Unreadable(f"{quote(text)} is ambiguous: it could mean {whole} or {decimal}", "Write the one you mean.")


def _plain(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


FORMS: dict[str, Form] = {
    "integer": integer,
    "number": number,
    "amount": amount,
    "boolean": boolean,
    "length": length,
    "color": color,
    "offset": offset,
    "hex": hex_number,
}
