"""What changed between two printings."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.output.manifest import Printed
from cardgen.rules.revision import SUMMED_UP


class Change(NamedTuple):
    field: str
    old: Any  # None where there was none, or the field is only summed up
    new: Any


class Revision(NamedTuple):
    old: Printed | None
    new: Printed | None
    changes: list[Change]


def compare(old: Sequence[Printed], new: Sequence[Printed]) -> list[Revision]:
    """Each card that was added, changed or removed."""
    before = {card.identity: card for card in old}
    revisions = []
    for card in new:
        if (earlier := before.pop(card.identity, None)) is None:
            revisions.append(Revision(None, card, []))
        elif earlier.copies != card.copies or not earlier.says_the_same_as(card):
            revisions.append(Revision(earlier, card, _changes(earlier, card)))
    return revisions + [Revision(card, None, []) for card in before.values()]


def copies_to_reprint(old: Sequence[Printed], new: Sequence[Printed]) -> list[int]:
    """For each new card: all its copies if it changed, else any more than there were."""
    before = {card.identity: card for card in old}
    sound = [
        earlier.copies if (earlier := before.get(card.identity)) and earlier.says_the_same_as(card) else 0
        for card in new
    ]
    return [max(0, card.copies - have) for card, have in zip(new, sound, strict=True)]


def _changes(old: Printed, new: Printed) -> list[Change]:
    was, now = (json.loads(json.dumps({**card.contents, "copies": card.copies})) for card in (old, new))
    before, after = dict(_flatten(was, "")), dict(_flatten(now, ""))
    changes = [
        Change(field, before.get(field), after.get(field))
        for field in before | after
        if before.get(field) != after.get(field)
    ]
    changes += [Change(label, None, None) for name, label in SUMMED_UP.items() if was.get(name) != now.get(name)]
    return changes or [Change("order of entries", None, None)]


def _flatten(value: Any, field: str) -> Iterator[tuple[str, Any]]:
    if isinstance(value, Mapping):
        for name, part in value.items():
            if field or name not in SUMMED_UP:
                yield from _flatten(part, f"{field}.{name}" if field not in ("", "stats") else name)
    elif isinstance(value, list) and value and all(isinstance(row, Mapping) and "name" in row for row in value):
        names: list[str] = []
        for row in value:
            names.append(name := str(row["name"]))
            label = f"{field}.{name}" + (f" ({names.count(name)})" if names.count(name) > 1 else "")
            yield label, "present"
            yield from _flatten({key: part for key, part in row.items() if key != "name"}, label)
    elif value not in ("", []):
        yield field, value
