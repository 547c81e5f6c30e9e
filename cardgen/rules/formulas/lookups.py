"""Finding a row of a table, a part of a group, or an item of a list."""

import re
from collections.abc import Mapping
from fractions import Fraction

from cardgen.core.record import Record
from cardgen.read.spelling import quote, suggest
from cardgen.rules.formulas.limits import FormulaError, spend
from cardgen.rules.formulas.operators import key_of, number, whole
from cardgen.rules.formulas.values import Choice, Made, Number, Value, described, is_number, words

_FIGURE = r"(-?[0-9]{1,15}(?:\.[0-9]{1,15})?)"
_BANDS = {
    "between": re.compile(rf"{_FIGURE} ?(?:-|–|to|\.\.) ?{_FIGURE}"),
    "up to": re.compile(rf"(?:up to|<=|≤) ?{_FIGURE}|{_FIGURE} or (?:less|fewer)"),
    "under": re.compile(rf"(?:under|below|<) ?{_FIGURE}"),
    "from": re.compile(rf"(?:from|>=|≥) ?{_FIGURE}|{_FIGURE} ?(?:\+|or more)"),
    "over": re.compile(rf"(?:over|above|>) ?{_FIGURE}"),
    "exactly": re.compile(_FIGURE),
}


class NoRow(FormulaError):
    """A formula may allow for it, as in `table[key] or 0`."""


class _Band(Record):
    """A row's name that stands for a run of numbers, such as "300 to 1000" or "over 2000"."""

    name: Value
    kind: str
    ends: list[Fraction]

    def holds(self, value: Number) -> bool:
        low, high = self.ends[0], self.ends[-1]
        tests = {"up to": value <= high, "under": value < high, "from": value >= low, "over": value > low}
        return tests.get(self.kind, low <= value <= high)


def part_of(value: Value, name: str) -> Value:
    """`value.name`. A choice has its row's columns, and a list has that part of each of its items."""
    if isinstance(value, Choice) and value.row:
        value = value.row()
    if isinstance(value, list):
        spend(len(value))
        parts = (part_of(item, name) for item in value)
        return [own for part in parts for own in (part if isinstance(part, list) else [part])]
    if isinstance(value, Mapping):
        if (found := _name_in(value, name)) is not None:
            return value[found]
        if isinstance(value, Made) and value:
            raise _no_row(value, name)
        return None if getattr(value, "counted_rows", None) is None else _counted(value, name)
    if value is not None:
        advice = "To look it up in another table, write table[value]."
        raise FormulaError(f"{described(value)} has no {quote(name)}", advice)
    return None


def look_up(holder: Value, key: Value) -> Value:
    """`holder[key]`. A row or a cell that is missing is an error, and never a zero."""
    if isinstance(holder, Choice) and holder.row:
        holder = holder.row()
    if holder is None or key is None:
        return None
    if isinstance(holder, list):
        if not 1 <= whole(key) <= len(holder):
            raise FormulaError(f"there is no item {key} in a list of {len(holder)}", "Items count from 1.")
        return holder[whole(key) - 1]
    if (found := row_name(holder, key)) is None:
        if _name_in(getattr(holder, "counted_rows", None) or {}, key) is not None:
            return 0
        raise _no_row(holder, key)
    return holder[found]


def row_name(table: Value, key: Value) -> Value:
    """The name of the row for this key, or None. A number finds a band that holds it, and a house rule's first."""
    if not isinstance(table, Mapping):
        raise FormulaError(f"nothing can be looked up in {described(table)}", "Name a table before the [ ].")
    if (found := _name_in(table, key)) is not None or not is_number(key):
        return found
    held = [band for band in _bands(table) if band.holds(key)]
    if all(band.kind != "between" for band in held):  # of "over 10" and "over 100", the nearer is meant
        held.sort(key=lambda band: abs(key - band.ends[0]))
    else:
        held.sort(key=lambda band: band.name not in getattr(table, "new_rows", ()))
    return held[0].name if held else None


def band(table: Value, key: Value) -> Value:
    """As a spreadsheet's LOOKUP: a row that is named by one number holds everything from there up to the next."""
    key = number(key)
    if (found := row_name(table, key)) is not None:
        return table[found]
    if not (below := [own for own in _bands(table) if own.kind == "exactly" and own.ends[0] <= key]):
        raise _no_row(table, key)
    return table[max(below, key=lambda own: own.ends).name]


def _counted(group: Value, name: str) -> Value:
    """A group of counts has 0 of a row that it leaves out. It has its rows' columns, as a list of them would."""
    if _name_in(group.counted_rows, name) is not None:
        return 0
    spend(sum(group.values()))
    return [cell for row in group for cell in [part_of(row, name)] * group[row]]


def _name_in(group: Mapping[Value, Value], key: Value) -> Value:
    if isinstance(key, str | int) and not isinstance(key, bool) and str(key) in group:
        return str(key)
    wanted = key_of(key)
    return next((name for name in group if key_of(name) == wanted), None)


def _bands(table: Mapping[Value, Value]) -> list[_Band]:
    spend(len(table))
    texts = ((name, re.sub(r"(?<=\d),(?=\d{3})", "", str(name).lower().replace("−", "-"))) for name in table)
    return [
        _Band(name, kind, [Fraction(end) for end in found.groups() if end])
        for name, text in texts
        for kind, pattern in _BANDS.items()
        if (found := pattern.fullmatch(text))
    ]


def _no_row(table: Mapping[Value, Value], key: Value) -> NoRow:
    names, title = [str(name) for name in table], getattr(table, "title", "the group")
    advice = f"It has: {', '.join(names[:30])}{', …' if names[30:] else '.'}" if names else "It is empty."
    return NoRow(
        f"{title}{',' * (', at ' in title)} has nothing for {quote(words(key))}",
        suggest(key, names) if isinstance(key, str) and names else advice,
    )
