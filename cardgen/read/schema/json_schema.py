"""A Cerberus rule as JSON Schema, for editors. It describes the clean spelling; the reader accepts more."""

import re
from typing import Any

from cardgen.read.schema.rule import Rule
from cardgen.read.schema.verdicts import Relation, listed

_TYPES = {"dict": "object", "list": "array"}
_SIZE_UNITS = {"string": "Length", "list": "Items", "dict": "Properties"}
# What editors, whose patterns are JavaScript's, would refuse or take to mean something else.
_PYTHON_ONLY = re.compile(r"\(\?(?![:=!]|<[=!])|\\[AZNUwWbB]|[*+?}]\+|\{,")


def json_schema(rule: Rule) -> dict[str, Any]:
    types = [_TYPES.get(name, name) for name in rule.types]
    schema: dict[str, Any] = {"description": rule.meta["help"]} if "help" in rule.meta else {}
    if "unread" in rule.meta:
        return schema
    if "default" in rule.cerberus:
        schema["default"] = rule.cerberus["default"]
    if "form" in rule.meta or "cells" in rule.meta:
        types = ["string", "number", "array"] + ["boolean"] * ("boolean" in types)
        schema |= {"examples": rule.choices} if rule.choices and rule.meta.get("open") else {}
    elif "shorthand" in rule.meta:
        types += ["string", "number"]
    elif rule.choices:
        schema["examples" if rule.meta.get("open") else "enum"] = rule.choices
    elif types == ["string"]:
        types.append("number")  # a ship may be called 1805
    types += ["number", "boolean", "array"] * ("tallied" in rule.meta)
    schema["type"] = types[0] if len(types) == 1 else types
    schema |= _constraints(rule)
    if "list" in rule.types:
        schema["items"] = json_schema(rule.item)
    if "dict" in rule.types:
        schema |= _group(rule)
    return schema


def _constraints(rule: Rule) -> dict[str, Any]:
    rules = rule.cerberus
    if "empty" in rules:
        rules = rules | {"minlength": max(1, rules.get("minlength", 0))}
    bounds = [("min", "minimum"), ("max", "maximum")]
    for unit in (_SIZE_UNITS[kind] for kind in rule.types if kind in _SIZE_UNITS):
        bounds += [("minlength", f"min{unit}"), ("maxlength", f"max{unit}")]
    schema = {keyword: rules[name] for name, keyword in bounds if name in rules}
    # Beside a form, a pattern is for what the form returns, and not for what is typed.
    if "regex" in rules and "form" not in rule.meta and not _PYTHON_ONLY.search(rules["regex"]):
        schema["pattern"] = f"^(?:{rules['regex']})$"
    if rules.get("forbidden"):
        schema["not"] = {"enum": rules["forbidden"]}
    if "contains" in rules:
        schema["allOf"] = [{"contains": {"const": value}} for value in listed(rules["contains"])]
    return schema


def _group(rule: Rule) -> dict[str, Any]:
    schema: dict[str, Any] = {
        "properties": {name: json_schema(field) for name, field in rule.fields.items()},
        "additionalProperties": json_schema(rule.other_fields) if rule.other_fields else False,
    }
    if "keysrules" in rule.cerberus:
        names = json_schema(rule.other_names)
        schema["propertyNames"] = {"anyOf": [{"enum": list(rule.fields)}, names]} if rule.fields else names
    for name in (name for name, field in rule.fields.items() if field.required):
        if alternatives := rule.alternatives(name):
            schema.setdefault("allOf", []).append({"anyOf": [{"required": [one]} for one in (name, *alternatives)]})
        else:
            schema.setdefault("required", []).append(name)
    for relation in rule.relations:
        needs = schema.setdefault("dependencies", {}).setdefault(relation.field, {"allOf": []})["allOf"]
        needs.append(_relation(relation, rule.fields[relation.other]))
    return schema


def _relation(relation: Relation, other: Rule) -> dict[str, Any]:
    present = {"required": [relation.other]}
    if relation.rule == "excludes":
        return {"not": present}
    if relation.values is None:
        return present
    has_value = {"properties": {relation.other: {"enum": relation.values}}}
    return has_value if other.cerberus.get("default") in relation.values else {**present, **has_value}
