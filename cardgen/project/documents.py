"""Definitions as they are written, before any is worked through."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from cardgen.core.record import Record
from cardgen.read import spelling
from cardgen.read.yaml.nodes import Node


class Document(Record, eq=False, dict=True):
    node: Node
    file: Path

    def field(self, *names: str) -> Node | None:
        """The value under any of these names, however it is spelt, unless it is blank."""
        for name, value in self.node.pairs() if self.node.shape == "mapping" else ():
            if spelling.match(name.text, names) and not value.is_blank:
                return value
        return None

    def text(self, name: str) -> str:
        value = self.field(name)
        return words_of(value) if value else ""

    @cached_property
    def name(self) -> str:
        return self.text("name")

    @cached_property
    def kind(self) -> str:
        """`fleet`, `scenario`, or else `card`."""
        return spelling.match(self.text("kind"), ("fleet", "scenario")) or "card"


def words_of(node: Node) -> str:
    text = " ".join(node.text.split())
    return text[1:-1] if not node.quoted and text[:1] + text[-1:] in ("“”", "‘’", "„“") else text


def nodes_in(node: Node) -> Iterator[Node]:
    yield node
    for child in node.children:
        yield from nodes_in(child)
