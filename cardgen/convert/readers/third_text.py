"""Pathfinder's first edition and the 3.5 edition as text. Both are told by their armor classes or their saves."""

import re
from dataclasses import replace
from functools import partial
from itertools import takewhile

from cardgen.convert.markup import is_open, typed, unwrap
from cardgen.convert.model import Paragraph, Record, StatBlock
from cardgen.convert.readers.fields import from_fields
from cardgen.convert.readers.lines import Line
from cardgen.convert.readers.spans import end_of_block, name_above, without
from cardgen.convert.readers.third_line import ABILITY, LABELS, spread
from cardgen.convert.readers.variants import Pairs, split_variants
from cardgen.definitions.spelling import sentence

_LABEL = re.compile(rf"\|? ?({LABELS})(?![\w/,])[ :|]*(.*)")
_NEXT_LABEL = re.compile(r"; (?=(?:Senses|Aura|DR|Immune|Resist|SR|Weakness(?:es)?|Reach|Grp|CM[BD]|SQ)\b)")
_ARMOR = re.compile(r"\|? ?(?:Armou?r Class|AC)(?:[ :|]+\d|:?$)")
_OWN_LABEL = re.compile(
    r"\|? ?(?:Base Attack/Grapple|Full Attack|(?:Face|Space)/Reach)\b|(?:Saves:? )?Fort [-+–]\d+, Ref"
)
_OWN_ARMOR = re.compile(r"\b(?:touch|flat-? ?footed):? \d", re.I)
_PART = re.compile(
    r"(?:defen[cs]es?|offen[cs]e|statistics|ecology|tactics|(special abilities|combat)|description):?", re.I
)
_SIZE = re.compile(
    r"(?:.{0,40}?\b(?:[LNC][GNE]|N) )?"
    r"(Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)(?:-size)? (\w.{0,120})"
)
_RATED_NAME = re.compile(r"(.*?)[ |(]*\bCR:? ?[\d½¼⅓/—–-]+\)?(?:/MR \d+)?")
_AFTERWORD = re.compile(r"(?:Skills|Feats|Carrying Capacity):|(?:Environment|Organization|Treasure)\b|[A-Z ]{8,60}$")
_ON_CARD = {"DR": "Damage reduction", "SR": "Spell resistance", "Aura": "Aura", "Defensive Abilities": "Defenses"}
_ON_CARD |= {"Special Qualities": "Qualities", "SQ": "Qualities", "Atk Options": "Attack options"}
_RENAMED = {"Melee": "Attacks", "Full Attack": "Attacks", "Ranged": "Ranged attacks", "Spd": "Speed"}
_RENAMED |= {"Weakness": "Weaknesses", "Special Actions": "Special attacks"}
_SAME = {"Full Atk": "Full Attack", "Atk": "Attack", "HD": "Hit Dice", "Damage Reduction": "DR", "Immunity": "Immune"}
_SAME |= {"SA": "Special Attacks", "Special Attacks/Actions": "Special Attacks", "Spell Resistance": "SR"}
# How many lines with words may stand between a name and its armor class.
_HEAD_REACH = 24


def carve(lines: list[Line]) -> tuple[list[Record], list[Line]]:
    """Its blocks, and the lines that are left."""
    lines = list(spread(lines))
    anchors = [at for at, line in enumerate(lines) if _ARMOR.match(line.text) and _is_own(lines[at : at + _HEAD_REACH])]
    tops = [_top(lines, at, anchors[n - 1] + 1 if n else 0) for n, at in enumerate(anchors)]
    records, spans = [], []
    for anchor, top, stop in zip(anchors, tops, [*tops[1:], len(lines)], strict=False):
        end = end_of_block(lines, min(anchor + 4, stop), stop)
        spans.append((top, end))
        has_name = not _LABEL.match(lines[top].text) and (lines[top].heading or not _is_size(lines, top))
        title = lines[top].text if has_name else ""
        rated = _RATED_NAME.fullmatch(title)
        pairs, prose = _figures(lines[top + bool(has_name) : end])
        pairs += [("CR", title[rated.end(1) :].strip(" |()CR:"))] if rated else []
        heads = next((line.text for line in lines[top:anchor] if "|" in line.text and not _LABEL.match(line.text)), "")
        for name, own in split_variants(rated[1] if rated else title, pairs, heads):
            records.append(Record(name, partial(_block, name, own, prose), lines[top].number))
    return records, without(lines, spans)


def _is_own(lines: list[Line]) -> bool:
    lines = [lines[0], *takewhile(lambda line: not _ARMOR.match(line.text), (n for n in lines[1:] if n.text))]
    if any(_OWN_LABEL.match(line.text) for line in lines):
        return True
    lines = lines[:4]
    others = (at for at, line in enumerate(lines) if at and _LABEL.match(line.text))
    return bool(_OWN_ARMOR.search(" ".join(line.text for line in lines[: next(others, len(lines))])))


def _is_size(lines: list[Line], at: int) -> bool:
    """A name may start with a size too, but then the true size follows it."""
    below = next((line.text for line in lines[at + 1 : at + 4] if line.text), "")
    is_name = _RATED_NAME.fullmatch(lines[at].text) or _SIZE.fullmatch(below) or below.startswith("Size/Type")
    return bool(_SIZE.fullmatch(lines[at].text)) and not is_name


