"""A converted definition before it is written, and the fields that monsters and ships share."""

import re

from msgspec.structs import asdict

from cardgen.core.record import Mutable
from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.markup import one_line, plain
from cardgen.games.calidar.convert.common.model import (
    ACTION,
    BONUS_ACTION,
    TRAIT,
    CannotConvert,
    Pairs,
    Paragraph,
    StatBlock,
)
from cardgen.games.calidar.convert.common.names import NUMBER_OR_SIGN, clean_name, why_not_a_name
from cardgen.games.calidar.convert.common.values import joined
from cardgen.games.calidar.convert.definitions.defenses import as_effects
from cardgen.games.calidar.convert.definitions.yaml_lines import YamlField, YamlFields
from cardgen.read.spelling import quote

# The lengths that a definition allows. A name leaves room for a number, in case it is repeated.
_NAME_CHARS = 72
_HEADING_CHARS = 120
_CREDIT_CHARS = 600
_PLACEHOLDER = re.compile(
    r"\W*(?:to ?do|tb[adc]|fixme|x{3,}|n/?a|none|nil|nan|unknown|placeholder|source|credit)?\W*|(?:todo|fixme)\b.*",
    re.I,
)
_SECTIONS = (TRAIT, ACTION, BONUS_ACTION, "Reaction", "Legendary action", "Mythic action", "Lair action")


class NewDefinition(Mutable):
    kind: str
    name: str
    fields: YamlFields
    """All but the kind and the name, which may yet change to keep it unique."""
    asides: Pairs = []
    remarks: list[str] = []
    warnings: list[str] = []
    has_fixed_life: bool = False
    is_harmless: bool = False
    """Whether it is a monster with no rated attack."""
    dice_left_as_text: int = 0
    """How many of its reactions, legendary actions and the like deal damage."""


def check_lengths(block: StatBlock) -> None:
    """Refuse what is far too long for a stat block before any pattern is tried on it."""
    for name, text in asdict(block).items():
        if isinstance(text, str) and len(text) > (limits.TEXT_CHARS if name == "credit" else limits.FIGURE_CHARS):
            raise CannotConvert(f"its {name.replace('_', ' ')} runs to {len(text):,} characters", "Shorten it.")


def check_contents(block: StatBlock) -> None:
    name = clean_name(block.name)
    fault = why_not_a_name(name)
    if name and fault == NUMBER_OR_SIGN:
        # Only a field for the name can give one, and a ship may well be called 1812.
        block.warnings.append("its name is a number or a sign; check that the right column was taken")
    elif fault:
        cause = f"{'this ship' if block.vehicle else 'it'} has no name" + (
            f": {quote(block.name)} is {fault}" * bool(name)
        )
        raise CannotConvert(cause, "Put its name on a line of its own right above its figures, or in its Name column.")
    weapons = block.vehicle.weapons if block.vehicle else []
    paragraphs = [*block.paragraphs, *(Paragraph(weapon.name, weapon.text) for weapon in weapons)]
    if len(paragraphs) > limits.PARAGRAPHS:
        raise CannotConvert(f"it has {len(paragraphs):,} traits and actions", "Check where its stat block ends.")
    for paragraph in paragraphs:
        if len(paragraph.text) > limits.TEXT_CHARS or len(paragraph.name) > limits.FIGURE_CHARS:
            cause = f"{quote(paragraph.name or paragraph.text)} is over the limit of {limits.TEXT_CHARS:,} characters"
            raise CannotConvert(cause, "Shorten it, or split it into named parts.")


def new_definition(kind: str, block: StatBlock, fields: YamlFields, paragraphs: list[Paragraph]) -> NewDefinition:
    """A definition with the `fields` of its own kind, followed by its abilities and its credit."""
    name, credit, asides = clean_name(block.name), _credit(block), block.asides
    paragraphs = sorted(paragraphs, key=_reading_order)
    if len(credit) > _CREDIT_CHARS:
        credit, paragraphs = "", [*paragraphs, Paragraph("Credit", credit)]
    if len(name) > _NAME_CHARS:
        block.warnings.append("its name is too long for a card, and is cut short")
        name, asides = f"{name[: _NAME_CHARS - 1].rstrip()}…", [("Full name", name), *asides]
    fields = [*fields, YamlField("abilities", tuple(map(_ability_fields, paragraphs))), YamlField("credit", credit)]
    return NewDefinition(kind, name, fields, [aside for aside in asides if aside[1]], block.remarks, block.warnings)


def _credit(block: StatBlock) -> str:
    """The source's credit, without placeholders such as "TODO"."""
    parts = one_line(plain(block.credit)).split(", ")
    placeholders = [part for part in parts if part and _PLACEHOLDER.fullmatch(part)]
    if placeholders:
        block.remarks.append(f"The source's credit has the placeholder {quote(placeholders[0])}. Add the real one.")
    return ", ".join(part for part in parts if part not in placeholders)


def _reading_order(paragraph: Paragraph) -> int:
    """Multiattack comes first, next to the table of attacks. The sections follow in the order of the books."""
    name = paragraph.name.lower()
    if paragraph.is_multiattack or name == "attacks":
        return -1
    for at, section in enumerate(_SECTIONS):
        if name == f"{section.lower()}s":
            return 2 * at - 1
    return 2 * (_SECTIONS.index(paragraph.section) if paragraph.section in _SECTIONS else len(_SECTIONS))


def name_and_text(name: str, text: str, default: str) -> tuple[str, str]:
    """A paragraph's name and text. A name that is too long for a heading becomes the start of the text."""
    return (name or default, text) if len(name) <= _HEADING_CHARS else (default, joined(" ", name, text))


def _ability_fields(paragraph: Paragraph) -> YamlFields:
    prefix = "" if paragraph.section in (TRAIT, ACTION) else paragraph.section.replace("Legendary action", "Legendary")
    name, text = name_and_text(joined(": ", prefix, paragraph.name), paragraph.text, "Notes")
    effects, text = as_effects(name, text)
    return [YamlField("name", name), YamlField("text", text), *filter(None, [effects])]
