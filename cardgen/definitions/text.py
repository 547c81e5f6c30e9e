"""Bytes, as editors really save them, to text."""

import codecs
import unicodedata
from pathlib import Path

from cardgen.definitions import limits
from cardgen.files import read_limited

# Word processors and web pages leave these where the writer saw a space, a line break or nothing.
_INVISIBLE = {"\r\n": "\n", "\r": "\n", "\u00a0": " ", "\u202f": " ", "\ufeff": "", "\u200b": "", "\u00ad": ""}


def read_text(path: Path, advice: str = "") -> str:
    """A definition, settings or a template. `advice` is for a file over the size limit."""
    return decode(read_limited(path, limits.FILE_BYTES, advice))


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252. What cannot be decoded becomes U+FFFD."""
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("utf-8-sig", errors="replace")
            # Any sound multi-byte character shows that this is damaged UTF-8, not Windows-1252.
            if text.replace("\ufffd", "").isascii():
                text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    for found, meant in _INVISIBLE.items():
        text = text.replace(found, meant)
    return unicodedata.normalize("NFC", text.removesuffix("\x1a"))


def _wide_encoding(data: bytes) -> str | None:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    start = data[:200]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if start[offset::2].count(0) > len(start) / 4:
            return encoding
    return None
