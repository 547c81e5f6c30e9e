"""A file's bytes to the text that cardgen reads, and an edited text back to bytes that differ only at the edit."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher

from cardgen.definitions.text import decode_or_guess, tidied
from cardgen.problems import Location, refusal

_MARKS = {
    "utf-8": codecs.BOM_UTF8,
    "utf-32-le": codecs.BOM_UTF32_LE,
    "utf-32-be": codecs.BOM_UTF32_BE,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
    "cp1252": codecs.BOM_UTF8,  # a mark left by one editor, before the text of another
}
_SAVE_AS = "Open it in the program that wrote it, and use Save As to choose the encoding UTF-8."
_COMMENT = re.compile(r"#[^#\r\n]*")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


@dataclass(frozen=True)
class Style:
    """How a file was saved. The default is for a new file."""

    encoding: str = "utf-8"
    mark: bytes = b""
    saved: str = ""  # with its own line endings, and the invisible characters that cardgen reads past


def decode(data: bytes, *, file: str = "") -> tuple[str, Style]:
    """Refuses a file whose encoding would be a guess, as reading it for a card does."""
    text, guess = decode_or_guess(data, has_comments=True)
    if guess:
        raise refusal(Location(file, guess.line, 1), guess.cause, _SAVE_AS)
    for encoding, mark in _MARKS.items():
        with suppress(UnicodeError):
            saved = data.removeprefix(mark).decode(encoding)
            if tidied(saved) == text:
                return text, Style(encoding, mark if data.startswith(mark) else b"", saved)
    return text, Style(saved=text)


def encode(text: str, style: Style, *, file: str = "") -> bytes:
    """A file whose encoding cannot hold the new text becomes UTF-8."""
    if (damage := text.find("\ufffd")) >= 0:
        place = Location(file, text.count("\n", 0, damage) + 1)
        raise refusal(place, "an unreadable character would be lost", "Retype it, and save the file in UTF-8.")
    body = style.saved.removesuffix("\x1a")
    saved = _restored(text, body) + style.saved[len(body) :]
    with suppress(UnicodeError):
        data = style.mark + saved.encode(style.encoding)
        if decode_or_guess(data, has_comments=True) == (tidied(text), None):
            return data
    # Comments in another alphabet pass for Windows-1252, and would be garbled for good.
    if style.encoding == "cp1252" and (guess := decode_or_guess(style.saved.encode("cp1252"))[1]):
        raise refusal(Location(file, guess.line, 1), guess.cause, _SAVE_AS)
    return (saved if tidied(saved) == tidied(text) else text).encode()


def _restored(text: str, saved: str) -> str:
    old, new = _LINE.findall(saved), _LINE.findall(text)
    read = [tidied(line) for line in old]
    endings = [line[len(line.rstrip("\r\n")) :] for line in old]
    usual = max(("\n", "\r\n", "\r"), key=endings.count)
    moved = dict(zip(read, old, strict=True))
    comments = {tidied(comment): comment for comment in _COMMENT.findall(saved) if not comment.isascii()}
    lines: list[str] = []
    for was, now in _pairs(read, new):
        if was is not None and read[was] == now:
            line = old[was]
        elif now in moved:
            line = moved[now]
        else:
            body = now.removesuffix("\n")
            ending = (was is not None and endings[was]) or usual
            line = body if was is None else _line_restored(body, old[was].rstrip("\r\n"))
            line = _COMMENT.sub(lambda found: comments.get(found[0], found[0]), line)
            line += ending if now.endswith("\n") else ""
        # An empty line's \n after a lone \r would read as one line break.
        lines.append("\r" + line if line == "\n" and lines and lines[-1].endswith("\r") else line)
    return "".join(lines)


def _pairs(old: list[str], new: list[str]) -> list[tuple[int | None, str]]:
    """Each new line, with the number of the old line that it is or replaces."""
    head = _alike(old, new)
    tail = _alike(old[head:][::-1], new[head:][::-1])
    sources: list[int | None] = list(range(head))
    matcher = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail])
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        sources += [head + start + n if start + n < end else None for n in range(new_end - new_start)]
    return list(zip([*sources, *range(len(old) - tail, len(old))], new, strict=True))


def _alike(old: list[str], new: list[str]) -> int:
    differing = (index for index, (was, now) in enumerate(zip(old, new, strict=False)) if was != now)
    return next(differing, min(len(old), len(new)))


def _line_restored(line: str, saved: str) -> str:
    """A changed line keeps what was saved before and after the change, such as a no-break space."""
    if saved.isascii():
        return line
    words = re.findall(r"\w+[\u0300-\u036f\w]*|.[\u0300-\u036f]*", saved)
    read = [tidied(word) for word in words]
    first, last, start, end = 0, len(words), 0, len(line)
    while first < last and line.startswith(read[first], start):
        first, start = first + 1, start + len(read[first])
    while first < last and line.endswith(read[last - 1], start, end):
        last, end = last - 1, end - len(read[last - 1])
    return "".join(words[:first]) + line[start:end] + "".join(words[last:])
