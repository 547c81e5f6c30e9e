"""Figures that run on in one line, as adventures and Shadowdark print them, even where a page's width broke it."""

import re

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.markup import has_open_bracket, unwrap
from cardgen.games.calidar.convert.common.model import CannotConvert, Pairs, StatBlock
from cardgen.games.calidar.convert.readers.layout.labels import OLD_SCHOOL, labelled, with_values
from cardgen.games.calidar.convert.readers.layout.lines import Line
from cardgen.games.calidar.convert.readers.layout.paragraphs import lead_of, section_of

FOREIGN_ARMOR = re.compile(
    r"Classe d.armure|Rüstungsklasse|Cla(?:se|sse) (?:de )?arma[dt]ura|Pantserklasse|Klasa pancerza|"
    r"Класс (?:доспеха|брони)|"
    r"アーマー・?クラス|护甲等级|護甲等級|방어도",
    re.I,
)
NOT_ENGLISH = (
    "this stat block is in another language, and its labels must be in English",
    "Translate the labels, as Armor Class, Hit Points, Speed and Actions, and the attacks' wording.",
)
_UNKNOWN = (
    "this line seems to be a stat block, in a layout that cardgen cannot read",
    "Put its name and each figure on a line of their own.",
)
_SHORT = (
    r"AAC|AC|HD|HP|hp|#ATT?|#At|Att?k?s?|ATK|AT|THAC0|MV|Mv|SV|Sv|ML|Ml|AL|XP|NA|TT|SA|SD|SZ|MR|"
    r"Dmg|DMG|Dam|DG|CL/XP|AB"
)
_INLINE_LABEL = re.compile(
    rf"(?:^|(?<=[\s,;(.|]))({_SHORT}|(?<=[,;] )(?:D(?= )|{OLD_SCHOOL})):? (?![^()]{{0,20}}(?<!\.)\)[,;])"
)
_FIRST_LABEL = re.compile(r"\b(?:AC|HD):? |(?:(?<=[(\[])|(?<=: ))(?:AL|MV|Mv|Move|#AT|hp):? ")
_ARMOR = r"\bAC:? [-−–]?\d"
_ONE_LINE = re.compile(rf"{_ARMOR}.{{0,200}}?\bHD:? [\d½]|\bHD:? [\d½].{{0,200}}?{_ARMOR}")
_BEGUN = re.compile(r"\b(?:AC|HD):? [-−–]?[\d½](?:[^(),;]|\([^()]{0,40}\)){0,40}[,;]")
_UNFINISHED = re.compile(rf"(?:[,;/+×-]|\b(?:or|and|[Ff]ly|{_SHORT}))$")
_CONTINUATION = re.compile(r"[a-z(/+×]|\d++(?:[-d'’\"”/]| ?×| ft)|Fl(?:y|ying)?:? \d")
_SHADOWDARK = re.compile(
    r"AC:? \d(?:(?!\bAC\b).){1,500}?\bMV:? "
    r"(?:(?:(?!\bAC\b|\(LV).){1,300}?(?<!\()\bLV:? [\d*]+(?:/\d+)*\.?|"
    r"(?:double |triple )?(?:near|close|far)(?: \([^()]{1,40}\))?(?:,? (?:[SDCIW]|Ch) ?[-+−–]?\d)*(?:,? AL \w+)?)"
)
_SHADOWDARK_LABEL = re.compile(r"\b(AC|HP|ATK|MV|AL|LV):? |\b(S):? (?=[-+−–]?\d)")
_ANY_FIGURES = [
    re.compile(rf"\b(?:{labels}):? (?:[-−–]?\d|fly)", re.I)
    for labels in ("AC|Armou?r Class", "HD|HP|Hit Dice|Hit Points|Hull Points", "MV|Move|Movement|Speed")
]
# How many more lines a block may wrap over.
_WRAP = 13


