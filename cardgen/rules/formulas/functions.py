"""The functions that a formula may call. Those that must not work out all their arguments are in evaluation.py."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cmp_to_key, reduce
from inspect import Parameter, signature

from cardgen.read.spelling import nearest as nearest_word
from cardgen.read.spelling import sentence, suggest
from cardgen.rules.arithmetic import nearest
from cardgen.rules.dice import Dice, Roll
from cardgen.rules.formulas import lookups
from cardgen.rules.formulas.limits import MOST_ITEMS, FormulaError, spend
from cardgen.rules.formulas.operators import (
    add,
    as_dice,
    divide,
    equal,
    less,
    listed,
    logarithm,
    number,
    place_among,
    power,
    rolled,
    whole,
)
from cardgen.rules.formulas.texts import counted_in_print
from cardgen.rules.formulas.values import Choice, Number, Value, described, exact_number, roll_of, within_limit, words
from cardgen.rules.formulas.wording import joined, reworded, with_wording, worded
from cardgen.rules.spans import Reach

_MOST_DECIMALS = 9
_ORDER = cmp_to_key(lambda left, right: less(right, left) - less(left, right))


def _all_of(values: tuple[Value, ...]) -> list[Value]:
    """The items of lists and the values of groups, with the other arguments. Blanks are left out."""
    found = []
    for value in values:
        spend()
        if isinstance(value, list | Mapping):
            found += _all_of(tuple(value.values() if isinstance(value, Mapping) else value))
        elif value is not None:
            found.append(value)
    return found


def _round(value: Value, decimals: Value = 0) -> Number:
    if number(decimals).denominator != 1:
        advice = f"To round to a multiple, write round(x / {words(decimals)}) * {words(decimals)}."
        raise FormulaError(f"round(…) takes a number of decimals, not {words(decimals)}", advice)
    scale = power(10, whole(decimals))
    return divide(nearest(number(value) * scale), scale)


def _stepped(rounding: Callable[[Number], int]) -> Callable[..., Number]:
    return lambda value, step=1: exact_number(rounding(divide(value, step)) * number(step))


def _count(items: Value, *wanted: Value) -> int:
    """Of all that are neither blank nor false, or of those that equal what is wanted."""
    if wanted:
        return sum(any(equal(item, one) for one in wanted) for item in listed(items))
    return sum(item is not None and item is not False for item in listed(items))


def _average(first: Value, *others: Value) -> Value:
    values = [_mean(value) for value in _all_of((first, *others))]
    return divide(sum(values), len(values)) if values else None


def _mean(value: Value) -> Number:
    dice = as_dice(value)
    return Fraction(dice.maximum + dice.minimum, 2) if dice else number(value)


def _end(value: Value, *, is_top: bool) -> Number:
    if isinstance(value, Reach):
        return value.far if is_top else value.near
    dice = as_dice(value)
    return (dice.maximum if is_top else dice.minimum) if dice else number(value)


def _numbers(first: Value, last: Value) -> list[int]:
    if whole(last) - whole(first) >= MOST_ITEMS:
        raise FormulaError(f"numbers(…) gives at most {MOST_ITEMS:,} numbers", "Check its two ends.")
    return list(range(whole(first), whole(last) + 1))


def _unique(items: Value) -> list[Value]:
    found: list[Value] = []
    for item in listed(items):
        found += [] if any(equal(item, other) for other in found) else [item]
    return found


def _runs(results: Value) -> list[Value]:
    """One result for each face of a die, with like neighbours joined."""
    runs: list[Value] = []
    for face, result in enumerate(listed(results), 1):
        if runs and equal(runs[-1]["result"], result):
            runs[-1]["faces"].append(face)
        else:
            runs.append({"faces": [face], "result": result})
    return runs


def _sort(items: Value, by: Value = None) -> list[Value]:
    own = listed(items)
    if len(keys := own if by is None else listed(by)) != len(own):
        raise FormulaError("sort(…) needs one value to sort by for each item", "Give two lists of the same length.")
    spend(10 * len(own))
    is_words = all(isinstance(key, str) and not isinstance(key, Choice) for key in keys)
    ranks = [key.casefold() if is_words else _ORDER(key) for key in keys]
    return [own[index] for index in sorted(range(len(own)), key=ranks.__getitem__)]


def _position(value: Value, among: Value = None) -> Value:
    if among is not None:
        return next((place for place, item in enumerate(listed(among), 1) if equal(item, value)), None)
    if value is not None and not isinstance(value, Choice):
        raise FormulaError(f"{described(value)} is not one of a field's choices", "Write position(value, list).")
    return None if value is None else place_among(value, value)


def _has(table: Value, key: Value, *further: Value) -> bool:
    for step in (key, *further):
        if table is None or step is None or (name := lookups.row_name(table, step)) is None:
            return False
        table = table[name]
    return True


def _join(items: Value, separator: Value = ", ") -> str:
    parts = [text for item in listed(items) if item is not False and (text := worded(item))]
    within_limit(words(separator) * len(parts))
    return joined(worded(separator), parts)


def counted(count: Value, noun: Value, plural: Value = None, *, figure: str = "") -> str:
    """`figure` is how the count prints, if not as a bare number."""
    amount, nouns = number(count), (worded(noun), worded(plural) or worded(words(noun) + "s"))
    figure = figure or worded(amount)
    english = f"{figure} {nouns[amount != 1]}"
    return with_wording(english, lambda: counted_in_print(amount, figure, *nouns))


def _fixed(value: Value, decimals: Value) -> str:
    if not 0 <= whole(decimals) <= _MOST_DECIMALS:
        raise FormulaError(f"fixed(…) cannot give {words(decimals)} decimals", f"Ask for 0 to {_MOST_DECIMALS}.")
    return worded(number(value), decimals=whole(decimals))


def _reach(first: Value, last: Value = None) -> Reach | None:
    ends = [whole(end) for end in (first, last) if end is not None]
    if ends and not 0 <= ends[0] <= ends[-1]:
        raise FormulaError(f"{words(ends)} is not a range", "Give the near end first, and no end below 0.")
    return Reach("–".join(map(str, ends))) if ends else None


def _dice(count: Value, sides: Value = None) -> Dice | Roll | None:
    """From a count and the sides, or from text."""
    if sides is not None:
        return rolled([(whole(count), whole(sides))], 0)
    return None if count is None else roll_of(words(count))


def _number(text: Value) -> int | None:
    digits = words(text)
    return int(digits) if digits.isdecimal() and len(digits) <= 15 else None


FUNCTIONS: dict[str, Callable[..., Value]] = {
    # Numbers.
    "min": lambda first, *others: min(_all_of((first, *others)), key=_ORDER, default=None),
    "max": lambda first, *others: max(_all_of((first, *others)), key=_ORDER, default=None),
    "sum": lambda first, *others: reduce(add, _all_of((first, *others)), 0),
    "average": _average,
    "floor": _stepped(math.floor),
    "ceil": _stepped(math.ceil),
    "round": _round,
    "abs": lambda value: abs(number(value)),
    "mod": lambda value, by: exact_number(number(value) - math.floor(divide(value, by)) * number(by)),
    "sqrt": lambda value: power(value, Fraction(1, 2)),
    "log": logarithm,
    # Tests.
    "given": lambda value: value is not None,
    "any": lambda tests: any(listed(tests)),
    "all": lambda tests: all(listed(tests)),
    # Tables and lists.
    "band": lookups.band,
    "has": _has,
    "position": _position,
    "count": _count,
    "numbers": _numbers,
    "unique": _unique,
    "sort": _sort,
    "runs": _runs,
    # Dice and ranges.
    "dice": _dice,
    "reach": _reach,
    "lowest": lambda value: _end(value, is_top=False),
    "highest": lambda value: _end(value, is_top=True),
    # Text.
    "join": _join,
    "counted": counted,
    "fixed": _fixed,
    "signed": lambda value: worded(number(value), "signed"),
    "sentence": lambda text: reworded(worded(text), sentence),
    "number": _number,
    "nearest": lambda word, known: nearest_word(words(word), _known_words(known)),
    "suggestion": lambda word, known: suggest(words(word), _known_words(known)),
}
# The least and the most arguments of those that the evaluator itself works out.
LAZY = {"if": (2, 3), "and": (1, math.inf), "or": (1, math.inf), "first": (1, math.inf), "uncited": (1, 1)}


def arguments_of(name: str) -> tuple[int, float]:
    """The least and the most that a function takes."""
    if name in LAZY:
        return LAZY[name]
    parameters = [own for own in signature(FUNCTIONS[name]).parameters.values() if own.kind is not own.KEYWORD_ONLY]
    fixed = [own for own in parameters if own.kind is not Parameter.VAR_POSITIONAL]
    return sum(own.default is own.empty for own in fixed), len(fixed) if len(fixed) == len(parameters) else math.inf


def _known_words(known: Value) -> list[str]:
    spend(50 * len(listed(known)))
    return [words(word)[:100] for word in listed(known)]
