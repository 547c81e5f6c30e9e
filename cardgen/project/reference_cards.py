"""Reference cards, which print a game's rules with a project's own tables."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import Location
from cardgen.project.settings import Project
from cardgen.rules.card import REFERENCE, Card, Reference, SmallPrint
from cardgen.rules.game import Game
from cardgen.rules.stat import Standing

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
                model = replace(model, values=values, signed=signed, spellings=_spellings(game))
            cards.append(_card(entry["name"], name, project, model))
        cards += [_card(title, name, project, Reference(_OWN_TABLE, typed)) for title in typed.extra_tables]
    return cards


def _spellings(game: Game[Any]) -> dict[str, str]:
    """From each field or stat whose label is its name in other capitals, such as PCU for pcu."""
    named = (
        pair for kind in game.schema["kinds"].values() for pair in (*kind["fields"].items(), *kind["stats"].items())
    )
    labels = ((name, rule.get("meta", {}).get("label", "")) for name, rule in named)
    return {name: label for name, label in labels if label.lower() == name and label[1:] != name[1:]}


def _card(title: str, game: str, project: Project, model: Reference) -> Card:
    defaults, rules = (
        project.tables(game).holding(own, model.quoted) for own in (Standing.HOUSE_DEFAULT, Standing.HOUSE_RULE)
    )
    credit = "" if model.template == _OWN_TABLE else f"From {project.games[game].credit}."
    small_print = SmallPrint(credit, defaults, rules)
    return Card(
        title,
        REFERENCE,
        game,
        Location(""),
        model,
        project.games[game].rulebook,
        small_print=small_print,
        folder=project.folder or Path.cwd(),
    )
