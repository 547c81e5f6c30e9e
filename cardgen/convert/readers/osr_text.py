"""Old-school stat blocks as Markdown tables, labelled lines or a single line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from cardgen.convert.markup import unwrap
from cardgen.convert.model import Paragraph, Record, StatBlock
from cardgen.convert.readers.fields import field_of, from_fields
from cardgen.convert.readers.lines import Line
from cardgen.convert.readers.osr_line import LABELS, is_one_line, read_line, rejoined
from cardgen.convert.readers.prose import lead_of, read_paragraphs, section_of
from cardgen.convert.readers.spans import is_title
from cardgen.convert.readers.strays import set_apart
from cardgen.convert.readers.variants import run_together, split_variants

_LABEL = re.compile(rf"\|? ?({LABELS})(?: ?:| \|| (?=\S))[ |]*(.*?)[ |]*", re.I)
# B/X prints its figures in two columns, with these on the right.
_RIGHT_COLUMN = re.compile(r"(?: \|)? (?=(?:No\. Appearing|Save As|Morale|Treasure Type|Alignment):)")
_OWN_MARK = re.compile(r"THAC0|^(?:MORALE|Morale|FREQUENCY)\b|^(?i:armou?r class):? -?\d+ ?\[")
_NEEDED = {"armor", "hit_dice", "speed"}
_RUNNING_HEAD = re.compile(r"\d{1,4} \| .{5,80}|.{5,80} \| \d{1,4}|[IVX]{1,4}\.|@@")
# How many lines a value may wrap over, and how far above its figures a name may stand.
_WRAP = 4
_NAME_REACH = 8


@dataclass
class _Figures:
    start: int
    end: int
    pairs: list[tuple[str, str]] = field(default_factory=list)
    name: str = ""
    is_one_line: bool = False

    @property
    def fields(self) -> set[str | None]:
        return {field_of(label) for label, _ in self.pairs}


def recognises(lines: list[Line]) -> bool:
    """Old-school blocks count hit dice where later ones print hit points."""
    dice = sum(bool(re.match(r"\|? ?(?:hit dice|HD)\b(?![ :|]*\d+d\d+)", line.text, re.I)) for line in lines)
    dice += sum(is_one_line(line) or bool(_OWN_MARK.search(line.text)) for line in rejoined(lines))
    return dice * 2 > sum(bool(re.match(r"\|? ?(?:Hit Points|HP)\b", line.text)) for line in lines)


def read(lines: list[Line]) -> Iterator[Record]:
    lines = [Line(line.number, "") if _is_running_head(line) else line for line in lines]
    lines = [cell for line in rejoined(lines) for cell in _columns(line)]
    found = list(_find(lines))
    claimed = {at for figures in found for at in range(figures.start, figures.end)}
    lines, strays = set_apart(lines, claimed.__contains__)
    yield from strays if found else ()
    if any(not figures.is_one_line for figures in found):
        # Beside full blocks, a line with no movement is a summary within the prose.
        found = [figures for figures in found if not figures.is_one_line or "speed" in figures.fields]
    tops = [_top(lines, figures, found[n - 1].end if n else 0) for n, figures in enumerate(found)]
    family: list[Line] = []
    for number, (figures, top) in enumerate(zip(found, tops, strict=True)):
        gap = lines[found[number - 1].end if number else 0 : top]
        family = _family(gap, lines[top], family)
        name = figures.name or (_clean_name(lines[top].text) if top < figures.start else "")
        intro = lines[top + 1 : figures.start]
        after = lines[figures.end : tops[number + 1] if number + 1 < len(tops) else len(lines)]
        columns = next((line.text for line in reversed(intro) if line.text), "")
        before = intro if family or number else gap + intro
        above = next((line.text for line in reversed(gap[-2:]) if line.text.isupper()), "")
        for title, pairs in run_together(name, figures.pairs, above) or split_variants(name, figures.pairs, columns):
            own = next((at + 1 for at, line in enumerate(after) if line.text == title != name), 0)
            read = partial(_block, title, pairs, before + after[: max(0, own - 1)], after[own:], family)
            yield Record(title, read, lines[top].number)


def _is_running_head(line: Line) -> bool:
    return bool(_RUNNING_HEAD.fullmatch(line.text)) and not _LABEL.fullmatch(line.text)


def _columns(line: Line) -> list[Line]:
    cells = _RIGHT_COLUMN.split(line.text, maxsplit=1)
    is_split = len(cells) > 1 and _label(replace(line, text=cells[0])) and not is_one_line(line)
    return [replace(line, text=cell) for cell in cells] if is_split else [line]


def _find(lines: list[Line]) -> Iterator[_Figures]:
    at = 0
    while at < len(lines):
        is_short = is_one_line(lines[at])
        figures = _Figures(at, *read_line(lines, at), is_one_line=True) if is_short else _labelled(lines, at)
        if len(figures.fields & _NEEDED) > 1:
            yield figures
            at = figures.end
        else:
            at += 1


def _label(line: Line) -> tuple[str, str] | None:
    text = re.sub(r"^\S+/\S+ (?=Size:)", "", line.text)
    found = _LABEL.fullmatch(text) if len(text) < 500 and not section_of(line) else None
    if not found or found[1][0].islower():
        return None
    # Without a colon, a label could be the first word of a sentence.
    is_marked = text[found.end(1) :].startswith((":", " :", " |")) or line.lead or found[1].isupper()
    return (found[1], found[2]) if is_marked or not found[2][:1].islower() else None


def _labelled(lines: list[Line], start: int) -> _Figures:
    figures = _Figures(start, start)
    wrapped: list[str] = []
    for at in range(start, len(lines)):
        line = lines[at]
        pair = _label(line)
        if pair and not line.heading and line.bullet == lines[start].bullet:
            if any(pair[0].lower() == label.lower() for label, _ in figures.pairs):
                break
            if wrapped:
                label, value = figures.pairs[-1]
                figures.pairs[-1] = (label, unwrap([value, *wrapped]))
            figures.pairs.append(pair)
            figures.end, wrapped = at + 1, []
        elif not figures.pairs or line.heading or len(wrapped) >= _WRAP:
            break
        elif line.text:
            if figures.fields >= _NEEDED and field_of(figures.pairs[-1][0]) not in ("routine", "damage", "speed"):
                is_prose = not line.text[0].islower() or line.text.endswith(".")
                if is_prose and not figures.pairs[-1][1].endswith(","):
                    break
            wrapped.append(line.text)
    return figures


def _top(lines: list[Line], figures: _Figures, floor: int) -> int:
    """The line that names a block: the nearest heading or title above it."""
    if figures.name or "name" in figures.fields:
        return figures.start
    above = [at for at in range(figures.start - 1, floor - 1, -1) if lines[at].text][:_NAME_REACH]
    headings = [at for at in above[:3] if lines[at].heading and not section_of(lines[at])]
    return next((at for at in headings or above if lines[at].heading or is_title(lines[at].text)), figures.start)


def _clean_name(text: str) -> str:
    """Text stripped from LaTeX repeats a title, perhaps with its words in another order, and may add its anchor."""
    for seam in re.finditer(r"(?<=[a-z)])(?=[A-Z])", text[:200]):
        first, second = text[: seam.start()], re.sub(r"monster:.*", "", text[seam.start() :])
        if sorted(re.findall(r"\w+", first)) == sorted(re.findall(r"\w+", second)):
            return second
    return re.sub(r"^(.{3,60})\1(?:\w+:\1)?$", r"\1", text).rstrip(":")


def _family(gap: list[Line], title: Line, current: list[Line]) -> list[Line]:
    """The text under a higher heading, which holds what several creatures share."""
    for at in reversed(range(len(gap))):
        if 0 < gap[at].heading < title.heading:
            end = next((n for n in range(at + 1, len(gap)) if gap[n].heading), len(gap))
            return gap[at:end]
    return current if current and current[0].heading < title.heading else []


def _block(
    name: str, pairs: list[tuple[str, str]], before: list[Line], after: list[Line], family: list[Line]
) -> StatBlock:
    block = from_fields([*pairs, ("Name", name)])
    if block.system == "5e" and block.hit_dice:
        block.system = "osr"
    end = next((at for at in range(len(after)) if _ends_block(after, at, name)), len(after))
    own = read_paragraphs(after[:end], colons=True)
    shared = read_paragraphs(family[1:], colons=True)
    block.paragraphs += _with_shared(own, [paragraph for paragraph in shared if paragraph.name])
    outside = {
        "Text before the stat block": [
            *(paragraph.text for paragraph in shared if not paragraph.name),
            *(n.text for n in before),
        ],
        "Text after the stat block": [line.text for line in after[end:]],
    }
    block.asides += [(label, unwrap(texts)) for label, texts in outside.items() if any(texts)]
    return block


def _ends_block(lines: list[Line], at: int, name: str) -> bool:
    line = lines[at]
    if not line.text or section_of(line) or line.text.lower() in (name.lower(), "language", "languages"):
        return False
    follows_sentence = at == 0 or lines[at - 1].text[-1:] in ("", ".")
    is_short = is_title(line.text) and len(line.text.split()) <= 4 and not (line.bullet or lead_of(line))
    return bool(line.heading) or line.text.startswith(("@", "|")) or (is_short and follows_sentence)


def _with_shared(own: list[Paragraph], shared: list[Paragraph]) -> list[Paragraph]:
    if not shared:
        return own
    paragraphs = [paragraph for paragraph in own if not re.fullmatch(r"see main entry\.?", paragraph.text, re.I)]
    by_name = {paragraph.name: paragraph for paragraph in paragraphs}
    for paragraph in shared:
        if paragraph.name in by_name:
            by_name[paragraph.name].text += f"\n{paragraph.text}"
        else:
            paragraphs.append(paragraph)
    return paragraphs
