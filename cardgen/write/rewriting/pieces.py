"""A document as a tree that knows which characters each value takes up."""

import re
from collections.abc import Iterator
from typing import Any, Literal

import yaml
from msgspec.structs import replace

from cardgen.core.record import Mutable
from cardgen.read.yaml.events import LOADER
from cardgen.read.yaml.nodes import Node, without_fences

Route = tuple[int, ...]  # positions among children, from the root down


class Piece(Mutable, eq=False):
    """A YAML value, with the offsets of the characters that it takes up."""

    shape: Literal["scalar", "list", "mapping"]
    text: str = ""
    style: str = ""  # a scalar's quote or block sign
    children: list["Piece"] = []  # in a mapping, keys and values by turns
    flow: bool = False
    start: int = 0  # of its anchor or tag, if it has one
    end: int = 0
    anchor: str = ""
    alias_of: "Piece | None" = None

    @property
    def quoted(self) -> bool:
        return bool(self.style)

    @property
    def is_blank(self) -> bool:
        return self.shape == "scalar" and not self.style and self.text in ("", "~", "null")

    @property
    def is_block(self) -> bool:
        return self.shape != "scalar" and not self.flow and not self.alias_of

    @property
    def stride(self) -> int:
        """How many children make one entry."""
        return 2 if self.shape == "mapping" else 1

    def written(self) -> Iterator["Piece"]:
        """This piece and all that are written inside it, without following aliases."""
        yield self
        for child in () if self.alias_of else self.children:
            yield from child.written()


def meaning(value: Piece | Node) -> Any:
    """What the schema reader would see, however it is laid out. Two values are the same if their meanings are."""
    if value.shape != "scalar":
        return value.shape, [meaning(child) for child in value.children]
    if value.is_blank:
        return None
    # The schema reader takes curly quotes off bare text only.
    return value.text.rstrip("\n"), value.quoted and value.text.startswith(("“", "‘", "„"))


class YamlEvents:
    """YAML's parsing events, and their places as offsets.

    Offsets are worked out from lines and columns, since PyYAML's C and Python parsers count indexes differently.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.events: Iterator[Any] = iter(yaml.parse(without_fences(text), LOADER))
        self.line_offsets = [0, *(found.end() for found in re.finditer("[\n\u2028\u2029]", text)), len(text)]

    def offset(self, mark: Any) -> int:
        return min(len(self.text), self.line_offsets[mark.line] + int(mark.column))


def compose(text: str) -> Piece:
    """The only document in a text. Raises ValueError or YAMLError if there is not just one."""
    marks, anchors = YamlEvents(text), dict[str, Piece]()
    [root] = [
        _piece(next(marks.events), marks, anchors)
        for event in marks.events
        if isinstance(event, yaml.DocumentStartEvent)
    ]
    return root


def _piece(event: Any, marks: YamlEvents, anchors: dict[str, Piece]) -> Piece:
    start, end = marks.offset(event.start_mark), marks.offset(event.end_mark)
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchors:
            raise ValueError(event.anchor)
        return replace(anchors[event.anchor], start=start, end=end, anchor="", alias_of=anchors[event.anchor])
    if isinstance(event, yaml.ScalarEvent):
        # A block scalar's own end takes in the blank lines after it.
        end = start + len(marks.text[start:end].rstrip())
        piece = Piece("scalar", event.value, event.style or "", start=start, end=end)
    else:
        piece = Piece("list" if isinstance(event, yaml.SequenceStartEvent) else "mapping", start=start)
        while not isinstance(child := next(marks.events), yaml.CollectionEndEvent):
            piece.children.append(_piece(child, marks, anchors))
        piece.flow = bool(event.flow_style)
        closed = marks.text[marks.offset(child.start_mark) : marks.offset(child.end_mark)] in ("]", "}")
        piece.end = marks.offset(child.end_mark) if piece.flow and closed else piece.children[-1].end
    if event.anchor:
        piece.anchor, anchors[event.anchor] = event.anchor, piece
    return piece
