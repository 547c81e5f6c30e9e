"""5etools records that are another record with changes: `_copy` and its `_mod`."""

import json
import re
from typing import Any

from cardgen.convert import limits
from cardgen.convert.model import Unreadable
from cardgen.convert.values import Data, dig, listed, text_at
from cardgen.definitions.spelling import quote

_TEXT_FIELDS = ("trait", "action", "bonus", "reaction", "legendary", "mythic", "variant", "spellcasting")
_NOT_INHERITED = ("page", "srd", "basicRules", "otherSources", "reprintedAs")
_EXPORT_ADVICE = "Download this creature's own JSON from 5etools, which has the changes applied."
_LONGEST_CHAIN = 10
_MOST_CHANGES = 100


class Bestiary:
    """Every 5etools record met so far."""

    def __init__(self) -> None:
        self._records: dict[tuple[str, str], Data] = {}

    def add(self, record: Data) -> None:
        self._records.setdefault(_key(record), record)

    def resolved(self, record: Data, depth: int = 0) -> Data:
        if not (copy := record.get("_copy")):
            return record
        original = f"{quote(text_at(copy, 'name'))} from {text_at(copy, 'source')}"
        if _key(copy) not in self._records:
            raise Unreadable(f"it is a copy of {original}, which is in none of these files", "Name that file too.")
        if depth > _LONGEST_CHAIN:
            raise Unreadable(f"it is a copy of {original}, and the copies lead in a circle", _EXPORT_ADVICE)
        if dig(copy, "_templates", "_trait"):
            raise Unreadable("it applies a 5etools template, which convert cannot do", _EXPORT_ADVICE)
        base = self.resolved(self._records[_key(copy)], depth + 1)
        merged = {key: value for key, value in base.items() if key not in _NOT_INHERITED} | record
        del merged["_copy"]
        changes = [(key, change) for key, some in (copy.get("_mod") or {}).items() for change in listed(some)]
        if len(changes) > _MOST_CHANGES:
            raise Unreadable(f"it makes over {_MOST_CHANGES} changes to {original}", _EXPORT_ADVICE)
        for target, change in changes:
            for key in _TEXT_FIELDS if target == "*" else [target]:
                merged[key] = _changed(merged.get(key), change)
        if re.search(r"<\$\w+\$>", json.dumps(merged)):
            raise Unreadable("its text has 5etools variables, which convert cannot fill in", _EXPORT_ADVICE)
        return merged


def _key(record: Any) -> tuple[str, str]:
    return text_at(record, "name").lower(), text_at(record, "source").lower()


def _changed(value: Any, change: Any) -> Any:
    if change == "remove":
        return None
    old, new = listed(value), listed(dig(change, "items"))
    match mode := text_at(change, "mode"):
        case "replaceTxt":
            return _replaced(value, _pattern(change), text_at(change, "with"))
        case "appendArr":
            return old + new
        case "appendIfNotExistsArr":
            return old + [item for item in new if item not in old]
        case "prependArr":
            return new + old
        case "insertArr":
            return old[: change["index"]] + new + old[change["index"] :]
        case "removeArr":
            return [item for item in old if item not in new and dig(item, "name") not in listed(change.get("names"))]
        case "replaceArr" | "replaceOrAppendArr":
            target = change["replace"]
            for at, item in enumerate(old):
                if target in (item, dig(item, "name")) or dig(target, "index") == at:
                    return old[:at] + new + old[at + 1 :]
            if mode == "replaceOrAppendArr":
                return old + new
    raise Unreadable(f"convert cannot apply its 5etools change {quote(mode)}", _EXPORT_ADVICE)


def _pattern(change: Data) -> re.Pattern[str]:
    """A file's own pattern is run only if it has no repeats, which could take for ever."""
    pattern = str(change["replace"])
    if not re.search(r"(?<!\\)[*+]|\{[\d,]|\\\\", pattern) and len(re.findall(r"[?|]", pattern)) <= 8:
        try:
            return re.compile(pattern, re.I if "i" in text_at(change, "flags") else 0)
        except re.error:
            pass
    raise Unreadable(f"convert cannot apply its text replacement {quote(pattern)}", _EXPORT_ADVICE)


def _replaced(value: Any, pattern: re.Pattern[str], new: str) -> Any:
    if isinstance(value, list):
        return [_replaced(item, pattern, new) for item in value]
    if isinstance(value, dict):
        kept = ("name", "type", "displayAs", "hidden")
        return {key: item if key in kept else _replaced(item, pattern, new) for key, item in value.items()}
    if not isinstance(value, str):
        return value
    if len(value) > limits.TEXT_CHARS or len(new) > limits.FIGURE_CHARS:
        raise Unreadable(f"its text is over the limit of {limits.TEXT_CHARS:,} characters", "Shorten it.")
    return pattern.sub(lambda found: re.sub(r"\$(\d)", lambda group: found[int(group[1])] or "", new), value)
