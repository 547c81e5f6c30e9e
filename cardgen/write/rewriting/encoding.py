"""An edited text back to a file in UTF-8, whose characters differ from the old file's only at the edit."""

import re
from difflib import SequenceMatcher

from cardgen.core.problems import Location, refusal
from cardgen.read.text import as_saved, tidied

_COMMENT = re.compile(r"#[^#\r\n]*")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def encode(text: str, before: bytes, *, file: str = "") -> bytes:
    """The file keeps the line endings, and the invisible characters that cardgen reads past, which it had `before`."""
    if (damage := text.find("\ufffd")) >= 0:
        place = Location(file, text.count("\n", 0, damage) + 1)
        raise refusal(place, "an unreadable character would be lost", "Retype it, and save the file in UTF-8.")
    saved = as_saved(before)
    body = saved.removesuffix("\x1a")
    restored = _restored(text, body) + saved[len(body) :]
    return (restored if tidied(restored) == tidied(text) else text).encode()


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
    """How many lines at the start are the same in both."""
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
