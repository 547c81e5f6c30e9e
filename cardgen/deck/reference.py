"""Reference cards. They hold the tables that they quote, so they are revised and reprinted like any card."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from cardgen.deck.project import Project
from cardgen.games import game_named
from cardgen.problems import Location
from cardgen.rules.card import REFERENCE, Card


def reference_cards(project: Project, games: Iterable[str]) -> list[Card]:
    cards = []
    for name in dict.fromkeys(games):
        game, tables = game_named(name), project.tables(name)
        for topic, entry in game.schema["reference"].items():
            quoted = {table: tables.values[table] for table in entry["tables"]}
            details = {"topic": f"{name}/reference/{topic}", "rules": quoted, **tables.house_values(quoted)}
            details |= game.reference_details(quoted) if game.reference_details else {}
            cards.append(_card(entry["name"], name, project, details))
        for title, lines in tables.values.get("extra_tables", {}).items():
            cards.append(_card(title, name, project, {"topic": "common/extra-table", "lines": lines}))
    return cards


def _card(title: str, game: str, project: Project, details: dict[str, Any]) -> Card:
    details["credit"] = f"From {game_named(game).credit}."
    folder = project.folder or Path.cwd()
    return Card(title, REFERENCE, game, {}, 1, Location(""), {}, details, {}, folder, None)
