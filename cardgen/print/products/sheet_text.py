"""What a record sheet says, for comparing one with another."""

from msgspec.structs import replace

from cardgen.core.cache import key_for
from cardgen.core.printing import Printing
from cardgen.draw.canvas import Canvas
from cardgen.print.render.jobs import page_job
from cardgen.print.render.template_files import TemplateFiles
from cardgen.print.render.templates import Templates
from cardgen.print.views import view_of
from cardgen.print.views.regions import RegionPlan
from cardgen.rules.card import Card


class SheetFiller:
    """Fills in the bundled sheets, without laying them out."""

    def __init__(self) -> None:
        self._files = TemplateFiles(None)
        self._templates = Templates(self._files)
        self._plan = RegionPlan(None)

    def filled(self, card: Card) -> str:
        """A digest of the words and pictures on one copy's sheet."""
        kind = f"{card.game}/{card.kind}"
        template = tracks if self._files.template(tracks := f"{kind}-tracks.html") else f"{kind}-sheet.html"
        job = page_job(template, [card], Printing(), copy=1, rounds=None)
        view = view_of(replace(card, copies=1))
        page = {"width": job.width, "height": job.height, "regions": self._plan.sheet(job.width, job.height)}
        draft = self._templates.fill(job.template, job.context | page | {"cards": [view], "card": view})
        return key_for(draft.html, [vars(part) if isinstance(part, Canvas) else part for part in draft.parts])
