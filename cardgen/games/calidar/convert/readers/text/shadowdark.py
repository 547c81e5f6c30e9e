"""Shadowdark: one run of figures from AC to LV, with distances in words, and talents below it."""

import re
from functools import partial

from cardgen.games.calidar.convert.common.model import TRAIT, Pairs, PendingBlock, StatBlock
from cardgen.games.calidar.convert.common.values import IN_WORDS, Data, words
from cardgen.games.calidar.convert.readers.field_names import field_of
from cardgen.games.calidar.convert.readers.fields import from_fields
from cardgen.games.calidar.convert.readers.layout.blocks import TextBlock
from cardgen.games.calidar.convert.readers.layout.lines import Line, text_of
from cardgen.games.calidar.convert.readers.layout.paragraphs import read_paragraphs
from cardgen.games.calidar.convert.readers.layout.wrapping import rejoined


def is_record(item: Data) -> bool:
    return any(field_of(key) == "speed" and IN_WORDS.match(words(value)) for key, value in item.items())


def read_record(item: Data) -> StatBlock:
    block = from_fields(item.items(), "shadowdark")
    for paragraph in block.paragraphs:
        # Its attacks are all in one line, and what some files call actions are talents.
        paragraph.section = TRAIT
    return block


def read(block: TextBlock) -> list[PendingBlock]:
    forms = _forms(block.name, block.inline.pairs if block.inline else [])
    before = block.lines[: block.first]
    return [
        PendingBlock(name, partial(_block, name, pairs, before, block.after_inline), block.number)
        for name, pairs in forms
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
        block.asides.append((label, text_of(outside)))
    return block
