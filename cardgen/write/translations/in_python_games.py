"""The words that a game in Python prints from its schema and its tables."""

from collections.abc import Iterator
from typing import Any

from cardgen.language.messages import CARD_TEXT
from cardgen.language.placeholders import as_message
from cardgen.rules.game import DataWord, Game
from cardgen.rules.tables import Tables
from cardgen.write.translations.phrase import Phrase


def phrases_in_python_game(game: Game[Any], folder: str, tables: Tables | None = None) -> Iterator[Phrase]:
    """With a project's `tables`, it also finds the words that house rules add."""
    own = game.data_words(game.typed_tables(tables or game.tables))
    for file, words in (("schema.yaml", _in_schema(game)), ("tables.yaml", own)):
        yield from (Phrase((as_message(word.text),), folder + file, word.context, word.note) for word in words)


def _in_schema(game: Game[Any]) -> Iterator[DataWord]:
    for kind in game.schema["kinds"].values():
        for name, rule in kind.get("stats", {}).items():
            label = rule.get("meta", {}).get("label") or name.replace("_", " ")
            yield DataWord(label, "The name of a figure, in a footnote or in small print.")
    for card in game.schema["reference"].values():
        yield DataWord(card["name"], "The title of a rule card.", CARD_TEXT)
        for table in card["tables"]:
            yield DataWord(table.replace("_", " "), "The name of a table of rules, in a rule card's small print.")
