"""Stat blocks of Pathfinder's first edition and the 3.5 edition, which are known by their armor classes or saves."""

import re
from functools import partial

from msgspec.structs import replace

from cardgen.games.calidar.convert.common.markup import ascii_marks, has_open_bracket, unwrap
from cardgen.games.calidar.convert.common.model import Pairs, Paragraph, PendingBlock, StatBlock
from cardgen.games.calidar.convert.common.names import RATED, SIZES
from cardgen.games.calidar.convert.figures.grammar import BRACKET
from cardgen.games.calidar.convert.readers.fields import from_fields
from cardgen.games.calidar.convert.readers.layout.blocks import TextBlock
from cardgen.games.calidar.convert.readers.layout.labels import THIRD
from cardgen.games.calidar.convert.readers.layout.lines import Line
from cardgen.games.calidar.convert.readers.layout.packed_figures import ABILITY
from cardgen.games.calidar.convert.readers.text.variants import split_variants
from cardgen.read.spelling import sentence

_LABEL = re.compile(rf"\|? ?({THIRD})(?![\w/,])[ :|]*(.*)")
_NEXT_LABEL = re.compile(r"; (?=(?:Senses|Aura|DR|Immune|Resist|SR|Weakness(?:es)?|Reach|Grp|CM[BD]|SQ)\b)")
_OWN_LABEL = re.compile(
    r"\|? ?(?:Base Attack/Grapple|Full Attack|(?:Face|Space)/Reach)\b|(?:Saves:? )?Fort [-+–]\d+, Ref"
)
_OWN_ARMOR = re.compile(r"\b(?:AC|Armou?r Class)[ :|]+\d[^.]{0,120}?\b(?:touch|flat-? ?footed):? \d", re.I)
_PART = re.compile(
    r"(?:defen[cs]es?|offen[cs]e|statistics|ecology|tactics|(special abilities|combat)|description):?", re.I
)
_SIZE = re.compile(rf"(?:.{{0,40}}?\b(?:[LNC][GNE]|N) )?({SIZES})(?:-size)? (\w.{{0,120}})")
_AFTERWORD = re.compile(r"(?:Skills|Feats|Carrying Capacity):|(?:Environment|Organization|Treasure)\b|[A-Z ]{8,60}$")
_ON_CARD = {"DR": "Damage reduction", "SR": "Spell resistance", "Aura": "Aura", "Defensive Abilities": "Defenses"}
_ON_CARD |= {"Special Qualities": "Qualities", "SQ": "Qualities", "Atk Options": "Attack options"}
_RENAMED = {"Melee": "Attacks", "Full Attack": "Attacks", "Ranged": "Ranged attacks", "Spd": "Speed"}
_RENAMED |= {"Weakness": "Weaknesses", "Special Actions": "Special attacks"}
_SAME = {"Full Atk": "Full Attack", "Atk": "Attack", "HD": "Hit Dice", "Damage Reduction": "DR", "Immunity": "Immune"}
_SAME |= {"SA": "Special Attacks", "Special Attacks/Actions": "Special Attacks", "Spell Resistance": "SR"}
# How many lines below the first figure may show the game.
_REACH = 24


def recognises(block: TextBlock) -> bool:
    texts = [line.text for line in block.lines[block.first :] if line.text][:_REACH]
    return any(map(_OWN_LABEL.match, texts)) or bool(_OWN_ARMOR.search(" ".join(texts)))


def read(block: TextBlock) -> list[PendingBlock]:
    pairs, prose = _figures(block.lines)
    if rated := RATED.fullmatch(block.title.text):
        pairs.append(("CR", block.title.text[rated.end(1) :].strip(" |()CR:")))
    heads = next((n.text for n in block.lines[: block.first] if "|" in n.text and not _LABEL.match(n.text)), "")
    variants = split_variants(block.name, pairs, heads)
    return [PendingBlock(name, partial(_block, name, own, prose), block.number) for name, own in variants]


