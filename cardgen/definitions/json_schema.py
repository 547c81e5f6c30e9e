"""A Cerberus rule as JSON Schema, for editors. It describes the clean spelling; the reader accepts more."""

from typing import Any

from cardgen.definitions.schema import Rule

_TYPES = {"dict": "object", "list": "array"}


def json_schema(rule: Rule) -> dict[str, Any]:
    types = [_TYPES.get(name, name) for name in rule.types]
    schema: dict[str, Any] = {"description": rule.meta["help"]} if "help" in rule.meta else {}
    if "default" in rule.cerberus:
        schema["default"] = rule.cerberus["default"]
    if "form" in rule.meta:
        types = ["string", "number", "array"]
    elif "shorthand" in rule.meta:
        types += ["string", "number"]
    elif rule.choices:
        schema["examples" if rule.meta.get("open") else "enum"] = rule.choices
    elif types == ["string"]:
        types.append("number")  # a ship may be called 1805
    schema["type"] = types[0] if len(types) == 1 else types

    sized = "Items" if "list" in rule.types else "Length"
    bounds = {"min": "minimum", "max": "maximum", "minlength": f"min{sized}", "maxlength": f"max{sized}"}
    schema |= {keyword: rule.cerberus[name] for name, keyword in bounds.items() if name in rule.cerberus}
    if "list" in rule.types:
        schema["items"] = json_schema(rule.item)
    if "dict" in rule.types:
        schema["properties"] = {name: json_schema(field) for name, field in rule.fields.items()}
        schema["additionalProperties"] = json_schema(rule.other_fields) if rule.other_fields else False
        if required := [name for name, field in rule.fields.items() if field.required]:
            schema["required"] = required
    return schema
