"""Finds the fifth-edition ships in a text. Their weapons have armor classes too, and would pass for monsters."""

import re
from functools import partial
from itertools import takewhile

from cardgen.convert.attacks.described import TO_HIT
from cardgen.convert.model import Record
from cardgen.convert.readers.fields import SIZE_LINE
from cardgen.convert.readers.lines import Line
from cardgen.convert.readers.ship_block import ARMOR, COMPONENT, SCORES, SIZE, below, is_labelled, read
from cardgen.convert.readers.spans import is_title, name_above, without

_MARK = re.compile(
    r"\b(?:Keel(?: ?/ ?Beam)?|Creature Capacity|Travel Pace)(?:[ :|]+\d|:?$)|\bCrew[ :|]+\d+(?![^()]*\))", re.I
)
# How many lines with words a ship's own figures may take.
_HEAD_REACH = 30


def carve(lines: list[Line]) -> tuple[list[Record], list[Line]]:
    """Its ships, and the lines that are left."""
    tops: list[int] = []
    for at, line in enumerate(lines):
        size = SIZE.fullmatch(line.text)
        is_mark = (size and "vehicle" in size[2].lower()) or (is_labelled(line.text) and _MARK.search(line.text))
        if is_mark and (top := _top(lines, at)) not in tops[-1:] and _is_ships_own(lines, top, at, bool(tops)):
            head = None if size or "Keel" in line.text else _head_above(lines, top)
            tops += [] if head is not None and tops and head <= tops[-1] else [top if head is None else head]
        elif _is_part(lines, at) and (head := _head_above(lines, at)) is not None and not (tops and head <= tops[-1]):
            tops.append(head)
    records, spans = [], []
    for top, stop in zip(tops, [*tops[1:], len(lines)], strict=False):
        end = _end(lines, top, stop)
        has_name = not (is_labelled(lines[top].text) or SIZE.fullmatch(lines[top].text))
        name = lines[top].text.removeprefix("title: ") if has_name else ""
        records.append(Record(name, partial(read, name, lines[top + has_name : end]), lines[top].number))
        spans.append((top, end))
    return records, without(lines, spans)


def _top(lines: list[Line], mark: int) -> int:
    """The first line above that is neither a figure nor the wrapped end of one."""
    top = mark
    for at in [at for at in range(mark - 1, max(-1, mark - 2 * _HEAD_REACH), -1) if lines[at].text][:_HEAD_REACH]:
        text = lines[at].text
        if is_labelled(text) or SIZE.fullmatch(text):
            top = at
        elif lines[at].heading or text.startswith("title: ") or (is_title(text) and not SCORES.fullmatch(text)):
            return at
        elif text.endswith(".") and not text.endswith("ft."):
            return name_above(lines, top, 0)
    return top


def _is_part(lines: list[Line], at: int) -> bool:
    found = COMPONENT.fullmatch(lines[at].text)
    return bool(found and not found[4] and ARMOR.match(below(lines, at)))


def _head_above(lines: list[Line], start: int) -> int | None:
    """A site with no form for ships has them typed in as huge creatures, with the ship's own figures further down."""
    if any(SIZE.fullmatch(line.text) or "Keel" in line.text for line in lines[start : start + _HEAD_REACH // 2]):
        return None
    for at in range(start - 1, max(0, start - 3 * _HEAD_REACH), -1):
        text = lines[at].text
        if _is_part(lines, at) or TO_HIT.search(text) or "Keel" in text:
            break
        if re.match(r"(?:Huge|Gargantuan)\b", text) and ARMOR.match(below(lines, at)):
            return name_above(lines, at, 0)
    return None


def _is_ships_own(lines: list[Line], top: int, mark: int, follows_a_ship: bool) -> bool:
    """A weapon has a crew too, but no speed and no keel."""
    if not re.search(r"\bCrew\b", lines[mark].text) or re.search("Keel|Capacity", lines[mark].text):
        return True
    after = takewhile(lambda line: not line.text or is_labelled(line.text), lines[mark : mark + _HEAD_REACH])
    figures = " ".join(line.text for line in (*lines[top:mark], *after) if is_labelled(line.text))
    is_ship = re.search(r"\b(?:Cargo|Passengers|Length|Speed)\b", figures) and not re.search(r"\dd\d", figures)
    return bool(is_ship) and not (follows_a_ship and COMPONENT.fullmatch(lines[top].text))


def _end(lines: list[Line], top: int, stop: int) -> int:
    """A creature after a ship has hit dice, or a size and an alignment."""
    for at in range(top + 3, stop):
        text = lines[at].text
        if re.match(r"(?:Hit Points|HP|Hit Dice)[ :]+\d*[ (]*\d+d\d|Hit Dice[ :]+\d", text) and at > top + 6:
            armor = next((n for n in range(at, max(top, at - 4), -1) if ARMOR.match(lines[n].text)), at)
            return name_above(lines, armor, top + 1)
        if SIZE_LINE.fullmatch(text) and "," in text and "object" not in text and ARMOR.match(below(lines, at)):
            return name_above(lines, at + 1, top + 1)
    return stop
