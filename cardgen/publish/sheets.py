"""Record sheets: a page for each ship, and compact tracks for whatever has those instead."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.output.imposition import Page
from cardgen.output.pdf import save_pdf
from cardgen.printing import Printing
from cardgen.publish.cards import guard_output
from cardgen.render.jobs import page_job
from cardgen.render.renderer import Renderer
from cardgen.render.template_files import TemplateFiles
from cardgen.rules.card import Card
from cardgen.rules.livery import Livery


def build_sheets(cards: Sequence[Card], output: Path, printing: Printing, renderer: Renderer, title: str = "") -> int:
    """Returns the number of pages."""
    guard_output(output)
    pages = [page for record in sheet_pages(cards, printing, renderer) for page in record]
    save_pdf(output, pages, renderer.cache, title=title or "Record sheets")
    return len(pages)


def sheet_pages(
    cards: Sequence[Card], printing: Printing, renderer: Renderer, rounds: int | None = None
) -> list[list[Page]]:
    """The pages of each record. With no `rounds`, each game has its usual number of columns for them."""
    files, jobs = TemplateFiles(printing.templates), []
    compact: dict[tuple[str, Livery | None], list[Card]] = {}
    for card in cards:
        if files.template(tracks := f"{card.game}/{card.kind}-tracks.html"):
            compact.setdefault((tracks, card.posting.livery if card.posting else None), []).append(card)
        else:
            sheet = f"{card.game}/{card.kind}-sheet.html"
            jobs += [page_job(sheet, [card], printing, copy=copy + 1, rounds=rounds) for copy in range(card.copies)]
    jobs += [page_job(template, group, printing, rounds=rounds) for (template, _), group in compact.items()]
    return [[Page.of(face) for face in faces] for faces in renderer.render(jobs, printing.templates)]
