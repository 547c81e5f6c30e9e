"""Finds the creatures in parsed JSON or YAML, and tells each one's format by its keys."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from cardgen.convert.model import Record, StatBlock, Unreadable
from cardgen.convert.readers import fifth_json, fivetools, foundry, osr_json, pf2e
from cardgen.convert.readers.fields import CORE, field_of, from_fields
from cardgen.convert.readers.fivetools_copy import Bestiary
from cardgen.convert.values import Data, dig, joined, listed, text_at, words

# How far below the top of a file its creatures may lie.
_WRAPPERS = 4


def read(documents: list[Any], bestiary: Bestiary) -> Iterator[Record]:
    found = ((item, document) for document in documents for item in _items(document, 0))
    for number, (item, root) in enumerate(found, 1):
        place = "" if item is root and len(documents) == 1 else f"record {number}"
        if not isinstance(item, dict):
            yield Record("", _not_a_record, place=place)
            continue
        name = next((words(value) for key, value in _fields(item).items() if field_of(key) == "name"), "")
        reader = _reader(item, bestiary)
        yield Record(name, partial(_credited, reader, item, root), place=place, is_copy="_copy" in item)


def _fields(item: Data) -> Data:
    """A database fixture keeps its record one level down."""
    return item["fields"] if isinstance(item.get("fields"), dict) else item


def _is_creature(item: Any) -> bool:
    if not isinstance(item, dict):
        return False
    if isinstance(dig(item, "system.attributes", "data.attributes"), dict):
        return "items" in item or item.get("type") in ("npc", "character")
    found = {field_of(key) for key in _fields(item)}
    figures = len(found.intersection(CORE))
    return figures > 1 or ("name" in found and "_copy" in item)


def _items(value: Any, depth: int) -> Iterator[Any]:
    """All of a list that holds any creature, so that its broken records are reported too."""
    if _is_creature(value):
        yield value
    elif isinstance(value, list) and any(map(_is_creature, value)):
        yield from value
    elif isinstance(value, list) and depth < _WRAPPERS:
        for child in value:
            yield from _items(child, depth + 1)
    elif isinstance(value, dict) and depth < _WRAPPERS:
        # Beside its monsters, a 5etools file may hold vehicles and objects that have hit points too.
        for key, child in ({"monster": value["monster"]} if "monster" in value else value).items():
            if _is_creature(child) and not any(field_of(label) == "name" for label in _fields(child)):
                child = {"name": key, **child}
            yield from _items(child, depth + 1)


def _reader(item: Data, bestiary: Bestiary) -> Callable[[Data], StatBlock]:
    if attributes := dig(item, "system.attributes", "data.attributes"):
        is_pathfinder = dig(item, "system.saves.fortitude", "data.saves.fortitude") or "otherSpeeds" in words(
            list(dig(attributes, "speed") or ())
        )
        return pf2e.read if is_pathfinder else foundry.read
    if "_copy" in item or (isinstance(item.get("hp"), dict) and "ac" in item):
        bestiary.add(item)
        return lambda record: fivetools.read(bestiary.resolved(record))
    if isinstance(item.get("hit_dice"), dict):
        return osr_json.read_ose
    if "armorclass" in item and "hitdice" in item:
        return osr_json.read_basic_fantasy
    if _fields(item).keys() & {"index", "slug", "key", "challenge_rating", "hit_points_roll", "speed_json"}:
        return lambda record: fifth_json.read(_fields(record))
    return lambda record: from_fields(_fields(record).items())


def _credited(reader: Callable[[Data], StatBlock], item: Data, root: Any) -> StatBlock:
    """Add what the file as a whole says of its lairs, authors and license."""
    block = reader(item)
    block.paragraphs += fivetools.lair(item, root)
    books = [book for book in listed(dig(root, "_meta.sources")) if dig(book, "json") == item.get("source")]
    if books:
        title = joined(" by ", text_at(books[0], "full", "json"), text_at(books[0], "authors"))
        block.credit = block.credit.replace(text_at(item, "source"), title, 1)
    if root is not item:
        block.credit = joined(". ", block.credit, text_at(root, "_license", "_meta.license", "license", "credit"))
    return block


def _not_a_record() -> StatBlock:
    raise Unreadable("this is not a stat block", "Remove it from the list.")
