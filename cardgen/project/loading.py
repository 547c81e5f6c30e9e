"""Paths to a deck of cards, with all of their problems at once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.core import bundled
from cardgen.core.files import real_path
from cardgen.core.problems import CardgenError, Location, Problem, has_errors, shown
from cardgen.core.record import Record
from cardgen.project.cached_definitions import Memo
from cardgen.project.card_files import default_paths, files_of_battles, games_of, listed_spreadsheets
from cardgen.project.catalogue import Catalogue
from cardgen.project.deck import Deck
from cardgen.project.discovery import (
    LISTING_ADVICE,
    definition_files,
    games_at,
    misplaced,
    passed_over,
    spreadsheets_in,
)
from cardgen.project.examples import check_examples
from cardgen.project.files import Files
from cardgen.project.foreign import is_foreign
from cardgen.project.linking import Linker
from cardgen.project.own_games import game_named, how_to_start
from cardgen.project.review import review
from cardgen.project.settings import Project, Projects, Ruleset
from cardgen.project.spreadsheets import is_spreadsheet
from cardgen.read import limits, spelling
from cardgen.rules.card import Card
from cardgen.rules.definition import Definition
from cardgen.rules.game import Game
from cardgen.rules.registry import DEFAULT_GAME

_HERE = Path()


class _Terms(Record):
    """What the files in one folder are read by."""

    project: Project
    game: str | None  # the only one whose definitions are wanted
    stands_in: bool  # whether they are the bundled cards, in a project that has none


def load_deck(
    paths: Sequence[Path] = (),
    *,
    rules: Ruleset | None = None,
    game: str | None = None,
    memo: Memo | None = None,
    project: Project | None = None,
    folder: Path = _HERE,
    may_be_empty: bool = False,
    with_examples: bool = False,
) -> Deck:
    """Never raises over the files' contents: see `Deck.problems`. `game` keeps only that game's definitions,
    and raises OptionError if there is no such game.

    With no paths it is the project in `folder`, which gets the bundled cards if it has none, unless it `may_be_empty`.
    Given a `project`, every definition follows that rather than its own. `with_examples` also holds the claims of the
    examples in the projects' own games.
    """
    projects, projects_seen = Projects(rules), list[Project]()
    deck, typed, files = Deck(rules=rules), paths, Files(typed=paths, projects=projects)
    if not paths:
        games = games_of(folder, projects)
        paths, is_bare = default_paths(folder, projects)
        # A game that has no cards yet is checked by itself.
        deck.is_bundled = is_bare and not may_be_empty and not (with_examples and games.whole and not (paths or game))
        paths = [*bundled.DEFINITIONS, *paths] if deck.is_bundled else paths
        deck.problems += passed_over(folder, games, lacks_cards=is_bare)

    def meet(own: Project) -> Project:
        if own not in projects_seen:
            projects_seen.append(own)
            deck.problems += own.warnings
        return own

    @cache
    def terms_in(parent: Path) -> _Terms:
        stands_in = deck.is_bundled and bundled.holds(parent)
        own = project or projects.of(folder if stands_in else parent)
        wanted = game and (spelling.match(game, own.games.names) or game)
        return _Terms(own, wanted or (DEFAULT_GAME if stands_in else None), stands_in)

    @cache
    def key_of(file: Path) -> str:
        with suppress(CardgenError):  # which is reported when the file is read
            if memo and not is_spreadsheet(file):
                terms = terms_in(file.parent)
                return memo.key(file, files.content(file), terms.project, terms.game)
        return ""

    @cache
    def recall(file: Path) -> list[Definition] | None:
        return memo.recall(key_of(file)) if memo and key_of(file) else None

    with _collecting(deck):
        found = _read_files(paths, typed, projects, files, deck, recall)
        deck.linker = Linker(Catalogue(files, found))
        for file in found:
            with _collecting(deck):
                terms = terms_in(file.parent)
                deck.projects[shown(file)] = own = meet(terms.project)
                if (recalled := recall(file)) is not None:
                    deck.definitions += recalled
                    continue
                problems = _add_definitions(deck, file, files, own, terms.game, memo)
                # The bundled cards' claims need not survive the user's house rules.
                deck.problems += [problem for problem in problems if not (terms.stands_in and problem.facts)]
        with_cards = {definition.location.file for definition in deck.definitions if isinstance(definition, Card)}
        deck.battle_files = files_of_battles(typed, found, files, with_cards)
        deck.digest = memo.digest(list(map(key_of, found))) if memo else ""
    # Nothing else would meet the project of a game that has no cards, or of a folder that has no definitions.
    for path in typed or [folder]:
        with _collecting(deck):
            if not (deck.projects or may_be_empty):
                meet(terms_in(path if path.is_dir() else path.parent).project)
            for file in games_at(path) if with_examples or not deck.definitions else ():
                deck.problems += misplaced(file, meet(terms_in(file.parent).project).games)
    deck.project = projects_seen[0] if projects_seen else project or deck.project
    if game and (projects_seen or not has_errors(deck.problems)):
        deck.game = game_named(game, [own.games for own in projects_seen or [deck.project]])
    deck.problems += review(deck.definitions, cards_are_bundled=deck.is_bundled)
    for own in projects_seen if with_examples else ():
        count, problems = check_examples(own, deck.game)
        deck.examples, deck.problems = deck.examples + count, deck.problems + problems
    own_games = [own for own in deck.project.games.whole if deck.game in (None, own.name)]
    if not (deck.definitions or (with_examples and own_games) or may_be_empty or has_errors(deck.problems)):
        deck.problems.append(_nothing_found(typed[0] if typed else folder, deck.game, own_games))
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


def _nothing_found(path: Path, game: str | None, own_games: Sequence[Game[Any]] = ()) -> Problem:
    advice = "Name the files or folders that hold them. Their names end in .yaml or .yml."
    if spreadsheets_in(path):
        advice += f" {LISTING_ADVICE}"
    advice += "".join(f" {how_to_start(own)}" for own in own_games[:1])
    return Problem(Location(shown(path)), f"no {game} definitions here" if game else "no definitions here", advice)


def _read_files(
    paths: Sequence[Path],
    typed: Sequence[Path],
    projects: Projects,
    files: Files,
    deck: Deck,
    recall: Callable[[Path], list[Definition] | None],
) -> list[Path]:
    """Read everything first, so that too many definitions are refused before any is worked through."""
    listed: dict[Path, Path] = {}
    found_in: dict[Path, Path] = {}
    for path in paths:
        with _collecting(deck):
            held = definition_files(path, is_typed=bool(typed))
            for file in held:
                listed.setdefault(file.resolve(), file)
                found_in |= {} if file in paths else {file: path}
            if typed and path.is_dir():
                games, spreadsheets = games_of(path, projects), listed_spreadsheets(path, projects)
                listed |= {file.resolve(): file for file in spreadsheets}
                deck.problems += passed_over(path, games, is_typed=True)
                # A project may have none of one kind yet. Any other empty folder is likelier to be a slip.
                if paths[1:] and not (held or spreadsheets or path.name in games.kind_folders or games_at(path)):
                    deck.problems.append(_nothing_found(path, None))
    if deck.rules and deck.rules.file:
        listed.pop(real_path(deck.rules.file), None)
    found, definitions, is_bundled = [], 0, cache(bundled.holds)
    for file in listed.values():
        with _collecting(deck):
            recalled = recall(file)  # Such a file is not decoded, since even importing the decoder is slow.
            below = None if recalled or is_bundled(file.parent) else found_in.get(file)
            if below and is_foreign(file, below, files.text, projects.of(file.parent).games):
                deck.foreign_files.append(file)
                continue
            definitions += len(recalled) if recalled else files.count(file)
            found.append(file)
        if definitions > limits.DEFINITIONS:
            raise limits.too_many_definitions(file)
    return found


def _add_definitions(
    deck: Deck, file: Path, files: Files, project: Project, game: str | None, memo: Memo | None
) -> list[Problem]:
    """Returns their problems."""
    definitions_before, (documents, slips) = len(deck.definitions), files.read(file)
    problems = list(slips)
    for document in documents:
        try:
            if game is None or deck.linker.game_of(document, project).name == game:
                definition, found = deck.linker.read(document, project)
                deck.definitions += [definition] if definition else []
                problems += found
            elif document.field("like"):  # its base may change its game
                memo = None
        except CardgenError as error:
            problems += error.problems
    if memo and not (problems or is_spreadsheet(file)):
        memo.keep(memo.key(file, files.content(file), project, game), deck.definitions[definitions_before:])
    return problems
