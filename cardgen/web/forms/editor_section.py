"""Reading the `editor` section of a game.yaml, which may be a stranger's."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from cardgen.core.problems import Problem, has_errors
from cardgen.read.schema.reader import Key, Reader, nearest_place
from cardgen.read.schema.rule import Rule, load_bundled
from cardgen.read.spelling import quote, suggest
from cardgen.rules.data_games.assembly import DataRules
from cardgen.rules.game import Game
from cardgen.rules.registry import Games

Mistake = tuple[Key, str, str]  # where, the cause and the fix

# The fields in which a click on each sort of deck plan puts a place.
_PLACING = {"sides": ("at", "side"), "facings": ("at", "facing"), "arcs": ("arcs",)}


@lru_cache(maxsize=64)
def editor_section(game: Game[Any]) -> tuple[dict[str, Any], list[Problem]]:
    """A section with an error is left out whole, so that the forms are then made from the fields alone."""
    if not game.editor:
        return {}, []
    reader = Reader()
    said = reader.read(game.editor, _grammar(), ("editor",))
    problems = reader.problems
    for key, message, hint in () if has_errors(problems) else _mistakes(said.get("kinds", {}), game):
        problems.append(Problem(nearest_place(reader.places, ("editor", "kinds", *key)), message, hint))
    return {} if has_errors(problems) else said, problems


def editor_problems(games: Games) -> list[Problem]:
    return [problem for game in games.own for problem in editor_section(game)[1]]


@cache
def _grammar() -> Rule:
    return Rule({"type": "dict", "schema": load_bundled(Path(__file__).with_suffix(".yaml"))["editor"]})


def _mistakes(kinds: Mapping[str, Any], game: Game[Any]) -> Iterator[Mistake]:
    cards = [kind.name for kind in game.registered]
    for kind, said in kinds.items():
        if kind in cards:
            found = _of_kind(said, _arrangeable(game, kind), game.kinds[kind].is_vessel)
            yield from (((kind, *key), message, hint) for key, message, hint in found)
        else:
            yield (kind,), f"this game has no kind {quote(kind)}", suggest(kind, cards)


def _arrangeable(game: Game[Any], kind: str) -> dict[str, Rule]:
    """The fields that cardgen.yaml adds have a section of their own, and `game` and `kind` are in no form."""
    own, fields = game.kinds[kind].own, game.definition_rule(kind, game.tables).fields
    left_out = {"game", "kind", *(own.rules.added if isinstance(own, DataRules) else ())}
    return {name: field for name, field in fields.items() if name not in left_out}


def _of_kind(said: Mapping[str, Any], fields: Mapping[str, Rule], is_vessel: bool) -> Iterator[Mistake]:
    for title, names in said.get("sections", {}).items():
        yield from _unknown(("sections", title), names, fields)
    yield from _unknown(("if_given",), said.get("if_given", ()), fields)
    optional = {name: field for name, field in fields.items() if not field.required}
    yield from _unknown(("not_blank",), said.get("not_blank", ()), optional, "optional field")
    if "pictures" in said:
        with_choices = {name: field for name, field in fields.items() if field.choices}
        yield from _unknown(("pictures",), [said["pictures"]], with_choices, "field with choices")
    lists = {name: own.item for name, own in fields.items() if "list" in own.types and "dict" in own.item.types}
    wanted: list[tuple[Key, str, list[str]]]
    wanted = [(("up_front", name), name, parts) for name, parts in said.get("up_front", {}).items()]
    if plan := said.get("plan"):
        wanted.append((("plan",), plan["list"], [plan["name"], *_PLACING[plan["places"]]]))
        if not is_vessel:
            yield ("plan",), "only a vessel has a deck plan", "Remove this line."
    for key, name, parts in wanted:
        yield from _unknown(key, [name], lists, "list of groups")
        yield from _unknown(key, parts, lists[name].fields, f"field of {name} named") if name in lists else ()


def _unknown(key: Key, names: list[str], known: Mapping[str, Rule], what: str = "field") -> Iterator[Mistake]:
    for index, name in enumerate(names):
        if name not in known:
            yield (*key, index), f"there is no {what} {quote(name)}", suggest(name, known) or "Remove it."
