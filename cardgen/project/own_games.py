"""A project's own games, each in games/NAME/game.yaml, and what its cardgen.yaml adds to any game."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.core import bundled
from cardgen.core.cache import keep, key_for
from cardgen.core.problems import CardgenError, Location, OptionError, Problem, refusal, shown
from cardgen.project.boundary import game_files, link_out, links_out
from cardgen.read import spelling
from cardgen.read.text import read_text
from cardgen.read.yaml.nodes import Node, parse
from cardgen.rules.game import Game
from cardgen.rules.registry import DEFAULT_GAME, GAMES, Games, bundled_game

MOST_GAMES = 20
_extended: dict[tuple[Game[Any], str], Game[Any]] = {}


def games_in(folder: Path) -> Games:
    """Raises CardgenError with the problems of all of them."""
    games, texts, problems = list[Game[Any]](), [], list[Problem]()
    if len(files := game_files(folder)) > MOST_GAMES:
        raise refusal(files[0].parents[1], f"over the limit of {MOST_GAMES} games", "Split them among projects.")
    for file in files:
        try:
            for path in (file.parents[1], file.parent, file):
                if links_out(path):
                    raise link_out(path)
            check_name(file.parent.name, [game.name for game in games], file)
            texts.append(read_text(file))
            games.append(read_own_game(texts[-1], shown(file), file.parent))
        except CardgenError as error:
            problems += error.problems
    if problems:
        raise CardgenError(*dict.fromkeys(problems))
    return Games(tuple(games), key_for(files, texts), tuple(games)) if games else Games()


def game_named(typed: str, games: Iterable[Games]) -> str:
    """Among the games of these projects. Raises OptionError."""
    names = dict.fromkeys(name for own in games for name in own.names)
    if not (name := spelling.match(typed, names)):
        close = f" Did you mean '{near}'?" if (near := spelling.nearest(typed, names)) else ""
        raise OptionError(f"there is no game {spelling.quote(typed)}.{close} Choose from: {', '.join(names)}.")
    return name


def how_to_start(game: Game[Any]) -> str:
    return f"To start a card of {game.title}, run cardgen new {game.usual_kind} NAME --game {game.name}."


def check_name(name: str, others: list[str], where: Path) -> None:
    """A game's name also stands under `rules` and `kinds`, and before the names of its templates."""
    if not re.fullmatch(r"[^\W_][\w-]{0,39}", name):
        advice = "Name its folder with letters, digits and hyphens, as in sky-pirates. Its title can say anything."
        raise refusal(where, f"a game cannot be named {spelling.quote(name)}", advice)
    usual = bundled_game(DEFAULT_GAME)
    templates = [folder.name for folder in bundled.TEMPLATES.iterdir()]
    if taken := spelling.match(name, [*GAMES, *others, *templates, *usual.kinds, *usual.tables.tree]):
        message = f"a game cannot be named {spelling.quote(name)}, since cardgen already uses '{taken}'"
        raise refusal(where, message, "Give its folder another name.")


def with_additions(games: Games, name: str, tables: Node | None, kinds: Node | None) -> Games:
    """Raises CardgenError."""
    from cardgen.rules.data_games import assembly  # most projects need no formulas

    key = (games[name], digest := key_for(tables, kinds))
    game = _extended.get(key) or keep(_extended, key, assembly.with_additions(games[name], tables, kinds), most=50)
    return games.with_game(game, digest)


@lru_cache(maxsize=MOST_GAMES)  # a project is loaded several times in a run, and on each change in the editor
def read_own_game(text: str, file: str, folder: Path) -> Game[Any]:
    from cardgen.rules.data_games.assembly import data_game

    if len(documents := parse(text, file)) != 1:
        place = documents[1].location if documents else Location(file, 1, 1)
        raise refusal(place, "a game must be one YAML document", "Give it a title and kinds, with no line of ---.")
    return data_game(documents[0], folder.name, folder, is_own=True)
