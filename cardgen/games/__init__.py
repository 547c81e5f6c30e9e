"""The registry of games. Each is a folder here whose package has a `GAME`."""

from functools import cache
from importlib import import_module
from typing import Any

from cardgen.rules.game import Game
from cardgen.rules.kind import AnyKind

DEFAULT_GAME = "calidar"
GAMES = ("calidar", "arrrr", "sky-galleons", "sword-of-terra", "earthdawn")


def game_named(name: str) -> Game[Any]:
    game: Game[Any] = import_module(f"cardgen.games.{name.replace('-', '_')}").GAME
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
