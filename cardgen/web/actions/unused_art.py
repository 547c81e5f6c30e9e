"""Clearing away a picture that the editor added, once no card shows it."""

import os
import posixpath
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from cardgen.core.files import MEGABYTE, read_limited
from cardgen.core.problems import CardgenError
from cardgen.web.files.art import FOLDER, mark_of
from cardgen.web.files.store import Change
from cardgen.web.state import State

_TEXTS = (".yaml", ".yml", ".json", ".csv", ".tsv", ".txt", ".md", ".html", ".css", ".svg")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_TOOLS_FOLDERS = (".git", ".pixi", ".venv", "node_modules")
_MOST_BYTES = 50 * MEGABYTE


def unused_picture(state: State, file: str, changes: Mapping[str, Change]) -> dict[str, Change]:
    """The removal of this picture, if nothing names it once `changes` are made.

    Its name is looked for as text, so that a definition keeps it even with errors, or in the trash.
    """
    store = state.store
    mark = Path(file).stem.rpartition("-")[2].encode()
    pending = {store.folder / name: change.after or b"" for name, change in changes.items()}
    if posixpath.dirname(file) != FOLDER or any(mark in text for text in pending.values()):
        return {}
    if any(mark.decode() in repr(form.edits) for form in state.unsaved.all()):
        return {}
    try:
        content = store.read(file)
        is_ours = content is not None and mark_of(content).encode() == mark
        others = (path for path in _files_that_may_name(store.folder) if path not in pending)
        return {file: Change(content, None)} if is_ours and not any(_holds(path, mark) for path in others) else {}
    except (CardgenError, OSError, zipfile.BadZipFile):  # a file that cannot be read may well name it
        return {}


def _files_that_may_name(project: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(project):
        folders[:] = [name for name in folders if name not in _TOOLS_FOLDERS]
        # Excel keeps a "~$" file beside a workbook that is open, and it is no workbook.
        yield from (Path(folder, own) for own in names if own.lower().endswith(_TEXTS + _WORKBOOKS) and own[:2] != "~$")


def _holds(path: Path, mark: bytes) -> bool:
    if path.suffix.lower() in _TEXTS:
        # In UTF-16, each of its characters has a zero byte beside it.
        return mark in read_limited(path, _MOST_BYTES).replace(b"\0", b"")
    with zipfile.ZipFile(path) as workbook:
        parts = workbook.infolist()
        return sum(part.file_size for part in parts) > _MOST_BYTES or any(mark in workbook.read(own) for own in parts)
