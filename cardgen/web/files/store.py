"""Every write that the editor makes: inside the project, whole, never over another's change, and undoable."""

import os
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

from cardgen.core.files import MEGABYTE, read_limited
from cardgen.core.problems import CardgenError, Location, Problem, refusal
from cardgen.core.record import Record
from cardgen.read import limits
from cardgen.read.spelling import quote
from cardgen.write.disk.target import Target

TRASH = ".trash"  # hidden, so that no command reads it
_MOST_STEPS = 1000
_MOST_BYTES = 200 * MEGABYTE


class ChangedElsewhere(CardgenError):
    def __init__(self, file: str) -> None:
        advice = "Nothing was written, so that change is safe."
        super().__init__(Problem(Location(file), "this file was changed by another program or tab", advice))


class Change(Record):
    """A file's bytes, or None where there is no file."""

    before: bytes | None
    after: bytes | None


class Step(Record):
    label: str
    changes: Mapping[str, Change]
    group: str = ""  # steps in a row that share one are undone together

    def reversed(self) -> "Step":
        return Step(self.label, {file: Change(own.after, own.before) for file, own in self.changes.items()})

    @property
    def size(self) -> int:
        return sum(len(change.before or b"") + len(change.after or b"") for change in self.changes.values())


class Store:
    """Files are named from the project's folder, with forward slashes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        # Held from reading a file to writing it, so that two tabs take turns.
        self.lock = threading.RLock()
        self._done: list[Step] = []
        self._undone: list[Step] = []

    def path(self, file: str) -> Path:
        """Refuses a name or a link that leads out of the project."""
        parts = PurePosixPath(file).parts
        is_plain = parts and "\\" not in file and not PureWindowsPath(file).anchor
        with suppress(OSError, ValueError, RuntimeError):
            path = self.folder.joinpath(*parts)
            is_hidden = any(part[0] == "." for part in parts[parts[:1] == (TRASH,) :])
            if is_plain and not is_hidden and path.resolve().is_relative_to(self.folder):
                return path
        advice = "The editor changes only files that lie in it. Use a text editor for this one."
        raise refusal("", f"{quote(file)} leads outside the project's folder", advice)

    def is_taken(self, file: str) -> bool:
        return os.path.lexists(self.folder / file)

    def read(self, file: str) -> bytes | None:
        path = self.path(file)
        if path.exists() and not path.is_file():
            raise refusal(file, "this is not an ordinary file", "Move it out of the way.")
        return read_limited(path, limits.ART_BYTES) if path.exists() else None

    def commit(self, step: Step) -> None:
        changes = {file: change for file, change in step.changes.items() if change.before != change.after}
        if not changes:
            return
        with self.lock:
            self._apply(changes)
            self._undone.clear()
            last = self._done[-1] if self._done else None
            if last and step.group and step.group == last.group and (joined := _joined(last.changes, changes)):
                self._done.pop()
                changes = joined
            self._done.append(Step(step.label, changes, step.group))
            size = sum(own.size for own in self._done)
            while len(self._done) > _MOST_STEPS or (size > _MOST_BYTES and self._done[1:]):
                size -= self._done.pop(0).size

    def undo(self) -> Step | None:
        return self._take_back(self._done, self._undone)

    def redo(self) -> Step | None:
        return self._take_back(self._undone, self._done)

    @property
    def labels(self) -> list[str]:
        """What Undo would do, and what Redo would."""
        with self.lock:
            return [steps[-1].label if steps else "" for steps in (self._done, self._undone)]

    def _take_back(self, source: list[Step], target: list[Step]) -> Step | None:
        with self.lock:
            if not source:
                return None
            step = source[-1].reversed()
            try:
                self._apply(step.changes)
            except ChangedElsewhere:
                # It can never be taken back now, and must not bar the way to the steps before it.
                source.pop()
                raise
            source.pop()
            target.append(step)
            return step

    def _apply(self, changes: Mapping[str, Change]) -> None:
        """All of the files, or none."""
        for file, change in changes.items():
            if self.read(file) != change.before:
                raise ChangedElsewhere(file)
        written = []
        try:
            for file, change in changes.items():
                self._put(file, change.after)
                written.append(file)
        except CardgenError:
            for file in written:
                self._put(file, changes[file].before)
            raise

    def _put(self, file: str, content: bytes | None) -> None:
        path = self.path(file)
        if content is None:
            Target(path).delete()
        else:
            Target(path).amend(content)


def _joined(earlier: Mapping[str, Change], later: Mapping[str, Change]) -> dict[str, Change] | None:
    """None if another program's change came between them, which one Undo would wipe out."""
    joined = dict(earlier)
    for file, change in later.items():
        if file in earlier and earlier[file].after != change.before:
            return None
        joined[file] = Change(earlier.get(file, change).before, change.after)
    return joined
