"""The names that a formula for one kind of card can use."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardgen.read.schema.rule import Rule
from cardgen.rules.card import Card
from cardgen.rules.data_games.assembly import DataRules
from cardgen.rules.data_games.kind_rules import COMMON_FIELDS
from cardgen.rules.formulas.functions import FUNCTIONS, LAZY
from cardgen.rules.game import Game
from cardgen.rules.stat import value_text
from cardgen.rules.tables import Tables
from cardgen.web.replies import Reply

_LONGEST_VALUE = 16  # characters


class Name(Reply):
    name: str
    value: str = ""  # for the open card, if it is short


class Names(Reply):
    title: str
    names: list[Name]


def formula_names(
    game: Game[Any], kind: str, tables: Tables, written: Mapping[str, Any], card: Card | None
) -> list[Names]:
    """`written` is the open card's form."""
    schema, own = game.schema["kinds"][kind], game.kinds[kind]
    rule = game.definition_rule(kind, tables)
    stats = list(schema.get("stats", ()))
    if isinstance(own.own, DataRules):
        stats += [stat.full_name for stat in own.own.rules.parts.stats if not stat.hidden]
    # In a formula, the weapons or attacks of a game in Python are those that its rules have worked out.
    lists = own.projection.columns if own.projection else {}
    names = [name for name in (*schema["fields"], *COMMON_FIELDS) if name not in ("waive", *lists)]
    fields = [path for name in names for path in _paths(name, rule.fields[name])]
    fields += [f"{name}.{column}" for name, columns in lists.items() for column in columns]
    given = {name: field.cerberus.get("default") for name, field in rule.fields.items()} | dict(written)
    worked = {name: stat.text or stat.value for name, stat in card.workings.items()} if card else {}
    groups = {
        "Stats": [Name(name, _short(worked.get(name))) for name in dict.fromkeys(stats)],
        "Fields": [Name(name, _short(given.get(name))) for name in fields if name not in stats],
        "Tables": [
            Name(f"tables.{name}" if name in (*names, *stats, *lists) else name)
            for name in tables.tree
            if name != "extra_tables"
        ],
        "Functions": [Name(f"{name}()") for name in sorted({*FUNCTIONS, *LAZY})],
    }
    return [Names(title, held) for title, held in groups.items() if held]


def _paths(name: str, rule: Rule) -> Iterator[str]:
    """A group, or a list of groups, is followed by its parts."""
    yield name
    group = rule.item if "list" in rule.types else rule
    yield from (f"{name}.{part}" for part in group.fields) if "dict" in group.types else ()


def _short(value: Any) -> str:
    text = "" if value is None or isinstance(value, Mapping | list | tuple) else value_text(value)
    return text if len(text) <= _LONGEST_VALUE else ""
