"""What a game provides, and the schemas that follow from it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, TypeVar

from cardgen.core import bundled
from cardgen.core.record import Record, typed
from cardgen.read.schema.rule import Rule, load_bundled
from cardgen.read.schema.scalars import Form
from cardgen.read.yaml.nodes import Node
from cardgen.rules.definition import Rulebook
from cardgen.rules.fleet import fleet_kind
from cardgen.rules.kind import AnyKind, Kind
from cardgen.rules.links import QUALITIES
from cardgen.rules.list_changes import LIST_CHANGES, list_change_fields
from cardgen.rules.odds import Simulation
from cardgen.rules.pasted import Pasted
from cardgen.rules.scenario import SCENARIO, Scenario
from cardgen.rules.tables import TableKey, Tables, TypedTables

TablesT = TypeVar("TablesT", bound=TypedTables)

# A game's tables.yaml is the newest edition, and each older edition is a file of what differed in some game.
_OLDER_EDITIONS = [int(file.stem.removeprefix("edition-")) for file in bundled.PACKAGE.glob("games/*/edition-*.yaml")]
NEWEST_EDITION = max(_OLDER_EDITIONS) + 1
EDITIONS = tuple(range(1, NEWEST_EDITION + 1))

# Any game's house rules may hold tables of their own, each of which prints as a reference card.
_ROW = {"type": "string", "maxlength": 1000, "meta": {"cells": True, "help": "A row's cells, or a line of text."}}
_EXTRA_TABLES = {"type": "dict", "valuesrules": {"type": "list", "maxlength": 100, "schema": _ROW}}


class Conflict(Record):
    key: TableKey
    message: str
    hint: str


class DataWord(Record):
    """A word of a game's data that is printed through `translated`."""

    text: str
    note: str  # for the translator
    context: str = ""


