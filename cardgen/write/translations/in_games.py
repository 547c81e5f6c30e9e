"""The words that a game's data gives to its cards: labels, choices, tables and texts."""

import ast
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from cardgen.core import bundled
from cardgen.language.messages import CARD_TEXT
from cardgen.rules.data_games.assembly import DataRules
from cardgen.rules.data_games.notations import value_of
from cardgen.rules.formulas.limits import FormulaError
from cardgen.rules.formulas.syntax import parsed
from cardgen.rules.formulas.texts import text_of
from cardgen.rules.game import Game
from cardgen.rules.registry import GAME_FILE, bundled_game
from cardgen.rules.stat import TableValue
from cardgen.rules.tables import Tables, unit_of_cell
from cardgen.write.translations.in_formulas import FormulaTexts, as_phrase
from cardgen.write.translations.in_kinds import KindWords, unit_phrases
from cardgen.write.translations.in_python_games import phrases_in_python_game
from cardgen.write.translations.phrase import Phrase

_EXTRA = "extra_tables"


def phrases_in_game(game: Game[Any], file: str, tables: Tables | None = None) -> Iterator[Phrase]:
    """`file` may be the game's folder. With a project's `tables`, it also finds the words that house rules add."""
    if not game.is_data:
        yield from phrases_in_python_game(game, file, tables)
    file, tables = file + GAME_FILE * file.endswith("/"), tables or game.tables
    yield from _phrases([game.title, game.credit], file, "The name of a game, perhaps with its author. Names stay.")
    whole_tables = set[str]()
    for kind in game.registered:
        if isinstance(kind.own, DataRules):
            has_template = any(_has_template(game, kind.name + part) for part in ("", "-sheet"))
            words = KindWords(kind.own.rules, file, has_template=has_template and game.is_data)
            yield from words.phrases()
            whole_tables |= words.whole_tables
    laid_out = set[str]()
    for topic, card in game.schema["reference"].items() if game.is_data else ():
        yield from _phrases([card["name"]], file, "The title of a rule card.", CARD_TEXT)
        laid_out.update(() if _has_template(game, f"reference/{topic}") else card["tables"])
    # Of a game in Python, only the tables that cardgen.yaml adds are left.
    others = {_EXTRA, *(() if game.is_data else bundled_game(game.name).tables.tree)}
    for name in (name for name in tables.tree if name not in others):
        yield from _phrases([name.replace("_", " ")], file, "The name of a table of rules.")
    for cell in (cell for key, cell in tables.entries.items() if key[0] not in others):
        yield from _in_cell(cell, file, whole_tables, laid_out)
        yield from unit_phrases(unit_of_cell(game.schema["rules"], cell.key), file)
    for title, lines in tables.values[_EXTRA].items():
        yield from _phrases([title, *lines], file, "On a card of house rules. Keep each | between cells.", CARD_TEXT)


def _in_cell(cell: TableValue, file: str, whole_tables: Collection[str], laid_out: Collection[str]) -> Iterator[Phrase]:
    """A table that is `laid_out` on a rule card prints every name in it, and its formulas in words."""
    table, *names = cell.key
    note = f"In the table of {table.replace('_', ' ')}."
    if table in whole_tables:
        yield from _phrases(names[:1], file, note)
    if table in laid_out:
        yield from _phrases([name.replace("_", " ") for name in names], file, note)
    values = value_of(cell.value)
    for text in (own for own in (values if isinstance(values, list) else [values]) if isinstance(own, str)):
        if not text.startswith("="):
            yield from _phrases([text], file, note)
            continue
        with suppress(FormulaError):  # a text in quotes may only start like a formula
            yield from (Phrase(english, file, note=note) for english in FormulaTexts(()).of(parsed(text)))
            yield from _phrases(list(_words_in(parsed(text))) if table in laid_out else (), file, note)


def _words_in(formula: ast.expr) -> Iterator[str]:
    functions = {node.func for node in ast.walk(formula) if isinstance(node, ast.Call)}
    for node in ast.walk(formula):
        if isinstance(node, ast.Name | ast.Attribute) and node not in functions:
            yield (node.id if isinstance(node, ast.Name) else node.attr).replace("_", " ")
        elif isinstance(node, ast.Constant):
            yield text_of(node) or ""


def _has_template(game: Game[Any], name: str) -> bool:
    return ((game.folder if game.is_own else bundled.TEMPLATES / game.name) / f"{name}.html").exists()


def _phrases(texts: Collection[str], file: str, note: str, context: str = "") -> Iterator[Phrase]:
    return (Phrase(english, file, context, note) for text in texts for english in as_phrase(text))
