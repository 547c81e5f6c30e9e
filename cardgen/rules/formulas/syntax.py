"""A formula's text to a tree.

Python's parser finds the structure, but it never sees the user's words: each name, number and text is replaced by a
placeholder first. So a field may be called `class`, 0.1 stays exact, and nothing is ever compiled or run.
"""

import ast
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from cardgen.core.problems import Location
from cardgen.core.record import Record
from cardgen.read.spelling import quote
from cardgen.rules.dice import Dice
from cardgen.rules.formulas.limits import MOST_CHARACTERS, MOST_DEPTH, FormulaError
from cardgen.rules.formulas.values import Value, exact_number

NAME = r"[^\W\d]\w*"
_TOKEN = re.compile(
    rf"""\s*(?:(?P<text>"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’)
    |(?P<dice>[0-9]{{1,4}}[dD][0-9]{{1,3}}\b)
    |(?P<number>(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)%?)
    |(?P<name>{NAME})
    |(?P<sign><=|>=|<>|!=|==|\*\*|\S))""",
    re.VERBOSE,
)
_SIGNS = {sign: sign for sign in (*"+-*/&<>()[]{},:.", "<=", ">=", "!=", "==", "**")} | {
    "=": "==",
    "<>": "!=",
    "^": "**",
    "×": "*",
    "÷": "/",
    "−": "-",
    "–": "-",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    ";": ",",
}
_KEYWORDS = ("and", "or", "not", "if", "else", "for", "in")
_CONSTANTS: dict[str, Value] = {"true": True, "false": False, "blank": None}
RESERVED = (*_KEYWORDS, *_CONSTANTS)
_HOLE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
_SUPPORTED = (
    *(ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.Call, ast.List, ast.Tuple, ast.Dict),
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.GeneratorExp, ast.ListComp, ast.DictComp),
)


class Formula(Record, eq=False):
    text: str
    tree: ast.expr  # each node's columns count from the start of `text`
    location: Location

    @property
    def names(self) -> list[str]:
        """The names that it starts from, in the order written, but for those that `for` gives to items."""
        calls = {id(node.func) for node in ast.walk(self.tree) if isinstance(node, ast.Call)}
        found = [node for node in ast.walk(self.tree) if isinstance(node, ast.Name) and id(node) not in calls]
        items = {ast.unparse(node.target) for node in ast.walk(self.tree) if isinstance(node, ast.comprehension)}
        named = (node.id for node in sorted(found, key=lambda node: node.col_offset))
        return [name for name in dict.fromkeys(named) if name not in items]


class _Token(Record):
    python: str  # what the parser sees
    start: int
    end: int
    name: str | None = None
    constant: object = None

    @property
    def ends_a_value(self) -> bool:
        return self.python[0] in "_)]}"


@lru_cache(maxsize=4096)
def parsed(text: str) -> ast.expr:
    """Raises FormulaError. As in a spreadsheet, the text may start with =."""
    return _tree(text, int(text.startswith("=")), len(text))


@lru_cache(maxsize=4096)
def parsed_words(text: str) -> ast.expr:
    """Words with formulas in braces, as in "{crew} aboard". Text that starts with = is one formula."""
    if text.startswith("="):
        return parsed(text)
    parts: list[ast.expr] = []
    position = 0
    for hole in _HOLE.finditer(text):
        if len(hole[0]) == 1:
            advice = "Put a formula between { and }. To print a brace, write it twice."
            raise FormulaError(f"a {hole[0]} has no partner", advice)
        parts.append(ast.Constant(text[position : hole.start()] + (hole[0][0] if hole[1] is None else "")))
        parts += [] if hole[1] is None else [_tree(text, *hole.span(1))]
        position = hole.end()
    return ast.JoinedStr([*parts, ast.Constant(text[position:])]) if parts else ast.Constant(text)


def _tree(text: str, start: int, end: int) -> ast.expr:
    if end - start > MOST_CHARACTERS:
        message = f"this formula is over the limit of {MOST_CHARACTERS:,} characters"
        raise FormulaError(message, "Split it into several stats.")
    if not (tokens := list(_tokens(text, start, end))):
        raise FormulaError("a formula is empty", "Write one, as in crew * 2.")
    columns, column = {}, 0
    for token in tokens:
        columns[column] = columns[column + len(token.python)] = token
        column += len(token.python) + 1
    try:
        tree = ast.parse(" ".join(token.python for token in tokens), mode="eval").body
    except SyntaxError as error:
        at = next((token for column, token in columns.items() if column >= (error.offset or 0) - 1), None)
        raise _syntax_error(text[start:end], tokens, text[at.start : end] if at and error.offset else "") from None
    except (RecursionError, MemoryError):  # how the parser says that it is nested too deeply
        raise _too_deep() from None
    return _restored(tree, columns, text, 0)


