"""What every request works with."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.editor.errands import Errands
from cardgen.editor.library import Library
from cardgen.editor.store import Store
from cardgen.editor.studio import Studio

Reply = dict[str, Any]  # for the page; static/types.js has the types


@dataclass(frozen=True)
class Workshop:
    store: Store
    library: Library
    studio: Studio
    errands: Errands

    @classmethod
    def of(cls, folder: Path, studio: Studio) -> "Workshop":
        store = Store(folder)
        return cls(store, Library(store.folder), studio, Errands(studio))
