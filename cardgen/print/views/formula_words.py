"""A formula in a table's cell, as a rulebook would word it."""

import ast
from collections.abc import Callable

from cardgen.rules.formulas.limits import FormulaError
from cardgen.rules.formulas.syntax import parsed

# Each with how tightly it binds.
_SIGNS: dict[type[ast.AST], tuple[str, int]] = {
    ast.Or: (" or ", 1),
    ast.And: (" and ", 2),
    ast.Eq: (" is ", 3),
    ast.NotEq: (" is not ", 3),
    ast.Lt: (" < ", 3),
    ast.LtE: (" ≤ ", 3),
    ast.Gt: (" > ", 3),
    ast.GtE: (" ≥ ", 3),
    ast.In: (" is in ", 3),
    ast.NotIn: (" is not in ", 3),
    ast.BitAnd: (" & ", 4),
    ast.Add: (" + ", 5),
    ast.Sub: (" − ", 5),
    ast.Mult: (" × ", 6),
    ast.Div: (" ÷ ", 6),
    ast.Pow: ("^", 8),
}
_PHRASE, _PRODUCT, _NEGATIVE, _WORD = 0, 6, 7, 9
# By a function's name and how many values it is given: its words, and how tightly they and its values bind.
_CALLS = {
    ("ceil", 1): ("{}, rounded up", _PHRASE, 1),
    ("floor", 1): ("{}, rounded down", _PHRASE, 1),
    ("ceil", 2): ("{}, rounded up to a multiple of {}", _PHRASE, 1),
    ("floor", 2): ("{}, rounded down to a multiple of {}", _PHRASE, 1),
    ("round", 1): ("{}, rounded", _PHRASE, 1),
    ("count", 1): ("number of {}", _PRODUCT + 1, _WORD),
    ("sum", 1): ("total {}", _PRODUCT + 1, _WORD),
    ("min", 2): ("the lesser of {} and {}", _PHRASE, 4),
    ("max", 2): ("the greater of {} and {}", _PHRASE, 4),
    ("if", 2): ("{1} if {0}", _PHRASE, 1),
    ("if", 3): ("{1} if {0}, or else {2}", _PHRASE, 1),
    ("uncited", 1): ("{}", _WORD, _WORD),
}


def formula_words(text: str, name_of: Callable[[str], str]) -> str:
    """What has no plain wording stays as it is written."""
    try:
        return _Wording(text, name_of).of(parsed(text))
    except FormulaError:  # a text in quotes that only starts like a formula
        return text


class _Wording:
    def __init__(self, text: str, name_of: Callable[[str], str]) -> None:
        self._text, self._name_of = text, name_of

    def of(self, node: ast.expr, least: int = _PHRASE) -> str:
        """In brackets if it binds less tightly than `least`."""
        words, binding = self._worded(node)
        return f"({words})" if binding < least else words

    def _worded(self, node: ast.expr) -> tuple[str, int]:
        written = self._text[node.col_offset : node.end_col_offset]
        match node:
            case ast.Name(name):
                return self._name_of(name), _WORD
            case ast.Constant(str(text)):
                return text, _WORD
            case ast.Attribute(ast.Subscript(_, key), column) if not isinstance(key, ast.Tuple):
                return f"{self.of(key, _WORD)} {self._name_of(column)}", _WORD
            case ast.Attribute(owner, column):
                return f"{self.of(owner, _WORD)} {self._name_of(column)}", _WORD
            case ast.Subscript(table, key):
                return f"{self.of(table, _WORD)} for {self.of(key, _WORD)}", _PHRASE
            case ast.UnaryOp(ast.USub(), value):
                return f"−{self.of(value, _WORD)}", _NEGATIVE
            case ast.UnaryOp(ast.Not(), value):
                return f"not {self.of(value, _WORD)}", 2
            case ast.BinOp(left, kind, right) | ast.Compare(left, [kind], [right]) if type(kind) in _SIGNS:
                sign, binding = _SIGNS[type(kind)]
                return self.of(left, _WORD if sign == "^" else binding) + sign + self.of(right, binding + 1), binding
            case ast.BoolOp(kind, values):
                sign, binding = _SIGNS[type(kind)]
                return sign.join(self.of(value, 3) for value in values), binding
            case ast.Call(ast.Name("dice"), [count, ast.Constant(int(sides))]):
                return f"({self.of(count)})d{sides}", _WORD
            case ast.Call(ast.Name(name), values) if (name, len(values)) in _CALLS:
                words, binding, least = _CALLS[name, len(values)]
                return words.format(*(self.of(value, least) for value in values)), binding
            case ast.Call(ast.Name(name), values):
                return f"{name}({', '.join(map(self.of, values))})", _WORD
        return written, _WORD if isinstance(node, ast.Constant | ast.List | ast.Dict) else _PHRASE
