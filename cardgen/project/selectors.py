"""`game` and `kind` choose a definition's schema, so they are read before it."""

from typing import Any

from cardgen.core.problems import Cell, refusal
from cardgen.read import spelling
from cardgen.read.yaml.nodes import Node
from cardgen.rules.game import Game
from cardgen.rules.kind import AnyKind
from cardgen.rules.registry import BUNDLED, DEFAULT_GAME, Games


def game_of(node: Node, games: Games) -> Game[Any]:
    if node.shape != "mapping":
        kind = games[DEFAULT_GAME].registered[0].name
        advice = f"Write fields such as kind: {kind} and name: …, with a line of --- between definitions."
        raise refusal(
            node.location, f"this is {'a list' if node.shape == 'list' else 'text'}, not a definition", advice
        )
    return games[_selector(node, "game", games.names, DEFAULT_GAME)]


def kind_of(node: Node, game: Game[Any], games: Games = BUNDLED) -> AnyKind:
    for value in (value for name, value in node.pairs() if spelling.match(name.text, ["kind"])):
        others = [own.name for own in games.own if spelling.match(value.text, own.kinds)]
        if others and not spelling.match(value.text, game.kinds):
            message = f"{game.title} has no kind {spelling.quote(value.text)}"
            raise refusal(value.location, message, f"If it is for {others[0]}, add game: {others[0]}.")
    return game.kinds[_selector(node, "kind", list(game.kinds), game.usual_kind or None)]


def _selector(node: Node, field: str, choices: list[str], default: str | None) -> str:
    for name, value in node.pairs():
        if spelling.match(name.text, [field]) and not value.is_blank:
            if choice := spelling.match(value.text.strip("“”‘’"), choices):
                return choice
            message = f"{field} cannot be {spelling.quote(value.text)}"
            raise refusal(value.location, message, spelling.suggest(value.text, choices))
    if default is not None:
        return default
    for name, _ in node.pairs():
        if spelling.nearest(name.text, [field]) and name.text != field:
            raise refusal(name.location, f"unknown field {spelling.quote(name.text)}", f"Did you mean '{field}'?")
    if isinstance(node.location, Cell):
        advice = f"Say what it is, such as {choices[0]}, in a column headed {field}."
    else:
        advice = f"Say what it is, as in {field}: {choices[0]}. Choose from: {', '.join(choices)}."
    advice += " If it is for another game, give its game."
    raise refusal(node.location, f"this definition has no '{field}'", advice)
