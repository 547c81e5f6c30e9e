"""A new definition, from a game's starter or from an existing card."""

import re
from pathlib import Path
from typing import Any

import yaml

from cardgen.core import bundled
from cardgen.core.files import relative_path, safe_name
from cardgen.core.problems import CardgenError, Cell, OptionError, has_errors, refusal, shown
from cardgen.project.linking import read_definition
from cardgen.project.loading import load_deck
from cardgen.project.settings import Project, Projects
from cardgen.project.spreadsheets import is_spreadsheet
from cardgen.project.spreadsheets.headings import card_rule
from cardgen.project.spreadsheets.plain import as_yaml
from cardgen.project.variants import homebrew_credit
from cardgen.read import spelling
from cardgen.read.text import read_text
from cardgen.read.yaml.nodes import parse, without_fences
from cardgen.read.yaml.quoting import yaml_text
from cardgen.rules.card import Card
from cardgen.rules.definition import Definition
from cardgen.rules.registry import BUNDLED, DEFAULT_GAME, bundled_game
from cardgen.write.disk.target import Target
from cardgen.write.json_schemas import DEFINITIONS_FILE, schema_comment
from cardgen.write.starters.battle import fleet_starter, scenario_starter


def write_definition(
    kind: str, name: str, *, like: str | None, game: str | None, output: Path | None, points: int | None = None
) -> tuple[Path, str]:
    """Returns the file and the game that it is for."""
    name = " ".join(name.split())
    path = output or Path(folder_for(kind), f"{safe_name(name)}.yaml")
    target = Target(path, is_typed=bool(output))
    target.check_free()
    own = load_deck(may_be_empty=True).definitions
    project = Projects().of(path.parent)
    if points and (kind != "fleet" or like):
        raise OptionError("--points musters a new fleet, so it goes with no other kind, and not with --like")
    if like:
        model = _find_model(like, kind, game, own)
        game, text = model.game, copy_of(model, name, path)
    else:
        game = game or DEFAULT_GAME
        text = starter(game, kind, name, project, points)
    for card in own if output is None else ():
        if (card.game, card.name.casefold(), card.kind == "scenario") == (game, name.casefold(), kind == "scenario"):
            message = f"a {'card' if isinstance(card, Card) else card.kind} named {spelling.quote(name)} already exists"
            raise refusal(card.location, message, "Choose another name.")
    if project.folder and (schema := project.folder / DEFINITIONS_FILE).is_file():
        text = schema_comment(relative_path(schema, path.parent)) + text
    _, problems = read_definition(parse(text, shown(path))[0], path, project)
    if has_errors(problems):
        raise CardgenError(*problems)
    target.create(text)
    return path, game


def folder_for(kind: str) -> str:
    return next(own.folder for own in BUNDLED.kinds if own.name == kind)


def starter(game: str, kind: str, name: str, project: Project | None = None, points: int | None = None) -> str:
    if kind == "fleet":
        return fleet_starter(game, name, project or Project(), points)
    if kind == "scenario":
        return scenario_starter(game, name, project or Project())
    if kind not in bundled_game(game).kinds:
        raise OptionError(f"{game} has no {kind}s")
    return re.sub(r"(?m)^name: .*$", lambda _: f"name: {yaml_text(name)}", bundled_game(game).starter(kind), count=1)


def _find_model(like: str, kind: str, game: str | None, own: list[Definition]) -> Definition:
    if Path(like).suffix.lower() in (".yaml", ".yml") or is_spreadsheet(Path(like)):
        cards = load_deck([Path(like)]).sound().definitions
        like = cards[0].name
    else:
        cards = own + load_deck([*bundled.DEFINITIONS, *bundled.BATTLES]).definitions
    named: dict[str, Definition] = {}
    for card in sorted(cards, key=lambda card: (card not in own, card.game != DEFAULT_GAME)):
        if card.kind == kind and game in (None, card.game):
            named.setdefault(card.name, card)
    if not (found := spelling.match(like, named)):
        raise refusal("", f"no {kind} is named {spelling.quote(like)}", spelling.suggest(like, named))
    return named[found]


def copy_of(model: Definition, name: str, path: Path) -> str:
    """The model's own text, comments and all. Its claims are left behind, since the copy is made to be changed."""
    if isinstance(model.location, Cell) and model.source:
        text = as_yaml(model.source, card_rule(model.game, model.kind))
    else:
        text = without_fences(read_text(Path(model.location.file))).replace("\t", " ")
    documents: list[Any] = list(yaml.compose_all(text, yaml.SafeLoader))
    document = [node for node in documents if node.start_mark.line < model.location.line][-1]
    start, end = document.start_mark.index - document.start_mark.column, document.end_mark.index
    copied = text[start:end]
    for key, value in reversed(document.value):
        field = spelling.match(key.value, ("name", "art", "image", "credit", "expect"))
        first, last = value.start_mark.index - start, value.end_mark.index - start
        if field == "name":
            copied = copied[:first] + yaml_text(name) + copied[last:]
        elif field in ("art", "image") and isinstance(model, Card) and model.art:
            copied = copied[:first] + yaml_text(relative_path(model.art.files[0], path.parent)) + copied[last:]
        elif field == "credit":
            credit = homebrew_credit(model.name, " ".join(str(value.value).split()))
            copied = copied[:first] + yaml_text(credit) + "\n" * copied[:last].endswith("\n") + copied[last:]
        elif field == "expect":
            rest = copied[last:].lstrip(", ") if document.flow_style else copied[last:].removeprefix("\n")
            copied = copied[: key.start_mark.index - start] + rest
    return f"# Based on {model.name}.\n{copied.rstrip()}\n"
