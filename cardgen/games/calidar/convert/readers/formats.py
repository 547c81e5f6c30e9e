"""Recognises a file's format by its content, and hands it to the reader for that format."""

import re
import unicodedata
from collections.abc import Iterator

from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.model import CannotConvert, PendingBlock, Unrecognised
from cardgen.games.calidar.convert.readers.apps import app_formats, fight_club, obsidian
from cardgen.games.calidar.convert.readers.json_and_yaml import load_json, load_yaml
from cardgen.games.calidar.convert.readers.layout.inline_figures import FOREIGN_ARMOR, NOT_ENGLISH
from cardgen.games.calidar.convert.readers.run_memory import RunMemory
from cardgen.games.calidar.convert.readers.tables import table
from cardgen.games.calidar.convert.readers.text import text_formats
from cardgen.read.text import decode

_JSON_START = re.compile(r'(?:\s|//[^\n]*+)*+(?:\{\s*+(?:["}\']|//|\w+:)|\[\s*+(?:[{\]"]|\[\s*+[\[{]|//|$))')
_FENCE = re.compile(r"\s*+```(?!statblock)\w* *\n")
_FULL_WIDTH = re.compile("[０-９Ａ-Ｚａ-ｚ]+")
_YAML_NAME = re.compile(r"^[ -]{0,8}name: ", re.MULTILINE)
_YAML_FIGURE = re.compile(r"^[ -]{0,12}(?:ac|armor_class|hp|hit_points|hit_dice):", re.MULTILINE)
_OTHER_FILES = {
    b"%PDF": ("a PDF", "Copy the stat blocks' text into a text file, and use that."),
    b"\xd0\xcf\x11\xe0": ("an old or password-protected Office file", "Save it as .xlsx, .csv or plain text."),
    b"\x1f\x8b": ("a compressed file", "Unpack it first."),
    b"{\\rtf": ("a rich-text file", "Save it as plain text."),
}


def read_records(data: bytes, memory: RunMemory) -> Iterator[PendingBlock]:
    for signature, (kind, fix) in _OTHER_FILES.items():
        if data.startswith(signature):
            raise Unrecognised(f"this is {kind}, which cardgen cannot read", fix)
    is_workbook = data.startswith(b"PK\x03\x04")
    text = "" if is_workbook else decode(data)
    kept = memory.fixture_models.total()
    records = table.read_sheets(data, memory.source) if is_workbook else _read_text(text, memory)
    if first := next(records, None):
        yield first
        yield from records
    elif memory.fixture_models.total() == kept:
        raise _nothing_found(text[:200_000])


def _nothing_found(text: str) -> Unrecognised:
    has_english = re.search(r"\b(?:the|and|with|damage|armou?r|speed|name|hit)\b", text, re.I)
    looks_foreign = not text.isascii() or re.search(r"\b(?:CA|RK|KP):? \d", text)
    if FOREIGN_ARMOR.search(text) or (re.search(r"\d[dDwWkк]\d", text) and looks_foreign and not has_english):
        return Unrecognised(*NOT_ENGLISH)
    needs = "A stat block needs a name, an armor class, hit dice or hit points, and a speed, labelled in English."
    if _JSON_START.match(text):
        return Unrecognised("found no stat block here: this JSON is in no format that cardgen knows", needs)
    return Unrecognised("found no stat block here", f"{needs} A table needs a header row, such as Name, AC, HP, Speed.")


def _read_text(text: str, memory: RunMemory) -> Iterator[PendingBlock]:
    if not text or text.isspace():
        raise Unrecognised("this is empty", "Check that the file was saved.")
    if "\x00" in text[:2000]:
        raise Unrecognised("this is not text or an .xlsx workbook", "Export it as JSON, CSV or plain text.")
    if fenced := _FENCE.match(text):
        # As copied from a chat or a forum. The empty line keeps line numbers true.
        text = "\n" * fenced[0].count("\n") + text[fenced.end() :].rstrip().removesuffix("```")
    text = _FULL_WIDTH.sub(lambda letters: unicodedata.normalize("NFKC", letters[0]), text)
    if _JSON_START.match(text):
        return app_formats.read(load_json(text), memory)
    if fight_club.recognises(text):
        return fight_club.read(text)
    if text.count("\n") > limits.LINES:
        raise CannotConvert(f"over the limit of {limits.LINES:,} lines", "Split it into several files.")
    if obsidian.recognises(text):
        return obsidian.read(text, memory)
    if re.search(r"^kind: (?:monster|ship)\b", text, re.MULTILINE):
        raise Unrecognised("this is a cardgen definition already", "Put it in your project's folder, to print it.")
    if _YAML_NAME.search(text) and _YAML_FIGURE.search(text) and not obsidian.has_body(text):
        return app_formats.read(load_yaml(text), memory)
    if separator := table.find_separator(text):
        return table.read_csv(text, separator, memory.source)
    return text_formats.read(text)
