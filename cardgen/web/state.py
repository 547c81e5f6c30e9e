"""All that a running server holds, which every action is given."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from cardgen.core.problems import CardgenError
from cardgen.core.record import Record
from cardgen.web.command import StartCommand
from cardgen.web.drawing.drawer import SECONDS_TO_STOP, Drawer, Urgency
from cardgen.web.drawing.tasks import Tasks
from cardgen.web.files.project_files import ProjectFiles
from cardgen.web.files.sources import Sources
from cardgen.web.files.store import Store
from cardgen.web.files.unsaved import UnsavedForms
from cardgen.web.files.watching import ChangeSignal, changes
from cardgen.web.gallery.gallery import Gallery
from cardgen.web.gallery.redrawing import Redrawer


class State(Record):
    files: ProjectFiles
    store: Store
    unsaved: UnsavedForms
    drawer: Drawer
    tasks: Tasks
    gallery: Gallery  # empty unless the server is read-only
    changed: ChangeSignal
    run: StartCommand

    @property
    def is_read_only(self) -> bool:
        return self.files.sources is not None


@contextmanager
def running(run: StartCommand, sources: Sources | None = None) -> Iterator[State]:
    """The state for editing the project in the working directory, or else for showing `sources` read-only."""
    store, changed, stopping = Store(Path()), ChangeSignal(), threading.Event()
    files = ProjectFiles(store.folder, sources)
    gallery = Gallery(sources.rules.file if sources else None, changed.announce)
    with Drawer() as drawer:
        state = State(files, store, UnsavedForms(store, files), drawer, Tasks(drawer), gallery, changed, run)
        watcher = threading.Thread(target=_follow_files, args=(state, stopping), name="watcher", daemon=True)
        watcher.start()
        try:
            yield state
        finally:
            stopping.set()
            watcher.join(SECONDS_TO_STOP)


def _follow_files(state: State, stopping: threading.Event) -> None:
    redrawer = Redrawer(state.files, state.drawer, state.gallery)
    with suppress(CardgenError):  # the drawer has stopped
        for changed in changes(state.files.listing, stopping):
            if state.is_read_only:
                state.drawer.submit(partial(redrawer.read, changed), Urgency.EDIT).result()
            else:
                state.changed.announce()