def _figures(lines: list[Line]) -> tuple[Pairs, list[Line]]:
    """The labelled values, and the lines that are prose."""
    collected: list[tuple[str, list[str]]] = []
    prose: list[Line] = []
    is_prose = is_labelled = False
    for line in lines:
        label = _LABEL.match(line.text)
        if part := _PART.fullmatch(line.text):
            is_prose, is_labelled = bool(part[1]) or line.text.lower().startswith(("tactics", "description")), False
            prose.append(replace(line, text="", heading=1))
        elif is_prose or ABILITY.match(line.text):
            is_prose = True
            prose.append(line)
        elif is_labelled and line.text and _goes_on(*collected[-1], line.text, bool(label)):
            collected[-1][1].append(line.text)
        elif label and all(label[1] != other for other, _ in collected):
            collected.append((label[1], [label[2]]))
            is_labelled = True
        elif not any(name in ("Size/Type", "AC") for name, _ in collected) and _SIZE.fullmatch(line.text):
            collected.append(("Size/Type", [line.text]))
            is_labelled = True
        elif line.text:
            prose.append(line)
            is_labelled = False
    pairs = []
    for name, texts in collected:
        first, *others = _NEXT_LABEL.split(unwrap(texts).strip(" |"))
        pairs += [(name, first), *((found[1], found[2]) for other in others if (found := _LABEL.match(other)))]
    return [(_SAME.get(label, label), value) for label, value in pairs], prose


def _goes_on(label: str, texts: list[str], text: str, is_label: bool) -> bool:
    value = " ".join(texts[-4:])
    if is_label:
        return value.endswith(";") or (has_open_bracket(value) and text.count(")") > text.count("("))
    is_unfinished = not value or has_open_bracket(value) or re.search(r"(?:[,;+/-]|\b(?:and|or))$", value)
    return bool(is_unfinished or not text[0].isupper() or "Spell" in label or label in ("Feats", "Skills", "Str"))


def _block(name: str, pairs: Pairs, prose: list[Line]) -> StatBlock:
    labels = dict(pairs)
    fields: Pairs = [("Name", name)]
    on_card = []
    for label, value in pairs:
        if label == "Size/Type" and (size := _SIZE.fullmatch(value)):
            fields += [("Size", size[1]), ("Type", size[2]), ("Alignment", value[: size.start(1)])]
        elif label == "Hit Dice" and (points := re.fullmatch(r"(.+?) ?\((\d[\d,]*) ?hp\)(.*)", value)):
            fields += [("Hit Dice", re.sub(" plus ", "+", points[1])), ("Hit Points", points[2])]
            fields.append(("After the hit dice", points[3]))
        elif label in _ON_CARD or "Spell" in label:
            on_card += [Paragraph(_ON_CARD.get(label, label), sentence(value))] if ascii_marks(value) != "-" else []
        else:
            is_single = label == "Attack" and "Full Attack" in labels
            fields.append(("Single attack" if is_single else _RENAMED.get(label, label), value))
    is_third = labels.keys() & {"Hit Dice", "Grp", "Base Attack/Grapple", "Full Attack"}
    block = from_fields(fields, "3.5e" if is_third else "pf1e")
    abilities, lore = _abilities(prose)
    specials = f"{labels.get('Special Attacks', '')} {labels.get('Special Actions', '')}"
    if breath := re.search(rf"\b(breath weapon) {BRACKET}", specials, re.I):
        on_card.append(Paragraph(sentence(breath[1]), sentence(breath[2])))
        for special in (paragraph for paragraph in block.paragraphs if paragraph.name == "Special"):
            special.text = re.sub(re.escape(breath[0]), sentence(breath[1]), special.text, flags=re.I)
    block.paragraphs += [*on_card, *abilities]
    block.asides.append(("Description", lore))
    return block


def _abilities(prose: list[Line]) -> tuple[list[Paragraph], str]:
    """The abilities, which are marked as in "Poison (Ex)", and the rest of the prose as one description."""
    named: list[tuple[str, list[str]]] = []
    lore: list[str] = []
    current = lore
    for line in prose:
        if found := ABILITY.match(line.text):
            current = [found[2]]
            named.append((found[1], current))
        elif line.heading or _AFTERWORD.match(line.text):
            current = lore
            current.append(line.text)
        else:
            current.append(line.text)
    return [Paragraph(name, unwrap(texts)) for name, texts in named], unwrap(lore)
