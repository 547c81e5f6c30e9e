"""The one thread that reads the files and draws: neither WeasyPrint nor PDFium can be shared between threads."""

import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Self, TypeVar

from msgspec.structs import replace

from cardgen.core.cache import Cache
from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError, Location, Problem, has_errors, shown
from cardgen.print.render import fingerprint
from cardgen.print.render.jobs import Job, card_job
from cardgen.print.render.renderer import Renderer, warnings_of
from cardgen.print.render.template_files import TemplateFiles
from cardgen.project.deck import Deck
from cardgen.rules.card import Card
from cardgen.web.files.sources import Sources
from cardgen.web.files.watching import Watcher
from cardgen.web.gallery.gallery import State
from cardgen.web.gallery.pictures import Pictures
from cardgen.web.gallery.slots import Order, Slot

Result = TypeVar("Result")

_SECONDS_TO_STOP = 3
_LARGE_DECK = 30  # cards
_QUIET = 0.5  # seconds


class Painter:
    """Works a card at a time, and between cards looks for a save or a request."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.state = State(sources.rules.file)
        self.renderer = Renderer(workers=1, progress=self._give_up_if_stopping, warn=_leave_to_the_page)
        self.pictures = Pictures(self.renderer.cache)
        self._watcher = Watcher(sources)
        self._requests: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._work, name="painter", daemon=True)
        # Browsers keep pictures by their keys, and the next run may draw differently.
        self._run = os.urandom(8).hex()
        self._printing = Printing(templates=sources.templates)  # as last read
        self._warm_ups: list[Job] = []

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._stopping.set()
        # Python must not shut PDFium down while it is drawing.
        self._thread.join(_SECONDS_TO_STOP)
        self.state.close()

    def do(self, task: Callable[[], Result]) -> Result:
        """Have the painter's thread carry out a task, and wait for it."""
        outcome: Future[Result] = Future()
        self._requests.put((task, outcome))
        return outcome.result()

    def _work(self) -> None:
        self._watcher.changes()
        self._read()
        last_asked = time.monotonic()
        while not self._stopping.is_set():
            if not self._watcher.rest() and (changes := self._watcher.changes()):
                self._read_ahead(changes)
                self._read()
            slot = self.state.next_to_draw()
            # A page asks for its pictures a few at a time, and each lot would otherwise wait behind a warm-up.
            may_warm_up = self._warm_ups and time.monotonic() > last_asked + _QUIET
            try:
                task, outcome = self._requests.get(timeout=0 if slot or may_warm_up else self._watcher.rest())
            except Empty:
                if slot:
                    self._draw(slot)
                elif may_warm_up:
                    self._warm_up(self._warm_ups.pop())
                continue
            try:
                outcome.set_result(task())
            except Exception as error:
                outcome.set_exception(CardgenError(*_problems_of(error)))
            last_asked = time.monotonic()

    def _read(self) -> None:
        deck, orders = Deck(), None
        try:
            deck, self._printing = self.sources.load()
            orders = self._orders(deck, self._printing)
        except Exception as error:
            deck.problems += _problems_of(error)
        art = (file for card in deck.cards if card.art for file in card.art.files)
        look = self._printing.look
        self._watcher.in_use = {*art, *deck.project.spreadsheets, *look.logo, *(file for _, file in look.fonts)}
        self._watcher.templates = self._printing.templates
        if orders and not self.state.now.slots:
            self._warm_ups = list({order.job.template: order.job for order in orders}.values())
        self.state.take(deck, orders)

    def _read_ahead(self, changes: set[Path]) -> None:
        """A large deck takes longer to read than a card to draw, so redraw the likeliest card from its file alone."""
        now = self.state.now
        if not now.deck or now.deck.is_bundled or has_errors(now.deck.problems):
            return
        saved = {shown(path) for path in changes}
        files = [slot.card.location.file for slot in now.slots.values()]
        likeliest = [slot for slot in now.slots.values() if saved & _files_of(slot.card)]
        likeliest += [now.slots[id_] for id_ in self.state.in_view if id_ in now.slots]
        if not likeliest or len(files) - files.count(file := likeliest[0].card.location.file) < _LARGE_DECK:
            return
        with suppress(Exception):  # the full reading reports it
            deck, printing = replace(self.sources, paths=[Path(file)]).load()
            # A deck is printed as its first project says, and this file may belong to another.
            same_project = deck.project.folder == now.deck.project.folder and printing == self._printing
            # A variant's base may be in a file that only the full reading is given.
            orders = [order for order in self._orders(deck.sound(), printing) if order.card.stands_alone]
            if same_project and (slot := self.state.take_early(orders)):
                self._draw(slot)

    def _orders(self, deck: Deck, printing: Printing) -> list[Order]:
        surroundings = self._run + fingerprint.templates(TemplateFiles(printing.templates))
        jobs = [(card, card_job(card, printing)) for card in deck.cards]
        return [Order(card, job, fingerprint.job_key(job, surroundings)) for card, job in jobs]

    def _draw(self, slot: Slot) -> None:
        assert slot.order
        try:
            (faces,) = self.renderer.render([slot.order.job], self._printing.templates)
            if slot.id in self.state.in_view:
                # The page will ask for these at once, and would otherwise wait behind the next card.
                self.pictures.make(slot.order.key, faces, "small")
        except Exception as error:
            self.state.finish(slot, problems=_problems_of(error, slot.order.card.location))
        else:
            self.state.finish(slot, faces, warnings_of(slot.order.job, faces))
            self.pictures.keep_only({own.key for own in self.state.now.slots.values()})

    def _warm_up(self, job: Job) -> None:
        """Cards that came from the cache left WeasyPrint unloaded, and the first edit would pay for that."""
        with suppress(Exception):  # any failure has been reported already
            Renderer(Cache(None), workers=1, warn=_leave_to_the_page).render([job], self._printing.templates)

    def _give_up_if_stopping(self, _done: int, _total: int) -> None:
        if self._stopping.is_set():
            raise CardgenError(Problem(Location(""), "the preview has stopped"))


def _leave_to_the_page(_warning: Problem) -> None:
    """The page lists it with the other problems, so the terminal need not."""


def _files_of(card: Card) -> set[str]:
    return {card.location.file, *map(shown, card.art.files if card.art else ())}


def _problems_of(error: Exception, location: Location | None = None) -> list[Problem]:
    """Whatever goes wrong is shown in the page, and the preview carries on."""
    if isinstance(error, CardgenError):
        return error.problems
    advice = "Save the file again. If this stays, it is a fault in cardgen: please report it."
    return [Problem(location or Location(""), f"unexpected {type(error).__name__}: {error}", advice)]
