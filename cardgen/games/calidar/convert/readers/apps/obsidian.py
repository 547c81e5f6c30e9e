"""Obsidian notes for the Fantasy Statblocks plugin."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial

from cardgen.games.calidar.convert.common.markup import one_line
from cardgen.games.calidar.convert.common.model import ACTION, CannotConvert, Paragraph, PendingBlock, StatBlock
from cardgen.games.calidar.convert.common.values import Data, bracketed, listed, text_at, words
from cardgen.games.calidar.convert.readers.apps.obsidian_bases import BASES, extended
from cardgen.games.calidar.convert.readers.field_names import field_of
from cardgen.games.calidar.convert.readers.fields import from_fields
from cardgen.games.calidar.convert.readers.json_and_yaml import load_yaml
from cardgen.games.calidar.convert.readers.run_memory import RunMemory
from cardgen.read.spelling import quote

_FENCE = re.compile(r"^(?P<quote>[> \t]{0,12})(?:```|~~~)[`~]{0,3} ?(?P<language>\w*)[ \t]*$", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n(.*?\n)---[ \t]*(?:\n|$)", re.DOTALL)
_UNQUOTED = re.compile(r"""^([ -]{0,20}[\w+-]{1,40}: ++)([^\s"'|>{\[].*)$""", re.MULTILINE)


def recognises(text: str) -> bool:
    if "statblock" in text and any(fence["language"] == "statblock" for fence in _FENCE.finditer(text)):
        return True
    front = _FRONT_MATTER.match(text)
    return bool(front and re.search(r"""^ {0,8}["']?statblock["']?: *["']?true""", front[1], re.MULTILINE | re.I))


def has_body(text: str) -> bool:
    """Whether this is Markdown under some fields, rather than YAML throughout."""
    return bool(re.search(r"^[>\- ]{0,6}\*\*\w", text, re.MULTILINE))


def read(text: str, memory: RunMemory) -> Iterator[PendingBlock]:
    front = _FRONT_MATTER.match(text)
    blocks: list[tuple[int, str]] = []
    prose, at, line, counted_to = [], front.end() if front else 0, 1, 0
    fences = _FENCE.finditer(text)
    for opening in fences:
        if opening["language"] == "statblock":
            closing = next(fences, None)
            body = text[opening.end() + 1 : closing.start() if closing else len(text)]
            line, counted_to = line + text.count("\n", counted_to, opening.start()), opening.start()
            blocks.append((line, re.sub(r"(?m)^(?:> ?)+", "", body) if ">" in opening["quote"] else body))
            prose.append(text[at : opening.start()])
            at = closing.end() if closing else len(text)
    note = "\n".join([*prose, text[at:]]).strip() if len(blocks) <= 1 else ""
    shared = front[1] if front and len(blocks) <= 1 else ""
    for line, body in blocks or [(1, shared)]:
        names = (re.search(rf"^ {{0,4}}{key}: *(.*)", f"{body}\n{shared}", re.MULTILINE) for key in ("name", *BASES))
        name = next((found[1].strip("\"' ") for found in names if found), "")
        own = partial(_own_fields, body, line, shared)
        builds = bool(re.search(rf"^ {{0,4}}(?:{'|'.join(BASES)}):", f"{body}\n{shared}", re.MULTILINE))
        if re.search(r"^ {0,4}name:", f"{body}\n{shared}", re.MULTILINE):
            memory.notes.setdefault(name.lower(), own)
        yield PendingBlock(name, partial(_block, own, note, memory), line, builds_on_others=builds)


def _load(body: str, line: int) -> Data:
    """Notes are typed by hand, so text with a colon or a # in it often lacks its quotes."""

    def quote(field: re.Match[str]) -> str:
        is_text = field[1].strip(" -:") in ("name", "desc") and " #" in field[2]
        needs_quotes = is_text or ": " in field[2] or field[2][0] in "*`@%&!" or field[2].strip() == "-"
        return field[1] + json.dumps(field[2].strip(), ensure_ascii=False) if needs_quotes else field[0]

    body = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), body)
    mended = _UNQUOTED.sub(quote, body)
    for attempt in (mended, body) if " #" in body else (body, mended):
        try:
            documents = load_yaml(attempt)
        except CannotConvert as error:
            failure = CannotConvert(error.cause, error.fix, line + (error.line or 0))
        else:
            if documents and isinstance(documents[0], dict):
                return documents[0]
            failure = CannotConvert("its statblock has no fields", "Write each as name: value.")
    raise failure


def _own_fields(body: str, line: int, front_matter: str) -> Data:
    fields = _load(body, line)
    if front_matter and not any(field_of(key) == "armor" for key in fields):
        fields = _load(front_matter, 1) | fields
    return fields


def _block(own: Callable[[], Data], note: str, memory: RunMemory) -> StatBlock:
    fields, missing = extended(own, memory)
    if missing and not any(field_of(key) == "armor" for key in fields):
        raise CannotConvert(
            f"it takes its figures from {quote(missing[0])} in the plugin's bestiary, which is in none of these notes",
            "Name that creature's note too, or write its ac, hit_dice and speed into this one.",
        )
    layout = text_at(fields, "layout").lower()
    if "pathfinder" in layout or "pf2" in layout:
        raise CannotConvert("cardgen cannot read the Pathfinder layouts", "Export the creature from Foundry instead.")
    scores = listed(fields.get("stats"))
    spells = [words(item) for item in listed(fields.pop("spells", None))]
    fields["type"] = bracketed(text_at(fields, "type"), words(fields.pop("subtype", "")) if fields.get("type") else "")
    if len(scores) == 6:
        fields.setdefault("constitution", scores[2])
    block = from_fields(
        sorted(fields.items(), key=lambda field: field[0] != "name"), "osr" if "bfrpg" in layout else ""
    )
    block.basic_fantasy = "bfrpg" in layout
    if spells:
        block.paragraphs.append(Paragraph("Spellcasting", "\n".join(map(one_line, spells))))
    if block.old_school:
        _use_listed_attacks(block)
    for base in (base for base in missing if base != block.name):
        block.warnings.append(f"whatever it takes from {quote(base)} in the plugin's bestiary is missing")
    if note:
        block.asides.append(("The note's text", note))
    return block


def _use_listed_attacks(block: StatBlock) -> None:
    """Old-school layouts list each attack again for the dice roller, which names those the attack line does not."""
    rolls = [p for p in block.paragraphs if p.section == ACTION and re.match(r"d20 to hit\b", p.text, re.I)]
    block.paragraphs = [paragraph for paragraph in block.paragraphs if paragraph not in rolls]
    listed_attacks = ", ".join(f"{roll.name} ({roll.text[len('d20 to hit') :].strip(', ')})" for roll in rolls)
    if block.routine.strip("-– ") or block.damage.strip("-– "):
        block.asides.append(("Actions", listed_attacks))
    else:
        block.routine = listed_attacks
