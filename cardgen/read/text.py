"""Bytes, as editors really save them, to text."""

import unicodedata
from pathlib import Path

from cardgen.core.files import read_limited
from cardgen.read import limits

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Western, Cyrillic and Greek. Any second Latin code page would be chosen for some Western names, such as Kragdûras.
_CODE_PAGES = ("cp1252", "cp1251", "cp1253")
# Word processors and web pages leave these where the writer saw a space, a line break or nothing.
_INVISIBLE = {"\r\n": "\n", "\r": "\n", "\u00a0": " ", "\u202f": " ", "\ufeff": "", "\u200b": "", "\u00ad": ""}


def read_text(path: Path, advice: str = "") -> str:
    """A definition, settings or a template. `advice` is for a file over the size limit."""
    return decode(read_limited(path, limits.FILE_BYTES, advice))


def decode(data: bytes) -> str:
    """The text as cardgen reads it. What cannot be decoded becomes U+FFFD."""
    return tidied(as_saved(data))


def as_saved(data: bytes) -> str:
    """The text with its own line endings and invisible characters."""
    import chardet  # Slow to import, and commands that read no file do without it.

    found = chardet.detect(data, include_encodings=_UNICODE + _CODE_PAGES, max_bytes=len(data) + 1)
    # It names no encoding for a file with many control characters, which the readers then refuse.
    return data.decode(found["encoding"] or "cp1252", errors="replace")


def tidied(text: str) -> str:
    for found, meant in _INVISIBLE.items():
        text = text.replace(found, meant)
    return unicodedata.normalize("NFC", text.removesuffix("\x1a"))
