"""What the project's files hold now, read again whenever one of them changes."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.cache import key_for
from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError, Problem
from cardgen.print.render.template_files import TemplateFiles, templates_in
from cardgen.project.boundary import PROJECT_FILES, game_files, nearest_settings, project_folder
from cardgen.project.catalogue import Catalogue
from cardgen.project.deck import Deck
from cardgen.project.discovery import files_around, passed_over
from cardgen.project.linking import Linker
from cardgen.project.own_language import catalog_files
from cardgen.project.settings import Project, Projects, Ruleset
from cardgen.web.files.caches import CachedFiles, stamp
from cardgen.web.files.reading import Reading, load_under
from cardgen.web.files.sources import Sources
from cardgen.web.files.watching import Listing


class ProjectFiles:
    """The project's folder is the working directory, so that it is read just as `cardgen build` would read it there.

    Given `sources`, it reads those in place of the project.
    """

    def __init__(self, folder: Path, sources: Sources | None = None) -> None:
        self.folder, self.sources = folder, sources
        self._lock = threading.Lock()
        self._last: Reading | None = None
        self._project: tuple[str, Project, list[Problem]] = ("", Project(), [])

    @property
    def settings_file(self) -> str:
        """The file need not exist yet. If it lies in a folder above the project, this is its whole path."""
        found = nearest_settings(self.folder, {})
        if not found:
            return PROJECT_FILES[0]
        return found[0].name if found[0].parent == self.folder else str(found[0])

    @property
    def home(self) -> Path:
        """The top of the project, which may be a folder above."""
        return project_folder(self.folder)

    def listing(self) -> Listing:
        """Every file that a reading depends on."""
        listing: Listing = {}
        # A folder may go while it is being listed, or a link may lead in a circle. The reading reports what lasts.
        with suppress(OSError, CardgenError):
            for path in self._files():
                if found := stamp(path):
                    listing[path] = found
        return listing

    def version(self) -> str:
        return key_for(sorted((str(path), found) for path, found in self.listing().items()))[:20]

    def now(self) -> Reading:
        with self._lock:
            version = self.version()
            if not self._last or self._last.version != version:
                self._last = self._read(version)
            return self._last

    def last(self) -> Reading:
        return self._last or self.now()

    def sound_settings(self) -> Reading:
        if (now := self.now()).settings_problems:
            raise CardgenError(*now.settings_problems)
        return now

    def under(self, rules: Ruleset) -> Reading:
        """The project as it is read in another language or other units. Raises CardgenError and OptionError."""
        now, project = self.sound_settings(), Projects(rules).of(self.folder)
        if project.language == now.project.language:
            return now
        return Reading(now.version, load_under(project), Printing.chosen(project.printing), [])

    def linker(self, texts: Mapping[str, str]) -> Linker:
        """Finds names as it would if these files held these texts."""
        unsaved = {Path(file): text for file, text in texts.items()}
        return Linker(Catalogue(CachedFiles(unsaved), list(unsaved)))

    def settings(self) -> tuple[Project, list[Problem]]:
        """The same object for as long as the settings, games and catalogs are the same, since much is cached by it."""
        version = key_for([(str(path), stamp(path)) for path in self._rule_files()])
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

    def _rule_files(self) -> list[Path]:
        return [*nearest_settings(self.folder, {}), *game_files(home := self.home), *catalog_files(home)]

    def _read(self, version: str) -> Reading:
        if self.sources:
            return Reading(version, *self.sources.load(), [])
        project, problems = self.settings()
        deck = Deck(problems=problems, project=project) if problems else load_under(project)
        return Reading(version, deck, Printing.chosen(project.printing), problems)

    def _files(self) -> Iterator[Path]:
        deck = self._last.deck if self._last else Deck()
        if self.sources:
            project = deck.project
            printing = self._last.printing if self._last else Printing(templates=self.sources.templates)
            yield from self.sources.files()
        else:
            project = self.settings()[0]
            printing = Printing.chosen(project.printing)
            yield from (*self._rule_files(), *files_around(Path(), project.games))
            yield from (Path(warning.location.file) for warning in passed_over(Path(), project.games))
        yield from (*project.spreadsheets, *printing.look.logo, *(file for _, file in printing.look.fonts))
        yield from (file for card in deck.cards if card.art for file in card.art.files)
        for game in (game for own in {project, *deck.projects.values()} for game in own.games.own if game.is_own):
            with suppress(CardgenError):
                yield from templates_in(game.folder).values()
        # Someone who previews cards may be changing the bundled templates themselves.
        if printing.templates or self.sources:
            with suppress(CardgenError):
                yield printing.templates or bundled.TEMPLATES
                yield from TemplateFiles(printing.templates).templates().values()
