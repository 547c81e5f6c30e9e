"""A definition as its author wrote it, under the schema's own names, with the place of each field.

Unlike the reader, it keeps values that are wrong and fills in no defaults, since a form must show what is there.
"""

from contextlib import suppress
from typing import Any

from cardgen.core.problems import Location
from cardgen.read import spelling
from cardgen.read.schema import scalars
from cardgen.read.schema.reader import Key, entries, tallied
from cardgen.read.schema.rule import Rule
from cardgen.read.yaml.nodes import Node

_NOTHING = ("none", "no", "false")


class Written:
    """Each single value is text, or a switch."""

    def __init__(self, node: Node, rule: Rule) -> None:
        self.rule = rule
        self.places: dict[Location, Key] = {}
        self.keys: list[Key] = []
        self.singles: dict[Key, str | bool] = {}
        self.strays: list[Key] = []  # fields that the schema does not know
        self._file = node.location.file
        self._unread: set[Location] = set()
        self.values: dict[str, Any] = self._value(node, rule, ()) or {}

    def lies_elsewhere(self, place: Location) -> bool:
        """Whether it is in another file, or in a part of this one that no form shows."""
        return bool(place.line) and (place.file != self._file or place in self._unread)

    def _value(self, node: Node, rule: Rule, key: Key) -> Any:
        if "unread" in rule.meta:
            parts = [node]
            for part in parts:
                parts += part.children
            self._unread.update(part.location for part in parts)
            return None
        self.places[node.location] = key
        self.keys.append(key)
        if node.is_blank or self._says_none(node, rule):
            return None
        if "list" in rule.types:
            if node.shape == "scalar" and rule.item.types == ["integer"]:
                return node.text.replace(", ", " ").split()
            items = node.children if node.shape == "list" else [node]
            return [self._value(item, rule.item, (*key, index)) for index, item in enumerate(items)]
        if node.shape == "list" and "tallied" in rule.meta:
            node = tallied(node)
        if node.shape == "mapping" and "dict" in rule.types:
            return self._group(node, rule, key)
        if node.shape == "scalar" and (name := rule.meta.get("shorthand")):
            return {name: self._value(node, rule.fields[name], (*key, name))}
        self.singles[key] = _single(node, rule)
        return self.singles[key]

    def _group(self, node: Node, rule: Rule, key: Key) -> dict[str, Any]:
        group: dict[str, Any] = {}
        for name_node, value_node, _ in entries(node):
            typed = " ".join(name_node.text.split())
            name = rule.names.get(spelling.match(typed, rule.names) or "")
            name = name or spelling.match(typed, list(map(str, rule.other_names.choices))) or typed
            # A group begins where its first field does, and most problems there are the group's.
            self.places.setdefault(name_node.location, (*key, name))
            if not (field := rule.fields.get(name) or rule.other_fields):
                self.strays.append((*key, name))
            elif name not in group:
                group[name] = self._value(value_node, field, (*key, name))
        return group

    def _says_none(self, node: Node, rule: Rule) -> bool:
        if node.shape != "scalar" or rule.required or spelling.fold(node.text) not in _NOTHING:
            return False
        return not spelling.match(node.text, rule.choices) if rule.choices else bool({"list", "dict"} & {*rule.types})


def _single(node: Node, rule: Rule) -> str | bool:
    if node.shape != "scalar":
        return ", ".join(str(_single(child, rule)) for child in node.children)
    text = node.text.strip()
    if "boolean" in rule.types and rule.form != "value":
        with suppress(scalars.Unreadable):
            return scalars.boolean(text)
    synonyms = rule.meta.get("synonyms", {})
    choices = list(map(str, rule.choices))
    return spelling.match(text, choices) or synonyms.get(spelling.match(text, synonyms)) or text


def as_text(value: Any) -> Any:
    """Plain data in the same form as `Written.values`."""
    if isinstance(value, dict):
        return {name: as_text(part) for name, part in value.items()}
    if isinstance(value, list | tuple):
        return list(map(as_text, value))
    return value if value is None or isinstance(value, bool) else str(value)


def rule_at(rule: Rule, key: Key) -> Rule | None:
    found: Rule | None = rule
    for part in key:
        if found and isinstance(part, int):
            found = found.item if "list" in found.types else None
        elif found:
            found = (found.fields.get(str(part)) or found.other_fields) if "dict" in found.types else None
    return found
