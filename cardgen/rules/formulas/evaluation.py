"""Working a formula out, and showing it with its values filled in."""

import ast
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from functools import partial
from typing import Protocol

from cardgen.read.spelling import quote
from cardgen.rules.formulas import operators
from cardgen.rules.formulas.functions import FUNCTIONS, counted
from cardgen.rules.formulas.limits import FormulaError, spend
from cardgen.rules.formulas.lookups import NoRow, look_up, part_of, row_name
from cardgen.rules.formulas.operators import BlankValue, equal, is_true, less, listed, number
from cardgen.rules.formulas.syntax import Formula
from cardgen.rules.formulas.texts import message_in_print, pieces_of
from cardgen.rules.formulas.values import Made, Value, is_number, within_limit, words
from cardgen.rules.formulas.wording import has_words, with_wording, worded

_LONGEST_FILLING = 120  # characters; a longer value keeps its name in the working
_FILLED_IN = (ast.Name, ast.Attribute, ast.Subscript, ast.GeneratorExp, ast.ListComp)
_OPERATORS: dict[type, Callable[[Value, Value], Value]] = {
    ast.Add: operators.add,
    ast.Sub: operators.subtract,
    ast.Mult: operators.multiply,
    ast.Div: operators.divide,
    ast.Pow: operators.power,
    ast.Eq: equal,
    ast.NotEq: lambda left, right: not equal(left, right),
    ast.Lt: less,
    ast.Gt: lambda left, right: less(right, left),
    ast.LtE: lambda left, right: not less(right, left),
    ast.GtE: lambda left, right: not less(left, right),
    ast.In: lambda item, holder: _contains(holder, item),
    ast.NotIn: lambda item, holder: not _contains(holder, item),
}
Locals = Mapping[str, Value]  # the items that `for` has reached


class Scope(Protocol):
    """Where a formula stands: among a definition's fields and stats, or among an item's."""

    def named(self, name: str, /) -> Value: ...

    def shown(self, name: str, /) -> str:
        """A field or a stat in its own format, with its wording."""

    def uncited(self) -> AbstractContextManager[None]:
        """What is read meanwhile does not count among the sources of the stat."""


