"""Paths to a deck of cards, with all of their problems at once."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from cardgen import bundled
from cardgen.deck.catalogue import Catalogue
from cardgen.deck.definition import Linker
from cardgen.deck.files import Files, holds_battles, holds_yaml, project_files
from cardgen.deck.foreign import is_foreign
from cardgen.deck.memo import Memo
from cardgen.deck.project import Project, Projects, Ruleset
from cardgen.deck.review import review
from cardgen.definitions import limits, spelling
from cardgen.definitions.discovery import definition_files, too_many_definitions
from cardgen.files import real_path
from cardgen.games import DEFAULT_GAME
from cardgen.problems import CardgenError, Location, Problem, has_errors, refusal, shown
from cardgen.rules.card import Card, Definition
from cardgen.spreadsheets import is_spreadsheet


@dataclass
class Deck:
    definitions: list[Definition] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # The first definition's: it gives the title, the printing defaults and the reference cards' tables.
    project: Project = field(default_factory=Project)
    projects: dict[str, Project] = field(default_factory=dict, repr=False)  # for each file, as locations name it
    foreign_files: list[Path] = field(default_factory=list)  # other programs' YAML, which was passed over
    is_bundled: bool = False  # the user has no cards of their own
    linker: Linker = field(default_factory=Linker, repr=False)  # finds what a command names

    @property
    def cards(self) -> list[Card]:
        return [definition for definition in self.definitions if isinstance(definition, Card)]

    @property
    def has_several_projects(self) -> bool:
        return len(set(self.projects.values())) > 1

    def sound(self) -> "Deck":
        """This deck, unless it has errors."""
        if has_errors(self.problems):
            raise CardgenError(*self.problems)
        return self

    def only(self, names: Sequence[str]) -> list[Card]:
        """The cards with these names, however typed, or all of them given none."""
        known = [card.name for card in self.cards]
        wanted = set()
        for name in names:
            if not (found := spelling.match(name, known)):
                raise refusal("", f"no card is named {spelling.quote(name)}", spelling.suggest(name, known))
            wanted.add(found)
        return [card for card in self.cards if not names or card.name in wanted]


def default_paths() -> tuple[list[Path], bool]:
    """The project's files here, with the bundled cards if it has none of its own; and whether it has none."""
    own, listed = project_files(Path()), _listed_spreadsheets(Path())
    if listed:
        return [path for path in own if not path.is_dir() or holds_yaml(path)] + listed, False
    if all(holds_battles(path) and not _holds_cards(path) for path in own):
        return [*bundled.DEFINITIONS, *own], True
    return own, False


def load_deck(
    paths: Sequence[Path] = (),
    *,
    rules: Ruleset | None = None,
    game: str | None = None,
    memo: Memo | None = None,
    project: Project | None = None,
) -> Deck:
    """Never raises over the files' contents: see `Deck.problems`. `game` keeps only that game's definitions.

    Given a `project`, every definition follows that rather than its own.
    """
    deck, files = Deck(), Files()
    if not paths:
        paths, deck.is_bundled = default_paths()
    projects, projects_seen = Projects(rules), []
    with _collecting(deck):
        found = _read_files(paths, rules.file if rules else None, files, deck)
        deck.linker = Linker(Catalogue(files, found))
        among_bundled = {folder: bundled.holds(folder) for folder in {file.parent for file in found}}
        for file in found:
            with _collecting(deck):
                stands_in = deck.is_bundled and among_bundled[file.parent]
                folder = Path() if stands_in else file.parent
                own = project or projects.of(folder, for_bundled=among_bundled[file.parent])
                deck.projects[shown(file)] = own
                if own not in projects_seen:
                    projects_seen.append(own)
                    deck.problems += own.warnings
                _add_definitions(deck, file, files, own, game or (DEFAULT_GAME if stands_in else None), memo)
    deck.project = projects_seen[0] if projects_seen else deck.project
    deck.problems += review(deck.definitions, cards_are_bundled=deck.is_bundled)
    if not deck.definitions and not has_errors(deck.problems):
        message = f"no {game} definitions here" if game else "no definitions here"
        deck.problems.append(Problem(Location(shown(paths[0])), message, "Name the files or folders that hold them."))
    # A broken cardgen.yaml is met once for each definition below it.
    order_of = {file: order for order, file in enumerate(dict.fromkeys(found.location.file for found in deck.problems))}
    deck.problems = sorted(dict.fromkeys(deck.problems), key=lambda p: (order_of[p.location.file], p.location))
    return deck


@contextmanager
def _collecting(deck: Deck) -> Iterator[None]:
    try:
        yield
    except CardgenError as error:
        deck.problems += error.problems


def _listed_spreadsheets(folder: Path) -> list[Path]:
    """Those that the folder's own cardgen.yaml lists. Its faults are reported with the definitions below it."""
    with suppress(CardgenError):
        if (project := Projects().of(folder)).folder == folder.resolve():
            return [Path(shown(path)) for path in project.spreadsheets]
    return []


def _holds_cards(file: Path) -> bool:
    with suppress(CardgenError):
        return any(document.kind == "card" for document in Files().documents(file))
    return False


def _read_files(paths: Sequence[Path], rules: Path | None, files: Files, deck: Deck) -> list[Path]:
    """Read everything first, so that too many definitions are refused before any is worked through."""
    listed: dict[Path, Path] = {}
    found_in: dict[Path, Path] = {}
    for path in paths:
        spreadsheets = _listed_spreadsheets(path) if os.path.isdir(path) else []  # noqa: PTH112
        # A project's folder need hold no YAML beside its spreadsheets.
        with suppress(CardgenError) if spreadsheets else _collecting(deck):
            for file in definition_files(path):
                listed.setdefault(file.resolve(), file)
                found_in |= {} if file in paths else {file: path}
        listed |= {file.resolve(): file for file in spreadsheets}
    # With no definitions below it, nothing else would meet a broken cardgen.yaml.
    for folder in () if listed else filter(os.path.isdir, paths):
        with _collecting(deck):
            Projects().of(folder)
    if rules:
        listed.pop(real_path(rules), None)
    found, definitions = [], 0
    for file in listed.values():
        with _collecting(deck):
            if file in found_in and is_foreign(file, found_in[file], files.text):
                deck.foreign_files.append(file)
                continue
            definitions += files.count(file)
            found.append(file)
        if definitions > limits.DEFINITIONS:
            raise too_many_definitions(file)
    return found


def _add_definitions(
    deck: Deck, file: Path, files: Files, project: Project, game: str | None, memo: Memo | None
) -> None:
    memo = None if is_spreadsheet(file) else memo
    key = memo.key(file, files.text(file), project, game) if memo else ""
    if memo and (recalled := memo.recall(key)) is not None:
        deck.definitions += recalled
        return
    definitions_before, problems_before = len(deck.definitions), len(deck.problems)
    documents, problems = files.read(file)
    deck.problems += problems
    for document in documents:
        with _collecting(deck):
            if game is None or deck.linker.game_of(document, project).name == game:
                definition, problems = deck.linker.read(document, project)
                deck.definitions += [definition] if definition else []
                deck.problems += problems
            elif document.field("like"):  # its base may change its game
                memo = None
    if memo and len(deck.problems) == problems_before:
        memo.keep(key, deck.definitions[definitions_before:])
