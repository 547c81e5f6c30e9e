"""Record sheets: a page for each ship, and compact tracks for whatever has those instead."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.output.imposition import Page
from cardgen.output.pdf import save_pdf
from cardgen.printing import Printing
from cardgen.publish.cards import guard_output
from cardgen.render.jobs import Job, page_job
from cardgen.render.renderer import Renderer
from cardgen.render.template_files import TemplateFiles
from cardgen.rules.card import Card


def build_sheets(cards: Sequence[Card], output: Path, printing: Printing, renderer: Renderer, title: str = "") -> int:
    """Returns the number of pages."""
    guard_output(output)
    rendered = renderer.render(_jobs(cards, printing), printing.templates)
    pages = [Page.of(face) for faces in rendered for face in faces]
    save_pdf(output, pages, renderer.cache, title=title)
    return len(pages)


def _jobs(cards: Sequence[Card], printing: Printing) -> list[Job]:
    files, jobs = TemplateFiles(printing.templates), []
    compact: dict[str, list[Card]] = {}
    for card in cards:
        if files.template(tracks := f"{card.game}/{card.kind}-tracks.html"):
            compact.setdefault(tracks, []).append(card)
        else:
            sheet = f"{card.game}/{card.kind}-sheet.html"
            jobs += [page_job(sheet, [card], printing, copy=copy) for copy in range(1, card.copies + 1)]
    return jobs + [page_job(template, group, printing) for template, group in compact.items()]
