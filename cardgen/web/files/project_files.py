"""What the project's files hold now, read again whenever one of them changes."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.core.cache import key_for
from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError, Problem
from cardgen.print.render.template_files import TemplateFiles
from cardgen.project.boundary import PROJECT_FILES, nearest_settings
from cardgen.project.catalogue import Catalogue
from cardgen.project.deck import Deck
from cardgen.project.discovery import files_around, passed_over
from cardgen.project.linking import Linker
from cardgen.project.settings import Project, Projects
from cardgen.web.files.caches import KeptFiles, stamp
from cardgen.web.files.reading import Reading, load_under


class Library:
    """The project's folder is the working directory, so that it is read just as `cardgen build` would read it there."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._last: Reading | None = None
        self._project: tuple[str, Project, list[Problem]] = ("", Project(), [])

    @property
    def settings_file(self) -> str:
        """It need not exist yet. It is no name in the project if the settings lie in a folder above."""
        found = nearest_settings(self.folder, {})
        if not found:
            return PROJECT_FILES[0]
        return found[0].name if found[0].parent == self.folder else str(found[0])

    def version(self) -> str:
        return key_for([(str(path), stamp(path)) for path in self._files()])[:20]

    def now(self) -> Reading:
        with self._lock:
            version = self.version()
            if not self._last or self._last.version != version:
                project, problems = self.settings()
                deck = Deck(problems=problems, project=project) if problems else load_under(project)
                self._last = Reading(version, deck, problems)
            return self._last

    def last(self) -> Reading:
        return self._last or self.now()

    def sound_settings(self) -> Reading:
        if (now := self.now()).settings_problems:
            raise CardgenError(*now.settings_problems)
        return now

    def linker(self, file: str, text: str) -> Linker:
        """Finds names as it would if this file held this text."""
        return Linker(Catalogue(KeptFiles({Path(file): text}), [Path(file)]))

    def settings(self) -> tuple[Project, list[Problem]]:
        """The same object for as long as the file is the same, since much is cached by it."""
        version = key_for([(str(path), stamp(path)) for path in nearest_settings(self.folder, {})])
        if version != self._project[0]:
            try:
                self._project = (version, Projects().of(self.folder), [])
            except CardgenError as error:
                self._project = (version, Project(self.folder), error.problems)
        return self._project[1:]

    def settings_from(self, text: str) -> tuple[Project, list[Problem]]:
        """The project as it would be with this in its settings."""
        try:
            project = Projects(unsaved={self.folder / self.settings_file: text}).of(self.folder)
        except CardgenError as error:
            return Project(self.folder), error.problems
        return project, list(project.warnings)

    def _files(self) -> Iterator[Path]:
        yield from nearest_settings(self.folder, {})
        project = self.settings()[0]
        printing = Printing.chosen(project.printing)
        yield from (*project.spreadsheets, *printing.look.logo, *(file for _, file in printing.look.fonts))
        with suppress(CardgenError):
            yield from TemplateFiles(printing.templates).templates().values() if printing.templates else ()
        yield from files_around(Path())
        yield from (Path(warning.location.file) for warning in passed_over(Path()))
        cards = self._last.deck.cards if self._last else ()
        yield from sorted({file for card in cards if card.art for file in card.art.files})
