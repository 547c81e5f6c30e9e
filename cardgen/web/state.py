"""What every request works with."""

from pathlib import Path
from typing import Any

from cardgen.core.record import Record
from cardgen.web.drawing.drawer import Studio
from cardgen.web.drawing.tasks import Errands
from cardgen.web.files.project_files import Library
from cardgen.web.files.store import Store
from cardgen.web.files.unsaved import UnsavedForms
from cardgen.web.server.command import Run

Reply = dict[str, Any]  # for the page; static/types.js has the types


class Workshop(Record):
    store: Store
    library: Library
    studio: Studio
    errands: Errands
    unsaved: UnsavedForms
    run: Run  # how the editor was started, for the page to say once it has stopped

    @classmethod
    def of(cls, folder: Path, studio: Studio, run: Run) -> "Workshop":
        store = Store(folder)
        library = Library(store.folder)
        return cls(store, library, studio, Errands(studio), UnsavedForms(store, library), run)
