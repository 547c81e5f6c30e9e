"""The rule tables as forms."""

from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import OptionError
from cardgen.core.record import Record
from cardgen.project.settings import SETTINGS
from cardgen.read.schema.rule import Rule
from cardgen.rules.registry import DEFAULT_GAME, Games
from cardgen.rules.stat import TableValue, value_text
from cardgen.rules.tables import Tree
from cardgen.web.forms.fields import Field, describe
from cardgen.web.forms.layout import layout
from cardgen.web.forms.written import as_text
from cardgen.web.replies import Reply
from cardgen.web.state import State


class OfGame(Record):
    game: str


class RuleTables(Reply):
    tables: list[Field]
    credit: str
    is_default: bool  # the default game's tables may also stand directly under `rules`


@lru_cache(maxsize=4)
def settings_rule(games: Games, edition: int) -> Rule:
    """With every game's tables under `rules`, which the settings' own schema leaves to the games."""
    by_game = {game.name: _spelt_out(game.house_rules_rule(game.edition(edition))) for game in games.all}
    fields = SETTINGS.cerberus["schema"]
    rules = fields["rules"] | {"schema": by_game[DEFAULT_GAME]["schema"] | by_game}
    return Rule({"type": "dict", "schema": fields | {"rules": rules}}, checked=True)


def _spelt_out(rule: Rule) -> dict[str, Any]:
    """With its choices listed, since a rule that holds every game's cannot look them up in one game's tables."""
    meta = {name: part for name, part in rule.meta.items() if name != "choices"}
    found = rule.cerberus | {"meta": meta} | ({"allowed": rule.choices} if rule.choices else {})
    if "list" in rule.types:
        found["schema"] = _spelt_out(rule.item)
    elif "schema" in found:
        found["schema"] = {name: _spelt_out(field) for name, field in rule.fields.items()}
    if rule.other_fields:
        found |= {"valuesrules": _spelt_out(rule.other_fields), "keysrules": _spelt_out(rule.other_names)}
    return found


def tables(state: State, wanted: OfGame) -> RuleTables:
    """Each value's `default` and `standing` are the edition's, before any house rule."""
    project = state.files.settings()[0]
    if wanted.game not in project.games.names:
        raise OptionError(f"there is no game {wanted.game}")
    game, edition = project.games[wanted.game], project.edition
    words = layout(game)
    form = describe(settings_rule(project.games, edition).fields["rules"].fields[game.name], words, game.name)
    found = _with_standings(form, game.edition(edition).tree).fields or []
    helped = [replace(table, help=words.tables.get(table.name, table.help)) for table in found]
    return RuleTables(helped, game.credit, game.name == DEFAULT_GAME)


def _with_standings(field: Field, held: Tree | TableValue | None) -> Field:
    if isinstance(held, TableValue):
        usual = value_text(held.value) if field.control == "text" else as_text(held.value)
        if field.item and isinstance(usual, list) and any("," in str(item) for item in usual):
            field = replace(field, item=replace(field.item, control="prose"))  # so that it has an item to a line
        return replace(field, default=usual, standing=str(held.standing), section=held.section)
    if held is None or not field.fields:
        return field
    return replace(field, fields=[_with_standings(part, held.get(part.name)) for part in field.fields])
