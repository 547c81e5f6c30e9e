"""Finding a game by its name. This is the only way from shared code to a game's own.

A project may have games of its own, and may add to the bundled ones. So where there is a project, use its `games`.
"""

from functools import cache
from importlib import import_module
from typing import Any

from cardgen import games
from cardgen.core import bundled
from cardgen.core.cache import key_for
from cardgen.core.record import Record
from cardgen.read.yaml.nodes import parse
from cardgen.rules.game import Game
from cardgen.rules.kind import AnyKind

GAME_FILE = "game.yaml"
GAMES = games.GAMES
DEFAULT_GAME = GAMES[0]


@cache
def bundled_game(name: str) -> Game[Any]:
    if (file := bundled.PACKAGE / "games" / name / GAME_FILE).exists():
        from cardgen.rules.data_games.assembly import data_game  # most decks need no formulas

        return data_game(parse(file.read_text(encoding="utf-8"), str(file))[0], name, file.parent, is_own=False)
    game: Game[Any] = import_module(f"{games.__name__}.{name}").GAME
    return game


class Games(Record):
    """The games that one project can use. With none of its own, they are the bundled ones."""

    own: tuple[Game[Any], ...] = ()  # with the bundled ones that it adds to
    digest: str = ""  # of all that they were made from
    written: tuple[Game[Any], ...] = ()  # the project's own, before it added to any

    def __getitem__(self, name: str) -> Game[Any]:
        return next((game for game in self.own if game.name == name), None) or bundled_game(name)

    def with_game(self, game: Game[Any], digest: str) -> "Games":
        others = (own for own in self.own if own.name != game.name)
        return Games((*others, game), key_for(self.digest, game.name, digest), self.written)

    def without_additions(self) -> "Games":
        return Games(self.written, key_for(self.digest), self.written)

    @property
    def whole(self) -> list[Game[Any]]:
        """Those that are the project's own, each in its own folder."""
        return [game for game in self.own if game.is_own]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*GAMES, *(game.name for game in self.own)]))

    @property
    def all(self) -> list[Game[Any]]:
        """This loads every game, which takes a moment."""
        return [self[name] for name in self.names]

    @property
    def kinds(self) -> list[AnyKind]:
        """One of each name. The other bundled games have no kind that the default one lacks, so they stay unloaded."""
        kinds = [kind for game in (self[DEFAULT_GAME], *self.own) for kind in game.kinds.values()]
        return list({(kind.name, kind.folder): kind for kind in kinds}.values())

    @property
    def kind_folders(self) -> tuple[str, ...]:
        """The folders in which the project keeps its definitions."""
        return tuple(dict.fromkeys(kind.folder for kind in self.kinds))

    @property
    def card_folders(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(kind.folder for kind in self.kinds if kind.projection))


BUNDLED = Games()
