"""A game's rule tables, with the user's house rules laid over them.

In `tables.yaml` a value is written `{published: 50}`, `{inferred: 3}` or `{house: 20}`. A `section` beside it, or
in any group above it, names the part of the rulebook.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Any

from cardgen.rules.stat import Entry, Standing

_STANDINGS = {"published": Standing.PUBLISHED, "inferred": Standing.INFERRED, "house": Standing.HOUSE_DEFAULT}

Tree = dict[str, "Tree | Entry"]


class Tables:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree

    @classmethod
    def parse(cls, content: Mapping[str, Any]) -> "Tables":
        return cls(_parse(content, (), ""))

    @cached_property
    def values(self) -> dict[str, Any]:
        """The bare values. Reading from here leaves no trace in a stat's working."""
        return _values(self.tree)

    @cached_property
    def entries(self) -> dict[tuple[str, ...], Entry]:
        return {entry.key: entry for entry in _entries(self.tree)}

    def house_values(self, tables: Collection[str]) -> dict[str, list[str]]:
        """Which of these tables hold house defaults, and which house rules."""
        marked = [(key[0].replace("_", " "), entry.standing) for key, entry in self.entries.items() if key[0] in tables]
        return {
            field: list(dict.fromkeys(table for table, own in marked if own == standing))
            for field, standing in (("house_defaults", Standing.HOUSE_DEFAULT), ("house_rules", Standing.HOUSE_RULE))
        }

    def with_house_rules(self, changes: Mapping[str, Any]) -> "Tables":
        return Tables(_merge(self.tree, changes, ())) if changes else self

    def schema_for_changes(self, schema: Mapping[str, Any]) -> dict[str, Any]:
        """The tables' schema, loosened so that what they already hold may be left out."""
        return _loosen({"type": "dict", "schema": schema}, self.tree)


def _parse(content: Mapping[str, Any], key: tuple[str, ...], section: str) -> Tree:
    tree: Tree = {}
    section = content.get("section", section)
    for name, part in content.items():
        if name == "section":
            continue
        if marks := [mark for mark in _STANDINGS if mark in part]:
            tree[name] = Entry((*key, name), part[marks[0]], _STANDINGS[marks[0]], part.get("section", section))
        else:
            tree[name] = _parse(part, (*key, name), section)
    return tree


def _values(tree: Tree) -> dict[str, Any]:
    return {name: part.value if isinstance(part, Entry) else _values(part) for name, part in tree.items()}


def _entries(tree: Tree) -> Iterator[Entry]:
    for part in tree.values():
        yield from [part] if isinstance(part, Entry) else _entries(part)


def _merge(tree: Tree, changes: Mapping[str, Any], key: tuple[str, ...]) -> Tree:
    merged = dict(tree)
    for name, change in changes.items():
        old = tree.get(name)
        if isinstance(change, Mapping):
            merged[name] = _merge(old if isinstance(old, dict) else {}, change, (*key, name))
        elif not isinstance(old, Entry):
            merged[name] = Entry((*key, name), change, Standing.HOUSE_RULE, "")
        # A value that is merely repeated, as when `cardgen rules` is pasted whole, keeps its standing.
        elif old.value != change:
            merged[name] = Entry(old.key, change, Standing.HOUSE_RULE, old.section)
    return merged


def _loosen(rule: Mapping[str, Any], held: Tree | Entry | None) -> dict[str, Any]:
    if held is None:
        return dict(rule)
    loose = {name: part for name, part in rule.items() if name not in ("required", "default")}
    if isinstance(held, dict):
        fields = rule.get("schema") or dict.fromkeys(held, rule["valuesrules"])
        loose["schema"] = {name: _loosen(field, held.get(name)) for name, field in fields.items()}
    return loose
