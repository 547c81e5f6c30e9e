"""The `stats` command, which lists each card's derived stats."""

import csv
import io
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from cardgen.cli import options
from cardgen.core.problems import has_errors
from cardgen.project.settings import Ruleset
from cardgen.rules.card import Card
from cardgen.rules.stat import value_text

_SPREADSHEET_FORMULA = tuple("=+-@＝＋－＠")


@click.command()
@options.combined(options.deck, options.only, options.output_format("table", "json", "csv"))
def stats(paths: tuple[Path, ...], game: str | None, rules: Ruleset, only: tuple[str, ...], style: str) -> None:
    """List each card's derived stats."""
    deck = options.open_deck(paths, rules, game).excused(only)
    options.report(deck.problems)
    if cards := deck.only(only):
        {"table": _print_tables, "json": _print_json, "csv": _print_csv}[style](cards)
    if has_errors(deck.problems):
        raise SystemExit(1)


def _stats(card: Card) -> dict[str, Any]:
    """A damaged vessel's are those of her card, but for her cost."""
    return card.stats | ({card.cost.name: card.cost.number} if card.cost and card.condition.whole_cost else {})


def _print_json(cards: Sequence[Card]) -> None:
    rows = [
        {
            "name": card.name,
            "kind": card.kind,
            "game": card.game,
            "stats": _stats(card),
            "weapons": card.weapons,
            "attacks": card.attacks,
            "effects": card.effects,
            "traits": card.traits,
        }
        | ({"damage": card.condition.as_written} if card.condition.losses else {})
        for card in cards
    ]
    click.echo(json.dumps(rows, indent=2, ensure_ascii=False))


def _print_csv(cards: Sequence[Card]) -> None:
    columns = dict.fromkeys(name for card in cards for name in card.stats)
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(["name", "kind", "game", *map(_csv_cell, columns)])
    for card in cards:
        row = [card.name, card.kind, card.game, *(_stats(card).get(stat, "") for stat in columns)]
        writer.writerow(map(_csv_cell, row))
    click.echo(text.getvalue(), nl=False)


def _csv_cell(value: object) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    text = value_text(value)
    return f"'{text}" if text.lstrip().startswith(_SPREADSHEET_FORMULA) and not isinstance(value, int | float) else text


def _print_tables(cards: Sequence[Card]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    groups: dict[tuple[str, str], list[Card]] = {}
    for card in cards:
        groups.setdefault((card.game, card.kind), []).append(card)
    # Wider than any table, since a squeezed one would cut figures short.
    console = Console(width=1000, markup=False, emoji=False, highlight=False)
    for (game, kind), group in groups.items():
        columns = dict.fromkeys(
            name for card in group for name, value in card.stats.items() if not isinstance(value, dict)
        )
        table = Table(f"{game} {kind}", box=box.SIMPLE_HEAD, padding=0)
        for name in columns:
            table.add_column(name.replace("_", "\n"), justify="right")
        for card in group:
            table.add_row(card.name, *(_cell(card, name) for name in columns))
        console.print(table)


def _cell(card: Card, name: str) -> str:
    if name not in card.stats:
        return ""
    now = _stats(card)[name]
    return card.marked(name) if now == card.stats[name] else f"{now} of {card.marked(name)}"
