"""Cutting a cell's text at marks that are neither in quotes nor in brackets."""

import re

from cardgen.read.schema.scalars import Unreadable
from cardgen.read.spelling import quote

# A quote opens only at the start of a word, so that a 3" gun needs none.
_QUOTED = re.compile(r'(?<![^\s:(,;])(?:"((?:[^"]++|"")*+)"|“([^“”]*+)”)(?![^\s:(),;])')


def masked(text: str, *, brackets: bool = True) -> str:
    """The text with whatever is in quotes or brackets replaced by underscores, so that positions carry over."""
    if not re.search('["“()]', text):
        return text
    text = _QUOTED.sub(lambda found: "_" * len(found[0]), text)
    if not brackets or not re.search("[()]", text):
        return text
    depth, letters = 0, []
    for letter in text:
        depth -= letter == ")"
        if depth < 0:
            break
        letters.append("_" if depth else letter)
        depth += letter == "("
    if depth:
        raise Unreadable(f"the brackets in {quote(text)} do not pair up", "Close each, or put its text in quotes.")
    return "".join(letters)


def split(text: str, marks: str, *, brackets: bool = True) -> list[str]:
    """The pieces between matches of a pattern, leaving out empty ones."""
    cuts = [found.span() for found in re.finditer(marks, masked(text, brackets=brackets))]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    return [piece for start, end in zip(starts, ends, strict=True) if (piece := text[start:end].strip())]


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def unquoted(text: str) -> str:
    found = _QUOTED.fullmatch(text)
    return text if not found else found[2] if found[1] is None else found[1].replace('""', '"')
