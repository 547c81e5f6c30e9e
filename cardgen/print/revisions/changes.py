"""What changed between two printings."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from cardgen.core.record import Record
from cardgen.print.render.wording import Wording
from cardgen.print.revisions.facts import Facts, flattened
from cardgen.print.revisions.manifest import Printed

TEXT, PICTURE = "text", "picture"  # the fields of changes that were read from the card itself
_WORD = re.compile(r"\w+")


class Change(Record):
    field: str
    old: str | None  # None where there was none; a picture has neither
    new: str | None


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


def sheet_changes(old: Printed, new: Printed) -> list[Change]:
    """In the edition, the house rules and the language, and in the length of a vessel's battle."""
    return _differences(*(flattened({**(card.settings or {}), "rounds": card.rounds}) for card in (old, new)))


def figure_changes(old: Printed, new: Printed) -> list[Change]:
    """In its stats and its own fields, and in a vessel's damage and log."""
    condition = _differences(old.condition, new.condition)
    if old.own is None or new.own is None:
        changes = _differences(old.facts, new.facts)
    else:
        changes = _differences(old.own | old.facts, new.own | new.facts)
    # A switch that is off says no more than one that an earlier version did not record.
    return [change for change in changes if (change.old, change.new) != (None, "no")] + condition


def _changes(old: Printed, new: Printed) -> list[Change]:
    changes = figure_changes(old, new) + _differences(*({"copies": str(card.copies)} for card in (old, new)))
    if not (old.wording and new.wording):
        # Format 1 recorded only some facts, so one that it lacks may have been there.
        return [change for change in changes if change.old and change.new]
    if old.wording.pictures != new.wording.pictures:
        changes.append(Change(PICTURE, None, None))
    told = {
        word for change in changes for word in _words(f"{change.field} {change.old} {change.new}".replace("_", " "))
    }
    # A line is not worth repeating if the facts have already told all that differs in it.
    lines = dict.fromkeys(_changed_lines(old.wording, new.wording))
    untold = [line for line in lines if not _words(line.old) ^ _words(line.new) <= told or not changes]
    return changes + untold


def _differences(old: Facts, new: Facts) -> list[Change]:
    return [Change(name, old.get(name), new.get(name)) for name in old | new if old.get(name) != new.get(name)]


def _changed_lines(old: Wording, new: Wording) -> Iterator[Change]:
    for how, start, end, new_start, new_end in SequenceMatcher(
        None, old.lines, new.lines, autojunk=False
    ).get_opcodes():
        if how != "equal":
            yield from (Change(TEXT, *pair) for pair in zip_longest(old.lines[start:end], new.lines[new_start:new_end]))


def _words(text: str | None) -> set[str]:
    return set(_WORD.findall((text or "").casefold()))
