"""What changed between two printings."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardgen.core.record import Record
from cardgen.print.pages.manifest import Printed
from cardgen.rules.revision import SUMMED_UP


class Change(Record):
    field: str
    old: Any  # None where there was none, or the field is only summed up
    new: Any


class Revision(Record):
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


def unchanged(old: Sequence[Printed], new: Sequence[Printed]) -> list[tuple[Printed, Printed]]:
    """Each card that says what it said before, as it was and as it is."""
    before = {card.identity: card for card in old}
    return [(was, card) for card in new if (was := before.get(card.identity)) and was.says_the_same_as(card)]


def copies_to_reprint(old: Sequence[Printed], new: Sequence[Printed]) -> list[int]:
    """For each new card: all its copies if it changed, else any more than there were."""
    sound = {was.identity: was.copies for was, _ in unchanged(old, new)}
    return [max(0, card.copies - sound.get(card.identity, 0)) for card in new]


def settings_changes(old: Printed, new: Printed) -> list[Change]:
    """In the edition and the house rules, and in the length of a vessel's battle."""
    return _differences(old.settings, new.settings) + _differences({"rounds": old.rounds}, {"rounds": new.rounds})


def _differences(old: Any, new: Any) -> list[Change]:
    before, after = dict(_flatten(old, "")), dict(_flatten(new, ""))
    fields = [field for field in before | after if before.get(field) != after.get(field)]
    return [Change(field, before.get(field), after.get(field)) for field in fields]


def _changes(old: Printed, new: Printed) -> list[Change]:
    pair = (old.as_known_to(new), new.as_known_to(old))
    was, now = (json.loads(json.dumps({**card.contents, "copies": card.copies})) for card in pair)
    changes = _differences(was, now)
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
