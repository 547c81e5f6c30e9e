"""One rule of a Cerberus schema, and Cerberus's verdict on a value.

Cerberus ignores `meta`, so that is where a rule keeps what the reader and the editor schema need:

    help       a line for editors and the docs
    label      what cards and `explain` call a stat
    form       the name of a function that reads the text, in place of the type's own
    advice     for a group, what to tell someone who writes a field that it lacks
    aliases    other names for this field
    synonyms   other words for its choices
    choices    the rule table whose rows are the choices
    open       any other text is welcome too
    multiline  line breaks are kept
    shorthand  the field of a group that a lone value stands for
"""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from cerberus import Validator

from cardgen.definitions.events import LOADER
from cardgen.definitions.spelling import quote, suggest

_CONSTRAINTS = ("allowed", "min", "max", "minlength", "maxlength")


def load_bundled(path: Path) -> dict[str, Any]:
    """Read one of the package's own schemas or tables."""
    content: dict[str, Any] = yaml.load(path.read_text(encoding="utf-8"), LOADER)
    return content


class Rule:
    """`tables` fills in the `choices` of this rule and those below it."""

    def __init__(self, cerberus: Mapping[str, Any], tables: Mapping[str, Any] | None = None) -> None:
        self.cerberus = dict(cerberus)
        self.meta: Mapping[str, Any] = cerberus.get("meta", {})
        self.types: list[str] = [kind] if isinstance(kind := cerberus["type"], str) else kind
        self.required: bool = cerberus.get("required", False)
        self._tables = tables or {}
        self.choices: list[str] = list(self._tables.get(self.meta.get("choices", ""), cerberus.get("allowed", ())))
        if self.choices and not self.meta.get("open"):
            self.cerberus["allowed"] = self.choices
        self._verdicts: dict[Any, tuple[str, str] | None] = {}

    @cached_property
    def fields(self) -> dict[str, "Rule"]:
        return {name: Rule(rule, self._tables) for name, rule in self.cerberus.get("schema", {}).items()}

    @cached_property
    def names(self) -> dict[str, str]:
        """Each way to name a field, to its real name."""
        aliases = {alias: name for name, rule in self.fields.items() for alias in rule.meta.get("aliases", ())}
        return {name: name for name in self.fields} | aliases

    @cached_property
    def other_fields(self) -> "Rule | None":
        """The rule for rows that the user names, where a group takes any."""
        return Rule(self.cerberus["valuesrules"], self._tables) if "valuesrules" in self.cerberus else None

    @cached_property
    def item(self) -> "Rule":
        return Rule(self.cerberus["schema"], self._tables)

    def objection(self, value: Any) -> tuple[str, str] | None:
        """What is wrong with a value and how to mend it, if anything is.

        Cerberus takes milliseconds over a nested document, and a deck repeats most of its values. So it judges
        one value at a time, and each only once.
        """
        key = (type(value), len(value) if isinstance(value, list) else value)
        if key not in self._verdicts:
            valid = self._validator.validate({"value": value}, normalize=False)
            self._verdicts[key] = None if valid else self._word(self._validator.document_error_tree["value"].errors[0])
        return self._verdicts[key]

    @cached_property
    def _validator(self) -> Any:
        return Validator(
            {"value": {name: self.cerberus[name] for name in ("type", *_CONSTRAINTS) if name in self.cerberus}}
        )

    def _word(self, error: Any) -> tuple[str, str]:
        if error.rule == "allowed":
            return f"cannot be {quote(str(error.value))}", suggest(str(error.value), list(map(str, self.choices)))
        if error.rule in ("min", "max"):
            low, high = self.cerberus["min"], self.cerberus["max"]
            return f"is {error.value}, outside {low:,} to {high:,}", self.meta.get(
                "help", "Choose a value in that range."
            )
        if error.rule in ("minlength", "maxlength"):
            unit = "entries" if isinstance(error.value, list) else "characters"
            bound, fix = (
                ("at most", "Shorten it.") if error.rule == "maxlength" else ("at least", "Add what is missing.")
            )
            return f"has {len(error.value):,} {unit}, but takes {bound} {error.constraint:,}", fix
        return f"must be of type {' or '.join(self.types)}", self.meta.get("help", "")
