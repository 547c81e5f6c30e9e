"""One document being edited. Each step is parsed again, and accepted only if it means what was intended."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import yaml

from cardgen.core.problems import CardgenError, Location, refusal
from cardgen.write.rewriting import layout, writing
from cardgen.write.rewriting.lines import column, spliced
from cardgen.write.rewriting.pieces import Piece, Route, compose, meaning


class DocumentEdit:
    """`text` ends with a line break, and starts at `place` in its file."""

    def __init__(self, text: str, place: Location) -> None:
        self.text, self.root, self._place = text, compose(text), place
        self._step = _indent_step(text, self.root)

    def at(self, route: Route) -> Piece:
        piece = self.root
        for position in route:
            piece = piece.children[position]
        return piece

    def refusal(self, route: Route, message: str, hint: str) -> CardgenError:
        start = self.at(route).start
        line = self._place.line + self.text.count("\n", 0, start)
        return refusal(Location(self._place.file, line, column(self.text, start) + 1), message, hint)

    def replace(self, route: Route, new: Piece) -> None:
        if not route:
            lines = ("\n" + " " * column(self.text, self.root.start)).join(writing.entries(new, 0, self._step))
            forms = lines, writing.inline(new, False)
            self._accept_first(
                [spliced(self.text, self.root.start, self.root.end, form) for form in forms], (), meaning(new)
            )
            return
        self._expand_aliases(route[:-1], route[-1:])
        parent = self.at(route[:-1])
        self._accept_first(
            layout.replaced(self.text, parent, route[-1] // parent.stride, new, self._step), route, meaning(new)
        )

    def insert(self, route: Route, index: int, new: list[Piece]) -> None:
        """`new` is an item, or a name and its value."""
        self._expand_aliases(route)
        parent = self.at(route)
        if not parent.children and "#" not in self.text[parent.start : parent.end]:
            self.replace(route, writing.in_blocks(Piece(parent.shape, children=new, flow=True)))
            return
        shape, children = meaning(parent)
        children[index * parent.stride : index * parent.stride] = map(meaning, new)
        self._accept_first(layout.inserted(self.text, parent, index, new, self._step), route, (shape, children))

    def remove(self, route: Route) -> None:
        """An item, or a value with its name."""
        stride = self.at(route[:-1]).stride
        first = route[-1] - stride + 1
        self._expand_aliases(route[:-1], range(first, first + stride))
        parent = self.at(route[:-1])
        shape, children = meaning(parent)
        del children[first : first + stride]
        self._accept_first(layout.removed(self.text, parent, first // stride), route[:-1], (shape, children))

    def reorder(self, route: Route, order: list[int]) -> None:
        self._expand_aliases(route)
        expected = "list", [meaning(self.at((*route, position))) for position in order]
        with suppress(CardgenError):
            self._accept_first(layout.reordered(self.text, self.at(route), order), route, expected)
            return
        self._expand_aliases(route, order)  # an alias cannot come before its anchor
        self._accept_first(layout.reordered(self.text, self.at(route), order), route, expected)

    def wrap(self, route: Route, name: str | None = None) -> None:
        """Spell out a lone value as a list of one item, or as a group with the one field `name`."""
        self._expand_aliases(route[:-1])
        old = self.at(route)
        new = Piece("mapping", children=[writing.piece_of(name), old]) if name else Piece("list", children=[old])
        try:
            self._accept_first(layout.wrapped(self.text, old, name), route, meaning(new))
        except CardgenError:
            if not route:
                raise
            self.replace(route, new)

    def _expand_aliases(self, route: Route, going: Iterable[int] = ()) -> None:
        """Write out in full each alias through which this edit would spread to another place.

        The edit changes the group at `route`, and removes its children at the positions `going`.
        """
        going = list(going)
        while True:
            above = [self.at(route[:depth]) for depth in range(len(route) + 1)]
            shared = above + [piece for position in going for piece in above[-1].children[position].written()]
            aliases = [piece for piece in above if piece.alias_of][:1]
            aliases = aliases or [piece for piece in self.root.written() if piece.alias_of in shared]
            if not aliases:
                return
            texts = [self.text, self.text]
            for alias in reversed(aliases):
                texts = [
                    spliced(text, alias.start, alias.end, writing.inline(alias, in_flow))
                    for text, in_flow in zip(texts, (False, True), strict=True)
                ]
            self._accept_first(texts, route, meaning(above[-1]))

    def _accept_first(self, texts: Iterable[str], route: Route, expected: Any) -> None:
        """Take the first text in which `route` holds `expected` and nothing else has changed. Raises if none does."""
        whole = holder = [meaning(self.root)]
        last = 0
        for position in route:
            holder, last = holder[last][1], position
        holder[last] = expected
        for text in texts:
            with suppress(ValueError, yaml.YAMLError):
                text, root = _without_idle_anchors(text)
                if [meaning(root)] == whole:
                    self.text, self.root = text, root
                    return
        message = "this cannot be changed here without changing something else"
        raise self.refusal(route, message, "Change it in a text editor, or write it there as plain name: value lines.")


def _without_idle_anchors(text: str) -> tuple[str, Piece]:
    """cardgen refuses an anchor on text that no alias uses, since it is most often a word that would be lost."""
    root = compose(text)
    used = {piece.alias_of for piece in root.written()}
    idle = [piece for piece in root.written() if piece.anchor and piece.shape == "scalar" and piece not in used]
    for piece in reversed(idle):
        text = text[: piece.start] + re.sub(f"&{re.escape(piece.anchor)} *", "", text[piece.start :], count=1)
    return text, compose(text) if idle else root


def _indent_step(text: str, root: Piece) -> int:
    """How many spaces the author indents a nested group by."""
    for parent in root.written():
        if parent.is_block and parent.shape == "mapping":
            for name, value in zip(parent.children[::2], parent.children[1::2], strict=True):
                if value.is_block and value.shape == "mapping":
                    return max(1, column(text, value.children[0].start) - column(text, name.start))
    return 2
