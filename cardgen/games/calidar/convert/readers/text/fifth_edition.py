"""Fifth-edition stat blocks as Markdown, Homebrewery or pasted text, in the 2014 and 2024 layouts."""

import re

from cardgen.games.calidar.convert.attacks.described import OPENING
from cardgen.games.calidar.convert.common.markup import unwrap
from cardgen.games.calidar.convert.common.model import ACTION, TRAIT, CannotConvert, Pairs, Paragraph, StatBlock
from cardgen.games.calidar.convert.common.names import why_not_a_name
from cardgen.games.calidar.convert.readers.field_names import field_of
from cardgen.games.calidar.convert.readers.fields import SIZE_LINE, from_fields
from cardgen.games.calidar.convert.readers.layout.blocks import TextBlock
from cardgen.games.calidar.convert.readers.layout.labels import FIFTH, SHIP, labelled
from cardgen.games.calidar.convert.readers.layout.lines import Line, text_of
from cardgen.games.calidar.convert.readers.layout.paragraphs import lead_of, read_paragraphs, section_of, sure_lead
from cardgen.games.calidar.convert.readers.layout.wrapping import rejoined

_LABEL = re.compile(rf"\|? ?({FIFTH}|(?:Name|Size|Type|Alignment)(?=:| \|| [A-Z]))(?![\w.])[ :|]*(.*)", re.I)
# "Speed Burst. The kite…" only starts like a label.
_TRAIT_NAME = re.compile(r"[A-Za-z' -]{1,60}(?: \([^()]{1,60}\))?\. [A-Z]")
_NEXT_LABEL = re.compile(r"[,;|]? (?=(?:Initiative|Hit Points|HP|Speed)[ :]+[-+−\d])")
_TWICE = re.compile(r"(Armou?r Class|Hit Points):? \d.*\b\1:? \d")
_SCORES = re.compile(r"(?:str|dex|con|int|wis|cha|mod|save|stat|score|ability|[-+−–\d()|:,/ ])++", re.I)
_CONSTITUTION = re.compile(r"\bcon[ |:]+(\d{1,2})\b", re.I)
# These games share the labels, but not the scale of their figures.
_OTHER_GAME = re.compile(r"\bFort(?:itude)? \+?\d")
# How many lines below the end of a frame may show that the block goes on.
_REACH = 5


def _is_figure(text: str) -> bool:
    """A wrapped sentence may start with Speed or Hit Points too, but goes on in words."""
    labels = _labels(text)
    if not labels or field_of(labels[0][0]) not in ("armor", "hit_points", "speed"):
        return bool(labels) and (text[0].isupper() or ":" in text[: len(labels[0][0]) + 1])
    return bool(re.match(r"\d(?!\d*[.,] [A-Za-z])|$|fly|walk", labels[0][1], re.I))


def _labels(text: str) -> Pairs:
    """The labelled values of a line. The 2024 layout sets Initiative beside AC."""
    if not _LABEL.match(text) or _TRAIT_NAME.match(text):
        return []
    found = (_LABEL.match(part) for part in _NEXT_LABEL.split(text))
    return [(part[1], part[2].strip(" |")) for part in found if part]


def read(found: TextBlock) -> StatBlock:
    lines = rejoined(found.lines[found.first :], _is_figure)
    pairs, used = _figures(lines)
    if any(field_of(label) == "armor" and _OTHER_GAME.search(value) for label, value in pairs):
        raise CannotConvert(
            "this is Pathfinder 2e or fourth-edition text, which cardgen cannot read",
            "Export a Pathfinder 2e creature from Foundry, and use that file.",
            option="Or put its figures in a table, and use --system pf2e.",
        )
    if any(_TWICE.match(line.text) for line in lines[:used]):
        raise CannotConvert("two stat blocks seem to stand side by side", "Copy one column at a time.")
    rest = lines[used:]
    actions = next((at for at, line in enumerate(rest) if section_of(line) == ACTION), 0)
    end = next((at for at in range(len(rest)) if _ends_block(rest, at, actions)), len(rest))
    pairs += [("Source", line.text[7:]) for line in rest if line.text.startswith("Source:")]
    block = from_fields([("Name", found.name), *pairs, *_head(found.lines[: found.first])], "5e")
    block.paragraphs += read_paragraphs([line for line in rest[:end] if not line.text.startswith("Source:")])
    _find_actions(block.paragraphs)
    block.asides.append(("Text after the stat block", text_of(rest[end:])))
    return block


def _head(lines: list[Line]) -> Pairs:
    """What stands between the name and the figures."""
    pairs: Pairs = []
    for text in (line.text for line in rejoined(lines, _is_figure) if line.text):
        kind, comma, alignment = text.partition(", ")
        if sized := SIZE_LINE.fullmatch(text):
            pairs += zip(("Size", "Type", "Alignment"), sized.groups(""), strict=True)
        elif comma and why_not_a_name(text) == "a line of size or alignment":
            pairs += [("Type", kind), ("Alignment", alignment)]
        else:
            pairs += _labels(text) or labelled(text) or [("Heading", text)]
    return pairs


def _find_actions(paragraphs: list[Paragraph]) -> None:
    """With no heading for them, the actions start at the first paragraph that is plainly one."""
    if any(paragraph.section == ACTION for paragraph in paragraphs):
        return
    has_started = False
    for paragraph in (paragraph for paragraph in paragraphs if paragraph.section == TRAIT):
        has_started |= paragraph.is_multiattack or bool(
            re.search(r"Recharge \d", paragraph.name) or re.match(OPENING, paragraph.text)
        )
        paragraph.section = ACTION if has_started else TRAIT


def _ends_block(lines: list[Line], at: int, actions: int) -> bool:
    line, following = lines[at], lines[at + 1 : at + _REACH]
    if line.closes:
        # A long block goes on in a second frame, which starts with a section or a paragraph.
        return not any(section_of(after) or after.lead for after in following)
    if section_of(line) or not (line.heading or line.text.lower() in ("description", "lore")):
        return False
    # A heading above the block's own actions, or right over an attack, is one of its parts.
    below = next((after for after in following if after.text), line)
    return at >= actions and not (sure_lead(below) and "variant" not in line.text.lower())


def _figures(lines: list[Line]) -> tuple[Pairs, int]:
    """The labelled lines at the top of a block, and how many lines they take."""
    pairs: Pairs = []
    scores: list[str] = []
    used = 0
    for line in lines:
        if labels := _labels(line.text):
            pairs += labels
        elif _SCORES.fullmatch(line.text) and (not pairs or pairs[-1][1]):
            scores.append(line.text)
        elif section_of(line) or line.heading or not pairs or (pairs[-1][1] and _starts_prose(line, pairs[-1][0])):
            break
        elif pairs[-1][1] and (others := labelled(line.text, SHIP)):
            pairs += others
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
