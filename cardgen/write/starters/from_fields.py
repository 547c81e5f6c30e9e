"""A starter's lines, made from the fields of a kind that the user has written."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardgen.read.schema.rule import Rule
from cardgen.read.yaml.quoting import yaml_text

_COMMENT_COLUMN = 27
_MOST_CHOICES = 12
_BY_FORM = {"dice": "1d6", "reach": "1-6", "color": "navy"}


def field_lines(fields: Mapping[str, Rule], values: Mapping[str, Any]) -> Iterator[str]:
    """Each field with its help. One that has no value, and no default, is a comment."""
    for name, rule in fields.items():
        value = values.get(name, rule.cerberus.get("default"))
        mark, value = ("# ", sample(rule)) if value in (None, []) else ("", value)
        items = value if isinstance(value, list) and isinstance(value[0], dict) else []
        line = f"{mark}{name}:" + ("" if items else f" {_flow(value)}")
        yield f"{line.ljust(_COMMENT_COLUMN)} # {about}" if (about := _about(rule)) else line
        yield from (f"{mark}  - {_flow(item)}" for item in items)


def needed(fields: Mapping[str, Rule], share: float = 0) -> dict[str, Any]:
    """A value for each required field, of which only one is given where they exclude each other."""
    values: dict[str, Any] = {}
    for name, rule in fields.items():
        if (
            rule.required
            and "default" not in rule.cerberus
            and values.keys().isdisjoint(rule.cerberus.get("excludes", ()))
        ):
            values[name] = sample(rule, share)
    return values


def sample(rule: Rule, share: float = 0) -> Any:
    """A value that the field takes. `share` says how far to go from the least towards the greatest."""
    limits = rule.cerberus
    if "list" in rule.types:
        return [sample(rule.item, share)] * max(1, limits.get("minlength", 0))
    if "dict" in rule.types:
        if rule.other_fields and not rule.fields:
            return {sample(rule.other_names, share): sample(rule.other_fields, share)}
        return needed(rule.fields, share) or {name: sample(own, share) for name, own in list(rule.fields.items())[:1]}
    if choices := [choice for choice in rule.choices if choice not in limits.get("forbidden", ())]:
        return choices[round(share * (len(choices) - 1))]
    if rule.types == ["boolean"]:
        return True
    if rule.types == ["string"]:
        words = "Say here what it does." if rule.meta.get("multiline") else "Some words"
        return (
            _BY_FORM.get(rule.form) or words.ljust(limits.get("minlength", 0), ".")[: limits.get("maxlength")].strip()
        )
    least = min(max(1, limits.get("min", 1)), limits.get("max", float("inf")))
    return least + int(share * (limits.get("max", least + 100) - least))


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_flow(name)}: {_flow(part)}' for name, part in value.items())}}}"
    return f"[{', '.join(map(_flow, value))}]" if isinstance(value, list) else yaml_text(value)


def _about(rule: Rule) -> str:
    meta, item = rule.meta, rule.item if "list" in rule.types else rule
    low, high = (rule.cerberus.get(end) for end in ("min", "max"))
    choices = list(map(str, item.choices or (item.other_names.choices if item.other_fields else ())))
    parts = [
        meta.get("help") or meta.get("label", ""),
        f"In {meta['unit']}" if "unit" in meta else "",
        f"From {low} to {high}" if None not in (low, high) else "",
        f"Choose from: {', '.join(choices[:_MOST_CHOICES])}{', …' * (len(choices) > _MOST_CHOICES)}" * bool(choices),
        f"Its fields: {', '.join(item.fields)}" if "dict" in item.types and item.fields else "",
    ]
    return " ".join(" ".join(part.split()) + "." * (part[-1] not in ".!?…") for part in parts if part)
