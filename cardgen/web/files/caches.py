"""Files and definitions that are kept in memory, since a form has the project read again at every keystroke."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from cachetools import LRUCache

from cardgen.core.cache import Cache
from cardgen.core.problems import Problem
from cardgen.project.cached_definitions import Memo
from cardgen.project.documents import Document
from cardgen.project.files import Files
from cardgen.project.spreadsheets import is_spreadsheet
from cardgen.read import limits

Stamp = tuple[int, ...]


def stamp(path: Path) -> Stamp:
    """Changes whenever the file does."""
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino, status.st_dev
    return ()


class CachedFiles(Files):
    """A file is parsed again only once it has changed."""

    def __init__(self, unsaved: Mapping[Path, str] | None = None) -> None:
        super().__init__(unsaved)
        self._unsaved = {path.absolute() for path in unsaved or ()}

    def read(self, file: Path) -> tuple[list[Document], list[Problem]]:
        if file.absolute() in self._unsaved:
            return super().read(file)
        # What a spreadsheet's columns mean depends on the project's own fields.
        return _read(file, stamp(file), self._projects.of(file.parent).games.digest if is_spreadsheet(file) else "")


class MemoryCache(Cache):
    def __init__(self) -> None:
        super().__init__(None)
        self._kept: LRUCache[str, Any] = LRUCache(limits.DEFINITIONS)
        self._lock = threading.Lock()

    def get(self, key: str) -> Any:
        with self._lock:
            return self._kept.get(key)

    def put(self, key: str, value: Any) -> None:
        with self._lock:
            self._kept[key] = value


MEMO = Memo(MemoryCache(), "")


@lru_cache(maxsize=limits.DEFINITIONS)
def _read(file: Path, _stamp: Stamp, _games: str) -> tuple[list[Document], list[Problem]]:
    return Files().read(file)
