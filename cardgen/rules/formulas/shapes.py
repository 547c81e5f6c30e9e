"""Finding a formula's unknown names when its game is loaded, before any definition uses it.

The formula is walked as if it were worked out, with a shape in place of each value. A shape knows only what parts a
value has, and not whether it is a number or text.
"""

import ast
import math
from collections.abc import Callable, Mapping, Sequence

from cardgen.read.spelling import nearest, quote, suggest
from cardgen.rules.formulas.functions import FUNCTIONS, LAZY, arguments_of
from cardgen.rules.formulas.limits import FormulaError, spend
from cardgen.rules.formulas.operators import key_of

# Other names that spreadsheets and rulebooks use.
_SYNONYMS = {
    "ceiling": "ceil",
    "roundup": "ceil",
    "rounddown": "floor",
    "int": "floor",
    "len": "count",
    "countif": "count",
    "sumif": "sum",
    "avg": "average",
    "mean": "average",
    "lookup": "band",
    "vlookup": "band",
}


class Shape:
    """As it stands, a value of which nothing is known."""

    def part(self, name: str) -> "Shape":
        """For `value.name`. Raises FormulaError if it cannot have one."""
        return UNKNOWN

    def row(self) -> "Shape":
        """For `value[key]`."""
        return UNKNOWN

    def item(self) -> "Shape":
        """For `for item in value`."""
        return UNKNOWN

    def compare(self, word: str) -> None:
        """Raises FormulaError if it can never equal or hold this text."""


UNKNOWN = Shape()


class Single(Shape):
    def __init__(self, name: str) -> None:
        self._name = name

    def part(self, name: str) -> Shape:
        advice = "Only a group, a list, or a field with choices from a table has parts."
        advice = f"Did you mean {name}({self._name})?" if name in FUNCTIONS else advice
        raise FormulaError(f"{self._name} has no {quote(name)}", advice)


class Chosen(Shape):
    """A field with choices. A test for a misspelt one would be false without a word."""

    def __init__(self, name: str, choices: Sequence[object], row: Shape) -> None:
        self._name = name
        self._choices = list(map(str, choices))
        self.row_shape = row

    def part(self, name: str) -> Shape:
        return self.row_shape.part(name)

    def row(self) -> Shape:
        return self.row_shape.row()

    def compare(self, word: str) -> None:
        if key_of(word) not in map(key_of, self._choices):
            raise FormulaError(f"{self._name} can never be {quote(word)}", suggest(word, self._choices))


class ListOf(Shape):
    def __init__(self, item: Shape) -> None:
        self._item = item

    def part(self, name: str) -> Shape:
        part = self._item.part(name)
        return part if isinstance(part, ListOf) else ListOf(part)

    def row(self) -> Shape:
        return self._item

    def item(self) -> Shape:
        return self._item

    def compare(self, word: str) -> None:
        self._item.compare(word)


class Group(Shape):
    """Its parts are made only when they are asked for, since one may be a stat whose formula is still to be walked."""

    def __init__(self, title: str, parts: Mapping[str, Callable[[], Shape]]) -> None:
        self.title = title
        self.parts = parts

    def part(self, name: str) -> Shape:
        found = name if name in self.parts else next((own for own in self.parts if key_of(own) == key_of(name)), None)
        if found is None:
            advice = suggest(name, self.parts) if self.parts else "It has no parts."
            raise FormulaError(f"{self.title} has no {quote(name)}", advice)
        return self.parts[found]()


def shape_of(node: ast.expr, named: Callable[[str], Shape]) -> Shape:
    """Raises FormulaError for the first name, part or function that is not known."""
    spend()
    match node:
        case ast.Name(name):
            return named(name)
        case ast.Attribute(holder, name):
            return shape_of(holder, named).part(name)
        case ast.Subscript(holder, key):
            found = shape_of(holder, named)
            for step in key.elts if isinstance(key, ast.Tuple) else [key]:
                shape_of(step, named)
                word = step.value if isinstance(step, ast.Constant) else None
                found = found.part(word) if isinstance(word, str) else found.row()
            return found
        case ast.GeneratorExp(result, loops) | ast.ListComp(result, loops):
            return ListOf(shape_of(result, _within(loops, named)))
        case ast.DictComp(name, result, loops):
            inner = _within(loops, named)
            shape_of(name, inner)
            shape_of(result, inner)
            return UNKNOWN
        case ast.Compare(left, [sign], [right]):
            for one, other in ((left, right), (right, left)):
                shape = shape_of(one, named)
                is_within_text = one is right and isinstance(sign, ast.In | ast.NotIn) and isinstance(shape, Chosen)
                for text in other.elts if isinstance(other, ast.List | ast.Tuple) else [other]:
                    if isinstance(text, ast.Constant) and isinstance(text.value, str) and not is_within_text:
                        shape.compare(text.value)
            return UNKNOWN
        case ast.Call(ast.Name(name), arguments):
            _check_call(name, len(arguments))
            first, *_ = (shape_of(argument, named) for argument in arguments)
            for sought in arguments[1 : 2 if name == "has" else None] if name in ("count", "has") else ():
                if isinstance(sought, ast.Constant) and isinstance(sought.value, str):
                    first.compare(sought.value)
            return first.row() if name == "band" else first if name in ("unique", "sort", "uncited") else UNKNOWN
    for part in ast.iter_child_nodes(node):
        if isinstance(part, ast.expr):
            shape_of(part, named)
    return UNKNOWN


def _within(loops: list[ast.comprehension], outer: Callable[[str], Shape]) -> Callable[[str], Shape]:
    local: dict[str, Shape] = {}

    def named(name: str) -> Shape:
        return local[name] if name in local else outer(name)

    for loop in loops:
        assert isinstance(loop.target, ast.Name)
        local[loop.target.id] = shape_of(loop.iter, named).item()
        for test in loop.ifs:
            shape_of(test, named)
    return named


def _check_call(name: str, given: int) -> None:
    if name not in (known := [*FUNCTIONS, *LAZY]):
        close = nearest(name, [*known, *_SYNONYMS])
        advice = (
            f"Did you mean '{_SYNONYMS.get(close, close)}'?" if close else f"Choose from: {', '.join(sorted(known))}."
        )
        raise FormulaError(f"there is no function {quote(name)}", f"{advice} A table is looked up as in table[key].")
    least, most = arguments_of(name)
    if not least <= given <= most:
        takes = str(least) if least == most else f"at least {least}" if most == math.inf else f"{least} to {most}"
        advice = "Check its commas and brackets."
        raise FormulaError(
            f"{name}(…) takes {takes} value{'' if takes in ('1', 'at least 1') else 's'}, not {given}", advice
        )
