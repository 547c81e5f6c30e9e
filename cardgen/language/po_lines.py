"""A check of a .po file's lines before Babel reads them.

People write these by hand. Babel would take `msgstr word` for "or", and give a stray msgstr to the next phrase.
"""

import re
from collections.abc import Iterator

from cardgen.core.problems import Location, refusal
from cardgen.read.spelling import quote

# A line that starts with #~ is part of an entry that a translator's program has set aside.
_STATEMENT = re.compile(r'(#~\s*|)(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?|)\s*("(?:[^"\\]++|\\["\\nrt])*+")')
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffd]")
_QUOTING = (
    'Put the text between straight quotes, and write a straight quote in it as \\" and a backslash as \\\\. '
    "Start a comment with #."
)
_ORDER = "Each phrase has its comments, then one msgid, and then its msgstr."
_COMMENT = "#"
_OPENINGS = ("msgid", "msgctxt", _COMMENT)
_MAY_FOLLOW = {
    _COMMENT: _OPENINGS,
    "msgctxt": ("msgid",),
    "msgid": ("msgstr", "msgid_plural"),
    "msgid_plural": ("msgstr[0]",),
    "msgstr": _OPENINGS,
    **{f"msgstr[{index}]": (f"msgstr[{index + 1}]", *_OPENINGS) for index in range(10)},
}


def checked_lines(text: str, file: str) -> Iterator[str]:
    """Every line, spaced as Babel wants it. Raises CardgenError."""
    last, place = _COMMENT, Location(file)
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
        if not line:
            yield line
            continue
        place = Location(file, number)
        if _UNPRINTABLE.search(line):
            raise refusal(place, "this line has a character that is not text", "Save the file as UTF-8.")
        if found := _STATEMENT.fullmatch(line):
            keyword, line = found[2], " ".join(filter(None, found.groups()))
        elif line.startswith(_COMMENT):
            keyword, line = _COMMENT, _as_plain_comment(line)
        else:
            raise refusal(place, f"cannot read this line: {quote(line)}", _QUOTING)
        # A string with no keyword goes on from the line before.
        if keyword not in _MAY_FOLLOW[last] and (keyword or last == _COMMENT):
            raise refusal(place, f"{_MAY_FOLLOW[last][0]} must come here", _ORDER)
        last = keyword or last
        yield line
    if _COMMENT not in _MAY_FOLLOW[last]:
        raise refusal(place, f"{_MAY_FOLLOW[last][0]} must come after this line", _ORDER)


def _as_plain_comment(line: str) -> str:
    """Babel would refuse a row of dashes, and its own marks round a file's name where a line breaks between them."""
    return re.sub(r"^#(?=[-~])", "# ", re.sub("[\u2068\u2069]", "", line) if line.startswith("#:") else line)
