"""A deck's cards as a PDF."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cardgen.core.cache import Cache, key_for
from cardgen.core.printing import SMALLEST_TEXT, Printing
from cardgen.core.problems import refusal
from cardgen.core.record import Record
from cardgen.language.messages import gettext, speaking
from cardgen.print.pages.imposition import PRINTING_ADVICE, SLIP, Grid, Leaf, Page, impose
from cardgen.print.pages.pdf import check_pdf, save_pdf
from cardgen.print.products.numbering import numbered_copies
from cardgen.print.render import fingerprint
from cardgen.print.render.faces import Face
from cardgen.print.render.jobs import Job, card_job
from cardgen.print.render.renderer import Renderer
from cardgen.print.render.template_files import TemplateFiles
from cardgen.print.revisions.changes import copies_to_reprint
from cardgen.print.revisions.earlier import for_reprint, on_the_table
from cardgen.print.revisions.manifest import encode_manifest
from cardgen.print.revisions.records import Recorder
from cardgen.project.deck import Deck
from cardgen.project.reference_cards import reference_cards
from cardgen.rules.card import Card
from cardgen.rules.printed_names import printed_name
from cardgen.write.disk.target import Target

_SLIP_SPARE = 3  # points, since a line is measured without kerning


class Built(Record):
    cards: int  # on paper: with copies and continuations
    pages: int


def chosen_cards(deck: Deck, only: Sequence[str] = (), *, reference: bool = False) -> list[Card]:
    cards = deck.sound(only).only(only)
    return cards + (reference_cards(deck.project, (card.game for card in cards)) if reference else [])


def to_print(cards: Sequence[Card]) -> list[Card]:
    """Without those of which 0 copies are wanted. Raises CardgenError if that is all of them."""
    wanted = [card for card in cards if card.copies]
    if cards and not wanted:
        raise refusal(cards[0].location, "there is nothing to print: every card has 0 copies", "Give one 1 or more.")
    return wanted


def vessels_to_print(cards: Sequence[Card], what: str) -> list[Card]:
    """Only vessels have record sheets and tiles. Raises CardgenError if there are cards, but no vessels."""
    vessels = [card for card in cards if card.is_vessel]
    if cards and not vessels:
        advice = f"Print them with cardgen build. If each {cards[0].kind} is a vessel, give that kind vessel: true."
        raise refusal("", f"there is nothing to print: none of these cards is a vessel, so none has {what}", advice)
    return to_print(vessels)


def render_cards(cards: Sequence[Card], printing: Printing, renderer: Renderer) -> list[list[Leaf]]:
    """For each definition, its card and any that its text runs on to."""
    rendered = renderer.render([card_job(card, printing) for card in cards], printing.templates)
    return [list(zip(faces[::2], faces[1::2], strict=True)) for faces in rendered]


def render_copies(
    cards: Sequence[Card], printing: Printing, renderer: Renderer, counts: Sequence[int] = ()
) -> list[list[list[Leaf]]]:
    """For each definition, the leaves of each numbered copy: the last of its `counts`, or else all."""
    rendered = render_cards(cards, printing, renderer)
    return numbered_copies(cards, rendered, counts or [card.copies for card in cards], printing, renderer)


def build_deck(
    deck: Deck,
    output: Target,
    printing: Printing,
    renderer: Renderer,
    *,
    only: Sequence[str] = (),
    reference: bool = False,
    changed_since: Path | None = None,
) -> Built:
    """Writes nothing if `changed_since` leaves no card to print."""
    check_pdf(output)
    Grid.for_printing(printing)
    recorder = Recorder(renderer, printing.templates)
    earlier, deck = for_reprint(changed_since, output.path, deck, only, recorder) if changed_since else ([], deck)
    # Reference cards that were printed need replacing like any others.
    reference = reference or (not only and any(card.is_reference for card in earlier))
    cards = to_print(chosen_cards(deck, only, reference=reference))
    key_now = partial(_build_key, deck, printing, list(only), reference)
    key = key_now() if deck.digest and not changed_since else ""
    if built := key and _as_before(key, output, renderer.cache):
        return built
    copies = (
        copies_to_reprint(earlier, recorder.records(cards, deck)) if changed_since else [card.copies for card in cards]
    )
    wanted = [(card, count) for card, count in zip(cards, copies, strict=True) if count]
    if not wanted:
        return Built(0, 0)
    printed, pages = card_pages([card for card, _ in wanted], [count for _, count in wanted], printing, renderer)
    # Drawing a card also reads its wording, so this comes after.
    recorded = recorder.records(cards, deck)
    if changed_since:
        recorded = on_the_table(earlier, recorded, chosen_cards(deck, reference=True))
    with speaking(printing.language):
        title, manifest = deck.project.title or gettext("Cards"), encode_manifest(recorded)
        pdf_key = save_pdf(output, pages, renderer.cache, title=title, layout=printing.layout, manifest=manifest)
    # A template or a font that was saved meanwhile is not the one in the key.
    if key and not renderer.unrepeatable and key == key_now():
        renderer.cache.put(key, (pdf_key, printed, len(pages)))
    return Built(printed, len(pages))


def _build_key(deck: Deck, printing: Printing, only: list[str], reference: bool) -> str:
    """It covers all that the whole PDF rests on, so that an unchanged deck's cards need not be looked at."""
    games = dict.fromkeys(definition.rulebook.templates for definition in deck.definitions)
    templates = [fingerprint.templates(TemplateFiles(printing.templates, game)) for game in games]
    look = fingerprint.look(printing.look)
    return key_for(deck.digest, deck.project.title, printing, look, templates, only, reference)


def _as_before(key: str, output: Target, cache: Cache) -> Built | None:
    """Writes the PDF that this key gave before, if the cache still has it."""
    pdf_key, cards, pages = cache.get(key) or ("", 0, 0)
    if not (content := pdf_key and cache.get(pdf_key)):
        return None
    output.publish(content)
    return Built(cards, pages)


def card_pages(
    cards: Sequence[Card], copies: Sequence[int], printing: Printing, renderer: Renderer
) -> tuple[int, list[Page]]:
    """How many cards there are on paper, and the pages that hold them."""
    leaves: list[Leaf] = []
    names = {}
    for card, own in zip(cards, render_copies(cards, printing, renderer, copies), strict=True):
        with speaking(card.language):
            names[len(leaves)] = printed_name(card.name)
        leaves += [leaf for copy in own for leaf in copy]
    return len(leaves), impose(leaves, printing, _margin_slips(printing, renderer), names)


def _margin_slips(printing: Printing, renderer: Renderer) -> list[Face]:
    """A ruler, and a line on how to print."""
    if printing.layout == "cards":
        return []
    from cardgen.print.views.measure import lines_of  # Slow to import, and an unchanged deck does without it.

    with speaking(printing.language):
        advice = gettext(PRINTING_ADVICE[printing.layout])
    width, height = SLIP
    lines = lines_of(advice, SMALLEST_TEXT, width - _SLIP_SPARE)
    job = Job(
        "pages",
        "common/margin.html",
        {"theme": printing.theme, "advice": advice},
        width,
        max(height, lines * height / 2),
        language=printing.language,
    )
    return renderer.aside().render([job], printing.templates)[0]
