"""The cards' places on the page, and which last good cards keep theirs when the files have errors."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from msgspec.structs import replace

from cardgen.core.cache import key_for
from cardgen.core.problems import Location, Problem, has_errors
from cardgen.core.record import Record
from cardgen.print.render.faces import Face
from cardgen.print.render.jobs import Job
from cardgen.project.blame import Blame, Failure
from cardgen.rules.card import Card

Status = Literal["current", "drawing", "out-of-date", "problem"]


class CardJob(Record):
    """A card to draw. The key changes whenever its faces would."""

    card: Card
    job: Job
    key: str


class Slot(Record):
    """One card's place on the page."""

    id: str
    card: Card  # the one that `faces` show, once there are any
    key: str = ""
    faces: Sequence[Face] = ()
    pending: CardJob | None = None  # still to be drawn
    asked_in: int = 0  # which reading of the files asked for that
    problems: Sequence[Problem] = ()  # in its definition, or in whatever keeps that from being read
    failures: Sequence[Problem] = ()  # in drawing it
    warnings: Sequence[Problem] = ()  # about its faces, such as that another font stands in
    is_out_of_date: bool = False  # its definition gives no card now

    @property
    def status(self) -> Status:
        if self.pending:
            return "drawing"
        if self.failures or self.is_out_of_date:
            return "out-of-date" if self.faces else "problem"
        return "problem" if has_errors(self.problems) else "current"

    def out_of_date(self, problems: Sequence[Problem], location: Location | None = None) -> "Slot":
        card = replace(self.card, location=location) if location else self.card
        return Slot(self.id, card, self.key, self.faces, problems=problems, is_out_of_date=True)


def by_id(jobs: Iterable[CardJob]) -> dict[str, CardJob]:
    """An id outlasts a restart, and a move to another file."""
    found, seen = {}, Counter[tuple[str, str]]()
    for job in jobs:
        name = (job.card.game, job.card.name)
        seen[name] += 1  # twins are an error, but each still needs a place
        found[key_for(name, seen[name])[:12]] = job
    return found


def last_good(
    missing: Iterable[Slot], newcomers: Iterable[Card], blame: Blame, unplaced: Iterable[Failure]
) -> tuple[dict[str, Slot], list[Failure]]:
    """Of the cards that a reading no longer gives, those that are broken rather than renamed or deleted.

    Each definition that fails keeps at most one card in its place. The failures that keep none are returned too.
    They come back as `unplaced` with the next reading, so that they are not then taken for a card that was deleted.
    """
    left, kept, unnamed = {slot.id: slot for slot in missing}, {}, []

    def nearest(place: Location, name: str = "") -> Slot | None:
        """Takes the card of this name out of `left`. Given no name, it takes the nearest card in this file."""
        fitting = [
            slot
            for slot in left.values()
            if (slot.card.name == name if name else slot.card.location.file == place.file)
        ]
        fitting.sort(
            key=lambda slot: (slot.card.location.file != place.file, abs(slot.card.location.line - place.line))
        )
        return left.pop(fitting[0].id) if fitting else None

    for failure in (own for own in blame.failures if own.is_card):
        if failure.name and (slot := nearest(failure.location, failure.name)):
            kept[slot.id] = slot.out_of_date(failure.problems, failure.location)
        else:
            unnamed.append(failure)
    for card in newcomers:
        nearest(card.location)  # that card has been renamed to this one, and is not broken
    had_none, still_none = Counter((own.location.file, own.name) for own in unplaced), []
    for failure in unnamed:
        had_none[known := (failure.location.file, failure.name)] -= 1
        if had_none[known] < 0 and (slot := nearest(failure.location)):
            kept[slot.id] = slot.out_of_date(failure.problems)
        else:
            still_none.append(failure)
    for slot in left.values():
        if problems := blame.of_file(slot.card.location.file):
            kept[slot.id] = slot.out_of_date(problems)
    return kept, still_none


def in_their_places(slots: Mapping[str, Slot], kept: Mapping[str, Slot], earlier: Iterable[str]) -> dict[str, Slot]:
    """Each kept card follows the card that it followed before, so that a typo moves nothing on the page."""
    earlier = list(earlier)
    following: dict[str, list[Slot]] = {}
    known, leader = set(earlier), ""
    successor = dict(zip(["", *slots], slots, strict=False))
    for id_ in earlier:
        if id_ in slots:
            leader = id_
        elif id_ in kept:
            following.setdefault(leader, []).append(kept[id_])
        elif (heir := successor.get(leader)) and heir not in known:
            leader = heir  # the same card, renamed
    placed = following.get("", []) + [one for id_, slot in slots.items() for one in (slot, *following.get(id_, ()))]
    return {slot.id: slot for slot in placed}
