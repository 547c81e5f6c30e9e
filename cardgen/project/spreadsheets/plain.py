"""A definition as plain lists, groups and text: what its author wrote, under each field's real name."""

import re
from contextlib import suppress
from typing import Any

import yaml

from cardgen.project.spreadsheets.field_roles import field_named
from cardgen.project.spreadsheets.notation import NOTHING, Tree
from cardgen.read import spelling
from cardgen.read.schema import scalars
from cardgen.read.schema.reader import entries
from cardgen.read.schema.rule import Rule
from cardgen.read.yaml.nodes import Node

_CURLY_QUOTED = re.compile("“[^“”]*”|‘[^‘]*’|„[^„“]*“")


def plain(node: Node, rule: Rule) -> Tree:
    """A valid tree as plain data. A blank becomes "", which in a variant takes the base's value away."""
    if node.is_blank:
        return ""
    holds_several = "list" in rule.types or rule.types == ["dict"]
    if holds_several and node.shape == "scalar" and spelling.fold(node.text) in NOTHING:
        return "none"
    if "list" in rule.types:
        if node.shape == "scalar" and rule.item.types == ["integer"]:
            return re.split(r",? +", node.text.strip())
        items = node.children if node.shape == "list" else [node]
        return [_entry(item, rule.item) for item in items if not item.is_blank]
    if node.shape == "mapping":
        group: dict[str, Any] = {}
        for name_node, value, _ in entries(node):
            name = field_named(" ".join(name_node.text.split()), rule)
            field = rule.fields.get(name or "") or rule.other_fields
            if name and field:
                group.setdefault(name, plain(value, field))
        return group
    return _text(node, rule)


def as_yaml(node: Node, rule: Rule) -> str:
    """A row as a YAML definition."""
    return yaml.dump(plain(node, rule), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


class _Dumper(yaml.SafeDumper):
    """The schema says what a value is, so 120 and yes need no quotes. Only what would read as a blank does."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is yaml.ScalarNode and value not in ("~", "null"):
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]


def _entry(node: Node, rule: Rule) -> Tree:
    if node.shape == "scalar" and "shorthand" in rule.meta:
        return {rule.meta["shorthand"]: _text(node, rule.fields[rule.meta["shorthand"]])}
    entry = plain(node, rule)
    return {name: value for name, value in entry.items() if value != ""} if isinstance(entry, dict) else entry


def _text(node: Node, rule: Rule) -> str:
    text = ", ".join(item.text for item in node.children) if node.shape == "list" else node.text
    text = text.strip() if rule.meta.get("multiline") else " ".join(text.split())
    if not node.quoted and _CURLY_QUOTED.fullmatch(text):
        text = text[1:-1]
    if "boolean" in rule.types and (rule.form != "value" or text.lower() in ("true", "false")):
        # A spreadsheet would put true and false into its own language.
        with suppress(scalars.Unreadable):
            return "yes" if scalars.boolean(text) else "no"
    return text
