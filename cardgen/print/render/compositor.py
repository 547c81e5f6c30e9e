"""Carrying out jobs: from a template and its data to faces."""

import math
import unicodedata
from pathlib import Path

from cardgen.core.cache import Cache
from cardgen.core.problems import refusal
from cardgen.print.render import weasy
from cardgen.print.render.faces import BLEED, Face
from cardgen.print.render.filler import Filler
from cardgen.print.render.jobs import Job, Rendered, card_wording_job
from cardgen.print.render.logo import logo_in
from cardgen.print.render.template_files import TemplateFiles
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
        self._filler = Filler(files)
        self._plan = RegionPlan(files.template(REGIONS_FILE))
        self._engine = weasy.Engine(self._locate)
        self._typesetter = Typesetter(self._engine, files, cache, surroundings)
        self._job: Job | None = None

    def render(self, job: Job) -> Rendered:
        self._job, self._engine.used_system_font = job, False
        wording = None
        try:
            if job.form in ("pages", "overlay"):
                faces = self._pages(job) if job.form == "pages" else self._overlay(job)
            else:
                wording = self._filler.wording(card_wording_job(job.cards[0]))
                faces = self._cards(job, wording.code)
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
        return Rendered(faces, wording, cacheable=not (self._filler.loaded_a_deck_file or used_system_font))

    def _pages(self, job: Job) -> list[Face]:
        filled = self._filler.pages(job, self._plan)
        return self._typesetter.pages(filled, job.width, job.height)

    def _overlay(self, job: Job) -> list[Face]:
        filled = self._filler.fill(job, regions=self._plan.card(*job.face_size, "panel", {}))
        return [Face((layer,), job.zoom, BLEED) for layer in self._typesetter.frames(filled, *job.face_size)]

    def _cards(self, job: Job, revision: str) -> list[Face]:
        """The running text is set first, since the frames must say how many cards it takes."""
        page, fronts, logo = job.face_size, int(job.form == "card"), logo_in(job.look.logo)
        view = view_of(job.cards[0], lambda: revision)
        regions = regions_of_card(view, self._plan, *page, logo)

        def cards_for(pages: int) -> int:
            return math.ceil((fronts + pages) / 2)

        filled = self._filler.card(job, view, regions, "text")
        text = self._typesetter.flow(filled, *page, regions.text.margins_in(regions.face), cards_for)
        cards, faces_used = cards_for(len(text)), fronts + len(text)
        wanted = frames(view, regions, cards, faces_used, logo, line_art=filled.line_art)
        grounds = self._typesetter.frames(self._filler.card(job, view, regions, "frames", frames=wanted), *page)
        if len(grounds) != 2 * cards:
            raise weasy.Failure(f"{job.template} made {len(grounds)} frames, not {2 * cards}; extend common/card.html")
        layers = [[ground] for ground in grounds]
        for own, overlay in zip(layers[fronts:], text, strict=False):
            own.append(overlay)
        return [Face(tuple(own), job.zoom, BLEED) for own in layers]

    def _locate(self, url: str) -> Path | None:
        assert self._job
        return self._filler.locate(url, self._job.folder)
