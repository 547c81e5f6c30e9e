"""The changes that a 5etools copy or version makes to its original: its `_mod`."""

import math
import re
from collections.abc import Callable
from typing import Any

from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.model import CannotConvert
from cardgen.games.calidar.convert.common.values import Data, dig, listed, text_at, words
from cardgen.read.spelling import quote

EXPORT_ADVICE = "Download this creature's own JSON from 5etools, which has the changes applied."

_TEXT_FIELDS = ("trait", "action", "bonus", "reaction", "legendary", "mythic", "variant", "spellcasting")
_SIZES = "TSMLHG"
_MOST_CHANGES = 100
# These change nothing that a card shows, so they are only noted in a comment.
_NOTED = ("addSenses", "addSkills", "addSaves", "addAllSkills", "addAllSaves", "scalarMultXp")


def modified(record: Data, mods: Data) -> Data:
    """Nothing is changed in place, since other copies share the original."""
    changes = [(key, change) for key, some in mods.items() for change in listed(some)]
    if len(changes) > _MOST_CHANGES:
        raise CannotConvert(f"it makes over {_MOST_CHANGES} changes to its original", EXPORT_ADVICE)
    for target, change in changes:
        try:
            if target == "_":
                record = _changed_whole(record, change)
            else:
                keys = _TEXT_FIELDS if target == "*" else [target]
                record = record | {key: _changed(record.get(key), change) for key in keys}
        except (LookupError, TypeError, ValueError):
            raise _cannot_apply(change) from None
    return record


def _cannot_apply(change: Any) -> CannotConvert:
    return CannotConvert(f"cardgen cannot apply its 5etools change {quote(text_at(change, 'mode'))}", EXPORT_ADVICE)


def _changed_whole(record: Data, change: Data) -> Data:
    details = {key: value for key, value in change.items() if key != "mode"}
    match mode := text_at(change, "mode"):
        case "addSpells" | "removeSpells" | "replaceSpells":
            first, *others = listed(record.get("spellcasting")) or [{"name": "Spellcasting"}]
            return record | {"spellcasting": [_with_spells(first, details, mode), *others]}
        case "maxSize":
            most = _SIZES.index(change["max"])
            return record | {"size": [s for s in listed(record["size"]) if _SIZES.index(s) <= most] or [change["max"]]}
        case _ if mode in _NOTED:
            return record | {f"changed by {mode}": words([record.get(f"changed by {mode}"), details])}
    return dict(_changed(record, change))


def _with_spells(spells: Any, change: Any, mode: str) -> Any:
    """The change has the shape of the spell lists, down to each list."""
    if isinstance(change, dict):
        return (spells or {}) | {key: _with_spells((spells or {}).get(key), item, mode) for key, item in change.items()}
    if isinstance(spells, dict) and "spells" in spells:
        return spells | {"spells": _with_spells(spells["spells"], change, mode)}
    if not isinstance(change, list):
        return change
    if mode == "replaceSpells":
        swaps = {swap["replace"]: listed(swap["with"]) for swap in change}
        return [new for spell in listed(spells) for new in swaps.get(words(spell), [spell])]
    return listed(spells) + change if mode == "addSpells" else [s for s in listed(spells) if s not in change]


def _with_value(value: Any, path: list[str], new: Any) -> Any:
    if not path:
        return new
    if isinstance(value, list):
        at = int(path[0])
        return [*value[:at], _with_value(value[at], path[1:], new), *value[at + 1 :]]
    old = value if isinstance(value, dict) else {}
    return old | {path[0]: _with_value(old.get(path[0]), path[1:], new)}


def _scaled(value: Data, change: Data) -> Data:
    def scaled(old: Any) -> Any:
        new = float(old) + change["scalar"] if change["mode"] == "scalarAddProp" else float(old) * change["scalar"]
        return math.floor(new) if change.get("floor") else new

    return {key: scaled(old) if change["prop"] in ("*", key) else old for key, old in value.items()}


def _changed(value: Any, change: Any) -> Any:
    if change == "remove":
        return None
    old, new = listed(value), listed(dig(change, "items"))
    match mode := text_at(change, "mode"):
        case "replaceTxt":
            return _replaced(value, _pattern(change), text_at(change, "with"))
        case "replaceName":
            return [item | {"name": _replaced(item["name"], _pattern(change), change["with"])} for item in old]
        case "renameArr":
            names = {pair["rename"]: pair["with"] for pair in listed(change["renames"])}
            return [item | {"name": names[item["name"]]} if dig(item, "name") in names else item for item in old]
        case "setProp":
            return _with_value(value, change["prop"].split(".") if change.get("prop") else [], change["value"])
        case "appendStr":
            return f"{value}{change.get('joiner', '')}{change['str']}" if value else change["str"]
        case "scalarAddProp" | "scalarMultProp":
            return value and _scaled(value, change)
        case "scalarAddHit" | "scalarAddDc":
            tag = re.compile(r"(?<=\{@hit )[-+]?\d+" if mode == "scalarAddHit" else r"(?<=\{@dc )\d+")
            return _each_text(value, lambda text: tag.sub(lambda n: str(int(n[0]) + change["scalar"]), text))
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
    raise _cannot_apply(change)


def _pattern(change: Data) -> re.Pattern[str]:
    """A file's own pattern is run only if it has no repeats, which could take for ever."""
    pattern = str(change["replace"])
    if not re.search(r"(?<!\\)[*+]|\{[\d,]|\\\\", pattern) and len(re.findall(r"[?|]", pattern)) <= 8:
        try:
            return re.compile(pattern, re.I if "i" in text_at(change, "flags") else 0)
        except re.error:
            pass
    raise CannotConvert(f"cardgen cannot apply its text replacement {quote(pattern)}", EXPORT_ADVICE)


def _replaced(value: Any, pattern: re.Pattern[str], new: str) -> Any:
    def replaced(text: str) -> str:
        if len(text) > limits.TEXT_CHARS or len(new) > limits.FIGURE_CHARS:
            raise CannotConvert(f"its text is over the limit of {limits.TEXT_CHARS:,} characters", "Shorten it.")
        return pattern.sub(lambda found: re.sub(r"\$(\d)", lambda group: found[int(group[1])] or "", new), text)

    return _each_text(value, replaced)


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, list):
        return [_each_text(item, change) for item in value]
    if isinstance(value, dict):
        kept = ("name", "type", "displayAs", "hidden")
        return {key: item if key in kept else _each_text(item, change) for key, item in value.items()}
    return change(value) if isinstance(value, str) else value
