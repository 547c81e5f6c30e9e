"""Writing many files into a folder, all or nothing."""

import shutil
import tempfile
from collections.abc import Collection, Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from cardgen.files import mode_to_keep, real_path, write_new, writing_advice
from cardgen.problems import refusal

File = tuple[str, bytes]  # its name and contents


def write_folder(folder: Path, files: Iterable[File], keep: Collection[Path] = ()) -> list[str]:
    """Returns the names written. Files of those names are replaced, unless they are among `keep`; others stay."""
    try:
        if real_path(folder).exists() and not folder.is_dir():
            raise refusal(folder, "cannot write here: this is not a folder", "Give -o the name of a folder.")
        with ExitStack() as undo:
            for level in reversed((folder, *folder.parents)):
                if not level.exists():
                    level.mkdir()
                    undo.callback(_remove_if_empty, level)
            # Inside the folder, so that moving a file into place is only a change of name.
            drafts = Path(tempfile.mkdtemp(prefix=".", suffix=".part", dir=folder))
            undo.callback(shutil.rmtree, drafts, ignore_errors=True)
            names = []
            for name, content in files:
                _guard(folder / name, keep)
                write_new(drafts / name, content, mode_to_keep(folder / name))
                names.append(name)
            _move_in(drafts, folder, names)
        return names
    except OSError as error:
        raise refusal(folder, f"cannot write to this folder: {error.strerror}", writing_advice(error)) from None


def _guard(target: Path, keep: Collection[Path]) -> None:
    if real_path(target) in keep:
        raise refusal(target, "the export would replace this picture, which a card uses", "Choose another -o.")


def _move_in(drafts: Path, folder: Path, names: list[str]) -> None:
    """Older files are set aside, to be put back if any move fails."""
    with ExitStack() as undo:
        for name in names:
            target, older = folder / name, drafts / f"{name}.older"
            if target.exists():
                target.replace(older)
                undo.callback(older.replace, target)
            else:
                undo.callback(target.unlink, missing_ok=True)
            (drafts / name).replace(target)
        undo.pop_all()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
