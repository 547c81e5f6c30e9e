"""Cerberus's verdict on a value or on a field's neighbours, in plain words.

Cerberus takes milliseconds over a nested document, so it is asked about one field at a time.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from cardgen.core.record import Record
from cardgen.read.spelling import quote, suggest

_CLASSES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "list": (list,),
    "dict": (dict,),
    "container": (tuple, list),
}
_BOUNDS = {"type", "allowed", "min", "max", "minlength", "maxlength"}


class Objection(Record):
    cause: str  # follows the field's name
    fix: str


def listed(value: Any) -> list[Any]:
    """Cerberus lets one value stand for a list of them."""
    return list(value) if isinstance(value, list | tuple) else [value]


def whole_text(pattern: str) -> str:
    """Left alone, Cerberus lets `a|b` match "abX", and any pattern match before a final line break."""
    return rf"(?:{pattern})\Z"


def is_within(value: Any, rules: Mapping[str, Any]) -> bool:
    """Whether a value plainly meets the type, the choices and the bounds among these rules."""
    kind = type(value)
    if not any(kind in _CLASSES[name] for name in listed(rules["type"])):
        return False
    if "allowed" in rules and value not in rules["allowed"]:
        return False
    if isinstance(value, int | float):
        return bool(rules.get("min", value) <= value <= rules.get("max", value))
    return bool(rules.get("minlength", 0) <= len(value) <= rules.get("maxlength", len(value)))


class Constraints:
    """The rules that one value must meet."""

    def __init__(self, rules: Mapping[str, Any], help_text: str) -> None:
        self._rules = dict(rules)
        self._help = help_text
        self._only_bounds = rules.keys() <= _BOUNDS

    def objection(self, value: Any) -> Objection | None:
        # Settings are read on every run, and a cached build should not wait for Cerberus to load.
        if self._only_bounds and is_within(value, self._rules):
            return None
        errors = _errors(self._validator, {"value": value}, "value")
        return self._word(errors[0]) if errors else None

    @cached_property
    def _validator(self) -> Any:
        whole = {"regex": whole_text(self._rules["regex"])} if "regex" in self._rules else {}
        return _validator("value", self._rules | whole)

    def _word(self, error: Any) -> Objection:
        value, rules = error.value, self._rules
        match error.rule:
            case "allowed":
                return Objection(
                    f"cannot be {quote(str(value))}", suggest(str(value), list(map(str, rules["allowed"])))
                )
            case "forbidden":
                return Objection(f"cannot be {quote(str(value))}", self._help or "Choose another value.")
            case "regex":
                fix = f"{self._help} It must match the pattern {rules['regex']}".strip()
                return Objection(f"cannot be {quote(value)}", fix)
            case "min" | "max" if "min" in rules and "max" in rules:
                cause = f"is {value}, outside {rules['min']:,} to {rules['max']:,}"
                return Objection(cause, self._help or "Choose a value in that range.")
            case "min" | "max":
                bound, other = ("at least", "larger") if error.rule == "min" else ("at most", "smaller")
                cause = f"is {value}, but must be {bound} {error.constraint:,}"
                return Objection(cause, self._help or f"Choose a {other} value.")
            case "minlength" | "maxlength":
                unit = "characters" if isinstance(value, str) else "entries"
                is_long = error.rule == "maxlength"
                bound, fix = ("at most", "Shorten it.") if is_long else ("at least", "Add what is missing.")
                return Objection(f"has {len(value):,} {unit}, but takes {bound} {error.constraint:,}", fix)
            case "empty":
                return Objection("is empty", "Fill it in.")
            case "contains":
                missing = [_shown(wanted) for wanted in listed(rules["contains"]) if wanted not in value]
                return Objection(f"lacks {' and '.join(missing)}", "Add what is missing.")
        return Objection(f"must be of type {' or '.join(listed(rules['type']))}", self._help)


class Relation:
    """One field's `dependencies` or `excludes` on one other field of its group."""

    def __init__(self, field: str, rule: str, other: str, values: list[Any] | None = None) -> None:
        self.field = field
        self.rule = rule
        self.other = other
        self.values = values  # those that the other must have, if it matters

    @classmethod
    def all_of(cls, field: str, rules: Mapping[str, Any]) -> Iterator["Relation"]:
        for rule in ("dependencies", "excludes"):
            others = rules.get(rule, [])
            if isinstance(others, Mapping):
                yield from (cls(field, rule, other, listed(values)) for other, values in others.items())
            else:
                yield from (cls(field, rule, other) for other in listed(others))

    def objection(self, written: Mapping[str, Any], with_defaults: Mapping[str, Any]) -> Objection | None:
        """A default can be the value that a field needs, but only a field that is written counts as present."""
        if not _errors(self._validator, written if self.values is None else with_defaults, self.field):
            return None
        if self.rule == "excludes":
            return Objection(f"cannot be given with '{self.other}'", "Keep one of them.")
        if self.values is None:
            return Objection(f"needs '{self.other}' beside it", f"Add '{self.other}', or remove '{self.field}'.")
        cause = f"needs '{self.other}' to be {' or '.join(map(_shown, self.values))}"
        return Objection(cause, f"Set '{self.other}' to that, or remove '{self.field}'.")

    @cached_property
    def _validator(self) -> Any:
        return _validator(self.field, {self.rule: self.other if self.values is None else {self.other: self.values}})


def _validator(field: str, rules: Mapping[str, Any]) -> Any:
    # Not at the top: it is slow to import.
    from cerberus import Validator

    return Validator({field: rules}, allow_unknown=True)


def _errors(validator: Any, document: Mapping[str, Any], field: str) -> list[Any]:
    return [] if validator.validate(document, normalize=False) else validator.document_error_tree[field].errors


def _shown(value: Any) -> str:
    return quote(value) if isinstance(value, str) else str(value).lower()
