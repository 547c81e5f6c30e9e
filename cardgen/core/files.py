"""Reading within a limit, writing all or nothing, and file names that are safe everywhere."""

import errno
import hashlib
import os
import re
import stat
import time
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cardgen.core.problems import refusal

MEGABYTE = 1024 * 1024
_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)  # in seconds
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


def relative_path(target: Path, folder: Path) -> str:
    """The way from a folder to a file, as a definition writes it."""
    try:
        return Path(os.path.relpath(target, folder.resolve())).as_posix()
    except ValueError:  # on Windows there is no way from one drive to another
        return target.as_posix()


def write_atomically(path: Path, content: bytes | str, mode: int | None = None) -> None:
    """The new file takes the place of any old one only once it is whole. The user's files go through `Target`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        write_new(partial, content.encode() if isinstance(content, str) else content, mode)
        move(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink()


def move(source: Path, target: Path) -> None:
    """Windows refuses while another program has either file open, which a virus scanner does for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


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
    return "Close any program that has it open and try again, or choose another place."


def safe_name(name: str) -> str:
    """A file name's stem for a card: "Odin's Eye" gives "odins-eye"."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    stem = re.sub(r"[\W_]+", "-", re.sub("['’]", "", letters)).strip("-")
    stem = stem.encode()[:120].decode(errors="ignore").strip("-") or "card"
    # cardgen.yaml is the project's settings and game.yaml a game, so neither is ever a definition.
    return f"{stem}-card" if _RESERVED_ON_WINDOWS.fullmatch(stem) or stem in ("cardgen", "game") else stem
