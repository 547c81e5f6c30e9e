"""The entries of a .po file.

People write these by hand, so every slip is refused at its line. Babel's reader would take `msgstr word` for "or", and
would drop a second translation or a last comment in silence.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.core.files import MEGABYTE, read_limited
from cardgen.core.problems import Location, refusal, shown
from cardgen.core.record import Mutable
from cardgen.read.spelling import quote
from cardgen.read.text import as_saved

MOST_BYTES = 5 * MEGABYTE

_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)?\s*(.*)")
_STRING = re.compile(r'"((?:[^"\\]++|\\["\\nrt])*+)"\s*')
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffd]")
_CHARSET = re.compile(rb'(?im)^"Content-Type:[^\n]{0,40}charset=((?:iso|windows|cp|koi8|euc|gb|big5|shift)[\w-]*)')
_QUOTING = 'Put the text between straight quotes. Inside it, write a straight quote as \\" and a backslash as \\\\.'


class Entry(Mutable):
    """The header's English is blank. Comments that belong to no entry make one that has no English at all."""

    english: list[str] = []  # with its plural, if it has one
    forms: list[str] = []
    context: str = ""
    comments: list[str] = []  # the translator's own lines, as they were written
    notes: list[str] = []
    files: list[str] = []
    flags: list[str] = []
    line: int = 0

    @property
    def is_begun(self) -> bool:
        return any(map(str.strip, self.forms))

    @property
    def is_fuzzy(self) -> bool:
        return "fuzzy" in self.flags


def read_entries(path: Path) -> Iterator[Entry]:
    """Raises CardgenError."""
    file, entry, last = shown(path), Entry(), ""
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", _text(path))), 1):
        if not line:
            continue
        if _UNPRINTABLE.search(line):
            raise refusal(Location(file, number), "this line has a character that is not text", "Save it as UTF-8.")
        if line.startswith(("#", "msgctxt", "msgid")) and (entry.forms or (last == "#~" and line[:2] != "#~")):
            yield entry
            entry, last = Entry(), ""
        if line[0] == "#":
            last = _add_comment(entry, line) or last
        else:
            last = _add_text(entry, line, last, Location(file, number))
    if last not in ("", "#~") and not entry.forms:
        raise refusal(Location(file, entry.line), "this phrase has no msgstr", 'Add a line of msgstr "" below it.')
    yield entry


def _text(path: Path) -> str:
    data = read_limited(path, MOST_BYTES)
    # An editor that saves a file as UTF-8 leaves its header as it was.
    for encoding in ("utf-8-sig", *(name.decode() for name in _CHARSET.findall(data)[:1])):
        with suppress(UnicodeError, LookupError):
            if "\0" not in (text := data.decode(encoding)):
                break
    else:
        text = as_saved(data)
    return unicodedata.normalize("NFC", text.replace("\ufeff", "").removesuffix("\x1a"))


def _add_comment(entry: Entry, line: str) -> str:
    """Returns #~ for a line of an entry that another program has set aside."""
    mark, text = line[:2], line[2:].strip()
    if mark == "#.":
        entry.notes.append(text)
    elif mark == "#:":
        entry.files.append(text)
    elif mark == "#,":
        entry.flags += re.findall(r"[^\s,]+", text)
    else:
        entry.comments.append(line)
    return mark if mark == "#~" and not entry.english else ""


def _add_text(entry: Entry, line: str, last: str, place: Location) -> str:
    """Returns its keyword. A line that has none goes on from the `last`."""
    from babel.messages.pofile import unescape

    keyword, strings = _KEYWORD.findall(line)[0]
    if not keyword and line[0] not in '"“”„':
        raise refusal(place, f"cannot read this line: {quote(line)}", f"Start a comment with #. {_QUOTING}")
    if not re.fullmatch(f"(?:{_STRING.pattern})++", strings):
        raise refusal(place, f"cannot read the text on this line: {quote(line)}", _QUOTING)
    if (keyword or last) not in (expected := _expected(entry, last)) and (keyword or last in ("", "#~")):
        raise refusal(place, f"{expected[0]} must come here", "Each phrase has one msgid, and then its msgstr.")
    text = "".join(unescape(f'"{part}"') for part in _STRING.findall(strings))
    if (keyword or last) == "msgctxt":
        entry.context += text
    elif keyword:
        (entry.english if keyword.startswith("msgid") else entry.forms).append(text)
    else:
        (entry.forms or entry.english)[-1] += text
    if keyword in ("msgctxt", "msgid"):
        entry.line = place.line
    return keyword or last


def _expected(entry: Entry, last: str) -> tuple[str, ...]:
    if not entry.english:
        return ("msgid",) if last == "msgctxt" else ("msgid", "msgctxt")
    if entry.english[1:]:
        return (f"msgstr[{len(entry.forms)}]",)
    return ("msgid",) if entry.forms else ("msgstr", "msgid_plural")
