"""Figures that are run together or set across a table, each put on a labelled line of its own."""

import re
from collections.abc import Iterator

from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.markup import unwrap
from cardgen.games.calidar.convert.common.names import SIZES
from cardgen.games.calidar.convert.readers.layout.labels import THIRD, labelled
from cardgen.games.calidar.convert.readers.layout.lines import Line

ABILITY = re.compile(r"([A-Z][\w'’ ,/-]{1,50}) \((?:Ex|Su|Sp)(?:(?:,| or| and) (?:Ex|Su|Sp))?\)[:.]?[ |]*(.*)")
# Adventures run a block together: "Name: CR 5; Large dragon; HD 10d12+30; hp 95; …".
_RUN_TOGETHER = re.compile(r"(?P<name>.{1,80}?)[:;] (?P<figures>CR [\d/½]+; .*)")
_SEMICOLON = re.compile(rf"; (?=(?:{THIRD}|AL|SV)\b|[A-Z]\w+(?:-size)? [a-z])(?![^()]*\))")
# So do the 3.5 edition's ships: "Name: Colossal vehicle; Seaworthiness +4; …".
_VEHICLE = re.compile(
    rf"(?:(?P<name>[^:;]{{1,80}})[:;] )?(?P<figures>(?:{SIZES}) (?:\w+ )?vehicle; (?-i:[A-Z]).*)", re.I
)
_COUNT = re.compile(r"qty\.?|quantity|count|number|no\.?|#|amount", re.I)
# How many lines a block may wrap over.
_WRAP = 30


def unpack_figures(lines: list[Line]) -> Iterator[Line]:
    end = 0
    for at, line in enumerate(lines):
        if at >= end:
            count, texts = _run_together(lines, at) or _across(lines, at) or (1, [])
            yield from [Line(line.number, text, stops_short=True) for text in texts] or [line]
            end = at + count


def _run_together(lines: list[Line], at: int) -> tuple[int, list[str]] | None:
    """For a block that is run together with semicolons: how many lines it takes, and the lines to replace them."""
    if not _RUN_TOGETHER.match(lines[at].text) and not re.search(r"vehicle;", lines[at].text, re.I):
        return None
    texts = _run_of(lines[at : at + _WRAP])
    whole = unwrap(texts).replace("\n", " ")
    if len(whole) > limits.TEXT_CHARS:
        return None
    if (ship := _VEHICLE.match(whole)) and whole.count(";") > 3:
        return len(texts), [ship["name"] or "", *re.split(r"; (?![^()]*\))", ship["figures"])]
    if (found := _RUN_TOGETHER.match(whole)) and re.search(r"; (?:Spd|Speed) .*; AC \d", whole):
        rating, *parts = _SEMICOLON.split(found["figures"].removesuffix("."))
        return len(texts), [f"{found['name']} {rating}", *parts]
    return None


def _across(lines: list[Line], at: int) -> tuple[int, list[str]] | None:
    """The same for a row of labels over a single row of values."""
    heads = _cells(lines[at])
    if len(heads) < 2 or re.search(r"\d", lines[at].text) or sum(bool(labelled(head)) for head in heads) < 2:
        return None
    row = next((n for n in range(at + 1, min(at + 4, len(lines))) if "|" in lines[n].text), at)
    values = _cells(lines[row], len(heads))
    if (
        len(values) != len(heads)
        or lines[row].text.count("|") > lines[at].text.count("|")
        or labelled(values[0])
        or row == at
    ):
        return None
    pairs = (f"{head.rstrip(':')}: {value}" for head, value in zip(heads, values, strict=True))
    return row + 1 - at, [*pairs, *(line.text for line in lines[at + 1 : row])]


def with_weapons_listed(lines: list[Line]) -> Iterator[Line]:
    """Each row of a ship's table of weapons, as "Weapons: 2 Ballista (Damage 3d10)"."""
    heads: list[str] = []
    for line in lines:
        cells = _cells(line, len(heads))
        if cells[0].lower() in ("weapon", "weapons") and len(cells) > 1 and not re.search(r"\d", line.text):
            heads = cells if len(cells) > 2 or _COUNT.fullmatch(cells[1]) else []
            yield Line(line.number, "") if heads else line
        elif heads and len(cells) == len(heads) and not labelled(line.text):
            others = list(zip(heads[1:], cells[1:], strict=True))
            count = next((cell for head, cell in others if _COUNT.fullmatch(head) and cell.isdecimal()), "")
            figures = ", ".join(f"{head} {cell}" for head, cell in others)
            yield Line(line.number, f"Weapons: {count} {cells[0]} ({figures})", stops_short=True)
        else:
            heads = [] if line.heading or len(cells) > 1 else heads
            yield line


def _cells(line: Line, most: int = 0) -> list[str]:
    """Whatever stands past the last column joins it."""
    return [cell.replace("|", "").strip() for cell in line.text.strip("|").split("|", most - 1)]


def _run_of(lines: list[Line]) -> list[str]:
    texts = [lines[0].text]
    for line in lines[1:]:
        has_ended = texts[-1].endswith(".") and not texts[-1].endswith("ft.")
        if (
            has_ended
            or not line.text
            or _RUN_TOGETHER.match(line.text)
            or _VEHICLE.match(line.text)
            or ABILITY.match(line.text)
        ):
            break
        texts.append(line.text)
    return texts
