"""A game's rule tables, with the user's house rules laid over them.

In `tables.yaml` a value is written `{published: 50}`, `{inferred: 3}` or `{house: 20}`. A `section` beside it, or
in any group above it, names the part of the rulebook.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Any

from cardgen.core.problems import Location
from cardgen.core.record import Record
from cardgen.rules.battlefield import Ground
from cardgen.rules.stat import STANDINGS, Standing, TableValue

TableKey = tuple[str, ...]
Tree = dict[str, "Tree | TableValue"]


class TypedTables(Record):
    """Each game adds a field for each of its tables."""

    extra_tables: dict[str, list[str]]

    @property
    def ground(self) -> Ground:
        return Ground()


class Limits(Record):
    most: int
    least: int = 0


class Tables:
    def __init__(self, tree: Tree, places: Mapping[TableKey, Location] | None = None) -> None:
        self.tree = tree
        self.places = dict(places or {})  # where a user's file gives each value

    @classmethod
    def parse(cls, content: Mapping[str, Any]) -> "Tables":
        return cls(_parse(content, (), ""))

    @cached_property
    def values(self) -> dict[str, Any]:
        """The bare values, as users write them."""
        return _values(self.tree)

    @cached_property
    def entries(self) -> dict[TableKey, TableValue]:
        return {entry.key: entry for entry in _entries(self.tree)}

    def holding(self, standing: Standing, tables: Collection[str]) -> tuple[str, ...]:
        """Which of these tables hold a value of this standing, in words."""
        keys = (key for key, value in self.entries.items() if key[0] in tables and value.standing == standing)
        return tuple(dict.fromkeys(key[0].replace("_", " ") for key in keys))

    def with_tables(self, more: "Tables") -> "Tables":
        last = {name: table for name, table in self.tree.items() if name == "extra_tables"}
        others = {name: table for name, table in self.tree.items() if name not in last}
        return Tables(others | more.tree | last, self.places | more.places)

    def with_house_rules(
        self, changes: Mapping[str, Any], places: Mapping[TableKey, Location] | None = None
    ) -> "Tables":
        if not changes:
            return self
        return Tables(_merge(self.tree, changes, (), Standing.HOUSE_RULE), self.places | dict(places or {}))

    def with_house_defaults(self, changes: Mapping[str, Any]) -> "Tables":
        """The tables of another edition. Only a house default may differ between editions."""
        changed = Tables(_merge(self.tree, changes, (), Standing.HOUSE_DEFAULT), self.places)
        for key, value in changed.entries.items():
            if key not in self.entries or value.standing != self.entries[key].standing:
                raise ValueError(f"{'.'.join(key)} is not a house default")
        return changed

    def schema_for_changes(self, schema: Mapping[str, Any]) -> dict[str, Any]:
        """The tables' schema, loosened so that what they already hold may be left out."""
        return _loosen({"type": "dict", "schema": schema}, self.tree)


def unit_of_cell(described: Mapping[str, Any], key: TableKey) -> str:
    """The `unit` that a game's `house_rules` give to it, or to a group that it is in."""
    rule, unit = dict[str, Any](schema=described), ""
    for name in key:
        rule = rule.get("schema", {}).get(name) or rule.get("valuesrules", {})
        unit = rule.get("meta", {}).get("unit", unit)
    return unit


def _parse(content: Mapping[str, Any], key: TableKey, section: str) -> Tree:
    tree: Tree = {}
    section = content.get("section", section)
    for name, part in content.items():
        if name == "section":
            continue
        if not isinstance(part, Mapping):
            raise ValueError(f"{'.'.join((*key, name))} has no standing: mark it {', '.join(STANDINGS)}")
        if marks := [mark for mark in STANDINGS if mark in part]:
            tree[name] = TableValue((*key, name), part[marks[0]], STANDINGS[marks[0]], part.get("section", section))
        else:
            tree[name] = _parse(part, (*key, name), section)
    return tree


def _values(tree: Tree) -> dict[str, Any]:
    return {name: part.value if isinstance(part, TableValue) else _values(part) for name, part in tree.items()}


def _entries(tree: Tree) -> Iterator[TableValue]:
    for part in tree.values():
        yield from [part] if isinstance(part, TableValue) else _entries(part)


def _merge(tree: Tree, changes: Mapping[str, Any], key: TableKey, standing: Standing) -> Tree:
    merged = dict(tree)
    for name, change in changes.items():
        old = tree.get(name)
        if isinstance(change, Mapping):
            merged[name] = _merge(old if isinstance(old, dict) else {}, change, (*key, name), standing)
        elif not isinstance(old, TableValue):
            merged[name] = TableValue((*key, name), change, standing, "")
        # A value that is merely repeated, as when `cardgen rules` is pasted whole, keeps its standing.
        # So does a lone value in a column of lists, which is read as a list of one.
        elif change not in (old.value, [old.value]):
            merged[name] = TableValue(old.key, change, standing, old.section)
    return merged


def _loosen(rule: Mapping[str, Any], held: Tree | TableValue | None) -> dict[str, Any]:
    if held is None:
        return dict(rule)
    # A house rule need not repeat what the tables hold, so nothing that asks for more can apply.
    asking = ("required", "default", "dependencies", *(("minlength", "empty") if isinstance(held, dict) else ()))
    loose = {name: part for name, part in rule.items() if name not in asking}
    if isinstance(held, dict) and ("schema" in rule or "valuesrules" in rule):
        fields = rule.get("schema") or dict.fromkeys(held, rule.get("valuesrules", {}))
        loose["schema"] = {name: _loosen(field, held.get(name)) for name, field in fields.items()}
    return loose
