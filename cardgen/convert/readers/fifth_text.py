"""Fifth-edition stat blocks as Markdown, Homebrewery or pasted text, in the 2014 and 2024 layouts."""

import re
from collections.abc import Iterator
from functools import partial

from cardgen.convert.attacks.described import OPENING
from cardgen.convert.markup import unwrap
from cardgen.convert.model import ACTION, TRAIT, Paragraph, Record, StatBlock, Unreadable
from cardgen.convert.readers.fields import SIZE_LINE, field_of, from_fields
from cardgen.convert.readers.lines import Line
from cardgen.convert.readers.prose import lead_of, read_paragraphs, section_of
from cardgen.convert.readers.spans import is_name
from cardgen.convert.readers.strays import set_apart
from cardgen.convert.readers.wrapping import rejoined

_CORE = r"Armou?r Class|AC|Hit Points|HP|Speed"
_LABEL = re.compile(
    rf"\|? ?({_CORE}|Initiative|Saving Throws|Saves|Skills|(?:Damage |Condition )?(?:Immunit|Vulnerabilit)(?:ies|y)|"
    r"(?:Damage )?Resistances?|Senses|Languages|Challenge(?: Rating)?|CR|Proficiency Bonus|Gear|Habitat|Treasure|"
    r"Source|Hit Dice|(?:Name|Size|Type|Alignment)(?=:| \|| [A-Z]))(?![\w.])[ :|]*(.*)",
    re.I,
)
# "Speed Burst. The kite…" only starts like a label.
_TRAIT_NAME = re.compile(r"[A-Za-z' -]{1,60}(?: \([^()]{1,60}\))?\. [A-Z]")
_NEXT_LABEL = re.compile(r"[,;|]? (?=(?:Initiative|Hit Points|HP|Speed)[ :]+[-+−\d])")
_OPENING_LABEL = re.compile(r"(?:Name|Size|Type|Alignment|CR|Challenge):", re.I)
# Web pages set these between a name and its figures.
_NOTE = re.compile(r"(?:Habitat|Environment|Source):? |(?:Terrain|Climate|Treasure|Rarity|Author): ")
_TWICE = re.compile(r"(Armou?r Class|Hit Points):? \d.*\b\1:? \d")
_SCORES = re.compile(r"(?:str|dex|con|int|wis|cha|mod|save|stat|score|ability|[-+−–\d()|:,/ ])++", re.I)
_CONSTITUTION = re.compile(r"\bcon[ |:]+(\d{1,2})\b", re.I)
# These games share the labels, but not the scale of their figures.
_OTHER_GAME = re.compile(r"\bFort(?:itude)? \+?\d")
_TYPE_LINE = re.compile(
    r"[\w ()'’-]{2,60}, (?:typically |usually |any )?(?:unaligned|alignment|lawful|neutral|chaotic|non-)"
    r"[\w -]{0,30}|"
    r"(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)"
    r" \([\w ,]{1,40}\)|unaligned|(?:lawful|neutral|chaotic) (?:good|neutral|evil)|"
    r"(?:CR|Challenge|Level) [\d/]+.{0,30}",
    re.I,
)
# How many lines with words may part a block's first figures.
_REACH = 5


def read(lines: list[Line]) -> Iterator[Record]:
    lines = rejoined(lines, _is_figure)
    lines, strays = set_apart(lines, partial(_is_claimed, lines))
    worded = [index for index, line in enumerate(lines) if line.text]
    heads = [_head(lines, worded, position) for position in _first_figures([lines[index] for index in worded])]
    yield from strays if heads else ()
    for number, (start, body, name, size) in enumerate(heads):
        end = heads[number + 1][0] if number + 1 < len(heads) else len(lines)
        before = [*([] if number else lines[:start]), *(n for n in lines[start + 1 : body] if _NOTE.match(n.text))]
        # Obsidian's admonitions name a block in a title field.
        name = name.removeprefix("title: ")
        yield Record(name, partial(_block, name, size, lines[body:end], before), lines[start].number)