def _tokens(text: str, start: int, end: int) -> Iterator[_Token]:
    previous, brackets = None, 0
    for found in _TOKEN.finditer(text, start, end):
        kind = found.lastgroup or ""
        word, span = found[kind], found.span(kind)
        if kind == "name":
            is_call = text[span[1] : end].lstrip().startswith("(")
            token = _word(word, span, previous, is_call=is_call)
        elif kind != "sign":
            token = _Token("_", *span, constant=_constant(kind, word))
        elif word in _SIGNS:
            token = _Token(_SIGNS[word], *span)
            brackets += (word in "([{") - (word in ")]}")
            if re.match(r"\d,\d{3}\b" if brackets == 0 else r"\d,0\d", text[max(0, span[0] - 1) : end]):
                raise FormulaError("a comma stands inside a number", "Write thousands as 1250, and decimals as 1.25.")
        elif word in "\"'“‘":
            raise FormulaError("a text has no closing quote", 'Put quotes at both ends, as in "fore".')
        else:
            advice = "Use mod(a, b) for a remainder." if word == "%" else "Put quotes around text."
            raise FormulaError(f"a formula cannot have {quote(word)}", advice)
        yield (previous := token)


def _word(word: str, span: tuple[int, int], previous: _Token | None, *, is_call: bool) -> _Token:
    """`if`, `and` and `or` are functions where a value is due, as in a spreadsheet, and join values elsewhere."""
    lower = word.lower()
    if previous and previous.python == ".":
        return _Token("_", *span, name=word)
    is_value_due = not (previous and previous.ends_a_value)
    if lower in _KEYWORDS and not (lower in ("if", "and", "or") and is_call and is_value_due):
        return _Token(lower, *span)
    if lower in _CONSTANTS and not is_call:
        return _Token("_", *span, constant=_CONSTANTS[lower])
    return _Token("_", *span, name=lower if is_call else word)


def _constant(kind: str, word: str) -> Value:
    if kind == "text":
        return word[1:-1]
    if kind == "number":
        return exact_number(Fraction(word.removesuffix("%")) / (100 if word.endswith("%") else 1))
    if not (dice := Dice.parse(word)):
        raise FormulaError(f"{quote(word)} is not dice", "Write at least one die, as in 1d6.")
    return dice


def _restored(node: ast.expr, tokens: dict[int, _Token], text: str, depth: int) -> ast.expr:
    """The tree with the user's own names, values and columns. It refuses whatever Python has and formulas lack."""
    if depth > MOST_DEPTH:
        raise _too_deep()
    first, last = tokens[node.col_offset], tokens[node.end_col_offset or 0]
    if not _is_supported(node, tokens):
        advice = "See docs/guide/formulas.md for what a formula can say."
        raise FormulaError(f"a formula cannot say {quote(text[first.start : last.end])}", advice)
    if isinstance(node, ast.Name):
        node = ast.Name(first.name) if first.name else ast.Constant(first.constant)  # type: ignore[arg-type]
    elif isinstance(node, ast.Attribute):
        node.attr = last.name or ""
    for holder in (node, *getattr(node, "generators", ())):
        for field, part in ast.iter_fields(holder):
            if isinstance(part, ast.expr):
                setattr(holder, field, _restored(part, tokens, text, depth + 1))
            elif isinstance(part, list) and part and isinstance(part[0], ast.expr):
                setattr(holder, field, [_restored(item, tokens, text, depth + 1) for item in part])
    if isinstance(node, ast.Dict):  # as in YAML, a name before a colon stands for itself
        node.keys = [ast.Constant(key.id) if isinstance(key, ast.Name) else key for key in node.keys]
    node.col_offset, node.end_col_offset = first.start, last.end
    return node


def _is_supported(node: ast.expr, tokens: dict[int, _Token]) -> bool:
    def is_name(part: ast.expr) -> bool:
        return isinstance(part, ast.Name) and bool(tokens[part.col_offset].name)

    if isinstance(node, ast.Call):
        return is_name(node.func) and not node.keywords
    if isinstance(node, ast.Attribute):
        return bool(tokens[node.end_col_offset or 0].name)
    if isinstance(node, ast.Dict):
        return None not in node.keys
    return isinstance(node, _SUPPORTED) and all(is_name(loop.target) for loop in getattr(node, "generators", ()))


def _syntax_error(text: str, tokens: list[_Token], rest: str) -> FormulaError:
    signs = [token.python for token in tokens]
    for opening, closing in ("()", "[]", "{}"):
        if (extra := signs.count(opening) - signs.count(closing)) != 0:
            lone, missing = (opening, closing) if extra > 0 else (closing, opening)
            return FormulaError(f"a {lone} has no {missing} in {quote(text)}", "Add the one, or remove the other.")
    if signs.count("(") + signs.count("[") > MOST_DEPTH:
        return _too_deep()
    advice = "Put a sign such as + or * between two values, and _ between the words of a name."
    if "if" in signs and "for" not in signs:
        advice = "Write a choice as if(test, value if so, value if not)."
    return FormulaError(f"cannot read {quote(text)}" + (f" from {quote(rest)} on" if rest else " to its end"), advice)


def _too_deep() -> FormulaError:
    return FormulaError(f"this formula is nested more than {MOST_DEPTH} deep", "Split it into several stats.")
