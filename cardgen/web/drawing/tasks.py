"""Work that takes a while, such as printing. The page starts it, asks how far it is, and fetches what it made."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future

from msgspec import field

from cardgen.core.problems import refusal
from cardgen.core.record import Mutable, Record
from cardgen.web.drawing.drawer import Drawer, Urgency
from cardgen.web.forms.notes import Note
from cardgen.web.replies import ProblemView, Reply

Progress = Callable[[int, int], None]

_MOST_KEPT = 8


class Download(Record):
    name: str
    content: bytes


class Report(Reply):
    """What the page is told of a finished task. Each kind of task adds its own fields."""

    warnings: list[ProblemView]


class Started(Reply):
    task: str  # empty if `notes` say why it could not start
    notes: list[Note] = []


class Outcome(Record):
    report: Report
    file: Download | None = None


class Task(Mutable):
    outcome: Future[Outcome] = field(default_factory=Future)
    done: int = 0
    total: int = 0
    is_cancelled: bool = False


class Tasks:
    def __init__(self, drawer: Drawer) -> None:
        self._drawer = drawer
        self._kept: dict[str, Task] = {}

    def start(self, work: Callable[[Progress], Outcome], urgency: Urgency = Urgency.TASK) -> str:
        """Its id cannot be guessed, so it serves as the address of its file."""
        task = Task()

        def progress(done: int, total: int) -> None:
            task.done, task.total = done, total
            self._drawer.give_way(urgency)
            if task.is_cancelled:
                raise refusal("", "this was stopped")

        def carry_out() -> Outcome:
            progress(0, 0)
            return work(progress)

        task.outcome = self._drawer.submit(carry_out, urgency)
        self._kept[id_ := secrets.token_hex(16)] = task
        for old in list(self._kept)[:-_MOST_KEPT]:
            self._kept.pop(old, task).is_cancelled = True
        return id_

    def named(self, id_: str) -> Task:
        if not (task := self._kept.get(id_)):
            raise refusal("", "cardgen no longer has that", "Make it again.")
        return task
