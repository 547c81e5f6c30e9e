"""The one thread that draws, since neither WeasyPrint nor PDFium can be shared. What the user waits for goes first."""

import gc
import io
import itertools
import os
import threading
import zlib
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from queue import PriorityQueue
from typing import Any, Self, TypeVar

from cachetools import LRUCache
from cachetools.func import ttl_cache

from cardgen.core.cache import Cache, key_for
from cardgen.core.printing import INCH, Printing
from cardgen.core.problems import refusal
from cardgen.draw.canvas import Canvas
from cardgen.print.pages.images import face_images
from cardgen.print.render import fingerprint
from cardgen.print.render.faces import Face, Layer
from cardgen.print.render.jobs import Job, card_job
from cardgen.print.render.renderer import Renderer
from cardgen.print.render.template_files import TemplateFiles
from cardgen.rules.card import Card

Result = TypeVar("Result")

# Twice as wide as the page shows them, for dense screens.
PIXELS_ACROSS = {"small": 480, "medium": 680, "large": 900}
SECONDS_TO_STOP = 3
_MOST_DRAWN = 100  # cards, of up to half a megabyte
_MOST_KEYS = 12_000  # two readings of the largest deck
_warm: set[tuple[str, Path | None]] = set()  # the templates that this process has drawn with, and their folders


class Urgency(IntEnum):
    EDIT = 0
    PICTURE = 1
    GALLERY = 2
    TASK = 3  # takes long, and gives way to the others as it goes


class Drawer:
    def __init__(self) -> None:
        self.renderer = Renderer(workers=1, warn=lambda _problem: None)  # the gallery and printing list them
        self._drawn: LRUCache[tuple[str, str], list[bytes]] = LRUCache(_MOST_DRAWN)
        self._tasks: PriorityQueue[tuple[Urgency, int, Callable[[], Any], Future[Any]]] = PriorityQueue()
        self._turns = itertools.count()
        self._offered: LRUCache[str, Callable[[], Sequence[Face]]] = LRUCache(_MOST_KEYS)
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._work, name="drawer", daemon=True)
        # Browsers keep pictures by their keys, and the next run may draw differently. Nor can a key be guessed.
        self.run_id = os.urandom(16).hex()

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._stopping.set()
        self._tasks.put((Urgency.EDIT, -1, lambda: None, Future()))
        # Python must not shut PDFium down while it is drawing.
        self._thread.join(SECONDS_TO_STOP)

    def submit(self, task: Callable[[], Result], urgency: Urgency) -> Future[Result]:
        outcome: Future[Result] = Future()
        with self._lock:
            self._refuse_if_stopping()
            self._tasks.put((urgency, next(self._turns), task, outcome))
        return outcome

    def give_way(self, own: Urgency) -> None:
        """A task calls this between its parts, so that more urgent work comes first and the page stays live."""
        self._refuse_if_stopping()
        while self._tasks.queue and self._tasks.queue[0][0] < own:
            self._carry_out_next()

    def card_key(self, card: Card, printing: Printing) -> str:
        """The key by which the card's pictures can be asked for. Nothing is drawn until they are."""
        job = card_job(card, printing)
        own = (printing.templates, job.game_folder)
        key = fingerprint.job_key(job, self.run_id + (_digest(*own) if any(own) else ""))
        return self.offer(key, lambda: self.renderer.render([job], printing.templates)[0])

    def drawing_key(self, identity: object, draw: Callable[[], Canvas]) -> str:
        """The same for a drawing, whose labels are left for the page to set."""
        return self.offer(key_for(self.run_id, identity), lambda: [_face_of(draw())])

    def offer(self, key: str, faces: Callable[[], Sequence[Face]]) -> str:
        with self._lock:
            self._offered[key] = faces
        return key

    def keep_only(self, keys: Collection[str]) -> None:
        """Lets go of all other faces, each of which may hold a photograph."""
        with self._lock:
            for key in [key for key in self._offered if key not in keys]:
                del self._offered[key]
                for size in PIXELS_ACROSS:
                    self._drawn.pop((key, size), None)

    def pictures(self, key: str, size: str, urgency: Urgency = Urgency.PICTURE) -> list[bytes]:
        """A JPEG file for each face, or none for an unknown key."""
        with self._lock:
            faces, drawn = self._offered.get(key), self._drawn.get((key, size))
        return (drawn or self.submit(lambda: self.draw(key, size, faces()), urgency).result()) if faces else []

    def draw(self, key: str, size: str, faces: Sequence[Face]) -> list[bytes]:
        """Only the drawing thread may call this. JPEG files are much quicker to make than PNG files."""
        with self._lock:
            files = self._drawn.get((key, size), [])
        if not files:
            for image in face_images(faces, PIXELS_ACROSS[size] * INCH / faces[0].width, self.renderer.cache):
                image.save(file := io.BytesIO(), "JPEG", quality=93, subsampling=0)
                files.append(file.getvalue())
        with self._lock:
            self._drawn[key, size] = files
        return files

    def warm_up(self, job: Job, templates: Path | None, urgency: Urgency) -> None:
        """Loads WeasyPrint and a template, which the first change would otherwise wait for."""

        def draw() -> None:
            renderer = Renderer(_NeverFound(self.renderer.cache.folder), workers=1, warn=self.renderer.warn)
            with suppress(Exception):  # a card that is asked for reports it
                renderer.render([job], templates)

        if (job.template, templates) not in _warm:
            _warm.add((job.template, templates))
            self.submit(draw, urgency)

    def _work(self) -> None:
        while not self._stopping.is_set():
            self._carry_out_next()
            if self._tasks.empty():
                # Drawing leaves a photograph in a reference cycle, which Python would be slow to collect.
                gc.collect(1)
        with self._lock:
            while not self._tasks.empty():
                self._tasks.get()[-1].set_exception(refusal("", "cardgen has stopped"))

    def _carry_out_next(self) -> None:
        *_, task, outcome = self._tasks.get()
        try:
            outcome.set_result(task())
        except Exception as error:
            outcome.set_exception(error)

    def _refuse_if_stopping(self) -> None:
        if self._stopping.is_set():
            raise refusal("", "cardgen has stopped")


@ttl_cache(maxsize=32, ttl=0.25)
def _digest(folder: Path | None, game: Path | None) -> str:
    """A screen asks for all its cards' keys at once, and need not read the templates for each."""
    return fingerprint.templates(TemplateFiles(folder, game))


def _face_of(canvas: Canvas) -> Face:
    # A canvas has its origin at the top, and a page at the foot.
    content = b"q 1 0 0 -1 0 %.3f cm %b Q" % (canvas.height, canvas.operators())
    return Face((Layer(canvas.width, canvas.height, zlib.compress(content), {}, {}),))


class _NeverFound(Cache):
    """Makes a card be drawn anew. It has the real cache's folder, since the renderer keeps its templates by that."""

    def get(self, key: str) -> Any:
        return None
