"""The one conversion: a neutral stat block to a monster definition, with a comment for every guess."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardgen.convert import figures, limits, looks
from cardgen.convert.attacks import split_actions
from cardgen.convert.markup import one_line, plain, tidy
from cardgen.convert.model import ACTION, TRAIT, Attack, Paragraph, StatBlock, Unreadable
from cardgen.convert.routines import read_routine
from cardgen.convert.values import joined
from cardgen.convert.yaml_lines import Field, Fields
from cardgen.definitions.spelling import quote, sentence

# What a definition's fields hold, less room in a name for a number that tells it from its twins.
_NAME_CHARS = 72
_SUBTITLE_CHARS = 100
_HEADING_CHARS = 120
_CREDIT_CHARS = 600
_PLACEHOLDER = re.compile(
    r"\W*(?:to ?do|tb[adc]|fixme|x{3,}|n/?a|none|nil|nan|unknown|placeholder|source|credit)?\W*|(?:todo|fixme)\b.*",
    re.I,
)
_SECTIONS = (TRAIT, ACTION, "Bonus action", "Reaction", "Legendary action", "Mythic action", "Lair action")


@dataclass
class Monster:
    name: str
    fields: Fields
    """All but the name, which may yet change to keep it unique."""
    remarks: list[str] = field(default_factory=list)
    asides: list[tuple[str, str]] = field(default_factory=list)
    has_fixed_life: bool = False


def check_lengths(block: StatBlock) -> None:
    """Refuse what is far too long for a stat block before any pattern is tried on it."""
    for name, text in vars(block).items():
        if isinstance(text, str) and len(text) > (limits.TEXT_CHARS if name == "credit" else limits.FIGURE_CHARS):
            raise Unreadable(f"its {name.replace('_', ' ')} runs to {len(text):,} characters", "Shorten it.")


def define(block: StatBlock, fly: figures.Figure | None, conversion: Mapping[str, Any]) -> Monster:
    """`conversion` is that part of the rule tables. Doubts are added to the block's warnings."""
    name = clean_name(block.name)
    if not name:
        raise Unreadable("it has no name", "Give it one: a heading above the figures, or a name field.")
    _check_paragraphs(block.paragraphs)
    life, hit_dice = figures.life_points(block)
    armor = figures.armor_class(block, conversion["descending_ac_base"])
    size = looks.choose_size(block, hit_dice, life.value, conversion["large_hit_dice"])
    body = looks.choose_body(block, flies=bool(fly))
    flight = looks.choose_flight(block, body.value) if fly else looks.Choice("none", "the source has no flying speed")
    choices = {"size": size, "flight": flight, "body": body, "color": looks.choose_color(block)}
    source = {"life_points": life, "ac": armor, "fly": fly}
    attacks, paragraphs = _attacks_and_paragraphs(block)
    credit = _credit(block)
    if len(credit) > _CREDIT_CHARS:
        credit, paragraphs = "", [*paragraphs, Paragraph("Credit", credit)]
    subtitle = _subtitle(block)
    fields = [
        Field("subtitle", subtitle),
        *(Field(key, choice.value, choice.reason) for key, choice in choices.items() if choice),
        Field("flock", looks.is_flock(block), "a guess: its life points already count the whole swarm"),
        Field(
            "source",
            [
                Field("system", block.system, "a guess from the source's labels" if block.system_is_guess else ""),
                *(Field(key, figure.value, figure.working) for key, figure in source.items() if figure),
            ],
        ),
        Field("attacks", tuple(map(_attack_fields, attacks))),
        Field("abilities", tuple(map(_ability_fields, paragraphs))),
        Field("credit", credit),
    ]
    asides = [("Speed", "" if fly and block.speed in fly.working else block.speed), ("Hit points", block.hit_points)]
    asides += [("Type", "" if subtitle else block.creature_type), *block.asides]
    if len(name) > _NAME_CHARS:
        block.warnings.append("its name is too long for a card, and is cut short")
        name, asides = f"{name[: _NAME_CHARS - 1].rstrip()}…", [("Full name", name), *asides]
    remarks = [*(f"Check: {warning}." for warning in block.warnings), *block.remarks]
    return Monster(name, fields, remarks, [(label, text) for label, text in asides if text], hit_dice is None)


