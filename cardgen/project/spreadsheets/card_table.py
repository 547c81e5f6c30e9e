"""Cards as the columns and rows of a table, for export."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from cardgen.core.files import relative_path
from cardgen.core.problems import refusal
from cardgen.core.record import Record
from cardgen.project.spreadsheets.cell_writing import cell_text
from cardgen.project.spreadsheets.headings import BY_STAT, Field, card_rule, fields_below, rule_at
from cardgen.project.spreadsheets.notation import CellNotation, Tree
from cardgen.project.spreadsheets.plain import plain
from cardgen.read import limits
from cardgen.read.schema.rule import Rule
from cardgen.rules.card import Card
from cardgen.rules.game import Game
from cardgen.rules.list_changes import LIST_CHANGES
from cardgen.rules.registry import DEFAULT_GAME

_FIRST = ("name", "kind", "game", "like", *LIST_CHANGES)
_LAST = ("subtitle", "color", "copies", "art", "art_fit", "art_focus", "art_zoom", "abilities", "credit", *BY_STAT)
# No leading zeros, and no more digits than a spreadsheet keeps.
_NUMBER = re.compile(r"0|-?[1-9]\d{0,8}|-?(?:0|[1-9]\d{0,8})\.\d{0,5}[1-9]")

Content = str | int | float


class CardTable(Record):
    columns: dict[Field, Rule]
    rows: list[dict[Field, Content]]


def table_of(cards: Sequence[Card], folder: Path, game_of: Callable[[Card], Game[Any]]) -> CardTable:
    """Only the columns that some card fills. The paths of pictures start from `folder`."""
    rows = [_row(card, game_of(card), folder) for card in cards]
    if all(card.game == DEFAULT_GAME for card in cards):
        rows = [{field: content for field, content in row.items() if field != ("game",)} for row in rows]
    used = {field for row in rows for field in row}
    rules = dict.fromkeys(card_rule(game_of(card), card.kind) for card in cards)
    fields = {field: rule for top in rules for field, rule in fields_below(top) if field in used}
    rank = {name: at - len(_FIRST) for at, name in enumerate(_FIRST)} | {name: at for at, name in enumerate(_LAST, 1)}
    return CardTable({field: fields[field] for field in sorted(fields, key=lambda field: rank.get(field[0], 0))}, rows)


def _written_fields(card: Card, rule: Rule, folder: Path) -> dict[str, Any]:
    """The card as its author wrote it, for a file in another folder."""
    assert card.source
    fields = plain(card.source, rule)
    assert isinstance(fields, dict)
    if fields.get("art") and card.art:
        fields["art"] = relative_path(card.art.files[0], folder)
    return fields


def _row(card: Card, game: Game[Any], folder: Path) -> dict[Field, Content]:
    top, notation = card_rule(game, card.kind), CellNotation(game.forms)
    fields = _written_fields(card, top, folder) | {"kind": card.kind, "game": card.game}
    fields.pop("format", None)
    row: dict[Field, Content] = {}
    for field, value in _flattened(fields, top, ()):
        rule = rule_at(top, field)
        if (value == "" or (value == [] and not rule.cerberus.get("default"))) and not fields.get("like"):
            continue
        text = cell_text(value, rule, notation)
        if len(text) >= limits.CELL_CHARACTERS:
            message = f"{'.'.join(field)} is over the limit of {limits.CELL_CHARACTERS:,} characters in a cell"
            raise refusal(card.location, message, "Shorten it, or keep this card in YAML.")
        is_number = (rule.types != ["string"] and "list" not in rule.types) and _NUMBER.fullmatch(text)
        row[field] = text if not is_number else float(text) if "." in text else int(text)
    return row


def _flattened(value: Tree, rule: Rule, field: Field) -> Iterator[tuple[Field, Tree]]:
    """A group whose rows the user names stays in one cell, which keeps their order and spelling."""
    if isinstance(value, dict) and value and not rule.other_fields:
        for name, inner in value.items():
            yield from _flattened(inner, rule.fields[name], (*field, name))
    else:
        yield field, value
