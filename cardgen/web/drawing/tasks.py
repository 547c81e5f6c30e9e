"""Work that takes a while, such as printing. The page starts it, asks how far it is, and fetches what it made."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from msgspec import field

from cardgen.core.problems import refusal
from cardgen.core.record import Mutable, Record
from cardgen.web.drawing.drawer import Studio, Urgency
from cardgen.web.gallery.downloads import Download

Progress = Callable[[int, int], None]

_MOST_KEPT = 8


class Outcome(Record):
    report: dict[str, Any]
    file: Download | None = None


class Errand(Mutable):
    outcome: Future[Outcome] = field(default_factory=Future)
    done: int = 0
    total: int = 0
    is_cancelled: bool = False


class Errands:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._kept: dict[str, Errand] = {}

    def start(self, work: Callable[[Progress], Outcome]) -> str:
        """Its id cannot be guessed, so it serves as the address of its file."""
        errand = Errand()

        def progress(done: int, total: int) -> None:
            errand.done, errand.total = done, total
            self._studio.give_way()
            if errand.is_cancelled:
                raise refusal("", "this was stopped")

        def carry_out() -> Outcome:
            progress(0, 0)
            return work(progress)

        errand.outcome = self._studio.submit(carry_out, Urgency.ERRAND)
        self._kept[id_ := secrets.token_hex(16)] = errand
        for old in list(self._kept)[:-_MOST_KEPT]:
            self._kept.pop(old, errand).is_cancelled = True
        return id_

    def named(self, id_: str) -> Errand:
        if not (errand := self._kept.get(id_)):
            raise refusal("", "the editor no longer has that", "Make it again.")
        return errand
