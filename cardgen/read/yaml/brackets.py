"""Finding a formula or a text whose brackets YAML took for its own, for want of quotes."""

import re

from cardgen.core.record import Record
from cardgen.read.yaml.quoting import yaml_text

_LONGEST = 1000
_START = re.compile(r"(?:(?P<name>[\w.][\w .*-]{0,60}): |^[ -]*|[\[,]) *(?=[^\s\"'])")
_PIECE = re.compile(r'"[^"]*"| #|.')
_GROUP = re.compile(r"\{.*?\}|\[.*?\]")


class Unquoted(Record):
    column: int  # from 0
    name: str  # of its field. An item of a list has none
    text: str

    @property
    def mended(self) -> str:
        quoted = f"'{self.text}'" if '"' in self.text and "'" not in self.text else yaml_text(self.text)
        return f"{self.name}: {quoted}" if self.name else quoted


def unquoted_at(line: str, column: int, opener: str) -> Unquoted | None:
    """The value that YAML stumbled over at this column. `opener` is any { or [ that an earlier line left open."""
    first = max(0, column - _LONGEST)
    for found in _START.finditer(line, first, column + 1):
        start, name = found.end(), found["name"] or ""
        # Brackets further on in a text are harmless outside { } and [ ], so such a text is inside them.
        inside = _left_open(line[first:start]) or opener or "{" * (line[start] not in "[{")
        # With no name it must be an item of a list, or else the slip is likelier to be a missing colon.
        if name or inside == "[" or (not inside and "-" in found[0]):
            text = _value(line[start : start + _LONGEST], ends_at_comma=bool(inside))
            if start + len(text) > column and _is_text(text, may_have_colon=not inside):
                return Unquoted(start, name, text)
    return None


def _left_open(text: str) -> str:
    opened: list[str] = []
    for piece in _PIECE.findall(text):
        opened = [*opened, piece] if piece in ("[", "{") else opened[:-1] if piece in ("]", "}") else opened
    return "".join(opened[-1:])


def _value(rest: str, *, ends_at_comma: bool) -> str:
    """Empty if its brackets do not pair up."""
    depth = 0
    for piece in _PIECE.finditer(rest):
        if not depth and (piece[0] == " #" or (ends_at_comma and piece[0] in (",", "]", "}"))):
            return rest[: piece.start()].rstrip()
        depth += (piece[0] in ("(", "[", "{")) - (piece[0] in (")", "]", "}"))
    return "" if depth or len(rest) == _LONGEST else rest.rstrip()


def _is_text(value: str, *, may_have_colon: bool) -> bool:
    """False for real groups and lists, whatever is wrong in or between them."""
    if not (first := _GROUP.search(value)) or ": " in (value[: first.end()] if may_have_colon else value):
        return False
    if first.start():
        return True
    # A bracket that starts a text holds one word or formula, and words or signs follow it.
    holds_items = re.search(r"[,\[{]", re.sub(r"\(.*\)|(?<=\w)\[", "", first[0][1:]))
    return not holds_items and bool(_GROUP.sub("", value).strip(" ,]}"))
