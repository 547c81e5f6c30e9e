"""The XML compendiums of Fight Club 5e and Game Master 5e."""

import io
import re
from collections.abc import Iterator
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from cardgen.core.files import MEGABYTE
from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.model import CannotConvert, PendingBlock, StatBlock, Unrecognised
from cardgen.games.calidar.convert.common.values import Data, recharge
from cardgen.games.calidar.convert.readers.apps.fivetools import SIZES
from cardgen.games.calidar.convert.readers.fields import from_fields
from cardgen.read.spelling import quote

_START = re.compile(r"\s*+(?:<\?xml|(?:<!--.{0,2000}?-->\s*+)*+<(?:!DOCTYPE )?(?:compendium|monster)\b)", re.DOTALL)
_ROOTS = ("compendium", "monster", "campaign", "data")
_SECTIONS = {"trait": "traits", "action": "actions", "reaction": "reactions", "legendary": "legendary actions"}
_RESTS = {"SHORT": "Recharges after a short or long rest", "LONG": "Recharges after a long rest"}
_SOURCE = re.compile(r"^Source:\s*(.+)", re.MULTILINE)


def recognises(text: str) -> bool:
    return bool(_START.match(text))


def read(text: str) -> Iterator[PendingBlock]:
    if len(text) > limits.XML_BYTES:
        cause = f"this is over the limit of {limits.XML_BYTES // MEGABYTE} MB for XML"
        raise CannotConvert(cause, "Split it, or export only its monsters.")
    try:
        for number, fields in enumerate(_monsters(text), 1):
            yield PendingBlock(dict(fields).get("name", ""), partial(_block, fields), place=f"record {number}")
    except DefusedXmlException:
        raise CannotConvert("this XML defines entities, which cardgen never expands", "Remove its DOCTYPE.") from None
    except ParseError as error:
        cause = f"this is not valid XML: {str(error).partition(':')[0]} at column {error.position[1] + 1}"
        fix = "Mend the tags there, and write & as &amp;. If the file is cut short, export it again."
        raise CannotConvert(cause, fix, error.position[0] + text[: text.index("<")].count("\n")) from None


def _monsters(text: str) -> Iterator[list[tuple[str, Any]]]:
    depth = 0
    for count, (event, element) in enumerate(iterparse(io.StringIO(text.lstrip()), events=("start", "end"))):
        if not count and element.tag not in _ROOTS:
            cause = f"this XML, of {quote(element.tag)}, is in no format that cardgen knows"
            raise Unrecognised(cause, "Of XML, it reads only Fight Club's compendiums.")
        depth += 1 if event == "start" else -1
        if depth > limits.NESTING or count > 2 * limits.XML_ELEMENTS:
            cause = f"over the limit of {limits.XML_ELEMENTS:,} elements, or of {limits.NESTING} levels"
            raise CannotConvert(cause, "Split it, or export only its monsters.")
        if event == "end" and element.tag in ("monster", "npc") and len(element):
            yield [_field(child) for child in element]
        if event == "end" and depth == 1 and element.tag not in _SECTIONS and len(element):
            element.clear()


def _field(element: Element) -> tuple[str, Any]:
    if element.tag not in _SECTIONS:
        return element.tag, _words(element)
    name, limit = _words(element.find("name")), _words(element.find("recharge")).upper()
    entry: Data = {"name": name, "desc": "\n".join(map(_words, element.findall("text")))}
    if limit and "(" not in name:
        entry["limit"] = _RESTS.get(limit) or (recharge(limit[1:]) if limit[0] == "D" else limit.title())
    # "Bite|5|2d8+3" is for the app's dice, and counts only where the text has none.
    if element.tag == "action" and len(rolls := _words(element.find("attack")).split("|")) == 3:
        entry |= {"attack_bonus": rolls[1].strip(), "damage_dice": rolls[2]}
    if name.endswith(" (Bonus Action)"):
        return "bonus actions", [entry | {"name": name.removesuffix(" (Bonus Action)")}]
    if name == "Source":
        return "source", entry["desc"]
    if element.tag == "legendary" and element.get("category") == "lair":
        return "lair actions", [entry]
    is_intro = element.tag == "legendary" and (not name or name.lower().startswith("legendary actions"))
    return (
        ("traits", [entry | {"name": name or "Legendary actions"}]) if is_intro else (_SECTIONS[element.tag], [entry])
    )


def _words(element: Element | None) -> str:
    return "" if element is None else " ".join(element.itertext()).strip()


def _block(fields: list[tuple[str, Any]]) -> StatBlock:
    pairs = [(label, SIZES.get(value, value) if label == "size" else value) for label, value in fields]
    pairs += [("source", source) for source in _SOURCE.findall(dict(fields).get("description", ""))[:1]]
    return from_fields(pairs, "5e")
