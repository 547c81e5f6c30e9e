"""Reference cards, which print a game's rules with a project's own tables."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import Location
from cardgen.language.messages import gettext, speaking, translated
from cardgen.project.settings import Project
from cardgen.rules.card import REFERENCE, Card, Reference, SmallPrint
from cardgen.rules.game import Game
from cardgen.rules.stat import Standing
from cardgen.rules.tables import unit_of_cell

_OWN_TABLE = "common/extra-table"


def reference_cards(project: Project, games: Iterable[str]) -> list[Card]:
    cards = []
    for name in dict.fromkeys(games):
        game, tables = project.games[name], project.tables(name)
        typed = game.typed_tables(tables)
        for topic, entry in game.schema["reference"].items():
            model = Reference(f"{name}/reference/{topic}", typed, tuple(entry["tables"]))
            if game.is_data:
                values = {table: tables.values[table] for table in model.quoted}
                signed = tuple(key for key, own in game.tables.entries.items() if own.is_signed and key[0] in values)
                cells = (key for key in tables.entries if key[0] in values)
                units = {key: unit for key in cells if (unit := unit_of_cell(game.schema["rules"], key))}
                model = replace(model, values=values, signed=signed, spellings=_spellings(game), units=units)
            cards.append(_card(entry["name"], name, project, model))
        cards += [_card(title, name, project, Reference(_OWN_TABLE, typed)) for title in typed.extra_tables]
    return cards


def _spellings(game: Game[Any]) -> dict[str, str]:
    """From each label or unit that has capitals inside it, such as PCU or MCr."""
    kinds = game.schema["kinds"].values()
    rules = (rule for kind in kinds for rule in (*kind["fields"].values(), *kind["stats"].values()))
    texts = (rule.get("meta", {}).get(part, "") for rule in rules for part in ("label", "unit"))
    return {text.lower(): text for text in texts if text[1:] != text[1:].lower()}


def _card(title: str, game: str, project: Project, model: Reference) -> Card:
    defaults, rules = (
        project.tables(game).holding(own, model.quoted) for own in (Standing.HOUSE_DEFAULT, Standing.HOUSE_RULE)
    )
    with speaking(project.language):
        # Translators: At the foot of a rule card, with the name of the game whose rules it gives.
        credit = gettext("From %(game)s.", game=translated(project.games[game].credit))
    small_print = SmallPrint("" if model.template == _OWN_TABLE else credit, defaults, rules)
    return Card(
        title,
        REFERENCE,
        game,
        Location(""),
        model,
        project.games[game].rulebook,
        small_print=small_print,
        folder=project.folder or Path.cwd(),
        language=project.language,
    )
