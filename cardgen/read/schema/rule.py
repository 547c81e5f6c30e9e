"""One rule of a Cerberus schema. `schema_check.py` lists the rules that may be used, and refuses any other.

Cerberus ignores `meta`, so that is where a rule keeps what the reader and the editor schema need:

    help       a line for editors and the docs
    label      what cards and `explain` call a field or a stat
    unit, show, format, decimals    how a data game's field prints
    checked_to the decimals to which a claim on a stat must be right
    unread     the reader gives its YAML as it is written, for the caller to read
    form       the name of a function that reads the text, in place of the type's own
    keeps_quoted    text in quotes is not read by the form, unless it is a formula
    advice     for a group, what to tell someone who writes a field that it lacks
    aliases    other names for this field
    synonyms   other words for its choices
    choices    the rule table whose rows are the choices
    counts     a group says how many it has of each row of a table
    tallied    a list is welcome too, and is read as a group that counts its entries: [a, a] is {a: 2}
    labelled   in a spreadsheet's cell its choices count only after its name, since they are also words of names
    open       any other text is welcome too
    cells      a list is welcome too, and is read as a table's row: | a | b |
    multiline  line breaks are kept
    shorthand  the field of a group that a lone value stands for
"""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from cardgen.read.schema.schema_check import check_schema, rows_of
from cardgen.read.schema.verdicts import Constraints, Objection, Relation, listed
from cardgen.read.yaml.events import LOADER

_SIZE = ("minlength", "maxlength", "empty")
_CONTENT = ("allowed", "forbidden", "min", "max", "regex", "contains", "empty")


def load_bundled(path: Path) -> dict[str, Any]:
    """Read one of the package's own schemas or tables."""
    content: dict[str, Any] = yaml.load(path.read_text(encoding="utf-8"), LOADER)
    return content


class Rule:
    """`tables` fills in the `choices` of this rule and those below it.

    Raises CardgenError for a mistake at any depth, unless the rule is already `checked`, as a part of another is.
    """

    def __init__(
        self, cerberus: Mapping[str, Any], tables: Mapping[str, Any] | None = None, *, checked: bool = False
    ) -> None:
        self.cerberus = dict(cerberus)
        self._tables = tables or {}
        self.forms_named = {} if checked else check_schema(self.cerberus, self._tables)
        self.meta: Mapping[str, Any] = cerberus.get("meta", {})
        self.types: list[str] = listed(cerberus["type"])
        self.form: str = self.meta.get("form") or next((kind for kind in self.types if kind != "dict"), "")
        self.required: bool = cerberus.get("required", False)
        table = self.meta.get("choices")
        self.choices: list[Any] = (
            rows_of(self._tables[table], self.types) if table else list(cerberus.get("allowed", ()))
        )
        if self.meta.get("open"):
            self.cerberus.pop("allowed", None)
        elif table:
            self.cerberus["allowed"] = self.choices

    @cached_property
    def fields(self) -> dict[str, "Rule"]:
        return {name: self._part(rule) for name, rule in self.cerberus.get("schema", {}).items()}

    @cached_property
    def names(self) -> dict[str, str]:
        """Each way to name a field, to its real name."""
        aliases = {alias: name for name, rule in self.fields.items() for alias in rule.meta.get("aliases", ())}
        return {name: name for name in self.fields} | {
            alias: name for alias, name in aliases.items() if alias not in self.fields
        }

    @cached_property
    def other_fields(self) -> "Rule | None":
        """The rule for rows that the user names, where a group takes any."""
        return self._part(self.cerberus["valuesrules"]) if "valuesrules" in self.cerberus else None

    @cached_property
    def other_names(self) -> "Rule":
        """The rule for the names of those rows."""
        return self._part({"type": "string", **self.cerberus.get("keysrules", {})})

    @cached_property
    def item(self) -> "Rule":
        return self._part(self.cerberus["schema"])

    @cached_property
    def relations(self) -> list[Relation]:
        """What this group's fields ask of each other."""
        return [relation for name, rule in self.fields.items() for relation in Relation.all_of(name, rule.cerberus)]

    def only(self, *names: str) -> "Rule":
        """This group with no other fields."""
        return self._part({"type": "dict", "schema": {name: self.cerberus["schema"][name] for name in names}})

    def alternatives(self, name: str) -> list[str]:
        """The fields that will do in place of a required one: in Cerberus, the required ones that exclude it."""
        rivals = [found.field for found in self.relations if (found.rule, found.other) == ("excludes", name)]
        return [rival for rival in rivals if self.fields[rival].required]

    def objection(self, value: Any) -> Objection | None:
        """What is wrong with a single value, or with what a list holds, and how to mend it."""
        return self._content.objection(value)

    def size_objection(self, entries: list[Any] | dict[str, Any]) -> Objection | None:
        """The same for the number of entries in a list or a group, which need not have been read yet."""
        return self._size.objection([None] * len(entries))

    @cached_property
    def _content(self) -> Constraints:
        # The reader makes lists and groups itself, so only a single value can be of the wrong type.
        return self._constraints(_CONTENT if "list" in self.types else ("type", *_CONTENT, *_SIZE))

    @cached_property
    def _size(self) -> Constraints:
        return self._constraints(_SIZE)

    def _constraints(self, names: tuple[str, ...]) -> Constraints:
        rules = {name: self.cerberus[name] for name in names if name in self.cerberus}
        return Constraints(rules, self.meta.get("help", ""))

    def _part(self, cerberus: Mapping[str, Any]) -> "Rule":
        return Rule(cerberus, self._tables, checked=True)