class Game(Record, Generic[TablesT], eq=False, dict=True):
    """A game in Python has schema.yaml and tables.yaml in its folder. Any other is made by `data_games.assembly`."""

    name: str
    title: str
    credit: str
    folder: Path  # it may hold a starter for each kind
    tables_type: type[TablesT]
    registered: Sequence[Kind[Any, TablesT, Any, Any]]
    forms: Mapping[str, Form] = {}
    conflicts: Callable[[TablesT], Iterable[Conflict]] = lambda _tables: ()
    data_words: Callable[[TablesT], Iterable[DataWord]] = lambda _tables: ()  # those that a game in Python prints
    has_aid: bool = False  # a sheet with all its rules of battle, in templates/GAME/aid.html
    first_battle: str = ""  # the scenario of which its `reports.first_battle` teaches a round
    commands: tuple[str, ...] = ()  # its own, each in a module of that name in its `commands` package
    simulate: Callable[[Scenario, TablesT], Simulation] | None = None
    # Takes a stat block from another game, and the name of its file if it had one.
    convert: Callable[[bytes, str, Tables], Pasted] | None = None
    usual_kind: str = ""  # that of a definition which gives none
    breaks_ties_on_points: bool = False  # in a scenario that gives rounds but no tiebreak
    is_data: bool = False
    is_own: bool = False  # a project's, and not a bundled one
    is_invented: bool = False  # nothing in it is published
    # The whole schema and tables, once a game.yaml or cardgen.yaml has given any part of them.
    data_schema: dict[str, Any] | None = None
    data_tables: Tables | None = None
    older_editions: Mapping[int, Mapping[str, Any]] = {}  # a data game's
    examples: tuple[tuple[str, Node], ...] = ()  # each with its kind, if it stands under one
    editor: Node | None = None  # how a data game arranges its forms

    def module(self, name: str) -> ModuleType:
        """One of the game's own modules. Each is imported when it is first needed, so that `check` starts quickly."""
        return import_module(f"cardgen.games.{self.name}.{name}")

    @cached_property
    def rulebook(self) -> Rulebook:
        templates = self.folder if self.is_own else None
        return Rulebook(self.title, self.credit, self.is_data, templates, self.breaks_ties_on_points, self.is_invented)

    @cached_property
    def schema(self) -> dict[str, Any]:
        if self.data_schema is not None or self.is_data:
            return self.data_schema or {"kinds": {}, "rules": {}, "reference": {}}
        return load_bundled(self.folder / "schema.yaml")

    @cached_property
    def tables(self) -> Tables:
        """The tables of the newest edition."""
        if self.data_tables or self.is_data:
            return self.data_tables or Tables({"extra_tables": {}})
        return Tables.parse(load_bundled(self.folder / "tables.yaml"))

    def edition(self, number: int) -> Tables:
        """An older edition lays its own figures, if the game has any, over those of the edition after it."""
        if number not in self._editions:
            file, later = self.folder / f"edition-{number}.yaml", self.edition(number + 1)
            changes = load_bundled(file) if not self.is_data and file.exists() else self.older_editions.get(number)
            self._editions[number] = later.with_house_defaults(changes) if changes else later
        return self._editions[number]

    @cached_property
    def _editions(self) -> dict[int, Tables]:
        return {NEWEST_EDITION: self.tables}

    @cached_property
    def kinds(self) -> dict[str, Kind[Any, TablesT, Any, Any]]:
        """Its own, and then those that every game has."""
        shared: list[AnyKind] = [fleet_kind(self.registered), SCENARIO]
        return {kind.name: kind for kind in (*self.registered, *shared)}

    def typed_tables(self, tables: Tables) -> TablesT:
        found: TablesT = _typed_tables(tables, self.tables_type)
        return found

    def starter(self, kind: str) -> str:
        return (self.folder / f"starter-{kind}.yaml").read_text(encoding="utf-8")

    def definition_rule(self, kind: str, tables: Tables) -> Rule:
        own, is_card = self.schema["kinds"].get(kind) or _battle_fields()[kind], bool(self.kinds[kind].projection)
        stats = own.get("stats", {})
        fields = {
            "game": {"type": "string", "allowed": [self.name], "meta": {"help": "Whose rules apply."}},
            "kind": {"type": "string", "allowed": [kind], "default": kind},
            **_common_fields()["definition"],
            **(_common_fields()["card"] if is_card else {}),
            **{name: self._with_units(rule) for name, rule in own["fields"].items()},
        }
        if is_card:
            fields["abilities"] = self._abilities(kind, own.get("ability", {}))
            fields |= list_change_fields(fields)
        if stats:
            overrides = {name: _override(rule) for name, rule in stats.items()}
            fields["expect"] = _by_stat(stats, "Claims that check holds against the rules.")
            fields["override"] = _by_stat(overrides, "Stats to replace, each with a value and a reason.")
        advice = dict.fromkeys(stats, "The rules work that out. Claim it under expect, or replace it under override.")
        if is_card:
            advice["names"] = "A card has one name. To name its copies, put {card: Petrel, names: [A, B]} in a fleet."
        return Rule({"type": "dict", "schema": fields, "meta": {"advice": advice}}, tables.values)

    def _abilities(self, kind: str, own_fields: dict[str, Any]) -> dict[str, Any]:
        """A kind may give its abilities more fields than a name and a text."""
        rule: dict[str, Any] = _common_fields()["card"]["abilities"]
        advice = {"effects": f"In {self.title}, the abilities of this kind ({kind}) have no effects. Say it in text."}
        fields = rule["schema"]["schema"] | own_fields
        return rule | {"schema": {"type": "dict", "schema": fields, "meta": {} if own_fields else {"advice": advice}}}

    def _with_units(self, rule: dict[str, Any]) -> dict[str, Any]:
        """A unit may give its crew any quality that the game's ships can have."""
        if rule.get("schema") not in ("unit", "fleet_unit"):
            return rule
        qualities = {
            quality: {"type": "string", "meta": {**field["meta"], "aliases": [name] * (name != quality)}}
            for kind in self.schema["kinds"].values()
            for name, field in kind["fields"].items()
            for quality in QUALITIES
            if quality in (name, *field.get("meta", {}).get("aliases", ())) and field["type"] == "string"
        }
        fields = _battle_fields()["unit"] | qualities | _battle_fields()[rule["schema"]]
        unit = {"type": "dict", "schema": fields, "meta": {"shorthand": "card"}}
        return rule | {"schema": unit}

    def house_rules_rule(self, tables: Tables, advice: dict[str, str] | None = None) -> Rule:
        """`advice` is for names that are none of its tables."""
        schema = tables.schema_for_changes(self.schema["rules"] | {"extra_tables": _EXTRA_TABLES})
        return Rule(schema | {"meta": {"advice": advice}} if advice else schema, tables.values)


@lru_cache(maxsize=32)
def _typed_tables(tables: Tables, kind: type[TypedTables]) -> Any:
    """A table that the user adds is for formulas alone."""
    return typed({name: own for name, own in tables.values.items() if name in kind.__struct_encode_fields__}, kind)


def common_names() -> list[str]:
    """The fields that every card has."""
    made = ("game", "kind", "expect", "override", "waive", *LIST_CHANGES)
    return [*made, *_common_fields()["definition"], *_common_fields()["card"]]


@cache
def _common_fields() -> dict[str, Any]:
    return load_bundled(Path(__file__).with_name("common.yaml"))


@cache
def _battle_fields() -> dict[str, Any]:
    return load_bundled(Path(__file__).with_name("battles.yaml"))


def _by_stat(rules: Mapping[str, Any], description: str) -> dict[str, Any]:
    return {"type": "dict", "schema": rules, "default": {}, "meta": {"help": description}}


def _override(stat: Mapping[str, Any]) -> dict[str, Any]:
    value = {**stat, "required": True}
    if stat["type"] == "dict" and "schema" in stat:
        value["schema"] = {name: {**row, "required": True} for name, row in stat["schema"].items()}
    reason = {"help": "An override needs a reason, which prints as a footnote.", "aliases": ["reason"]}
    why = {"type": "string", "required": True, "maxlength": 300, "meta": reason}
    return {"type": "dict", "schema": {"value": value, "why": why}, "meta": {"shorthand": "value"}}
