"""Building values from YAML's events. The library's own loader has no bound on depth or on what aliases multiply."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Generic, TypeVar

import yaml

LOADER: type[yaml.SafeLoader] = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Value = TypeVar("Value")


class Builder(ABC, Generic[Value]):
    """Follows aliases and holds the limits. A subclass says what to build, and words the refusals."""

    most_depth: int
    most_size: int  # in values, with aliases expanded

    def __init__(self, text: str) -> None:
        self._events: Iterator[Any] = iter(yaml.parse(text, LOADER))
        self._anchors: dict[str, tuple[Value, int]] = {}
        self._size = 0

    def documents(self) -> Iterator[Value]:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield self.value(next(self._events), 0)

    def start_afresh(self) -> None:
        """Forget the anchors and the size so far, which otherwise run on through the whole text."""
        self._anchors, self._size = {}, 0

    def value(self, event: Any, depth: int) -> Value:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self.unknown_alias(event)
            value, size = self._anchors[event.anchor]
            self._count(size, event)
            return value
        if depth > self.most_depth:
            raise self.too_deep(event)
        before = self._size
        if isinstance(event, yaml.ScalarEvent):
            self._count(self.size_of(event.value), event)
            value = self.scalar(event)
        else:
            self._count(1, event)
            children = []
            while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
                children.append(self.value(child, depth + 1))
            value = self.collection(event, children)
        if event.anchor:
            # The anchor is recorded only once its value is complete, so that a value cannot contain itself.
            self._anchors[event.anchor] = (value, self._size - before)
        return value

    def size_of(self, text: str) -> int:
        return 1

    @abstractmethod
    def scalar(self, event: Any) -> Value: ...

    @abstractmethod
    def collection(self, event: Any, children: list[Value]) -> Value:
        """A mapping's children are its keys and values by turns."""

    @abstractmethod
    def unknown_alias(self, event: Any) -> Exception: ...

    @abstractmethod
    def too_deep(self, event: Any) -> Exception: ...

    @abstractmethod
    def too_large(self, event: Any) -> Exception: ...

    def _count(self, size: int, event: Any) -> None:
        self._size += size
        if self._size > self.most_size:
            raise self.too_large(event)
