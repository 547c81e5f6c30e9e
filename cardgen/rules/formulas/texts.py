"""Words with values in them, as one message: `Hull {hull}` and `"Hull " & hull` are both "Hull %(hull)s"."""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.core.record import Record
from cardgen.language.formats import dice_text
from cardgen.language.messages import gettext, ngettext
from cardgen.language.placeholders import as_message, filled
from cardgen.rules.formulas.measures import Hole, Measure, converted, is_convertible, measures_in
from cardgen.rules.formulas.values import Number
from cardgen.rules.formulas.wording import has_words, in_the_games_units, printed_text


class Message(Record):
    english: str
    names: tuple[str, ...]  # of its holes
    measures: tuple[Measure, ...]  # each hole is in one
    has_words: bool


def is_joining(node: ast.expr) -> bool:
    return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitAnd))


def pieces_of(node: ast.expr) -> Iterator[ast.expr]:
    """Of one that `is_joining`."""
    if isinstance(node, ast.JoinedStr):
        yield from node.values
    elif isinstance(node, ast.BinOp) and is_joining(node):
        yield from (*pieces_of(node.left), *pieces_of(node.right))
    else:
        yield node


def text_of(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


@lru_cache(maxsize=4096)
def message_of(node: ast.expr) -> Message:
    texts, names = [""], list[str]()
    for piece in pieces_of(node):
        if (text := text_of(piece)) is not None:
            texts[-1] += text
        else:
            choices = (name := _name_for(piece), *(f"{name}{number}" for number in range(2, len(names) + 2)))
            names.append(next(own for own in choices if own not in names))
            texts.append("")
    measures = tuple(reversed(list(measures_in(texts))))
    for measure in measures:
        texts[measure.holes.stop] = texts[measure.holes.stop].removeprefix(measure.unit)
    holes = (f"%({name})s{as_message(text)}" for name, text in zip(names, texts[1:], strict=True))
    return Message(as_message(texts[0]) + "".join(holes), tuple(names), measures, any(map(has_words, texts)))


def message_in_print(node: ast.expr, pieces: Sequence[Hole]) -> str:
    """Each of its pieces comes with its value, and with that in words."""
    message = message_of(node)
    holes = [own for piece, own in zip(pieces_of(node), pieces, strict=True) if text_of(piece) is None]
    texts = [text for own in message.measures for text in own.figures(holes[own.holes.start : own.holes.stop])]
    values, bare = dict(zip(message.names, texts, strict=True)), message.english.strip()
    if not message.has_words:
        return dice_text(filled(message.english, values))
    before, _, after = message.english.partition(bare)
    return before + gettext(bare, **values) + after


def counting(singular: str, plural: str) -> tuple[str, str]:
    return f"%(num)s {as_message(singular)}", f"%(num)s {as_message(plural)}"


def counted_in_print(count: Number, figure: str, singular: str, plural: str) -> str:
    if is_convertible((count, figure), plural):
        return converted((count, figure), plural)
    with in_the_games_units():
        forms, shown = counting(singular, plural), printed_text(figure)
    text = ngettext(*forms, float(count), num=shown)
    # A noun that is worked out has no message with its count, but may have a wording of its own.
    noun = (singular, plural)[count != 1]
    return f"{shown} {printed_text(noun)}" if text == f"{shown} {noun}" else text


def _name_for(node: ast.expr) -> str:
    """For a translator to know it by."""
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            return name
        case ast.Call(ast.Name("counted"), [_, ast.Constant(str(noun)), *_]):
            return re.sub(r"\W+", "_", f"{noun} count")
        case ast.Call(ast.Name("if"), [_, value, *_]) | ast.Call(_, [value, *_]) | ast.IfExp(_, value):
            return _name_for(value)
        case ast.Subscript(value) | ast.UnaryOp(_, value) | ast.BinOp(value) | ast.BoolOp(_, [value, *_]):
            return _name_for(value)
    return "value"