def clean_name(text: str) -> str:
    """Old-school books star a name for special abilities, and some set it in capitals."""
    name = one_line(plain(text[: limits.FIGURE_CHARS]).replace("*", ""))
    if name.isupper() and len(name) > 2:
        return re.sub(r"(?<![\w'’])\w", lambda initial: initial[0].upper(), name.lower())
    return name


def _check_paragraphs(paragraphs: list[Paragraph]) -> None:
    if len(paragraphs) > limits.PARAGRAPHS:
        raise Unreadable(f"it has {len(paragraphs):,} traits and actions", "Check where its stat block ends.")
    for paragraph in paragraphs:
        if len(paragraph.text) > limits.TEXT_CHARS or len(paragraph.name) > limits.FIGURE_CHARS:
            cause = f"{quote(paragraph.name or paragraph.text)} is over the limit of {limits.TEXT_CHARS:,} characters"
            raise Unreadable(cause, "Shorten it, or split it into named parts.")


def _credit(block: StatBlock) -> str:
    """A placeholder must not print, but a license beside it may."""
    parts = one_line(plain(block.credit)).split(", ")
    placeholders = [part for part in parts if part and _PLACEHOLDER.fullmatch(part)]
    if placeholders:
        block.remarks.append(f"The source's credit has the placeholder {quote(placeholders[0])}. Add the real one.")
    return ", ".join(part for part in parts if part not in placeholders)


def _subtitle(block: StatBlock) -> str:
    kind = one_line(block.creature_type)
    size = block.size if len(block.size) > 2 else ""
    subtitle = sentence(
        joined(" ", size, re.sub(r"Tiny|(\w+)", lambda word: word[1].lower() if word[1] else word[0], kind))
    )
    return subtitle if kind and len(subtitle) <= _SUBTITLE_CHARS else ""


def _attacks_and_paragraphs(block: StatBlock) -> tuple[list[Attack], list[Paragraph]]:
    listed, routine = read_routine(block.routine, block.damage)
    described, paragraphs = split_actions(
        [Paragraph(one_line(p.name), tidy(p.text), p.section) for p in block.paragraphs]
    )
    if re.search(r"\b(?:form|only|while|as)\b", block.speed):
        paragraphs.insert(0, Paragraph("Speed", block.speed))
    if re.search(r"\(m\)|\(s\)", block.armor):
        weapons = "magical" if "(m)" in block.armor else "silver or magical"
        paragraphs.insert(0, Paragraph("Immune", f"Only {weapons} weapons harm it."))
    return [*block.attacks, *listed, *described], [*routine, *sorted(paragraphs, key=_reading_order)]


def _reading_order(paragraph: Paragraph) -> int:
    """Multiattack first, next to the attack table; then the sections as books have them."""
    name = paragraph.name.lower()
    if name.startswith("multiattack"):
        return -1
    for at, section in enumerate(_SECTIONS):
        if name == f"{section.lower()}s":
            return 2 * at - 1
    return 2 * (_SECTIONS.index(paragraph.section) if paragraph.section in _SECTIONS else len(_SECTIONS))


def _heading(name: str, text: str, default: str) -> tuple[str, str]:
    """A name too long to be one is the start of the text."""
    return (name or default, text) if len(name) <= _HEADING_CHARS else (default, joined(" ", name, text))


def _attack_fields(attack: Attack) -> Fields:
    name, notes = _heading(attack.name, attack.notes, "Attack")
    return [
        Field("name", name, attack.comment),
        Field("damage", attack.damage),
        Field("count", attack.count if attack.count > 1 else ""),
        Field("notes", notes),
    ]


def _ability_fields(paragraph: Paragraph) -> Fields:
    prefix = "" if paragraph.section in (TRAIT, ACTION) else paragraph.section.replace("Legendary action", "Legendary")
    name, text = _heading(joined(": ", prefix, paragraph.name), paragraph.text, "Notes")
    return [Field("name", name), Field("text", text)]