def _is_figure(text: str) -> bool:
    """A wrapped sentence may start with Speed or Hit Points too, but goes on in words."""
    labels = _labels(text)
    if not labels or field_of(labels[0][0]) not in ("armor", "hit_points", "speed"):
        return bool(labels) and (text[0].isupper() or ":" in text[: len(labels[0][0]) + 1])
    return bool(re.match(r"\d(?!\d*[.,] [A-Za-z])|$|fly|walk", labels[0][1], re.I))


def _is_claimed(lines: list[Line], at: int) -> bool:
    """A trait may give the figures of something that it summons, on its first line or a wrapped one."""
    line = lines[at]
    is_wrapped = at > 0 and lines[at - 1].text[-1:].islower() and not section_of(lines[at - 1])
    return bool(_labels(line.text) or lead_of(line) or is_wrapped)


def _first_figures(lines: list[Line]) -> list[int]:
    """Where each block's figures start. A block that lacks one is still found, so that it can be reported."""
    groups: list[dict[str, int]] = []
    for position, line in enumerate(lines):
        above = lines[position - 1]
        if position and not _is_figure(line.text) and not (above.stops_short or _labels(above.text)):
            continue
        for label, value in _labels(line.text):
            name = field_of(label)
            if (
                name in ("armor", "hit_points", "hit_dice", "speed")
                and label[0].isupper()
                and not value.startswith(("of", "is"))
            ):
                if not groups or name in groups[-1] or position - max(groups[-1].values()) > _REACH:
                    groups.append({})
                groups[-1][name] = position
    starts = [(min(group.values()), len(group)) for group in groups]
    return [at for at, count in starts if count > 1 or (at and SIZE_LINE.fullmatch(lines[at - 1].text))]


def _labels(text: str) -> list[tuple[str, str]]:
    """The labelled values of a line. The 2024 layout sets Initiative beside AC."""
    if not _LABEL.match(text) or _TRAIT_NAME.match(text):
        return []
    found = (_LABEL.match(part) for part in _NEXT_LABEL.split(text))
    return [(part[1], part[2].strip(" |")) for part in found if part]


def _head(lines: list[Line], worded: list[int], position: int) -> tuple[int, int, str, str]:
    """Where a block and its figures start, then its name and size line."""
    while position and _OPENING_LABEL.match(lines[worded[position - 1]].text):
        position -= 1
        if (first := _labels(lines[worded[position]].text)) and first[0][0].lower() == "name":
            return worded[position], worded[position], first[0][1], ""
    body = worded[position]
    above = worded[max(0, position - _REACH) : position][::-1]
    above = [at for at, over in zip(above, [*above[1:], None], strict=False) if not _is_note(lines, at, over)]
    for distance, index in enumerate(above):
        if _is_under_name(lines[index]) and distance + 1 < len(above):
            if _is_under_name(lines[above[distance + 1]], for_sure=True) and distance + 2 < len(above):
                continue
            start = above[distance + 1]
            size = unwrap([line.text for line in lines[index:body] if not _NOTE.match(line.text)]).replace("\n", " ")
            return start, body, lines[start].text, size
        if lines[index].heading:
            return index, body, lines[index].text, " ".join(line.text for line in lines[index + 1 : body]).strip()
    if len(above) > 1 and _is_description(lines[above[0]].text) and is_name(lines[above[1]].text):
        return above[1], body, lines[above[1]].text, lines[above[0]].text
    if above and not lines[above[0]].text.endswith(".") and not _is_full_size_line(lines[above[0]].text):
        return above[0], body, lines[above[0]].text, ""
    return body, body, "", ""


def _is_note(lines: list[Line], at: int, over: int | None) -> bool:
    """A name may start like a note too, but then no other name stands right over it."""
    if over is None or lines[at].heading or not _NOTE.match(lines[at].text):
        return False
    text = lines[over].text
    return bool(_NOTE.match(text)) or ((is_name(text) or _is_under_name(lines[over])) and not _labels(text))


def _is_under_name(line: Line, for_sure: bool = False) -> bool:
    """A line of size, type or alignment. A name may start with a size too, but has no comma then."""
    is_size = _is_full_size_line(line.text) if for_sure else SIZE_LINE.fullmatch(line.text)
    return not line.heading and bool(is_size or _TYPE_LINE.fullmatch(line.text))


