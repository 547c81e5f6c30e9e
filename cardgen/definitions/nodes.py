"""YAML text to a tree that keeps positions and leaves every scalar as it was typed.

YAML's own guesses at types (`no` is false, `010` is 8, `1:30` is 90) are never made: the schema says what a
value is. The tree is built from events, so that limits apply before a deep or self-multiplying file is held.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from cardgen.definitions import limits
from cardgen.definitions.syntax import explain_syntax
from cardgen.problems import Location, refusal

LOADER: type[yaml.SafeLoader] = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")


@dataclass(slots=True)
class Node:
    shape: Literal["scalar", "list", "mapping"]
    location: Location
    text: str = ""
    quoted: bool = False
    after: str = ""  # the start of what follows a scalar on its line
    children: list["Node"] = field(default_factory=list)  # in a mapping, keys and values by turns
    in_braces: bool = False
    size: int = 1

    @property
    def is_blank(self) -> bool:
        return self.shape == "scalar" and not self.quoted and self.text in ("", "~", "null")

    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))


def parse(text: str, file: str) -> list[Node]:
    """The documents in a file, leaving out empty ones."""
    if found := _UNPRINTABLE.search(text):
        line, start = text.count("\n", 0, found.start()) + 1, text.rfind("\n", 0, found.start())
        raise refusal(
            Location(file, line, found.start() - start),
            f"unreadable character U+{ord(found[0]):04X}",
            "Retype it, and save the file as plain text in UTF-8.",
        )
    try:
        return [node for node in _Composer(without_fences(text), file).documents() if not node.is_blank]
    except yaml.MarkedYAMLError as error:
        raise refusal(*explain_syntax(error, text, file)) from None


def without_fences(text: str) -> str:
    """YAML copied from a chat or a Markdown page may bring its fences along. Lines keep their numbers."""
    return re.sub(r"(?m)^```\w* *$", "", text)


class _Composer:
    def __init__(self, text: str, file: str) -> None:
        self.lines = re.split("[\n\u2028\u2029]", text)
        self.file = file
        self.events: Iterator[Any] = iter(yaml.parse(text, LOADER))
        self.anchors: dict[str, Node] = {}
        self.unused_anchors: dict[str, Location] = {}
        self.values = 0

    def documents(self) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                self.anchors, self.values = {}, 0
                yield self._node(next(self.events), depth=0)
                for name, location in self.unused_anchors.items():
                    raise refusal(location, f"YAML would drop '&{name}' from this text", "Put the text in quotes.")

    def _node(self, event: Any, depth: int) -> Node:
        location = Location(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", location)
        if event.tag and not event.tag.endswith((":str", ":int", ":float", ":bool", ":seq", ":map")):
            raise refusal(location, f"the YAML tag '{event.tag}' is not supported", "If it is text, put it in quotes.")
        if depth > limits.NESTING:
            raise refusal(location, f"nested more than {limits.NESTING} levels deep", "Check brackets and indents.")
        self._count(1, location)
        node = self._scalar(event, location) if isinstance(event, yaml.ScalarEvent) else None
        if node is None:
            shape: Literal["list", "mapping"] = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
            node = Node(shape, location, in_braces=bool(event.flow_style))
            while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
                node.children.append(self._node(child, depth + 1))
            node.size += sum(child.size for child in node.children)
        if event.anchor:
            # Only now, so that a value cannot contain itself.
            self.anchors[event.anchor] = node
            if node.shape == "scalar":
                self.unused_anchors[event.anchor] = location
        return node

    def _scalar(self, event: Any, location: Location) -> Node:
        if event.style == '"' and (found := _UNPRINTABLE.search(event.value)):
            raise refusal(
                location,
                f"a backslash here makes the unprintable character U+{ord(found[0]):04X}",
                "Use single quotes, or double the backslash.",
            )
        end = event.end_mark
        after = self.lines[end.line][end.column : end.column + 80] if end.line < len(self.lines) else ""
        return Node("scalar", location, event.value, quoted=bool(event.style), after=after)

    def _alias(self, name: str, location: Location) -> Node:
        if name not in self.anchors:
            advice = f"If it is text, put it in quotes. An alias needs a finished value marked &{name} above it."
            raise refusal(location, f"'*{name}' refers to nothing", advice)
        self.unused_anchors.pop(name, None)
        self._count(self.anchors[name].size, location)
        return self.anchors[name]

    def _count(self, values: int, location: Location) -> None:
        self.values += values
        if self.values > limits.VALUES_IN_A_DEFINITION:
            raise refusal(
                location,
                f"over the limit of {limits.VALUES_IN_A_DEFINITION:,} values in a definition, with aliases expanded",
                "Use fewer aliases, and put a line of --- between definitions.",
            )
