"""Finds the creatures and vehicles in parsed JSON or YAML, and tells each one's format by its keys."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from cardgen.core.record import Record
from cardgen.games.calidar.convert.common.model import CannotConvert, PendingBlock, StatBlock
from cardgen.games.calidar.convert.common.values import Data, dig, joined, listed, text_at, whole_number, words
from cardgen.games.calidar.convert.readers.apps import (
    critterdb,
    fifth_json,
    fivetools,
    fivetools_copy,
    fivetools_vehicle,
    foundry,
    foundry_vehicle,
    improved_initiative,
    open5e_fixtures,
    osr_json,
    pf2e,
    tetra_cube,
)
from cardgen.games.calidar.convert.readers.field_names import field_of
from cardgen.games.calidar.convert.readers.fields import CORE, from_fields
from cardgen.games.calidar.convert.readers.run_memory import RunMemory
from cardgen.games.calidar.convert.readers.text import shadowdark
from cardgen.read.spelling import quote

Reader = Callable[[Data], StatBlock]

# A new format is a test of its keys, and a mapping of them onto the neutral stat block. The first to match reads.
_FORMATS: list[tuple[Callable[[Data], bool], Reader]] = [
    (lambda item: foundry.is_record(item) and item.get("type") == "vehicle", foundry_vehicle.read),
    (pf2e.is_record, pf2e.read),
    (foundry.is_record, foundry.read),
    (fivetools_vehicle.is_record, fivetools_vehicle.read),
    (fivetools.is_record, fivetools.read),
    (tetra_cube.is_record, tetra_cube.read),
    (critterdb.is_record, critterdb.read),
    (improved_initiative.is_record, improved_initiative.read),
]
# These tests are looser, so they are tried only on an item that is already known to be a creature.
_DIALECTS: list[tuple[Callable[[Data], bool], Reader]] = [
    (lambda item: isinstance(item.get("hit_dice"), dict), osr_json.read_ose),
    (lambda item: "armorclass" in item and "hitdice" in item, osr_json.read_basic_fantasy),
    (shadowdark.is_record, shadowdark.read_record),
    (fifth_json.is_record, fifth_json.read),
]
_CONTAINERS = ("data", "stats", "statblock", "attributes", "system", "sheet")
# How far below the top of a file its creatures may lie.
_WRAPPERS = 4


class _Unknown(Record):
    """A creature in an unknown format, whose figures lie under `key` and not beside its name."""

    name: str
    key: str

    def refuse(self) -> StatBlock:
        cause = f"it is in a format that cardgen does not know, with its figures under {quote(self.key)}"
        raise CannotConvert(cause, "Move those beside its name, or copy its stat block as text.")


def read(documents: list[Any], memory: RunMemory) -> Iterator[PendingBlock]:
    found = ((item, document) for document in documents for item in _items(document, 0, memory))
    for number, (item, root) in enumerate(found, 1):
        place = "" if item is root and len(documents) == 1 else f"record {number}"
        if isinstance(item, _Unknown):
            yield PendingBlock(item.name, item.refuse, place=place)
        elif not isinstance(item, dict):
            yield PendingBlock("", _not_a_record, place=place)
        else:
            yield from _records(item, root, place, memory)
    for document in documents:
        _count_page(document, memory)


def _records(item: Data, root: Any, place: str, memory: RunMemory) -> Iterator[PendingBlock]:
    if open5e_fixtures.is_record(item):
        yield PendingBlock(_name(item), partial(open5e_fixtures.read, item, memory), place=place, builds_on_others=True)
    elif "_copy" in item or "_versions" in item or fivetools.is_record(item) or fivetools_vehicle.is_record(item):
        for name, resolve in fivetools_copy.forms(item, memory):
            yield PendingBlock(name, partial(_resolved, resolve, root), place=place, builds_on_others="_copy" in item)
    else:
        yield PendingBlock(_name(item), partial(_read, item, root), place=place)


def _count_page(document: Any, memory: RunMemory) -> None:
    """A page of Open5e's API says how long the whole listing is."""
    total = whole_number(dig(document, "count"))
    if total and isinstance(dig(document, "results"), list) and dig(document, "next", "previous"):
        memory.pages[total] += len(document["results"])
        memory.unfinished.setdefault(total, memory.source)


def _fields(item: Data) -> Data:
    """A database fixture keeps its record one level down."""
    return item["fields"] if isinstance(item.get("fields"), dict) else item


def _name(item: Data) -> str:
    named = (value for key, value in _fields(item).items() if field_of(key) == "name" and not _is_creature(value))
    return next(map(words, named), "")


def _is_creature(item: Any) -> bool:
    if not isinstance(item, dict):
        return False
    found = {field_of(key) for key in _fields(item)}
    if len(found.intersection(CORE)) > 1 or ("name" in found and ("_copy" in item or "keel" in found)):
        return True
    return any(recognises(item) for recognises, _ in _FORMATS)


def _items(value: Any, depth: int, memory: RunMemory) -> Iterator[Any]:
    """The creatures in a value. If a list holds any, all its items are given, so that broken ones are reported."""
    if _is_creature(value):
        yield value
    elif isinstance(value, list):
        value = [row for row in value if not open5e_fixtures.keep_part(row, memory)]
        if any(map(_is_creature, value)):
            yield from value
        elif depth < _WRAPPERS:
            for child in value:
                yield from _items(child, depth + 1, memory)
    elif isinstance(value, dict) and depth < _WRAPPERS:
        yield from _children(value, depth, memory)


def _children(parent: Data, depth: int, memory: RunMemory) -> Iterator[Any]:
    if creatures := improved_initiative.creatures_in(parent):
        yield from creatures
        return
    # Beside its monsters and vehicles, a 5etools file may hold objects that have hit points too.
    children = {key: parent[key] for key in ("monster", "vehicle") if key in parent} or parent
    nameless = [key for key, child in children.items() if _is_creature(child) and not _name(child)]
    name = dig(parent, "name", "Name", "title")
    if len(nameless) == 1 and (isinstance(name, str) or nameless[0].lower() in _CONTAINERS):
        yield _Unknown(words(name), nameless[0])
        return
    keyed = set(nameless)
    for key, child in children.items():
        yield from _items(child | {"name": key} if key in keyed else child, depth + 1, memory)


def _resolved(resolve: Callable[[], Data], root: Any) -> StatBlock:
    item = resolve()
    return _read(item, root, fivetools_vehicle.read if fivetools_vehicle.is_record(item) else fivetools.read)


def _read(item: Data, root: Any, reader: Reader | None = None) -> StatBlock:
    """Add what the file as a whole says of its lairs, authors and license."""
    record = _fields(item)
    reader = reader or next((reader for recognises, reader in (*_FORMATS, *_DIALECTS) if recognises(record)), None)
    block = reader(record) if reader else from_fields(record.items())
    block.paragraphs += fivetools.lair(item, root)
    books = [book for book in listed(dig(root, "_meta.sources")) if dig(book, "json") == item.get("source")]
    if books:
        title = joined(" by ", text_at(books[0], "full", "json"), text_at(books[0], "authors"))
        block.credit = block.credit.replace(text_at(item, "source"), title, 1)
    if root is not item:
        block.credit = joined(". ", block.credit, text_at(root, "_license", "_meta.license", "license", "credit"))
    return block


def _not_a_record() -> StatBlock:
    raise CannotConvert("this is not a stat block", "Remove it from the list.")
