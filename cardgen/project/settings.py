"""`cardgen.yaml` and `--rules`: a deck's title, look, printing defaults and house rules."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.files import real_path
from cardgen.core.language import PLAIN_ENGLISH, Language
from cardgen.core.printing import PRINT_SCHEMA
from cardgen.core.problems import CardgenError, Location, OptionError, Problem, has_errors, refusal, shown
from cardgen.core.record import Record
from cardgen.project.boundary import PROJECT_FILES, games_home, link_out, links_out, named_path, nearest_settings
from cardgen.project.own_games import games_in, with_additions
from cardgen.project.own_language import (
    LANGUAGE_FIELDS,
    LanguageChoice,
    choice_in,
    chosen_language,
    loose_catalogs_home,
)
from cardgen.project.own_look import LOOK_FIELDS, chosen_look
from cardgen.project.recorded_language import recorded_language
from cardgen.project.spreadsheets import is_spreadsheet
from cardgen.read import spelling
from cardgen.read.schema.reader import Reader, nearest_place
from cardgen.read.schema.rule import Rule
from cardgen.read.text import read_text
from cardgen.read.yaml.nodes import Node, parse
from cardgen.rules.game import EDITIONS, NEWEST_EDITION
from cardgen.rules.registry import BUNDLED, DEFAULT_GAME, Games
from cardgen.rules.tables import Tables

_FIELDS = {
    "format": {"type": "integer", "allowed": [1], "meta": {"help": "The version of the file format."}},
    "edition": {
        "type": "integer",
        "allowed": list(EDITIONS),
        "meta": {"help": "Which house defaults apply. Without it, the newest do."},
    },
    "title": {"type": "string", "maxlength": 100, "meta": {"help": "The deck's title."}},
    "print": {"type": "dict", "schema": PRINT_SCHEMA, "meta": {"help": "Defaults for printing."}},
    **LANGUAGE_FIELDS,
    **LOOK_FIELDS,
    "spreadsheets": {
        "type": "list",
        "maxlength": 100,
        "schema": {"type": "string", "maxlength": 500},
        "meta": {"help": "The .csv and .xlsx files that hold cards, from this file's folder."},
    },
    "kinds": {"type": "dict", "meta": {"unread": True, "help": "Your own fields, stats, checks and kinds of card."}},
    "tables": {"type": "dict", "meta": {"unread": True, "help": "Your own tables, for your formulas."}},
    "rules": {"type": "dict", "meta": {"help": "House rules.", "aliases": ["house rules"]}},
}
# A test checks this schema, since checking it here would import Cerberus on every run.
SETTINGS = Rule({"type": "dict", "schema": _FIELDS}, checked=True)


class Ruleset(Record):
    """One run's --rules, --edition, --language and --units, which take precedence over every project's own."""

    file: Path | None = None
    edition: int | None = None
    language: str | None = None
    units: str | None = None
    earlier: LanguageChoice = LanguageChoice()  # an earlier PDF's, for whatever nothing else names


class Project(Record, eq=False):
    folder: Path | None = None  # None where there is neither a cardgen.yaml nor an own game
    title: str = ""
    edition: int = NEWEST_EDITION
    names_edition: bool = False  # whether the user chose it, in a file or with --edition
    printing: dict[str, Any] = {}
    changed_tables: dict[str, Tables] = {}
    house_rules: tuple[tuple[str, Mapping[str, Any]], ...] = ()  # each game's name and changes, in the order applied
    warnings: tuple[Problem, ...] = ()
    spreadsheets: tuple[Path, ...] = ()  # resolved
    games: Games = BUNDLED
    language_choice: LanguageChoice = LanguageChoice()  # as its settings have it

    @property
    def language(self) -> Language:
        language: Language = self.printing.get("language", PLAIN_ENGLISH)
        return language

    def in_language(self, language: Language) -> "Project":
        return replace(self, printing=self.printing | {"language": language})

    def tables(self, game: str) -> Tables:
        return self.changed_tables.get(game) or self.games[game].edition(self.edition)

    def in_edition(self, edition: int) -> "Project | None":
        """The same house rules over another edition, or None if they conflict with its figures."""
        project = replace(self, edition=edition, names_edition=True, changed_tables={}, house_rules=())
        for game, changes in self.house_rules:
            project = project.with_house_rules(game, changes)
        games = [self.games[name] for name in project.changed_tables]
        return None if any(any(own.conflicts(own.typed_tables(project.tables(own.name)))) for own in games) else project

    def with_house_rules(
        self, game: str, changes: Mapping[str, Any], places: Mapping[Any, Location] | None = None
    ) -> "Project":
        tables = self.changed_tables | {game: self.tables(game).with_house_rules(changes, places)}
        return replace(self, changed_tables=tables, house_rules=(*self.house_rules, (game, changes)))


class Projects:
    """Finds the project that a folder belongs to, reading each file once.

    `unsaved` has text that stands for a file's own, as an editor holds it. The file need not exist yet.
    """

    def __init__(self, ruleset: Ruleset | None = None, unsaved: Mapping[Path, str] | None = None) -> None:
        self._ruleset = ruleset or Ruleset()
        if self._ruleset.edition not in (None, *EDITIONS):
            known = ", ".join(map(str, EDITIONS))
            raise OptionError(f"edition cannot be {self._ruleset.edition!r}: choose from {known}")
        self._unsaved = {path.resolve(): text for path, text in (unsaved or {}).items()}
        self._settings: dict[Path, tuple[Path, ...]] = {
            path.parent: (path,) for path in self._unsaved if path.name.lower() in PROJECT_FILES
        }
        self._loaded: dict[tuple[Path | None, tuple[Path, ...], Path | None], Project | CardgenError] = {}
        self._catalogs_home = cache(loose_catalogs_home)

    def of(self, folder: Path) -> Project:
        files = nearest_settings(folder.resolve(), self._settings)
        home = files[0].parent if files else games_home(folder.resolve())
        key = (home, files, home or self._catalogs_home(folder.resolve()))
        if key not in self._loaded:
            try:
                self._loaded[key] = self._load(*key)
            except CardgenError as error:
                self._loaded[key] = error
        found = self._loaded[key]
        if isinstance(found, CardgenError):
            raise CardgenError(*found.problems)
        return found

    def _load(self, home: Path | None, files: tuple[Path, ...], catalogs_home: Path | None) -> Project:
        if len(files) > 1:
            raise refusal(files[0], f"{files[1].name} is here too", "Keep one of them.")
        if files and links_out(files[0]):
            raise link_out(files[0])
        project, layers = Project(home, games=games_in(home) if home else BUNDLED), []
        for file in filter(None, (*files, self._ruleset.file)):
            if not (node := _document(file, self._unsaved.get(real_path(file)))):
                continue
            problems: list[Problem] = []
            if file in files or any(_is_setting(name, "rules", "edition", "kinds") for name, _ in _pairs(node)):
                project, node, problems = _with_settings(project, node, file.parent)
            layers.append((node, problems))
        # House rules lie over the edition, so that is settled first.
        if self._ruleset.edition:
            project = replace(project, edition=self._ruleset.edition, names_edition=True)
        for node, problems in layers:
            project = _with_house_rules(project, node, problems)
        options = LanguageChoice(self._ruleset.language, self._ruleset.units)
        language = chosen_language(options.over(project.language_choice).over(self._ruleset.earlier), catalogs_home)
        return project.in_language(language)


def with_recorded_rules(project: Project, recorded: Mapping[str, Any]) -> Project:
    """The same games, with the edition, house rules and words that a PDF records. Raises CardgenError."""
    if (edition := recorded.get("edition")) not in EDITIONS:
        raise refusal("", f"there is no edition {edition}")
    project = project.in_language(recorded_language(recorded, project.language))
    rules = parse(json.dumps(recorded.get("rules") or {}, ensure_ascii=False), "")[0]
    return _with_house_rules(replace(project, edition=int(edition or 0), changed_tables={}, house_rules=()), rules, [])


def holds_only_settings(node: Node) -> bool:
    """A file meant for --rules may lie among the definitions."""
    names = [name for name, _ in _pairs(node)]
    return any(_is_setting(name, "rules", "kinds") for name in names) and not any(
        spelling.match(name.text, ["name"]) or spelling.fold(name.text) == "kind" for name in names
    )


def _document(file: Path, text: str | None) -> Node | None:
    documents = parse(read_text(file) if text is None else text, shown(file))
    if len(documents) > 1:
        raise refusal(documents[1].location, "settings are one YAML document", "Remove the line of --- above this.")
    return documents[0] if documents else None


def _pairs(node: Node) -> list[tuple[Node, Node]]:
    return node.pairs() if node.shape == "mapping" else []


def _is_setting(name: Node, *settings: str) -> bool:
    return SETTINGS.names.get(spelling.match(name.text, SETTINGS.names) or "") in settings


def _with_settings(project: Project, node: Node, folder: Path) -> tuple[Project, Node, list[Problem]]:
    """The project with this file's settings, the file's house rules still unread, and the problems so far."""
    # Each game reads its own house rules, so here they stand empty.
    house_rules = None
    children = list(node.children)
    for index, (name, value) in enumerate(_pairs(node)):
        if _is_setting(name, "rules") and not value.is_blank:
            house_rules, children[2 * index + 1] = value, Node("mapping", value.location)
    reader = Reader()
    settings = reader.read(replace(node, children=children), SETTINGS, ("settings",))
    listed = []
    for index, typed in enumerate(settings.get("spreadsheets", ())):
        try:
            listed.append(_spreadsheet(typed, folder, reader.places["settings", "spreadsheets", index]))
        except CardgenError as error:
            reader.problems += error.problems
    look, problems = chosen_look(settings, reader.places, folder, project.printing)
    language_choice = choice_in(settings, reader).over(project.language_choice)
    games = project.games
    tables, kinds = (_once_for_each_game(settings.get(name), games) for name in ("tables", "kinds"))
    for game in dict.fromkeys([*tables, *kinds]):
        try:
            games = with_additions(games, game, tables.get(game), kinds.get(game))
        except CardgenError as error:
            raise CardgenError(*reader.problems, *problems, *error.problems) from None
    project = replace(
        project,
        games=games,
        language_choice=language_choice,
        edition=settings.get("edition", project.edition),
        names_edition=project.names_edition or "edition" in settings,
        title=settings.get("title", project.title),
        printing=project.printing | settings.get("print", {}) | look,
        spreadsheets=tuple(dict.fromkeys([*project.spreadsheets, *listed])),
    )
    return project, house_rules or Node("mapping", node.location), reader.problems + problems


def _spreadsheet(typed: str, folder: Path, location: Location) -> Path:
    if not is_spreadsheet(Path(typed)):
        raise refusal(location, f"{spelling.quote(typed)} is not a spreadsheet", "List .csv and .xlsx files here.")
    return named_path(typed, "spreadsheet", folder, folder.resolve(), location)


def _by_game(node: Node, games: Games) -> list[tuple[str, Node]]:
    """What is for the default game stands directly under a setting. What is for any game may stand under its name."""
    layers, loose = [], []
    for name, value in _pairs(node):
        if game_name := spelling.match(name.text, games.names):
            layers.append((game_name, value))
        else:
            loose += [name, value]
    if loose or node.shape != "mapping":
        layers.insert(0, (DEFAULT_GAME, replace(node, children=loose) if node.shape == "mapping" else node))
    return layers


def _once_for_each_game(node: Node | None, games: Games) -> dict[str, Node]:
    joined: dict[str, Node] = {}
    for game, own in _by_game(node, games) if node else ():
        joined[game] = replace(own, children=joined[game].children + own.children) if game in joined else own
    return joined


def _advice_on_tables(games: Games) -> dict[str, str]:
    """For a house rule that leaves out the name of the project's own game."""
    return {
        table: f"{game.name} has such a table. Put it under that game's name."
        for game in reversed(games.whole)
        for table in game.tables.tree
    }


def _with_house_rules(project: Project, node: Node, problems: list[Problem]) -> Project:
    for game_name, changes in _by_game(node, project.games):
        if changes.is_blank:
            continue
        game, tables = project.games[game_name], project.tables(game_name)
        reader = Reader(game.forms)
        read = reader.read(changes, game.house_rules_rule(tables, _advice_on_tables(project.games)), ("rules",))
        project = project.with_house_rules(game_name, read, {key[1:]: place for key, place in reader.places.items()})
        problems = problems + reader.problems
        for kind in game.registered:
            problems += kind.own.problems_with(project.tables(game_name)) if kind.own else []
        for conflict in () if reader.faulty else game.conflicts(game.typed_tables(project.tables(game_name))):
            message = f"{'.'.join(('rules', *conflict.key))}: {conflict.message}"
            problems.append(Problem(nearest_place(reader.places, ("rules", *conflict.key)), message, conflict.hint))
    if has_errors(problems):
        raise CardgenError(*problems)
    return replace(project, warnings=(*project.warnings, *problems))
