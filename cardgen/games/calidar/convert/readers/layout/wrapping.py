"""Puts back together the lines that a page's width broke in mid-phrase, so that no width changes a stat block."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from cardgen.games.calidar.convert.readers.layout.lines import Line, text_of
from cardgen.games.calidar.convert.readers.layout.paragraphs import ENDS_SENTENCE, TITLE, lead_of, section_of, sure_lead

# No paragraph or figure ends on one of these.
_UNFINISHED = re.compile(
    r"(?:[,;+−/]|[ \w][-–]|\b(?:the|an?|its|his|her|their|of|or|and|to|with|in|on|by|from|for|plus|is|has|DC|[Ff]ly|"
    r"Melee|Ranged|(?:Melee|Ranged) (?:Weapon|Spell)|(?:Attack|Roll|Hit|Throw|Failure|Success)[:.]))$"
)
_ATTACK_BEGUN = re.compile(r"(?:Melee|Ranged)(?: Weapon| Spell)? Attack$")
_GOES_ON = re.compile(r"[a-z]|\((?![-+−–]?\d\))|[-+−–] \d+\)|[-+−] ?\d+(?: to hit|,)")
_BARE_TITLE = re.compile(TITLE)
# How many lines a bracket may stay open over.
_BRACKET_REACH = 4


def rejoined(lines: list[Line], is_label: Callable[[str], bool]) -> list[Line]:
    """The lines with broken phrases joined again. A joined line keeps the number of its first part."""
    groups: list[list[Line]] = []
    depth = 0
    for at, line in enumerate(lines):
        if groups and _continues(groups[-1], line, depth > 0 and _closes(lines[at : at + _BRACKET_REACH]), is_label):
            groups[-1].append(line)
        else:
            groups.append([line])
            depth = 0
        depth = max(0, depth + line.text.count("(") - line.text.count(")"))
    return [
        replace(first, text=text_of((first, *rest)), stops_short=rest[-1].stops_short) if rest else first
        for first, *rest in groups
    ]


def _closes(lines: list[Line]) -> bool:
    text = " ".join(line.text for line in lines)
    return ")" in text and "(" not in text[: text.index(")")]


def _continues(group: list[Line], line: Line, in_bracket: bool, is_label: Callable[[str], bool]) -> bool:
    last = group[-1]
    if not last.text or not line.text or last.heading or line.heading or line.bullet or section_of(line):
        return False
    if in_bracket:
        return True
    if line.lead or section_of(last) or (is_label(line.text) and (is_label(group[0].text) or last.stops_short)):
        return False
    ending = " ".join(part.text[-30:] for part in group[-2:])
    if _UNFINISHED.search(ending) or _ATTACK_BEGUN.search(ending):
        return not sure_lead(line) or bool(re.search(r"\b(?:of|or|and|the)$", ending) and _is_half_a_name(group))
    if _GOES_ON.match(line.text):
        return not is_label(line.text) and not sure_lead(line)
    return not last.stops_short and _is_half_a_name(group) and not is_label(last.text) and bool(lead_of(line))


def _is_half_a_name(group: list[Line]) -> bool:
    text = group[0].text
    return len(group) == 1 and len(text) > 24 and bool(_BARE_TITLE.fullmatch(text)) and not ENDS_SENTENCE.search(text)
