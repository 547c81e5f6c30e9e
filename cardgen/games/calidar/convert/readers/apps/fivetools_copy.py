"""5etools records that are another record with changes: a `_copy`, and each of a record's `_versions`."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from cardgen.games.calidar.convert.common.model import CannotConvert
from cardgen.games.calidar.convert.common.values import Data, dig, listed, text_at, words
from cardgen.games.calidar.convert.readers.apps.fivetools_mods import EXPORT_ADVICE, modified
from cardgen.games.calidar.convert.readers.run_memory import RunMemory
from cardgen.read.spelling import quote

_NOT_INHERITED = ("page", "srd", "basicRules", "otherSources", "reprintedAs", "_versions")
_LONGEST_CHAIN = 10
_MOST_VERSIONS = 100


def forms(record: Data, memory: RunMemory) -> Iterator[tuple[str, Callable[[], Data]]]:
    """The name of the record and of each version of it, with a function that gives that one's fields."""
    memory.fivetools.setdefault(_key(record), record)
    yield text_at(record, "name"), partial(_resolved, record, memory)
    for version in listed(record.get("_versions")):
        template = dig(version, "_abstract", "_template")
        ways = listed(dig(version, "_implementations")) if template else [version]
        for way in ways[:_MOST_VERSIONS]:
            name = text_at(way, "name") or _filled(text_at(template, "name"), way)
            yield name, partial(_version, record, template, way, memory)
        if len(ways) > _MOST_VERSIONS:
            memory.warn(f"only the first {_MOST_VERSIONS} versions of {quote(text_at(record, 'name'))} are read", "")


def _key(record: Any) -> tuple[str, str]:
    return text_at(record, "name").lower(), text_at(record, "source").lower()


def _resolved(record: Data, memory: RunMemory, depth: int = 0) -> Data:
    if not (copy := record.get("_copy")):
        return {key: value for key, value in record.items() if key != "_versions"}
    original = f"{quote(text_at(copy, 'name'))} from {text_at(copy, 'source')}"
    if _key(copy) not in memory.fivetools:
        raise CannotConvert(f"it is a copy of {original}, which is in none of these files", "Name that file too.")
    if depth > _LONGEST_CHAIN:
        raise CannotConvert(f"it is a copy of {original}, and the copies lead in a circle", EXPORT_ADVICE)
    return _derived(_resolved(memory.fivetools[_key(copy)], memory, depth + 1), record, copy)


def _version(record: Data, template: Data | None, way: Data, memory: RunMemory) -> Data:
    version = (_filled(template, way) if template else {}) | way
    return _derived(_resolved(record, memory), version, version)


def _derived(base: Data, own: Data, changes: Data) -> Data:
    if dig(changes, "_templates", "_trait"):
        raise CannotConvert("it applies a 5etools template, which cardgen cannot do", EXPORT_ADVICE)
    merged = {key: value for key, value in base.items() if key not in _NOT_INHERITED}
    merged = modified(merged | {key: value for key, value in own.items() if key[:1] != "_"}, changes.get("_mod") or {})
    if re.search(r"<\$\w+\$>", json.dumps(merged)):
        raise CannotConvert("its text has 5etools variables, which cardgen cannot fill in", EXPORT_ADVICE)
    return merged


def _filled(value: Any, way: Any) -> Any:
    """A template with each {{variable}} of one implementation filled in."""
    if isinstance(value, dict):
        return {key: _filled(item, way) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, way) for item in value]
    if not isinstance(value, str):
        return value
    variables = dig(way, "_variables") or {}
    return re.sub(r"\{\{(\w+)\}\}", lambda found: words(variables.get(found[1], found[0]))[:1000], value)
