"""The cards that read-only mode shows. Only the drawing thread changes them, and any request may read them."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from cardgen.core.problems import Problem, shown
from cardgen.core.record import Record
from cardgen.print.render.faces import Face
from cardgen.project.blame import Blame, Failure
from cardgen.project.boundary import PROJECT_FILES, is_game_file
from cardgen.project.deck import Deck
from cardgen.web.gallery.slots import CardJob, Slot, by_id, in_their_places, last_good


class Snapshot(Record):
    version: str = ""
    deck: Deck | None = None  # None until the files have been read
    slots: dict[str, Slot] = {}

    @property
    def problems(self) -> list[Problem]:
        failures = [problem for slot in self.slots.values() for problem in slot.failures]
        # A font that is missing would otherwise be listed for every card.
        warnings: dict[str, Problem] = {}
        for slot in self.slots.values():
            for warning in slot.warnings:
                warnings.setdefault(warning.message, replace(warning, location=slot.card.location))
        return list(dict.fromkeys([*(self.deck.problems if self.deck else []), *failures, *warnings.values()]))

    @property
    def waiting(self) -> list[Slot]:
        return [slot for slot in self.slots.values() if slot.pending]


class Gallery:
    def __init__(self, rules: Path | None = None, on_change: Callable[[], None] = lambda: None) -> None:
        self._rules = shown(rules) if rules else None
        self._on_change = on_change
        self._readings = 0
        self._unplaced: list[Failure] = []
        self.now = Snapshot(_new_version())
        # The ids of the cards on screen, which are drawn first.
        self.in_view: Sequence[str] = ()

    def next_to_draw(self) -> Slot | None:
        return self._most_urgent(self.now.waiting)

    def take(self, deck: Deck, jobs: Sequence[CardJob] | None) -> None:
        """Take a new reading of the files. No `jobs` means that nothing at all can be drawn."""
        self._readings += 1
        earlier, blame = self.now.slots, Blame(deck.problems, deck.definitions)
        slots = {
            id_: self._with_job(earlier.get(id_) or Slot(id_, job.card), job, blame.of(job.card))
            for id_, job in by_id(jobs or ()).items()
        }
        missing = [slot for id_, slot in earlier.items() if id_ not in slots]
        errors = [problem for problem in deck.problems if problem.severity == "error"]
        if common := errors if jobs is None else list(filter(self._is_in_settings, errors)):
            kept = {slot.id: slot.out_of_date(common) for slot in missing}
        else:
            newcomers = [slot.card for id_, slot in slots.items() if id_ not in earlier]
            kept, self._unplaced = last_good(missing, newcomers, blame, self._unplaced)
        self._publish(deck, in_their_places(slots, kept, earlier))

    def take_early(self, jobs: Sequence[CardJob]) -> Slot | None:
        """Take a few sound cards ahead of the full reading, and give the first of them that needs drawing."""
        self._readings += 1
        earlier = self.now.slots
        slots = {
            id_: self._with_job(earlier[id_], job, earlier[id_].problems)
            for id_, job in by_id(jobs).items()
            if id_ in earlier and earlier[id_].key != job.key
        }
        self._publish(self.now.deck, earlier | slots)
        return self._most_urgent(slots.values())

    def finish(self, slot: Slot, faces: Sequence[Face] = (), problems: Sequence[Problem] = ()) -> None:
        """Record how drawing a slot's pending job went."""
        job = slot.pending
        assert job
        if not faces:
            slot = replace(slot, pending=None, failures=problems)
        else:
            slot = Slot(slot.id, job.card, job.key, faces, problems=slot.problems, warnings=problems)
        self._publish(self.now.deck, self.now.slots | {slot.id: slot})

    def _most_urgent(self, slots: Iterable[Slot]) -> Slot | None:
        """What is on screen, then what was saved last, so that an edit never queues behind the rest of the deck."""
        place = {id_: index for index, id_ in enumerate(dict.fromkeys(self.in_view))}
        return min(slots, key=lambda one: (one.id not in place, -one.asked_in, place.get(one.id, 0)), default=None)

    def _with_job(self, slot: Slot, job: CardJob, problems: Sequence[Problem]) -> Slot:
        if slot.key == job.key:
            return Slot(slot.id, job.card, slot.key, slot.faces, problems=problems, warnings=slot.warnings)
        asked_in = slot.asked_in if slot.pending and slot.pending.key == job.key else self._readings
        card = slot.card if slot.faces else job.card
        return Slot(slot.id, card, slot.key, slot.faces, job, asked_in, problems)

    def _is_in_settings(self, problem: Problem) -> bool:
        file = Path(problem.location.file)
        return problem.location.file == self._rules or file.name.lower() in PROJECT_FILES or is_game_file(file)

    def _publish(self, deck: Deck | None, slots: dict[str, Slot]) -> None:
        self.now = Snapshot(_new_version(), deck, slots)
        self._on_change()


def _new_version() -> str:
    """Not a count, since a page may outlive one run of the command and meet the next."""
    return os.urandom(8).hex()
