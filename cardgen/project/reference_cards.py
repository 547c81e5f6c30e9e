"""Reference cards. They hold the tables that they quote, so they are revised and reprinted like any card."""

from collections.abc import Iterable
from pathlib import Path

from cardgen.core.problems import Location
from cardgen.project.settings import Project
from cardgen.rules.card import REFERENCE, Card, Reference, SmallPrint
from cardgen.rules.errata import corrections
from cardgen.rules.registry import game_named
from cardgen.rules.revision import Contents
from cardgen.rules.stat import Standing

_OWN_TABLE = "common/extra-table"


def reference_cards(project: Project, games: Iterable[str]) -> list[Card]:
    cards = []
    for name in dict.fromkeys(games):
        game, tables = game_named(name), project.tables(name)
        typed = game.typed_tables(tables)
        for topic, entry in game.schema["reference"].items():
            model = Reference(f"{name}/reference/{topic}", typed, (*entry["tables"], *entry.get("stand_ins", ())))
            quoted = {table: tables.values[table] for table in entry["tables"]}
            # Format 1 knew no stand-ins, so they count only where they are not those of the first edition.
            stand_ins = entry.get("stand_ins", ())
            quoted |= {
                own: tables.values[own] for own in stand_ins if tables.values[own] != game.edition(1).values[own]
            }
            details = {"rules": quoted, **game.reference_contents(topic, typed)}
            details |= corrections(*entry.get("corrected", ()))
            cards.append(_card(entry["name"], name, project, model, details, stand_ins))
        for title, lines in typed.extra_tables.items():
            cards.append(_card(title, name, project, Reference(_OWN_TABLE, typed), {"lines": lines}))
    return cards


def _card(
    title: str, game: str, project: Project, model: Reference, details: Contents, stand_ins: Iterable[str] = ()
) -> Card:
    defaults, rules = (
        project.tables(game).holding(own, model.quoted) for own in (Standing.HOUSE_DEFAULT, Standing.HOUSE_RULE)
    )
    unrecorded = (*game_named(game).unrecorded, *(table.replace("_", " ") for table in stand_ins))
    credit = "" if model.template == _OWN_TABLE else f"From {game_named(game).credit}."
    return Card(
        title,
        REFERENCE,
        game,
        Location(""),
        model,
        small_print=SmallPrint(credit, defaults, rules, unrecorded),
        details={"topic": model.template, **details},
        folder=project.folder or Path.cwd(),
    )
