"""What the page shows. The painter changes it, and requests read it or wait for it to change."""

import os
import threading
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from cardgen.cache import key_for
from cardgen.deck.loading import Deck
from cardgen.definitions.discovery import PROJECT_FILES
from cardgen.problems import Problem, shown
from cardgen.render.faces import Face
from cardgen.render.jobs import Job
from cardgen.rules.card import Card

Status = Literal["current", "drawing", "out-of-date", "problem"]


@dataclass(frozen=True)
class Order:
    """A card to draw. The key changes whenever its faces would."""

    card: Card
    job: Job
    key: str


@dataclass(frozen=True)
class Slot:
    """One card's place on the page."""

    id: str
    card: Card  # the one that `faces` show, once there are any
    key: str = ""
    faces: Sequence[Face] = ()
    order: Order | None = None  # still to be drawn
    ordered_in: int = 0  # which reading of the files asked for that
    failures: Sequence[Problem] = ()
    status: Status = "drawing"


@dataclass(frozen=True)
class Snapshot:
    version: str = ""
    deck: Deck | None = None  # None until the files have been read
    slots: dict[str, Slot] = field(default_factory=dict)

    @property
    def problems(self) -> list[Problem]:
        failures = [problem for slot in self.slots.values() for problem in slot.failures]
        return list(dict.fromkeys((self.deck.problems if self.deck else []) + failures))

    @property
    def waiting(self) -> list[Slot]:
        return [slot for slot in self.slots.values() if slot.order]


class State:
    def __init__(self, rules: Path | None = None) -> None:
        self._rules = shown(rules) if rules else None
        self._changed = threading.Condition()
        self._readings = 0
        self._closed = False
        self.now = Snapshot(_new_version())
        # The ids of the cards on screen, which are drawn first.
        self.in_view: Sequence[str] = ()

    def after(self, version: str, timeout: float) -> Snapshot:
        """Wait for something newer than this version."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self.now.version != version, timeout)
            return self.now

    def wait_until_drawn(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or not self.now.waiting)

    def close(self) -> None:
        """Wake those who are waiting, since nothing more will be drawn."""
        self._closed = True
        self._publish(self.now.deck, self.now.slots)

    def next_to_draw(self) -> Slot | None:
        return self._most_urgent(self.now.waiting)

    def take(self, deck: Deck, orders: Sequence[Order] | None) -> None:
        """Take a new reading of the files. No `orders` means that nothing at all can be drawn."""
        self._readings += 1
        earlier, broken = self.now.slots, _broken_files(deck)
        slots = {}
        for id_, order in _by_id(orders or ()).items():
            slot = earlier.get(id_) or Slot(id_, order.card)
            slots[id_] = self._ordered(slot, order, has_error=order.card.location.file in broken)
        all_broken = orders is None or any(
            file == self._rules or Path(file).name.lower() in PROJECT_FILES for file in broken
        )
        kept = {
            id_: replace(slot, order=None, failures=(), status="out-of-date" if slot.faces else "problem")
            for id_, slot in earlier.items()
            if id_ not in slots and (all_broken or slot.card.location.file in broken)
        }
        self._publish(deck, _in_their_places(slots, kept, list(earlier)))

    def take_early(self, orders: Sequence[Order]) -> Slot | None:
        """Take a few sound cards ahead of the full reading, and give the first of them that needs drawing."""
        self._readings += 1
        earlier = self.now.slots
        slots = {
            id_: self._ordered(earlier[id_], order, has_error=False)
            for id_, order in _by_id(orders).items()
            if id_ in earlier and earlier[id_].key != order.key
        }
        self._publish(self.now.deck, earlier | slots)
        return self._most_urgent(slots.values())

    def finish(self, slot: Slot, faces: Sequence[Face] = (), failures: Sequence[Problem] = ()) -> None:
        """Record how drawing a slot's order went."""
        order = slot.order
        assert order
        assert self.now.deck
        if failures:
            slot = replace(slot, order=None, failures=failures, status="out-of-date" if slot.faces else "problem")
        else:
            card = order.card
            status: Status = "problem" if card.location.file in _broken_files(self.now.deck) else "current"
            slot = Slot(slot.id, card, order.key, faces, status=status)
        self._publish(self.now.deck, self.now.slots | {slot.id: slot})

    def _most_urgent(self, slots: Iterable[Slot]) -> Slot | None:
        """What is on screen, then what was saved last, so that an edit never queues behind the rest of the deck."""
        place = {id_: index for index, id_ in enumerate(self.in_view)}
        return min(slots, key=lambda one: (one.id not in place, -one.ordered_in, place.get(one.id, 0)), default=None)

    def _ordered(self, slot: Slot, order: Order, *, has_error: bool) -> Slot:
        if slot.key == order.key:
            return Slot(slot.id, order.card, slot.key, slot.faces, status="problem" if has_error else "current")
        if has_error and slot.faces:
            return replace(slot, order=None, failures=(), status="out-of-date")
        ordered_in = slot.ordered_in if slot.order and slot.order.key == order.key else self._readings
        return Slot(slot.id, slot.card if slot.faces else order.card, slot.key, slot.faces, order, ordered_in)

    def _publish(self, deck: Deck | None, slots: dict[str, Slot]) -> None:
        with self._changed:
            self.now = Snapshot(_new_version(), deck, slots)
            self._changed.notify_all()


def _new_version() -> str:
    """Not a count, since a page may outlive one run of the command and meet the next."""
    return os.urandom(8).hex()


def _by_id(orders: Iterable[Order]) -> dict[str, Order]:
    found, seen = {}, Counter[tuple[str, ...]]()
    for order in orders:
        name = (order.card.game, order.card.name, order.card.location.file)
        seen[name] += 1  # twins are an error, but each still needs a place
        found[key_for(name, seen[name])[:12]] = order
    return found


def _broken_files(deck: Deck) -> set[str]:
    return {problem.location.file for problem in deck.problems if problem.severity == "error"}


def _in_their_places(slots: dict[str, Slot], kept: dict[str, Slot], earlier: list[str]) -> dict[str, Slot]:
    """Each kept card follows the card that it followed before, so that a typo moves nothing on the page."""
    following: dict[str, list[Slot]] = {}
    leader = ""
    for id_ in earlier:
        if id_ in slots:
            leader = id_
        elif id_ in kept:
            following.setdefault(leader, []).append(kept[id_])
    placed = following.get("", []) + [one for id_, slot in slots.items() for one in (slot, *following.get(id_, ()))]
    return {slot.id: slot for slot in placed}
