"""Refusing a schema that says anything which the reader would not enforce.

Cerberus's own check of a schema is not enough: it knows nothing of `meta`, accepts `max: many`, and lets a rule stand
on a type for which it does nothing. Values that a schema names, such as defaults, are judged by Cerberus.
"""

import re
from collections.abc import Collection, Mapping
from typing import Any

from cardgen.core.problems import CardgenError, Location, Problem
from cardgen.read.schema.validation import FieldValidator, whole_text
from cardgen.read.schema.verdicts import Relation, listed
from cardgen.read.spelling import nearest, suggest

_NUMBERS = {"integer", "number"}
_SCALARS = {"string", "boolean", "container", *_NUMBERS}
_SIZED = {"string", "list", "dict"}
_TYPES = _SCALARS | _SIZED

# For each rule: what its own value may be, and the types of field that it applies to.
_Known = Mapping[str, tuple[tuple[type, ...], set[str]]]
_RULES: _Known = {
    "type": ((str, list), _TYPES),
    "meta": ((dict,), _TYPES),
    "required": ((bool,), _TYPES),
    "default": ((object,), _TYPES),
    "dependencies": ((str, list, dict), _TYPES),
    "excludes": ((str, list), _TYPES),
    "allowed": ((list,), {"string", "boolean", *_NUMBERS}),
    "forbidden": ((list,), {"string", "boolean", *_NUMBERS}),
    "min": ((int, float), _NUMBERS),
    "max": ((int, float), _NUMBERS),
    "minlength": ((int,), _SIZED),
    "maxlength": ((int,), _SIZED),
    "empty": ((bool,), _SIZED),
    "regex": ((str,), {"string"}),
    "contains": ((object,), {"list"}),
    "schema": ((dict,), {"list", "dict"}),
    "keysrules": ((dict,), {"dict"}),
    "valuesrules": ((dict,), {"dict"}),
}
_META: _Known = {
    "help": ((str,), _TYPES),
    "label": ((str,), _TYPES),
    "aliases": ((list,), _TYPES),
    "form": ((str,), _SCALARS),
    "choices": ((str,), {"string", *_NUMBERS}),
    "unit": ((str,), _TYPES),
    "show": ((bool,), _TYPES),
    "format": ((str,), _TYPES),
    "decimals": ((int,), _TYPES),
    "checked_to": ((int,), _TYPES),
    "unread": ((bool,), {"dict"}),
    "counts": ((bool,), {"dict"}),
    "tallied": ((bool,), {"dict"}),
    "synonyms": ((dict,), {"string"}),
    "keeps_quoted": ((bool,), {"string"}),
    "open": ((bool,), {"string"}),
    "labelled": ((bool,), {"string"}),
    "cells": ((bool,), {"string"}),
    "multiline": ((bool,), {"string"}),
    "advice": ((dict,), {"dict"}),
    "shorthand": ((str,), {"dict"}),
}
_FOR_VALUES = ("type", "allowed", "forbidden", "regex", "min", "max", "minlength", "maxlength")
_FOR_NAMES = ("type", "allowed", "forbidden", "regex", "minlength", "maxlength", "meta", "help", "choices", "synonyms")
_KINDS = {
    str: "text",
    list: "a list",
    dict: "a group",
    bool: "true or false",
    int: "a whole number",
    float: "a decimal",
}

_IN_REVIEW = "Write that as one of the game's checks."
_LOGIC = ("allof", "anyof", "noneof", "oneof")
# The rest of Cerberus's rules, with what to do instead.
_UNSUPPORTED = {
    **dict.fromkeys((*_LOGIC, "check_with", "validator"), _IN_REVIEW),
    **dict.fromkeys(("allow_unknown", "purge_unknown", "valueschema"), "Give valuesrules for fields of any name."),
    **dict.fromkeys(("rename", "rename_handler"), "Give the field aliases under meta."),
    "coerce": "Name a form under meta.",
    "default_setter": "Give a default, or work the value out in the game's derive.",
    "items": "Give one schema for every item, with minlength and maxlength.",
    "keyschema": "Use keysrules.",
    "nullable": "A blank field counts as left out, so do not make it required.",
    "readonly": "Leave the field out, and explain it in the group's advice under meta.",
    "require_all": "Mark each field as required.",
}


def check_schema(rule: Mapping[str, Any], tables: Mapping[str, Any]) -> dict[str, str]:
    """Raises at the first mistake. Returns each form that is named, with a path to it, for the reader to check."""
    check = _Check(tables)
    check.rule(rule, "")
    return check.forms


class SchemaMistake(CardgenError):
    """In a path, [] is any item of a list, and * any field that the user names."""

    def __init__(self, path: str, cause: str, hint: str) -> None:
        message = f"mistake in the schema at {path.removeprefix('.') or 'the top'}: {cause}"
        super().__init__(Problem(Location(""), message, hint))
        self.path, self.cause, self.hint = path, cause, hint


