"""The rule tables as forms."""

from functools import cache

from msgspec.structs import replace

from cardgen.core.problems import OptionError
from cardgen.core.record import Record
from cardgen.project.settings import SETTINGS
from cardgen.read.schema.rule import Rule
from cardgen.rules.registry import DEFAULT_GAME, GAMES, bundled_game
from cardgen.rules.stat import TableValue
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


@cache
def settings_rule(edition: int) -> Rule:
    """With every game's tables under `rules`, which the settings' own schema leaves to the games."""
    games = {game.name: game.house_rules_rule(game.edition(edition)).cerberus for game in map(bundled_game, GAMES)}
    fields = SETTINGS.cerberus["schema"]
    rules = fields["rules"] | {"schema": games[DEFAULT_GAME]["schema"] | games}
    return Rule({"type": "dict", "schema": fields | {"rules": rules}}, checked=True)


def tables(state: State, wanted: OfGame) -> RuleTables:
    """Each value's `default` and `standing` are the edition's, before any house rule."""
    if wanted.game not in GAMES:
        raise OptionError(f"there is no game {wanted.game}")
    edition = state.files.settings()[0].edition
    game, words = bundled_game(wanted.game), layout(wanted.game)
    form = describe(settings_rule(edition).fields["rules"].fields[game.name], words, game.name)
    found = _with_standings(form, game.edition(edition).tree).fields or []
    helped = [replace(table, help=words.tables.get(table.name, "")) for table in found]
    return RuleTables(helped, game.credit, game.name == DEFAULT_GAME)


def _with_standings(field: Field, held: Tree | TableValue | None) -> Field:
    if isinstance(held, TableValue):
        return replace(field, default=as_text(held.value), standing=str(held.standing), section=held.section)
    if held is None or not field.fields:
        return field
    return replace(field, fields=[_with_standings(part, held.get(part.name)) for part in field.fields])
