"""The words that a game's data gives to its cards: labels, choices, tables and texts."""

from collections.abc import Iterator
from typing import Any

from cardgen.rules.game import Game
from cardgen.write.translations.in_python_games import phrases_in_python_game
from cardgen.write.translations.phrase import Phrase


def phrases_in_game(game: Game[Any], file: str) -> Iterator[Phrase]:
    if not game.is_data:
        yield from phrases_in_python_game(game, file)
