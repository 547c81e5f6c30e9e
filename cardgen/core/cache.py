"""Results kept between runs. The cache is only ever a short cut: any trouble with it is a miss."""

import hashlib
import io
import os
import pickle
from contextlib import suppress
from enum import Enum
from functools import cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from cardgen.core.files import MEGABYTE, write_atomically
from cardgen.core.record import Mutable, Notation, Record

Key = TypeVar("Key")
Value = TypeVar("Value")

MOST_BYTES = 200 * MEGABYTE
_SEAL_LENGTH = 32
# Beside these, an entry may hold cardgen's own records and notations, none of which does anything on being built.
_PLAIN_CLASSES = {
    "msgspec._utils": ("rebuild",),  # makes a record that takes keywords
    "pathlib": ("PosixPath", "WindowsPath"),
    "pathlib._local": ("PosixPath", "WindowsPath"),
}


class Cache:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing is kept."""
        self.folder = folder
        self._grew = False

    @classmethod
    def of_user(cls) -> "Cache":
        # A folder of our own inside the chosen one, since old entries are deleted.
        return cls(Path(os.environ.get("CARDGEN_CACHE_DIR") or platformdirs.user_cache_path("cardgen")) / "rendered")

    def get(self, key: str) -> Any:
        if not self.folder:
            return None
        path = self.folder / f"{key}.entry"
        try:
            data = path.read_bytes()
            if data[:_SEAL_LENGTH] != _seal(key, data[_SEAL_LENGTH:]):
                return None
            value = _Unpickler(io.BytesIO(data[_SEAL_LENGTH:])).load()
        except (OSError, ImportError, AttributeError, pickle.UnpicklingError):
            return None
        with suppress(OSError):
            path.touch()  # so that entries in use are the last to go
        return value

    def put(self, key: str, value: Any) -> None:
        if self.folder:
            data = pickle.dumps(value)
            with suppress(OSError):
                write_atomically(self.folder / f"{key}.entry", _seal(key, data) + data)
                self._grew = True

    def trim(self) -> None:
        """Delete the entries used least recently, down to the size limit."""
        if not (self.folder and self._grew):
            return
        self._grew, entries = False, []
        # A full cache has thousands of entries, and a Path for each would slow every rebuild.
        with suppress(OSError), os.scandir(self.folder) as files:
            for file in files:
                with suppress(OSError):  # another build may be trimming too
                    if file.name.endswith((".entry", ".part")):
                        status = file.stat()
                        entries.append((status.st_mtime_ns, status.st_size, file.name))
        kept = 0
        for _, size, name in sorted(entries, reverse=True):
            kept += size
            if kept > MOST_BYTES:
                with suppress(OSError):
                    (self.folder / name).unlink()


def key_for(*parts: object) -> str:
    """Each part's repr must tell it from any other value, and be the same in every run."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def keep(kept: dict[Key, Value], key: Key, value: Value, most: int = 2000) -> Value:
    """For results kept in memory by a process that may run for long. A full store is simply emptied."""
    if len(kept) >= most:
        kept.clear()
    kept[key] = value
    return value


def _seal(key: str, data: bytes) -> bytes:
    """Shows that an entry is whole, and is the one for this key."""
    return hashlib.sha256(key.encode() + data).digest()


class _Unpickler(pickle.Unpickler):
    """Builds plain data and nothing else, so a tampered cache cannot run code."""

    def find_class(self, module: str, name: str) -> Any:
        return _plain_class(module, name)


@cache
def _plain_class(module: str, name: str) -> Any:
    if name in _PLAIN_CLASSES.get(module, ()):
        return getattr(import_module(module), name)
    if module.startswith("cardgen."):
        found = attrgetter(name)(import_module(module))
        if isinstance(found, type) and issubclass(found, Record | Mutable | Notation | Enum | frozenset):
            return found
    raise pickle.UnpicklingError(name)
