"""Bytes, as editors really save them, to text."""

import codecs
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from cardgen.definitions import limits
from cardgen.definitions.code_pages import ENCODINGS, GARBLED, likeliest
from cardgen.definitions.spelling import quote
from cardgen.files import read_limited
from cardgen.problems import Location, refusal, shown

# Word processors and web pages leave these where the writer saw a space, a line break or nothing.
_INVISIBLE = {"\r\n": "\n", "\r": "\n", "\u00a0": " ", "\u202f": " ", "\ufeff": "", "\u200b": "", "\u00ad": ""}
_COMMENT = re.compile(r"(?m)(?:^|\s)#\s.*|^#.*")


class Guess(NamedTuple):
    """The file does not say what its encoding is, and the usual ones garble a word in it."""

    line: int
    word: str  # as it reads in the likeliest encoding
    encoding: str  # in a user's words; empty if none is likely

    @property
    def cause(self) -> str:
        if not self.encoding:
            return f"this file is not in UTF-8, and its encoding garbles {quote(self.word)}"
        return f"this file is not in UTF-8; if its encoding is {self.encoding}, it says {quote(self.word)}"


def read_text(path: Path, advice: str = "") -> str:
    """A definition, settings or a template. `advice` is for a file over the size limit."""
    text, guess = decode_or_guess(read_limited(path, limits.FILE_BYTES, advice), has_comments=True)
    if guess:
        advice = "Open it in the program that wrote it, and use Save As to choose the encoding UTF-8."
        raise refusal(Location(shown(path), guess.line, 1), guess.cause, advice)
    return text


def decode(data: bytes) -> str:
    return decode_or_guess(data)[0]


def decode_or_guess(data: bytes, *, has_comments: bool = False) -> tuple[str, Guess | None]:
    """UTF-8, UTF-16, UTF-32 and Windows-1252 are known by sight. Any other is a guess, of which the user must hear.

    What cannot be decoded becomes U+FFFD. With `has_comments`, what follows a # may be garbled.
    """
    if encoding := _wide_encoding(data):
        return tidied(data.decode(encoding, errors="replace")), None
    text = data.decode("utf-8-sig", errors="replace")
    sound = len(re.findall(r"[^\x00-\x7f\ufffd]", text))
    # Other encodings make a sound UTF-8 character only now and then, by chance. So this is UTF-8, if damaged.
    if sound >= text.count("\ufffd"):
        return tidied(text), None
    data = data.removeprefix(codecs.BOM_UTF8)
    text = data.decode("cp1252", errors="replace")
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if sound and _is_utf_8(line):
            # A file in two encodings: neither reading is right, so the stray bytes are left to show.
            return tidied(data.decode(errors="replace")), None
        if found := GARBLED.search(_COMMENT.sub("", line) if has_comments else line):
            return _guessed(data, number, found.start())
    return tidied(text), None


def tidied(text: str) -> str:
    for found, meant in _INVISIBLE.items():
        text = text.replace(found, meant)
    return unicodedata.normalize("NFC", text.removesuffix("\x1a"))


def _is_utf_8(line: str) -> bool:
    as_utf_8 = line.encode("cp1252", errors="replace").decode(errors="replace")
    return "\ufffd" not in as_utf_8 and not as_utf_8.isascii()


def _guessed(data: bytes, number: int, column: int) -> tuple[str, Guess]:
    encoding = likeliest(data)
    text = tidied(data.decode(encoding or "cp1252", errors="replace"))
    line = text.split("\n")[number - 1]
    foreign = [word for word in re.finditer(r'[^\s,;:"]+', line) if not word[0].isascii()]
    word = min(foreign, key=lambda word: abs(word.start() - column))[0] if foreign else line
    return text, Guess(number, word, ENCODINGS.get(encoding, ""))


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
