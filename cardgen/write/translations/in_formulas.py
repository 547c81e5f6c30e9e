"""The texts that a formula can give, found without working it out. One that it only compares is never printed."""

import ast
from collections.abc import Iterator, Mapping, Sequence

from cardgen.language.placeholders import as_message
from cardgen.rules.data_games.parts import StatRule
from cardgen.rules.formulas.texts import counting, is_joining, message_of, pieces_of, text_of
from cardgen.rules.formulas.wording import has_words

English = tuple[str, ...]
Loops = Mapping[str, tuple[ast.expr, "Loops"]]  # for each name that `for` gives, the list that it goes through
# Which of its values a function may give back.
_PASSED_ON = {
    **dict.fromkeys(("and", "or", "first", "min", "max", "uncited", "join"), slice(None)),
    **dict.fromkeys(("unique", "sort", "runs", "sentence", "band"), slice(1)),
    "if": slice(1, None),
}


def as_phrase(text: str) -> Iterator[English]:
    if has_words(text):
        yield (as_message(text.strip()),)


class FormulaTexts:
    """It follows a name to every stat and line of working that has it, and visits each only once."""

    def __init__(self, stats: Sequence[StatRule]) -> None:
        self.names_in_full: set[str] = set()  # of what is printed whole, so that a table's rows are named
        self._stats: dict[str, list[StatRule]] = {}
        for stat in stats:
            self._stats.setdefault(stat.name, []).append(stat)
        self._met: set[tuple[int, bool]] = set()
        self._waiting: list[tuple[ast.expr, Loops, bool]] = []

    def of(self, node: ast.expr, *, is_whole: bool = True) -> Iterator[English]:
        """Unless it `is_whole`, only parts of its value are printed, and not the names in a group."""
        self._follow([node], {}, is_whole)
        while self._waiting:
            yield from self._visit(*self._waiting.pop())

    def _follow(self, nodes: Sequence[ast.expr], loops: Loops, is_whole: bool) -> None:
        for node in reversed(nodes):
            if (id(node), is_whole) not in self._met:
                self._met.add((id(node), is_whole))
                self._waiting.append((node, loops, is_whole))

    def _visit(self, node: ast.expr, loops: Loops, is_whole: bool) -> Iterator[English]:
        if is_joining(node):
            yield from self._message(node, loops)
        match node:
            case ast.Constant(str(text)):
                yield from as_phrase(text)
            case ast.Name(name) if name in loops:
                self._follow(loops[name][:1], loops[name][1], is_whole)
            case ast.Name(name):
                self._stat(name, is_whole)
            case ast.Attribute(ast.Name("tables"), name):
                self.names_in_full |= {name} if is_whole else set()
            case ast.Attribute(holder, name):
                self._stat(name, is_whole)
                self._follow([holder], loops, False)
            case ast.Subscript(holder) | ast.Call(ast.Name("band"), [holder, _]):
                self._follow([holder], loops, False)
            case ast.Call(ast.Name("counted"), [_, *nouns]):
                yield from self._counted(nouns, loops)
            case ast.Call(ast.Name(name), values) if name in _PASSED_ON:
                self._follow(values[_PASSED_ON[name]], loops, is_whole)
            case ast.IfExp(_, first, second) | ast.BinOp(first, ast.Add(), second):
                self._follow([first, second], loops, is_whole)
            case ast.BoolOp(_, values) | ast.List(values) | ast.Tuple(values):
                self._follow(values, loops, is_whole)
            case ast.Dict(names, values):
                for name in filter(None, (text_of(own) for own in names if own and is_whole)):
                    yield from as_phrase(name.replace("_", " "))
                self._follow(values, loops, is_whole)
            case ast.GeneratorExp(item, inner) | ast.ListComp(item, inner):
                self._follow([item], _within(inner, loops), is_whole)
            case ast.DictComp(key, item, inner):
                self._follow([key, item] if is_whole else [item], _within(inner, loops), is_whole)

    def _message(self, node: ast.expr, loops: Loops) -> Iterator[English]:
        if (message := message_of(node)).has_words:
            yield (message.english.strip(),)
        for measure in message.measures:
            yield from as_phrase(measure.unit.lstrip("-"))
        holes = [own for own in pieces_of(node) if text_of(own) is None]
        named = (own.id for own in holes if isinstance(own, ast.Name) and isinstance(node, ast.JoinedStr))
        prints = [stat.prints.tree for name in named for stat in self._stats.get(name, ()) if stat.prints]
        self._follow(prints, {}, True)
        self._follow(holes, loops, True)

    def _counted(self, nouns: Sequence[ast.expr], loops: Loops) -> Iterator[English]:
        if all(texts := [text_of(own) or "" for own in nouns]):
            yield counting(texts[0], texts[1] if texts[1:] else f"{texts[0]}s")
            return
        self._follow(nouns, loops, True)
        if len(nouns) == 1:  # with no plural given, each noun that it may choose gains an s
            yield from ((f"{english[0]}s",) for english in FormulaTexts(()).of(nouns[0]))

    def _stat(self, name: str, is_whole: bool) -> None:
        self.names_in_full |= {name} if is_whole and name not in self._stats else set()
        self._follow([case.formula.tree for stat in self._stats.get(name, ()) for case in stat.cases], {}, is_whole)


def _within(inner: Sequence[ast.comprehension], loops: Loops) -> Loops:
    for loop in inner:
        assert isinstance(loop.target, ast.Name)
        loops = {**loops, loop.target.id: (loop.iter, loops)}
    return loops
