"""What every screen asks: whether anything has changed, and how far a task has got."""

from cardgen.core.record import Record
from cardgen.web.actions import trash
from cardgen.web.command import StartCommand
from cardgen.web.drawing.tasks import Report
from cardgen.web.files.unsaved import UnsavedPlace
from cardgen.web.files.unsaved_results import unsaved_places
from cardgen.web.replies import Reply
from cardgen.web.state import State

# Some changes wake no one, such as a form that another tab has left unsaved.
_LONGEST_WAIT = 1  # seconds


class Mark(Reply):
    """Stands for all the changes that a page has been told of."""

    mark: str


class Status(Reply):
    folder: str
    run: StartCommand
    version: str
    unsaved: list[UnsavedPlace]
    trashed: int
    undo: str
    redo: str


class OfTask(Record):
    id: str
    cancel: bool = False


class TaskStatus(Reply):
    done: int
    total: int
    report: Report | None = None  # once it has finished
    file: str = ""  # the name of its download


def wait(state: State, seen: Mark) -> Mark:
    return Mark(state.changed.wait(seen.mark, _LONGEST_WAIT))


def status(state: State) -> Status:
    """It must be quick, since each page asks for it every second."""
    folder = str(state.store.folder)
    if state.is_read_only:
        return Status(folder, state.run, state.gallery.now.version, unsaved=[], trashed=0, undo="", redo="")
    undo, redo = state.store.labels
    return Status(
        folder,
        state.run,
        state.files.version(),
        unsaved_places(state.unsaved, state.files),
        trash.size(state),
        undo,
        redo,
    )


def task(state: State, wanted: OfTask) -> TaskStatus:
    found = state.tasks.named(wanted.id)
    found.is_cancelled |= wanted.cancel
    if not found.outcome.done():
        return TaskStatus(found.done, found.total)
    outcome = found.outcome.result()
    return TaskStatus(found.done, found.total, outcome.report, outcome.file.name if outcome.file else "")
