"""A new definition, from a game's starter or from an existing card."""

from pathlib import Path
from typing import Any

import yaml
from msgspec.structs import replace

from cardgen.core import bundled
from cardgen.core.files import relative_path, safe_name
from cardgen.core.problems import CardgenError, Cell, OptionError, Problem, has_errors, refusal, shown
from cardgen.core.record import Record
from cardgen.project.card_files import games_of
from cardgen.project.linking import read_definition
from cardgen.project.loading import load_deck
from cardgen.project.own_games import game_named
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
from cardgen.rules.game import Game
from cardgen.rules.registry import DEFAULT_GAME, Games
from cardgen.write.disk.target import Target
from cardgen.write.json_schemas import DEFINITIONS_FILE, schema_comment
from cardgen.write.starters.battle import fleet_starter, scenario_starter
from cardgen.write.starters.card import card_starter

_LONGEST_NAME = 80


class Written(Record):
    path: Path
    game: Game[Any]
    problems: list[Problem]  # where the user's own rules refuse a starter's values


def write_definition(
    kind: str, name: str, *, like: str | None, game: str | None, output: Path | None, points: float | None = None
) -> Written:
    name, project = " ".join(name.split()), Projects().of(output.parent if output else Path())
    game = game and game_named(game, [project.games])
    kind, usual_game = _kind_named(kind, game, project.games)
    if points and (kind != "fleet" or like):
        raise OptionError("--points musters a new fleet, so it goes with no other kind, and not with --like")
    own = (deck := load_deck(may_be_empty=True)).definitions
    if like and not spelling.match(like, [sound.name for sound in own]) and (faults := deck.faults_of(like)):
        raise CardgenError(*faults)
    model = _find_model(like, kind, game, own) if like else None
    rules = project.games[game_named(model.game, [project.games]) if model else usual_game]
    if kind not in rules.kinds:
        raise OptionError(f"{rules.name} has no {kind}s")
    path = output or Path(rules.kinds[kind].folder, f"{safe_name(name)}.yaml")
    target = Target(path, is_typed=bool(output))
    target.check_free()
    text = copy_of(model, name, path) if model else starter(rules.name, kind, name, project, points)
    for card in own if output is None else ():
        identity = (card.game, card.name.casefold(), card.kind == "scenario")
        if identity == (rules.name, name.casefold(), kind == "scenario"):
            message = f"a {'card' if isinstance(card, Card) else card.kind} named {spelling.quote(name)} already exists"
            raise refusal(card.location, message, "Choose another name.")
    if project.folder and (schema := project.folder / DEFINITIONS_FILE).is_file():
        text = schema_comment(relative_path(schema, path.parent)) + text
    _, problems = read_definition(parse(text, shown(path))[0], path, project)
    # No starter can foresee the user's own checks, so it is written for them to mend.
    is_excused = not model and rules in project.games.own and rules.kinds[kind].own and 0 < len(name) <= _LONGEST_NAME
    if has_errors(problems) and not is_excused:
        raise CardgenError(*problems)
    target.create(text)
    return Written(path, rules, [replace(own, severity="warning") for own in problems if own.severity == "error"])


def starter(game: str, kind: str, name: str, project: Project | None = None, points: float | None = None) -> str:
    project = project or Project()
    if kind == "fleet":
        return fleet_starter(game, name, project, points)
    if kind == "scenario":
        return scenario_starter(game, name, project)
    return card_starter(project.games[game], kind, name, project)


def _kind_named(typed: str, game: str | None, games: Games) -> tuple[str, str]:
    """With the game that it is for: the one that is named, the default one, or else the only one with such a kind."""
    known = dict.fromkeys([*(kind.name for kind in games.kinds), "game"])
    if not (kind := spelling.match(typed, known)):
        raise OptionError(f"there is no kind {spelling.quote(typed)}. {spelling.suggest(typed, known)}")
    having = [own.name for own in (games[DEFAULT_GAME], *games.own) if kind in own.kinds]
    if not game and having[0] != DEFAULT_GAME and having[1:]:
        raise OptionError(f"{' and '.join(having)} each have a kind {spelling.quote(kind)}: choose one with --game")
    return kind, game or having[0]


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
        game = games_of(Path(model.location.file).parent)[model.game]
        text = as_yaml(model.source, card_rule(game, model.kind))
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
