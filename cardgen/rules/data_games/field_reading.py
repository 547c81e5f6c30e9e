"""Fields as users write them, with `label` and `help` beside the type, to the Cerberus rules that the reader takes."""

import re
from collections.abc import Mapping
from typing import Any

from cardgen.core.problems import Location, has_errors
from cardgen.read.schema.reader import Reader
from cardgen.read.schema.rule import Rule
from cardgen.read.schema.scalars import Unreadable
from cardgen.read.schema.schema_check import SchemaMistake, check_schema
from cardgen.read.spelling import match, quote, suggest
from cardgen.read.yaml.nodes import Node
from cardgen.rules.data_games.kind_rules import counted_table
from cardgen.rules.data_games.notations import FORMS, any_value
from cardgen.rules.data_games.parts import Cerberus
from cardgen.rules.data_games.sections import Sections

_RULES = ("required", "min", "max", "minlength", "maxlength", "empty", "excludes")
_META = ("label", "unit", "help", "show", "format", "decimals", "aliases", "synonyms", "open", "shorthand")
_FOR_ITEMS = ("fields", "choices", "allowed", "forbidden", "synonyms", "open", "shorthand")
_LONGEST_TEXT, _LONGEST_LINE, _LONGEST_LIST = 10_000, 2_000, 100
# The type of a field whose choices all look like this.
_FIGURES = {
    "integer": re.compile(r"0|-?[1-9][0-9]*"),
    "number": re.compile(r"-?[0-9]+\.[0-9]+|0|-?[1-9][0-9]*"),
    "fraction": re.compile(r"-?[0-9]+([./][0-9]+)?"),
}
# The types that Cerberus lacks.
_TYPES: dict[str, Cerberus] = {
    "text": {"type": "string", "maxlength": _LONGEST_TEXT, "meta": {"multiline": True}},
    "dice": {"type": "string", "meta": {"form": "dice"}},
    "range": {"type": "string", "meta": {"form": "reach"}},
    "fraction": {"type": ["string", "number"], "meta": {"form": "fraction"}},
    "length": {"type": "number", "meta": {"form": "length"}},
    "color": {"type": "string", "meta": {"form": "color"}},
}


