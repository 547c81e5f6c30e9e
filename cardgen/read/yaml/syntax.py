"""Plain words for YAML that does not parse, found by looking at the lines around the failure."""

import re
from itertools import takewhile

import yaml

from cardgen.core.problems import Location
from cardgen.read.spelling import quote
from cardgen.read.yaml.brackets import unquoted_at

_KEY = r"^\s*(?:- +)?[\w -]+"
_TITLE = re.compile(r"[^\s{\[\"'#:-][^:]*")
# Each pattern ends at the character to point at.
_SLIPS = (
    (r"^[ -]*\t", "this line is indented with a tab", "YAML needs spaces: replace each tab with two spaces."),
    (
        _KEY + r": +[^\s\"'{\[|>#][^#]*?:(?= |$)",
        "a colon inside this text looks like the start of another field",
        'Put the whole text in quotes, as in name: "Dawn: The Return".',
    ),
    (_KEY + r":(?=[^\s:])", "there is no space after this colon", "Write it as in length: 120."),
    (_KEY + r": +[@`%*]", "text cannot start with this character", "Put the whole text in quotes."),
    (
        _KEY + r": +(?:\"[^\"]*\"|'[^']*') *[^\s#']",
        "text goes on after its closing quote",
        "Put the whole text in the other kind of quotes.",
    ),
    (r"^\s*[–—•]", "this is a typographic dash or bullet", "Start a list item with a plain hyphen and a space."),
)


def explain_syntax(error: yaml.MarkedYAMLError, text: str, file: str) -> tuple[Location, str, str]:
    """Where the slip is, what it is, and how to mend it."""
    lines = text.split("\n")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    failed = marks[0].line if marks else 0
    # A title fails only on the first field below it.
    above = next((number for number in range(min(failed, len(lines)) - 1, -1, -1) if _has_words(lines[number])), None)
    if above is not None and _TITLE.fullmatch(lines[above]) and _opens_a_document(lines, above):
        advice = "Put # before it to make it a comment, or write it as a field: name: value."
        return Location(file, above + 1, 1), "this line looks like a title, and has no field's name", advice
    start = error.context_mark
    opener = lines[start.line][start.column : start.column + 1] if start and start.line < len(lines) else ""
    inside = opener if start and start.line < failed and "flow" in (error.context or "") else ""
    if marks and failed < len(lines) and (value := unquoted_at(lines[failed], marks[0].column, inside)):
        cause = "starts with a bracket" if value.text[0] in "[{" else "has a bracket, and stands inside { } or [ ]"
        message = f"{quote(value.text)} needs quotes, since it {cause}"
        return Location(file, failed + 1, value.column + 1), message, f"Write it as {value.mended}"
    # A missing space after a colon only fails on the next line.
    for number in (failed, *(mark.line for mark in marks[1:]), failed - 1):
        for pattern, message, hint in _SLIPS:
            if 0 <= number < len(lines) and (found := re.match(pattern, lines[number][:2000])):
                return Location(file, number + 1, found.end()), message, hint
    if start and opener and opener in "[{\"'":
        return (
            Location(file, start.line + 1, start.column + 1),
            f"cannot read what this {opener} opens: {error.problem}",
            "Close it, and put quotes around any text inside that has a colon, comma or bracket.",
        )
    return (
        Location(file, failed + 1, marks[0].column + 1 if marks else 1),
        f"this is not valid YAML: {error.problem}",
        "Write each field as name: value, and indent the fields of one group by the same number of spaces.",
    )


def _has_words(line: str) -> bool:
    return bool(re.match(r"[^#]*?\w", line))


def _opens_a_document(lines: list[str], number: int) -> bool:
    """Whether no field stands between this line and the start of its file, or the line of --- above it."""
    before = takewhile(lambda line: not line.startswith("---"), reversed(lines[:number]))
    return not any(":" in line and _has_words(line) for line in before)
