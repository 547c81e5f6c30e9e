"""Paths to a deck of cards, with all of their problems at once."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from cardgen import bundled
from cardgen.deck.definition import read_definition
from cardgen.deck.memo import Memo
from cardgen.deck.project import Project, Projects, Ruleset, holds_only_settings
from cardgen.deck.selectors import game_of
from cardgen.definitions import limits, spelling
from cardgen.definitions.discovery import definition_files, loose_definitions, too_many_definitions
from cardgen.definitions.nodes import parse
from cardgen.definitions.text import read_text
from cardgen.games import DEFAULT_GAME, kind_folders
from cardgen.problems import CardgenError, Location, Problem, has_errors, refusal, shown
from cardgen.rules.card import Card, Definition

_SEPARATOR = re.compile(r"^---", re.MULTILINE)


@dataclass
class Deck:
    definitions: list[Definition] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # The first definition's: it gives the title, the printing defaults and the reference cards' tables.
    project: Project = field(default_factory=Project)
    has_several_projects: bool = False
    is_bundled: bool = False

    @property
    def cards(self) -> list[Card]:
        return [definition for definition in self.definitions if isinstance(definition, Card)]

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
    """Each kind's folder here, or else loose definitions here, or else the bundled ones; and whether it is those."""
    here = [folder for folder in map(Path, kind_folders()) if folder.is_dir()]
    if here and here[0].resolve() not in bundled.DEFINITIONS:
        # A project may have none of one kind yet. It may not have nothing at all.
        return [folder for folder in here if any(folder.rglob("*.[yY]*[mM][lL]*"))] or here, False
    if loose := loose_definitions(Path()):
        return loose, False
    return list(bundled.DEFINITIONS), True


def load_deck(
    paths: Sequence[Path] = (),
    *,
    rules: Ruleset | None = None,
    game: str | None = None,
    memo: Memo | None = None,
    project: Project | None = None,
) -> Deck:
    """Never raises over the files' contents: see `Deck.problems`. `game` keeps only that game's cards.

    Given a `project`, every definition follows that rather than its own.
    """
    deck = Deck()
    if not paths:
        paths, deck.is_bundled = default_paths()
        game = game or (DEFAULT_GAME if deck.is_bundled else None)
    projects, projects_seen = Projects(rules), []
    with _collecting(deck):
        files = _read_files(paths, rules.file if rules else None, deck)
        among_bundled = {folder: bundled.holds(folder) for folder in {file.parent for file, _ in files}}
        for file, text in files:
            with _collecting(deck):
                folder = Path() if deck.is_bundled else file.parent
                own = project or projects.of(folder, for_bundled=among_bundled[file.parent])
                if own not in projects_seen:
                    projects_seen.append(own)
                    deck.problems += own.warnings
                _add_definitions(deck, file, text, own, game, memo)
    deck.project = projects_seen[0] if projects_seen else deck.project
    deck.has_several_projects = len(projects_seen) > 1
    _review(deck, paths, game)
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


def _read_files(paths: Sequence[Path], rules: Path | None, deck: Deck) -> list[tuple[Path, str]]:
    """Read everything first, so that too many definitions are refused before any is worked through."""
    files: dict[Path, Path] = {}
    for path in paths:
        with _collecting(deck):
            for file in definition_files(path):
                files.setdefault(file.resolve(), file)
    if rules:
        files.pop(rules.resolve(), None)
    texts, definitions = [], 0
    for file in files.values():
        with _collecting(deck):
            text = read_text(file, "Split it into several files.")
            texts.append((file, text))
            definitions += 1 + len(_SEPARATOR.findall(text.strip().removesuffix("---"), 1))
        if definitions > limits.DEFINITIONS:
            raise too_many_definitions(file)
    return texts


def _add_definitions(deck: Deck, file: Path, text: str, project: Project, game: str | None, memo: Memo | None) -> None:
    key = memo.key(file, text, project, game) if memo else ""
    if memo and (recalled := memo.recall(key)) is not None:
        deck.definitions += recalled
        return
    definitions_before, problems_before = len(deck.definitions), len(deck.problems)
    documents = parse(text, shown(file))
    if not documents:
        raise refusal(Location(shown(file), 1, 1), "no definitions in this file", "Write one, or delete the file.")
    for node in documents:
        with _collecting(deck):
            if not holds_only_settings(node) and (game is None or game_of(node).name == game):
                definition, problems = read_definition(node, file, project)
                deck.definitions += [definition] if definition else []
                deck.problems += problems
    if memo and len(deck.problems) == problems_before:
        memo.keep(key, deck.definitions[definitions_before:])


def _review(deck: Deck, paths: Sequence[Path], game: str | None) -> None:
    """What is wrong with the deck as a whole."""
    first: dict[tuple[str, str], Card] = {}
    printed = 0
    for card in deck.cards:
        if (twin := first.setdefault((card.game, card.name.casefold()), card)) is not card:
            message = f"two cards are named {spelling.quote(card.name)}; the other is at {twin.location}"
            deck.problems.append(Problem(card.location, message, "Rename one, or use copies: 2."))
        if printed <= limits.PRINTED_CARDS < printed + card.copies:
            message = f"with copies, the deck is over the limit of {limits.PRINTED_CARDS:,} cards"
            deck.problems.append(Problem(card.location, message, "Print it in parts."))
        printed += card.copies
    if not deck.definitions and not has_errors(deck.problems):
        message = f"no {game} definitions here" if game else "no definitions here"
        deck.problems.append(Problem(Location(shown(paths[0])), message, "Name the files or folders that hold them."))
