"""A field's value as the text of one cell: the way back from `notation.py`.

Each wording is read back before it is used, and gives way to a stricter one if it would be taken for something else.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cardgen.core.problems import Location
from cardgen.project.spreadsheets.cells import JUST_ONE, is_empty, read_cell
from cardgen.project.spreadsheets.field_roles import aside_field, choice_fields, damage_field, lead_field, prose_field
from cardgen.project.spreadsheets.grid import CellValue
from cardgen.project.spreadsheets.guarding import CLEARED, guarded
from cardgen.project.spreadsheets.notation import CellNotation, Tree
from cardgen.project.spreadsheets.plain import plain
from cardgen.project.spreadsheets.splitting import quoted
from cardgen.read.schema.rule import Rule
from cardgen.read.schema.scalars import Unreadable

# Each is stricter than the last.
_BARE, _NAMED, _QUOTED = range(3)


def cell_text(value: Tree, rule: Rule, notation: CellNotation) -> str:
    if value == "":
        return CLEARED
    for text in _wordings(value, rule, notation):
        for typed in (text, guarded(text)):
            if _reads_as(typed, value, rule, notation):
                return typed
    return guarded(value) if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _reads_as(text: str, value: Tree, rule: Rule, notation: CellNotation) -> bool:
    with suppress(Unreadable):
        cell = CellValue(text.strip())
        is_there = bool(cell.text) and not is_empty(cell, rule)
        return is_there and plain(read_cell(cell, rule, "", notation, Location("")), rule) == value
    return False


def _wordings(value: Tree, rule: Rule, notation: CellNotation) -> Iterator[str]:
    if isinstance(value, str):
        yield value
        if value == "1":
            yield JUST_ONE
    elif isinstance(value, dict):
        yield from (_fields(value, rule, strictness) for strictness in (_BARE, _QUOTED))
    elif rule.item.types == ["integer"]:
        yield " ".join(value)
    elif "list" in rule.item.types:
        yield from (_items(value, rule.item, strictness) for strictness in (_BARE, _QUOTED))
    else:
        joint = "\n" if "dict" in rule.item.types and prose_field(rule.item) else "; "
        wordings = [[_item(item, rule.item, strictness) for strictness in range(3)] for item in value]
        sound = (
            next((text for text in texts if _reads_as(guarded(text), [item], rule, notation)), texts[-1])
            for item, texts in zip(value, wordings, strict=True)
        )
        yield joint.join(texts[_BARE] for texts in wordings)
        yield joint.join(sound)
        yield joint.join(texts[_QUOTED] for texts in wordings)


def _items(items: list[Any], rule: Rule, strictness: int) -> str:
    return "; ".join(_item(item, rule, strictness) for item in items)


def _item(item: Any, rule: Rule, strictness: int) -> str:
    if isinstance(item, str):
        return _words(item, strictness)
    if isinstance(item, list):
        return f"({_items(item, rule.item, strictness)})"
    rest = dict(item)
    if (prose := prose_field(rule)) and lead_field(rule) in rest:
        name = quoted(rest[lead_field(rule)]) if strictness == _QUOTED else rest[lead_field(rule)]
        passage = f"{name}: {quoted(rest[prose]) if strictness else rest[prose]}" if prose in rest else str(name)
        if isinstance(group := rest.get(aside := aside_field(rule) or ""), dict):
            return f"{passage} ({aside}: {_fields(group, rule.fields[aside], strictness)})"
        return passage
    words = [_words(rest.pop(lead_field(rule)), strictness)] if lead_field(rule) in rest else []
    if words and "count" in rest and rule.fields["count"].types == ["integer"]:
        count = rest.pop("count")
        words.insert(0, count if words[0][:1].isalpha() else f"{count} ×")
    for name in list(rule.fields) if words and strictness == _BARE else ():
        terms = [rest[name]] if isinstance(rest.get(name), str) else rest.get(name)
        is_choice = isinstance(terms, list) and all(
            isinstance(term, str) and name in choice_fields(term, rule) for term in terms
        )
        if terms and (is_choice or (name == damage_field(rule) and rule.fields[name].form and "d" in terms[0][:4])):
            words += terms
            del rest[name]
    return " ".join([*words, *([f"({_fields(rest, rule, strictness)})"] if rest else [])])


def _fields(fields: dict[str, Any], rule: Rule, strictness: int) -> str:
    parts = []
    for name, value in fields.items():
        field = rule.fields.get(name) or rule.other_fields
        assert field
        label = name.replace("_", " ") if name in rule.fields else _words(name, strictness)
        if isinstance(value, dict):
            parts.append(f"{label}: ({_fields(value, field, strictness)})")
        elif isinstance(value, list) and not all(isinstance(item, str) for item in value):
            parts.append(f"{label}: ({_items(value, field.item, strictness)})")
        elif isinstance(value, list):
            parts.append(f"{label}: {', '.join(_words(item, strictness) for item in value)}")
        elif value == "yes" and field.types == ["boolean"]:
            parts.append(label)
        else:
            needs_quotes = strictness and field.types == ["string"] and any(mark in value for mark in ";,()\n")
            parts.append(f"{label}: {quoted(value) if needs_quotes else _words(value, strictness)}")
    return "; ".join(parts)


def _words(text: str, strictness: int) -> str:
    return quoted(text) if strictness == _QUOTED and not text.isdigit() else text