class Evaluation:
    """One formula in one scope. Making it raises FormulaError, or TooMuchWork."""

    def __init__(self, formula: Formula, scope: Scope) -> None:
        self._formula = formula
        self._scope = scope
        self._seen: dict[ast.expr, Value] = {}
        self.value = self._of(formula.tree, {})

    @property
    def steps(self) -> list[str]:
        """The formula, and the same with a value in place of each name and look-up that was used."""
        text, filled, position = self._formula.text, "", 0
        for node in sorted(self._seen, key=lambda node: (node.col_offset, -(node.end_col_offset or 0))):
            if node.col_offset >= position and (filling := _filling(self._seen[node])):
                is_bracketed = isinstance(node, ast.GeneratorExp)
                filled += text[position : node.col_offset] + (f"({filling[1:-1]})" if is_bracketed else filling)
                position = node.end_col_offset or 0
        filled += text[position:]
        steps = (" ".join(step.removeprefix("=").split()) for step in (text, filled))
        return list(dict.fromkeys(steps))

    @property
    def working(self) -> str:
        return " = ".join(self.steps)

    def _of(self, node: ast.expr, local: Locals) -> Value:
        spend()
        value = self._worked_out(node, local)
        if isinstance(value, list | dict) and not isinstance(node, ast.Name):
            _weigh(value)
        if not local and isinstance(node, _FILLED_IN):
            self._seen[node] = value
        return value

    def _worked_out(self, node: ast.expr, local: Locals) -> Value:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return local[name] if name in local else self._scope.named(name)
            case ast.Attribute(holder, name):
                return part_of(self._of(holder, local), name)
            case ast.Subscript(holder, key):
                found = self._of(holder, local)
                for step in key.elts if isinstance(key, ast.Tuple) else [key]:
                    found = look_up(found, self._of(step, local))
                return found
            case ast.JoinedStr() | ast.BinOp(_, ast.BitAnd()):
                pieces = [self._piece(own, local, isinstance(node, ast.JoinedStr)) for own in pieces_of(node)]
                english = within_limit("".join(text for _, text in pieces))
                return with_wording(english, lambda: message_in_print(node, pieces))
            case ast.BinOp(left, sign, right):
                return self._applied(_OPERATORS[type(sign)], [left, right], local)
            case ast.Compare(left, signs, rights):
                pairs = zip(signs, [left, *rights], rights, strict=False)
                return all(self._applied(_OPERATORS[type(sign)], pair, local) for sign, *pair in pairs)
            case ast.UnaryOp(ast.Not(), operand):
                return not is_true(self._of(operand, local))
            case ast.UnaryOp(sign, operand):
                factor = -1 if isinstance(sign, ast.USub) else 1
                return self._applied(lambda value: factor * number(value), [operand], local)
            case ast.BoolOp(sign, operands):
                return self._called("or" if isinstance(sign, ast.Or) else "and", operands, local)
            case ast.IfExp(test, if_so, if_not):
                return self._called("if", [test, if_so, if_not], local)
            case ast.Call(ast.Name(name), arguments):
                return self._called(name, arguments, local)
        return self._collected(node, local)

    def _collected(self, node: ast.expr, local: Locals) -> Value:
        match node:
            case ast.List(items) | ast.Tuple(items):
                return [self._of(item, local) for item in items]
            case ast.Dict(names, parts):
                pairs = zip(names, parts, strict=True)
                return _group((self._of(name, local), self._of(part, local)) for name, part in pairs if name)
            case ast.DictComp(name, part, loops):
                return _group((self._of(name, own), self._of(part, own)) for own in self._rounds(loops, local))
        assert isinstance(node, ast.GeneratorExp | ast.ListComp)
        return [self._of(node.elt, own) for own in self._rounds(node.generators, local)]

    def _rounds(self, loops: list[ast.comprehension], local: Locals) -> Iterator[Locals]:
        if not loops:
            yield local
            return
        name = loops[0].target
        assert isinstance(name, ast.Name)
        for item in listed(self._of(loops[0].iter, local)):
            inner = {**local, name.id: item}
            if all(is_true(self._of(test, inner)) for test in loops[0].ifs):
                yield from self._rounds(loops[1:], inner)

    def _called(self, name: str, arguments: list[ast.expr], local: Locals) -> Value:
        values = (self._of(argument, local) for argument in arguments)
        if name == "if":
            taken = arguments[1:2] if is_true(next(values)) else arguments[2:]
            return self._of(taken[0], local) if taken else None
        if name == "given":
            return self._allowing_none(arguments[0], local) is not None
        if name == "or":
            found = (self._allowing_none(argument, local) for argument in arguments[:-1])
            return next(filter(is_true, found), None) or self._of(arguments[-1], local)
        if name == "and":
            value = None
            for value in values:
                if not is_true(value):
                    break
            return value
        if name == "first":
            return next((item for own in arguments for item in self._one_by_one(own, local) if item is not None), None)
        if name == "uncited":
            with self._scope.uncited():
                return next(values)
        return self._applied(FUNCTIONS[name], arguments, local)

    def _allowing_none(self, node: ast.expr, local: Locals) -> Value:
        """Where the formula says what to do with a blank, a look-up that finds nothing gives one."""
        try:
            return self._of(node, local)
        except NoRow:
            if not isinstance(node, ast.Subscript | ast.Attribute):
                raise
            return None

    def _one_by_one(self, node: ast.expr, local: Locals) -> Iterator[Value]:
        """So that the rows after the one that is found are not read, and are not among a stat's sources."""
        if isinstance(node, ast.GeneratorExp):
            yield from (self._of(node.elt, own) for own in self._rounds(node.generators, local))
        else:
            yield from value if isinstance(value := self._allowing_none(node, local), list) else [value]

    def _applied(self, function: Callable[..., Value], arguments: list[ast.expr], local: Locals) -> Value:
        values = [self._of(argument, local) for argument in arguments]
        try:
            return function(*values)
        except BlankValue:
            if not (
                blank := next((node for node, value in zip(arguments, values, strict=True) if value is None), None)
            ):
                raise
            text = self._formula.text[blank.col_offset : blank.end_col_offset]
            advice = f"Give it a value or a default, or write ({text} or 0) in the formula."
            raise FormulaError(f"{quote(text)} is blank", advice) from None

    def _piece(self, node: ast.expr, local: Locals, is_in_braces: bool) -> tuple[Value, str]:
        """A value, and its words. In braces, a name gives its figure as that prints, also where it is counted."""
        match node:
            case ast.Constant(str(text)):
                return text, text
            case ast.Name(name) if is_in_braces:
                return self._of(node, local), self._scope.shown(name)
            case ast.Call(ast.Name("counted"), [ast.Name(name), *_]) if is_in_braces:
                figure = self._scope.shown(name)
                count = partial(counted, figure="" if has_words(figure) else figure)
                return (text := self._applied(count, node.args, local)), text
        return (value := self._of(node, local)), worded(value)


def _group(pairs: Iterator[tuple[Value, Value]]) -> Made:
    group = Made()
    for name, part in pairs:
        if (earlier := group.setdefault(worded(name), part)) is not part and not equal(earlier, part):
            raise FormulaError(f"a group has two values for {quote(words(name))}", "Add them up, or name them apart.")
    return group


def _contains(holder: Value, item: Value) -> bool:
    if isinstance(holder, str):
        return words(item).casefold() in holder.casefold()
    if isinstance(holder, Mapping):
        return item is not None and row_name(holder, item) is not None
    return any(equal(item, other) for other in listed(holder))


def _weigh(value: Value) -> None:
    """A list that holds another twice costs as much as a copy would, so that none can grow without bound."""
    for part in value.values() if isinstance(value, dict) else value:
        spend()
        if isinstance(part, list | dict):
            _weigh(part)


def _filling(value: Value) -> str:
    if isinstance(value, list) and not any(isinstance(item, list | Mapping) for item in value):
        text = f"[{', '.join(map(_filling, value[:_LONGEST_FILLING]))}]"
    elif isinstance(value, list | Mapping):
        text = ""
    elif is_number(value):
        text = f"({words(value, 'plain')})" if value < 0 else words(value, "plain")
    elif isinstance(value, bool) or value is None:
        text = "blank" if value is None else str(value).lower()
    else:
        text = f'"{value}"' if isinstance(value, str) else words(value)
    return text if len(text) <= _LONGEST_FILLING else ""
