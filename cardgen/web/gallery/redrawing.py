"""Keeping the gallery's cards drawn as their files are saved. All of this runs on the drawing thread."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError, Location, Problem, has_errors, shown
from cardgen.print.render import fingerprint
from cardgen.print.render.jobs import card_job
from cardgen.print.render.renderer import warnings_of
from cardgen.print.render.template_files import TemplateFiles
from cardgen.project.deck import Deck
from cardgen.rules.card import Card
from cardgen.web.drawing.drawer import Drawer, Urgency
from cardgen.web.files.project_files import ProjectFiles
from cardgen.web.gallery.gallery import Gallery
from cardgen.web.gallery.slots import CardJob, Slot

_LARGE_DECK = 30  # cards


class Redrawer:
    def __init__(self, files: ProjectFiles, drawer: Drawer, gallery: Gallery) -> None:
        self._files, self._drawer, self._gallery = files, drawer, gallery
        self._printing = Printing()  # as last read

    def read(self, changed: set[Path]) -> None:
        self._read_ahead(changed)
        deck, jobs = Deck(), None
        try:
            now = self._files.now()
            deck, self._printing = now.deck, now.printing
            jobs = self._jobs(deck, self._printing)
        except Exception as error:
            deck = replace(deck, problems=deck.problems + _problems_of(error))
        self._gallery.take(deck, jobs)
        self._drawer.submit(self._draw_next, Urgency.GALLERY)
        # Cards that come from the cache leave WeasyPrint unloaded.
        for own in jobs or ():
            self._drawer.warm_up(own.job, self._printing.templates, Urgency.TASK)

    def _read_ahead(self, changed: set[Path]) -> None:
        """A large deck takes longer to read than a card to draw, so redraw the likeliest card from its file alone."""
        now, sources = self._gallery.now, self._files.sources
        if not (now.deck and sources) or now.deck.is_bundled or has_errors(now.deck.problems):
            return
        saved = {shown(path) for path in changed}
        files = [slot.card.location.file for slot in now.slots.values()]
        likeliest = [slot for slot in now.slots.values() if saved & _files_of(slot.card)]
        likeliest += [now.slots[id_] for id_ in self._gallery.in_view if id_ in now.slots]
        if not likeliest or len(files) - files.count(file := likeliest[0].card.location.file) < _LARGE_DECK:
            return
        with suppress(Exception):  # the full reading reports it
            deck, printing = replace(sources, paths=[Path(file)]).load()
            # A deck is printed as its first project says, and this file may belong to another.
            same_project = deck.project.folder == now.deck.project.folder and printing == self._printing
            # A variant's base may be in a file that only the full reading is given.
            jobs = [own for own in self._jobs(deck.sound(), printing) if own.card.stands_alone]
            if same_project and (slot := self._gallery.take_early(jobs)):
                self._draw(slot)

    def _jobs(self, deck: Deck, printing: Printing) -> list[CardJob]:
        jobs = [(card, card_job(card, printing)) for card in deck.cards]
        surroundings = {
            game: self._drawer.run_id + fingerprint.templates(TemplateFiles(printing.templates, game))
            for game in {None, *(job.game_folder for _, job in jobs)}
        }
        return [CardJob(card, job, fingerprint.job_key(job, surroundings[job.game_folder])) for card, job in jobs]

    def _draw_next(self) -> None:
        """One card at a time, so that a save or a request for a picture can come between any two."""
        if slot := self._gallery.next_to_draw():
            self._draw(slot)
            self._drawer.submit(self._draw_next, Urgency.GALLERY)

    def _draw(self, slot: Slot) -> None:
        assert slot.pending
        try:
            (faces,) = self._drawer.renderer.render([slot.pending.job], self._printing.templates)
            key = self._drawer.offer(slot.pending.key, lambda: faces)
            if slot.id in self._gallery.in_view:
                # The page will ask for these at once, and would otherwise wait behind the next card.
                self._drawer.draw(key, "small", faces)
        except Exception as error:
            self._gallery.finish(slot, problems=_problems_of(error, slot.pending.card.location))
        else:
            self._gallery.finish(slot, faces, warnings_of(slot.pending.job, faces))
            self._drawer.keep_only({own.key for own in self._gallery.now.slots.values()})


def _files_of(card: Card) -> set[str]:
    return {card.location.file, *map(shown, card.art.files if card.art else ())}


def _problems_of(error: Exception, location: Location | None = None) -> list[Problem]:
    """Whatever goes wrong is shown in the page, and the preview carries on."""
    if isinstance(error, CardgenError):
        return error.problems
    advice = "Save the file again. If this stays, it is a fault in cardgen: please report it."
    return [Problem(location or Location(""), f"unexpected {type(error).__name__}: {error}", advice)]