def _is_description(text: str) -> bool:
    """Or a page number. A name such as "Giant eagle" has fewer small words."""
    return text.isdecimal() or sum(word[0].islower() for word in text.split()) > 3


def _is_full_size_line(text: str) -> bool:
    return "," in text and bool(SIZE_LINE.fullmatch(text))


def _block(name: str, size: str, lines: list[Line], before: list[Line]) -> StatBlock:
    pairs, used = _figures(lines)
    if any(field_of(label) == "armor" and _OTHER_GAME.search(value) for label, value in pairs):
        raise Unreadable(
            "this is Pathfinder 2e or fourth-edition text, which convert cannot read",
            "Export a Pathfinder 2e creature from Foundry, or put its figures in a table and use --system pf2e.",
        )
    if any(_TWICE.match(line.text) for line in lines[:used]):
        raise Unreadable("two stat blocks seem to stand side by side", "Copy one column at a time.")
    if sized := SIZE_LINE.fullmatch(size):
        pairs += zip(("Size", "Type", "Alignment"), sized.groups(""), strict=True)
    else:
        kind, comma, alignment = size.partition(", ")
        pairs += (
            [("Type", kind), ("Alignment", alignment)] if comma and _TYPE_LINE.fullmatch(size) else [("Heading", size)]
        )
    rest = lines[used:]
    end = next((at for at, line in enumerate(rest) if _ends_block(line, rest[at + 1 : at + _REACH])), len(rest))
    pairs += [("Source", line.text[7:]) for line in (*before, *rest) if line.text.startswith("Source:")]
    block = from_fields([("Name", name), *pairs], "5e")
    block.paragraphs += read_paragraphs([line for line in rest[:end] if not line.text.startswith("Source:")])
    _find_actions(block.paragraphs)
    for outside, where in ((before, "before"), (rest[end:], "after")):
        if text := unwrap([line.text for line in outside]):
            block.asides.append((f"Text {where} the stat block", text))
    return block


def _find_actions(paragraphs: list[Paragraph]) -> None:
    """With no heading for them, the actions start at the first paragraph that is plainly one."""
    if any(paragraph.section == ACTION for paragraph in paragraphs):
        return
    has_started = False
    for paragraph in (paragraph for paragraph in paragraphs if paragraph.section == TRAIT):
        has_started |= bool(
            re.search(r"^Multiattack|\(Recharge \d", paragraph.name) or re.match(OPENING, paragraph.text)
        )
        paragraph.section = ACTION if has_started else TRAIT


def _ends_block(line: Line, following: list[Line]) -> bool:
    if line.closes:
        # A long block goes on in a second frame, which starts with a section or a paragraph.
        return not any(section_of(after) or after.lead for after in following)
    return (bool(line.heading) and not section_of(line)) or line.text.lower() in ("description", "lore")


def _figures(lines: list[Line]) -> tuple[list[tuple[str, str]], int]:
    """The labelled lines at the top of a block, and how many lines they take."""
    pairs: list[tuple[str, str]] = []
    scores: list[str] = []
    used = 0
    for line in lines:
        if labels := _labels(line.text):
            pairs += labels
        elif _SCORES.fullmatch(line.text) and (not pairs or pairs[-1][1]):
            scores.append(line.text)
        elif section_of(line) or line.heading or not pairs or (pairs[-1][1] and _starts_prose(line, pairs[-1][0])):
            break
        elif line.text:
            pairs[-1] = (pairs[-1][0], unwrap([pairs[-1][1], line.text]))
        used += 1
    table = " ".join(" ".join(scores).replace("|", " ").split())
    if constitution := _CONSTITUTION.search(table):
        pairs.append(("Constitution", constitution[1]))
    return [*pairs, ("Ability scores", table)], used


def _starts_prose(line: Line, last_label: str) -> bool:
    is_last = last_label.lower().startswith(("challenge", "cr", "proficiency"))
    return bool(line.text) and (is_last or bool(lead_of(line)))
