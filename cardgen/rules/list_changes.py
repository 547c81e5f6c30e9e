"""The schema of a variant's `add` and `remove`, which follows from its kind's lists."""

from collections.abc import Mapping
from typing import Any

LIST_CHANGES = ("remove", "add")  # in the order in which they apply

# These hold for a whole list, or for a whole entry, and so are checked once the changes are made.
_FOR_THE_WHOLE = ("required", "default", "dependencies", "excludes", "contains", "empty")


def list_change_fields(fields: Mapping[str, Any]) -> dict[str, Any]:
    lists = {name: _part(rule, "minlength") for name, rule in fields.items() if rule["type"] == "list"}
    patterns = {name: rule | {"schema": _pattern(rule["schema"])} for name, rule in lists.items()}
    return {
        "add": {"type": "dict", "schema": lists, "meta": {"help": "For a variant: entries to put after its base's."}},
        "remove": {
            "type": "dict",
            "schema": patterns,
            "meta": {"help": "For a variant: entries of its base to leave out. Give only enough to tell which."},
        },
    }


def naming_field(fields: Mapping[str, Any]) -> str | None:
    """The field that says what an entry is."""
    texts = [name for name, rule in fields.items() if rule["type"] == "string"]
    return next((name for name in ("card", "name", "type") if name in texts), next(iter(texts), None))


def _part(rule: Mapping[str, Any], *also: str) -> dict[str, Any]:
    return {name: value for name, value in rule.items() if name not in (*_FOR_THE_WHOLE, *also)}


def _pattern(entry: dict[str, Any]) -> dict[str, Any]:
    """Any of an entry's fields, or its name alone."""
    if entry["type"] != "dict" or "schema" not in entry:
        return entry
    fields = {name: _part(_pattern(rule)) for name, rule in entry["schema"].items()}
    meta = entry.get("meta", {})
    if name := naming_field(fields):
        meta = {"shorthand": name} | meta
    return entry | {"schema": fields, "meta": meta}
