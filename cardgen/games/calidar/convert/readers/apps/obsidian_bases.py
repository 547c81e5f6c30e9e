"""Fantasy Statblocks that build on others, with `extends` or `monster`, and lists that end in + or -."""

from collections.abc import Callable
from typing import Any

from cardgen.games.calidar.convert.common.model import CannotConvert
from cardgen.games.calidar.convert.common.values import Data, listed, text_at, words
from cardgen.games.calidar.convert.readers.run_memory import RunMemory

BASES = ("monster", "creature", "extends")
_MOST_BASES = 30


def extended(own: Callable[[], Data], memory: RunMemory) -> tuple[Data, list[str]]:
    """A block's fields over those of its bases, and the names of any bases that no note holds."""
    layers: list[Data] = []
    missing: list[str] = []
    met = [own]

    def gather(fields: Data) -> None:
        for name in (words(base) for key in reversed(BASES) for base in listed(fields.get(key))):
            base = memory.notes.get(name.lower())
            if len(met) > _MOST_BASES:
                raise CannotConvert(f"it builds on over {_MOST_BASES} other stat blocks", "Write its figures into it.")
            if not base or base is own:
                missing.append(name)
            elif base not in met:
                met.append(base)
                gather(base())
        layers.append(fields)

    gather(own())
    merged: Data = {}
    for fields in layers:
        merged = _laid_over(merged, fields)
    return merged, missing


def _laid_over(base: Data, fields: Data) -> Data:
    """As the plugin does: removals first; then an entry replaces the base's of its name, and one under + adds."""
    merged = dict(base)
    for key, value in sorted(fields.items(), key=lambda field: {"-": -1, "+": 1}.get(field[0][-1:], 0)):
        name, old = key.rstrip("+-"), merged.get(key.rstrip("+-"))
        if key.endswith("-"):
            merged[name] = _without(old, value) if isinstance(old, list) else old
        elif key.endswith("+"):
            is_text = isinstance(old, str) and isinstance(value, str)
            merged[name] = f"{old} {value}" if is_text else listed(old) + listed(value)
        elif _is_entries(old) and _is_entries(value):
            merged[name] = _without(old, value) + value
        elif key not in BASES:
            merged[name] = value
    return merged


def _is_entries(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) and "name" in item for item in value)


def _without(entries: Any, others: Any) -> list[Any]:
    names = {text_at(other, "name") or words(other) for other in listed(others)}
    return [entry for entry in entries if (text_at(entry, "name") or words(entry)) not in names]
