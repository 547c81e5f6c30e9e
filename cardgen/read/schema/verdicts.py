"""Cerberus's verdict on a value or on a field's neighbours, in plain words."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from cardgen.core.record import Record
from cardgen.read.schema.validation import FieldValidator
from cardgen.read.spelling import quote, suggest


class Objection(Record):
    cause: str  # follows the field's name
    fix: str


def listed(value: Any) -> list[Any]:
    """Cerberus lets one value stand for a list of them."""
    return list(value) if isinstance(value, list | tuple) else [value]


class Constraints:
    """The rules that one value must meet."""

    def __init__(self, rules: Mapping[str, Any], help_text: str) -> None:
        self._rules = dict(rules)
        self._help = help_text
        self._validator = FieldValidator("value", rules)

    def objection(self, value: Any) -> Objection | None:
        errors = self._validator.errors({"value": value}) if self._rules else []
        return self._word(errors[0]) if errors else None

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
        group = written if self.values is None else with_defaults
        # Cerberus is shown only what matters, so that one verdict serves for many definitions.
        other = {self.other: group[self.other] if self.values else True} if self.other in group else {}
        if not self._validator.errors({self.field: True, **other}):
            return None
        if self.rule == "excludes":
            return Objection(f"cannot be given with '{self.other}'", "Keep one of them.")
        if self.values is None:
            return Objection(f"needs '{self.other}' beside it", f"Add '{self.other}', or remove '{self.field}'.")
        cause = f"needs '{self.other}' to be {' or '.join(map(_shown, self.values))}"
        return Objection(cause, f"Set '{self.other}' to that, or remove '{self.field}'.")

    @cached_property
    def _validator(self) -> FieldValidator:
        constraint = self.other if self.values is None else {self.other: self.values}
        return FieldValidator(self.field, {self.rule: constraint})


def _shown(value: Any) -> str:
    return quote(value) if isinstance(value, str) else str(value).lower()