def rows_of(table: Mapping[str, Any], types: Collection[str]) -> list[Any]:
    """The choices that a table gives. To a field that may be a number, a row that is named by one is that number."""
    if _NUMBERS.isdisjoint(types):
        return list(table)
    named = (float(name) if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{1,15})?", name) else name for name in table)
    rows = [int(row) if isinstance(row, float) and row.is_integer() else row for row in named]
    return [row for row in rows if "string" in types or not isinstance(row, str)]


class _Check:
    def __init__(self, tables: Mapping[str, Any]) -> None:
        self.forms: dict[str, str] = {}
        self._tables = tables

    def rule(self, rule: Any, path: str, *, is_field: bool = False) -> None:
        types = _types(rule, path)
        _vocabulary(rule, _RULES, "rule", types, path)
        if "meta" in rule:
            _vocabulary(rule["meta"], _META, "meta key", types, path)
            self._meta(rule, path)
        if len(types) > 1 or "container" in types:
            _mixed_types(rule, types, path)
        self._values(rule, path)
        if not is_field and ("dependencies" in rule or "excludes" in rule):
            raise SchemaMistake(path, "only a group's named fields take dependencies or excludes", _IN_REVIEW)
        if "list" in types:
            self._list(rule, path)
        elif "dict" in types:
            self._group(rule, path)

    def _meta(self, rule: Mapping[str, Any], path: str) -> None:
        meta = rule["meta"]
        if "form" in meta:
            self.forms.setdefault(meta["form"], path)
        if "choices" in meta:
            if not isinstance(self._tables.get(meta["choices"]), Mapping):
                tables = [name for name, table in self._tables.items() if isinstance(table, Mapping)]
                raise SchemaMistake(
                    path, f"choices names no table: '{meta['choices']}'", _suggest(meta["choices"], tables)
                )
            if not rows_of(self._tables[meta["choices"]], listed(rule["type"])) and "string" not in rule["type"]:
                raise SchemaMistake(
                    path, f"no row of '{meta['choices']}' is named by a number", "Make the type string."
                )
            if "allowed" in rule:
                raise SchemaMistake(path, "it has both choices and allowed", "Keep one of them.")
        for name in ("open", "synonyms"):
            if name in meta and "choices" not in meta and "allowed" not in rule:
                raise SchemaMistake(
                    path, f"'{name}' does nothing without choices", "Add allowed, or choices under meta."
                )
        if "synonyms" in meta and "form" in meta:
            raise SchemaMistake(path, "'synonyms' does nothing beside a form", "Let the form read those words.")
        if "shorthand" in meta and meta["shorthand"] not in (fields := rule.get("schema", {})):
            raise SchemaMistake(
                path, f"shorthand names no field: '{meta['shorthand']}'", _suggest(meta["shorthand"], fields)
            )
        for name in ("aliases", "synonyms", "advice"):
            _words(meta.get(name, ()), path)

    def _values(self, rule: Mapping[str, Any], path: str) -> None:
        for low, high in (("min", "max"), ("minlength", "maxlength")):
            if low in rule and high in rule and rule[low] > rule[high]:
                raise SchemaMistake(path, f"{low} is above {high}", "Swap them.")
        if rule.get("empty"):
            raise SchemaMistake(
                path, "'empty: true' is not supported", "Lists and groups may be empty already; text never."
            )
        if "regex" in rule:
            try:
                re.compile(rule["regex"])
                re.compile(whole_text(rule["regex"]))
            except re.error as error:
                hint = "Mend it. Flags go around their part, as in (?i:abc)."
                raise SchemaMistake(path, f"the regex is not valid: {error.msg}", hint) from None
        for name in ("allowed", "forbidden"):
            for value in rule.get(name, ()):
                self._value(value, {"type": rule["type"]}, f"the {name} value", path)
        if (default := rule.get("default")) is not None:
            # An empty list or group stands for none at all, whatever size a written one must have.
            self._value(default, {"type": rule["type"]} if default in ([], {}) else rule, "the default", path)

    def _value(self, value: Any, rule: Mapping[str, Any], what: str, path: str) -> None:
        """A value that the schema itself names must be one that the field can have."""
        meta, bounds = rule.get("meta", {}), {name: rule[name] for name in _FOR_VALUES if name in rule}
        if meta.get("open"):
            bounds.pop("allowed", None)
        elif "choices" in meta:
            bounds["allowed"] = rows_of(self._tables[meta["choices"]], listed(rule["type"]))
        if FieldValidator("value", bounds).errors({"value": value}):
            hint = "Mind its type and bounds. Put quotes around text that YAML would take for a number or a switch."
            if isinstance(value, str) and "allowed" in bounds:
                hint = _suggest(value, bounds["allowed"])
            raise SchemaMistake(path, f"{what} {value!r} does not fit the field", hint)

    def _list(self, rule: Mapping[str, Any], path: str) -> None:
        if "schema" not in rule:
            raise SchemaMistake(path, "a list has no schema", "Give the rule for its items under schema.")
        self.rule(rule["schema"], f"{path}[]")
        if "contains" in rule:
            if rule["contains"] == [] or {"list", "dict"} & set(listed(rule["schema"]["type"])):
                raise SchemaMistake(path, "'contains' needs a value, and a list of single values", _IN_REVIEW)
            for value in listed(rule["contains"]):
                self._value(value, rule["schema"], "the contained value", path)

    def _group(self, rule: Mapping[str, Any], path: str) -> None:
        fields = rule.get("schema", {})
        _words(fields, path)
        for name, field in fields.items():
            self.rule(field, f"{path}.{name}", is_field=True)
        for name, field in fields.items():
            if "dependencies" in field or "excludes" in field:
                self._relations(name, fields, f"{path}.{name}")
        if "valuesrules" in rule:
            self.rule(rule["valuesrules"], f"{path}.*")
        if "keysrules" in rule:
            if "valuesrules" not in rule:
                raise SchemaMistake(path, "'keysrules' does nothing without valuesrules", "Add those, or remove it.")
            names = {"type": "string", **rule["keysrules"]}
            self.rule(names, f"{path}.keysrules")
            if names["type"] != "string" or any(name not in _FOR_NAMES for name in (*names, *names.get("meta", ()))):
                hint = f"Names are text, and take only: {', '.join(_FOR_NAMES)}."
                raise SchemaMistake(f"{path}.keysrules", "not all of this applies to a name", hint)

    def _relations(self, name: str, fields: Mapping[str, Any], path: str) -> None:
        others = [other for other in fields if other != name]
        for relation in Relation.all_of(name, fields[name]):
            other = str(relation.other)
            if "." in other or other.startswith("^"):
                raise SchemaMistake(path, f"{relation.rule} cannot reach outside the group, to '{other}'", _IN_REVIEW)
            if relation.other not in others:
                raise SchemaMistake(path, f"{relation.rule} names no other field: '{other}'", _suggest(other, others))
            for value in relation.values or ():
                self._value(value, fields[other], f"for '{other}', the value", path)


