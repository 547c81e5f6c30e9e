"""Noticing that a file which the cards rest on has changed, appeared or gone.

It compares listings instead of subscribing to events. That treats a save by rename like any other, needs nothing to
exist beforehand, and works on network drives and through links.
"""

import os
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import CardgenError
from cardgen.print.render.template_files import TemplateFiles
from cardgen.project.boundary import loose_deck, nearest_settings
from cardgen.project.discovery import definition_files
from cardgen.rules.registry import kind_folders
from cardgen.web.files.sources import Sources

_PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif")
_STYLES = (".ttf", ".otf", ".woff", ".woff2", ".html", ".css")
_WATCHED = (*_PICTURES, *_STYLES, ".yaml", ".yml", ".yaml.txt", ".yml.txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
# A definition may lie in a home folder, which is too large to search ten times a second.
_MOST_ENTRIES = 3000
_SHORTEST_REST = 0.08  # seconds
_RESTS_TO_A_LOOK = 15  # so that a large deck is not a constant load
_SETTLE = 0.03  # seconds
_MOST_SETTLES = 10

Listing = dict[str, tuple[int, ...]]


class Watcher:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._listing: Listing = {}
        self._due = 0.0
        # Pictures, fonts and spreadsheets, which the search may not reach.
        self.in_use: set[Path] = set()
        self.templates = sources.templates

    def rest(self) -> float:
        """Seconds until it is worth looking again."""
        return max(0, self._due - time.monotonic())

    def changes(self) -> set[Path]:
        """The files that differ since the last call."""
        earlier, started = self._listing, time.thread_time()
        listing = self._look()
        self._due = time.monotonic() + max(_SHORTEST_REST, _RESTS_TO_A_LOOK * (time.thread_time() - started))
        if listing == earlier:
            return set()
        # In the middle of a save, a file may be empty or missing.
        for _ in range(_MOST_SETTLES):
            time.sleep(_SETTLE)
            self._listing, listing = listing, self._look()
            if listing == self._listing:
                break
        return {Path(name) for name, _ in earlier.items() ^ self._listing.items()}

    def _look(self) -> Listing:
        listing: Listing = {}
        # A folder may go while it is being listed. The next look then differs, and is whole.
        with suppress(OSError):
            for path in self._files():
                with suppress(OSError):
                    status = path.stat()
                    listing[str(path)] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
        return listing

    def _files(self) -> Iterator[Path]:
        paths = self._sources.paths or [folder for folder in map(Path, kind_folders()) if folder.is_dir()]
        definitions = []
        for path in paths:
            with suppress(CardgenError):
                definitions += definition_files(path, is_typed=bool(self._sources.paths))
        yield from definitions
        folders = {file.parent for file in definitions} | {
            path for path in self._sources.paths or [Path()] if path.is_dir()
        }
        deck_folders = set()
        known: dict[Path, tuple[Path, ...]] = {}
        for folder in map(Path.resolve, folders):
            settings = nearest_settings(folder, known)
            yield from settings
            deck_folders.add(settings[0].parent if settings else loose_deck(folder))
        # Any of these might be a picture that is missing, a variant's base, or a spreadsheet that was just listed.
        nearby = islice(_entries(deck_folders), _MOST_ENTRIES)
        here = str(Path.cwd())
        listed = {os.path.join(here, file) for file in definitions}  # noqa: PTH118 (a Path for each is slow)
        yield from (Path(name) for name in nearby if name not in listed and name.lower().endswith(_WATCHED))
        yield from self.in_use
        if self._sources.rules.file:
            yield self._sources.rules.file
        with suppress(CardgenError):
            files = TemplateFiles(self.templates)
            yield self.templates or bundled.TEMPLATES
            yield from files.templates().values()


def _entries(folders: Iterable[Path]) -> Iterator[str]:
    """Everything below these folders that is not hidden, nearest first."""
    waiting = deque(sorted(map(str, folders)))
    while waiting:
        with suppress(OSError), os.scandir(waiting.popleft()) as entries:
            for entry in entries:
                if not entry.name.startswith((".", "~$")):  # Excel marks an open workbook so
                    yield entry.path
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)
