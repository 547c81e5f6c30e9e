"""The two kinds of record that data travels in, and conversion between them and plain data."""

from typing import Any, TypeVar, dataclass_transform

import msgspec

Typed = TypeVar("Typed")


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A value, which never changes. Unlike a dataclass, `typed` can check it, and it costs nothing to import."""


@dataclass_transform(field_specifiers=(msgspec.field,))
class Mutable(msgspec.Struct):
    """Something that is filled in step by step, or that keeps state."""


class Notation:
    """A figure such as a range of 2–6: numbers to compute with, and the spelling that cards print."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return repr(self) == repr(other)

    def __reduce__(self) -> tuple[type["Notation"], tuple[str]]:
        return type(self), (self.text,)

    def __hash__(self) -> int:
        return hash(self.text)


def typed(data: object, kind: type[Typed]) -> Typed:
    """Plain data as a record of this kind. A mismatch raises, and means that a schema and its record disagree."""
    return msgspec.convert(data, kind, dec_hook=lambda notation, text: notation(text))


def as_written(record: Record) -> dict[str, Any]:
    """The fields that are given, by the names that users write."""
    data: dict[str, Any] = msgspec.to_builtins(record, enc_hook=str)
    return {name: value for name, value in data.items() if value is not None}


def written_name(record: Record | type[Record], attribute: str) -> str:
    """The name that users write for an attribute. It differs where Python reserves the word, as with `class`."""
    return record.__struct_encode_fields__[record.__struct_fields__.index(attribute)]
