"""Shadowdark: one run of figures from AC to LV, with distances in words, and talents below it."""

import re
from functools import partial

from cardgen.convert.markup import unwrap
from cardgen.convert.model import TRAIT, Record, StatBlock
from cardgen.convert.readers.fields import field_of, from_fields
from cardgen.convert.readers.lines import Line
from cardgen.convert.readers.prose import read_paragraphs
from cardgen.convert.readers.spans import end_of_block, name_above, without
from cardgen.convert.readers.wrapping import rejoined
from cardgen.convert.values import Data, words

Pairs = list[tuple[str, str]]

_START = re.compile(r"\bAC:? \d")
_FIGURES = re.compile(
    r"AC:? \d(?:(?!\bAC\b).){1,500}?\bMV:? "
    r"(?:(?:(?!\bAC\b|\(LV).){1,300}?(?<!\()\bLV:? [\d*]+(?:/\d+)*\.?|"
    r"(?:double |triple )?(?:near|close|far)(?: \([^()]{1,40}\))?(?:,? (?:[SDCIW]|Ch) ?[-+−–]?\d)*(?:,? AL \w+)?)"
)
_LABEL = re.compile(r"\b(AC|HP|ATK|MV|AL|LV):? |\b(S):? (?=[-+−–]?\d)")
_DISTANCE = re.compile(r"(?:(?:double|triple) )?(?:near|close|far)\b", re.I)
# How many lines the figures may wrap over.
_WRAP = 14


def is_record(item: Data) -> bool:
    return any(field_of(key) == "speed" and _DISTANCE.match(words(value)) for key, value in item.items())


def read_record(item: Data) -> StatBlock:
    block = from_fields(item.items(), "shadowdark")
    for paragraph in block.paragraphs:
        # Its attacks are all in one line, and what some files call actions are talents.
        paragraph.section = TRAIT
    return block


def carve(lines: list[Line]) -> tuple[list[Record], list[Line]]:
    """Its blocks, and the lines that are left."""
    found: list[tuple[int, int, str, str]] = []
    for at, line in enumerate(lines):
        if (start := _START.search(line.text)) and at >= (found[-1][1] if found else 0):
            texts = [line.text[start.start() :], *(other.text for other in lines[at + 1 : at + _WRAP])]
            figures = _FIGURES.match(" ".join(filter(None, texts))[:1000])
            if figures and re.search(r"\bHP:? \d", figures[0]) and not re.search(r"\bHD\b", figures[0]):
                count = next(n for n in range(1, _WRAP + 1) if len(" ".join(filter(None, texts[:n]))) >= figures.end())
                found.append((at, at + count, line.text[: start.start()].strip(" :.,-–—|"), unwrap(texts[:count])))
    tops = [
        at if name else name_above(lines, at, found[n - 1][1] if n else 0) for n, (at, _, name, _) in enumerate(found)
    ]
    records, spans = [], []
    for (at, after, name, text), top, stop in zip(found, tops, [*tops[1:], len(lines)], strict=False):
        end = end_of_block(lines, after, stop)
        spans.append((top, end))
        for title, pairs in _forms(name or (lines[top].text if top < at else ""), _pairs(text)):
            read = partial(_block, title, pairs, lines[top + 1 : at], lines[after:end])
            records.append(Record(title, read, lines[top].number))
    return records, without(lines, spans)


def _pairs(text: str) -> Pairs:
    labels = list(_LABEL.finditer(text))
    ends = [label.start() for label in labels[1:]] + [len(text)]
    return [
        (label[1] or "Modifiers", text[label.end() if label[1] else label.start() : end].strip(" ,;.|"))
        for label, end in zip(labels, ends, strict=True)
    ]


def _forms(name: str, pairs: Pairs) -> list[tuple[str, Pairs]]:
    """A lesser and a greater form may share a block: "HP 29/42" and "LV 6/9"."""
    if titled := re.fullmatch(r"(.+) \(LV (\d+)\)", name):
        name, pairs = titled[1], [("LV", titled[2]), *pairs]
    levels = dict(pairs).get("LV", "").split("/")
    if not 1 < len(levels) <= 4:
        return [(name, pairs)]
    choice = re.compile("/".join([r"([-+]?\d[\dd+]*)"] * len(levels)))
    return [
        (f"{name} (LV {level})", [(label, choice.sub(rf"\{number}", value)) for label, value in pairs])
        for number, level in enumerate(levels, 1)
    ]


def _block(name: str, pairs: Pairs, before: list[Line], after: list[Line]) -> StatBlock:
    block = from_fields([("Name", name), *pairs], "shadowdark")
    end = next((at for at, line in enumerate(after) if line.heading), len(after))
    block.paragraphs += read_paragraphs(rejoined(after[:end], lambda _: False), colons=True)
    for label, outside in (("Description", before), ("Text after the stat block", after[end:])):
        block.asides.append((label, unwrap([line.text for line in outside])))
    return block
