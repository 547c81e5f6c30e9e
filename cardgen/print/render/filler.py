"""Filling in a job's template, with all that the template may use. Nothing is laid out yet."""

from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from cardgen.print.render.faces import BLEED
from cardgen.print.render.filled import FilledTemplate
from cardgen.print.render.jobs import Job, card_wording_job
from cardgen.print.render.limits import filling_limit
from cardgen.print.render.proofreading import wording_of
from cardgen.print.render.template_files import TemplateFiles
from cardgen.print.render.templates import Templates
from cardgen.print.render.wording import Wording
from cardgen.print.views import view_of
from cardgen.print.views.frames import frames, panel_of
from cardgen.print.views.regions import RegionPlan, Regions
from cardgen.print.views.view import View
from cardgen.rules.card import Card


class Filler:
    def __init__(self, files: TemplateFiles) -> None:
        self._files = files
        self._templates = Templates(files)
        # Moving a region changes no word, so wording is always read with the bundled ones.
        self._bundled_plan = RegionPlan(None)
        # Set for good once a template loads a file from the deck, since no job's key covers such a file.
        self.loaded_a_deck_file = False

    def fill(self, job: Job, **context: Any) -> FilledTemplate:
        name = job.template if self._templates.has(job.template) else job.stand_in
        with filling_limit(job):
            return self._templates.fill(name, job.context | context)

    def pages(self, job: Job, plan: RegionPlan) -> FilledTemplate:
        views = [view_of(card, cache(partial(self._revision, card))) for card in job.cards]
        page: Mapping[str, Any] = {"width": job.width, "height": job.height}
        return self.fill(
            job, cards=views, card=next(iter(views), None), regions=plan.sheet(job.width, job.height), **page
        )

    def card(self, job: Job, view: View, regions: Regions, part: str, **context: Any) -> FilledTemplate:
        """`part` is "text" or "frames"."""
        width, height = job.face_size
        context |= {"width": width - 2 * BLEED, "height": height - 2 * BLEED, "bleed": BLEED}
        return self.fill(job, card=view, regions=regions, text_width=regions.text.width, part=part, **context)

    def wording(self, job: Job) -> Wording:
        """A card is read as if its text fitted on one card, and with its own revision code left blank."""
        view = view_of(job.cards[0])
        if job.form == "pages":
            filled = [self.pages(job, self._bundled_plan)]
        else:
            regions = self._bundled_plan.card(*job.face_size, panel_of(view), {})
            both_faces = frames(view, regions, cards=1, filled=2)
            filled = [self.card(job, view, regions, "frames", frames=both_faces), self.card(job, view, regions, "text")]
        return wording_of(filled, view.color, partial(self.locate, folder=job.folder))

    def locate(self, url: str, folder: Path | None) -> Path | None:
        path = self._files.locate(url, folder)
        if path and url.startswith("file:///deck/"):
            self.loaded_a_deck_file = True
        return path

    def _revision(self, card: Card) -> str:
        return self.wording(card_wording_job(card)).code
