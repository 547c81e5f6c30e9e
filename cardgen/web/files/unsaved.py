"""Forms that could not be saved yet, kept so that they outlast the tab, the port and the editor itself.

They lie with the user's own settings and not in the project. A form is saved as soon as it is sound, so one that came
in a stranger's project would change files unasked.
"""

from contextlib import suppress
from typing import Any

import msgspec
import platformdirs
from msgspec.structs import replace

from cardgen.core.cache import key_for
from cardgen.core.files import write_atomically
from cardgen.core.problems import CardgenError, refusal
from cardgen.web.files.documents import Document, find
from cardgen.web.files.project_files import ProjectFiles
from cardgen.web.files.reading import name_in
from cardgen.web.files.store import TRASH, Store
from cardgen.web.forms.edits import Edit
from cardgen.web.replies import Address, Reply

FORMS_SUFFIX = ".forms"
PRIVATE = 0o600


class Saved(Reply):
    """The saved definition that a form's edits began from."""

    file: str
    index: int
    among: int
    version: str
    values: dict[str, Any]
    text: str = ""


class UnsavedPlace(Reply):
    file: str  # empty for the results of the scenario of this name
    name: str


class UnsavedForm(Reply):
    id: str  # each tab's form has its own
    saved: Saved
    edits: tuple[Edit, ...]

    def moved(self, file: str, name: str) -> "UnsavedForm":
        return replace(self, saved=replace(self.saved, file=file, values=self.saved.values | {"name": name}))


def ids_text(forms: list[UnsavedForm]) -> bytes | None:
    """What the trash keeps of a deleted definition's forms, so that no newer one of its name takes them up."""
    return "\n".join(form.id for form in forms).encode() or None


class UnsavedForms:
    """Those of one project, a file to each."""

    def __init__(self, store: Store, files: ProjectFiles) -> None:
        self._store, self._files = store, files
        self.folder = platformdirs.user_state_path("cardgen") / "unsaved-forms" / key_for(str(store.folder))[:20]

    def keep(self, form: UnsavedForm) -> None:
        """One with no edits is forgotten."""
        path = self.folder / f"{key_for(form.id)[:20]}.json"
        try:
            if form.edits:
                write_atomically(path, msgspec.json.encode(form), PRIVATE)
            else:
                path.unlink(missing_ok=True)
        except OSError as error:
            raise refusal(self.folder, f"cannot keep an unsaved form here: {error.strerror}") from None

    def of(self, document: Document) -> list[UnsavedForm]:
        return [form for form, home in self._placed() if (home.file, home.index) == (document.file, document.index)]

    def places(self) -> list[UnsavedPlace]:
        """The definitions that have an unsaved form, under the names that they have now."""
        places = {(home.file, name_in(home.node)) for _, home in self._placed()}
        return [UnsavedPlace(file, name) for file, name in sorted(places)]

    def all(self) -> list[UnsavedForm]:
        """The latest comes first."""
        found = []
        for path in self.folder.glob("*.json"):
            with suppress(OSError, ValueError):  # another tab may have saved it just now
                found.append((path.stat().st_mtime_ns, msgspec.json.decode(path.read_bytes(), type=UnsavedForm)))
        return [form for _, form in sorted(found, key=lambda pair: -pair[0])]

    def in_trash(self, stem: str = "*") -> list[UnsavedForm]:
        """Those of one deleted definition, or of all."""
        ids = []
        with suppress(CardgenError):
            for path in self._store.path(TRASH).glob(stem + FORMS_SUFFIX):
                ids += (self._store.read(f"{TRASH}/{path.name}") or b"").splitlines()
        return [form for form in self.all() if form.id.encode() in ids] if ids else []

    def _placed(self) -> list[tuple[UnsavedForm, Document]]:
        """Each with its definition. One whose definition is gone waits, since that may be restored."""
        deleted = self.in_trash()
        return [(form, home) for form in self.all() if form not in deleted and (home := self._home(form.saved))]

    def _home(self, base: Saved) -> Document | None:
        """The definition may have been renamed, or its file may have been."""
        name = str(base.values.get("name") or "")
        with suppress(CardgenError):
            return find(self._store, Address(base.file, base.index, name, base.among))
        for entry in self._files.last().entries:
            if entry.name == name:
                with suppress(CardgenError):
                    return Document.read(self._store, entry.file, entry.index, base.version)
        return None
