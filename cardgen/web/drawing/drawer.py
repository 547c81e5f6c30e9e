"""The one thread that draws, since neither WeasyPrint nor PDFium can be shared. What the user waits for goes first."""

import gc
import io
import itertools
import os
import threading
import time
import zlib
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from queue import PriorityQueue
from typing import Any, Self, TypeVar

from cardgen.core.cache import Cache, key_for
from cardgen.core.printing import INCH, Printing
from cardgen.core.problems import refusal
from cardgen.draw.canvas import Canvas
from cardgen.print.pages.images import face_images
from cardgen.print.render import fingerprint
from cardgen.print.render.faces import Face, Layer
from cardgen.print.render.jobs import card_job
from cardgen.print.render.renderer import Renderer
from cardgen.print.render.template_files import TemplateFiles
from cardgen.rules.card import Card
from cardgen.web.gallery.pictures import PIXELS_ACROSS

Result = TypeVar("Result")

_SECONDS_TO_STOP = 3
_MOST_DRAWN = 100  # cards, of up to half a megabyte
_MOST_ORDERS = 12_000  # two readings of the largest deck


class Urgency(IntEnum):
    EDIT = 0
    PICTURE = 1
    ERRAND = 2  # takes long, and gives way to the others as it goes


class Studio:
    def __init__(self) -> None:
        self.renderer = Renderer(workers=1, warn=lambda _problem: None)  # printing tells of them
        self._drawn: OrderedDict[tuple[str, str], list[bytes]] = OrderedDict()
        self._tasks: PriorityQueue[tuple[Urgency, int, Callable[[], Any], Future[Any]]] = PriorityQueue()
        self._turns = itertools.count()
        self._orders: OrderedDict[str, Callable[[], list[Face]]] = OrderedDict()
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._work, name="studio", daemon=True)
        # Browsers keep pictures by their keys, and the next run may draw differently. Nor can a key be guessed.
        self._run = os.urandom(16).hex()

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._stopping.set()
        self._tasks.put((Urgency.EDIT, -1, lambda: None, Future()))
        # Python must not shut PDFium down while it is drawing.
        self._thread.join(_SECONDS_TO_STOP)

    def submit(self, task: Callable[[], Result], urgency: Urgency) -> Future[Result]:
        outcome: Future[Result] = Future()
        with self._lock:
            self._refuse_if_stopping()
            self._tasks.put((urgency, next(self._turns), task, outcome))
        return outcome

    def give_way(self) -> None:
        """An errand calls this between its parts, so that the page stays live."""
        self._refuse_if_stopping()
        while self._tasks.queue and self._tasks.queue[0][0] < Urgency.ERRAND:
            self._carry_out_next()

    def order(self, card: Card, printing: Printing) -> str:
        """The key by which the card's pictures can be asked for. Nothing is drawn until they are."""
        job = card_job(card, printing)
        own = _templates_digest(printing.templates, int(4 * time.monotonic())) if printing.templates else ""
        key = fingerprint.job_key(job, self._run + own)
        return self._ordered(key, lambda: self.renderer.render([job], printing.templates)[0])

    def order_drawing(self, identity: object, draw: Callable[[], Canvas]) -> str:
        """The same for a drawing, whose labels are left for the page to set."""
        return self._ordered(key_for(self._run, identity), lambda: [_face_of(draw())])

    def pictures(self, key: str, size: str, urgency: Urgency = Urgency.PICTURE) -> list[bytes]:
        """A JPEG file for each face, or none for an unknown key."""
        if not (faces := self._orders.get(key)):
            return []
        return self._drawn.get((key, size)) or self.submit(lambda: self._draw(key, size, faces()), urgency).result()

    def warm_up(self, sample: Callable[[], Card]) -> None:
        """Loads WeasyPrint and the templates, which the first change would otherwise wait for."""

        def draw() -> None:
            with suppress(Exception):  # a card that is asked for reports it
                Renderer(_Forgetful(self.renderer.cache.folder), workers=1).render([card_job(sample(), Printing())])

        self.submit(draw, Urgency.PICTURE)

    def _draw(self, key: str, size: str, faces: list[Face]) -> list[bytes]:
        """PNG files would take a fifth of the time that a change has to reach the page."""
        files = []
        for image in face_images(faces, PIXELS_ACROSS[size] * INCH / faces[0].width, self.renderer.cache):
            image.save(file := io.BytesIO(), "JPEG", quality=93, subsampling=0)
            files.append(file.getvalue())
        self._drawn[key, size] = files
        if len(self._drawn) > _MOST_DRAWN:
            self._drawn.popitem(last=False)
        return files

    def _ordered(self, key: str, faces: Callable[[], list[Face]]) -> str:
        with self._lock:
            self._orders[key] = faces
            self._orders.move_to_end(key)
            if len(self._orders) > _MOST_ORDERS:
                self._orders.popitem(last=False)
        return key

    def _work(self) -> None:
        while not self._stopping.is_set():
            self._carry_out_next()
            if self._tasks.empty():
                # Drawing leaves a photograph in a cycle of so few objects that Python would be slow to look for it.
                gc.collect(1)
        with self._lock:
            while not self._tasks.empty():
                self._tasks.get()[-1].set_exception(refusal("", "the editor has stopped"))

    def _carry_out_next(self) -> None:
        *_, task, outcome = self._tasks.get()
        try:
            outcome.set_result(task())
        except Exception as error:
            outcome.set_exception(error)

    def _refuse_if_stopping(self) -> None:
        if self._stopping.is_set():
            raise refusal("", "the editor has stopped")


@lru_cache(maxsize=1)
def _templates_digest(folder: Path, _moment: int) -> str:
    """A shelf of cards is ordered all at once, and need not read the templates for each."""
    return fingerprint.templates(TemplateFiles(folder))


def _face_of(canvas: Canvas) -> Face:
    # A canvas has its origin at the top, and a page at the foot.
    content = b"q 1 0 0 -1 0 %.3f cm %b Q" % (canvas.height, canvas.operators())
    return Face((Layer(canvas.width, canvas.height, zlib.compress(content), {}, {}),))


class _Forgetful(Cache):
    """Finds nothing, yet names the user's folder, by which the warm compositor is known."""

    def get(self, key: str) -> Any:
        return None
