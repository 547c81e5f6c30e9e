"""`cardgen.yaml` and `--rules`: a deck's title, printing defaults and house rules."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardgen.definitions import spelling
from cardgen.definitions.discovery import nearest_settings
from cardgen.definitions.nodes import Node, parse
from cardgen.definitions.reader import Reader
from cardgen.definitions.schema import Rule
from cardgen.definitions.text import read_text
from cardgen.games import DEFAULT_GAME, GAMES, game_named
from cardgen.printing import PRINT_SCHEMA
from cardgen.problems import CardgenError, Problem, has_errors, refusal, shown
from cardgen.rules.tables import Tables

_FIELDS = {
    "format": {"type": "integer", "allowed": [1], "meta": {"help": "The version of the file format."}},
    "title": {"type": "string", "maxlength": 100, "meta": {"help": "The deck's title."}},
    "print": {"type": "dict", "schema": PRINT_SCHEMA, "meta": {"help": "Defaults for printing."}},
    "rules": {"type": "dict", "meta": {"help": "House rules.", "aliases": ["house rules"]}},
}
SETTINGS = Rule({"type": "dict", "schema": _FIELDS})


@dataclass(frozen=True, eq=False)
class Project:
    folder: Path | None = None  # None where there is no cardgen.yaml
    title: str = ""
    printing: dict[str, Any] = field(default_factory=dict)
    changed_tables: dict[str, Tables] = field(default_factory=dict)
    warnings: tuple[Problem, ...] = ()

    def tables(self, game: str) -> Tables:
        return self.changed_tables.get(game) or game_named(game).tables


class Projects:
    """Finds the project that a folder belongs to, reading each file once."""

    def __init__(self, rules_file: Path | None = None) -> None:
        self._rules_file = rules_file
        self._settings: dict[Path, tuple[Path, ...]] = {}
        self._loaded: dict[tuple[Path, ...], Project | CardgenError] = {}

    def of(self, folder: Path) -> Project:
        files = nearest_settings(folder.resolve(), self._settings)
        if files not in self._loaded:
            try:
                self._loaded[files] = self._load(files)
            except CardgenError as error:
                self._loaded[files] = error
        found = self._loaded[files]
        if isinstance(found, CardgenError):
            raise CardgenError(*found.problems)
        return found

    def _load(self, files: tuple[Path, ...]) -> Project:
        if len(files) > 1:
            raise refusal(files[0], f"{files[1].name} is here too", "Keep one of them.")
        project = Project(files[0].parent if files else None)
        if files and (node := _document(files[0])):
            project = _with_settings(project, node)
        if self._rules_file and (node := _document(self._rules_file)):
            if any(_is_setting(name, "rules") for name, _ in _pairs(node)):
                project = _with_settings(project, node)
            else:
                project = _with_house_rules(project, node, [])
        return project


def holds_only_settings(node: Node) -> bool:
    """A file meant for --rules may lie among the definitions."""
    names = [name for name, _ in _pairs(node)]
    return any(_is_setting(name, "rules") for name in names) and not any(
        spelling.match(name.text, ["name"]) for name in names
    )


def _document(file: Path) -> Node | None:
    documents = parse(read_text(file), shown(file))
    if len(documents) > 1:
        raise refusal(documents[1].location, "settings are one YAML document", "Remove the line of --- above this.")
    return documents[0] if documents else None


def _pairs(node: Node) -> list[tuple[Node, Node]]:
    return node.pairs() if node.shape == "mapping" else []


def _is_setting(name: Node, setting: str) -> bool:
    return SETTINGS.names.get(spelling.match(name.text, SETTINGS.names) or "") == setting


def _with_settings(project: Project, node: Node) -> Project:
    # Each game reads its own house rules, so here they stand empty.
    house_rules = None
    children = list(node.children)
    for index, (name, value) in enumerate(_pairs(node)):
        if _is_setting(name, "rules") and not value.is_blank:
            house_rules, children[2 * index + 1] = value, Node("mapping", value.location)
    reader = Reader()
    settings = reader.read(replace(node, children=children), SETTINGS, ("settings",))
    project = replace(
        project, title=settings.get("title", project.title), printing=project.printing | settings.get("print", {})
    )
    return _with_house_rules(project, house_rules or Node("mapping", node.location), reader.problems)


def _with_house_rules(project: Project, node: Node, problems: list[Problem]) -> Project:
    """The default game's tables stand directly under `rules`; any game's may stand under its name."""
    layers, loose = [], []
    for name, value in _pairs(node):
        if game_name := spelling.match(name.text, GAMES):
            layers.append((game_name, value))
        else:
            loose += [name, value]
    if loose or node.shape != "mapping":
        layers.insert(0, (DEFAULT_GAME, replace(node, children=loose)))
    for game_name, changes in layers:
        if changes.is_blank:
            continue
        game, tables = game_named(game_name), project.tables(game_name)
        reader = Reader(game.forms)
        changed = tables.with_house_rules(reader.read(changes, game.house_rules_rule(tables), ("rules",)))
        project = replace(project, changed_tables=project.changed_tables | {game_name: changed})
        problems = problems + reader.problems
    if has_errors(problems):
        raise CardgenError(*problems)
    return replace(project, warnings=(*project.warnings, *problems))
