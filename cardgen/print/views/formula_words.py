"""A formula in a table's cell, as a rulebook would word it."""

import ast
from collections.abc import Callable
from functools import partial, reduce

from cardgen.language.formats import dice_text, die_text
from cardgen.language.messages import deferred, gettext
from cardgen.language.placeholders import names_in
from cardgen.rules.formulas.limits import FormulaError
from cardgen.rules.formulas.syntax import parsed
from cardgen.rules.formulas.values import is_number
from cardgen.rules.formulas.wording import figure_in_print, looked_up

# Each sign or message, with how tightly it binds.
_SIGNS: dict[type[ast.AST], tuple[str, int]] = {
    ast.Or: (deferred("%(a)s or %(b)s"), 1),
    ast.And: (deferred("%(a)s and %(b)s"), 2),
    ast.Eq: (deferred("%(a)s is %(b)s"), 3),
    ast.NotEq: (deferred("%(a)s is not %(b)s"), 3),
    ast.Lt: (" < ", 3),
    ast.LtE: (" ≤ ", 3),
    ast.Gt: (" > ", 3),
    ast.GtE: (" ≥ ", 3),
    ast.In: (deferred("%(a)s is in %(b)s"), 3),
    ast.NotIn: (deferred("%(a)s is not in %(b)s"), 3),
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
    ("ceil", 1): (deferred("%(a)s, rounded up"), _PHRASE, 1),
    ("floor", 1): (deferred("%(a)s, rounded down"), _PHRASE, 1),
    ("ceil", 2): (deferred("%(a)s, rounded up to a multiple of %(b)s"), _PHRASE, 1),
    ("floor", 2): (deferred("%(a)s, rounded down to a multiple of %(b)s"), _PHRASE, 1),
    ("round", 1): (deferred("%(a)s, rounded"), _PHRASE, 1),
    ("count", 1): (deferred("number of %(a)s"), _PRODUCT + 1, _WORD),
    ("sum", 1): (deferred("total %(a)s"), _PRODUCT + 1, _WORD),
    ("min", 2): (deferred("the lesser of %(a)s and %(b)s"), _PHRASE, 4),
    ("max", 2): (deferred("the greater of %(a)s and %(b)s"), _PHRASE, 4),
    ("if", 2): (deferred("%(b)s if %(a)s"), _PHRASE, 1),
    ("if", 3): (deferred("%(b)s if %(a)s, or else %(c)s"), _PHRASE, 1),
    ("uncited", 1): ("%(a)s", _WORD, _WORD),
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
                return looked_up(text), _WORD
            case ast.Constant(value) if not isinstance(value, bool | None):
                return figure_in_print(written) if is_number(value) else dice_text(written), _WORD
            case ast.Attribute(ast.Subscript(_, key), column) if not isinstance(key, ast.Tuple):
                return self._part(key, column), _WORD
            case ast.Attribute(owner, column):
                return self._part(owner, column), _WORD
            case ast.Subscript(table, key):
                # Translators: In a formula, the figure that a table gives for a row.
                return gettext("%(table)s for %(row)s", table=self.of(table, _WORD), row=self.of(key, _WORD)), _PHRASE
            case ast.UnaryOp(ast.USub(), value):
                return f"−{self.of(value, _WORD)}", _NEGATIVE
            case ast.UnaryOp(ast.Not(), value):
                return gettext("not %(a)s", a=self.of(value, _WORD)), 2
            case ast.BinOp(left, kind, right) | ast.Compare(left, [kind], [right]) if type(kind) in _SIGNS:
                sign, binding = _SIGNS[type(kind)]
                first = self.of(left, _WORD if sign == "^" else binding)
                return _linked(sign, first, self.of(right, binding + 1)), binding
            case ast.BoolOp(kind, values):
                sign, binding = _SIGNS[type(kind)]
                return reduce(partial(_linked, sign), (self.of(value, 3) for value in values)), binding
            case ast.Call(ast.Name("dice"), [count, ast.Constant(int(sides))]):
                return f"({self.of(count)})" + die_text(sides), _WORD
            case ast.Call(ast.Name(name), values) if (name, len(values)) in _CALLS:
                words, binding, least = _CALLS[name, len(values)]
                return gettext(
                    words, **dict(zip("abc", (self.of(own, least) for own in values), strict=False))
                ), binding
            case ast.Call(ast.Name(name), values):
                return f"{name}({', '.join(map(self.of, values))})", _WORD
        return written, _WORD if isinstance(node, ast.Constant | ast.List | ast.Dict) else _PHRASE

    def _part(self, owner: ast.expr, column: str) -> str:
        # Translators: In a formula, a figure that belongs to something, as in "hull tons" for the tons of the hull.
        return gettext("%(owner)s %(figure)s", owner=self.of(owner, _WORD), figure=self._name_of(column))


def _linked(sign: str, first: str, second: str) -> str:
    return gettext(sign, a=first, b=second) if names_in(sign) else first + sign + second
