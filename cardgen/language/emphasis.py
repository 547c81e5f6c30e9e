"""`**bold**` and `*italic*` in users' text. Any other asterisk stays as it was typed, and so does HTML."""

import re
import unicodedata

from markupsafe import Markup, escape

_TAGS = {1: "i", 2: "b"}
_BEFORE_AN_OPENING = "([{\"'“‘„«‹¿¡—–-/"


def emphasis(text: str) -> Markup:
    """Marks pair up within a line, and only round whole words, so that 2*3*4 is left alone."""
    return Markup("\n").join(map(_line, str(text).split("\n")))


def _line(line: str) -> Markup:
    pieces = re.split(r"(\*+)", line)
    spare = {index: len(pieces[index]) for index in range(1, len(pieces), 2)}  # asterisks that mark nothing yet
    opened, closed = dict.fromkeys(spare, ""), dict.fromkeys(spare, "")
    waiting: list[int] = []
    for index, length in list(spare.items()):
        before, after = pieces[index - 1][-1:], pieces[index + 1][:1]
        if length > 3:
            continue
        while spare[index] and waiting and _may_close(before, after):
            start = waiting[-1]
            if len(pieces[start]) + length == 3:  # one against two, as in "*see note**"
                break
            taken = min(2, spare[start], spare[index])
            opened[start], closed[index] = f"<{_TAGS[taken]}>{opened[start]}", f"{closed[index]}</{_TAGS[taken]}>"
            spare[start] -= taken
            spare[index] -= taken
            if not spare[start]:
                waiting.pop()
        if spare[index] == length and _may_open(before, after):
            waiting.append(index)
    return Markup("").join(
        Markup(closed[index] + "*" * spare[index] + opened[index]) if index in spare else escape(piece)
        for index, piece in enumerate(pieces)
    )


def _may_open(before: str, after: str) -> bool:
    return bool(after.strip()) and (not before.strip() or before in _BEFORE_AN_OPENING or _is_unspaced(before))


def _may_close(before: str, after: str) -> bool:
    return bool(before.strip()) and (not after.isalnum() or before in ":." or _is_unspaced(after))


def _is_unspaced(letter: str) -> bool:
    """Chinese and Japanese have no spaces between words."""
    return unicodedata.east_asian_width(letter) in "WF"
