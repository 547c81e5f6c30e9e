"""The old-school stat block on one line, as adventures print it, even where a page's width broke it."""

import re
from dataclasses import replace

from cardgen.convert import limits
from cardgen.convert.markup import is_open, unwrap
from cardgen.convert.readers.lines import Line

LABELS = (
    r"Climate(?: ?/ ?Terrain)?|Terrain|Environment|Rarity|Organi[sz]ation|Activity Cycle|Diet|"
    r"Armou?r Class|Hit Dice(?: ?/ ?HD)?|Hit Points|(?:No\.? of |Number of |Melee |Ranged |Missile )?Attacks?|"
    r"Damage(?: ?/ ?Attack)?|Movement|Move|Speed|Fly(?:ing)?|Swim(?:ming)?|THAC0|Saving Throws?|Save As|Saves?|Morale|"
    r"Alignment|XP(?: Value)?|Level/XP(?: Value)?|Experience|(?:No\.?|Number) (?:Appearing|Encountered|Enc\.?)|"
    r"Treasure(?: Type)?|Hoard Class|Loot|Size|Type|Habitat|(?:Wandering|Lair) Group|Intelligence|Frequency|Senses|"
    r"Special(?: Attacks| Defen[cs]es)?|Magic Resistance|Lair (?:Chance|Probability)|% in Lair|Source|Name|"
    r"Challenge Level/XP|Attack Bonus|AC|HD|HP|MV"
)
_SHORT = (
    r"AAC|AC|HD|HP|hp|#ATT?|#At|Att?k?s?|ATK|AT|THAC0|MV|Mv|SV|Sv|ML|Ml|AL|XP|NA|TT|SA|SD|SZ|MR|"
    r"Dmg|DMG|Dam|DG|CL/XP|AB"
)
_INLINE_LABEL = re.compile(
    rf"(?:^|(?<=[\s,;(.|]))({_SHORT}|(?<=[,;] )(?:D(?= )|{LABELS})):? (?![^()]{{0,20}}(?<!\.)\)[,;])"
)
_FIRST_LABEL = re.compile(r"\b(?:AC|HD):? |(?:(?<=[(\[])|(?<=: ))(?:AL|MV|Mv|Move|#AT|hp):? ")
_ARMOR = r"\bAC:? [-−–]?\d"
_ONE_LINE = re.compile(rf"{_ARMOR}.{{0,200}}?\bHD:? [\d½]|\bHD:? [\d½].{{0,200}}?{_ARMOR}")
_BEGUN = re.compile(r"\b(?:AC|HD):? [-−–]?[\d½](?:[^(),;]|\([^()]{0,40}\)){0,40}[,;]")
_UNFINISHED = re.compile(rf"(?:[,;/+×-]|\b(?:or|and|[Ff]ly|{_SHORT}))$")
_CONTINUATION = re.compile(r"[a-z(/+×]|\d++(?:[-d'’\"”/]| ?×| ft)|Fl(?:y|ying)?:? \d")
# How many more lines a block may wrap over.
_WRAP = 6


def is_one_line(line: Line) -> bool:
    return len(line.text) <= limits.FIGURE_CHARS and bool(_ONE_LINE.search(line.text))


def rejoined(lines: list[Line]) -> list[Line]:
    """Mend a break between the armor class and the hit dice, which together mark a block."""
    mended: list[Line] = []
    for line in lines:
        last = mended[-1] if mended else line
        if mended and _BEGUN.search(last.text) and not is_one_line(last) and not is_one_line(line):
            both = replace(last, text=f"{last.text} {line.text}")
            if is_one_line(both):
                mended[-1] = both
                continue
        mended.append(line)
    return mended


def read_line(lines: list[Line], start: int) -> tuple[int, list[tuple[str, str]], str]:
    """Where the block ends, its labelled values, and the name before them."""
    text, end = lines[start].text, start + 1
    for line in lines[end : end + _WRAP]:
        if not _goes_on(text, line):
            break
        is_broken_range = text.endswith("-") and line.text[0].isdigit()
        text, end = text + line.text if is_broken_range else unwrap([text, line.text]), end + 1
    first = _FIRST_LABEL.search(text)
    cut = first.start() if first else 0
    prefix, figures = text[:cut], text[cut:]
    if prefix.rstrip().endswith(("(", "[")):
        figures = re.sub(r"[)\]](?=\.?$)", "", figures)
    labels = [label for label in _INLINE_LABEL.finditer(figures) if not is_open(figures[: label.start()])]
    ends = [label.start() for label in labels[1:]] + [len(figures)]
    pairs = [
        ("Damage" if label[1] == "D" else label[1], figures[label.end() : stop].strip(" ,;|"))
        for label, stop in zip(labels, ends, strict=False)
    ]
    return end, pairs, re.sub(r"^\d+ | ?[x×] ?\d+$| \(\d[-\dd]*\)$", "", prefix.strip(" :.,;([|-–—"))


def _goes_on(text: str, line: Line) -> bool:
    if not 0 < len(line.text) <= limits.FIGURE_CHARS or line.bullet or re.search(_ARMOR, line.text, re.I):
        return False
    if _UNFINISHED.search(text) or is_open(text) or _INLINE_LABEL.search(line.text):
        return True
    return not text.endswith(".") and bool(_CONTINUATION.match(line.text))
