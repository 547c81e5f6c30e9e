"""Arithmetic and comparisons. Each refuses values that make no sense together, so that no wrong number comes out."""

import re
from collections.abc import Mapping
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import lru_cache

from cardgen.rules.dice import Dice, Roll
from cardgen.rules.formulas.limits import MOST_DIGITS, MOST_ITEMS, FormulaError, spend
from cardgen.rules.formulas.values import (
    CellText,
    Choice,
    Made,
    Number,
    Value,
    described,
    exact_number,
    is_number,
    words,
)
from cardgen.rules.spans import Reach

_ROOT_DIGITS = 20  # of a root or a logarithm that cannot be exact


class BlankValue(FormulaError):
    """The evaluator replaces its message with one that names what is blank."""


def number(value: Value) -> Number:
    if is_number(value):
        return value
    if isinstance(value, Roll) and value.dice and not value.dice.terms:
        return value.dice.bonus
    if value is None:
        raise BlankValue("a number is needed, but the value is blank", "Test it first with given(…).")
    advice = "Check the formula."
    if isinstance(value, list):
        advice = "Use sum(…), count(…), min(…) or max(…) to get one number from a list."
    elif isinstance(value, bool):
        advice = "Write if(test, 1, 0) to count it."
    elif isinstance(value, CellText):
        advice = f"It is the cell at {value.place}. Write just a figure there, or start a formula with =."
    elif isinstance(value, Reach):
        advice = "Use lowest(…) or highest(…) to get a number from a range."
    elif as_dice(value):
        advice = "Use average(…), lowest(…) or highest(…) to get a number from dice."
    raise FormulaError(f"a number is needed, not {described(value)}", advice)


def whole(value: Value) -> int:
    if (found := number(value)).denominator != 1:
        raise FormulaError(f"a whole number is needed, not {words(found)}", "Use round(…), floor(…) or ceil(…).")
    return int(found)


def listed(value: Value) -> list[Value]:
    """A group stands for its names, as a table does for its rows."""
    if not (value is None or isinstance(value, list | Mapping)):
        raise FormulaError(f"a list is needed, not {described(value)}", "Put [ ] around it to make a list of one.")
    spend(len(value or ()))
    return list(value or ())


def as_dice(value: Value) -> Dice | None:
    return value.dice if isinstance(value, Roll) else value if isinstance(value, Dice) else None


def add(left: Value, right: Value) -> Value:
    if isinstance(left, list) and isinstance(right, list):
        return left + right
    if isinstance(left, Mapping) and isinstance(right, Mapping):
        return (Made if isinstance(left, Made) and isinstance(right, Made) else dict)({**left, **right})
    if _has_dice(left) or _has_dice(right):
        first, second = (as_dice(part) or Dice((), whole(part)) for part in (left, right))
        if len(times := {dice.times for dice in (first, second) if dice.terms or dice.bonus}) > 1:
            raise FormulaError(f"cannot add {first} and {second}", "Add their averages, or join them as text with &.")
        counts = {sides: 0 for _, sides in first.terms + second.terms}
        for count, sides in first.terms + second.terms:
            counts[sides] += count
        return rolled([(count, sides) for sides, count in counts.items()], first.bonus + second.bonus, *times)
    if any(isinstance(part, str) and not isinstance(part, CellText) for part in (left, right)):
        raise FormulaError(f"cannot add {described(left)} and {described(right)}", "Join texts with &.")
    return exact_number(number(left) + number(right))


def subtract(left: Value, right: Value) -> Value:
    return add(left if _has_dice(left) else number(left), -number(right))


def multiply(left: Value, right: Value) -> Value:
    """Dice times a number are that many times as many dice."""
    for one, other in ((left, right), (right, left)):
        if _has_dice(one) and (dice := as_dice(one)):
            times = whole(other)
            return rolled([(count * times, sides) for count, sides in dice.terms], dice.bonus * times, dice.times)
    return exact_number(number(left) * number(right))


def divide(left: Value, right: Value) -> Number:
    if (above := number(left)) is not None and not number(right):
        raise FormulaError(f"{words(above)} is divided by zero", "Test for that first, as in if(b = 0, 0, a / b).")
    return exact_number(Fraction(above) / number(right))