class InlineFigures(Record):
    """Figures that run on from the line `start` to the one before `end`, and any name in front of them."""

    start: int
    end: int
    name: str
    pairs: Pairs
    is_shadowdark: bool = False
    refusal: tuple[str, str] | None = None

    @property
    def is_whole(self) -> bool:
        """Whether it is a stat block in itself. A line with no movement may be only a summary within the prose."""
        return bool(self.refusal) or any(label.lower().startswith(("mv", "move", "speed")) for label, _ in self.pairs)

    def refuse(self) -> StatBlock:
        raise CannotConvert(*(self.refusal or _UNKNOWN))


def inline_figures_at(lines: list[Line], at: int) -> InlineFigures | None:
    line = lines[at]
    if FOREIGN_ARMOR.match(line.text):
        return InlineFigures(at, at + 1, "", [], refusal=NOT_ENGLISH)
    if run := _old_school(lines, at) if is_one_line(line) else _shadowdark(lines, at):
        return run
    figures = [found for pattern in _ANY_FIGURES if (found := pattern.search(line.text[: limits.FIGURE_CHARS]))]
    if len(figures) < len(_ANY_FIGURES) or labelled(line.text):
        return None
    # A trait may give the figures of something that it summons, on its first line or a wrapped one.
    if lead_of(line) or (at and lines[at - 1].text[-1:].islower() and not section_of(lines[at - 1])):
        return None
    start = min(found.start() for found in figures)
    name = line.text[:start].strip(" :,;(-–—")
    return None if ": " in name else InlineFigures(at, at + 1, name, labelled(line.text[start:]), refusal=_UNKNOWN)


def is_one_line(line: Line) -> bool:
    return len(line.text) <= limits.FIGURE_CHARS and bool(_ONE_LINE.search(line.text)) and "flat-foot" not in line.text


def _shadowdark(lines: list[Line], at: int) -> InlineFigures | None:
    if not (start := re.search(r"\bAC:? \d", lines[at].text)):
        return None
    texts = [lines[at].text[start.start() :], *(line.text for line in lines[at + 1 : at + _WRAP + 1])]
    figures = _SHADOWDARK.match(" ".join(filter(None, texts))[: limits.FIGURE_CHARS])
    if not figures or not re.search(r"\bHP:? \d", figures[0]) or re.search(r"\bHD\b", figures[0]):
        return None
    count = next(n for n in range(1, _WRAP + 2) if len(" ".join(filter(None, texts[:n]))) >= figures.end())
    text = unwrap(texts[:count])
    # The ability modifiers have no label of their own, and start at the one for Strength.
    pairs = [
        (label[1] or "Modifiers", (value if label[1] else label[0] + value).strip(" ,;.|"))
        for label, value in with_values(list(_SHADOWDARK_LABEL.finditer(text)))
    ]
    return InlineFigures(at, at + count, lines[at].text[: start.start()].strip(" :.,-–—|"), pairs, is_shadowdark=True)


def join_broken_lines(lines: list[Line]) -> list[Line]:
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


def _old_school(lines: list[Line], start: int) -> InlineFigures:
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
    labels = [label for label in _INLINE_LABEL.finditer(figures) if not has_open_bracket(figures[: label.start()])]
    pairs = [("Damage" if label[1] == "D" else label[1], value.strip(" ,;|")) for label, value in with_values(labels)]
    name = re.sub(r"^\d+ | ?[x×] ?\d+$| \(\d[-\dd]*\)$", "", prefix.strip(" :.,;([|-–—"))
    return InlineFigures(start, end, name, pairs)


def _goes_on(text: str, line: Line) -> bool:
    if not 0 < len(line.text) <= limits.FIGURE_CHARS or line.bullet or re.search(_ARMOR, line.text, re.I):
        return False
    if line.heading or is_one_line(line):
        return False
    if _UNFINISHED.search(text) or has_open_bracket(text) or _INLINE_LABEL.search(line.text):
        return True
    return not text.endswith(".") and bool(_CONTINUATION.match(line.text))
