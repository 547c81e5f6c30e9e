"""Lines that stand among a block's figures but are none of them, such as a page's heading."""

import re

from cardgen.games.calidar.convert.common.markup import has_open_bracket
from cardgen.games.calidar.convert.common.names import NUMBER_OR_SIGN, SIZE_AND_TYPE, why_not_a_name
from cardgen.games.calidar.convert.common.ship_hints import suggested
from cardgen.games.calidar.convert.readers.field_names import field_of
from cardgen.games.calidar.convert.readers.layout.labels import STARTS_WITH_LABEL, labelled
from cardgen.games.calidar.convert.readers.layout.lines import Line
from cardgen.games.calidar.convert.readers.layout.paragraphs import lead_of, section_of
from cardgen.games.calidar.convert.readers.ship_marks import PART

_USED = ("armor", "hit_points", "hit_dice", "speed", "fly", "routine", "ranged", "damage")
_UNFINISHED = re.compile(r"(?:[,;:+/-]|\b(?:and|or|plus|fly))$", re.I)
_OF_THE_BLOCK = re.compile(
    r"(?:defen[cs]es?|offen[cs]e|statistics|ecology|tactics|drive|load):?|(?:str|dex|con|int|wis|cha|mod|save|stat|score|ability)\b.*",
    re.I,
)
# How many lines in a row may be strays. More are the text below the figures.
_MOST = 3


def split_off_strays(lines: list[Line], first: int, is_ship: bool) -> tuple[list[Line], list[Line]]:
    """The lines without the strays, and the strays. Left in, one would join a figure or hide those below it."""
    strays: set[int] = set()
    pending: list[int] = []
    met: set[str] = set()
    last, is_used = "", False
    for at, line in enumerate(lines[first:], first):
        if section_of(line) or len(pending) > _MOST or (is_ship and PART.fullmatch(line.text)):
            break
        pairs = labelled(line.text)
        if pairs or (STARTS_WITH_LABEL.match(line.text) and why_not_a_name(line.text) != "a heading"):
            label = pairs[0][0] if pairs else ""
            is_used = bool(pairs) and (label in ("Melee", "Ranged", "Full Attack") or field_of(label) in _USED)
            if label in met and (is_used or is_ship):
                break
            if is_ship and field_of(label) == "weapons":
                return _parted(lines, strays | {*pending})
            # A title over a crew or a cost is one of a ship's weapons.
            if is_ship and pending and label in ("Crew", "Cost") and suggested("weapons", lines[pending[-1]].text):
                break
            strays.update(pending)
            met.add(label)
            last, pending = line.text if not pairs or pairs[-1][1] else ":", []
        elif not line.text or _OF_THE_BLOCK.fullmatch(line.text.strip("| ")) or SIZE_AND_TYPE.fullmatch(line.text):
            continue
        elif (lead := lead_of(line)) and lead[1] and {"armor", "speed"} <= set(map(field_of, met)):
            # The traits start here, and a wrapped line of one may start like a label.
            break
        elif line.heading or pending or _stands_alone(line, last, is_used or lines[at - 1].stops_short):
            pending.append(at)
        else:
            last = line.text
    if pending and is_used and why_not_a_name(lines[pending[0]].text) in ("a heading", NUMBER_OR_SIGN):
        strays.update([] if lines[pending[0]].heading else pending[:1])
    return _parted(lines, strays)


def _parted(lines: list[Line], strays: set[int]) -> tuple[list[Line], list[Line]]:
    return [line for at, line in enumerate(lines) if at not in strays], [lines[at] for at in sorted(strays)]


def _stands_alone(line: Line, above: str, is_parted: bool) -> bool:
    if has_open_bracket(above) or _UNFINISHED.search(above) or not is_parted:
        return False
    is_page = line.text.isdecimal() and not above.lower().startswith(("str", "dex", "con", "int", "wis", "cha"))
    return (is_page and len(line.text) > 2) or (
        line.text[0].isupper() and not re.search(r"\dd\d|\d ?(?:'|ft)", line.text)
    )
