"""One YAML document to a card."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.deck.art import find_art
from cardgen.deck.project import Project
from cardgen.definitions import spelling
from cardgen.definitions.nodes import Node
from cardgen.definitions.reader import Reader
from cardgen.definitions.schema import Rule
from cardgen.games import DEFAULT_GAME, GAMES, game_named
from cardgen.problems import CardgenError, Problem, has_errors, refusal
from cardgen.rules.card import Card
from cardgen.rules.claims import hold_claims
from cardgen.rules.game import Game
from cardgen.rules.worksheet import Worksheet

_definition_rule = lru_cache(maxsize=32)(Game.definition_rule)


def read_card(node: Node, file: Path, project: Project) -> tuple[Card | None, list[Problem]]:
    """The card, if its stats could be derived, and every problem found on the way."""
    game = game_of(node)
    kind = _selector(node, "kind", game.kinds, default=game.kinds[0] if len(game.kinds) == 1 else None)
    tables = project.tables(game.name)
    rule = _definition_rule(game, kind, tables)
    reader = Reader(game.forms)
    fields = reader.read(node, rule)
    stat_rules = rule.fields["expect"].fields
    sheet = Worksheet(fields, reader.places, tables, stat_rules)
    folder = file.parent.resolve()
    art, deck_folder = None, project.folder or loose_deck(folder)
    if "art" in fields:
        try:
            art = find_art(fields["art"], folder, deck_folder, sheet.place(("art",)))
        except CardgenError as error:
            sheet.problems += error.problems
    if reader.faulty:
        return None, reader.problems + sheet.problems + _review_sound_parts(game, sheet, reader)
    game.review(sheet)
    if has_errors(sheet.problems):
        return None, reader.problems + sheet.problems
    details = game.derive(sheet) | _common_details(fields)
    record = details.pop("record", {})
    hold_claims(sheet)
    card = Card(
        name=fields["name"],
        kind=kind,
        game=game.name,
        stats=_stats(sheet, stat_rules),
        copies=fields["copies"],
        location=sheet.place(("name",)),
        workings=sheet.workings,
        details=details,
        record=record,
        folder=deck_folder,
        art=art,
    )
    return card, reader.problems + sheet.problems


def _review_sound_parts(game: Game, sheet: Worksheet, reader: Reader) -> list[Problem]:
    """Rules broken inside groups that were read without fault, so that the user learns of all errors at once."""
    earlier = len(sheet.problems)
    with suppress(KeyError):  # the review stops at the first field that it cannot do without
        game.review(sheet)
    sound = {place for key, place in reader.places.items() if len(key) > 1 and key[:-1] not in reader.faulty}
    faulty = {reader.places[key] for key in reader.faulty}
    return [problem for problem in sheet.problems[earlier:] if problem.location in sound - faulty]


def game_of(node: Node) -> Game:
    if node.shape != "mapping":
        advice = "Write fields such as kind: ship and name: …, with a line of --- between definitions."
        raise refusal(
            node.location, f"this is {'a list' if node.shape == 'list' else 'text'}, not a definition", advice
        )
    return game_named(_selector(node, "game", list(GAMES), DEFAULT_GAME))


def _selector(node: Node, field: str, choices: list[str], default: str | None) -> str:
    """`game` and `kind` choose the schema, so they are read before it."""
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
    options = " or ".join(f"{field}: {choice}" for choice in choices)
    advice = f"Add {options}, or the game that it is for. If it is no card, name only the folders that hold cards."
    raise refusal(node.location, f"this definition has no '{field}'", advice)


def loose_deck(folder: Path) -> Path:
    """With no cardgen.yaml, ships/ and monsters/ share the folder above them."""
    return folder.parent if folder.name in ("ships", "monsters") else folder


def _common_details(fields: dict[str, Any]) -> dict[str, Any]:
    abilities = [{"name": ability["name"], "text": ability.get("text", "")} for ability in fields["abilities"]]
    return {"abilities": abilities, "credit": fields.get("credit", "")}


def _stats(sheet: Worksheet, rules: dict[str, Rule]) -> dict[str, Any]:
    return {name: sheet.value(name) for name in rules if name in sheet.workings}
