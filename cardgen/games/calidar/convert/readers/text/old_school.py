"""Old-school stat blocks as Markdown tables, labelled lines or a single line."""

import re
from functools import partial

from msgspec.structs import replace

from cardgen.core.record import Mutable
from cardgen.games.calidar.convert.common.markup import unwrap
from cardgen.games.calidar.convert.common.model import Pairs, Paragraph, PendingBlock, StatBlock
from cardgen.games.calidar.convert.readers.field_names import field_of
from cardgen.games.calidar.convert.readers.fields import from_fields
from cardgen.games.calidar.convert.readers.layout.blocks import TextBlock
from cardgen.games.calidar.convert.readers.layout.labels import OLD_SCHOOL, labelled
from cardgen.games.calidar.convert.readers.layout.lines import Line
from cardgen.games.calidar.convert.readers.layout.name_lines import is_title
from cardgen.games.calidar.convert.readers.layout.paragraphs import lead_of, read_paragraphs, section_of
from cardgen.games.calidar.convert.readers.text.variants import run_together, split_variants

_LABEL = re.compile(rf"\|? ?({OLD_SCHOOL})(?: ?:| \|| (?=\S))[ |]*(.*?)[ |]*", re.I)
_OWN_MARK = re.compile(
    r"THAC0|^(?:MORALE|Morale|FREQUENCY)\b|^(?i:armou?r class):? -?\d+ ?\[|"
    r"^\|? ?(?i:hit dice|HD)\b(?![ :|]*\d+d\d+|[,.;]| [a-z])"
)
_ROLLED_POINTS = re.compile(r"\|? ?(?:Hit Points|HP)[ :|]+\d+ ?\(\d+d\d")
_NEEDED = {"armor", "hit_dice", "speed"}
_RUNNING_HEAD = re.compile(r"\d{1,4} \| .{5,80}|.{5,80} \| \d{1,4}|[IVX]{1,4}\.|@@")
# How many lines a value may wrap over.
_WRAP = 4
# How many lines of a block may show its game.
_REACH = 60


class _Figures(Mutable):
    start: int
    end: int
    pairs: Pairs = []

    @property
    def fields(self) -> set[str | None]:
        return {field_of(label) for label, _ in self.pairs}


def recognises(block: TextBlock) -> bool:
    """Old-school blocks count hit dice where later ones print hit points."""
    texts = [line.text for line in block.lines[:_REACH]]
    return any(map(_OWN_MARK.search, texts)) and not any(map(_ROLLED_POINTS.match, texts))


def read(block: TextBlock, family: list[Line]) -> list[PendingBlock]:
    if block.inline:
        pairs, intro, after = block.inline.pairs, block.lines[: block.first], block.after_inline
    else:
        lines = [cell for line in block.lines for cell in _columns(line)]
        runs = (_labelled(lines, at) for at in range(len(lines)))
        figures = next((run for run in runs if len(run.fields & _NEEDED) > 1), _labelled(lines, block.first))
        pairs, intro, after = figures.pairs, lines[: figures.start], lines[figures.end :]
    name, after = _clean_name(block.name), [Line(n.number, "") if _is_running_head(n) else n for n in after]
    columns = next((line.text for line in reversed(intro) if line.text), "")
    above = next((line.text for line in reversed(block.above[-2:]) if line.text.isupper()), "")
    records = []
    for title, own in run_together(name, pairs, above) or split_variants(name, pairs, columns):
        start = next((at + 1 for at, line in enumerate(after) if line.text == title != name), 0)
        read = partial(_block, title, own, intro + after[: max(0, start - 1)], after[start:], family)
        records.append(PendingBlock(title, read, block.number))
    return records


def _is_running_head(line: Line) -> bool:
    return bool(_RUNNING_HEAD.fullmatch(line.text)) and not _LABEL.fullmatch(line.text)


def _columns(line: Line) -> list[Line]:
    """B/X and others print their figures in two columns. A way of moving is part of the speed before it."""
    labels = [re.escape(label) for label, _ in labelled(line.text)[1:] if not re.match("fly|swim", label, re.I)]
    cells = re.split(rf"(?: \|)? (?=(?:{'|'.join(labels)}):)", line.text) if labels else [line.text]
    cut = [replace(line, text=cell) for cell in cells]
    return cut if labels and all(map(_label, cut)) else [line]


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


def _clean_name(text: str) -> str:
    """Text stripped from LaTeX repeats a title, perhaps with its words in another order, and may add its anchor."""
    for seam in re.finditer(r"(?<=[a-z)])(?=[A-Z])", text[:200]):
        first, second = text[: seam.start()], re.sub(r"monster:.*", "", text[seam.start() :])
        if sorted(re.findall(r"\w+", first)) == sorted(re.findall(r"\w+", second)):
            return second
    return re.sub(r"^(.{3,60})\1(?:\w+:\1)?$", r"\1", text).rstrip(":")


def family_of(block: TextBlock, current: list[Line]) -> list[Line]:
    """The text under a higher heading, which holds what several creatures share."""
    gap, title = block.above, block.title
    for at in reversed(range(len(gap))):
        if 0 < gap[at].heading < title.heading:
            end = next((n for n in range(at + 1, len(gap)) if gap[n].heading), len(gap))
            return gap[at:end]
    return current if current and current[0].heading < title.heading else []


def _block(name: str, pairs: Pairs, before: list[Line], after: list[Line], family: list[Line]) -> StatBlock:
    block = from_fields([("Name", name), *pairs])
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
