"""Finding a definition by its name: among the files given, then in the rest of their project, then the bundled ones."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import CardgenError, Location, Problem, refusal
from cardgen.project.boundary import loose_deck
from cardgen.project.discovery import definition_files, files_around, loose_definitions
from cardgen.project.documents import Document
from cardgen.project.files import Files
from cardgen.project.settings import Project
from cardgen.read import spelling
from cardgen.rules.registry import DEFAULT_GAME, GAMES


class _FileGroup:
    """The definitions in some files, which are read only when a name is first looked for."""

    def __init__(self, files: Files, paths: Callable[[], Iterable[Path]]) -> None:
        self._files = files
        self._paths = paths
        self._unreadable: list[tuple[Path, Problem]] = []

    @cached_property
    def by_name(self) -> dict[str, list[Document]]:
        found: dict[str, list[Document]] = {}
        for path in self._paths():
            try:
                documents, problems = self._files.read(path)
            except CardgenError as error:
                documents, problems = [], error.problems
            for document in documents:
                found.setdefault(spelling.fold(document.name), []).append(document)
            self._unreadable += [(path, problem) for problem in problems if problem.severity == "error"][:1]
        return found

    def named(self, name: str, *, loosely: bool) -> list[Document]:
        folded = spelling.match(name, self.by_name) if loosely else spelling.fold(name)
        return sorted(self.by_name.get(folded or "", ()), key=lambda document: document.name != name)

    def hides(self, name: str) -> Problem | None:
        """What is wrong with a file that seems to define this name, but cannot be read."""
        naming = re.compile(rf"(?im)^\W*name\W*{re.escape(name)}\W*(#.*)?$")
        for path, problem in self._unreadable:
            with suppress(CardgenError):
                if naming.search(self._files.text(path)):
                    return problem
        return None


class Catalogue:
    def __init__(self, files: Files | None = None, given: Sequence[Path] = ()) -> None:
        self._files = files = files or Files()
        self._given = _FileGroup(files, lambda: [path for path in given if not bundled.holds(path.parent)])
        self._bundled = _FileGroup(files, _bundled_files)
        self._neighbours: dict[tuple[Path | None, Path], _FileGroup] = {}

    def find(
        self,
        name: str,
        kinds: Collection[str],
        project: Project,
        asker: Document | None = None,
        game: str | None = None,
        place: Location | None = None,
    ) -> Document:
        """The definition of this name, from `game` if it has one and otherwise from any. It is never the `asker`."""
        groups, place = self._groups(project, asker), place or Location("")
        found = None
        for document in self._candidates(name, groups, place):
            if document.kind in kinds and not (asker and document.node.location == asker.node.location):
                if game is None or _may_be_for(game, document):
                    _refuse_duplicates(document, groups, place)
                    return document
                found = found or document
        if found:
            return found
        wanted = " or ".join(kinds)
        if other := next(self._candidates(name, groups, place), None):
            if other.kind in kinds:
                raise refusal(place, f"{spelling.quote(name)} names itself", f"Name another {wanted}.")
            message = f"{spelling.quote(other.name)} is a {other.kind}, at {other.node.location}"
            raise refusal(place, message, f"Name a {wanted}.")
        advice = spelling.suggest(name, self.names(kinds, project, asker, game or DEFAULT_GAME))
        if counted := re.fullmatch(r"(\d+)\s*[x×]?\s+(.+)", name):
            advice = f"For several, write {{card: {counted[2]}, count: {counted[1]}}}." if place.file else advice
        raise refusal(place, f"no {wanted} is named {spelling.quote(name)}", advice)

    def documents(self, kinds: Collection[str], project: Project, asker: Document | None = None) -> list[Document]:
        """All that a name could stand for, in the order that they are looked through."""
        groups = self._groups(project, asker)
        listed = (document for group in groups for named in group.by_name.values() for document in named)
        return [document for document in listed if document.kind in kinds and document.name]

    def names(self, kinds: Collection[str], project: Project, asker: Document | None, game: str) -> list[str]:
        listed = self.documents(kinds, project, asker)
        return list(dict.fromkeys(own.name for own in listed if _may_be_for(game, own)))

    def _candidates(self, name: str, groups: Sequence[_FileGroup], place: Location) -> Iterator[Document]:
        """Exact names in every group come before plurals, so that a fleet named Petrels does not hide the Petrel."""
        for loosely in (False, True):
            for group in groups:
                named = group.named(name, loosely=loosely)
                if not named and (problem := group.hides(name)):
                    raise CardgenError(problem.passed_on(place, f"{spelling.quote(name)} cannot be read"))
                yield from sorted(named, key=lambda own: _written_game(own) not in (DEFAULT_GAME, None))

    def _groups(self, project: Project, asker: Document | None) -> list[_FileGroup]:
        if asker and bundled.holds(asker.file.parent):
            return [self._bundled]
        folder = (asker.file.parent if asker else Path()).resolve()
        if (key := (project.folder, folder)) not in self._neighbours:
            self._neighbours[key] = _FileGroup(self._files, lambda: _around(project, folder))
        return [self._given, self._neighbours[key], self._bundled]


def _refuse_duplicates(document: Document, groups: Sequence[_FileGroup], place: Location) -> None:
    """A name that two definitions side by side have could mean either."""
    named = next(found for group in groups if document in (found := group.named(document.name, loosely=False)))
    for other in named:
        is_alike = (other.kind, other.name.casefold()) == (document.kind, document.name.casefold())
        if (
            is_alike
            and other.node.location != document.node.location
            and _written_game(other) == _written_game(document)
        ):
            where = f"at {document.node.location} and {other.node.location}"
            raise refusal(place, f"two {document.kind}s are named {spelling.quote(other.name)}, {where}", "Rename one.")


def _may_be_for(game: str, document: Document) -> bool:
    return (written := _written_game(document)) is None or bool(spelling.match(written, [game]))


def _written_game(document: Document) -> str | None:
    """The game that a definition states, or None if it takes its game from the definitions that it names."""
    if named := document.text("game"):
        return spelling.match(named, GAMES) or spelling.fold(named)  # which serves for an own game
    return None if document.kind != "card" or document.field("like") else DEFAULT_GAME


def _around(project: Project, folder: Path) -> list[Path]:
    files = [
        *loose_definitions(folder),
        *project.spreadsheets,
        *files_around(project.folder or loose_deck(folder), project.games),
    ]
    return [file for file in dict.fromkeys(files) if not bundled.holds(file.parent)]


def _bundled_files() -> list[Path]:
    return [file for folder in (*bundled.DEFINITIONS, *bundled.BATTLES) for file in definition_files(folder)]
