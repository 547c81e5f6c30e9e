"""A mapping's fields by their real names, however they are spelt."""

from collections.abc import Collection

from msgspec.structs import replace

from cardgen.read import spelling
from cardgen.read.schema.reader import entries
from cardgen.read.schema.rule import Rule
from cardgen.read.yaml.nodes import Node


def field_name(name: Node, rule: Rule) -> str:
    return rule.names.get(spelling.match(name.text, rule.names) or "") or spelling.fold(name.text)


def without(node: Node, rule: Rule, fields: Collection[str]) -> Node:
    own = {field_name(name, rule) for name, _, is_merged in entries(node) if not is_merged}
    kept = [
        part
        for name, value, is_merged in entries(node)
        if field_name(name, rule) not in fields and not (is_merged and field_name(name, rule) in own)
        for part in (name, value)
    ]
    return replace(node, children=kept)


def value_of(group: Node, field: str, rule: Rule) -> Node | None:
    return next((value for name, value, _ in entries(group) if field_name(name, rule) == field), None)


def with_value(group: Node, field: str, value: Node, rule: Rule) -> Node:
    name = Node("scalar", value.location, field, after=":")
    return replace(group, children=[*without(group, rule, [field]).children, name, value])
