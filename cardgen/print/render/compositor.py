"""Carrying out jobs: from a template and its data to faces."""

import math
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.core.cache import Cache
from cardgen.core.problems import refusal
from cardgen.print.render import weasy
from cardgen.print.render.faces import BLEED, Face, Rendered
from cardgen.print.render.filled import FilledTemplate
from cardgen.print.render.jobs import Job
from cardgen.print.render.limits import filling_limit
from cardgen.print.render.logo import logo_in
from cardgen.print.render.template_files import TemplateFiles
from cardgen.print.render.templates import Templates
from cardgen.print.render.typesetter import DoesNotFit, Typesetter
from cardgen.print.views import view_of
from cardgen.print.views.frames import frames, regions_of_card
from cardgen.print.views.regions import REGIONS_FILE, NoRoom, RegionPlan
from cardgen.print.views.words import joined
from cardgen.read.art.errors import Unreadable
from cardgen.read.spelling import quote


class Compositor:
    """Slow to make and quick to use, so each process keeps one."""

    def __init__(self, files: TemplateFiles, cache: Cache, surroundings: str) -> None:
        self._files = files
        self._templates = Templates(files)
        self._plan = RegionPlan(files.template(REGIONS_FILE))
        self._engine = weasy.Engine(self._locate)
        self._typesetter = Typesetter(self._engine, files, cache, surroundings)
        self._job: Job | None = None
        # Set for good once a template loads a file from the deck that no job's key covers.
        self._loaded_a_deck_file = False

    def render(self, job: Job) -> Rendered:
        self._job, self._engine.used_system_font = job, False
        try:
            faces = {"pages": self._pages, "overlay": self._overlay}.get(job.form, self._cards)(job)
        except weasy.Failure as failure:
            raise refusal(job.location, f"cannot draw this: {failure}", "Check its picture and templates.") from None
        except Unreadable as error:
            raise refusal(job.location, *error.args) from None
        except weasy.MissingCharacter as missing:
            character = missing.args[0]
            described = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
            advice = "Install a font that has it, such as one of the Noto family, or use another character."
            raise refusal(job.location, f"no font has the character '{character}' ({described})", advice) from None
        except NoRoom:
            message = f"{quote(job.cards[0].name)} does not fit a card of this size: there is no room for its picture"
            raise refusal(job.location, message, "Choose a larger --size, or shorten its name and subtitle.") from None
        except DoesNotFit as error:
            text = quote(error.args[0]) if error.args[0] else "some text"
            remedies = [job.form != "pages" and "choose a larger --size", job.look.fonts and "use a narrower font"]
            advice = joined(", ", "Shorten it", *remedies, "or give it more room in the template.")
            advice += "".join(f"\nThe font '{font}' is not installed, so another stood in." for font in error.args[1:])
            raise refusal(job.location, f"{text} does not fit, even in the smallest type", advice) from None
        used_system_font = self._engine.used_system_font or any(card.art and card.art.has_text for card in job.cards)
        return Rendered(faces, cacheable=not (self._loaded_a_deck_file or used_system_font))

    def _pages(self, job: Job) -> list[Face]:
        views = [view_of(card) for card in job.cards]
        regions = self._plan.sheet(job.width, job.height)
        context = {**job.context, "cards": views, "card": views[0] if views else None, "regions": regions}
        context |= {"width": job.width, "height": job.height}
        filled = self._fill(job, context)
        return [Face((layer,)) for layer in self._typesetter.flow(filled, job.width, job.height)]

    def _overlay(self, job: Job) -> list[Face]:
        page = _with_bleed(job)
        filled = self._fill(job, {**job.context, "regions": self._plan.card(*page, "panel", {})})
        return [Face((layer,), job.zoom, BLEED) for layer in self._typesetter.frames(filled, *page)]

    def _cards(self, job: Job) -> list[Face]:
        """The running text is set first, since the frames must say how many cards it takes."""
        page, fronts, logo = _with_bleed(job), int(job.form == "card"), logo_in(job.look.logo)
        view = view_of(job.cards[0])
        regions = regions_of_card(view, self._plan, *page, logo)
        context = {**job.context, "card": view, "regions": regions, "text_width": regions.text.width}
        context |= {"width": page[0] - 2 * BLEED, "height": page[1] - 2 * BLEED, "bleed": BLEED}

        def cards_for(pages: int) -> int:
            return math.ceil((fronts + pages) / 2)

        filled = self._fill(job, context | {"part": "text"})
        text = self._typesetter.flow(filled, *page, regions.text.margins_in(regions.face), cards_for)
        cards, faces_used = cards_for(len(text)), fronts + len(text)
        context["frames"] = frames(view, regions, cards, faces_used, logo, line_art=filled.line_art)
        filled = self._fill(job, context | {"part": "frames"})
        grounds = self._typesetter.frames(filled, *page)
        if len(grounds) != 2 * cards:
            raise weasy.Failure(f"{job.template} made {len(grounds)} frames, not {2 * cards}; extend common/card.html")
        layers = [[ground] for ground in grounds]
        for own, overlay in zip(layers[fronts:], text, strict=False):
            own.append(overlay)
        return [Face(tuple(own), job.zoom, BLEED) for own in layers]

    def _fill(self, job: Job, context: Mapping[str, Any]) -> FilledTemplate:
        with filling_limit(job):
            return self._templates.fill(job.template, context)

    def _locate(self, url: str) -> Path | None:
        assert self._job
        path = self._files.locate(url, self._job.folder)
        if path and url.startswith("file:///deck/"):
            self._loaded_a_deck_file = True
        return path


def _with_bleed(job: Job) -> tuple[float, float]:
    """The size of a card's face, as it is laid out."""
    return round(job.width / job.zoom, 3) + 2 * BLEED, round(job.height / job.zoom, 3) + 2 * BLEED
