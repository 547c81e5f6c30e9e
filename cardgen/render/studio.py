"""Carrying out jobs: from a template and its data to faces."""

import math
import unicodedata
from pathlib import Path

from cardgen.cache import Cache
from cardgen.definitions.spelling import quote
from cardgen.problems import refusal
from cardgen.render import weasy
from cardgen.render.faces import BLEED, Face, Rendered
from cardgen.render.jobs import Job
from cardgen.render.shelf import Shelf
from cardgen.render.templates import Templates
from cardgen.render.typesetter import DoesNotFit, Typesetter


class Studio:
    """Slow to open and quick to use, so each process keeps one."""

    def __init__(self, shelf: Shelf, cache: Cache, surroundings: str) -> None:
        self._shelf = shelf
        self._templates = Templates(shelf)
        self._engine = weasy.Engine(self._locate)
        self._typesetter = Typesetter(self._engine, self._templates, cache, surroundings)
        self._job: Job | None = None
        # Set for good once a template loads a file from the deck that no job's key covers.
        self._strayed = False

    def render(self, job: Job) -> Rendered:
        self._job, self._engine.used_system_font = job, False
        try:
            faces = self._pages(job) if job.form == "pages" else self._cards(job)
        except weasy.Failure as failure:
            raise refusal(job.location, f"cannot draw this: {failure}", "Check its picture and templates.") from None
        except weasy.MissingCharacter as missing:
            character = missing.args[0]
            described = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
            advice = "Install a font that has it, such as one of the Noto family, or use another character."
            raise refusal(job.location, f"no font has the character '{character}' ({described})", advice) from None
        except DoesNotFit as error:
            text = quote(error.args[0]) if error.args[0] else "some text"
            advice = "Shorten it, or give it more room in the template."
            raise refusal(job.location, f"{text} does not fit, even in the smallest type", advice) from None
        return Rendered(faces, cacheable=not (self._strayed or self._engine.used_system_font))

    def _pages(self, job: Job) -> list[Face]:
        filled = self._templates.fill(job.template, {**job.context, "width": job.width, "height": job.height})
        return [Face((layer,)) for layer in self._typesetter.pages(filled, job.width, job.height)]

    def _cards(self, job: Job) -> list[Face]:
        """The running text is set first, since the frames must say how many cards it takes."""
        width, height = round(job.width / job.zoom, 3), round(job.height / job.zoom, 3)
        context = {**job.context, "width": width, "height": height, "bleed": BLEED}
        page = (width + 2 * BLEED, height + 2 * BLEED)
        fronts = 1 if job.form == "card" else 0

        def cards_for(pages: int) -> int:
            return math.ceil((fronts + pages) / 2)

        text = self._typesetter.pages(self._templates.fill(job.template, context | {"part": "text"}), *page, cards_for)
        cards = cards_for(len(text))
        context |= {"part": "frames", "card_count": cards, "filled_faces": fronts + len(text)}
        frames = self._typesetter.pages(self._templates.fill(job.template, context), *page)
        if len(frames) != 2 * cards:
            raise weasy.Failure(f"{job.template} made {len(frames)} frames, not {2 * cards}; extend common/card.html")
        layers = [[frame] for frame in frames]
        for own, overlay in zip(layers[fronts:], text, strict=False):
            own.append(overlay)
        return [Face(tuple(own), job.zoom, BLEED) for own in layers]

    def _locate(self, url: str) -> Path | None:
        assert self._job
        path = self._shelf.locate(url, self._job.folder)
        if path and url.startswith("file:///deck/") and path not in self._job.art:
            self._strayed = True
        return path
