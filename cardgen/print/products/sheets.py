"""Record sheets: one for each ship, and compact tracks for whatever has those instead. Short ones share a page."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.core.printing import Printing
from cardgen.language.messages import gettext, speaking
from cardgen.print.pages.pdf import check_pdf, save_pdf
from cardgen.print.pages.sharing import Handout, on_paper, shared_pages
from cardgen.print.products.cards import chosen_cards, vessels_to_print
from cardgen.print.products.numbering import name_of_copy
from cardgen.print.render.jobs import TRACKS, page_job, sheet_template
from cardgen.print.render.renderer import Renderer
from cardgen.print.render.template_files import TemplateFiles
from cardgen.print.revisions.changes import copies_to_reprint
from cardgen.print.revisions.earlier import for_reprint, on_the_table
from cardgen.print.revisions.manifest import encode_manifest
from cardgen.print.revisions.records import Recorder
from cardgen.print.revisions.sheets import changed_sheets
from cardgen.project.deck import Deck
from cardgen.rules.card import Card
from cardgen.rules.livery import Livery
from cardgen.rules.printed_names import printed_name
from cardgen.write.disk.target import Target


def build_sheets(
    deck: Deck,
    output: Target,
    printing: Printing,
    renderer: Renderer,
    *,
    only: Sequence[str] = (),
    changed_since: Path | None = None,
) -> int:
    """Returns the number of pages, and writes nothing if `changed_since` leaves none."""
    check_pdf(output)
    recorder = Recorder(renderer, printing.templates)
    earlier, deck = for_reprint(changed_since, output.path, deck, only, recorder) if changed_since else ([], deck)
    cards = vessels_to_print(chosen_cards(deck, only), "a record sheet")
    recorded, copies = recorder.records(cards, deck, with_sheets=True), [card.copies for card in cards]
    if changed_since:
        stale = {was.identity for was, _ in changed_sheets(earlier, recorded, deck, recorder)}
        copies = copies_to_reprint([card for card in earlier if card.identity not in stale], recorded)
        recorded = on_the_table(earlier, recorded, deck.cards)
    records = record_sheets(cards, printing, renderer, copies=copies)
    pages = on_paper([page for own in shared_pages(records, printing) for page in own], printing)
    if pages or not changed_since:
        with speaking(printing.language):
            title = deck.project.title or gettext("Record sheets")
            save_pdf(output, pages, renderer.cache, title=title, manifest=encode_manifest(recorded))
    return len(pages)


def record_sheets(
    cards: Sequence[Card],
    printing: Printing,
    renderer: Renderer,
    *,
    copies: Sequence[int] = (),
) -> list[Handout]:
    """A vessel's sheet has a column for each round of her battle, if that has a set length.

    `copies` says how many of each card's last copies are wanted, if not all. Tracks always come for every copy.
    """
    jobs, names = [], []
    compact: dict[tuple[str, Livery | None], list[Card]] = {}
    for card, count in zip(cards, copies or [card.copies for card in cards], strict=True):
        files = TemplateFiles(printing.templates, card.rulebook.templates)
        if not (template := sheet_template(card, files)).endswith(TRACKS):
            for copy in range(card.copies - count + 1, card.copies + 1):
                jobs.append(page_job(template, [card], printing, copy=copy, rounds=_rounds(card)))
                names.append(name_of_copy(card, copy))
        elif count:
            compact.setdefault((template, card.livery), []).append(card)
    for (template, _), group in compact.items():
        jobs.append(page_job(template, group, printing, rounds=_rounds(group[0])))
        names.append(_name_of_tracks(group[0]))
    return list(map(Handout, names, renderer.render(jobs, printing.templates)))


def _name_of_tracks(card: Card) -> str:
    with speaking(card.language):
        if card.livery:
            return gettext("Damage tracks: %(fleet)s", fleet=printed_name(card.livery.fleet))
        # Translators: The bookmark of a page with rows of boxes to cross out.
        return gettext("Damage tracks")


def _rounds(card: Card) -> int | None:
    return card.battle.rounds if card.battle else None
