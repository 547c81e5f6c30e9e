"""The registry of games. Each is a folder here whose package has a `GAME`."""

from importlib import import_module

from cardgen.rules.game import Game

DEFAULT_GAME = "calidar"
GAMES = ("calidar", "arrrr", "sky-galleons", "sword-of-terra", "earthdawn")


def game_named(name: str) -> Game:
    game: Game = import_module(f"cardgen.games.{name.replace('-', '_')}").GAME
    return game
