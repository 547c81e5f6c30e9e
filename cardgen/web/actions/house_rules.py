"""The rule tables as forms."""

from functools import cache
from pathlib import Path

from cardgen.core.problems import OptionError
from cardgen.core.record import Record
from cardgen.project.settings import SETTINGS
from cardgen.read.schema.rule import Rule, load_bundled
from cardgen.rules.registry import DEFAULT_GAME, GAMES, game_named
from cardgen.rules.stat import TableValue
from cardgen.rules.tables import Tree
from cardgen.web.forms.fields import Described, describe
from cardgen.web.forms.written import as_text
from cardgen.web.state import Reply, Workshop


class OfGame(Record):
    game: str


@cache
def settings_rule(edition: int) -> Rule:
    """With every game's tables under `rules`, which the settings' own schema leaves to the games."""
    games = {game.name: game.house_rules_rule(game.edition(edition)).cerberus for game in map(game_named, GAMES)}
    fields = SETTINGS.cerberus["schema"]
    rules = fields["rules"] | {"schema": games[DEFAULT_GAME]["schema"] | games}
    return Rule({"type": "dict", "schema": fields | {"rules": rules}}, checked=True)


def tables(shop: Workshop, wanted: OfGame) -> Reply:
    """Each value's `default` and `standing` are the edition's, before any house rule."""
    if wanted.game not in GAMES:
        raise OptionError(f"there is no game {wanted.game}")
    edition = shop.library.settings()[0].edition
    form = describe(settings_rule(edition).fields["rules"].fields[wanted.game], wanted.game)
    _add_standings(form, game_named(wanted.game).edition(edition).tree)
    about = load_bundled(Path(__file__).with_name("table_help.yaml"))
    for table in form["fields"]:
        table["help"] = (about["any"] | about.get(wanted.game, {})).get(table["name"], "")
    return {
        "tables": form["fields"],
        "credit": game_named(wanted.game).credit,
        "isDefault": wanted.game == DEFAULT_GAME,
    }


def _add_standings(field: Described, held: Tree | TableValue | None) -> None:
    if isinstance(held, TableValue):
        field |= {"default": as_text(held.value), "standing": str(held.standing), "section": held.section}
    elif held is not None:
        for part in field.get("fields", ()):
            _add_standings(part, held.get(part["name"]))