def _types(rule: Any, path: str) -> set[str]:
    if not isinstance(rule, dict):
        raise SchemaMistake(path, "this must be a group of rules", "Write it as in {type: integer, min: 0, max: 9}.")
    if not rule.get("type"):
        _vocabulary(rule, _RULES, "rule", _TYPES, path)  # `type` itself may be misspelt
        raise SchemaMistake(path, "it has no type", _suggest("", sorted(_TYPES)))
    types = set(map(str, listed(rule["type"])))
    for name in types - _TYPES:
        raise SchemaMistake(path, f"unknown type '{name}'", _suggest(name, sorted(_TYPES)))
    return types


def _mixed_types(rule: Mapping[str, Any], types: set[str], path: str) -> None:
    if "list" in types:
        raise SchemaMistake(
            path, "a list cannot have another type too", "A lone value is read as a list of one already."
        )
    if "form" not in rule.get("meta", ()) and (len(types - {"dict"}) > 1 or "container" in types):
        raise SchemaMistake(
            path, f"only a form can read text as {' or '.join(listed(rule['type']))}", "Name one under meta."
        )


def _vocabulary(given: Mapping[Any, Any], known: _Known, noun: str, types: set[str], path: str) -> None:
    for name, value in given.items():
        if name not in known:
            raise _unknown(str(name), known, noun, path)
        kinds, fitting = known[name]
        if not isinstance(value, kinds):
            hint = f"Give it {' or '.join(_KINDS[kind] for kind in kinds)}."
            raise SchemaMistake(path, f"'{name}' cannot be {value!r}", hint)
        if fitting.isdisjoint(types):
            hint = (
                "For its items, put it in the list's schema." if "list" in types else "Remove it, or change the type."
            )
            raise SchemaMistake(path, f"'{name}' does not apply to type {' or '.join(sorted(types))}", hint)


def _unknown(name: str, known: _Known, noun: str, path: str) -> CardgenError:
    if known is _RULES and (name in _UNSUPPORTED or name.partition("_")[0] in _LOGIC):
        return SchemaMistake(path, f"the rule '{name}' is not supported", _UNSUPPORTED.get(name, _IN_REVIEW))
    misplaced = "Put it under meta." if name in _META else "Put it beside meta." if name in _RULES else ""
    return SchemaMistake(path, f"unknown {noun} '{name}'", misplaced or _suggest(name, known))


def _words(names: Collection[Any], path: str) -> None:
    for name in names:
        if not isinstance(name, str):
            raise SchemaMistake(path, f"the name {name!r} is not text", "Put it in quotes.")


def _suggest(word: str, known: Collection[Any]) -> str:
    names = list(map(str, known))
    # More lenient than for users' words, since two letters swapped in `min` leave little of it.
    if close := nearest(word, names, likeness=0.6):
        return f"Did you mean '{close}'?"
    return suggest(word, names) if names else "There is none to choose from."
