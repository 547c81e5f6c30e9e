"""Carrying out jobs: from a template and its data to faces."""

import math
import unicodedata
from pathlib import Path

from cardgen.art import Unreadable
from cardgen.cache import Cache
from cardgen.definitions.spelling import quote
from cardgen.problems import refusal
from cardgen.render import weasy
from cardgen.render.faces import BLEED, Face, Rendered
from cardgen.render.jobs import Job, art_url
from cardgen.render.template_files import TemplateFiles
from cardgen.render.templates import Templates
from cardgen.render.typesetter import DoesNotFit, Typesetter
from cardgen.views import view_of
from cardgen.views.frames import frames, regions_of_card
from cardgen.views.regions import REGIONS_FILE, RegionPlan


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
        self._strayed = False

    def render(self, job: Job) -> Rendered:
        self._job, self._engine.used_system_font = job, False
        try:
            faces = self._pages(job) if job.form == "pages" else self._cards(job)
        except weasy.Failure as failure:
            raise refusal(job.location, f"cannot draw this: {failure}", "Check its picture and templates.") from None
        except Unreadable as error:
            raise refusal(job.location, *error.args) from None
        except weasy.MissingCharacter as missing:
            character = missing.args[0]
            described = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
            advice = "Install a font that has it, such as one of the Noto family, or use another character."
            raise refusal(job.location, f"no font has the character '{character}' ({described})", advice) from None
        except DoesNotFit as error:
            text = quote(error.args[0]) if error.args[0] else "some text"
            advice = "Shorten it, or give it more room in the template."
            raise refusal(job.location, f"{text} does not fit, even in the smallest type", advice) from None
        used_system_font = self._engine.used_system_font or any(card.art and card.art.has_text for card in job.cards)
        return Rendered(faces, cacheable=not (self._strayed or used_system_font))

    def _pages(self, job: Job) -> list[Face]:
        views = [view_of(card, art_url(card)) for card in job.cards]
        regions = self._plan.sheet(job.width, job.height)
        context = {**job.context, "cards": views, "card": views[0] if views else None, "regions": regions}
        context |= {"width": job.width, "height": job.height}
        draft = self._templates.fill(job.template, context)
        return [Face((layer,)) for layer in self._typesetter.flow(draft, job.width, job.height)]

    def _cards(self, job: Job) -> list[Face]:
        """The running text is set first, since the frames must say how many cards it takes."""
        width, height = round(job.width / job.zoom, 3), round(job.height / job.zoom, 3)
        page, fronts = (width + 2 * BLEED, height + 2 * BLEED), int(job.form == "card")
        view = view_of(job.cards[0], art_url(job.cards[0]))
        regions = regions_of_card(view, self._plan, *page)
        context = {**job.context, "card": view, "regions": regions, "text_width": regions.text.width}
        context |= {"width": width, "height": height, "bleed": BLEED}

        def cards_for(pages: int) -> int:
            return math.ceil((fronts + pages) / 2)

        draft = self._templates.fill(job.template, context | {"part": "text"})
        text = self._typesetter.flow(draft, *page, regions.text.margins_in(regions.face), cards_for)
        cards, filled = cards_for(len(text)), fronts + len(text)
        context |= {"part": "frames", "card_count": cards, "filled_faces": filled}
        draft = self._templates.fill(job.template, context | {"frames": frames(view, regions, cards, filled)})
        grounds = self._typesetter.frames(draft, *page)
        if len(grounds) != 2 * cards:
            raise weasy.Failure(f"{job.template} made {len(grounds)} frames, not {2 * cards}; extend common/card.html")
        layers = [[ground] for ground in grounds]
        for own, overlay in zip(layers[fronts:], text, strict=False):
            own.append(overlay)
        return [Face(tuple(own), job.zoom, BLEED) for own in layers]

    def _locate(self, url: str) -> Path | None:
        assert self._job
        path = self._files.locate(url, self._job.folder)
        art = [file for card in self._job.cards if card.art for file in card.art.files]
        if path and url.startswith("file:///deck/") and path not in art:
            self._strayed = True
        return path
