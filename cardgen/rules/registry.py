"""Finding a game by its name. This is the only way from shared code to a game's own."""

from functools import cache
from importlib import import_module
from typing import Any

from cardgen import games
from cardgen.rules.game import Game
from cardgen.rules.kind import AnyKind

GAMES = games.GAMES
DEFAULT_GAME = GAMES[0]


def game_named(name: str) -> Game[Any]:
    game: Game[Any] = import_module(f"{games.__name__}.{name.replace('-', '_')}").GAME
    return game


def all_kinds() -> list[AnyKind]:
    return [kind for name in GAMES for kind in game_named(name).kinds.values()]


@cache
def kind_folders() -> tuple[str, ...]:
    """The folders in which a project keeps its definitions."""
    return tuple(dict.fromkeys(kind.folder for kind in all_kinds()))


@cache
def card_folders() -> tuple[str, ...]:
    return tuple(dict.fromkeys(kind.folder for kind in all_kinds() if kind.projection))
