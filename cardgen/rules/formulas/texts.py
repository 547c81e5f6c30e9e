"""Words with values in them, as one message: `Hull {hull}` and `"Hull " & hull` are both "Hull %(hull)s"."""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.core.record import Record
from cardgen.language.formats import dice_text
from cardgen.language.messages import gettext, ngettext
from cardgen.language.placeholders import as_message, filled
from cardgen.rules.formulas.values import Number, Value, is_number
from cardgen.rules.formulas.wording import (
    converts,
    figure_in_print,
    has_words,
    in_metric,
    is_measurable,
    looked_up,
    measured,
    printed_text,
)

# After a figure, the first sort is surely its unit. The second may be, as in "3 in reserve" or "20 foot soldiers".
_UNIT = re.compile(r"""(\s?(?:ft|feet|yds?|yards?|inch(?:es)?|miles?|mi|mph|lbs?)|-(?:foot|yard|inch|mile))\b""")
_PERHAPS_A_UNIT = re.compile(r"""[\s-]?(?:in|foot)\b|['"′″]""")
_SPAN = re.compile(r"[/–-]| to ")  # between two figures that share a unit
_PRODUCT = re.compile(r" ?[×x] ?| by ")
_AFTER_A_FIGURE = re.compile(rf"\d(?:{_SPAN.pattern}|{_PRODUCT.pattern}|[.,])?$")


class Measure(Record):
    """One or more values that a unit follows, as in `{near}/{far} ft`."""

    holes: range
    unit: str  # as it is written, with its space. If it is empty, it stays in the message and nothing is converted


class Message(Record):
    english: str
    names: tuple[str, ...]  # of its holes
    measures: tuple[Measure, ...]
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
    measures = tuple(filter(None, (_measure(texts, index) for index in range(len(names)))))
    for measure in measures:
        texts[measure.holes.stop] = texts[measure.holes.stop].removeprefix(measure.unit)
    holes = (f"%({name})s{as_message(text)}" for name, text in zip(names, texts[1:], strict=True))
    return Message(as_message(texts[0]) + "".join(holes), tuple(names), measures, any(map(has_words, texts)))


def message_in_print(node: ast.expr, pieces: Sequence[tuple[Value, str]]) -> str:
    """Each of its pieces comes with its value, and with that in words."""
    message = message_of(node)
    holes = [own for piece, own in zip(pieces_of(node), pieces, strict=True) if text_of(piece) is None]
    texts = [printed_text(text) for _, text in holes]
    for measure in message.measures:
        texts[measure.holes.start : measure.holes.stop] = _figures([holes[own] for own in measure.holes], measure.unit)
    values, bare = dict(zip(message.names, texts, strict=True)), message.english.strip()
    if not message.has_words:
        return dice_text(filled(message.english, values))
    before, _, after = message.english.partition(bare)
    return before + gettext(bare, **values) + after


def counting(singular: str, plural: str) -> tuple[str, str]:
    return f"%(num)s {as_message(singular)}", f"%(num)s {as_message(plural)}"


def counted_in_print(count: Number, figure: str, singular: str, plural: str) -> str:
    if converts(count, plural):
        return measured(count, plural) + "†" * figure.endswith("†")
    forms, shown = counting(singular, plural), printed_text(figure)
    text = ngettext(*forms, float(count), num=shown)
    # A noun that is worked out has no message with its count, but may have a wording of its own.
    noun = (singular, plural)[count != 1]
    return f"{shown} {printed_text(noun)}" if text == f"{shown} {noun}" else text


def takes_unit(unit: str) -> bool:
    """Whether a text would know it for the unit of the value before it."""
    return bool(_UNIT.fullmatch(unit))


def _measure(texts: Sequence[str], last: int) -> Measure | None:
    if not ((unit := _UNIT.match(texts[last + 1])) or _PERHAPS_A_UNIT.match(texts[last + 1])):
        return None
    first = last
    while first and (_SPAN.fullmatch(texts[first]) or _PRODUCT.fullmatch(texts[first])):
        first -= 1
    is_sure = not _AFTER_A_FIGURE.search(texts[first]) and all(map(_SPAN.fullmatch, texts[first + 1 : last + 1]))
    return Measure(range(first, last + 1), unit[0] if unit and is_sure else "")


def _figures(holes: Sequence[tuple[Value, str]], written: str) -> list[str]:
    """All of them are converted, or none."""
    unit = written.lstrip("- \N{NBSP}")
    if all(converts(value, unit) and not has_words(text) for value, text in holes):
        *others, last = holes
        figures = [*(in_metric(value, unit) for value, _ in others), measured(last[0], unit)]
        return [own + "†" * text.endswith("†") for own, (_, text) in zip(figures, holes, strict=True)]
    figures = [_unconverted(value, text) for value, text in holes]
    return [*figures[:-1], figures[-1] + written.removesuffix(unit) + looked_up(unit)]


def _unconverted(value: Value, text: str) -> str:
    """Not even by a unit of its own, since the text gives one."""
    if has_words(text) or not is_measurable(value):
        return printed_text(text)
    return figure_in_print(text) if is_number(value) else str(text)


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
