"""Publishing many files in a folder, all or nothing."""

import re
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from cardgen.core.files import move, real_path, write_new, writing_advice
from cardgen.core.problems import refusal
from cardgen.write.disk import receipts
from cardgen.write.disk.target import Target

File = tuple[str, bytes]  # its name and contents

_STAGING = re.compile(r"\.[a-z0-9_]{8}\.part")  # as mkdtemp names them below


def publish_folder(target: Target, files: Iterable[File]) -> list[str]:
    """Returns the names written. Files of those names are replaced as by `Target.publish`; others stay."""
    folder = target.path
    try:
        target.check_links()
        if real_path(folder).exists() and not folder.is_dir():
            raise refusal(folder, "cannot write here: this is not a folder", "Give -o the name of a folder.")
        with ExitStack() as undo:
            for level in reversed((folder, *folder.parents)):
                if not level.exists():
                    level.mkdir()
                    undo.callback(_remove_if_empty, level)
            _remove_old_staging(folder)
            # Inside the folder, so that moving a file into place is only a change of name.
            staging = Path(tempfile.mkdtemp(prefix=".", suffix=".part", dir=folder))
            undo.callback(shutil.rmtree, staging, ignore_errors=True)
            names = []
            for name, content in files:
                target.check(content, folder / name)
                write_new(staging / name, content, target.mode_to_keep(folder / name))
                receipts.note_as_made(content)
                names.append(name)
            _move_in(staging, folder, names)
        return names
    except OSError as error:
        raise refusal(folder, f"cannot write to this folder: {error.strerror}", writing_advice(error)) from None


def create_folder(target: Target, files: Mapping[str, bytes]) -> None:
    """A new folder with these files, whose names may lead through further folders."""
    target.check_free()
    folder = target.path
    try:
        with ExitStack() as undo:
            if not folder.parent.exists():
                folder.parent.mkdir()
                undo.callback(_remove_if_empty, folder.parent)
            staging = Path(tempfile.mkdtemp(prefix=".", suffix=".part", dir=folder.parent))
            undo.callback(shutil.rmtree, staging, ignore_errors=True)
            for name, content in files.items():
                (file := staging / folder.name / name).parent.mkdir(parents=True, exist_ok=True)
                write_new(file, content, None)
            move(staging / folder.name, folder)
    except OSError as error:
        raise refusal(folder, f"cannot make this folder: {error.strerror}", writing_advice(error)) from None


def _remove_old_staging(folder: Path) -> None:
    """An export that was killed leaves its staging folder behind."""
    for path in folder.glob(".*.part"):
        if _STAGING.fullmatch(path.name):
            shutil.rmtree(path, ignore_errors=True)


def _move_in(staging: Path, folder: Path, names: list[str]) -> None:
    """Older files are set aside, to be put back if any move fails."""
    with ExitStack() as undo:
        for name in names:
            target, older = folder / name, staging / f"{name}.older"
            if target.exists():
                move(target, older)
                undo.callback(move, older, target)
            else:
                undo.callback(target.unlink, missing_ok=True)
            move(staging / name, target)
        undo.pop_all()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
