"""YAML text to a tree that keeps positions and leaves every scalar as it was typed.

YAML's own guesses at types (`no` is false, `010` is 8, `1:30` is 90) are never made: the schema says what a
value is. The tree is built from events, so that limits apply before a deep or self-multiplying file is held.
"""

import re
from collections.abc import Iterator
from typing import Any, Literal

import yaml

from cardgen.core.problems import Location, refusal
from cardgen.core.record import Mutable
from cardgen.read import limits
from cardgen.read.yaml.events import Builder
from cardgen.read.yaml.syntax import explain_syntax

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")


class Node(Mutable):
    shape: Literal["scalar", "list", "mapping"]
    location: Location
    text: str = ""
    quoted: bool = False
    after: str = ""  # the start of what follows a scalar on its line
    children: list["Node"] = []  # in a mapping, keys and values by turns
    in_braces: bool = False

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


class _Composer(Builder[Node]):
    most_depth = limits.NESTING
    most_size = limits.VALUES_IN_A_DEFINITION

    def __init__(self, text: str, file: str) -> None:
        super().__init__(text)
        self._lines = re.split("[\n\u2028\u2029]", text)
        self._file = file
        self._unused_anchors: dict[str, Location] = {}

    def documents(self) -> Iterator[Node]:
        for document in super().documents():
            for name, location in self._unused_anchors.items():
                raise refusal(location, f"YAML would drop '&{name}' from this text", "Put the text in quotes.")
            yield document
            self.start_afresh()

    def value(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            self._unused_anchors.pop(event.anchor or "", None)
        elif event.tag and not event.tag.endswith((":str", ":int", ":float", ":bool", ":seq", ":map")):
            message = f"the YAML tag '{event.tag}' is not supported"
            raise refusal(self._place(event), message, "If it is text, put it in quotes.")
        return super().value(event, depth)

    def scalar(self, event: Any) -> Node:
        location = self._place(event)
        if event.style == '"' and (found := _UNPRINTABLE.search(event.value)):
            raise refusal(
                location,
                f"a backslash here makes the unprintable character U+{ord(found[0]):04X}",
                "Use single quotes, or double the backslash.",
            )
        if event.anchor:
            self._unused_anchors[event.anchor] = location
        end = event.end_mark
        after = self._lines[end.line][end.column : end.column + 80] if end.line < len(self._lines) else ""
        return Node("scalar", location, event.value, quoted=bool(event.style), after=after)

    def collection(self, event: Any, children: list[Node]) -> Node:
        shape: Literal["list", "mapping"] = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
        return Node(shape, self._place(event), children=children, in_braces=bool(event.flow_style))

    def unknown_alias(self, event: Any) -> Exception:
        advice = f"If it is text, put it in quotes. An alias needs a finished value marked &{event.anchor} above it."
        return refusal(self._place(event), f"'*{event.anchor}' refers to nothing", advice)

    def too_deep(self, event: Any) -> Exception:
        message = f"nested more than {self.most_depth} levels deep"
        return refusal(self._place(event), message, "Check brackets and indents.")

    def too_large(self, event: Any) -> Exception:
        return refusal(
            self._place(event),
            f"over the limit of {self.most_size:,} values in a definition, with aliases expanded",
            "Use fewer aliases, and put a line of --- between definitions.",
        )

    def _place(self, event: Any) -> Location:
        return Location(self._file, event.start_mark.line + 1, event.start_mark.column + 1)
