"""Reading within a limit, writing all or nothing, and file names that are safe everywhere."""

import errno
import hashlib
import os
import re
import stat
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cardgen.problems import refusal

MEGABYTE = 1024 * 1024
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def read_limited(path: Path, limit: int, advice: str = "") -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise refusal(path, f"cannot read this file: {error.strerror}", "Check its name and permissions.") from None
    if len(data) > limit:
        raise refusal(path, f"this file is over the limit of {limit // MEGABYTE} MB", advice)
    return data


def digest_of(files: Iterable[Path]) -> str:
    """Changes whenever their contents do."""
    digest = hashlib.sha256()
    for path in files:
        with suppress(OSError), path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:32]


def real_path(path: Path) -> Path:
    """Where a path leads, though nothing need be there yet. Refuses links that lead in a circle."""
    try:
        path.stat()
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise refusal(path, "this link leads back to itself", "Delete it, or point it somewhere else.") from None
    return Path(os.path.realpath(path))


def write_atomically(path: Path, content: bytes | str) -> None:
    """The new file takes the place of any old one only once it is whole, and keeps its permissions."""
    try:
        target, mode = real_path(path), mode_to_keep(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{os.urandom(6).hex()}.part")
        try:
            write_new(draft, content.encode() if isinstance(content, str) else content, mode)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise refusal(path, f"cannot write this file: {error.strerror}", writing_advice(error)) from None


def mode_to_keep(path: Path) -> int | None:
    """The permissions of the file that is about to be replaced, if there is one. Refuses one that must not be."""
    if not path.exists():
        return None
    if not path.is_file():
        raise refusal(path, "cannot write here: this is not an ordinary file", "Move it, or choose another name.")
    mode = stat.S_IMODE(path.stat().st_mode)
    # An administrator may write to anything, but means no less by marking a file read-only.
    if not (mode & _WRITABLE and os.access(path, os.W_OK)):
        raise refusal(path, "cannot write this file: it is read-only", "Make it writable, or choose another name.")
    return mode


def write_new(path: Path, content: bytes, mode: int | None) -> None:
    """A private file is private from its first byte."""
    if mode is not None:
        path.touch(mode | stat.S_IWUSR)
    path.write_bytes(content)
    if mode is not None:
        with suppress(OSError):  # a memory stick may keep no permissions
            path.chmod(mode)


def is_out_of_room(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def writing_advice(error: OSError) -> str:
    if is_out_of_room(error):
        return "Make room on the disk, or choose another place."
    return "Choose another place, or close the program that has it open."


def safe_name(name: str) -> str:
    """A file name's stem for a card: "Odin's Eye" gives "odins-eye"."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    stem = re.sub(r"[\W_]+", "-", re.sub("['’]", "", letters)).strip("-")
    stem = stem.encode()[:120].decode(errors="ignore").strip("-") or "card"
    # cardgen.yaml is the project's settings, never a definition.
    return f"{stem}-card" if _RESERVED_ON_WINDOWS.fullmatch(stem) or stem == "cardgen" else stem
