"""What a game provides, and the schemas that follow from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from cardgen.definitions.scalars import Form
from cardgen.definitions.schema import Rule, load_bundled
from cardgen.rules.tables import Tables
from cardgen.rules.worksheet import Worksheet

Details = dict[str, Any]
# Any game's house rules may hold tables of plain lines, each of which prints as a reference card.
_EXTRA_TABLES = {
    "type": "dict",
    "valuesrules": {"type": "list", "maxlength": 100, "schema": {"type": "string", "maxlength": 1000}},
}


@dataclass(frozen=True, eq=False)
class Game:
    title: str
    credit: str
    # Holds schema.yaml, tables.yaml and a starter for each kind. Its name, with hyphens, is the game's.
    folder: Path
    # Reports designs that break the rules. `derive` runs only if it finds no error.
    review: Callable[[Worksheet], None]
    # Derives the stats, and returns whatever else the card prints, as plain data. That includes `subtitle`,
    # `color`, `badge` (a letter or figure for tiles) and `look` (the fields of a ShipLook or CreatureLook).
    # What only the record sheet prints goes under `record`, where it does not change the card's revision.
    derive: Callable[[Worksheet], Details]
    forms: Mapping[str, Form] = field(default_factory=dict)
    # Given the tables that a reference card quotes, whatever else it prints that must be worked out from them.
    reference_details: Callable[[Mapping[str, Any]], Details] | None = None

    @property
    def name(self) -> str:
        return self.folder.name.replace("_", "-")

    @cached_property
    def schema(self) -> dict[str, Any]:
        return load_bundled(self.folder / "schema.yaml")

    @cached_property
    def tables(self) -> Tables:
        return Tables.parse(load_bundled(self.folder / "tables.yaml"))

    @property
    def kinds(self) -> list[str]:
        return list(self.schema["kinds"])

    def starter(self, kind: str) -> str:
        return (self.folder / f"starter-{kind}.yaml").read_text(encoding="utf-8")

    def definition_rule(self, kind: str, tables: Tables) -> Rule:
        stats = self.schema["kinds"][kind]["stats"]
        overrides = {name: _override(rule) for name, rule in stats.items()}
        fields = {
            "game": {"type": "string", "allowed": [self.name], "meta": {"help": "Whose rules apply."}},
            "kind": {"type": "string", "allowed": [kind], "default": kind},
            **_common_fields(),
            **self.schema["kinds"][kind]["fields"],
            "expect": _by_stat(stats, "Claims that check holds against the rules."),
            "override": _by_stat(overrides, "Stats to replace, each with a value and a reason."),
        }
        advice = dict.fromkeys(stats, "The rules work that out. Claim it under expect, or replace it under override.")
        return Rule({"type": "dict", "schema": fields, "meta": {"advice": advice}}, tables.values)

    def house_rules_rule(self, tables: Tables) -> Rule:
        return Rule(tables.schema_for_changes(self.schema["rules"] | {"extra_tables": _EXTRA_TABLES}), tables.values)


@cache
def _common_fields() -> dict[str, Any]:
    return load_bundled(Path(__file__).with_name("common.yaml"))


def _by_stat(rules: Mapping[str, Any], description: str) -> dict[str, Any]:
    return {"type": "dict", "schema": rules, "default": {}, "meta": {"help": description}}


def _override(stat: Mapping[str, Any]) -> dict[str, Any]:
    value = {**stat, "required": True}
    if stat["type"] == "dict":
        value["schema"] = {name: {**row, "required": True} for name, row in stat["schema"].items()}
    reason = {"help": "An override needs a reason, which prints as a footnote.", "aliases": ["reason"]}
    why = {"type": "string", "required": True, "maxlength": 300, "meta": reason}
    return {"type": "dict", "schema": {"value": value, "why": why}, "meta": {"shorthand": "value"}}
