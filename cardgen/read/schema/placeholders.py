"""Filling in a faulty definition, so that the rest of it can still be checked against the rules."""

from typing import Any

from cardgen.read.schema.rule import Rule


def with_placeholders(value: Any, rule: Rule, greatest: bool) -> Any:
    """Each required field that is missing gets the least value that it can have, or the greatest."""
    if isinstance(value, list):
        return [with_placeholders(item, rule.item, greatest) for item in value]
    if not isinstance(value, dict):
        return value
    given = {
        name: with_placeholders(part, rule.fields[name], greatest)
        for name, part in value.items()
        if name in rule.fields
    }
    missing = {name: field for name, field in rule.fields.items() if field.required and name not in value}
    return value | given | {name: _placeholder(field, greatest) for name, field in missing.items()}


def _placeholder(rule: Rule, greatest: bool) -> Any:
    if "dict" in rule.types:
        return with_placeholders({}, rule, greatest)
    if "list" in rule.types:
        return [_placeholder(rule.item, greatest)] * rule.cerberus.get("minlength", 0)
    if rule.choices:
        return rule.choices[-greatest]
    # A figure will do for text too, and every notation can read one.
    return str(1 + greatest) if "string" in rule.types else rule.cerberus.get("max" if greatest else "min", 1)
