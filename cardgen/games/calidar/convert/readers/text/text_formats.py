"""Stat blocks in Markdown or pasted text. Each is told apart as a ship or by its game, and read by itself."""

import re
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from cardgen.games.calidar.convert.attacks.pairing import stems
from cardgen.games.calidar.convert.common.model import CannotConvert, PendingBlock, StatBlock
from cardgen.games.calidar.convert.common.names import RATED
from cardgen.games.calidar.convert.readers.layout import inline_figures
from cardgen.games.calidar.convert.readers.layout.blocks import TextBlock, find_blocks
from cardgen.games.calidar.convert.readers.layout.doubtful_breaks import DoubtfulBreaks
from cardgen.games.calidar.convert.readers.layout.lines import Line, read_lines, text_of
from cardgen.games.calidar.convert.readers.layout.name_lines import is_capitalized, is_plural, name_in, with_names_whole
from cardgen.games.calidar.convert.readers.layout.packed_figures import unpack_figures
from cardgen.games.calidar.convert.readers.layout.stray_lines import split_off_strays
from cardgen.games.calidar.convert.readers.text import fifth_edition, old_school, shadowdark, ship, third_edition
from cardgen.read.spelling import quote


def read(text: str) -> Iterator[PendingBlock]:
    lines = with_names_whole(read_lines(text))
    breaks = DoubtfulBreaks(lines)
    family: list[Line] = []
    for block in find_blocks(inline_figures.join_broken_lines(list(unpack_figures(lines)))):
        family = old_school.family_of(block, family)
        strays: list[Line] = []
        if not block.inline:
            block.lines, strays = split_off_strays(block.lines, block.first, block.is_ship)
        for record in _records(block, family):
            yield replace(record, read=partial(_accounted_for, record, block, strays, family, breaks))


def _records(block: TextBlock, family: list[Line]) -> list[PendingBlock]:
    if block.is_ship:
        return [PendingBlock(block.name, partial(ship.read, block), block.number)]
    if block.inline and block.inline.refusal:
        return [PendingBlock(block.name, block.inline.refuse, block.number)]
    if block.inline:
        return shadowdark.read(block) if block.inline.is_shadowdark else old_school.read(block, family)
    if third_edition.recognises(block):
        return third_edition.read(block)
    if old_school.recognises(block):
        return old_school.read(block, family)
    return [PendingBlock(block.name, partial(fifth_edition.read, block), block.number)]


def _accounted_for(
    record: PendingBlock, block: TextBlock, strays: list[Line], family: list[Line], breaks: DoubtfulBreaks
) -> StatBlock:
    """Read a block, then add the lines that no reader saw as asides, and any doubt about its name."""
    result = breaks.checked(record.read())
    outside = [line for line in block.outside if not result.old_school or line not in family[1:]]
    result.credit = result.credit or next((n.text[7:].strip() for n in outside if n.text.startswith("Source:")), "")
    result.asides.append(("Text before the stat block", text_of(outside)))
    if name_in(block.title) != block.title.text and not RATED.fullmatch(block.title.text):
        result.asides.append(("Heading", block.title.text))
    for line in strays:
        result.asides.append((f"Line {line.number}", line.text))
        if not re.match(r"[\w /'’-]{2,30}(?:: | \| )\S", line.text.lstrip("| ")):
            result.warnings.append(f"the line {quote(line.text)} stands among its figures, and is left off the card")
    if block.rival and record.name == block.name:
        result.warnings += _doubts_of_name(block, block.rival)
    return result


def _doubts_of_name(block: TextBlock, line: Line) -> list[str]:
    """A block's text often speaks of "the wyvern", which settles which of two titles is its name."""
    rival = name_in(line)
    own, other = stems(block.name), stems(rival)
    spoken = stems(" ".join(re.findall(r"\b[Tt]he (\w+(?: \w+)?)", " ".join(line.text for line in block.lines))))
    if is_plural(rival) or own & (other | spoken):
        return []
    doubt = f"either {quote(block.name)} or {quote(rival)} could be its name"
    # A higher heading may be its family's, as "Dragon" is over "Red Wyrmling".
    if spoken & other and not 0 < line.heading < block.title.heading:
        raise CannotConvert(doubt, 'Delete the other line, or put "Name:" before the right one.')
    return [doubt] if not block.title.heading or is_capitalized(rival) else []
