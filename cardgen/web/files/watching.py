"""Noticing that a file has changed, appeared or gone, and waking the pages that wait for that."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from cardgen.web.files.caches import Stamp

Listing = dict[Path, Stamp]

_SETTLING = 30  # milliseconds without an event, since a file may be empty or missing in the middle of a save
_LONGEST_REST = 1000  # milliseconds


class ChangeSignal:
    def __init__(self) -> None:
        self._condition = threading.Condition()
        self.announce()

    def announce(self) -> None:
        with self._condition:
            # It is not a count, since a page may outlive one run of the command and meet the next.
            self._mark = secrets.token_hex(8)
            self._condition.notify_all()

    def wait(self, mark: str, seconds: float) -> str:
        """Waits until something has changed since this mark was given out, and gives the present one."""
        with self._condition:
            self._condition.wait_for(lambda: self._mark != mark, seconds)
            return self._mark


def changes(list_files: Callable[[], Listing], stopping: threading.Event) -> Iterator[set[Path]]:
    """Yields once at the start, and then the files that differ whenever any does.

    The system's events only say when to look. Comparing listings treats a save by renaming like any other.
    """
    known = list_files()
    yield set()
    while not stopping.is_set():
        folders = _folders(known)
        for _ in _events(folders, stopping):
            earlier, known = known, list_files()
            if changed := {path for path, _ in earlier.items() ^ known.items()}:
                yield changed
                if _folders(known) != folders:
                    break


def _folders(listing: Listing) -> set[Path]:
    return {Path(), *(path.parent for path in listing)}


def _events(folders: set[Path], stopping: threading.Event) -> Iterator[object]:
    """Also yields every second, since a network drive sends no events and a new folder is not yet watched."""
    with suppress(OSError):  # a folder has just gone, or the system has no more watches to give
        yield from watchfiles.watch(
            *filter(Path.is_dir, folders),
            watch_filter=None,
            recursive=False,
            step=_SETTLING,
            debounce=10 * _SETTLING,
            rust_timeout=_LONGEST_REST,
            yield_on_timeout=True,
            stop_event=stopping,
        )
    if not stopping.wait(_LONGEST_REST / 1000):
        yield None