def power(left: Value, right: Value) -> Number:
    """A root is exact where it can be, and otherwise right to 20 digits."""
    base, exponent = Fraction(number(left)), Fraction(number(right))
    if (base == 0 and exponent < 0) or (base < 0 and exponent.denominator > 1):
        raise FormulaError(f"{words(base)} has no power of {words(exponent)}", "Check the formula.")
    digits = max(abs(base.numerator), base.denominator).bit_length() - 1
    if abs(exponent) * digits > 4 * MOST_DIGITS:
        raise FormulaError(f"{words(base)} ^ {words(exponent)} has too many digits", "Check the formula.")
    spend(20)
    if exponent.denominator == 1:
        return exact_number(base ** int(exponent))
    with localcontext(prec=2 * _ROOT_DIGITS):
        return _nearly(_decimal(base) ** _decimal(exponent))


def logarithm(value: Value, base: Value = 10) -> Number:
    if number(value) <= 0 or number(base) <= 1:
        raise FormulaError(f"{words(value)} has no logarithm to base {words(base)}", "Check the formula.")
    spend(20)
    with localcontext(prec=3 * _ROOT_DIGITS):
        return _nearly(_decimal(number(value)).ln() / _decimal(number(base)).ln())


def rolled(terms: list[tuple[int, int]], bonus: int, times: int = 1) -> Dice:
    if len(terms) > 10 or any(not (0 <= count <= MOST_ITEMS and 0 < sides <= MOST_ITEMS) for count, sides in terms):
        raise FormulaError("these dice cannot be rolled", f"Keep to {MOST_ITEMS:,} dice of 1 to {MOST_ITEMS:,} sides.")
    return Dice(tuple(term for term in terms if term[0]), int(exact_number(bonus)), times)


def is_true(value: Value) -> bool:
    """False for the blank, zero, and empty text, lists and groups."""
    return bool(value)


def equal(left: Value, right: Value) -> bool:
    """Capitals make no difference, and nor does writing _ for a space."""
    spend()
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(equal, left, right))
    if isinstance(left, Mapping) and isinstance(right, Mapping):
        return list(left) == list(right) and all(equal(left[name], right[name]) for name in left)
    if any(part is None or isinstance(part, list | Mapping) for part in (left, right)):
        return left is right
    if is_number(left) and is_number(right):
        return left == right
    return key_of(left) == key_of(right)


def less(left: Value, right: Value) -> bool:
    """Choices that are words stand in the order in which they are listed."""
    chosen = next((part for part in (left, right) if isinstance(part, Choice) and isinstance(part, str)), None)
    if chosen is not None and isinstance(left, str) and isinstance(right, str):
        return place_among(left, chosen) < place_among(right, chosen)
    if isinstance(left, str) and isinstance(right, str):
        # The alphabet would put large before small. It is the order only of codes such as A and B.
        if max(len(left), len(right)) > 1:
            advice = "Compare their places in a table or a list, as in position(size, sizes)."
            raise FormulaError(f"{described(left)} and {described(right)} have no order", advice)
        return left.casefold() < right.casefold()
    return number(left) < number(right)


def place_among(value: Value, chosen: Choice) -> int:
    keys = [key_of(other) for other in chosen.among]
    spend(len(keys) // 10)
    if key_of(value) not in keys:
        raise FormulaError(f"{described(value)} is not among the choices", f"They are: {', '.join(keys[:30])}.")
    return keys.index(key_of(value)) + 1


def key_of(value: Value) -> str:
    """Alike for all spellings of one row's name."""
    if isinstance(value, float) or is_number(value):
        return str(exact_number(value))
    text = words(value)
    spend(len(text) // 100)
    return _folded(text)


@lru_cache(maxsize=512)
def _folded(spelling: str) -> str:
    text = " ".join(spelling.replace("_", " ").replace("−", "-").casefold().split())
    return str(Fraction(text)) if re.fullmatch(r"[-+]?[0-9]{1,15}(\.[0-9]{1,15})?", text) else text


def _has_dice(value: Value) -> bool:
    return bool((dice := as_dice(value)) and dice.terms)


def _decimal(value: Number) -> Decimal:
    return Decimal(value.numerator) / Decimal(value.denominator)


def _nearly(value: Decimal) -> Number:
    """Dropping the last digits makes a root such as 8 ^ (1/3) come out exact."""
    with localcontext(prec=_ROOT_DIGITS):
        return exact_number(Fraction(+value))