class FieldReader:
    """Reads the fields of one kind, or with `for_tables` those that house rules may give."""

    def __init__(self, sections: Sections, tables: Mapping[str, Any], *, for_tables: bool = False) -> None:
        self.places: dict[str, Location] = {}  # by path, as `check_schema` words it
        self._sections = sections
        self._tables = tables
        self._for_tables = for_tables
        self._defaults: list[tuple[Cerberus, Node, str]] = []

    def checked(self, fields: dict[str, Cerberus]) -> dict[str, Cerberus]:
        """With their defaults, which can be read only by rules that are sound."""
        if has_errors(self._sections.problems):
            return fields
        try:
            check_schema({"type": "dict", "schema": fields}, self._tables)
        except SchemaMistake as mistake:
            path = max((own for own in self.places if mistake.path.startswith(own)), key=len)
            self._sections.error(self.places[path], f"{mistake.path[1:]}: {mistake.cause}", mistake.hint)
            return fields
        for rule, node, path in self._defaults:
            alone = {name: part for name, part in rule.items() if name not in ("dependencies", "excludes", "default")}
            holder = Rule({"type": "dict", "schema": {"default": alone}}, self._tables, checked=True)
            written = Node("mapping", node.location, children=[Node("scalar", node.location, "default"), node])
            rule |= (reader := Reader(FORMS)).read(written, holder, (path[1:],))
            self._sections.problems += reader.problems
        return fields

    def group(self, node: Node | None, path: str = "") -> dict[str, Cerberus]:
        fields = {}
        for typed, place, value in self._sections.pairs(node, f"{path[1:]} fields".strip()):
            name = typed if self._for_tables else self._sections.identifier(typed, place)
            fields[name] = self.field(value, f"{path}.{name}", place)
            if not (self._for_tables or fields[name].get("required")):
                if fields[name].get("type") == "list":
                    fields[name]["default"] = []
                elif counted_table(fields[name]):
                    fields[name]["default"] = {}
        return fields

    def field(self, node: Node, path: str, place: Location, usual_type: str = "") -> Cerberus:
        return self.rule(self._sections.read(node, "field", (path[1:],)).values, path, place, usual_type)

    def rule(self, written: Mapping[str, Any], path: str, place: Location, usual_type: str = "") -> Cerberus:
        self.places[path] = place
        kind = written.get("type") or usual_type or self._implied_type(written)
        if not kind and not has_errors(self._sections.problems):
            self._sections.error(place, f"{path[1:]} has no type", "Give it one, as in {type: integer, min: 0}.")
        base: Cerberus = _TYPES.get(kind, {"type": kind or "string"})
        rule = base | {name: written[name] for name in _RULES if name in written}
        rule["meta"] = base.get("meta", {}) | {name: written[name] for name in _META if name in written}
        if kind == "list":
            self._list(rule, written, path, place)
        else:
            self._contents(rule, written, path)
        if "contains" in written:
            rule["contains"] = self._values(written["contains"], rule.get("schema", {}).get("type"))
        if needs := written.get("dependencies"):
            rule["dependencies"] = self._dependencies(needs)
        if kind == "string":
            rule.setdefault("maxlength", _LONGEST_LINE)
        if "default" in written:
            self._defaults.append((rule, written["default"], path))
        return rule

    def _list(self, rule: Cerberus, written: Mapping[str, Any], path: str, place: Location) -> None:
        """Its items' rule is under `schema`, or else their fields or choices stand beside its own rules."""
        rule.setdefault("maxlength", _LONGEST_LIST)
        for_items = {name: written[name] for name in _FOR_ITEMS if name in written}
        if "schema" in written and not for_items:
            rule["schema"] = self.field(written["schema"], f"{path}[]", written["schema"].location)
        elif "schema" in written:
            self._sections.error(place, f"{path[1:]} has both schema and {next(iter(for_items))}", "Keep one of them.")
        else:
            rule["meta"] = {name: part for name, part in rule["meta"].items() if name not in _FOR_ITEMS}
            rule["schema"] = self.rule(for_items, f"{path}[]", place, self._implied_type(for_items) or "string")

    def _contents(self, rule: Cerberus, written: Mapping[str, Any], path: str) -> None:
        if fields := written.get("fields") or written.get("schema"):
            rule["schema"] = self.group(fields, path)
        if values := written.get("valuesrules"):
            rule["valuesrules"] = self.field(values, f"{path}.*", values.location)
        if names := written.get("keysrules"):
            rule["keysrules"] = self.field(names, f"{path}.keysrules", names.location, "string")
        if "forbidden" in written:
            rule["forbidden"] = self._values(written["forbidden"], rule["type"])
        if "choices" in written and "allowed" in written:
            self._sections.error(self.places[path], f"{path[1:]} has both choices and allowed", "Keep one of them.")
        elif (choices := written.get("choices")) and choices.shape == "scalar":
            self._from_table(rule, self._table_named(choices))
        elif choices := written.get("choices") or written.get("allowed"):
            rule["allowed"] = self._values(choices, rule["type"])
        if (form := rule["meta"].get("form")) in ("dice", "reach"):
            try:
                for own in rule.get("allowed") or self._tables.get(rule["meta"].get("choices"), ()):
                    FORMS[form](own)
            except Unreadable as error:
                self._sections.error(self.places[path], f"of its choices, {error.message}", error.hint)

    def _from_table(self, rule: Cerberus, table: str) -> None:
        """A group with choices says how many it has of each row."""
        if rule["type"] == "dict":
            synonyms = {"synonyms": rule["meta"].pop("synonyms")} if "synonyms" in rule["meta"] else {}
            rule["keysrules"] = {"type": "string", "meta": {"choices": table, **synonyms}}
            values = rule.setdefault("valuesrules", {"type": "integer", "min": 0, "max": 1_000_000})
            rule["meta"]["counts"] = "schema" not in rule and values["type"] == "integer" and values.get("min", -1) >= 0
        else:
            rule["meta"]["choices"] = table

    def _table_named(self, node: Node) -> str:
        tables = [name for name, table in self._tables.items() if isinstance(table, Mapping) and table]
        if not (table := match(node.text, tables)):
            advice = suggest(node.text, tables) if tables else "Add it under tables, or list the choices in [ ]."
            self._sections.error(node.location, f"there is no table {quote(node.text)}", advice)
        return table or ""

    def _implied_type(self, written: Mapping[str, Any]) -> str:
        if any(name in written for name in ("fields", "schema", "valuesrules")):
            return "dict"
        if not (choices := written.get("choices") or written.get("allowed")):
            return ""
        rows = self._tables.get(match(choices.text, self._tables) or "") if choices.shape == "scalar" else None
        names = list(rows) if isinstance(rows, Mapping) else [item.text for item in choices.children]
        return next((kind for kind, form in _FIGURES.items() if names and all(map(form.fullmatch, names))), "string")

    def _values(self, node: Node, kind: object) -> list[Any]:
        values: list[Any] = []
        for item in node.children if node.shape == "list" else [node]:
            try:
                if item.shape != "scalar":
                    raise Unreadable("this must be a list of single values", "Write it as in [fore, aft].")
                values.append(" ".join(item.text.split()) if kind == "string" else any_value(item.text))
            except Unreadable as error:
                self._sections.error(item.location, error.message, error.hint)
        return values

    def _dependencies(self, node: Node) -> list[Any] | dict[str, Any]:
        if node.shape != "mapping":
            return self._values(node, "string")
        return {name: self._values(value, None) for name, _, value in self._sections.pairs(node, "dependencies")}