def _top(lines: list[Line], anchor: int, floor: int) -> int:
    above = [at for at in range(anchor - 1, max(floor, anchor - 3 * _HEAD_REACH) - 1, -1) if lines[at].text]
    above, first = above[:_HEAD_REACH], anchor
    for distance, at in enumerate(above):
        text = lines[at].text
        if rated := _RATED_NAME.fullmatch(text):
            return at if rated[1] else above[min(distance + 1, len(above) - 1)]
        if text.startswith(("Level Adjustment", "Treasure", "Base At", "Melee", "Full Attack", "Skills")):
            break
        if _is_size(lines, at) or text.lstrip("| ").startswith(("Size/Type", "Hit Dice")):
            first = at
    return name_above(lines, first, floor)


def _figures(lines: list[Line]) -> tuple[Pairs, list[Line]]:
    """The labelled values, and the lines that are prose."""
    drafts: list[tuple[str, list[str]]] = []
    prose: list[Line] = []
    is_prose = is_labelled = False
    for line in lines:
        label = _LABEL.match(line.text)
        if part := _PART.fullmatch(line.text):
            is_prose, is_labelled = bool(part[1]) or line.text.lower().startswith(("tactics", "description")), False
            prose.append(replace(line, heading=1))
        elif is_prose or ABILITY.match(line.text):
            is_prose = True
            prose.append(line)
        elif is_labelled and line.text and _goes_on(*drafts[-1], line.text, bool(label)):
            drafts[-1][1].append(line.text)
        elif label and all(label[1] != other for other, _ in drafts):
            drafts.append((label[1], [label[2]]))
            is_labelled = True
        elif not any(name in ("Size/Type", "AC") for name, _ in drafts) and _SIZE.fullmatch(line.text):
            drafts.append(("Size/Type", [line.text]))
            is_labelled = True
        elif line.text:
            prose.append(line)
            is_labelled = False
    pairs = []
    for name, texts in drafts:
        first, *others = _NEXT_LABEL.split(unwrap(texts).strip(" |"))
        pairs += [(name, first), *((found[1], found[2]) for other in others if (found := _LABEL.match(other)))]
    return [(_SAME.get(label, label), value) for label, value in pairs], prose


def _goes_on(label: str, texts: list[str], text: str, is_label: bool) -> bool:
    value = " ".join(texts[-4:])
    if is_label:
        return value.endswith(";") or (is_open(value) and text.count(")") > text.count("("))
    is_unfinished = not value or is_open(value) or re.search(r"(?:[,;+/-]|\b(?:and|or))$", value)
    return bool(is_unfinished or not text[0].isupper() or "Spell" in label or label in ("Feats", "Skills", "Str"))


def _block(name: str, pairs: Pairs, prose: list[Line]) -> StatBlock:
    labels = dict(pairs)
    fields: Pairs = [("Name", name)]
    on_card = []
    for label, value in pairs:
        if label == "Size/Type" and (size := _SIZE.fullmatch(value)):
            fields += [("Size", size[1]), ("Type", size[2]), ("Alignment", value[: size.start(1)])]
        elif label == "Hit Dice" and (points := re.fullmatch(r"(.+?) ?\((\d[\d,]*) ?hp\).*", value)):
            fields += [("Hit Dice", re.sub(" plus ", "+", points[1])), ("Hit Points", points[2])]
        elif label in _ON_CARD or "Spell" in label:
            on_card += [Paragraph(_ON_CARD.get(label, label), sentence(value))] if typed(value) != "-" else []
        else:
            is_single = label == "Attack" and "Full Attack" in labels
            fields.append(("Single attack" if is_single else _RENAMED.get(label, label), value))
    is_third = labels.keys() & {"Hit Dice", "Grp", "Base Attack/Grapple", "Full Attack"}
    block = from_fields(fields, "3.5e" if is_third else "pf1e")
    abilities, lore = _abilities(prose)
    specials = f"{labels.get('Special Attacks', '')} {labels.get('Special Actions', '')}"
    if breath := re.search(r"\b(breath weapon) \(((?:[^()]|\([^()]*\))*+)\)", specials, re.I):
        on_card.append(Paragraph(sentence(breath[1]), sentence(breath[2])))
        for special in (paragraph for paragraph in block.paragraphs if paragraph.name == "Special"):
            special.text = re.sub(re.escape(breath[0]), sentence(breath[1]), special.text, flags=re.I)
    block.paragraphs += [*on_card, *abilities]
    block.asides.append(("Description", lore))
    return block


def _abilities(prose: list[Line]) -> tuple[list[Paragraph], str]:
    """Each named with its kind, as in "Poison (Ex)". The rest is description."""
    named: list[tuple[str, list[str]]] = []
    lore: list[str] = []
    current = lore
    for line in prose:
        if found := ABILITY.match(line.text):
            current = [found[2]]
            named.append((found[1], current))
        elif line.heading:
            current = lore
        elif _AFTERWORD.match(line.text):
            current = lore
            current.append(line.text)
        else:
            current.append(line.text)
    return [Paragraph(name, unwrap(texts)) for name, texts in named], unwrap(lore)
